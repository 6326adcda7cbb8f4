// A turn in 3D is a unit quaternion.
import { checkNumber, isList, isObject, refusal } from '../../core/check.js';
import { lengthOf } from '../vectors.js';

/** @typedef {import('./types.js').Quaternion} Quaternion */

export const TURN_FLOATS = 4;
export const TURN_FIELD = 'rotation';

/**
 * @param {string} call
 * @param {string} field
 * @param {any} value
 */
export function checkTurn(call, field, value) {
  const listed = isList(value);
  if (!isObject(value) || (listed && value.length !== TURN_FLOATS)) {
    throw refusal(call, field, 'a quaternion {x, y, z, w}, such as axisAngle(axis, angle) makes', value);
  }
  const turn = ['x', 'y', 'z', 'w'].map((name, i) =>
    checkNumber(call, `${field}.${name}`, /** @type {any} */ (value)[listed ? i : name]),
  );
  const length = lengthOf(turn);
  if (length < 1e-100)
    throw new RangeError(`${call}: ${field} has length 0. For no turn, give {x: 0, y: 0, z: 0, w: 1}.`);
  // One that is a unit as far as 32-bit floats can tell is kept bit for bit, so that it reads back as it was stored.
  return Math.abs(length - 1) < 3e-7 ? turn : turn.map((number) => number / length);
}

/**
 * @param {string} call
 * @param {Record<string, any>} options
 * @param {string} [path] what stands before the field's name in an error
 */
export function readTurn(call, options, path = '') {
  // The `rotation` of a three.js object is three angles.
  const field = options.rotation?.isEuler && options.quaternion ? 'quaternion' : TURN_FIELD;
  return options[field] === undefined ? [0, 0, 0, 1] : checkTurn(call, path + field, options[field]);
}

/**
 * The public value of the turn that starts at `at`.
 * @param {ArrayLike<number>} list
 * @param {number} at
 * @returns {Quaternion}
 */
export const turnOf = (list, at) => ({
  x: list[at] + 0,
  y: list[at + 1] + 0,
  z: list[at + 2] + 0,
  w: list[at + 3] + 0,
});

/**
 * Stores a public value for the core.
 * @param {Quaternion} rotation
 * @param {Float32Array} floats
 * @param {number} at
 */
export function writeTurn({ x, y, z, w }, floats, at) {
  floats[at] = x;
  floats[at + 1] = y;
  floats[at + 2] = z;
  floats[at + 3] = w;
}
