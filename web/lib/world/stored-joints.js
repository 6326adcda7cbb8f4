// Joints in the stored format.
import * as C from '#built/constants.js';
import { checkBoolean, checkInteger, checkNumber, checkOptions, isList, refusal } from '../core/check.js';
import { core, found } from '../core/instance.js';
import { bodyAccess } from './body.js';
import { checkEnds, checkMachine, readType } from './join.js';
import { jointAccess } from './joint.js';
import { AXIS_AT, initialNumbers, JOINT_OPTIONS, optionsOf, PLACED_AT, REST_AT, setOptions } from './joint-options.js';
import { LOAD } from './places.js';

/** @typedef {import('./body.js').Body} Body */
/** @typedef {import('./engine.js').Engine} Engine */
/** @typedef {import('./joint.js').Joint} Joint */

/**
 * The lists of a stored joint, by where they start and end among its numbers.
 * @param {string} type
 * @returns {Record<string, number[]>}
 */
const listsOf = (type) => ({
  anchorA: [C.FIELD_VECTORS, C.FIELD_VECTORS + C.DIM],
  anchorB: [C.FIELD_VECTORS + C.DIM, AXIS_AT],
  [type === 'gear' ? 'axisA' : 'axisB']: [AXIS_AT, REST_AT],
  ...(type === 'gear' && { axisB: [C.FIELD_OTHER_AXIS, C.FIELD_OTHER_AXIS + C.DIM] }),
  rest: [REST_AT, PLACED_AT],
});

/** @param {string} type */
const storedOptionsOf = (type) => [
  ...optionsOf(type).filter((name) => !['from', 'to', 'at', 'axis', 'otherAxis'].includes(name)),
  ...(type === 'pulley' ? ['length'] : []),
];

/** @type {(group: number, body: Body | null) => boolean} */
const isLinkOf = (group, body) =>
  !!body && core.carom_get_option(bodyAccess.engineOf(body).address, body.index, C.OPTION_GROUP) === group;

/**
 * A joint in the stored format. What is unlimited or off is left out.
 * @param {Joint} joint
 */
export function jointToJSON(joint) {
  const { type, a, b } = joint;
  const numbers = [...jointAccess.read(joint)].map((number) => number + 0);
  /** @type {Record<string, any>} */
  const json = { type, a: a.index, b: b && b.index };
  const [initial, mayBeRigid] = [initialNumbers(type), !['distance', 'wheel'].includes(type)];
  for (const name of storedOptionsOf(type)) {
    const value = JOINT_OPTIONS[name].get(numbers);
    const isUnused = mayBeRigid && ['target', 'frequency', 'dampingRatio'].includes(name);
    if (isUnused && JSON.stringify(value) === JSON.stringify(JOINT_OPTIONS[name].get(initial))) continue;
    if (value !== null && Math.abs(value) !== Infinity) json[name] = value;
  }
  for (const [name, range] of Object.entries(listsOf(type))) json[name] = numbers.slice(...range);
  if (type === 'hinge' || (['wheel', 'gear'].includes(type) && numbers[C.FIELD_ANGLE]))
    json.angle = numbers[C.FIELD_ANGLE];
  const rope = numbers[C.FIELD_ROPE];
  if (rope) json.rope = { id: rope, a: isLinkOf(rope, a), b: isLinkOf(rope, b) };
  return json;
}

/**
 * Numbers the ropes of these stored joints from 1, since their groups depend on the world's history. Gives what those
 * joints leave unsaid: the links and ends that have lost their hinges, and the ropes that pass through each other.
 * @param {Engine} engine
 * @param {Record<string, any>[]} joints
 */
export function ropesToJSON({ address }, joints) {
  const words = found(core.carom_rope_ties(address));
  const [ids, named] = [new Map(), new Set()];
  /** @type {(group: number) => number} */
  const idOf = (group) => ids.get(group) ?? ids.set(group, ids.size + 1).size;
  for (const { rope, a, b } of joints) {
    if (rope) named.add(`${rope.id} ${a}`).add(`${rope.id} ${b}`);
    if (rope) rope.id = idOf(rope.id);
  }
  /** @type {{id: number, body?: number, link?: boolean, rope?: number}[]} */
  const ties = [];
  for (let i = 0; i < words.length; i += 3) {
    const [group, other, link] = words.slice(i, i + 3);
    if (named.has(`${group} ${other}`) || !(link || ids.has(group))) continue;
    const [id, rope] = [idOf(group), ids.get(other - C.LABEL)];
    if (other < C.LABEL) ties.push({ id, body: other, link: link > 0 });
    else if (rope) ties.push({ id: Math.min(id, rope), rope: Math.max(id, rope) });
  }
  return ties.sort((a, b) => a.id - b.id || (a.body ?? -(a.rope ?? 0)) - (b.body ?? -(b.rope ?? 0)));
}

/**
 * Makes a body a link or an end of the rope with this stored number, and gives the rope's group.
 * @param {Engine} engine
 * @param {string} field
 * @param {unknown} given
 * @param {Body | null} [body]
 * @param {boolean} [isLink]
 */
export function tieFromJSON(engine, field, given, body, isLink = false) {
  const id = checkInteger(LOAD, field, given, 1, C.MAX_LABEL);
  const group = engine.joints.loadedRopes.get(id) ?? engine.newLabel();
  engine.joints.loadedRopes.set(id, group);
  if (body) core.carom_tie_to_rope(engine.address, group, body.index, +isLink);
  return group;
}

/**
 * Makes a stored joint, between bodies that have their stored indices.
 * @param {Engine} engine
 * @param {unknown} json
 * @param {number} version of the format
 */
export function jointFromJSON(engine, json, version) {
  const call = LOAD;
  /** @param {string} type */
  const fieldsOf = (type) => [...storedOptionsOf(type), ...Object.keys(listsOf(type)), 'a', 'b', 'angle', 'rope'];
  const { type, options, numbers, looks } = readType(call, json, fieldsOf);
  const bodies = ['a', 'b'].map((side) => {
    const index = options[side];
    if (side === 'b' && index === null) return null;
    if (engine.state.alive[checkInteger(call, side, index, 0, C.MAX_BODIES)]) return engine.handle(index);
    throw refusal(call, side, "a stored body's index", index, RangeError);
  });
  const [a, b] = checkEnds(engine, call, bodies);
  checkMachine(call, options, b);
  setOptions(call, numbers, options);
  for (const [name, [start, end]] of Object.entries(listsOf(type))) {
    const [list, far] = [options[name], C.MAX_ANCHOR];
    if (!isList(list) || list.length !== end - start) throw refusal(call, name, `a list of ${end - start}`, list);
    for (let i = 0; i < list.length; i++) numbers[start + i] = checkNumber(call, `${name}[${i}]`, list[i], -far, far);
  }
  numbers[C.FIELD_ANGLE] = checkNumber(call, 'angle', options.angle ?? 0, -C.MAX_MASS, C.MAX_MASS);
  if (options.rope !== undefined) {
    const rope = checkOptions(call, 'rope', options.rope, ['id', 'a', 'b']);
    for (const [side, body] of Object.entries({ a, b }))
      numbers[C.FIELD_ROPE] = tieFromJSON(
        engine,
        'rope.id',
        rope.id,
        body,
        checkBoolean(call, `rope.${side}`, rope[side]),
      );
  }
  // Before version 3, a distance joint's axis was not its line, which matters to a spring that can turn a body.
  const isLevered = options.frequency && [...options.anchorA, ...(b ? options.anchorB : [])].some(Boolean);
  const placed = version < 3 && type === 'distance' && isLevered ? C.PLACED_AXIS : 0;
  return Object.assign(engine.joints.add(/** @type {Body} */ (a), b, numbers, placed), looks);
}
