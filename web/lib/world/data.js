// Copies users' `data`: to and from JSON, and for a snapshot.
import * as C from '#built/constants.js';
import { listVehicles } from '#dim/world/vehicles.js';
import { checkInteger, refusal } from '../core/check.js';
import { Body } from './body.js';
import { unwrap } from './handle.js';
import { Joint } from './joint.js';

/** @typedef {import('./engine.js').Engine} Engine */

/** What JSON lacks is stored as an object with this field, which names its kind, and a `value`. */
const KIND = '$carom';
const TYPED = /^(Float|Int|Uint)\d+(Clamped)?Array$/;
const HANDLES = ['Body', 'Joint', 'World', 'Vehicle', 'Wheel', 'Matter'];

/** @param {unknown} value */
const kindOf = (value) => Object.prototype.toString.call(value).slice(8, -1);

/**
 * A world's vehicles and wheels, by their kinds.
 * @param {Engine} engine
 * @returns {Map<string, unknown[]>}
 */
function carsOf(engine) {
  const vehicles = /** @type {any[]} */ (listVehicles(engine));
  return new Map(Object.entries({ Vehicle: vehicles, Wheel: vehicles.flatMap(({ wheels }) => wheels) }));
}

/**
 * Gives a function that copies data as JSON.
 * @param {Engine} engine
 * @param {string} call
 */
export function dataWriter(engine, call) {
  const places = new Map(engine.joints.list().map((joint, i) => [joint, i]));
  const cars = C.DIM > 2 ? carsOf(engine) : undefined;
  /** @type {(this: any, name: string, value: any) => unknown} */
  function replace(name, value) {
    const isDate = kindOf(this[name]) === 'Date'; // Its toJSON has been called already.
    const kind = isDate ? 'Date' : kindOf(value);
    /** @param {unknown} content */
    const marked = (content) => ({ [KIND]: kind, value: content });
    if (isDate) return marked(value);
    if (value instanceof Body || value instanceof Joint) {
      if (value.removed) return null;
      const { index } = engine.checkBody(
        call,
        `a ${kind.toLowerCase()} in it`,
        value instanceof Body ? value : value.a,
      );
      return marked(value instanceof Body ? index : places.get(unwrap(value)));
    }
    if (C.DIM > 2 && cars?.has(kind)) {
      const place = cars.get(kind)?.indexOf(unwrap(value));
      if (place === -1 && !value.removed) throw new TypeError(`a ${kind.toLowerCase()} in it is of another world`);
      return value.removed ? null : marked(place);
    }
    if (kind === 'Matter') return value.removed ? null : marked(engine.matter?.idOf(call, value));
    if (typeof value === 'number') return Number.isFinite(value) ? value : marked(String(value));
    if (kind === 'Map' || kind === 'Set' || TYPED.test(kind)) return marked([...value]);
    if (kind === 'ArrayBuffer') return marked([...new Uint8Array(value)]);
    return kind === 'Object' && Object.hasOwn(value, KIND) ? marked(Object.entries(value)) : value;
  }
  return (/** @type {unknown} */ data) => JSON.parse(JSON.stringify({ data }, replace)).data;
}

/**
 * The other way, once the world has all that data may name.
 * @param {Engine} engine
 * @param {string} call
 * @param {boolean} hasKinds whether the file is of a version that has them
 */
export function dataReader(engine, call, hasKinds) {
  const joints = engine.joints.list();
  const cars = C.DIM > 2 ? carsOf(engine) : undefined;
  /** @type {(name: string, stored: any) => unknown} */
  function revive(_, stored) {
    if (!hasKinds || stored?.[KIND] === undefined) return stored;
    const { [KIND]: kind, value } = stored;
    if (kind === 'Number') return Number(value);
    if (kind === 'Date') return new Date(value ?? NaN);
    if (C.DIM > 2 && cars?.has(kind))
      return cars.get(kind)?.[checkInteger(call, 'data.value', value, 0, C.MAX_PAIRS)] ?? null;
    if (kind === 'Matter') return engine.matter?.find(value) ?? null;
    if (kind === 'Body' || kind === 'Joint') {
      checkInteger(call, 'data.value', value, -C.WALLS, C.MAX_BODIES);
      // One that has been taken out of the file is as one that was removed.
      return (
        (kind === 'Joint' ? joints[value] : (value < 0 || engine.state.alive[value]) && engine.handle(value)) || null
      );
    }
    if (!Array.isArray(value)) throw refusal(call, 'data.value', 'a list', value);
    if (kind === 'Object') return Object.fromEntries(value);
    if (kind === 'ArrayBuffer') return new Uint8Array(value).buffer;
    if (kind === 'Map' || kind === 'Set' || TYPED.test(kind)) return new /** @type {any} */ (globalThis)[kind](value);
    throw refusal(call, `data.${KIND}`, 'a kind that world.toJSON writes', kind);
  }
  return (/** @type {unknown} */ data) => JSON.parse(JSON.stringify({ data }), revive).data;
}

/**
 * As structuredClone, but handles stay themselves.
 * @param {any} value
 * @param {Map<unknown, unknown>} copies of what has been met, so that what was shared still is
 * @returns {any}
 */
export function cloneData(value, copies) {
  const kind = kindOf(value);
  if (Object(value) !== value || HANDLES.includes(kind)) return value;
  if (copies.has(value)) return copies.get(value);
  /** @type {any} */
  const copy = ['Object', 'Array', 'Map', 'Set'].includes(kind) && new /** @type {any} */ (globalThis)[kind]();
  copies.set(value, copy || structuredClone(value));
  if (kind === 'Map') for (const [key, item] of value) copy.set(cloneData(key, copies), cloneData(item, copies));
  else if (kind === 'Set') for (const item of value) copy.add(cloneData(item, copies));
  else if (copy) {
    if (kind === 'Array') copy.length = value.length;
    for (const name of Object.keys(value)) {
      const item = cloneData(value[name], copies);
      if (name !== '__proto__') copy[name] = item;
      else Object.defineProperty(copy, name, { value: item, enumerable: true, writable: true, configurable: true });
    }
  }
  return copies.get(value);
}
