// A solid is read as a mesh is. The core divides it into convex pieces, once, when they are first needed.
import * as C from '#built/constants.js';
import { core, heap, inbox } from '../../core/instance.js';
import { MESH } from './surfaces.js';

/** @typedef {import('../shapes.js').Geometry} Geometry */

/** So many different solids are remembered, so that copies of one, as in a stored world, share the work. */
const RECENT = 32;

/** @type {Geometry[]} */
const recent = [];
/** @type {WeakMap<Float32Array, Float32Array>} by their vertices */
const recipes = new WeakMap();

/** @type {(a: Float32Array | Uint32Array, b: ArrayLike<number>) => boolean} */
const isSame = (a, b) => a.length === b.length && a.every((number, i) => number === b[i]);

/**
 * What follows the kind in its recipe: for one with no inside, what the core refuses.
 * @param {Geometry} solid
 * @param {number} at from where the inbox is free, in floats
 */
function piecesOf({ vertices, indices }, at) {
  let recipe = recipes.get(vertices);
  if (recipe) return recipe;
  const floats = 3 + vertices.length + indices.length;
  const start = (inbox(4 * (at + floats)) >>> 2) + at;
  heap.f32.set([C.SHAPE_MESH, vertices.length / 3, indices.length / 3], start);
  heap.f32.set(vertices, start + 3);
  heap.f32.set(indices, start + 3 + vertices.length);
  const found = core.carom_decompose(4 * start, floats) >>> 2;
  recipes.set(
    vertices,
    (recipe = found ? heap.f32.slice(found + 2, found + 1 + heap.f32[found]) : new Float32Array(2)),
  );
  return recipe;
}

/** @type {import('./surfaces.js').SurfaceForm} */
export const SOLID = {
  ...MESH,
  kind: C.SHAPE_SOLID,
  read(call, options, readPart) {
    const mesh = /** @type {Geometry} */ (MESH.read?.(call, options, readPart));
    const known = recent.find(
      ({ vertices, indices }) => isSame(vertices, mesh.vertices) && isSame(indices, mesh.indices),
    );
    if (!known && recent.push(mesh) > RECENT) recent.shift();
    return { ...(known ?? mesh), shape: 'solid', isIndexed: mesh.isIndexed };
  },
  recipe: (geometry, at) => [piecesOf(geometry, at)],
};
