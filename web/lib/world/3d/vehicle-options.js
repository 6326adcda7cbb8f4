// Checks a vehicle's options, and lays them out as the floats of carom_vehicles.h.
import * as C from '#built/constants.js';
import { checkBoolean, checkNumber, checkOptions, checkPoint, refusal } from '../../core/check.js';
import { cross, dot, lengthOf } from '../../geometry/vectors.js';

/** @typedef {import('../../geometry/3d/types.js').Point} Point */
/**
 * @typedef {object} WheelOptions
 * @property {Point} at its centre at full droop, in the chassis's frame
 * @property {number} radius
 * @property {number} [travel] how far it can rise; its radius by default
 * @property {number} [frequency] of its spring, in hertz; by default the one at which gravity takes a third of the travel
 * @property {number} [dampingRatio] 0.7 by default
 * @property {number} [grip] the friction of its tyre; 1.2 by default
 * @property {number} [brake] added to the vehicle's
 * @property {boolean} [steers] by default, whether it is ahead of the middle of the wheels
 * @property {boolean} [drives] true by default
 */
/**
 * @typedef {object} VehicleOptions
 * @property {readonly WheelOptions[]} wheels
 * @property {Point} [forward] in the chassis's frame; +x by default
 * @property {Point} [up] likewise; by default the axis that points against gravity when the chassis is not turned
 * @property {number} [steer]
 * @property {number} [drive]
 * @property {number} [brake]
 */

/** Each has its place among the floats, and its range. */
export const CONTROLS = {
  steer: [C.VEHICLE_STEER, -Math.PI / 2, Math.PI / 2],
  drive: [C.VEHICLE_DRIVE, -C.MAX_SPEED, C.MAX_SPEED],
  brake: [C.VEHICLE_BRAKE, 0, C.MAX_SPEED],
};
/** The same. One with no range is true or false. */
export const WHEEL_FIELDS = {
  radius: [C.WHEEL_RADIUS, C.MIN_SIZE, C.MAX_SIZE],
  travel: [C.WHEEL_TRAVEL, C.MIN_SIZE, C.MAX_SIZE],
  frequency: [C.WHEEL_FREQUENCY, 0, C.MAX_FREQUENCY],
  dampingRatio: [C.WHEEL_DAMPING_RATIO, 0, C.MAX_FACTOR],
  grip: [C.WHEEL_GRIP, 0, C.MAX_FACTOR],
  brake: [C.WHEEL_BRAKE, 0, C.MAX_SPEED],
  steers: [C.WHEEL_STEERS],
  drives: [C.WHEEL_DRIVES],
};
/** Directions nearer than this, in radians, are one; and a unit vector's length is within this of 1. */
const PARALLEL = 1e-5;

/** @type {(wheel: number) => number} where a wheel's floats start */
export const wheelAt = (wheel) => C.VEHICLE_FLOATS + wheel * C.WHEEL_FLOATS;

/** @type {(vector: number[]) => number[]} one that is a unit already is kept, so that it is loaded as it was stored */
export function unit(vector) {
  const length = lengthOf(vector);
  return Math.abs(length - 1) < PARALLEL ? vector : vector.map((part) => part / length);
}

/**
 * Against gravity. With none, it is the way along y from the wheels to the chassis.
 * @param {number[]} gravity
 * @param {number[][]} places
 */
function usualUp(gravity, places) {
  const strongest = Math.max(...gravity.map(Math.abs));
  if (!strongest) return [0, places.reduce((sum, place) => sum + place[1], 0) > 0 ? -1 : 1, 0];
  const axis = gravity.findIndex((part) => Math.abs(part) === strongest);
  return gravity.map((part, i) => (i === axis ? -Math.sign(part) : 0));
}

/**
 * @param {string} call
 * @param {unknown} given
 * @param {number[]} gravity
 */
export function readVehicle(call, given, gravity) {
  const options = checkOptions(call, 'options', given, ['wheels', 'forward', 'up', ...Object.keys(CONTROLS)]);
  const { wheels } = options;
  if (!Array.isArray(wheels) || !wheels.length || wheels.length > C.MAX_WHEELS) {
    const Kind = Array.isArray(wheels) ? RangeError : TypeError;
    throw refusal(call, 'wheels', `a list of 1 to ${C.MAX_WHEELS} wheels`, wheels, Kind);
  }
  const places = Array.from(wheels, (wheel, i) => {
    checkOptions(call, `wheels[${i}]`, wheel, ['at', ...Object.keys(WHEEL_FIELDS)]);
    return checkPoint(call, `wheels[${i}].at`, wheel.at);
  });
  const forward = unit(checkPoint(call, 'forward', options.forward ?? [1, 0, 0]));
  const up = unit(checkPoint(call, 'up', options.up ?? usualUp(gravity, places)));
  if (!(Math.hypot(...cross(up, forward)) > PARALLEL))
    throw new RangeError(`${call}: forward and up must be directions that cross, not [${forward}] and [${up}].`);
  const numbers = new Float32Array(wheelAt(wheels.length));
  /** @type {(fields: Record<string, number[]>, values: any, defaults: any, path: string, start: number) => void} */
  function fill(fields, values, defaults, path, start) {
    for (const [name, [place, low, high]] of Object.entries(fields)) {
      const value = values[name] ?? defaults[name];
      numbers[start + place] = high
        ? checkNumber(call, path + name, value, low, high)
        : +checkBoolean(call, path + name, value);
    }
  }
  numbers[C.VEHICLE_WHEELS] = wheels.length;
  numbers.set(forward, C.VEHICLE_FORWARD);
  numbers.set(up, C.VEHICLE_UP);
  fill(CONTROLS, options, { steer: 0, drive: 0, brake: 0 }, '', 0);
  const reaches = places.map((place) => dot(place, forward));
  const middle = (Math.min(...reaches) + Math.max(...reaches)) / 2;
  wheels.forEach((wheel, i) => {
    const defaults = { travel: wheel.radius, frequency: 0, dampingRatio: 0.7, grip: 1.2, brake: 0, drives: true };
    numbers.set(places[i], wheelAt(i) + C.WHEEL_AT);
    fill(WHEEL_FIELDS, wheel, { ...defaults, steers: reaches[i] > middle }, `wheels[${i}].`, wheelAt(i));
  });
  return numbers;
}
