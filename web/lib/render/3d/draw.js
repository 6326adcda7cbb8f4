// Draws a 3D world on a 2D canvas, and gives `run` the camera and the pointer.
import { checkBoolean } from '../../core/check.js';
import { isShown, looksOf } from '../looks.js';
import { checkContext, checkDrawing, paint, paintDebug, paintSpans, strokeLines, styleOf } from '../paint.js';
import { readShape } from '../../geometry/shapes.js';
import { endsOf, frameWorld, Lens } from './camera.js';
import { addJoints, carry } from './joints.js';
import { orderOf } from './order.js';
import { addLine } from './perspective.js';
import { Pieces, placement } from './pieces.js';
import { addPiece, paintPiece } from './shading.js';
import { addWheels } from './wheels.js';

/** @import { Context, CommonDrawOptions, Pen, Picture, Surface, World } from '../paint.js' */
/** @import { Camera } from './camera.js' */
/** @typedef {CommonDrawOptions & {camera?: Camera}} DrawOptions */
/**
 * `orbit: false` keeps the pointer from turning the camera, and `drag: true` lets it pick up bodies.
 * @typedef {DrawOptions & {orbit?: boolean, drag?: boolean}} StageOptions
 */

const DRAW_OPTIONS = ['camera', 'debug', 'style'];
const POSE_COLUMNS = /** @type {const} */ (['drawX', 'drawY', 'drawZ', 'drawQx', 'drawQy', 'drawQz', 'drawQw']);
const FRAME_COLOR = '#7f8b9b';
/** Radians that the camera turns for a drag across the canvas's shorter side. */
const ORBIT_RATE = Math.PI;
/** The pointer's ray is this many times as long as the camera's distance. */
const RAY_LENGTH = 10;

/** @type {WeakMap<World, Pieces>} */
const piecesByWorld = new WeakMap();

/**
 * @param {string} call
 * @param {World} world
 * @param {DrawOptions} options
 * @param {string[]} [more] further known options
 */
function check(call, world, options, more = []) {
  checkDrawing(call, world, options, [...DRAW_OPTIONS, ...more]);
  new Lens(call, options.camera);
}

/**
 * @param {World} world
 * @param {StageOptions} options
 * @param {string[]} more
 */
export function checkRunOptions(world, options, more) {
  check('run', world, options, [...more, 'orbit', 'drag']);
  checkBoolean('run', 'drag', options.drag ?? false);
  checkBoolean('run', 'orbit', options.orbit ?? true);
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
function compose(world, { debug, style }, lens, surface) {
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
  paint(ctx, (surface) => {
    const lens = new Lens('draw', frameWorld(world, options.camera ?? {}, surface));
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

/**
 * What `run` shows, and what the pointer does to it. The camera's missing fields are filled in, in place, so that
 * `project` agrees with the picture; a world with nothing to frame yet is framed once it has.
 * @param {World} world
 * @param {StageOptions} options
 * @param {{width: number, height: number}} size of the canvas
 */
export function createStage(world, options, size) {
  const origin = { x: 0, y: 0, z: 0 };
  /** `x, y, z` lies as deep as the camera's target, on the ray `from` the camera `to` far beyond it. */
  const pointer = { ...origin, down: false, from: origin, to: origin };
  const camera = /** @type {Required<Camera>} */ (options.camera ?? {});
  let [canvasX, canvasY] = [size.width / 2, size.height / 2];
  let dragging = false;

  function follow() {
    const current = options.camera ?? camera;
    const framed = frameWorld(world, current, size);
    if (world.bounds || world.state.count) {
      for (const [name, value] of Object.entries(framed)) if (!(name in current)) Reflect.set(current, name, value);
    }
    const lens = new Lens('run', framed);
    /** @param {number} share */
    const along = (share) => lens.unproject(canvasX - size.width / 2, canvasY - size.height / 2, share * lens.distance);
    Object.assign(pointer, along(1), { from: along(0), to: along(RAY_LENGTH) });
    if (dragging) dragging = !!world.drag(options.drag && pointer.down ? pointer.from : null, pointer.to);
    return lens;
  }

  /** @type {(x: number, y: number, down: boolean) => unknown} */
  function point(x, y, down) {
    if (down && pointer.down && !dragging && options.orbit !== false) {
      const current = options.camera ?? camera;
      const { yaw = 0, pitch = 0 } = current;
      const rate = ORBIT_RATE / Math.min(size.width, size.height);
      Reflect.set(current, 'yaw', yaw - (x - canvasX) * rate);
      Reflect.set(current, 'pitch', Math.max(-Math.PI / 2, Math.min(pitch + (y - canvasY) * rate, Math.PI / 2)));
    }
    if (down && !pointer.down) dragging = !!options.drag; // A press that finds no body turns the camera.
    [canvasX, canvasY, pointer.down] = [x, y, down];
    follow();
    return dragging;
  }

  if (world.bounds) follow();
  return {
    handle: { pointer, camera },
    point,
    release: () => (dragging ? point(canvasX, canvasY, false) : (pointer.down = false)),
    /** @param {Surface} surface */
    compose: (surface) => compose(world, options, follow(), surface),
  };
}
