// A tile layer's data as blocks of tile ids: one for a finite map, and one for each chunk of an infinite one.
import { isList, show } from '../core/check.js';
import { COMPRESSIONS, decompress } from './decompress.js';
import { flaw, integerIn, messageOf, nodesIn, toNumber } from './fields.js';

/** @typedef {import('./fields.js').Node} Node */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Span in tiles; right and bottom lie just outside */
/** @typedef {{x: number, y: number, width: number, gids: Uint32Array, used: Span}} Block `used` holds every tile */
/** @typedef {(where: string, cells: number) => void} Spend */

/** Over all the layers that are read: as many as eight layers of 2,048 by 2,048. */
const MAX_CELLS = 2 ** 25;
/** A turn of 120 degrees on hexagonal maps. It can linger on others, where it means nothing. */
const HEXAGONAL_FLAG = 0x10000000;
/** Blocks share a grid if it has at most this many cells, or at most MAX_WASTE times as many as they have. */
const SMALL_GRID = 128 * 128;
const MAX_WASTE = 16;

/**
 * Makes a function that counts cells before they are allocated.
 * @returns {Spend}
 */
export function cellBudget() {
  let total = 0;
  return (where, cells) => {
    total += cells;
    if (total > MAX_CELLS)
      throw flaw(where, `brings the map to ${total} cells, and the most is ${MAX_CELLS}. Split the map.`);
  };
}

/**
 * @param {string} where
 * @param {string} text
 * @param {string} compression
 * @param {number} count of cells
 */
function decodeBase64(where, text, compression, count) {
  let bytes;
  try {
    const letters = atob(text);
    bytes = new Uint8Array(letters.length);
    for (let i = 0; i < letters.length; i++) bytes[i] = letters.charCodeAt(i);
    if (compression) bytes = decompress(compression, bytes, 4 * count);
  } catch (error) {
    const format = bytes ? compression : 'base64';
    throw flaw(where, `has ${format} data that is cut off or damaged: ${messageOf(error)}. Save the map again.`, error);
  }
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  return new Uint32Array(bytes.length >> 2).map((_, i) => view.getUint32(4 * i, true));
}

/**
 * @param {string} where
 * @param {ArrayLike<unknown>} list
 */
function checkGids(where, list) {
  return new Uint32Array(list.length).map((_, i) => {
    const gid = toNumber(list[i]);
    if (gid >>> 0 !== gid)
      throw flaw(where, `has ${show(list[i])} as tile ${i}, which is not a tile id. Save the map again.`);
    return gid;
  });
}

/**
 * @param {string} where
 * @param {Node} layer
 * @param {unknown} data
 * @param {number} count of cells
 */
function decode(where, { encoding, compression }, data, count) {
  if (compression && !COMPRESSIONS.includes(compression)) {
    throw flaw(
      where,
      `has the unknown compression ${show(compression)}. Save the map with ${COMPRESSIONS.join(', ')} or none.`,
    );
  }
  if (encoding && encoding !== 'csv' && encoding !== 'base64') {
    throw flaw(where, `has the unknown encoding ${show(encoding)}. Save the map with csv or base64.`);
  }
  if (isList(data)) return checkGids(where, data);
  if (typeof data !== 'string') throw flaw(where, 'has no data. Save the map again.');
  if (encoding === 'base64') return decodeBase64(where, data, compression, count);
  return checkGids(where, data.match(/[^\s,]+/g) ?? []);
}

/**
 * @param {Span[]} spans
 * @returns {Span}
 */
export function spanOf(spans) {
  const whole = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { left, top, right, bottom } of spans) widen(whole, left, top, right, bottom);
  return whole;
}

/**
 * @param {Span} span
 * @param {number} left
 * @param {number} top
 * @param {number} right
 * @param {number} bottom
 */
function widen(span, left, top, right, bottom) {
  span.left = Math.min(span.left, left);
  span.top = Math.min(span.top, top);
  span.right = Math.max(span.right, right);
  span.bottom = Math.max(span.bottom, bottom);
}

/**
 * @param {Block} block
 * @param {(gid: number, column: number, row: number) => void} visit
 */
export function eachTile({ x, y, width, gids }, visit) {
  for (let i = 0; i < gids.length; i++) if (gids[i]) visit(gids[i], x + (i % width), y + Math.floor(i / width));
}

/**
 * The blocks that hold any tile.
 * @param {string} where
 * @param {Node} layer
 * @param {boolean} isInfinite
 * @param {Spend} spend
 * @returns {Block[]}
 */
export function readBlocks(where, layer, isInfinite, spend) {
  const isBlank = !layer.data?.length || (typeof layer.data === 'string' && !layer.data.trim());
  const pieces = layer.chunks || (isInfinite && isBlank) ? nodesIn(where, layer, 'chunks') : [{ ...layer, x: 0, y: 0 }];
  return pieces.flatMap((piece) => {
    const [x, y] = ['x', 'y'].map((field) => integerIn(where, piece, field, -(2 ** 31)));
    const [width, height] = ['width', 'height'].map((field) => integerIn(where, piece, field, 0));
    spend(where, width * height);
    const gids = decode(where, layer, piece.data, width * height);
    if (gids.length !== width * height) {
      const cause = gids.length < width * height ? 'is cut off' : 'is too long';
      throw flaw(
        where,
        `has data that ${cause}: ${gids.length} tiles for ${width} by ${height} cells. Save the map again.`,
      );
    }
    for (let i = 0; i < gids.length; i++) gids[i] = gids[i] << 4 ? gids[i] & ~HEXAGONAL_FLAG : 0; // Flags alone are no tile.
    const block = { x, y, width, gids, used: spanOf([]) };
    eachTile(block, (_, column, row) => widen(block.used, column, row, column + 1, row + 1));
    return block.used.left < Infinity ? [block] : [];
  });
}

/**
 * Sorts blocks into islands, each dense enough for one grid, by cutting at the widest gap near their middle.
 * @param {Block[]} blocks
 * @returns {Block[][]}
 */
export function islandsOf(blocks) {
  if (blocks.length < 2) return blocks.length ? [blocks] : [];
  const span = spanOf(blocks.map(({ used }) => used));
  const [width, height] = [span.right - span.left, span.bottom - span.top];
  const cells = blocks.reduce((sum, { gids }) => sum + gids.length, 0);
  if (width * height <= Math.max(SMALL_GRID, MAX_WASTE * cells)) return [blocks];
  const side = width > height ? 'left' : 'top';
  const [from, to] = [0.25, 0.75].map((share) => span[side] + share * Math.max(width, height));
  const sorted = [...blocks].sort((a, b) => a.used[side] - b.used[side]);
  let [cut, widest] = [sorted.length >> 1, 0];
  for (let k = 1; k < sorted.length; k++) {
    const gap = Math.min(to, sorted[k].used[side]) - Math.max(from, sorted[k - 1].used[side]);
    if (gap > widest) [cut, widest] = [k, gap];
  }
  return [sorted.slice(0, cut), sorted.slice(cut)].flatMap(islandsOf);
}
