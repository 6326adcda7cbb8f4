// Joints in the stored format.
import * as C from '#built/constants.js';
import { checkBoolean, checkInteger, checkNumber, checkOptions, isList, refusal } from '../core/check.js';
import { checkEnds, readType } from './join.js';
import { jointAccess } from './joint.js';
import { AXIS_AT, JOINT_OPTIONS, optionsOf, PLACED_AT, REST_AT, setOptions } from './joint-options.js';
import { isLinkOf, newRope, tieToRope } from './rope.js';

/** @typedef {import('./body.js').Body} Body */
/** @typedef {import('./engine.js').Engine} Engine */
/** @typedef {import('./joint.js').Joint} Joint */

/** @type {Record<string, number[]>} the lists of a stored joint, by where they start and end among its numbers */
const STORED = {
  anchorA: [C.FIELD_VECTORS, C.FIELD_VECTORS + C.DIM],
  anchorB: [C.FIELD_VECTORS + C.DIM, AXIS_AT],
  axisB: [AXIS_AT, REST_AT],
  rest: [REST_AT, PLACED_AT],
};

/** @param {string} type */
const storedOptionsOf = (type) => optionsOf(type).filter((name) => !['from', 'to', 'at', 'axis'].includes(name));

/**
 * A joint in the stored format. What is unlimited or off is left out.
 * @param {Joint} joint
 */
export function jointToJSON(joint) {
  const { type, a, b } = joint;
  const numbers = [...jointAccess.read(joint)].map((number) => number + 0);
  /** @type {Record<string, any>} */
  const json = { type, a: a.index, b: b && b.index };
  for (const name of storedOptionsOf(type)) {
    const value = JOINT_OPTIONS[name].get(numbers);
    if (value !== null && Math.abs(value) < Infinity) json[name] = value;
  }
  for (const name in STORED) json[name] = numbers.slice(...STORED[name]);
  if (type === 'hinge') json.angle = numbers[C.FIELD_ANGLE];
  const rope = numbers[C.FIELD_ROPE];
  if (C.DIM === 2 && rope) json.rope = { id: rope, a: isLinkOf(rope, a), b: isLinkOf(rope, b) };
  return json;
}

/**
 * Makes a stored joint, between bodies that have their stored indices.
 * @param {Engine} engine
 * @param {unknown} json
 * @param {string} [call] how errors begin
 */
export function jointFromJSON(engine, json, call = 'World.fromJSON') {
  const more = ['a', 'b', 'angle', ...Object.keys(STORED), ...(C.DIM === 2 ? ['rope'] : [])];
  const { options, numbers } = readType(call, json, (type) => [...storedOptionsOf(type), ...more]);
  const bodies = ['a', 'b'].map((side) => {
    const index = options[side];
    if (side === 'b' && index === null) return null;
    if (engine.state.alive[checkInteger(call, side, index, 0, C.MAX_BODIES)]) return engine.handle(index);
    throw refusal(call, side, "a stored body's index", index, RangeError);
  });
  const [a, b] = checkEnds(engine, call, bodies);
  setOptions(call, numbers, options);
  for (const [name, [start, end]] of Object.entries(STORED)) {
    const [list, far] = [options[name], 4 * C.MAX_COORDINATE];
    if (!isList(list) || list.length !== end - start) throw refusal(call, name, `a list of ${end - start}`, list);
    for (let i = 0; i < list.length; i++) numbers[start + i] = checkNumber(call, `${name}[${i}]`, list[i], -far, far);
  }
  numbers[C.FIELD_ANGLE] = checkNumber(call, 'angle', options.angle ?? 0, -C.MAX_MASS, C.MAX_MASS);
  if (C.DIM === 2 && options.rope !== undefined) {
    const rope = checkOptions(call, 'rope', options.rope, ['id', 'a', 'b']);
    const id = checkInteger(call, 'rope.id', rope.id, 1, C.MAX_LABEL);
    const group = (numbers[C.FIELD_ROPE] = engine.joints.loadedRopes.get(id) ?? newRope(engine));
    engine.joints.loadedRopes.set(id, group);
    tieToRope(engine, group, a, checkBoolean(call, 'rope.a', rope.a));
    tieToRope(engine, group, b, checkBoolean(call, 'rope.b', rope.b));
  }
  return engine.joints.add(/** @type {Body} */ (a), b, numbers, 0);
}
