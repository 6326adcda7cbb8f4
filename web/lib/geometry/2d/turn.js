// A turn in 2D is one angle.
import { checkNumber } from '../../core/check.js';

export const TURN_FLOATS = 1;
export const TURN_FIELD = 'angle';

/**
 * @param {string} call
 * @param {string} field
 * @param {unknown} value
 */
export const checkTurn = (call, field, value) => [checkNumber(call, field, value)];

/**
 * @param {string} call
 * @param {Record<string, any>} options
 * @param {string} [path] what stands before the field's name in an error
 */
export const readTurn = (call, { angle = 0 }, path = '') => checkTurn(call, path + TURN_FIELD, angle);

/**
 * The public value of the turn that starts at `at`.
 * @param {ArrayLike<number>} list
 * @param {number} at
 */
export const turnOf = (list, at) => list[at];

/**
 * Stores a public value for the core. Whole turns are dropped first, as a float has no digits to spare for them.
 * @param {number} angle
 * @param {Float32Array} floats
 * @param {number} at
 */
export function writeTurn(angle, floats, at) {
  floats[at] = angle % (2 * Math.PI);
}
