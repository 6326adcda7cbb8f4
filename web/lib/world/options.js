// The options that every body has, which checking, getters, setters and storing all read.
import * as C from '#built/constants.js';
import { TYPES } from '#dim/world/columns.js';
import { BALL, BOX } from '#dim/geometry/forms.js';
import { checkBoolean, checkChoice, checkNumber, checkString, refusal } from '../core/check.js';
import { core, receiveFloats } from '../core/instance.js';

/**
 * @typedef {object} Option
 * @property {number} id its CaromOption
 * @property {(call: string, field: string, value: unknown) => number} encode checks a user's value
 * @property {(number: number) => any} decode
 */

/** The words of a CaromOptions: its numbers, and then its vectors, whose null pointers are 0 as floats too. */
export const OPTIONS_WORDS = C.OPTION_COUNT + C.VECTOR_COUNT;

/** The core's default CaromOptions. WebAssembly returns a struct through a first argument. */
export const DEFAULTS = receiveFloats(OPTIONS_WORDS, core.carom_default_options);

const RANGES = Array.from({ length: C.OPTION_COUNT }, (_, id) => [0, 1].map((end) => core.carom_option_limit(id, end)));

/** @type {(call: string, field: string, value: unknown, id: number) => number} */
export const checkRange = (call, field, value, id) => checkNumber(call, field, value, RANGES[id][0], RANGES[id][1]);

/**
 * @param {number} id
 * @returns {Option}
 */
const number = (id) => ({
  id,
  encode: (call, field, value) => checkRange(call, field, value, id),
  decode: Number,
});

/**
 * @param {number} id
 * @returns {Option}
 */
const flag = (id) => ({
  id,
  encode: (call, field, value) => +checkBoolean(call, field, value),
  decode: Boolean,
});

/** @type {Record<string, Option>} */
export const OPTIONS = {
  type: {
    id: C.OPTION_TYPE,
    encode: (call, field, value) => TYPES.indexOf(checkChoice(call, field, value, TYPES)),
    decode: (type) => TYPES[type],
  },
  density: number(C.OPTION_DENSITY),
  mass: number(C.OPTION_MASS),
  restitution: number(C.OPTION_RESTITUTION),
  friction: number(C.OPTION_FRICTION),
  damping: number(C.OPTION_DAMPING),
  spinDamping: number(C.OPTION_SPIN_DAMPING),
  gravityScale: number(C.OPTION_GRAVITY_SCALE),
  ...(C.DIM === 2 && { fixedRotation: flag(C.OPTION_FIXED_ROTATION) }),
  sensor: flag(C.OPTION_SENSOR),
  maxSlope: number(C.OPTION_MAX_SLOPE),
  stepHeight: number(C.OPTION_STEP_HEIGHT),
};

/** The shapes that are static unless the user says otherwise. */
export const LINES = C.DIM === 2 ? ['segment', 'chain', 'tilemap'] : ['mesh', 'heightfield', 'voxels'];

/**
 * A tag or a colour, which may be absent.
 * @param {string} call
 * @param {string} field
 * @param {unknown} value
 */
export const checkLabel = (call, field, value) =>
  value === undefined || value === null ? undefined : checkString(call, field, value);

/** @type {(call: string, tags: unknown) => readonly string[]} */
export function checkTags(call, tags) {
  if (!Array.isArray((tags ??= []))) throw refusal(call, 'tags', 'a list of strings', tags);
  return Object.freeze(Array.from(/** @type {unknown[]} */ (tags), (tag, i) => checkString(call, `tags[${i}]`, tag)));
}

/**
 * @param {import('../geometry/shapes.js').Geometry} geometry
 * @returns {boolean}
 */
const hasNoArea = ({ shape, parts }) => (parts ? parts.every(hasNoArea) : LINES.includes(shape));

/**
 * Refuses a type that the shape cannot have.
 * @param {string} call
 * @param {import('../geometry/shapes.js').Geometry} geometry
 * @param {number} type
 * @param {boolean} hasMass whether a mass is given, and not a density
 */
export function checkFit(call, geometry, type, hasMass) {
  const { shape } = geometry;
  let problem;
  if (type === C.TYPE_CROWD && shape !== BALL) problem = `a crowd is made of circles, not of a ${shape}`;
  if (type === C.TYPE_CHARACTER && ![BOX, 'capsule', 'cylinder', BALL].includes(shape)) {
    problem = `a character is a ${BOX}, a capsule${C.DIM > 2 ? ', a cylinder' : ''} or a ${BALL}, not a ${shape}`;
  }
  if (type === C.TYPE_DYNAMIC && shape !== BALL && hasNoArea(geometry)) {
    if (shape !== 'segment' && shape !== 'compound')
      problem = `a ${C.DIM > 2 && shape === 'voxels' ? 'body of voxels' : shape} is never dynamic. Make its type 'static' or 'kinematic'${C.DIM > 2 && shape === 'mesh' ? ", or use the shape 'solid' or 'hull'" : ''}`;
    else if (!hasMass)
      problem = `a dynamic ${shape} has no area to take a mass from. Give it a mass, or make its type 'static'`;
  }
  if (problem) throw new TypeError(`${call}: ${problem}.`);
}

/**
 * The step that a 3D character climbs by default: a sixth of its height, which for a person is any stair.
 * @param {import('../geometry/shapes.js').Geometry} geometry
 */
export const usualStep = ({ height, points, radius = 0 }) =>
  (height ?? 2 * radius + (points?.length === 2 ? Math.abs(points[1].y - points[0].y) : 0)) / 6;
