// The parts of drawing that are the same in 2D and 3D.
import { DIM } from '#built/constants.js';
import { AXES, checkBoolean, checkFunction, checkOptions, isObject, refusal } from '../core/check.js';
import { boundingBox, rotate } from '../geometry/questions.js';
import { shifterOf } from './images.js';
import { LINE_WIDTH, looksOf, usable } from './looks.js';

/** @typedef {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} Context */
/** @typedef {import('../world/world.js').World} World */
/** @typedef {import('./looks.js').BodyStyle} BodyStyle */
/**
 * @typedef {object} CommonDrawOptions
 * @property {boolean} [debug] adds contacts, normals, velocities, bounding boxes and a spoke that shows turning
 * @property {(body: ReturnType<World['add']>) => BodyStyle | null | undefined | false | void} [style]
 */
/**
 * The canvas's size, and the length of one CSS pixel, in the units of the context's transform.
 * @typedef {{width: number, height: number, pixel: number}} Surface
 */
/**
 * One frame's picture. Its painters expect a context that is moved by `x, y` and then scaled by `zoom`.
 * @typedef {object} Picture
 * @property {number} x
 * @property {number} y
 * @property {number} zoom
 * @property {(ctx: Context, first?: number, end?: number) => void} bodies paints them all and the matter, or a range of indices
 * @property {(ctx: Context) => void} marks paints joints and what `debug` adds
 * @property {import('./frame.js').Frame['boxOf']} [boxOf]
 * @property {import('./images.js').Imager} [imager]
 */
/**
 * Adds lines between points of the world to the current path. 2D ignores z.
 * @typedef {object} Pen
 * @property {(ax: number, ay: number, az: number, bx: number, by: number, bz: number) => void} line
 * @property {(box: any) => void} box
 * @property {(body: any, point: number[]) => number[]} carry where a point of a body lies at its draw pose
 */

/** @typedef {{joint: any, color: string, from: number[], to: number[]}} Span */

export const TURN = 2 * Math.PI;

const JOINT_COLOR = '#8f7fe0';
/** A velocity's line reaches to where the body will be after this many seconds. */
const VELOCITY_SECONDS = 0.1;
/** In CSS pixels. */
const NORMAL_LENGTH = 14;
export const DOT_WIDTH = 5;

/**
 * @param {string} call
 * @param {unknown} ctx
 */
export function checkContext(call, ctx) {
  if (!isObject(ctx) || !ctx.lineTo) throw refusal(call, 'ctx', "a 2D context, from canvas.getContext('2d')", ctx);
}

/**
 * @param {string} call
 * @param {World} world
 * @param {unknown} options
 * @param {readonly string[]} known
 */
export function checkDrawing(call, world, options, known) {
  if (!looksOf(world) || 'z' in world.state !== (DIM === 3)) throw refusal(call, 'world', `a ${DIM}D World`, world);
  const { debug = false, style } = checkOptions(call, 'options', options, known);
  checkBoolean(call, 'debug', debug);
  if (style !== undefined) checkFunction(call, 'style', style);
}

/**
 * The context's transform, as the six numbers that `ctx.transform` takes. A minimal context may not report one.
 * @param {Context} ctx
 */
export function transformOf(ctx) {
  const { a = 1, b = 0, c = 0, d = 1, e = 0, f = 0 } = ctx.getTransform?.() ?? {};
  return [a, b, c, d, e, f];
}

/**
 * Paints a picture within the context's own transform, and restores the context.
 * @param {Context} ctx
 * @param {(surface: Surface) => Picture} compose
 */
export function paint(ctx, compose) {
  const [a, b, c, d] = transformOf(ctx);
  const { width = 0, height = 0, clientWidth = 0 } = /** @type {HTMLCanvasElement} */ (ctx.canvas) ?? {};
  const [scaleX, scaleY] = [Math.hypot(a, b) || 1, Math.hypot(c, d) || 1];
  const density = clientWidth ? width / clientWidth : 1;
  const { x, y, zoom, bodies, marks } = compose({
    width: width / scaleX,
    height: height / scaleY,
    pixel: density / scaleX,
  });
  ctx.save();
  try {
    if (x || y) ctx.translate(x, y);
    if (zoom !== 1) ctx.scale(zoom, zoom);
    bodies(ctx);
    marks(ctx);
  } finally {
    ctx.restore();
  }
}

/**
 * Strokes the lines that `add` adds.
 * @param {Context} ctx
 * @param {string} color
 * @param {number} width
 * @param {() => void} add
 */
export function strokeLines(ctx, color, width, add) {
  ctx.beginPath();
  add();
  ctx.strokeStyle = color;
  ctx.lineWidth = width;
  ctx.lineCap = ctx.lineJoin = 'round';
  ctx.stroke();
}

/**
 * The lines that show a world's joints.
 * @param {World} world
 * @param {Pen['carry']} carry
 * @returns {Span[]}
 */
export function spansOf(world, carry) {
  const shifter = shifterOf(world);
  const spans = /** @type {any[]} */ (world.joints).flatMap((joint) => {
    if (joint.color === null || joint.a?.enabled === false || joint.b?.enabled === false) return [];
    const anchors = joint.anchors();
    const [a, b] = ['a', 'b'].map((end) => {
      const point = AXES.map((axis) => anchors[end + axis]);
      return joint[end] ? carry(joint[end], point) : point;
    });
    // A pulley's rope runs over its two fixed points.
    const over = joint.type === 'pulley' ? joint.over.map((/** @type {any} */ at) => AXES.map((axis) => at[axis])) : [];
    const points = [a, ...over, b].map(([x, y, z = 0]) => [x, y, z]);
    const color = joint.color ?? JOINT_COLOR;
    return points.slice(1).map((to, i) => ({ joint, color, from: points[i], to }));
  });
  if (!shifter) return spans;
  return spans.flatMap((span) => {
    const [middle, half] = [1, -1].map((sign) => span.from.map((part, i) => (part + sign * span.to[i]) / 2));
    const images = shifter(middle, half.map(Math.abs)).map((shift) => {
      const [from, to] = [span.from, span.to].map((point) => point.map((part, i) => part + (shift[i] ?? 0)));
      return { ...span, from, to };
    });
    return [span, ...images];
  });
}

/**
 * Paints spans of one colour, with a dot at each end.
 * @param {Context} ctx
 * @param {Span[]} spans
 * @param {Pen['line']} line
 * @param {number} pixel
 */
export function paintSpans(ctx, spans, line, pixel) {
  const color = usable(ctx, spans[0].color);
  /** @type {(from: number[], to: number[]) => void} */
  const join = ([ax, ay, az], [bx, by, bz]) => line(ax, ay, az, bx, by, bz);
  strokeLines(ctx, color, LINE_WIDTH * pixel, () => spans.forEach(({ from, to }) => join(from, to)));
  strokeLines(ctx, color, DOT_WIDTH * pixel, () => {
    for (const { from, to } of spans) {
      join(from, from);
      join(to, to);
    }
  });
}

/**
 * @param {Context} ctx
 * @param {World} world
 * @param {Pen} pen
 * @param {number} pixel
 * @param {number} unit the length in the world that shows as one CSS pixel
 */
export function paintDebug(ctx, world, { line, box, carry }, pixel, unit) {
  const bodies = /** @type {any[]} */ (world.bodies).filter((body) => body.enabled !== false);
  const contacts = bodies.flatMap((body) => body.contacts());
  /** @param {number} length */
  const normals = (length) => () => {
    for (const { x, y, z = 0, nx, ny, nz = 0 } of contacts) {
      line(x, y, z, x + nx * length, y + ny * length, z + nz * length);
    }
  };
  strokeLines(ctx, '#2fb457', pixel, () => bodies.forEach((body) => box(boundingBox(body))));
  strokeLines(ctx, '#1c2430', pixel, () => {
    for (const body of bodies) {
      if (!body.radius || body.points || body.height) continue; // Any other shape shows by itself how it has turned.
      const rim = rotate(
        /** @type {any} */ ([body.radius * body.scale, 0, 0].slice(0, DIM)),
        body.rotation ?? body.angle,
      );
      const [x, y, z = 0] = carry(
        body,
        AXES.map((axis) => body[axis] + /** @type {any} */ (rim)[axis]),
      );
      line(body.drawX, body.drawY, body.drawZ ?? 0, x, y, z);
    }
  });
  strokeLines(ctx, '#2f9bff', pixel, () => {
    for (const { x, y, z = 0, vx, vy, vz = 0 } of bodies) {
      line(x, y, z, x + vx * VELOCITY_SECONDS, y + vy * VELOCITY_SECONDS, z + vz * VELOCITY_SECONDS);
    }
  });
  strokeLines(ctx, '#f0304a', pixel, normals(NORMAL_LENGTH * unit));
  strokeLines(ctx, '#f0304a', DOT_WIDTH * pixel, normals(0));
}
