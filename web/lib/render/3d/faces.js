// The flat faces and the sizes of convex pieces.
import { core, heap, inbox } from '../../core/instance.js';
import { boundingBox } from '../../geometry/questions.js';
import { shapeError, writeRecipe } from '../../geometry/recipe.js';
import { dot } from '../../geometry/vectors.js';
import { perGeometry } from '../looks.js';
import { TURN } from '../paint.js';

/** @import { Outline } from '../looks.js' */
/** @typedef {{normal: number[], offset: number, corners: number[][]}} Face */

/** A cylinder or a cone is painted with this many sides, which show that it turns. */
const SIDES = 20;

/**
 * @param {Outline} geometry a cylinder or a cone
 * @returns {Outline}
 */
function hullOf({ shape, radius, height }) {
  /** @param {number} y */
  const rim = (y) =>
    Array.from({ length: SIDES }, (_, i) => ({
      x: radius * Math.cos((TURN * i) / SIDES),
      y,
      z: radius * Math.sin((TURN * i) / SIDES),
    }));
  const top = shape === 'cone' ? [{ x: 0, y: height / 2, z: 0 }] : rim(height / 2);
  return { shape: 'hull', points: [...rim(-height / 2), ...top] };
}

/**
 * @param {Outline} geometry
 * @returns {Face[]}
 */
function readFaces(geometry) {
  const isRound = geometry.shape === 'cylinder' || geometry.shape === 'cone';
  const floats = writeRecipe(isRound ? hullOf(geometry) : { ...geometry, scale: undefined }, 0);
  let at = core.carom_faces(inbox(0), floats) >>> 2;
  if (!at) throw shapeError('trace', geometry);
  const next = () => heap.f32[at++];
  const vector = () => [next(), next(), next()];
  return Array.from({ length: next() }, () => {
    const [normal, corners] = [vector(), Array.from({ length: next() }, vector)];
    return { normal, offset: dot(normal, corners[0]), corners };
  });
}

const solidFacesOf = perGeometry(readFaces);

/** @type {(geometry: Outline) => Face[]} */
export const facesOf = (geometry) => geometry.faces ?? solidFacesOf(geometry);

const solidSizeOf = perGeometry((geometry) => {
  const { width, height, depth } = boundingBox(/** @type {any} */ (geometry));
  return Math.max(width, height, depth) / 2;
});

/**
 * Half the longest side of a piece's box.
 * @type {(geometry: Outline) => number}
 */
export const sizeOf = (geometry) => geometry.size ?? solidSizeOf(geometry);
