// Draws a 3D world on a 2D canvas.
import { isShown, looksOf } from '../looks.js';
import { checkContext, checkDrawing, paint, paintDebug, paintSpans, strokeLines, styleOf } from '../paint.js';
import { readShape } from '../../geometry/shapes.js';
import { endsOf, frameWorld, leashes, Lens } from './camera.js';
import { checkOwner } from './follow.js';
import { addJoints, carry } from './joints.js';
import { orderOf } from './order.js';
import { addLine } from './perspective.js';
import { Pieces, placement } from './pieces.js';
import { addPiece, paintPiece } from './shading.js';
import { addWheels } from './wheels.js';

/** @import { Context, CommonDrawOptions, Pen, Picture, Surface, World } from '../paint.js' */
/** @import { Camera } from './camera.js' */
/** @typedef {CommonDrawOptions & {camera?: Camera}} DrawOptions */

const DRAW_OPTIONS = ['camera', 'debug', 'style'];
const POSE_COLUMNS = /** @type {const} */ (['drawX', 'drawY', 'drawZ', 'drawQx', 'drawQy', 'drawQz', 'drawQw']);
const FRAME_COLOR = '#7f8b9b';

/** @type {WeakMap<World, Pieces>} */
const piecesByWorld = new WeakMap();

/**
 * @param {string} call
 * @param {World} world
 * @param {DrawOptions} options
 * @param {string[]} [more] further known options
 */
export function check(call, world, options, more = []) {
  checkDrawing(call, world, options, [...DRAW_OPTIONS, ...more]);
  new Lens(call, options.camera);
  checkOwner(call, options.camera?.follow, world);
}

/**
 * Adds the edges of a box that lies along the axes.
 * @param {Context} ctx
 * @param {Lens} lens
 * @param {object} box
 * @param {boolean} [near] only the edges of the faces that the camera sees from outside, or only the others
 */
function addBox(ctx, lens, box, near) {
  const ends = endsOf(box);
  /** @param {number} bits */
  const corner = (bits) => [0, 1, 2].map((axis) => ends[(bits >> axis) & 1][axis]);
  for (let bits = 0; bits < 8; bits++) {
    const start = corner(bits);
    for (let axis = 0; axis < 3; axis++) {
      const isNear = start.some((at, i) => i !== axis && ((bits >> i) & 1 ? lens.eye[i] > at : lens.eye[i] < at));
      if (!((bits >> axis) & 1) && isNear !== !(near ?? isNear)) addLine(ctx, lens, start, corner(bits | (1 << axis)));
    }
  }
}

/** @type {(ctx: Context, lens: Lens) => Pen} */
const penFor = (ctx, lens) => ({
  line: (ax, ay, az, bx, by, bz) => addLine(ctx, lens, [ax, ay, az], [bx, by, bz]),
  box: (box) => addBox(ctx, lens, box),
  carry,
});

/**
 * @param {Context} ctx
 * @param {World} world
 * @param {Lens} lens
 * @param {DrawOptions['style']} style
 * @param {Surface} surface
 */
function paintBodies(ctx, world, lens, style, surface) {
  const { pixel } = surface;
  const { state } = world;
  const looks = looksOf(world);
  const columns = POSE_COLUMNS.map((name) => /** @type {any} */ (state)[name]);
  const pieces = piecesByWorld.get(world) ?? new Pieces();
  piecesByWorld.set(world, pieces);
  pieces.begin(lens, surface);
  for (let i = 0; i < state.count; i++) {
    const own = style && isShown(state, looks, i) ? styleOf(world, i, style) : undefined;
    if (!isShown(state, looks, i)) continue;
    for (let k = 0; k < columns.length; k++) placement[k] = columns[k][i];
    pieces.add(looks.geometries[i], i, own, looks.scales[i]);
  }
  addWheels(pieces, world);
  addJoints(pieces, world);
  const order = orderOf(pieces, looks);
  const easel = { ctx, lens, looks, pixel, alpha: ctx.globalAlpha ?? 1 };
  ctx.lineJoin = 'round';
  const { line } = penFor(ctx, lens);
  for (let i = 0; i < pieces.count; i++) {
    const piece = pieces.items[order[2 * i]];
    if (piece.geometry.span) paintSpans(ctx, [piece.geometry.span], line, pixel);
    else paintPiece(easel, piece);
  }
}

/**
 * @param {World} world
 * @param {DrawOptions} options
 * @param {Lens} lens
 * @param {Surface} surface
 * @returns {Picture}
 */
export function compose(world, { debug, style }, lens, surface) {
  const { width, height, pixel } = surface;
  /** @type {(ctx: Context, near: boolean) => void} */
  function paintBounds(ctx, near) {
    const { bounds } = world;
    if (bounds) strokeLines(ctx, FRAME_COLOR, pixel, () => addBox(ctx, lens, bounds, near));
  }
  return {
    x: width / 2,
    y: height / 2,
    zoom: 1,
    bodies(ctx) {
      paintBounds(ctx, false);
      paintBodies(ctx, world, lens, style, surface);
      paintBounds(ctx, true);
    },
    marks(ctx) {
      if (debug) paintDebug(ctx, world, penFor(ctx, lens), pixel, (pixel * lens.distance) / lens.focalLength);
    },
  };
}

/**
 * Paints a world from far to near, at its draw pose. It never clears, honours the current transform and restores the
 * context. The fields that the camera leaves out frame the bounds, or else the bodies.
 * @param {Context} ctx
 * @param {World} world
 * @param {DrawOptions} [options]
 */
export function draw(ctx, world, options = {}) {
  checkContext('draw', ctx);
  check('draw', world, options);
  const { camera = {} } = options;
  paint(ctx, (surface) => {
    const lens = new Lens('draw', { ...camera, ...frameWorld(world, camera, surface) }, leashes.get(camera));
    return compose(world, options, lens, surface);
  });
}

/**
 * Adds what a camera sees of a shape or a body to the current path, about the origin, as `project` places points.
 * @param {Context} ctx
 * @param {import('../../geometry/3d/types.js').ShapeLike} shape
 * @param {Camera} [camera]
 */
export function trace(ctx, shape, camera) {
  checkContext('trace', ctx);
  const { geometry, pose } = readShape('trace', shape);
  const [lens, pieces] = [new Lens('trace', camera), new Pieces()];
  pieces.begin(lens);
  placement.set(POSE_COLUMNS.map((name, i) => /** @type {any} */ (shape)[name] ?? pose[i]));
  pieces.add(geometry, 0, undefined, geometry.scale);
  for (const piece of pieces.items.slice(0, pieces.count)) addPiece(ctx, lens, piece);
}
