// Plans the tilemap bodies of a tile layer. A cell's value is its tile's id in the map, with its flips.
import { eachTile, islandsOf, spanOf } from './blocks.js';
import { optionsIn } from './layers.js';
import { inTurn, moving } from './matrix.js';
import { paletteOf } from './palette.js';
import { mergeOptions } from './properties.js';
import { united } from './shapes.js';
import { drawing, piecesOf } from './tiles.js';

/** @typedef {import('./blocks.js').Block} Block */
/** @typedef {import('./layers.js').Layer} Layer */
/** @typedef {import('./shapes.js').Shape} Shape */
/** @typedef {import('./tiles.js').Load} Load */
/** @typedef {import('./tiles.js').Piece} Piece */

/**
 * The tiles that can share a body, since their properties set the same options.
 * @typedef {{key: string, options: Record<string, any>, tiles: Map<number, Cell>}} Material
 */
/** @typedef {{shapes: Shape[], oneWay: boolean}} Cell */
/** @typedef {{plan: import('./plans.js').Plan, material: Material, inherited: Record<string, any>}} Tilemap */

/** Options that would move a whole layer. On a tile, they are for when it is placed as an object. */
const MOTION = ['type', 'x', 'y', 'angle', 'vx', 'vy', 'spin'];

/**
 * A tile's shapes, from the top left of its cell.
 * @param {Load} load
 * @param {import('./library.js').Tile} tile
 */
function piecesInCell(load, tile) {
  const [width, height] =
    tile.tileset.tilerendersize === 'grid' ? [load.tileWidth, load.tileHeight] : [tile.width, tile.height];
  return piecesOf(load, tile, inTurn(drawing(tile, width, height), moving(0, load.tileHeight)));
}

/**
 * Sorts a tile's shapes by the body that each would go into.
 * @param {Piece[]} pieces
 * @param {Record<string, any>} inherited the layer's options
 */
function cellsOf(pieces, inherited) {
  /** @type {Map<string, Cell & {options: Record<string, any>}>} */
  const cells = new Map();
  for (const piece of pieces) {
    const own = Object.fromEntries(Object.entries(piece.options).filter(([name]) => !MOTION.includes(name)));
    const { oneWay = false, ...options } = mergeOptions(inherited, own);
    let key = JSON.stringify(Object.entries(options).sort());
    // A cell is one-way or not as a whole, so a tile with shapes of both kinds takes a second body.
    if ((cells.get(key)?.oneWay ?? oneWay) !== oneWay) key += 'mixed';
    if (!cells.has(key)) cells.set(key, { shapes: [], oneWay, options });
    cells.get(key)?.shapes.push(piece.shape);
  }
  return cells;
}

/**
 * @param {Load} load
 * @param {Layer} layer
 * @param {Block[]} blocks
 * @param {Record<string, any>} inherited
 */
async function materialsOf(load, layer, blocks, inherited) {
  /** @type {Set<number>} */
  const gids = new Set();
  for (const block of blocks) eachTile(block, (gid) => gids.add(gid));
  /** @type {Map<string, Material>} */
  const materials = new Map();
  for (const gid of gids) {
    const tile = await load.library.tile(layer.where, gid);
    for (const [key, cell] of cellsOf(piecesInCell(load, tile), inherited)) {
      if (!materials.has(key)) materials.set(key, { key, options: cell.options, tiles: new Map() });
      materials.get(key)?.tiles.set(gid, cell);
    }
  }
  return materials.values();
}

/**
 * An entry of a tilemap's `tiles`.
 * @param {Load} load
 * @param {Cell} tile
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
 * @returns {Promise<Tilemap[]>} which `listTiles` must finish
 */
export async function planTileLayer(load, layer, blocks) {
  const { where, name, node, properties } = layer;
  const tileSize = { width: load.tileWidth, height: load.tileHeight };
  const islands = islandsOf(blocks);
  const inherited = { tag: name, ...optionsIn(layer, load.optionsOf) };
  const tilemaps = [];
  for (const material of await materialsOf(load, layer, blocks, inherited)) {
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
      const all = { shape: 'tilemap', left, top, tileSize, rows, ...options, data: { ...properties, name } };
      tilemaps.push({ plan: { where, options: all }, material, inherited });
    }
  }
  return tilemaps;
}

/**
 * What a tile is in a body that was not made for it. It takes that body's options, but a sensor never turns solid, nor
 * the reverse.
 * @param {Piece[]} pieces
 * @param {Tilemap} tilemap
 * @returns {Cell | undefined}
 */
function guestOf(pieces, { material, inherited }) {
  const cells = cellsOf(pieces, inherited);
  const alike = [...cells.values()].filter(({ options }) => !options.sensor === !material.options.sensor);
  if (cells.has(material.key) || !alike.length) return cells.get(material.key);
  return { shapes: alike.flatMap(({ shapes }) => shapes), oneWay: alike.every(({ oneWay }) => oneWay) };
}

/**
 * Gives each tilemap its `tiles`, once all the tilesets that the map needs have been read.
 * @param {Load} load
 * @param {Tilemap[]} tilemaps
 */
export async function listTiles(load, tilemaps) {
  if (!tilemaps.length) return;
  const palette = await paletteOf(load, tilemaps.length, piecesInCell);
  for (const tilemap of tilemaps) {
    /** @type {Record<number, unknown>} */
    const tiles = (tilemap.plan.options.tiles = {});
    for (const [gid, pieces] of palette) {
      const cell = guestOf(pieces, tilemap);
      if (cell) tiles[gid] = describe(load, cell);
    }
    for (const [gid, cell] of tilemap.material.tiles) tiles[gid] = describe(load, cell);
  }
}
