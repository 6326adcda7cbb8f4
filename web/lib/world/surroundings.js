// The options by which a body is a field or water, or blocks on one side. Each is made of several of the core's.
import * as C from '#built/constants.js';
import { checkOptions, isObject, refusal } from '../core/check.js';
import { EXTRAS as PLAIN, number, option, optionOf, vector } from './extras.js';
import { checkWater } from './reshape.js';

/** @typedef {import('./extras.js').Extra} Extra */

const ZERO = Array(C.DIM).fill(0);

/**
 * A kind of sensor, which a body is while it has the first of these options, a vector.
 * @param {string} name
 * @param {Record<string, number>} ids of the options in the core
 * @param {number[]} defaults of the others
 * @returns {Extra}
 */
function zone(name, ids, defaults) {
  const names = Object.keys(ids);
  const parts = names.map((field, i) => (i ? number : vector)(`${name}.${field}`, ids[field]));
  const { isSet } = parts[0];
  return {
    isSet,
    get: (engine, index) =>
      isSet(engine, index)
        ? Object.freeze(Object.fromEntries(names.map((field, i) => [field, parts[i].get(engine, index)])))
        : null,
    check(call, value) {
      if (value === null) return [null, 0, 0];
      const given = checkOptions(call, name, value, names);
      if (name === 'field' && !given.gravity && given.pull === undefined)
        throw new TypeError(`${call}: a field needs a gravity or a pull.`);
      return names.map((field, i) => parts[i].check(call, given[field] ?? (i ? defaults[i - 1] : ZERO)));
    },
    set(engine, index, values, call) {
      const { looks } = engine;
      if (name === 'water' && values[0]) checkWater(engine, call, looks.geometries[index]);
      parts.forEach((part, i) => part.set(engine, index, values[i], call));
      engine.setKind(index, looks.types[index] & ~8, optionOf(engine, index, C.OPTION_SENSOR));
    },
  };
}

const gravity = vector('gravity', C.VECTOR_GRAVITY);
const side = vector('oneWay', C.VECTOR_ONE_WAY);
const oneWay = option(C.OPTION_ONE_WAY, Number, Boolean);

/** @type {Record<string, Extra>} all the options that few bodies have */
export const EXTRAS = {
  ...PLAIN,
  gravity: { ...gravity, get: (engine, index) => (gravity.isSet(engine, index) ? gravity.get(engine, index) : null) },
  field: zone('field', { gravity: C.VECTOR_FIELD, pull: C.OPTION_PULL, falloff: C.OPTION_FALLOFF }, [0, 0]),
  water: zone('water', { flow: C.VECTOR_FLOW, density: C.OPTION_WATER_DENSITY, drag: C.OPTION_WATER_DRAG }, [1, 2]),
  groundFriction: number('groundFriction', C.OPTION_GROUND_FRICTION),
  oneWay: {
    isSet: oneWay.isSet,
    get: (engine, index) => (side.isSet(engine, index) ? side : oneWay).get(engine, index),
    check(call, value) {
      const direction = isObject(value) && side.check(call, value);
      if (direction ? Math.hypot(...direction) >= C.MIN_SIZE : typeof value === 'boolean') return direction || value;
      throw refusal(call, 'oneWay', 'true, false or a direction that is not zero', value);
    },
    set(engine, index, value, call) {
      oneWay.set(engine, index, +!!value, call);
      side.set(engine, index, value === true ? null : value, call);
    },
  },
};
