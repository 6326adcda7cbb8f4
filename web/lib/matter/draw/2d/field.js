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

/** @param {number} t how far a particle is from one of the two nearer nodes, in cells */
const inner = (t) => 2 / 3 + t * t * (t / 2 - 1);
/** @param {number} t how far it has come into the reach of a farther one */
const outer = (t) => t * t * t * (1 / 6);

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
    const left = Math.floor(spots[at]) | 0;
    const top = Math.floor(spots[at + 1]) | 0;
    const x = spots[at] - left;
    const y = spots[at + 1] - top;
    // This many of a row's nodes lie in the first one's tile.
    const split = 8 - ((left - 1) & 7);
    for (let row = -1, first = 0, rest = 0; row < 3; row++, first += 8, rest += 8) {
      if (row < 0 || !((top + row) & 7)) {
        first = nodeAt(left - 1, top + row, true);
        rest = split < 4 ? nodeAt(left + 2, top + row, true) - 3 : first;
      }
      const all = values;
      const weight = row < 0 ? outer(1 - y) : row > 1 ? outer(y) : inner(row ? 1 - y : y);
      all[first] += weight * outer(1 - x);
      all[(split > 1 ? first : rest) + 1] += weight * inner(x);
      all[(split > 2 ? first : rest) + 2] += weight * inner(1 - x);
      all[rest + 3] += weight * outer(x);
    }
  }
}
