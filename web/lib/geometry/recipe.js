// Writes a geometry as a recipe for the core (see src/carom_shapes.h), and explains why the core refused one.
import { DIM, FLAW_CROSSING, FLAW_NO_AREA, MAX_SIZE, MIN_SIZE, SHAPE_CAPSULE } from '#built/constants.js';
import { FORMS, SIZES } from '#dim/geometry/forms.js';
import { TURN_FIELD, TURN_FLOATS, writeTurn } from '#dim/geometry/turn.js';
import { AXES } from '../core/check.js';
import { core, heap, inbox } from '../core/instance.js';

/** @typedef {import('./shapes.js').Geometry} Geometry */

const POSE_FLOATS = DIM + TURN_FLOATS;

/** @param {Geometry} geometry */
const kindOf = (geometry) => /** @type {import('./shapes.js').Form} */ (FORMS.get(geometry.shape)).kind;

/**
 * The length of a recipe.
 * @param {Geometry} geometry
 * @param {(part: Geometry, at: number, path: string) => void} [visit] gets the whole and then each part, in order
 * @param {number} [at]
 * @param {string} [path]
 * @returns {number}
 */
function measure(geometry, visit, at = 0, path = '') {
  const { points, parts, kinds } = geometry;
  visit?.(geometry, at, path);
  if (points) return at + (geometry.loop === undefined ? 2 : 3) + DIM * points.length;
  if (parts) {
    at += 2;
    for (let i = 0; i < parts.length; i++)
      at = measure(parts[i], visit, at + POSE_FLOATS, visit && `${path}parts[${i}].`);
    return at;
  }
  if (DIM === 2 && kinds) {
    at += 6;
    for (const { part, field } of kinds) at = measure(part, visit, at + 1 + POSE_FLOATS, `${field}.`);
    return at;
  }
  return at + 1 + (geometry.width === undefined ? 1 : DIM);
}

/**
 * @param {Geometry} point
 * @param {Float32Array} floats
 * @param {number} at
 */
function writePoint(point, floats, at) {
  floats[at] = point.x;
  floats[at + 1] = point.y;
  if (DIM > 2) floats[at + 2] = point.z;
  return at + DIM;
}

/**
 * @param {Geometry} part
 * @param {Float32Array} floats
 * @param {number} at
 */
function writePart(part, floats, at) {
  writeTurn(part[TURN_FIELD], floats, writePoint(part, floats, at));
  return write(part, floats, at + POSE_FLOATS);
}

/**
 * @param {Geometry} geometry
 * @param {Float32Array} floats
 * @param {number} at
 * @returns {number}
 */
function write(geometry, floats, at) {
  const { points, parts, kinds, radius, loop } = geometry;
  const kind = (floats[at++] = kindOf(geometry));
  if (points) {
    if (loop !== undefined) floats[at++] = Number(loop);
    floats[at++] = kind === SHAPE_CAPSULE ? (radius ?? 0) : points.length;
    for (let i = 0; i < points.length; i++) at = writePoint(points[i], floats, at);
  } else if (parts) {
    floats[at++] = parts.length;
    for (const part of parts) at = writePart(part, floats, at);
  } else if (DIM === 2 && kinds) {
    floats.set([geometry.columns, geometry.rowCount, geometry.tileWidth, geometry.tileHeight, kinds.length], at);
    at += 5;
    for (const { oneWay, part } of kinds) {
      floats[at] = Number(oneWay);
      at = writePart(part, floats, at + 1);
    }
  } else if (radius === undefined) {
    // A query's box may be flat, as a selection is when the drag begins.
    for (const size of SIZES) floats[at++] = Math.max(geometry[size], MIN_SIZE);
  } else {
    floats[at++] = radius;
  }
  return at;
}

/**
 * Writes a recipe into the inbox, which may move, and returns the offset of its end.
 * @param {Geometry} geometry
 * @param {number} at an offset in floats
 */
export function writeRecipe(geometry, at) {
  const end = at + measure(geometry);
  const start = inbox(4 * end) >>> 2;
  write(geometry, heap.f32, start + at);
  return end;
}

/**
 * The error for the recipe that the core has just refused.
 * @param {string} call
 * @param {Geometry} geometry
 */
export function shapeError(call, geometry) {
  const address = core.carom_shape_error() >>> 2;
  const [flaw, offset, ...ends] = heap.u32.subarray(address, address + 6);
  let culprit = geometry;
  let field = 'points';
  measure(geometry, (part, at, path) => {
    if (at <= offset) [culprit, field] = [part, `${path}points`];
  });
  const { shape, points = [] } = culprit;
  /** @param {Geometry} point */
  const place = (point) => `(${AXES.map((axis) => point?.[axis]).join(', ')})`;
  if (flaw === FLAW_CROSSING) {
    const [a, b, c, d] = ends.map((i) => `${field}[${i}] ${place(points[i])}`);
    return new RangeError(
      `${call}: the ${shape} crosses itself: the edge from ${a} to ${b} meets the edge from ${c} to ${d}. List the points in order around the outline.`,
    );
  }
  if (flaw === FLAW_NO_AREA) {
    const listed = `${field} ${points.slice(0, 6).map(place).join(', ')}${points.length > 6 ? ', ...' : ''}`;
    const [lacks, lie] =
      DIM > 2
        ? ['volume', 'flat, in one plane']
        : shape === 'chain'
          ? ['length', 'in one place']
          : ['area', 'on one line'];
    return new RangeError(`${call}: the ${shape} has no ${lacks}: its ${listed} lie ${lie}. Spread them out.`);
  }
  return new RangeError(
    `${call}: the ${shape}${field === 'points' ? '' : ` at ${field.slice(0, -7)}`} is too small or too large. Keep its size from ${MIN_SIZE} to ${MAX_SIZE}.`,
  );
}
