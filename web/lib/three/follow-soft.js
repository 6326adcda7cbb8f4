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
    let key = '';
    for (let at = 3 * i; at < 3 * i + 3; at++)
      key += `${Math.round((1e5 * positions[at]) / size)} ${Math.round(1e3 * normals[at])} `;
    return firsts.get(key) ?? (firsts.set(key, i), i);
  });
}

/**
 * As three.js's `computeVertexNormals`, but twins share theirs, and it is several times as quick.
 * @param {Float32Array} normals
 * @param {Float32Array} positions
 * @param {Uint32Array} indices
 * @param {Uint32Array} twins
 */
function renewNormals(normals, positions, indices, twins) {
  normals.fill(0);
  for (let at = 0; at + 2 < indices.length; at += 3) {
    const a = 3 * twins[indices[at]];
    const b = 3 * twins[indices[at + 1]];
    const c = 3 * twins[indices[at + 2]];
    for (let k = 0, i = 1, j = 2; k < 3; i = j, j = k++) {
      const area =
        (positions[b + i] - positions[a + i]) * (positions[c + j] - positions[a + j]) -
        (positions[b + j] - positions[a + j]) * (positions[c + i] - positions[a + i]);
      normals[a + k] += area;
      normals[b + k] += area;
      normals[c + k] += area;
    }
  }
  for (let i = 0; i < twins.length; i++) {
    const from = 3 * twins[i];
    const length = Math.sqrt(normals[from] ** 2 + normals[from + 1] ** 2 + normals[from + 2] ** 2) || 1;
    for (let k = 0; k < 3; k++) normals[3 * i + k] = normals[from + k] / length;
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
  const binding = new Binding(soft, places);
  geometry.computeBoundingSphere();
  const twins = normal && mesh.isMesh && twinsOf(position.array, normal.array, geometry.boundingSphere.radius);
  /** @type {Uint32Array | undefined} the indices of a geometry that has none */
  let inTurn;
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
    binding.write(position.array, columns, toMesh.elements);
    position.needsUpdate = true;
    if (twins) {
      renewNormals(
        normal.array,
        position.array,
        geometry.index?.array ?? (inTurn ??= Uint32Array.from(twins.keys())),
        twins,
      );
      normal.needsUpdate = true;
    }
    geometry.computeBoundingBox();
    geometry.boundingBox.getBoundingSphere(geometry.boundingSphere);
  };
}
