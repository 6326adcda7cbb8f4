// Reads places and points in the forms that p5.js and three.js keep them in.
import { DIM } from '#built/constants.js';
import { AXES, isList, isObject, refusal } from '../core/check.js';

/** The fields that may place a shape which has no `x` or `y`. */
export const PLACES = ['position', 'pos', 'center'];

/**
 * Which of those places a shape, if any.
 * @param {Record<string, any>} shape
 */
export function placeName(shape) {
  if (shape.x !== undefined || shape.y !== undefined || (shape.left !== undefined && shape.top !== undefined))
    return '';
  return isObject(shape.position) ? 'position' : isObject(shape.pos) ? 'pos' : isObject(shape.center) ? 'center' : '';
}

/**
 * The coordinates in a `BufferAttribute`, as one flat list. Any other value is given back.
 * @param {string} call
 * @param {string} field
 * @param {any} value
 * @returns {unknown}
 */
export function flatPoints(call, field, value) {
  if (!isObject(value) || !isList(value.array) || !Number.isInteger(value.itemSize)) return value;
  const { array, itemSize, count = Math.floor(array.length / itemSize) } = value;
  if (itemSize < DIM) throw refusal(call, `${field}.itemSize`, `at least ${DIM}`, itemSize, RangeError);
  if (array.length === count * DIM && !value.normalized && !value.isFloat16BufferAttribute) return array;
  // Its own getters know of strides and of packed numbers.
  const getters = AXES.map((axis) => value[`get${axis.toUpperCase()}`]);
  return Float64Array.from({ length: Math.min(count * DIM, array.length) }, (_, i) => {
    const [point, axis] = [Math.floor(i / DIM), i % DIM];
    return getters[axis] ? getters[axis].call(value, point) : array[point * itemSize + axis];
  });
}
