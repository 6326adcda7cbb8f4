// Orders pieces from far to near.
import { facesOf, sizeOf } from './faces.js';
import { EYE } from './pieces.js';

/** @import { Looks } from '../looks.js' */
/** @import { Piece, Pieces } from './pieces.js' */

/** How many of the largest fixed solids divide the order. Each takes a digit in base 3 of a rank that has 10 bits. */
const MAX_DIVIDERS = 6;
/** A depth is put behind another by this factor, which outlasts the rounding of their keys. */
export const BEHIND = 1.0002;

let keys = new BigUint64Array(0);

/** @type {(piece: Piece, looks: Looks) => number} */
const extentOf = ({ geometry, index, scale }, { radii }) =>
  scale * (geometry.shape === 'sphere' && !geometry.radius ? radii[index] : sizeOf(geometry));

/**
 * The largest boxes and hulls of the bodies that are not dynamic, largest first. Among pieces of one size, depth is the
 * better guide.
 * @param {Pieces} pieces
 * @param {Looks} looks
 */
function dividersOf({ items, count }, looks) {
  let smallest = Infinity;
  for (let i = 0; i < count; i++) smallest = Math.min(smallest, extentOf(items[i], looks) || Infinity);
  /** @type {Piece[]} */
  const largest = [];
  for (let i = 0; i < count; i++) {
    const piece = items[i];
    const { shape } = piece.geometry;
    if (!looks.types[piece.index] || (shape !== 'box' && shape !== 'hull')) continue;
    const extent = extentOf(piece, looks);
    if (extent < 2 * smallest) continue;
    let at = largest.length;
    while (at && extentOf(largest[at - 1], looks) < extent) at--;
    if (at < MAX_DIVIDERS) largest.splice(at, 0, piece);
    if (largest.length > MAX_DIVIDERS) largest.pop();
  }
  return largest;
}

/**
 * Puts each face of a surface behind the solids that stand on it.
 * @param {Pieces} pieces
 * @param {Looks} looks
 */
function sinkFacets({ items, count }, looks) {
  /** @type {[Piece, number][] | undefined} */
  let solids;
  for (let i = 0; i < count; i++) {
    const facet = items[i];
    const { front, middle } = facet;
    if (!front) continue;
    solids ??= items
      .slice(0, count)
      .flatMap((piece) => (piece.geometry.faces ? [] : [[piece, extentOf(piece, looks)]]));
    const size = extentOf(facet, looks);
    for (const [solid, extent] of solids) {
      const reach = size + 1.5 * extent;
      if (solid.depth < facet.depth || solid.depth > middle[2] + reach) continue;
      const apart = (solid.middle[0] - middle[0]) ** 2 + (solid.middle[1] - middle[1]) ** 2;
      if (apart < reach * reach && facet.isOutside(front, solid.middle)) facet.depth = solid.depth * BEHIND;
    }
  }
}

/**
 * The pieces' places in `items`, as the even entries of a list that lasts until the next call.
 *
 * Depth alone would paint a floor over what rests on its far half. A ray from the eye crosses each face that it can see
 * only inward, so what lies outside one of those faces' planes comes after the solid, and the rest before it.
 * @param {Pieces} pieces
 * @param {Looks} looks
 */
export function orderOf(pieces, looks) {
  const { count, items } = pieces;
  if (keys.length < count) keys = new BigUint64Array(2 * count);
  const words = new Uint32Array(keys.buffer);
  const floats = new Float32Array(keys.buffer);
  sinkFacets(pieces, looks);
  const dividers = dividersOf(pieces, looks);
  const seen = dividers.map((piece) => facesOf(piece.geometry).filter((face) => piece.isOutside(face, EYE)));
  for (let i = 0; i < count; i++) {
    const { middle, depth } = items[i];
    let rank = 0;
    for (let k = 0; k < dividers.length; k++) {
      let side = dividers[k] === items[i] ? 1 : 0;
      for (let f = 0; !side && f < seen[k].length; f++) if (dividers[k].isOutside(seen[k][f], middle)) side = 2;
      rank = 3 * rank + side;
    }
    // The bits of a positive float rise with it. Its top 22 follow the rank.
    floats[2 * i] = Math.max(depth, 0);
    const nearness = 0x7fffffff - words[2 * i];
    words[2 * i + 1] = (rank << 22) | (nearness >> 9);
    words[2 * i] = i;
  }
  keys.subarray(0, count).sort();
  return words;
}
