// Keeps the vertices of a mesh at the draw pose of a soft body.
import { Binding } from './binding.js';
import { worldMatrixOf } from './frame.js';

/**
 * Gives a geometry plain floats for an attribute, which may have been packed or interleaved.
 * @param {any} geometry
 * @param {string} name
 * @param {any} vector
 */
function unpack(geometry, name, vector) {
  const old = geometry.attributes[name];
  if (!old) return;
  const array = new Float32Array(3 * old.count);
  for (let i = 0; i < old.count; i++) vector.fromBufferAttribute(old, i).toArray(array, 3 * i);
  const attribute = Object.assign(old.isInterleavedBufferAttribute ? old.clone() : old, { array, normalized: false });
  geometry.setAttribute(name, attribute);
  return attribute;
}

/**
 * For each vertex, the first that has its place and its normal. So a seam in a texture stays smooth, and a crease sharp.
 * @param {Float32Array} positions
 * @param {Float32Array} normals
 * @param {number} size of the geometry
 */
function twinsOf(positions, normals, size) {
  const firsts = new Map();
  return Uint32Array.from({ length: positions.length / 3 }, (_, i) => {
    const parts = [0, 1, 2].flatMap((k) => [(1e5 * positions[3 * i + k]) / size, 1e3 * normals[3 * i + k]]);
    const key = parts.map(Math.round).join();
    return firsts.get(key) ?? (firsts.set(key, i), i);
  });
}

/** @type {(geometry: any, twins: Uint32Array, vector: any) => void} */
function renewNormals(geometry, twins, vector) {
  geometry.computeVertexNormals();
  const { array } = geometry.attributes.normal;
  for (let i = 0; i < twins.length; i++) {
    for (let k = 0; k < 3 && twins[i] !== i; k++) array[3 * twins[i] + k] += array[3 * i + k];
  }
  for (let i = 0; i < twins.length; i++) {
    vector.fromArray(array, 3 * twins[i]).normalize();
    vector.toArray(array, 3 * i);
  }
}

/**
 * The mesh gets a copy of its geometry, which others may share.
 * @param {any} mesh
 * @param {any} soft
 * @returns {import('./follow.js').Link}
 */
export function linkSoft(mesh, soft) {
  const geometry = (mesh.geometry = mesh.geometry.clone());
  const [vector, toMesh, toWorld] = [mesh.position.clone(), mesh.matrix.clone(), worldMatrixOf(mesh).clone()];
  const [position, normal] = ['position', 'normal'].map((name) => unpack(geometry, name, vector));
  const places = new Float64Array(3 * position.count);
  for (let at = 0; at < places.length; at += 3) {
    vector.fromArray(position.array, at).applyMatrix4(toWorld).toArray(places, at);
  }
  const binding = new Binding(soft, places, toMesh, vector);
  geometry.computeBoundingSphere();
  const twins = normal && twinsOf(position.array, normal.array, geometry.boundingSphere.radius);
  /** The draw pose that the vertices were last made from. */
  const columns = [0, 1, 2].map(() => new Float32Array(soft.state.count).fill(NaN));

  return () => {
    if (soft.removed) return;
    const { drawX, drawY, drawZ } = soft.state;
    const pose = [drawX, drawY, drawZ];
    const hasMoved = columns.some((column, k) => column.some((value, i) => value !== pose[k][i]));
    if (!hasMoved && toWorld.equals(worldMatrixOf(mesh))) return;
    columns.forEach((column, k) => column.set(pose[k].subarray(0, column.length)));
    if (
      !toMesh
        .copy(toWorld.copy(worldMatrixOf(mesh)))
        .invert()
        .determinant()
    )
      return;
    for (let i = 0; i < position.count; i++) {
      binding
        .read(vector, columns, i)
        .applyMatrix4(toMesh)
        .toArray(position.array, 3 * i);
    }
    position.needsUpdate = true;
    if (twins) renewNormals(geometry, twins, vector);
    geometry.computeBoundingBox();
    geometry.boundingBox.getBoundingSphere(geometry.boundingSphere);
  };
}
