// Checks what `world.join` is given, and makes the joint.
import * as C from '#built/constants.js';
import { AXES, checkChoice, checkObject, checkOptions, refusal } from '../core/check.js';
import { core } from '../core/instance.js';
import { distanceOf } from '../geometry/vectors.js';
import { periodOf } from './bounds.js';
import { checkColor } from './joint.js';
import { initialNumbers, optionsOf, setOptions, TYPES, vectorAt } from './joint-options.js';
import { warnIfUnmoved } from './unmoved.js';

/** @typedef {import('./body.js').Body} Body */
/** @typedef {import('./engine.js').Engine} Engine */

const PLACED_ALL = C.PLACED_A | C.PLACED_B | C.PLACED_AXIS | C.PLACED_OTHER_AXIS | C.PLACED_TURN;

/**
 * Refuses what cannot be joined. Null stands for the world.
 * @param {Engine} engine
 * @param {string} call
 * @param {unknown[]} given a and b
 */
export function checkEnds(engine, call, given) {
  engine.open(call);
  const [a, b] = given.map((value, side) => {
    if (value === null) return null;
    const body = engine.checkBody(call, 'ab'[side], value, 'a body, or null for the world');
    if (!body.removed && body.index >= 0) return body;
    const problem = body.removed ? 'has been removed. Give a live body' : 'is a wall. Give null, for the world';
    throw new TypeError(`${call}: ${'ab'[side]} ${problem}.`);
  });
  if (a && a === b) throw new TypeError(`${call}: a and b are the same body, which cannot be joined to itself.`);
  return [a, b];
}

/** @param {Body} body */
export const positionOf = (body) => AXES.map((axis) => /** @type {any} */ (body)[axis]);

/**
 * @param {string} call
 * @param {unknown} given
 * @param {(type: string) => string[]} fieldsOf
 */
export function readType(call, given, fieldsOf) {
  const type = checkChoice(call, 'type', checkObject(call, 'options', given).type, Object.keys(TYPES));
  const options = checkOptions(call, type, given, ['type', ...fieldsOf(type), 'color', 'data']);
  const looks = { color: checkColor(call, options.color), data: options.data };
  return { type, options, numbers: initialNumbers(type), looks };
}

/**
 * Refuses a gear or a pulley that lacks what it needs.
 * @param {string} call
 * @param {Record<string, unknown>} options
 * @param {Body | null} b
 */
export function checkMachine(call, { type, over }, b) {
  if (!b && (type === 'gear' || type === 'pulley')) throw refusal(call, 'b', `a body, since a ${type} ties two`, b);
  if (type === 'pulley' && over === undefined) {
    throw new TypeError(`${call}: a pulley needs "over", the two fixed points that its cord runs over.`);
  }
}

/**
 * @param {Engine} engine
 * @param {unknown} first
 * @param {unknown} second
 * @param {unknown} given
 */
export function join(engine, first, second, given) {
  const call = 'world.join';
  const { type, options, numbers, looks } = readType(call, given, optionsOf);
  const [a, b] = checkEnds(engine, call, [first, second]);
  if (!a) throw refusal(call, 'a', 'a body (only b may be the world)', a);
  if (type === 'distance' && !b && options.to === undefined) {
    throw new TypeError(`${call}: a distance joint to the world needs "to", the point that it hangs from.`);
  }
  checkMachine(call, options, b);
  setOptions(call, numbers, { from: positionOf(a), to: positionOf(b && TYPES[type].includes('to') ? b : a) });
  if (C.DIM > 2 && type === 'gear') setOptions(call, numbers, { otherAxis: options.axis });
  const placed = setOptions(call, numbers, options);
  const [from, to] = [0, C.DIM].map((at) => vectorAt(numbers, C.FIELD_VECTORS + at));
  if (options.length === undefined) numbers[C.FIELD_LENGTH] = distanceOf(from, to);
  [from, to].forEach((point, side) => {
    if (type !== 'pulley' || distanceOf(point, vectorAt(numbers, C.FIELD_OVER + side * C.DIM))) return;
    throw new RangeError(`${call}: over[${side}] is at ${'ab'[side]}'s anchor, so its cord has no direction. Move it.`);
  });
  if (type === 'distance') for (const body of [a, b]) warnIfUnmoved(call, engine, body);
  const wraps = !!periodOf(engine.settings.bounds);
  if (wraps && b) {
    engine.state.takeIn(call);
    if (core.carom_gather(engine.address, a.index, b.index)) engine.state.followLaps();
  }
  const measured = wraps && type === 'distance' && options.length === undefined ? C.PLACED_LENGTH : 0;
  return Object.assign(engine.joints.add(a, b, numbers, PLACED_ALL | placed | measured), looks);
}
