// The stored format, which docs/format.md describes. Every later version must read what this one writes.
import * as C from '#built/constants.js';
import { SIDES } from '#dim/world/columns.js';
import { listVehicles, vehicleFromJSON, vehicleToJSON } from '#dim/world/vehicles.js';
import {
  checkBoolean,
  checkChoice,
  checkInteger,
  checkNumber,
  checkObject,
  checkOptions,
  isObject,
  refusal,
} from '../core/check.js';
import { core } from '../core/instance.js';
import { addBody } from './add.js';
import { dataReader, dataWriter } from './data.js';
import { refuseMatter } from './engine.js';
import { ignore, listRules, rule } from './ignore.js';
import { at, LOAD } from './places.js';
import { keepJointIds, leaving, readResume, resumeFromJSON, resumeToJSON, takeTags } from './resume.js';
import { sync } from './stepping.js';
import { bodyToJSON, short } from './stored-bodies.js';
import { jointFromJSON, jointToJSON, ropesToJSON, tieFromJSON } from './stored-joints.js';

/** @typedef {import('./engine.js').Engine} Engine */
/** @typedef {Record<string, any>} Fields */

const VERSION = 3;
const SETTINGS = ['gravity', 'bounds', 'timeStep', 'timeScale', 'sleep'];
/** How far an index may pass its body's place in the list. A hole takes memory, so a short file may have only so many. */
const MOST_HOLES = 65536;

/** @param {unknown} value */
const copy = (value) => JSON.parse(JSON.stringify(value));

/** @param {string | import('./body.js').Body} one */
const selectorToJSON = (one) => (typeof one === 'string' ? one : one.index < 0 ? { wall: one.data } : one.index);

/**
 * @param {Engine} engine
 * @param {unknown} given options, or the name that JSON.stringify gives
 * @returns {import('./types.js').StoredWorld}
 */
export function toJSON(engine, given = '') {
  const call = 'world.toJSON';
  const { resume = false } = typeof given === 'string' ? {} : checkOptions(call, 'options', given, ['resume']);
  if (checkBoolean(call, 'resume', resume)) engine.openIdle(call);
  const { count, alive } = sync(engine, call);
  const writeData = dataWriter(engine, call);
  /** @type {(owner: string, data: unknown) => Fields} */
  function dataOf(owner, data) {
    const remedy = '. Take that out, or give the data a toJSON method.';
    data = data === undefined ? data : at(call, `${owner}'s data`, () => writeData(data), remedy);
    return data === undefined ? {} : { data };
  }
  /** @param {import('./body.js').Body} body */
  const write = (body) => ({ index: body.index, ...bodyToJSON(body), ...dataOf(`body ${body.index}`, body.data) });
  const bodies = [];
  for (let index = 0; index < count; index++) {
    if (!alive[index]) continue;
    while (index > bodies.length + MOST_HOLES) bodies.push(null);
    bodies.push(write(engine.handle(index)));
  }
  const joints = engine.joints.list().map((joint, i) => ({
    ...short(jointToJSON(joint)),
    ...copy({ color: joint.color }),
    ...dataOf(`joint ${i}`, joint.data),
  }));
  const ropes = ropesToJSON(engine, joints);
  const [ignored, rules] = listRules(engine).map((list) =>
    list.map((items) => items.map((one, i) => (i < 2 ? selectorToJSON(one) : { ...one }))),
  );
  const vehicles = listVehicles(engine).map((vehicle) => vehicleToJSON(vehicle));
  return {
    carom: VERSION,
    dimensions: C.DIM,
    ...copy(engine.settings),
    time: core.carom_stat(engine.address, C.STAT_TIME),
    bodies,
    joints,
    ...(ropes.length && { ropes }),
    ...(vehicles.length && { vehicles: short(vehicles) }),
    ...engine.matter?.toJSON(dataOf),
    ignored,
    ...(rules.length && { rules }),
    ...(resume && { resume: { ...resumeToJSON(engine), removed: leaving(engine).map(write) } }),
  };
}

/**
 * The checked top level of a stored world, and its options for `new World`.
 * @param {unknown} given
 */
export function readHeader(given) {
  const parse = () => JSON.parse(/** @type {string} */ (given).trim()); // Trimming drops a byte order mark too.
  const parsed = typeof given === 'string' ? at(LOAD, 'the text is cut off, or is not JSON', parse) : given;
  const json = checkObject(LOAD, 'the stored world', parsed);
  if (![1, 2, VERSION].includes(json.carom)) {
    const isNewer = json.carom > VERSION;
    const wanted = isNewer
      ? `from 1 to ${VERSION} (a newer version wrote this, so update Carom)`
      : `from 1 to ${VERSION}, as world.toJSON writes`;
    throw refusal(LOAD, 'carom', wanted, json.carom, isNewer ? RangeError : TypeError);
  }
  if (json.dimensions !== C.DIM)
    throw refusal(LOAD, 'dimensions', `${C.DIM} ("carom" loads 2, and "carom/3d" loads 3)`, json.dimensions);
  return checkOptions(LOAD, 'options', json, [
    'carom',
    'dimensions',
    ...SETTINGS,
    'time',
    'bodies',
    'joints',
    'ropes',
    'vehicles',
    'matter',
    'ignored',
    'rules',
    'resume',
  ]);
}

/**
 * @param {string} name
 * @param {unknown} list
 * @param {(item: any, place: string, i: number) => void} read
 */
function eachIn(name, list = [], read) {
  if (!Array.isArray(list)) throw refusal(LOAD, name, 'a list', list);
  checkNumber(LOAD, `${name}.length`, list.length, 0, C.MAX_PAIRS);
  for (let i = 0; i < list.length; i++) read(list[i], `${name}[${i}]`, i);
}

/**
 * @param {Engine} engine
 * @param {string} place
 * @param {any} index
 */
function bodyAt(engine, place, index) {
  if (typeof index !== 'number' || !engine.state.alive[index])
    throw refusal(LOAD, place, 'the index of one of the bodies', index);
  return engine.handle(index);
}

/**
 * Adds the bodies at their indices. Those that only hold a place, and those that a resumed world has yet to hear the
 * end of, are left for the caller to remove, since an index may be used again at once.
 * @param {Engine} engine
 * @param {unknown} bodies
 * @param {import('./resume.js').Resume | undefined} resume
 * @param {(place: string, owner: {data: unknown}, data: unknown) => void} keepData
 */
function loadBodies(engine, bodies, resume, keepData) {
  const { state } = engine;
  /** @type {number[]} */
  const holes = [];
  /** @type {(place: string, stored: Fields) => number} */
  function add(place, { index: _, data, ...options }) {
    const index = at(LOAD, place, () => addBody(engine, LOAD, options));
    if (data !== undefined) keepData(place, engine.handle(index), data);
    return index;
  }
  const removed = new Map(resume?.removed.map((body) => [body?.index, body]));
  /** @param {number} end */
  function skipTo(end) {
    while (state.count < end) {
      const body = removed.get(state.count);
      holes.push(add('resume.removed', body ?? { radius: 1 }));
      if (body) engine.handle(body.index);
    }
  }
  eachIn('bodies', bodies, (stored, place, i) => {
    if (stored === null) return;
    const { index = state.count } = checkObject(LOAD, place, stored);
    skipTo(checkInteger(LOAD, `${place}.index`, index, state.count, i + MOST_HOLES));
    add(place, stored);
  });
  skipTo(resume?.slots ?? 0);
  return holes;
}

/**
 * Fills a new world, whose settings have been made.
 * @param {Engine} engine
 * @param {Fields} json
 */
export function load(
  engine,
  { carom, time = 0, bodies = null, joints, ropes, vehicles, matter, ignored, rules, resume: given },
) {
  const resume = readResume(given, Array.isArray(joints) ? joints.length : 0);
  /** @type {[string, {data: unknown}, unknown][]} data may name any body or joint, so it is read last */
  const waiting = [];
  core.carom_set_time(engine.address, checkNumber(LOAD, 'time', time, 0, Number.MAX_VALUE));
  if (resume) takeTags(engine, resume);
  const holes = loadBodies(engine, bodies, resume, (...owned) => waiting.push(owned));
  for (const index of holes) engine.state.alive[index] = 0; // So that no stored joint can name one.
  keepJointIds(engine, resume, (makeRoom) =>
    eachIn('joints', joints, (joint, place) => {
      const { data, ...options } = checkObject(LOAD, place, joint);
      makeRoom();
      const made = at(LOAD, place, () => jointFromJSON(engine, options, carom));
      if (data !== undefined) waiting.push([place, made, data]);
    }),
  );
  for (const index of holes) engine.remove(index);
  eachIn('ropes', ropes, (tie, place) => {
    const { id, body, link, rope } = checkOptions(LOAD, place, tie, ['id', 'body', 'link', 'rope']);
    const tied = rope === undefined ? bodyAt(engine, `${place}.body`, body) : null;
    const group = tieFromJSON(engine, `${place}.id`, id, tied, !!tied && checkBoolean(LOAD, `${place}.link`, link));
    if (!tied)
      core.carom_ignore(engine.address, C.LABEL + group, C.LABEL + tieFromJSON(engine, `${place}.rope`, rope), 1);
  });
  eachIn('matter', matter, (stored, place) => {
    const made = (engine.matter ?? refuseMatter(LOAD)).fromJSON(place, stored);
    waiting.push([place, made, made.data]);
  });
  eachIn('vehicles', vehicles, (vehicle, place) => {
    const chassis = bodyAt(engine, `${place}.chassis`, checkObject(LOAD, place, vehicle).chassis);
    at(LOAD, place, () => vehicleFromJSON(engine, LOAD, chassis, vehicle));
  });
  const readData = dataReader(engine, LOAD, carom > 2);
  for (const [place, owner, data] of waiting) owner.data = at(LOAD, place, () => readData(data));
  /** @type {(most: number) => (items: any, place: string) => void} */
  const reader = (most) => (items, place) => {
    if (!Array.isArray(items) || items.length < 2 || items.length > most)
      throw refusal(LOAD, place, most > 2 ? 'a list of 2 or 3' : 'a list of 2', items);
    const [a, b] = [items[0], items[1]].map((one, i) => {
      if (typeof one === 'string') return one;
      if (!isObject(one)) return bodyAt(engine, `${place}[${i}]`, one);
      return engine.handle(SIDES.indexOf(checkChoice(LOAD, `${place}[${i}].wall`, one.wall, SIDES)) - C.WALLS);
    });
    if (items.length > 2) at(LOAD, place, () => rule(engine, a, b, items[2]));
    else ignore(engine, a, b, true);
  };
  eachIn('ignored', ignored, reader(2));
  eachIn('rules', rules, reader(3));
  if (resume) resumeFromJSON(engine, resume);
}
