// Custom properties, and the body options that they set.
import { checkChoice, isObject, refusal, show } from '../core/check.js';
import { CALL, checkDepth, nodesIn, toNumber } from './fields.js';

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
  if (type !== 'class') return value;
  return propertiesOf(where, { properties: Array.isArray(value) ? value : membersOf(value) }, depth + 1);
}

/**
 * The members of a class in JSON, which gives types only to the items of lists, as properties.
 * @param {unknown} members
 */
const membersOf = (members) =>
  Object.entries(members ?? {}).map(([name, value]) => {
    if (!Array.isArray(value)) return { name, value, type: isObject(value) ? 'class' : undefined };
    return { name, value, type: value.every((item) => isObject(item) && 'value' in item) ? 'list' : undefined };
  });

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
  const nameless = list.find(({ name }) => (name ?? null) === null);
  if (nameless) throw refusal(CALL, `the name of a property of ${where}`, 'text', nameless.name);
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
  tag: (value) => (isObject(value) ? undefined : String(value)),
  // Many games have a "type" of their own, such as "goblin".
  type: (value) => (BODY_TYPES.includes(value) ? value : undefined),
  // Tiled writes #AARRGGBB, and CSS reads #RRGGBBAA.
  color: (value) => (typeof value === 'string' ? value.replace(/^#(\w\w)(\w{6})$/, '#$2$1') : undefined),
};

/** Games use these names for much else, such as where a door leads, so by default the editor's pose stands. */
const POSE = ['x', 'y', 'angle'];
const USUAL = Object.keys(OPTIONS).filter((name) => !POSE.includes(name));

/**
 * Gives the body options that some properties set. A value that the engine would refuse sets none, with a warning if
 * `where` says whose it is.
 * @typedef {(properties: Record<string, any>, where?: string) => Record<string, any>} OptionReader
 */

/**
 * @param {(options: Record<string, any>) => boolean} accepts
 * @param {(sentence: string) => void} warn
 * @param {unknown} setOptions the properties that may set options
 * @returns {OptionReader}
 */
export function optionReader(accepts, warn, setOptions = USUAL) {
  if (!Array.isArray(setOptions)) throw refusal(CALL, 'setOptions', 'a list of names', setOptions);
  const names = setOptions.map((name) => checkChoice(CALL, 'name in setOptions', name, Object.keys(OPTIONS)));
  return (properties, where) => {
    /** @type {Record<string, any>} */
    const options = {};
    for (const name of names) {
      const value = (properties[name] ?? '') === '' ? undefined : OPTIONS[name](properties[name]);
      if (value === undefined) continue;
      if (accepts({ radius: 1, [name]: value })) options[name] = value;
      else if (where) {
        warn(
          `${name} of ${where} is ${show(properties[name])}, which does not fit that option, so it is only data. Correct it, or give setOptions without "${name}".`,
        );
      }
    }
    return options;
  };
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
