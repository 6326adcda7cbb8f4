// Adds faces, balls and lines to a context's path, in perspective. Points are in the camera's frame.
import { perGeometry } from '../looks.js';
import { TURN } from '../paint.js';

/** @import { Context } from '../paint.js' */
/** @import { Lens } from './camera.js' */
/** @import { Piece } from './pieces.js' */

// Scratch points.
const from = new Float64Array(3);
const to = new Float64Array(3);

/** The two ends of the last sphere or capsule that `viewRound` took, on the canvas: x, y and radius of each. */
export const round = new Float64Array(6);

/**
 * Cuts the line between two points to what lies beyond the near plane. False where nothing does.
 * @param {Lens} lens
 * @param {Float64Array | number[]} a
 * @param {Float64Array | number[]} b
 */
export function clip({ near }, a, b) {
  if (a[2] >= near === b[2] >= near) return a[2] >= near;
  const share = (near - a[2]) / (b[2] - a[2]);
  const cut = a[2] < near ? a : b;
  for (let axis = 0; axis < 3; axis++) cut[axis] = a[axis] + (b[axis] - a[axis]) * share;
  return true;
}

/**
 * @param {Context} ctx
 * @param {Lens} lens
 * @param {Float64Array | number[]} point
 * @param {boolean} joined
 */
function addPoint(ctx, { focalLength }, point, joined) {
  const scale = focalLength / point[2];
  if (joined) ctx.lineTo(point[0] * scale, point[1] * scale);
  else ctx.moveTo(point[0] * scale, point[1] * scale);
}

/**
 * @param {Context} ctx
 * @param {Lens} lens
 * @param {number[]} a a point of the world
 * @param {number[]} b
 */
export function addLine(ctx, lens, a, b) {
  const [start, end] = [lens.see(a), lens.see(b)];
  end[0] += lens.near / 100; // A line of no length is dropped, where it should show as a dot.
  if (!clip(lens, start, end)) return;
  addPoint(ctx, lens, start, false);
  addPoint(ctx, lens, end, true);
}

/**
 * @param {Context} ctx
 * @param {Lens} lens
 * @param {Piece} piece
 * @param {number[][]} corners
 */
export function addFace(ctx, lens, piece, corners) {
  let joined = false;
  for (let i = 0; i < corners.length; i++) {
    piece.see(from, corners[i]);
    piece.see(to, corners[(i + 1) % corners.length]);
    const leaves = to[2] < lens.near;
    if (!clip(lens, from, to)) continue;
    addPoint(ctx, lens, from, joined);
    if (leaves) addPoint(ctx, lens, to, true);
    joined = true;
  }
  if (joined) ctx.closePath();
}

/** The ends of a capsule's axis. */
const axisOf = perGeometry(({ points }) =>
  points.map((/** @type {Record<string, number>} */ { x, y, z }) => [x, y, z]),
);

/** The same two ends, in the camera's frame; a sphere's are both its centre. They last until the next call of any function here. */
export const ends = [from, to];

/** @type {(piece: Piece, radii?: Float32Array) => number} of a sphere or a capsule */
export const radiusOf = ({ geometry, index, scale }, radii) => (geometry.radius ?? radii?.[index]) * scale;

/**
 * Sets `round` for a sphere or a capsule. False where it lies behind the camera.
 * @param {Lens} lens
 * @param {Piece} piece
 * @param {Float32Array} [radii] by body, for a sphere whose geometry is shared
 */
export function viewRound(lens, piece, radii) {
  const { geometry, middle } = piece;
  if (geometry.points) {
    piece.see(from, axisOf(geometry)[0]);
    piece.see(to, axisOf(geometry)[1]);
  } else for (let k = 0; k < 3; k++) from[k] = to[k] = middle[k];
  if (!clip(lens, from, to)) return false;
  for (let at = 0; at < 6; at += 3) {
    const point = at ? to : from;
    const scale = lens.focalLength / point[2];
    round[at] = point[0] * scale;
    round[at + 1] = point[1] * scale;
    round[at + 2] = radiusOf(piece, radii) * scale;
  }
  return true;
}

/**
 * Adds the outline around the two circles of `round`, after they are shrunk and moved toward the upper left.
 * @param {Context} ctx
 * @param {number} [size] the share of each radius that is left
 * @param {number} [shift] as a share of each radius, along both axes
 */
export function addRound(ctx, size = 1, shift = 0) {
  const dx = round[3] - round[0];
  const dy = round[4] - round[1];
  const taper = ((round[2] - round[5]) * size) / Math.sqrt(dx * dx + dy * dy);
  const nested = !(Math.abs(taper) < 1);
  const heading = nested ? 0 : Math.atan2(dy, dx);
  const spread = nested ? 0 : Math.acos(taper);
  const first = nested && round[5] > round[2] ? 3 : 0;
  for (let at = first; at <= (nested ? first : 3); at += 3) {
    const radius = round[at + 2] * size;
    const x = round[at] - round[at + 2] * shift;
    const y = round[at + 1] - round[at + 2] * shift;
    const start = at > first ? heading - spread : heading + spread;
    if (at === first) ctx.moveTo(x + radius * Math.cos(start), y + radius * Math.sin(start));
    ctx.arc(x, y, radius, start, at > first ? heading + spread : heading + TURN - spread);
  }
  if (!nested) ctx.closePath();
}
