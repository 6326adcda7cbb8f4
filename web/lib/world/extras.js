// The options that few bodies have. Their setters also give them to a new body, and they are stored only where they are set.
import * as C from '#built/constants.js';
import { AXES, checkBoolean, checkChoice, checkNumber, checkPoint, refusal } from '../core/check.js';
import { core, heap, inbox, sendFloats } from '../core/instance.js';
import { pointOf } from '../geometry/shapes.js';
import { checkRange, checkTags, DEFAULTS } from './options.js';
import { geometryOf, reshape } from './reshape.js';

/** @typedef {import('./engine.js').Engine} Engine */
/** @typedef {Required<import('./properties.js').Property> & {isSet: (engine: Engine, index: number) => unknown}} Extra */

/** In `looks.types`. */
export const DISABLED = 16;

/** @type {(engine: Engine, index: number, id: number) => number} */
export const optionOf = (engine, index, id) => core.carom_get_option(engine.address, index, id);

/** @type {(engine: Engine, index: number) => boolean} and not a density */
export const isMassGiven = (engine, index) => core.carom_fact(engine.address, index, C.FACT_MASS_GIVEN) > 0;

/**
 * Changes a body in the core, in a way that may change its velocity.
 * @param {Engine} engine
 * @param {number} index
 * @param {(...numbers: number[]) => number} action
 * @param {() => number[]} rest its other arguments, which may use the inbox
 */
export function edit({ state, address }, index, action, rest) {
  const taken = state.takeInBody(index);
  action(address, index, ...rest());
  if (taken) state.giveOutVelocity(index);
}

/**
 * @param {number} id its CaromOption
 * @param {(call: string, value: unknown) => number} check
 * @param {(number: number) => unknown} decode
 * @returns {Extra}
 */
export const option = (id, check, decode) => ({
  check,
  isSet: (engine, index) => optionOf(engine, index, id) !== DEFAULTS[id],
  get: (engine, index) => decode(optionOf(engine, index, id)),
  set: (engine, index, value) => edit(engine, index, core.carom_set_option, () => [id, value]),
});

/** @type {(name: string, id: number) => Extra} */
export const number = (name, id) => option(id, (call, value) => checkRange(call, name, value, id), Number);

/**
 * @param {string} name
 * @param {number} id its CaromVector
 * @param {boolean} [isNumber]
 * @returns {Extra}
 */
export function vector(name, id, isNumber) {
  const [low, high] = [0, 1].map((end) => core.carom_vector_limit(id, end));
  /** @type {Extra['isSet']} */
  const isSet = (engine, index) => core.carom_get_vector(engine.address, index, id, inbox(4 * C.DIM));
  return {
    isSet,
    check(call, value) {
      if (value === null) return value;
      if (isNumber) return [checkNumber(call, name, value, low, high)];
      return checkPoint(call, name, value, high).map((one, i) =>
        checkNumber(call, `${name}.${AXES[i]}`, one, low, high),
      );
    },
    get(engine, index) {
      isSet(engine, index);
      const read = pointOf(heap.f32, inbox(0) >>> 2);
      return isNumber ? read.x : Object.freeze(read);
    },
    set: (engine, index, value) =>
      edit(engine, index, core.carom_set_vector, () => [id, value ? sendFloats(value) : 0]),
  };
}

/** @type {(call: string, name: string, list: unknown) => number} */
function checkAxes(call, name, list) {
  if (!Array.isArray(list)) throw refusal(call, name, "a list of axes, such as ['x']", list);
  return Array.from(list).reduce(
    (bits, axis) => bits | (1 << AXES.indexOf(checkChoice(call, `${name} axis`, axis, AXES))),
    0,
  );
}

/** @param {number} bits */
const axesOf = (bits) => Object.freeze(AXES.filter((_, i) => (bits >> i) & 1));

const disabled = option(
  C.OPTION_DISABLED,
  (call, value) => +!checkBoolean(call, 'enabled', value),
  (off) => !off,
);

/** @type {Record<string, Extra>} */
export const EXTRAS = {
  scale: {
    isSet: ({ looks }, index) => looks.scales[index],
    get: ({ looks }, index) => looks.scales[index] ?? 1,
    check: (call, value) => checkNumber(call, 'scale', value, 1 / C.MAX_SIZE, C.MAX_SIZE),
    set(engine, index, scale, call) {
      if (scale === (engine.looks.scales[index] ?? 1)) core.carom_wake(engine.address, index);
      else reshape(engine, call, index, geometryOf(engine, index), scale);
    },
  },
  tags: {
    isSet: ({ address }, index) => core.carom_tags(address, index),
    get: (engine, index) => Object.freeze(engine.moreTags(index)),
    check: checkTags,
    set: (engine, index, tags) => core.carom_set_tags(engine.address, index, engine.sendTags(tags), tags.length),
  },
  centerOfMass: vector('centerOfMass', C.VECTOR_CENTER_OF_MASS),
  inertia: vector('inertia', C.VECTOR_INERTIA, C.DIM === 2),
  surfaceVelocity: vector('surfaceVelocity', C.VECTOR_SURFACE_VELOCITY),
  rollingFriction: number('rollingFriction', C.OPTION_ROLLING_FRICTION),
  fixedPosition: option(C.OPTION_FIXED_MOVES, (call, value) => checkAxes(call, 'fixedPosition', value ?? []), axesOf),
  physical: option(C.OPTION_PHYSICAL, (call, value) => +checkBoolean(call, 'physical', value), Boolean),
  pushForce: option(
    C.OPTION_PUSH_FORCE,
    (call, value) => (value === Infinity ? value : checkRange(call, 'pushForce', value, C.OPTION_PUSH_FORCE)),
    Number,
  ),
  enabled: {
    ...disabled,
    set(engine, index, off, call) {
      disabled.set(engine, index, off, call);
      engine.looks.types[index] = (engine.looks.types[index] & ~DISABLED) | (off * DISABLED);
      engine.looks.revision++;
    },
  },
};

if (C.DIM > 2) {
  const turns = option(C.OPTION_FIXED_TURNS, (call, value) => checkAxes(call, 'fixedRotation', value), axesOf);
  const all = option(C.OPTION_FIXED_ROTATION, (call, value) => +checkBoolean(call, 'fixedRotation', value), Boolean);
  EXTRAS.fixedRotation = {
    isSet: (engine, index) => turns.isSet(engine, index) || all.isSet(engine, index),
    get: (engine, index) => (turns.isSet(engine, index) ? turns : all).get(engine, index),
    check: (call, value) => (Array.isArray(value) ? [turns.check(call, value), 0] : [0, all.check(call, value)]),
    set: (engine, index, values, call) => [turns, all].forEach(({ set }, i) => set(engine, index, values[i], call)),
  };
}
