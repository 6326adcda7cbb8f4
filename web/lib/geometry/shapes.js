// Reads a user's shape into a pose and a geometry: its checked, frozen description with no placement.
import * as C from '#built/constants.js';
import { BALL, FORMS, SIZES } from '#dim/geometry/forms.js';
import { readTurn, TURN_FIELD } from '#dim/geometry/turn.js';
import { AXES, checkNumber, checkPoint, isList, isObject, refusal } from '../core/check.js';
import { placeName } from './foreign.js';
import { capsuleIn, OWN_FIELDS, Reader, uprightCapsule } from './reader.js';

export { pointOf } from './reader.js';

/** @typedef {Record<string, any>} Geometry in the public field names */
/**
 * @typedef {object} Form what one dimension knows of one shape
 * @property {number} kind of its recipe
 * @property {string[]} fields
 * @property {(call: string, options: Geometry, readPart: (options: unknown, path: string, extra: string[]) => Geometry) => Geometry} [read]
 * @property {(geometry: Geometry, at: number) => ArrayLike<number>[]} [recipe] the lists of numbers that follow its kind.
 *   It may use the inbox from `at` on
 * @property {(geometry: Geometry, partToJSON: (part: Geometry) => object) => object} [toJSON]
 */

/** The key under which a body offers its geometry. */
export const GEOMETRY = Symbol.for('carom.geometry');

const NO_TURN = readTurn('', {});
const POINT = Object.freeze({ shape: BALL, radius: 0 });

/**
 * Whether a body's geometry was made by this dimension's entry.
 * @param {Geometry} geometry
 * @returns {boolean}
 */
const isOurs = ({ shape, points, parts }) =>
  FORMS.has(shape) && (parts ? isOurs(parts[0]) : !points || 'z' in points[0] === C.DIM > 2);

/**
 * Whether an object that names no shape has nothing of one but a place.
 * @param {Geometry} options
 */
export const isBare = ({ shape, radius, width, height, points, parts, rows }) =>
  (shape ?? radius ?? width ?? height ?? points ?? parts ?? rows) === undefined && radius !== null;

/**
 * @param {string} call
 * @param {unknown} options
 * @param {readonly string[]} [extra] the other options of a body. With them, any further one is refused. Without,
 *   fields that the shape does not use are ignored, a size may be 0, and a bare point is a ball of radius 0
 * @param {string} [field] the argument's name
 * @returns {{geometry: Geometry, pose: number[]}}
 */
export function readShape(call, options, extra, field = extra ? 'options' : 'shape') {
  if (!isObject(options) || (extra && isList(options))) {
    throw refusal(call, field, extra ? 'an object' : 'a shape, a body or a point', options);
  }
  let geometry = /** @type {any} */ (options)[GEOMETRY];
  if (geometry) {
    if (!isOurs(geometry))
      throw new TypeError(`${call}: ${field} is a ${5 - C.DIM}D body, and this is ${C.DIM}D. Use its own entry.`);
    if (!extra) geometry = { ...geometry, scale: /** @type {any} */ (options).scale };
    else if (geometry.journal) geometry = readShape(call, shapeToJSON(geometry), []).geometry; // Each body edits its own.
  } else if (!extra && (isList(options) || isBare(options))) {
    const name = placeName(options);
    const point = checkPoint(
      call,
      name ? `${field}.${name}` : field,
      name ? /** @type {Geometry} */ (options)[name] : options,
    );
    return { geometry: POINT, pose: point.concat(NO_TURN) };
  }
  const reader = new Reader(call, extra !== undefined);
  geometry ??= Object.freeze(reader.geometry(options, '', extra ?? [], 0));
  return { geometry, pose: reader.pose(options, '', geometry) };
}

/**
 * The geometry with a new radius, cornerRadius, width, height or depth.
 * @param {string} call
 * @param {Geometry} geometry
 * @param {string} field
 * @param {unknown} value
 * @returns {Geometry}
 */
export function resize(call, geometry, field, value) {
  const { shape, points, radius, width, height } = geometry;
  if (field === 'cornerRadius' && FORMS.get(shape)?.fields.includes(field)) {
    return Object.freeze({
      ...geometry,
      patches: undefined,
      cornerRadius: checkNumber(call, field, value, 0, C.MAX_SIZE),
    });
  }
  if (geometry[field] === undefined && !(shape === BALL && field === 'radius')) {
    const sizes = shape === BALL ? ['radius'] : ['radius', ...SIZES].filter((name) => name in geometry);
    throw new TypeError(`${call}: this ${shape} has no ${field}. Set its ${sizes.join(' or ') || 'scale'}.`);
  }
  const size = checkNumber(call, field, value, C.MIN_SIZE, C.MAX_SIZE);
  const resized = { ...geometry, [field]: size };
  if (C.DIM > 2 && points && height) return Object.freeze(uprightCapsule(call, '', resized.radius, resized.height));
  if (C.DIM > 2 || !points || !width) return Object.freeze(resized);
  if (field !== 'radius') return Object.freeze(capsuleIn(resized.width, resized.height));
  // The axis keeps its length, as it does in a capsule given by its points.
  return Object.freeze(capsuleIn(width - 2 * radius + 2 * size, height - 2 * radius + 2 * size));
}

/**
 * The geometry that a body of this type has: a static solid is its exact triangles.
 * @param {Geometry} geometry
 * @param {number} type
 */
export const fitted = (geometry, type) =>
  C.DIM > 2 && geometry.shape === 'solid' && !geometry.isExact === (type === C.TYPE_STATIC)
    ? Object.freeze({ ...geometry, isExact: !geometry.isExact })
    : geometry;

/** @param {Geometry} part */
function partToJSON(part) {
  const json = shapeToJSON(part);
  for (const axis of AXES) if (part[axis]) json[axis] = part[axis];
  const turn = part[TURN_FIELD];
  if (turn) json[TURN_FIELD] = C.DIM > 2 ? { ...turn } : turn;
  for (const name of OWN_FIELDS) if (name in part) json[name] = part[name];
  return json;
}

/**
 * Plain fields that `readShape` reads back to an equal geometry.
 * @param {Geometry} geometry
 * @returns {Record<string, any>}
 */
export function shapeToJSON(geometry) {
  if (C.DIM === 2 && geometry.patches) return { shape: 'polygon', patches: geometry.patches.map(shapeToJSON) };
  const { shape, width, height, radius, points, loop, parts, cornerRadius, holes } = geometry;
  const rounding = cornerRadius && { cornerRadius };
  if (width !== undefined)
    return { shape, ...Object.fromEntries(SIZES.map((size) => [size, geometry[size]])), ...rounding };
  if (C.DIM > 2 && height !== undefined) return { shape, radius, height };
  return {
    shape,
    ...(points && { points: points.flatMap(Object.values) }),
    ...(holes && { holes: holes.map((/** @type {Geometry[]} */ hole) => hole.flatMap(Object.values)) }),
    ...rounding,
    ...(radius !== undefined && { radius }),
    ...(loop && { loop }),
    ...(parts && { parts: parts.map(partToJSON) }),
    ...FORMS.get(shape)?.toJSON?.(geometry, partToJSON),
  };
}
