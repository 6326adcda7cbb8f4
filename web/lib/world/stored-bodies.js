// Bodies in the stored format, which is also how one is copied.
import * as C from '#built/constants.js';
import { BALL } from '#dim/geometry/forms.js';
import { TURN_FIELD } from '#dim/geometry/turn.js';
import { AXES, isObject } from '../core/check.js';
import { GEOMETRY, shapeToJSON } from '../geometry/shapes.js';

import { DEFAULTS, OPTIONS } from './options.js';
import { GIVEN } from './properties.js';
import { VELOCITY_COLUMNS } from './state.js';

/** @typedef {Record<string, any>} Fields */

/** The options whose defaults depend on others. */
const ALWAYS = ['friction', 'gravityScale'];

/**
 * A copy whose 32-bit floats have no more digits than it takes to read them back.
 * @param {any} value
 * @returns {any}
 */
export function short(value) {
  if (Array.isArray(value)) return value.map(short);
  if (isObject(value)) return Object.fromEntries(Object.entries(value).map(([name, one]) => [name, short(one)]));
  if (typeof value !== 'number') return value;
  const rounded = +value.toPrecision(7);
  return Math.fround(rounded) === value ? rounded : +value.toPrecision(9);
}

/**
 * The options that would make a body again, but for its data. It may have been removed.
 * @param {Record<string | symbol, any>} body
 * @param {Fields} [json] the fields to add them to
 */
export function bodyToJSON(body, json = shapeToJSON(body[GEOMETRY])) {
  if (json.shape === BALL) json.radius = short(json.radius);
  const [weight, ...extras] = body[GIVEN];
  const derived = weight === 'mass' ? 'density' : 'mass';
  for (const name of [...AXES, TURN_FIELD, ...VELOCITY_COLUMNS, ...Object.keys(OPTIONS)]) {
    const value = body[name];
    const isDefault =
      C.DIM > 2 && isObject(value)
        ? !(value.x || value.y || value.z)
        : !ALWAYS.includes(name) && +value === (name in OPTIONS ? DEFAULTS[OPTIONS[name].id] : 0);
    if (!isDefault && name !== derived) json[name] = short(value);
  }
  if (C.DIM > 2 && body.type === 'character') json.stepHeight ??= 0; // Its default is not 0.
  for (const name of extras) json[name] = name === 'scale' ? body.scale : short(body[name]);
  for (const name of ['tag', 'color']) if (body[name] !== undefined) json[name] = body[name];
  return json;
}
