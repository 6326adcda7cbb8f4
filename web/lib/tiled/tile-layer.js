// Plans the tilemap bodies of a tile layer. A cell's value is its tile's id in the map, with its flips.
import { eachTile, islandsOf, spanOf } from './blocks.js';
import { inTurn, moving } from './matrix.js';
import { displaces, mergeOptions } from './properties.js';
import { united } from './shapes.js';
import { drawing, piecesOf } from './tiles.js';

/** @typedef {import('./blocks.js').Block} Block */
/** @typedef {import('./layers.js').Layer} Layer */
/** @typedef {import('./shapes.js').Shape} Shape */
/** @typedef {import('./tiles.js').Load} Load */

/**
 * The tiles that can share a body, since their properties set the same options.
 * @typedef {{options: Record<string, any>, tiles: Map<number, {shapes: Shape[], oneWay: boolean}>}} Material
 */

/** Options that would move a whole layer. On a tile, they are for when it is placed as an object. */
const MOTION = ['type', 'x', 'y', 'angle', 'vx', 'vy', 'spin'];

/**
 * @param {Load} load
 * @param {Layer} layer
 * @param {Block[]} blocks
 */
async function materialsOf(load, layer, blocks) {
  /** @type {Set<number>} */
  const gids = new Set();
  for (const block of blocks) eachTile(block, (gid) => gids.add(gid));
  /** @type {Map<string, Material>} */
  const materials = new Map();
  for (const gid of gids) {
    const tile = await load.library.tile(layer.where, gid);
    const [width, height] =
      tile.tileset.tilerendersize === 'grid' ? [load.tileWidth, load.tileHeight] : [tile.width, tile.height];
    for (const piece of piecesOf(load, tile, inTurn(drawing(tile, width, height), moving(0, load.tileHeight)))) {
      const own = mergeOptions(load.optionsOf(tile.properties), piece.options);
      for (const name of MOTION) delete own[name];
      const { oneWay = false, ...options } = mergeOptions(layer.options, own);
      let key = JSON.stringify(Object.entries(options).sort());
      // A cell is one-way or not as a whole, so a tile with shapes of both kinds takes a second body.
      if ((materials.get(key)?.tiles.get(gid)?.oneWay ?? oneWay) !== oneWay) key += 'mixed';
      /** @type {Material} */
      const material = materials.get(key) ?? { options, tiles: new Map() };
      materials.set(key, material);
      if (!material.tiles.has(gid)) material.tiles.set(gid, { shapes: [], oneWay });
      material.tiles.get(gid)?.shapes.push(piece.shape);
    }
  }
  return materials.values();
}

/**
 * An entry of a tilemap's `tiles`.
 * @param {Load} load
 * @param {{shapes: Shape[], oneWay: boolean}} tile
 */
function describe({ tileWidth, tileHeight }, { shapes, oneWay }) {
  const shape = united(shapes);
  const cell = {
    shape: 'rect',
    x: tileWidth / 2,
    y: tileHeight / 2,
    width: tileWidth,
    height: tileHeight,
    angle: undefined,
  };
  const fillsCell = Object.entries(cell).every(([field, value]) => shape[field] === value);
  if (fillsCell && typeof oneWay === 'boolean') return oneWay ? 'oneWay' : 'solid';
  return { ...shape, oneWay };
}

/**
 * @param {Block[]} blocks
 * @param {import('./blocks.js').Span} span
 * @param {Material} material
 * @returns {Uint32Array[] | undefined} nothing where no tile is of that material
 */
function rowsOf(blocks, { left, top, right, bottom }, { tiles }) {
  const columns = right - left;
  const cells = new Uint32Array(columns * (bottom - top));
  for (const block of blocks) {
    eachTile(block, (gid, column, row) => {
      if (tiles.has(gid)) cells[(row - top) * columns + column - left] = gid;
    });
  }
  if (!cells.some(Boolean)) return undefined;
  return Array.from({ length: bottom - top }, (_, row) => cells.subarray(row * columns, (row + 1) * columns));
}

/**
 * A finite layer keeps its whole grid, so that columns and rows are the editor's.
 * @param {Load} load
 * @param {Layer} layer
 * @param {Block[]} blocks
 * @returns {Promise<import('./plans.js').Plan[]>}
 */
export async function planTileLayer(load, layer, blocks) {
  const { where, name, node, properties } = layer;
  const tileSize = { width: load.tileWidth, height: load.tileHeight };
  const islands = islandsOf(blocks);
  const plans = [];
  for (const material of await materialsOf(load, layer, blocks)) {
    const tiles = Object.fromEntries([...material.tiles].map(([gid, tile]) => [gid, describe(load, tile)]));
    const { x = layer.x, y = layer.y, ...options } = material.options;
    for (const island of islands) {
      const [{ width, gids }] = island;
      const span = node.chunks
        ? spanOf(island.map(({ used }) => used))
        : { left: 0, top: 0, right: width, bottom: gids.length / width };
      load.spend(where, (span.right - span.left) * (span.bottom - span.top));
      const rows = rowsOf(island, span, material);
      if (!rows) continue;
      const [left, top] = [x + span.left * tileSize.width, y + span.top * tileSize.height];
      plans.push({
        where,
        isDisplaced: displaces(material.options),
        options: {
          shape: 'tilemap',
          left,
          top,
          tileSize,
          rows,
          tiles,
          tag: name,
          ...options,
          data: { ...properties, name },
        },
      });
    }
  }
  return plans;
}
