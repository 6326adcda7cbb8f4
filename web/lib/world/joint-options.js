// The one table of a joint's options, which checking, getters, setters and storing all read.
import * as C from '#built/constants.js';
import { checkTurn, turnOf } from '#dim/geometry/turn.js';
import { checkBoolean, checkNumber, checkPoint, refusal } from '../core/check.js';
import { core, receiveFloats } from '../core/instance.js';
import { pointOf } from '../geometry/shapes.js';
import { lengthOf } from '../geometry/vectors.js';

/** Where the axis, the turn at rest, the vectors in the world's frame, and the readings start among a joint's numbers. */
export const AXIS_AT = C.FIELD_VECTORS + 2 * C.DIM;
export const REST_AT = AXIS_AT + C.DIM;
export const PLACED_AT = REST_AT + (C.DIM === 2 ? 1 : 3);
export const READINGS_AT = PLACED_AT + 4 * C.DIM;

const AXIS = C.DIM > 2 ? ['axis'] : [];
const LIMITS = ['min', 'max'];
const MOTOR = ['motorSpeed', 'motorForce'];
const SPRUNG = ['frequency', 'dampingRatio'];

/** By CaromJointType. */
export const KINDS = ['distance', 'hinge', 'slider', 'weld', 'wheel', 'ball', 'drag', 'gear', 'pulley'];

/** @type {Record<string, string[]>} what each type takes, beside what all do */
export const TYPES = {
  distance: ['from', 'to', 'length', ...LIMITS, ...SPRUNG],
  hinge: ['at', ...AXIS, ...LIMITS, ...MOTOR, 'target', ...SPRUNG],
  slider: ['at', 'axis', ...LIMITS, ...MOTOR, 'target', ...SPRUNG],
  weld: ['at', ...SPRUNG],
  ...(C.DIM === 2
    ? { wheel: ['at', 'axis', ...LIMITS, ...MOTOR, ...SPRUNG] }
    : { ball: ['at', 'axis', ...LIMITS, 'swing', 'motorForce', 'target', ...SPRUNG] }),
  gear: ['ratio', ...(C.DIM > 2 ? ['axis', 'otherAxis'] : [])],
  pulley: ['from', 'to', 'over', 'ratio'],
};

/** @type {Record<string, string[] | undefined>} by CaromReading: the types that have it, where not all do */
export const READINGS = {
  force: undefined,
  torque: undefined,
  angle: ['hinge', 'wheel', 'ball'],
  position: ['distance', 'slider', 'wheel'],
  speed: ['distance', 'hinge', 'slider', 'wheel', 'ball'],
};

/** @param {string} type */
export const optionsOf = (type) => [...TYPES[type], 'collide', 'breakForce', 'breakTorque'];

/**
 * @typedef {object} JointOption
 * @property {(numbers: ArrayLike<number>) => any} get
 * @property {(numbers: number[], value: unknown, call: string, field: string) => number} set checks the value, and gives CaromPlaced bits
 */

/**
 * @param {number} at its field, whose range the core knows
 * @param {number} [none] what stands for no value. Users may give it, or null
 * @returns {JointOption}
 */
const number = (at, none) => ({
  get: (numbers) => numbers[at],
  set(numbers, value, call, field) {
    const [low, high] = [0, 1].map((end) => core.carom_joint_limit(numbers[C.FIELD_TYPE], at, end));
    const isNone = none !== undefined && (value === none || value === null);
    numbers[at] = isNone ? none : Math.fround(checkNumber(call, field, value, low, high));
    return 0;
  },
});

/**
 * @param {ArrayLike<number>} numbers
 * @param {number} at
 * @returns {number[]}
 */
export const vectorAt = (numbers, at) => Array.prototype.slice.call(numbers, at, at + C.DIM);

/**
 * @param {number} placed the vectors that it sets, as CaromPlaced bits
 * @param {number} order of the vector that it reads, among those in the world's frame
 * @param {number[]} starts of the vectors that it sets, among the numbers
 * @returns {JointOption}
 */
const vector = (placed, order, ...starts) => ({
  get: (numbers) => pointOf(numbers, PLACED_AT + order * C.DIM),
  set(numbers, value, call, field) {
    let point = checkPoint(call, field, value);
    if (order > 1) {
      const length = lengthOf(point);
      if (!length) throw new RangeError(`${call}: ${field} has no length. Give a direction.`);
      point = point.map((part) => part / length);
    }
    for (const start of starts) numbers.splice(start, C.DIM, ...point);
    return placed | cordOf(numbers);
  },
});

/**
 * A pulley takes the length of its cord anew whenever it is laid differently.
 * @param {number[]} numbers
 */
const cordOf = (numbers) => (numbers[C.FIELD_TYPE] === C.JOINT_PULLEY ? C.PLACED_LENGTH : 0);

/** @param {ArrayLike<number>} numbers */
const isBall = (numbers) => C.DIM > 2 && numbers[C.FIELD_TYPE] === C.JOINT_BALL;

const [SPEED, TARGET, RATIO] = [C.FIELD_MOTOR_SPEED, C.FIELD_TARGET, C.FIELD_RATIO].map((at) => number(at));

/** @type {Record<string, JointOption>} */
export const JOINT_OPTIONS = {
  from: vector(C.PLACED_A, 0, C.FIELD_VECTORS),
  to: vector(C.PLACED_B, 1, C.FIELD_VECTORS + C.DIM),
  at: vector(C.PLACED_A | C.PLACED_B, 1, C.FIELD_VECTORS, C.FIELD_VECTORS + C.DIM),
  axis: vector(C.PLACED_AXIS, 2, AXIS_AT),
  otherAxis: vector(C.PLACED_OTHER_AXIS, 3, C.FIELD_OTHER_AXIS),
  length: number(C.FIELD_LENGTH),
  min: number(C.FIELD_MIN, -Infinity),
  max: number(C.FIELD_MAX, Infinity),
  swing: number(C.FIELD_SWING, Infinity),
  frequency: number(C.FIELD_FREQUENCY),
  dampingRatio: number(C.FIELD_DAMPING_RATIO),
  motorForce: number(C.FIELD_MOTOR_FORCE, Infinity),
  breakForce: number(C.FIELD_BREAK_FORCE, Infinity),
  breakTorque: number(C.FIELD_BREAK_TORQUE, Infinity),
  motorSpeed: {
    get: (numbers) => (numbers[C.FIELD_MOTOR_SPEED] < Infinity ? numbers[C.FIELD_MOTOR_SPEED] : null),
    set(numbers, value, call, field) {
      numbers[C.FIELD_MOTOR_SPEED] = Infinity;
      return value === null ? 0 : SPEED.set(numbers, value, call, field);
    },
  },
  target: {
    get: (numbers) => (isBall(numbers) ? turnOf(numbers, C.FIELD_TARGET) : TARGET.get(numbers)),
    set(numbers, value, call, field) {
      if (!isBall(numbers)) return TARGET.set(numbers, value, call, field);
      numbers.splice(C.FIELD_TARGET, 4, ...checkTurn(call, field, value).map(Math.fround));
      return 0;
    },
  },
  ratio: {
    get: RATIO.get,
    set(numbers, value, call, field) {
      RATIO.set(numbers, value, call, field);
      if (!numbers[C.FIELD_RATIO]) throw refusal(call, field, 'a number other than 0', value, RangeError);
      return cordOf(numbers);
    },
  },
  over: {
    get: (numbers) => [0, C.DIM].map((at) => pointOf(numbers, C.FIELD_OVER + at)),
    set(numbers, value, call, field) {
      if (!Array.isArray(value) || value.length !== 2) throw refusal(call, field, "two points, a's and b's", value);
      const points = [0, 1].flatMap((i) => checkPoint(call, `${field}[${i}]`, value[i]));
      numbers.splice(C.FIELD_OVER, 2 * C.DIM, ...points);
      return cordOf(numbers);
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
export const initialNumbers = (type) =>
  receiveFloats(PLACED_AT, (address) => core.carom_default_joint(KINDS.indexOf(type), address));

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
  const [min, max] = [numbers[C.FIELD_MIN], numbers[C.FIELD_MAX]];
  if (min > max) throw new RangeError(`${call}: min, ${min}, is above max, ${max}. Lower min, or raise max first.`);
  return placed;
}
