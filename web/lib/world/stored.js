// The stored format, which docs/format.md describes. Every later version must read what this one writes.
import * as C from '#built/constants.js';
import { SIDES } from '#dim/world/columns.js';
import { listVehicles, vehicleFromJSON, vehicleToJSON } from '#dim/world/vehicles.js';
import { TURN_FIELD } from '#dim/geometry/turn.js';
import {
  AXES,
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
import { GEOMETRY, shapeToJSON } from '../geometry/shapes.js';
import { addPlanned, planBody } from './add.js';
import { EXTRAS } from './extras.js';
import { ignore, isGone } from './ignore.js';
import { DEFAULTS, OPTIONS } from './options.js';
import { keepJointIds, readResume, resumeFromJSON, resumeToJSON } from './resume.js';
import { VELOCITY_COLUMNS } from './state.js';
import { sync } from './stepping.js';
import { jointFromJSON, jointToJSON } from './stored-joints.js';

/** @typedef {import('./engine.js').Engine} Engine */
/** @typedef {Record<string, any>} Fields */

/** Version 2 only adds fields, so version 1 is read as it stands. */
const VERSION = 2;
const SETTINGS = ['gravity', 'bounds', 'timeStep', 'timeScale', 'sleep'];
/** How far an index may pass its body's place in the list. A hole takes memory, so a short file may have only so many. */
const MOST_HOLES = 65536;
/** The options whose defaults depend on others. */
const ALWAYS = ['friction', 'gravityScale'];
const LOAD = 'World.fromJSON';

/**
 * A copy whose 32-bit floats have no more digits than it takes to read them back.
 * @param {any} value
 * @returns {any}
 */
function short(value) {
  if (Array.isArray(value)) return value.map(short);
  if (isObject(value)) return Object.fromEntries(Object.entries(value).map(([name, one]) => [name, short(one)]));
  if (typeof value !== 'number') return value;
  const rounded = +value.toPrecision(7);
  return Math.fround(rounded) === value ? rounded : +value.toPrecision(9);
}

/** @param {unknown} value */
const copy = (value) => JSON.parse(JSON.stringify({ value })).value;

/**
 * Does some work, and names this place in any error that it throws.
 * @template T
 * @param {string} call
 * @param {string} place
 * @param {() => T} work
 * @param {string} [remedy]
 */
function at(call, place, work, remedy = '') {
  try {
    return work();
  } catch (cause) {
    const [, field, problem] = /** @type {string[]} */ (
      /^(?:World.fromJSON: (?=(\S+ must)?))?([^]*)/.exec(/** @type {Error} */ (cause).message)
    );
    const Kind = cause instanceof RangeError ? RangeError : TypeError;
    throw new Kind(`${call}: ${place}${field ? '.' : ': '}${problem}${remedy}`, { cause });
  }
}

/** @type {(call: string, owner: string, data: unknown) => unknown} */
const dataToJSON = (call, owner, data) =>
  data === undefined
    ? undefined
    : at(call, `${owner}'s data`, () => copy(data), '. Keep only JSON in data, or give it a toJSON method.');

/**
 * @param {string} call
 * @param {Engine} engine
 * @param {number} index
 */
function bodyToJSON(call, engine, index) {
  const body = /** @type {Record<string | symbol, any>} */ (engine.handle(index));
  /** @type {Fields} */
  const json = { index, ...shapeToJSON(body[GEOMETRY]) };
  if (engine.looks.radii[index]) json.radius = short(json.radius);
  const derived = core.carom_fact(engine.address, index, C.FACT_MASS_GIVEN) ? 'density' : 'mass';
  for (const name of [...AXES, TURN_FIELD, ...VELOCITY_COLUMNS, ...Object.keys(OPTIONS)]) {
    const value = body[name];
    const isDefault = isObject(value)
      ? !(value.x || value.y || value.z)
      : !ALWAYS.includes(name) && +value === (name in OPTIONS ? DEFAULTS[OPTIONS[name].id] : 0);
    if (!isDefault && name !== derived) json[name] = short(value);
  }
  if (C.DIM > 2 && body.type === 'character') json.stepHeight ??= 0; // Its default is not 0.
  for (const [name, { get, isSet }] of Object.entries(EXTRAS))
    if (isSet(engine, index)) json[name] = name === 'scale' ? get(engine, index) : short(get(engine, index));
  const data = dataToJSON(call, `body ${index}`, body.data);
  for (const [name, value] of Object.entries({ tag: body.tag, color: body.color, data }))
    if (value !== undefined) json[name] = value;
  return json;
}

/** @param {import('./types.js').Selector} one */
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
  const bodies = [];
  for (let index = 0; index < count; index++) {
    if (!alive[index]) continue;
    while (index > bodies.length + MOST_HOLES) bodies.push(null);
    bodies.push(bodyToJSON(call, engine, index));
  }
  const joints = engine.joints.list().map((joint, i) => ({
    ...short(jointToJSON(joint)),
    ...copy({ color: joint.color, data: dataToJSON(call, `joint ${i}`, joint.data) }),
  }));
  const ropes = new Map(); // Their own numbers depend on the world's history.
  for (const { rope } of joints) {
    if (rope && !ropes.has(rope.id)) ropes.set(rope.id, ropes.size + 1);
    if (rope) rope.id = ropes.get(rope.id);
  }
  const vehicles = listVehicles(engine).map((vehicle) => vehicleToJSON(vehicle, false));
  return {
    carom: VERSION,
    dimensions: C.DIM,
    ...copy(engine.settings),
    time: core.carom_stat(engine.address, C.STAT_TIME),
    bodies,
    joints,
    ...(vehicles.length && { vehicles: short(vehicles) }),
    ignored: [...engine.ignored.values()].filter((pair) => !pair.some(isGone)).map((pair) => pair.map(selectorToJSON)),
    ...(resume && { resume: resumeToJSON(engine) }),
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
  if (json.carom !== VERSION && json.carom !== 1) {
    const isNewer = json.carom > VERSION;
    const wanted = isNewer
      ? `1 or ${VERSION} (a newer version wrote this, so update Carom)`
      : `1 or ${VERSION}, as world.toJSON writes`;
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
    'vehicles',
    'ignored',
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
 * @param {Fields} options
 */
function add(engine, options) {
  const plan = planBody(LOAD, options);
  engine.reserve(1);
  return addPlanned(engine, LOAD, plan);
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
 * Fills a new world, whose settings have been made.
 * @param {Engine} engine
 * @param {Fields} json
 */
export function load(engine, { time = 0, bodies = null, joints, vehicles, ignored, resume: given }) {
  const { state } = engine;
  const resume = readResume(given, Array.isArray(joints) ? joints.length : 0);
  const skipTo = (/** @type {number} */ index) => {
    while (state.count < index) engine.remove(add(engine, { radius: 1 }));
  };
  core.carom_set_time(engine.address, checkNumber(LOAD, 'time', time, 0, Number.MAX_VALUE));
  eachIn('bodies', bodies, (stored, place, i) => {
    if (stored === null) return;
    const { index = state.count, data, angle, ...options } = checkObject(LOAD, place, stored);
    checkInteger(LOAD, `${place}.index`, index, state.count, i + MOST_HOLES);
    at(LOAD, place, () => {
      skipTo(index);
      // A tilemap takes no angle when it is added, but can be turned afterwards.
      const isLate = options.shape === 'tilemap';
      add(engine, {
        ...options,
        ...(!isLate && angle !== undefined && { angle }),
        data: isObject(data) ? copy(data) : data,
      });
      if (isLate) Object.assign(engine.handle(index), { angle: angle ?? 0 });
    });
  });
  skipTo(resume?.slots ?? 0);
  const first = state.alive.indexOf(1);
  keepJointIds(engine, (first >= 0 && resume?.vacantJoints) || [], first, (makeRoom) =>
    eachIn('joints', joints, (joint, place) => {
      checkObject(LOAD, place, joint);
      makeRoom();
      at(LOAD, place, () => jointFromJSON(engine, { ...joint, data: copy(joint.data) }));
    }),
  );
  eachIn('vehicles', vehicles, (vehicle, place) => {
    const chassis = bodyAt(engine, `${place}.chassis`, checkObject(LOAD, place, vehicle).chassis);
    at(LOAD, place, () => vehicleFromJSON(engine, LOAD, chassis, vehicle));
  });
  eachIn('ignored', ignored, (pair, place) => {
    if (!Array.isArray(pair) || pair.length !== 2) throw refusal(LOAD, place, 'a list of 2', pair);
    const [a, b] = pair.map((one, i) => {
      if (typeof one === 'string') return one;
      if (!isObject(one)) return bodyAt(engine, `${place}[${i}]`, one);
      return engine.handle(SIDES.indexOf(checkChoice(LOAD, `${place}[${i}].wall`, one.wall, SIDES)) - C.WALLS);
    });
    ignore(engine, a, b, true);
  });
  if (resume) resumeFromJSON(engine, resume);
}
