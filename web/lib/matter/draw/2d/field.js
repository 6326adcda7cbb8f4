// The density of some particles, at the nodes of a grid with no bounds. Only the tiles that they reach exist.
import { withRoom } from '../../../render/room.js';

/** A tile has 8 by 8 nodes. */
export const TILE = 64;

/** By node. The first tile stands for all that do not exist, and stays empty. */
export let values = new Float32Array(0);
/** For each tile: its column and row, and the next in its bucket. */
export let tiles = new Int32Array(0);
export let tileCount = 0;
let buckets = new Int32Array(0);
let mask = 0;
const weights = new Float32Array(8);

/** @param {number} count how many particles will be added */
export function clearField(count) {
  mask = -1 >>> Math.clz32(count | 1);
  buckets = withRoom(buckets, mask + 1).fill(0, 0, mask + 1);
  values.fill(0, 0, TILE * tileCount);
  values = withRoom(values, TILE);
  tileCount = 1;
}

/**
 * Where a node's value lies.
 * @param {number} i
 * @param {number} j
 * @param {boolean} [makes] its tile, if there is none
 */
export function nodeAt(i, j, makes) {
  const bucket = ((i >> 3) + Math.imul(j >> 3, 0x9e3779b1)) & mask;
  let tile = buckets[bucket];
  while (tile && (tiles[3 * tile] !== i >> 3 || tiles[3 * tile + 1] !== j >> 3)) tile = tiles[3 * tile + 2];
  if (!tile && makes) {
    tile = tileCount++;
    values = withRoom(values, TILE * tileCount);
    tiles = withRoom(tiles, 3 * tileCount);
    tiles[3 * tile] = i >> 3;
    tiles[3 * tile + 1] = j >> 3;
    tiles[3 * tile + 2] = buckets[bucket];
    buckets[bucket] = tile;
  }
  return TILE * tile + 8 * (j & 7) + (i & 7);
}

/**
 * Spreads each particle over 4 by 4 nodes as a cubic B-spline, whose weights add up to 1.
 * @param {Float32Array} spots x and y in cells, and one more number
 * @param {number} end
 */
export function spread(spots, end) {
  for (let at = 0; at < end; at += 3) {
    for (let axis = 0; axis < 2; axis++) {
      const t = spots[at + axis] - Math.floor(spots[at + axis]);
      const s = 1 - t;
      weights[4 * axis] = (s * s * s) / 6;
      weights[4 * axis + 1] = 2 / 3 + t * t * (t / 2 - 1);
      weights[4 * axis + 2] = 2 / 3 + s * s * (s / 2 - 1);
      weights[4 * axis + 3] = (t * t * t) / 6;
    }
    const left = (Math.floor(spots[at]) - 1) | 0;
    const top = (Math.floor(spots[at + 1]) - 1) | 0;
    for (let row = 0, rows; row < 4; row = rows) {
      rows = Math.min(4, row + 8 - ((top + row) & 7));
      for (let column = 0, columns; column < 4; column = columns) {
        columns = Math.min(4, column + 8 - ((left + column) & 7));
        const first = nodeAt(left + column, top + row, true) - 8 * row - column;
        const all = values;
        for (let j = row; j < rows; j++) {
          for (let i = column; i < columns; i++) all[first + 8 * j + i] += weights[i] * weights[4 + j];
        }
      }
    }
  }
}
