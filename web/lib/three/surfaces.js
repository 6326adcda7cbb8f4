// Reads the triangles of a three.js object and its children.

/**
 * @typedef {object} Surface one mesh, or one instance of a mesh
 * @property {any} geometry
 * @property {Float64Array} points flat, in the frame of the shape
 * @property {Uint32Array} indices
 * @property {boolean} isMirrored if so, its triangles wind the other way
 */

/**
 * The corners of the triangles that a geometry draws.
 * @param {any} geometry
 */
function indicesOf({ index, attributes, drawRange }) {
  const { start } = drawRange;
  const count = Math.max(Math.min((index ?? attributes.position).count - start, drawRange.count), 0);
  return new Uint32Array(count - (count % 3)).map((_, i) => (index ? index.getX(start + i) : start + i));
}

/**
 * @param {any} mesh
 * @param {any} matrix from the mesh to the shape
 */
function pointsOf(mesh, matrix) {
  const [point, { count }] = [mesh.position.clone(), mesh.geometry.attributes.position];
  const points = new Float64Array(3 * count);
  for (let i = 0; i < count; i++) {
    mesh.getVertexPosition(i, point); // This unpacks quantised numbers, and applies bones and morph targets.
    point.applyMatrix4(matrix).toArray(points, 3 * i);
  }
  return points;
}

/**
 * @param {string} call
 * @param {any} object
 * @param {any} toShape the matrix from the world
 * @returns {Surface[]}
 */
export function surfacesOf(call, object, toShape) {
  const children = object.isLOD ? [object.levels[0]?.object ?? []].flat() : object.children;
  const surfaces = children.flatMap((/** @type {any} */ child) => surfacesOf(call, child, toShape));
  const { geometry } = object;
  if (object.isBatchedMesh)
    throw new TypeError(`${call}: a BatchedMesh cannot be read. Give the meshes it is made of.`);
  // A thick line, such as a Line2, is a mesh whose triangles only a shader puts in place.
  if (!object.isMesh || !geometry.attributes.position || geometry.attributes.instanceStart) return surfaces;
  const indices = indicesOf(geometry);
  if (!indices.length) return surfaces;
  const own = Array.from({ length: object.isInstancedMesh ? object.count : 1 }, (_, i) => {
    const matrix = toShape.clone().identity();
    if (object.isInstancedMesh) object.getMatrixAt(i, matrix);
    matrix.premultiply(object.matrixWorld).premultiply(toShape);
    return { geometry, indices, points: pointsOf(object, matrix), isMirrored: matrix.determinant() < 0 };
  });
  return own.concat(surfaces);
}
