// Custom properties, and the body options that they set.
import { isObject } from '../core/check.js';
import { checkDepth, nodesIn, toNumber } from './fields.js';

/** @typedef {import('./fields.js').Node} Node */

/** @param {unknown} value */
const asNumber = (value) => (Number.isNaN(toNumber(value)) ? value : toNumber(value));

/** @param {unknown} value */
const asBoolean = (value) =>
  /^(true|1)$/i.test(String(value)) ? true : /^(false|0)$/i.test(String(value)) ? false : value;

/**
 * @param {string} where
 * @param {Node} property
 * @param {number} depth
 * @returns {unknown}
 */
function valueOf(where, { type, value }, depth) {
  checkDepth(`a property of ${where}`, depth);
  if (type === 'int' || type === 'float' || type === 'object') return asNumber(value);
  if (type === 'bool') return asBoolean(value);
  if (type === 'list')
    return nodesIn(`a list in ${where}`, { value }, 'value').map((item) => valueOf(where, item, depth + 1));
  return type === 'class' && Array.isArray(value) ? propertiesOf(where, { properties: value }, depth + 1) : value;
}

/**
 * @param {string} where
 * @param {Node | undefined} node
 * @returns {Record<string, any>} by name
 */
export function propertiesOf(where, node, depth = 0) {
  if (!node) return {};
  const { properties, propertytypes } = node;
  const isTable = isObject(properties) && !Array.isArray(properties); // JSON before Tiled 1.2
  const list = isTable
    ? Object.entries(properties).map(([name, value]) => ({ name, type: propertytypes?.[name], value }))
    : nodesIn(where, node, 'properties');
  return Object.fromEntries(list.map((property) => [property.name, valueOf(where, property, depth)]));
}

const BODY_TYPES = ['dynamic', 'static', 'kinematic', 'character', 'crowd'];
const NUMBERS =
  'x y angle vx vy spin density mass restitution friction damping spinDamping gravityScale maxSlope stepHeight';

/**
 * How each option is read from a property, which may be text where its author chose no type. Undefined leaves it out.
 * @type {Record<string, (value: any) => unknown>}
 */
const OPTIONS = {
  ...Object.fromEntries(NUMBERS.split(' ').map((name) => [name, asNumber])),
  fixedRotation: asBoolean,
  sensor: asBoolean,
  oneWay: asBoolean,
  tag: String,
  // Many games have a "type" of their own, such as "goblin".
  type: (value) => (BODY_TYPES.includes(value) ? value : undefined),
  // Tiled writes #AARRGGBB, and CSS reads #RRGGBBAA.
  color: (value) => (typeof value === 'string' ? value.replace(/^#(\w\w)(\w{6})$/, '#$2$1') : undefined),
};

/**
 * @param {Record<string, any>} properties
 * @returns {Record<string, any>}
 */
export function bodyOptionsOf(properties) {
  const given = Object.keys(OPTIONS).filter((name) => (properties[name] ?? '') !== '');
  return Object.fromEntries(
    given.map((name) => [name, OPTIONS[name](properties[name])]).filter(([, value]) => value !== undefined),
  );
}

/**
 * Options from several sources, the nearest last. Its `mass` overrides another's `density`, and the reverse.
 * @param {Record<string, any>[]} sources
 */
export function mergeOptions(...sources) {
  return sources.reduce((all, nearer) => {
    const { mass, density, ...rest } = all;
    return { ...('mass' in nearer || 'density' in nearer ? rest : all), ...nearer };
  }, {});
}
