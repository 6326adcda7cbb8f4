// carom/tiled: loads the collision shapes of a map made in Tiled. It uses only a world's public API.
import { checkChoice, checkFunction, checkOptions, isObject, refusal, show } from '../core/check.js';
import { cellBudget, readBlocks, spanOf } from './blocks.js';
import { CALL, integerIn } from './fields.js';
import { openFile } from './files.js';
import { chooseLayers, layersOf } from './layers.js';
import { Library } from './library.js';
import { planObjectLayer } from './object-layer.js';
import { addAll, rehearsalFor } from './plans.js';
import { optionReader, propertiesOf } from './properties.js';
import { listTiles, planTileLayer } from './tile-layer.js';
import { Warnings } from './warnings.js';

/** @typedef {import('../world/world.js').World} World */
/** @typedef {string | ArrayBuffer | ArrayBufferView | object} TiledFile JSON or XML as text or bytes, or parsed JSON */

/**
 * @typedef {object} TiledOptions
 * @property {string | readonly string[]} layers those that collide, by name or as "Group/Layer"; a group means all in it
 * @property {(path: string) => TiledFile | Promise<TiledFile>} [read] gives an external tileset or template, by its
 *   path from the map
 * @property {'solid' | 'empty'} [plainTiles] what a tile with no collision shapes is; 'solid' by default
 * @property {readonly string[]} [setOptions] the custom properties that may set a body's options; by default, all
 *   but `x`, `y` and `angle`
 */

/**
 * A point object, or an object of no size, from any layer.
 * @typedef {object} TiledPoint
 * @property {number} x
 * @property {number} y
 * @property {string} name
 * @property {string} tag its class, or else its layer's name
 * @property {string} layer
 * @property {Record<string, any>} data `name` and the custom properties
 */

/**
 * @typedef {object} TiledMap
 * @property {ReturnType<World['add']>[]} bodies
 * @property {TiledPoint[]} points
 * @property {Map<number, ReturnType<World['add']> | TiledPoint>} objects by their ids, which properties may refer to
 * @property {Record<string, any>} properties the map's own
 * @property {number} left 0, but for an infinite map, whose box is the one around its tiles
 * @property {number} top
 * @property {number} width in pixels
 * @property {number} height
 */

/**
 * @param {unknown} world
 * @param {unknown} options
 */
function checkArguments(world, options = {}) {
  if (!isObject(world) || typeof world.add !== 'function') throw refusal(CALL, 'world', 'a World', world);
  if (world.state.z) throw new TypeError(`${CALL}: world is 3D, and maps are 2D only. Give a World from "carom".`);
  const {
    layers,
    read,
    setOptions,
    plainTiles = 'solid',
  } = checkOptions(CALL, 'options', options, ['layers', 'read', 'plainTiles', 'setOptions']);
  if (read !== undefined) checkFunction(CALL, 'read', read);
  return {
    layers,
    read,
    setOptions,
    plainIsSolid: checkChoice(CALL, 'plainTiles', plainTiles, ['solid', 'empty']) === 'solid',
  };
}

/** @param {unknown} source */
function openMap(source) {
  const node = openFile('the map', source, 'map');
  if ((node.orientation ?? 'orthogonal') !== 'orthogonal') {
    throw new RangeError(
      `${CALL}: the map's orientation is ${show(node.orientation)}. Only "orthogonal" maps can be loaded.`,
    );
  }
  const [tileWidth, tileHeight] = ['tilewidth', 'tileheight'].map((field) => integerIn('the map', node, field, 1));
  const [columns, rows] = ['width', 'height'].map((field) => integerIn('the map', node, field, 0, 0));
  const size = { left: 0, top: 0, width: columns * tileWidth, height: rows * tileHeight };
  return { node, tileWidth, tileHeight, size, isInfinite: Number(node.infinite) === 1 };
}

/**
 * @param {ReturnType<typeof openMap>} map
 * @param {Omit<import('./tiles.js').Load, 'spend' | 'tileWidth' | 'tileHeight'>} means
 * @param {unknown} names of the layers that collide
 */
async function planMap({ node, tileWidth, tileHeight, size, isInfinite }, means, names) {
  const layers = layersOf(node);
  const chosen = chooseLayers(layers, names);
  means.library.listTilesets(node);
  const load = { ...means, tileWidth, tileHeight, spend: cellBudget() };
  const spendOnData = cellBudget();
  const plans = [];
  const points = [];
  const tilemaps = [];
  const boxes = [];
  for (const layer of layers) {
    if (layer.node.type === 'objectgroup') {
      const found = await planObjectLayer(load, layer, chosen.has(layer));
      plans.push(found.plans);
      points.push(found.points);
    } else if (chosen.has(layer) || isInfinite) {
      const blocks = readBlocks(layer.where, layer.node, isInfinite, spendOnData);
      const own = chosen.has(layer) ? await planTileLayer(load, layer, blocks) : [];
      tilemaps.push(own);
      plans.push(own.map(({ plan }) => plan));
      const { left, top, right, bottom } = spanOf(blocks.map(({ used }) => used));
      const { x, y } = layer;
      boxes.push({
        left: x + left * tileWidth,
        top: y + top * tileHeight,
        right: x + right * tileWidth,
        bottom: y + bottom * tileHeight,
      });
    }
  }
  await listTiles(load, tilemaps.flat());
  const { left, top, right, bottom } = spanOf(boxes);
  const box = isInfinite && left < right ? { left, top, width: right - left, height: bottom - top } : size;
  return { plans: plans.flat(), points: points.flat(), box };
}

/**
 * Adds the layers of a Tiled map that collide to a world. If it fails, it adds nothing.
 * @param {World} world
 * @param {TiledFile} map
 * @param {TiledOptions} options
 * @returns {Promise<TiledMap>}
 */
export async function loadTiled(world, map, options) {
  const { layers, read, setOptions, plainIsSolid } = checkArguments(world, options);
  const opened = openMap(map);
  const rehearsal = rehearsalFor(world);
  try {
    const { accepts } = rehearsal;
    const warnings = new Warnings();
    const optionsOf = optionReader(accepts, warnings.add, setOptions);
    const means = { library: new Library(read), plainIsSolid, accepts, optionsOf, warn: warnings.add };
    const properties = propertiesOf('the map', opened.node);
    const { plans, points, box } = await planMap(opened, means, layers);
    plans.forEach(rehearsal.check);
    const bodies = addAll(world, plans);
    warnings.tell();
    /** @type {TiledMap['objects']} */
    const objects = new Map(points);
    plans.forEach(({ id = NaN }, i) => objects.set(id, bodies[i]));
    objects.delete(NaN); // Tile layers, and objects with no id.
    return { bodies, points: points.map(([, point]) => point), objects, properties, ...box };
  } finally {
    rehearsal.end();
  }
}
