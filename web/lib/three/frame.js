// Where a three.js object is in the world, told apart into a pose, which a body can have, and a stretch, which it cannot.
import { refusal } from '../core/check.js';

/** @typedef {{readonly isObject3D: boolean}} Object3D a three.js object, such as a mesh, a group or a scene */

/**
 * @param {string} call
 * @param {any} object
 * @returns {any}
 */
export function checkObject3D(call, object) {
  if (object?.isObject3D) return object;
  if (object?.scene?.isObject3D) throw new TypeError(`${call}: object is a whole glTF file. Give its scene.`);
  if (object?.isBufferGeometry) throw new TypeError(`${call}: object is a geometry. Give a Mesh that holds it.`);
  throw refusal(call, 'object', 'a three.js object', object);
}

/**
 * Brings an object's world matrix up to date as a renderer would, also where a matrix was written with no notice.
 * @param {any} object
 * @returns {any} that matrix
 */
export function worldMatrixOf(object) {
  if (object.parent) worldMatrixOf(object.parent);
  object.matrixWorldNeedsUpdate = true;
  object.updateWorldMatrix(false, false);
  return object.matrixWorld;
}

/**
 * The rigid part of a matrix, by Gram-Schmidt. Turning the matrix turns this alike, so an object that has followed a body
 * gives that body's pose. A mirror is taken to be one in x, as three.js takes it.
 * @param {any} matrix
 * @param {any} sample any three.js object
 */
export function poseOf(matrix, sample) {
  const [x, y, z] = [0, 1, 2].map((column) => sample.position.clone().setFromMatrixColumn(matrix, column));
  if (matrix.determinant() < 0) x.negate();
  z.crossVectors(x.normalize(), y).normalize();
  const pose = matrix.clone().identity();
  if (z.lengthSq()) pose.makeBasis(x, y.crossVectors(z, x), z);
  return pose.copyPosition(matrix);
}

/**
 * An object's world matrix is `pose` times `stretch` times its own `scale`.
 * @param {any} object
 */
export function takeApart(object) {
  const matrix = worldMatrixOf(object).clone();
  const { x, y, z } = object.scale;
  if (x && y && z) matrix.scale({ x: 1 / x, y: 1 / y, z: 1 / z });
  else {
    matrix.makeRotationFromQuaternion(object.quaternion);
    if (object.parent) matrix.premultiply(object.parent.matrixWorld);
    matrix.copyPosition(object.matrixWorld);
  }
  const pose = poseOf(matrix, object);
  // What is squashed flat has no size to keep.
  const stretch = matrix.determinant()
    ? matrix.premultiply(pose.clone().invert()).setPosition(0, 0, 0)
    : matrix.identity();
  return { pose, stretch };
}

/**
 * A body's draw pose.
 * @param {any} state
 * @param {number} i
 * @param {any} position
 * @param {any} quaternion
 */
export function readPose(state, i, position, quaternion) {
  position.set(state.drawX[i], state.drawY[i], state.drawZ[i]);
  quaternion.set(state.drawQx[i], state.drawQy[i], state.drawQz[i], state.drawQw[i]);
}

/**
 * A pose as the fields of a shape.
 * @param {any} position
 * @param {any} quaternion
 */
export const placementOf = ({ x, y, z }, quaternion) => ({
  x,
  y,
  z,
  rotation: { x: quaternion.x, y: quaternion.y, z: quaternion.z, w: quaternion.w },
});
