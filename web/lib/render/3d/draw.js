// Draws a 3D world on a 2D canvas: by the GPU where there is one, and else by painting.
import { checkBoolean } from '../../core/check.js';
import { readShape } from '../../geometry/shapes.js';
import { isShown, looksOf, perGeometry } from '../looks.js';
import { checkContext, checkDrawing, paint, paintDebug, strokeLines } from '../paint.js';
import { copyStyle, styleOf } from '../style.js';
import { endsOf, frameWorld, leashes, Lens } from './camera.js';
import { checkOwner } from './follow.js';
import { drawByGpu } from './gpu/frame.js';
import { carry } from './joints.js';
import { paintBodies } from './painter.js';
import { addLine } from './perspective.js';
import { Pieces, placement, POSE_COLUMNS } from './pieces.js';
import { addPiece } from './shading.js';

/** @import { Context, CommonDrawOptions, Pen, Picture, Surface, World } from '../paint.js' */
/** @import { Camera } from './camera.js' */
/**
 * @typedef {object} SolidOptions
 * @property {Camera} [camera]
 * @property {boolean} [gpu] by default WebGL 2 draws where a graphics card does it. `true` takes any, and `false` none
 * @property {boolean} [shadows] whether WebGL draws them, as it does by default
 */
/** @typedef {CommonDrawOptions & SolidOptions} DrawOptions */
/** @typedef {(Record<string, any> | undefined)[]} Styles by body */

const DRAW_OPTIONS = ['camera', 'debug', 'style', 'gpu', 'shadows'];
const FRAME_COLOR = '#7f8b9b';

/** @type {(world: World) => Styles} */
const stylesByWorld = perGeometry(() => []);

/**
 * @param {string} call
 * @param {World} world
 * @param {DrawOptions} options
 * @param {string[]} [more] further known options
 */
export function check(call, world, options, more = []) {
  checkDrawing(call, world, options, [...DRAW_OPTIONS, ...more]);
  checkBoolean(call, 'gpu', options.gpu ?? false);
  checkBoolean(call, 'shadows', options.shadows ?? true);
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
 * Asks for every body's style before any is drawn. Each is copied, since a program may hand out one object again and again.
 * @param {World} world
 * @param {NonNullable<DrawOptions['style']>} style
 */
function readStyles(world, style) {
  const [styles, looks, { state }] = [stylesByWorld(world), looksOf(world), world];
  for (let i = 0; i < state.count; i++) {
    const given = isShown(state, looks, i) ? styleOf(world.body(i), style) : undefined;
    styles[i] = given || styles[i] ? copyStyle(styles[i] ?? {}, given) : undefined;
  }
  return styles;
}

/**
 * @param {World} world
 * @param {DrawOptions} options
 * @param {Lens} lens
 * @param {Surface} surface
 * @returns {Picture}
 */
export function compose(world, { debug, style, gpu, shadows = true }, lens, surface) {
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
      const styles = style && readStyles(world, style);
      const needsPainter = looksOf(world).matter?.begin(style) || gpu === false;
      const isDrawn = !needsPainter && drawByGpu(ctx, { world, lens, styles, surface, shadows }, gpu);
      if (!isDrawn) paintBodies(ctx, world, lens, styles, surface);
      paintBounds(ctx, true);
    },
    marks(ctx) {
      if (debug) paintDebug(ctx, world, penFor(ctx, lens), pixel, (pixel * lens.distance) / lens.focalLength);
    },
  };
}

/**
 * Draws a world at its draw pose. It never clears, honours the current transform and restores the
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
