// A tile's collision shapes, placed where Tiled draws its image.
import { numberIn } from './fields.js';
import { IDENTITY, inTurn, moving, scaling, SWAPPING_AXES, turning } from './matrix.js';
import { mergeOptions } from './properties.js';
import { mapBoxed, shapeOf } from './shapes.js';

/** @typedef {import('./library.js').Tile} Tile */
/** @typedef {import('./shapes.js').Shape} Shape */

/**
 * What every part of one load needs.
 * @typedef {object} Load
 * @property {import('./library.js').Library} library
 * @property {number} tileWidth
 * @property {number} tileHeight
 * @property {boolean} plainIsSolid
 * @property {(shape: Shape) => boolean} accepts
 * @property {import('./properties.js').OptionReader} optionsOf
 * @property {import('./blocks.js').Spend} spend
 * @property {(sentence: string) => void} warn
 */
/** @typedef {{shape: Shape, options: Record<string, any>}} Piece */

const FLIP_HORIZONTAL = 0x80000000;
const FLIP_VERTICAL = 0x40000000;
const FLIP_DIAGONAL = 0x20000000;
/** Every mixture of the three. */
export const FLIPS = [4, 2, 6, 1, 3, 5, 7].map((bits) => bits * FLIP_DIAGONAL);

/**
 * From a tile's image to where it is drawn, when it is fitted to a box whose bottom left is the origin.
 * @param {Tile} tile
 * @param {number} boxWidth
 * @param {number} boxHeight
 */
export function drawing({ where, gid, tileset, width, height }, boxWidth, boxHeight) {
  let [scaleX, scaleY] = [boxWidth / width, boxHeight / height];
  if (tileset.fillmode === 'preserve-aspect-fit') scaleX = scaleY = Math.min(scaleX, scaleY);
  const [offsetX, offsetY] = ['x', 'y'].map((axis) =>
    numberIn(`the tileoffset of ${where}`, tileset.tileoffset, axis, 0),
  );
  const [across, down] = gid & FLIP_DIAGONAL ? [boxHeight, boxWidth] : [boxWidth, boxHeight];
  return inTurn(
    moving(-width / 2, -height / 2),
    scaling(scaleX, scaleY),
    gid & FLIP_DIAGONAL ? SWAPPING_AXES : IDENTITY,
    scaling(gid & FLIP_HORIZONTAL ? -1 : 1, gid & FLIP_VERTICAL ? -1 : 1),
    moving(across / 2 + offsetX * scaleX, -down / 2 + offsetY * scaleY),
  );
}

/**
 * From an object's own frame to that of its layer or tile.
 * @param {import('./library.js').Instance} instance
 */
export function placing({ where, node }) {
  const [x, y, rotation] = ['x', 'y', 'rotation'].map((field) => numberIn(where, node, field, 0));
  return inTurn(turning(rotation), moving(x, y));
}

/**
 * The body options that a tile sets. Its class is a tag.
 * @param {Load} load
 * @param {Tile} tile
 */
export const optionsOfTile = ({ optionsOf }, { className, properties, where }) => ({
  ...(className && { tag: className }),
  ...optionsOf(properties, where),
});

/**
 * A tile's own shapes, or else its whole image, each with the body options that it and the tile set.
 * @param {Load} load
 * @param {Tile} tile
 * @param {import('./matrix.js').Matrix} matrix from the tile's image
 * @returns {Piece[]}
 */
export function piecesOf(load, tile, matrix) {
  const { accepts, optionsOf, plainIsSolid } = load;
  const options = optionsOfTile(load, tile);
  const pieces = tile.objects.flatMap((object) => {
    const shape = shapeOf(object.where, object.node, inTurn(placing(object), matrix), accepts);
    return shape ? [{ shape, options: mergeOptions(options, optionsOf(object.properties, object.where)) }] : [];
  });
  if (pieces.length || !plainIsSolid) return pieces;
  return [{ shape: mapBoxed('rect', tile.width, tile.height, matrix), options }];
}
