// Meshes, and the solids that stand for what is not convex.
import { PLATE } from './hull.js';
import { sizeOf, spanAlong } from './pieces.js';

/** @typedef {import('./surfaces.js').Surface} Surface */
/** @typedef {import('./pieces.js').Piece} Piece */

/** A piece is concave if it reaches past the plane of one of its triangles, both ways, by this share of its size. */
const DENT = 0.01;
/** At most about this many triangles are tried. */
const TRIED = 500;

/** @param {Surface[]} surfaces */
export function meshOf(surfaces) {
  const points = new Float32Array(surfaces.reduce((sum, surface) => sum + surface.points.length, 0));
  const indices = new Uint32Array(surfaces.reduce((sum, surface) => sum + surface.indices.length, 0));
  let [numbers, corners] = [0, 0];
  for (const surface of surfaces) {
    points.set(surface.points, numbers);
    const own = indices.subarray(corners, (corners += surface.indices.length));
    own.set(surface.indices.map((index) => index + numbers / 3));
    for (let i = 0; surface.isMirrored && i < own.length; i += 3) own.subarray(i, i + 3).reverse();
    numbers += surface.points.length;
  }
  return { shape: 'mesh', points, indices };
}

/**
 * Every so many of a piece's triangles that have an area, as three corners and a normal.
 * @param {Piece} piece
 * @param {any} sample any three.js object
 * @param {number} [most]
 */
function trianglesOf({ surfaces }, sample, most = Infinity) {
  const { points, indices } = meshOf(surfaces);
  const [triangles, stride] = [/** @type {any[][]} */ ([]), 3 * Math.ceil(indices.length / 3 / most) || 3];
  for (let i = 0; i < indices.length; i += stride) {
    const [a, b, c] = [0, 1, 2].map((k) => sample.position.clone().fromArray(points, 3 * indices[i + k]));
    const normal = b.clone().sub(a).cross(c.clone().sub(a));
    if (normal.lengthSq()) triangles.push([a, b, c, normal.normalize()]);
  }
  return triangles;
}

/** @type {(piece: Piece, sample: any) => boolean} */
export function isConcave(piece, sample) {
  const dent = DENT * sizeOf(piece.corners);
  return trianglesOf(piece, sample, TRIED).some(([corner, , , normal]) => {
    const [{ low, high }, level] = [spanAlong(piece.corners, normal.toArray()), corner.dot(normal)];
    return Math.min(high - level, level - low) > dent;
  });
}

/**
 * A sheet that is not flat, as a solid with a thin prism behind each triangle.
 * @param {Piece} sheet
 * @param {any} sample any three.js object
 */
export function slabOf(sheet, sample) {
  const thickness = PLATE * sizeOf(sheet.corners);
  if (spanAlong(sheet.corners, sheet.normal).width <= 2 * thickness) return undefined;
  const triangles = trianglesOf(sheet, sample);
  const points = triangles.flatMap(([a, b, c, normal]) =>
    [0, -thickness].flatMap((depth) =>
      [a, b, c].flatMap((corner) => corner.clone().addScaledVector(normal, depth).toArray()),
    ),
  );
  const prism = [0, 1, 2, 5, 4, 3, 0, 3, 4, 0, 4, 1, 1, 4, 5, 1, 5, 2, 2, 5, 3, 2, 3, 0];
  const indices = triangles.flatMap((_, i) => prism.map((corner) => 6 * i + corner));
  return { shape: 'solid', points: Float32Array.from(points), indices: Uint32Array.from(indices) };
}
