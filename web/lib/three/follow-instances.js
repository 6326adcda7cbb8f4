// Keeps the instances of a mesh at the draw poses of bodies, at the sizes that they had in the world.
import { poseOf, readPose, worldMatrixOf } from './frame.js';

/**
 * What the last attaching knew of a mesh. Its matrices alone do not tell: a hidden instance has no size left.
 * @typedef {object} Memory
 * @property {any[]} bodies
 * @property {any[]} stretches by instance: its matrix in its body's frame, for a body of scale 1
 * @property {Float32Array} written the matrices as they were left
 */

/** @type {WeakMap<object, Memory>} */
const memories = new WeakMap();

/**
 * An instance that the program has written has that size. Otherwise a body keeps the size that it had in this mesh, in
 * whichever instance, and a new body takes its instance's.
 * @param {any} mesh
 * @param {any[]} bodies
 */
function stretchesOf(mesh, bodies) {
  const last = memories.get(mesh);
  const byBody = new Map(last?.bodies.map((body, i) => [body, last.stretches[i]]));
  const [toWorld, size] = [worldMatrixOf(mesh), mesh.scale.clone()];
  const stretches = bodies.map((body, i) => {
    const matrix = toWorld.clone();
    mesh.getMatrixAt(i, matrix);
    const isAsLeft = matrix.elements.every(
      (/** @type {number} */ n, /** @type {number} */ k) => n === last?.written[16 * i + k],
    );
    const known = isAsLeft && (byBody.get(body) ?? last?.stretches[i]);
    if (known) return known;
    if (!matrix.premultiply(toWorld).determinant()) return matrix.identity();
    matrix.premultiply(poseOf(matrix, mesh).invert()).setPosition(0, 0, 0);
    return matrix.scale(size.setScalar(1 / (body.scale ?? 1)));
  });
  return stretches.concat(last?.stretches.slice(bodies.length) ?? []);
}

/**
 * It holds bodies and not indices, since a new body may take the index of one that was removed.
 * @param {import('./world.js').World} world
 * @param {any} mesh
 * @param {any[]} bodies
 * @returns {import('./follow.js').Link}
 */
export function linkInstances(world, mesh, bodies) {
  const [toMesh, matrix, turn] = [mesh.matrix.clone(), mesh.matrix.clone(), mesh.quaternion.clone()];
  const [place, size] = [mesh.position.clone(), mesh.position.clone()];
  const indices = Uint32Array.from(bodies, (body) => body.index);
  const factors = new Float32Array(bodies.length);
  const [stretches, written] = [stretchesOf(mesh, bodies), mesh.instanceMatrix.array.slice()];
  memories.set(mesh, { bodies, stretches, written });
  mesh.count = bodies.length;
  mesh.frustumCulled = false; // Or three.js would find their bounds anew in each frame.
  return (edited) => {
    const { state } = world;
    if (edited)
      bodies.forEach((body, i) => (factors[i] = body.removed || body.enabled === false ? 0 : (body.scale ?? 1)));
    toMesh.copy(worldMatrixOf(mesh)).invert();
    for (let i = 0; i < indices.length; i++) {
      readPose(state, indices[i], place, turn);
      matrix.compose(place, turn, size.setScalar(factors[i])).multiply(stretches[i]).premultiply(toMesh);
      mesh.setMatrixAt(i, matrix);
      matrix.toArray(written, 16 * i);
    }
    mesh.instanceMatrix.needsUpdate = true;
    mesh.boundingBox = mesh.boundingSphere = null;
  };
}
