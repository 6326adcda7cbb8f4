// A map's layers, taken out of their groups, and the choice of those that collide.
import { refusal, show } from '../core/check.js';
import { CALL, checkDepth, named, nodesIn, numberIn } from './fields.js';
import { mergeOptions, propertiesOf } from './properties.js';

/**
 * @typedef {object} Layer
 * @property {string} where
 * @property {import('./fields.js').Node} node
 * @property {string} name
 * @property {string} path its groups' names and its own, as in "Level/Ground"
 * @property {number} x its offset, with its groups'
 * @property {number} y
 * @property {Record<string, any>} properties
 * @property {Layer} [group]
 */

/**
 * The tile layers and object layers within a map or group.
 * @param {import('./fields.js').Node} parent
 * @param {Layer} [group]
 * @returns {Layer[]}
 */
export function layersOf(parent, group, depth = 0) {
  checkDepth(named('group', group?.name), depth);
  return nodesIn(group?.where ?? 'the map', parent, 'layers').flatMap((node) => {
    const name = String(node.name ?? '');
    const path = group ? `${group.path}/${name}` : name;
    const where = named('layer', path);
    const x = (group?.x ?? 0) + numberIn(where, node, 'offsetx', 0);
    const y = (group?.y ?? 0) + numberIn(where, node, 'offsety', 0);
    const properties = propertiesOf(where, node);
    const layer = { where, node, name, path, x, y, properties, group };
    if (node.type === 'group') return layersOf(node, layer, depth + 1);
    return node.type === 'tilelayer' || node.type === 'objectgroup' ? [layer] : [];
  });
}

/**
 * The options for a layer's bodies, from its properties and its groups'.
 * @param {Layer | undefined} layer
 * @param {import('./properties.js').OptionReader} optionsOf
 * @returns {Record<string, any>}
 */
export const optionsIn = (layer, optionsOf) =>
  layer ? mergeOptions(optionsIn(layer.group, optionsOf), optionsOf(layer.properties, layer.where)) : {};

/**
 * Whether a name means a layer, or one of its groups. An accent may be typed in either of Unicode's two ways.
 * @param {string} name
 * @param {Layer | undefined} layer
 * @returns {boolean}
 */
const means = (name, layer) =>
  layer !== undefined &&
  ([layer.name, layer.path].some((own) => own.normalize() === name.normalize()) || means(name, layer.group));

/**
 * @param {Layer[]} layers
 * @param {unknown} given the option `layers`
 */
export function chooseLayers(layers, given) {
  const offer = () =>
    `This map has ${layers.length ? layers.map(({ path }) => JSON.stringify(path)).join(', ') : 'no tile or object layer'}.`;
  if (given === undefined)
    throw new TypeError(`${CALL}: give the option layers, the names of the layers that collide. ${offer()}`);
  const names = typeof given === 'string' ? [given] : given;
  if (!Array.isArray(names)) throw refusal(CALL, 'layers', 'a list of names', given);
  names.forEach((name, i) => {
    if (typeof name !== 'string') throw refusal(CALL, `layers[${i}]`, 'a name', name);
    if (!layers.some((layer) => means(name, layer))) {
      throw new RangeError(`${CALL}: there is no tile or object layer named ${show(name)}. ${offer()}`);
    }
  });
  return new Set(layers.filter((layer) => names.some((name) => means(name, layer))));
}
