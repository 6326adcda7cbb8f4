// Reads a 2D shape as the calls of geometry do. Their reader is not used, since it would be a sixth of this entry.
import { MAX_NESTING } from '#built/constants.js';
import { checkChoice, checkNumber, checkPoint, isList, isObject, refusal } from '../core/check.js';
import { flatPoints, placeName } from '../geometry/foreign.js';

/** @import { Geometry } from '../geometry/shapes.js' */

export const GEOMETRY = Symbol.for('carom.geometry');

const SHAPES = ['circle', 'rect', 'ellipse', 'capsule', 'segment', 'polygon', 'chain', 'compound'];

/**
 * @param {string} call
 * @param {string} field
 * @param {unknown} given
 * @param {number} least
 */
function readPoints(call, field, given, least) {
  const list = flatPoints(call, field, given);
  const step = isList(list) && typeof list[0] === 'number' ? 2 : 1;
  if (!isList(list) || list.length < least * step)
    throw refusal(call, field, `a list of at least ${least} points`, list);
  return Array.from({ length: Math.ceil(list.length / step) }, (_, i) => {
    const [x, y] = checkPoint(call, `${field}[${i}]`, step > 1 ? [list[2 * i], list[2 * i + 1]] : list[i]);
    return { x, y };
  });
}

/**
 * Gives its geometry, with its place.
 * @param {string} call
 * @param {any} given a shape or a body
 * @returns {Geometry}
 */
export function readShape(call, given, path = 'shape', depth = 0) {
  if (!isObject(given) || depth > MAX_NESTING || 'vz' in given) throw refusal(call, path, 'a 2D shape or body', given);
  const { left, top, points, holes, parts, patches, angle = 0 } = given;
  if (GEOMETRY in given) return { ...Object(given[GEOMETRY]), x: given.x, y: given.y, angle, scale: given.scale };
  /** @type {(name: string, usual?: number) => number} */
  const size = (name, usual) => checkNumber(call, `${path}.${name}`, given[name] ?? usual, 0);
  /** @type {(name: string, list: unknown) => any[]} */
  const listed = (name, list) => {
    if (!Array.isArray(list)) throw refusal(call, `${path}.${name}`, 'a list', list);
    return list;
  };
  const plain =
    (left ?? top) !== undefined && given.width !== undefined ? 'rect' : given.radius !== undefined && 'circle';
  const shape = checkChoice(call, 'shape', given.shape ?? (plain || undefined), SHAPES);
  const place = given[placeName(given)] ?? { x: given.x ?? 0, y: given.y ?? 0 };
  const [x, y] = checkPoint(call, path, place);
  const placed = { shape, x, y, angle: checkNumber(call, `${path}.angle`, angle) };
  const cornerRadius = shape === 'rect' || shape === 'polygon' ? size('cornerRadius', 0) : 0;
  if (shape === 'circle') return { ...placed, radius: size('radius') };
  if (parts || patches || shape === 'compound') {
    const name = patches ? 'patches' : 'parts';
    return {
      ...placed,
      parts: listed(name, given[name]).map((part, i) => readShape(call, part, `${path}.${name}[${i}]`, depth + 1)),
    };
  }
  if (shape === 'rect' || shape === 'ellipse' || (shape === 'capsule' && !points)) {
    const [width, height] = [size('width'), size('height')];
    if (left !== undefined) placed.x = checkNumber(call, `${path}.left`, left) + width / 2;
    if (top !== undefined) placed.y = checkNumber(call, `${path}.top`, top) + height / 2;
    return {
      ...placed,
      width,
      height,
      ...(shape === 'capsule' ? { shape: 'rect', cornerRadius: width } : { cornerRadius }),
    };
  }
  const outline = readPoints(call, `${path}.points`, points, shape === 'polygon' ? 3 : 2);
  if (shape === 'capsule') return { ...placed, points: outline, radius: size('radius') };
  const inner = listed('holes', holes ?? []).map((hole, i) => readPoints(call, `${path}.holes[${i}]`, hole, 3));
  return { ...placed, points: outline, holes: inner, cornerRadius };
}
