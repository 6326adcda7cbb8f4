// The one table of a joint's options, which checking, getters, setters and storing all read.
import * as C from '#built/constants.js';
import { checkBoolean, checkNumber, checkPoint } from '../core/check.js';
import { pointOf } from '../geometry/shapes.js';

/** Where the axis, the turn at rest, and the vectors in the world's frame start among a joint's numbers. */
export const AXIS_AT = C.FIELD_VECTORS + 2 * C.DIM;
export const REST_AT = AXIS_AT + C.DIM;
export const PLACED_AT = REST_AT + (C.DIM === 2 ? 1 : 3);

const DRIVEN = ['at', 'axis', 'min', 'max', 'motorSpeed', 'motorForce'];
const SPRUNG = ['frequency', 'dampingRatio'];

/** By CaromJointType. */
export const KINDS = ['distance', 'hinge', 'slider', 'weld', 'wheel', 'ball', 'drag'];

/** @type {Record<string, string[]>} what each type takes, beside `collide` and `breakForce` */
export const TYPES = {
  distance: ['from', 'to', 'length', 'min', 'max', ...SPRUNG],
  hinge: DRIVEN.filter((name) => C.DIM > 2 || name !== 'axis'),
  slider: DRIVEN,
  weld: ['at'],
  ...(C.DIM === 2 ? { wheel: ['at', 'axis', 'motorSpeed', 'motorForce', ...SPRUNG] } : { ball: ['at'] }),
};

/** @param {string} type */
export const optionsOf = (type) => [...TYPES[type], 'collide', 'breakForce'];

/**
 * @typedef {object} JointOption
 * @property {(numbers: ArrayLike<number>) => any} get
 * @property {(numbers: number[], value: unknown, call: string, field: string) => number} set checks the value, and gives CaromPlaced bits
 */

/**
 * @param {number} at
 * @param {number} low
 * @param {number} high
 * @param {number} [none] what stands for no value. Users may give it, or null
 * @returns {JointOption}
 */
const number = (at, low, high, none) => ({
  get: (numbers) => numbers[at],
  set(numbers, value, call, field) {
    const isNone = none !== undefined && (value === none || value === null);
    numbers[at] = isNone ? none : Math.fround(checkNumber(call, field, value, low, high));
    return 0;
  },
});

/**
 * @param {number} placed the vectors that it sets, as CaromPlaced bits
 * @returns {JointOption}
 */
const vector = (placed) => ({
  get: (numbers) => pointOf(vectorAt(numbers, PLACED_AT + (31 - Math.clz32(placed)) * C.DIM)),
  set(numbers, value, call, field) {
    let point = checkPoint(call, field, value);
    if (placed === C.PLACED_AXIS) {
      const length = Math.sqrt(point.reduce((sum, part) => sum + part * part, 0)); // Math.hypot differs by browser.
      if (!length) throw new RangeError(`${call}: ${field} has no length. Give a direction.`);
      point = point.map((part) => part / length);
    }
    for (let i = 0; i < 3; i++) if ((placed >> i) & 1) numbers.splice(C.FIELD_VECTORS + i * C.DIM, C.DIM, ...point);
    return placed;
  },
});

/**
 * @param {ArrayLike<number>} numbers
 * @param {number} at
 * @returns {number[]}
 */
export const vectorAt = (numbers, at) => Array.prototype.slice.call(numbers, at, at + C.DIM);

const FAR = C.MAX_COORDINATE;
const STRONGEST = 1e38;
const SPEED = number(C.FIELD_MOTOR_SPEED, -C.MAX_SPEED, C.MAX_SPEED);

/** @type {Record<string, JointOption>} */
export const JOINT_OPTIONS = {
  from: vector(C.PLACED_A),
  to: vector(C.PLACED_B),
  at: vector(C.PLACED_A | C.PLACED_B),
  axis: vector(C.PLACED_AXIS),
  length: number(C.FIELD_LENGTH, 0, 4 * FAR),
  min: number(C.FIELD_MIN, -FAR, FAR, -Infinity),
  max: number(C.FIELD_MAX, -FAR, FAR, Infinity),
  frequency: number(C.FIELD_FREQUENCY, 0, C.MAX_FREQUENCY),
  dampingRatio: number(C.FIELD_DAMPING_RATIO, 0, C.MAX_FACTOR),
  motorForce: number(C.FIELD_MOTOR_FORCE, 0, STRONGEST, Infinity),
  breakForce: number(C.FIELD_BREAK_FORCE, 0, STRONGEST, Infinity),
  motorSpeed: {
    get: (numbers) => (numbers[C.FIELD_MOTOR_SPEED] < Infinity ? numbers[C.FIELD_MOTOR_SPEED] : null),
    set(numbers, value, call, field) {
      numbers[C.FIELD_MOTOR_SPEED] = Infinity;
      return value === null ? 0 : SPEED.set(numbers, value, call, field);
    },
  },
  collide: {
    get: (numbers) => numbers[C.FIELD_COLLIDE] > 0,
    set(numbers, value, call, field) {
      numbers[C.FIELD_COLLIDE] = +checkBoolean(call, field, value);
      return 0;
    },
  },
};

/**
 * The numbers of a joint with no options.
 * @param {string} type
 */
export function initialNumbers(type) {
  const numbers = new Array(PLACED_AT).fill(0).fill(Infinity, C.FIELD_MAX, C.FIELD_BREAK_FORCE + 1);
  numbers[C.FIELD_TYPE] = KINDS.indexOf(type);
  numbers[C.FIELD_MIN] = -Infinity;
  numbers[C.FIELD_FREQUENCY] = type === 'wheel' ? 4 : 0;
  numbers[C.FIELD_DAMPING_RATIO] = type === 'wheel' ? 0.7 : 0.1;
  numbers[AXIS_AT + (type === 'wheel' ? 1 : type === 'hinge' ? C.DIM - 1 : 0)] = 1;
  return numbers;
}

/**
 * Writes the options that are given into a joint's numbers, and gives the CaromPlaced bits.
 * @param {string} call
 * @param {number[]} numbers
 * @param {Record<string, unknown>} options
 */
export function setOptions(call, numbers, options) {
  let placed = 0;
  for (const name in JOINT_OPTIONS) {
    if (options[name] !== undefined) placed |= JOINT_OPTIONS[name].set(numbers, options[name], call, name);
  }
  const [type, min, max] = [numbers[C.FIELD_TYPE], numbers[C.FIELD_MIN], numbers[C.FIELD_MAX]];
  if (min > max) throw new RangeError(`${call}: min, ${min}, is above max, ${max}. Lower min, or raise max first.`);
  if (type === C.JOINT_DISTANCE) {
    if (min > -Infinity) checkNumber(call, 'min', min, 0);
    if (max < 0) checkNumber(call, 'max', max, 0);
  } else if (type !== C.JOINT_SLIDER && numbers[C.FIELD_MOTOR_SPEED] < Infinity) {
    checkNumber(call, 'motorSpeed', numbers[C.FIELD_MOTOR_SPEED], -C.MAX_SPIN, C.MAX_SPIN);
  }
  return placed;
}
