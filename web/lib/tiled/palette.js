// The tiles that a map's tilemaps know besides those in their cells, so that `setTile` can place them.
import { messageOf } from './fields.js';
import { FLIPS } from './tiles.js';

/** @typedef {import('./tiles.js').Load} Load */
/** @typedef {import('./tiles.js').Piece} Piece */

/** Each takes time to load and room in a save. This is the most in one tilemap, and in all of a map's. */
const MOST_IN_ONE = 2 ** 14;
const MOST_IN_ALL = 2 ** 17;

/**
 * Every tile of the tilesets at hand, and then each flipped, as far as there is room.
 * @param {Load} load
 * @param {number} count of the tilemaps
 * @param {(load: Load, tile: import('./library.js').Tile) => Piece[]} piecesInCell
 * @returns {Promise<Map<number, Piece[]>>} by id
 */
export async function paletteOf(load, count, piecesInCell) {
  const room = Math.floor(Math.min(MOST_IN_ONE, MOST_IN_ALL / count));
  const quiet = { ...load, optionsOf: (/** @type {Record<string, any>} */ properties) => load.optionsOf(properties) };
  const palette = new Map();
  const tiles = [];
  for (const gid of await load.library.knownIds(room)) {
    try {
      const tile = await load.library.tile('the map', gid);
      const pieces = piecesInCell(quiet, tile);
      if (tile.objects.length && !pieces.every(({ shape }) => load.accepts(shape))) {
        throw new RangeError(`a shape of ${tile.where} is too small or too large`);
      }
      palette.set(gid, pieces);
      tiles.push(tile);
    } catch (error) {
      // A flaw in a tile that is not in use is no reason to refuse the map.
      load.warn(`setTile cannot place tile ${gid}: ${messageOf(error).replace(/^\w+: /, '')}.`);
    }
  }
  for (const flip of FLIPS) {
    for (const tile of tiles.slice(0, room - palette.size)) {
      palette.set(tile.gid + flip, piecesInCell(quiet, { ...tile, gid: tile.gid + flip }));
    }
  }
  return palette;
}
