// Carries places and rotations between the world and the frame of a three.js object.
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

export class Frame {
  mirrored = false;

  /** @param {any} sample any three.js object */
  constructor(sample) {
    this.inverse = sample.matrix.clone();
    this.rotation = sample.quaternion.clone();
    this.spare = sample.position.clone();
  }

  /** @param {any} object or null, for the world's own frame */
  enter(object) {
    const { inverse, spare } = this;
    object?.updateWorldMatrix(true, false);
    if (object) inverse.copy(object.matrixWorld);
    else inverse.identity();
    this.mirrored = inverse.determinant() < 0;
    inverse.decompose(spare, this.rotation, spare).invert();
    this.rotation.normalize().conjugate();
    return this;
  }

  /**
   * three.js takes every mirror to be one in x, which reverses turns about the other axes.
   * @param {any} quaternion
   */
  reflect(quaternion) {
    return this.mirrored ? quaternion.set(quaternion.x, -quaternion.y, -quaternion.z, quaternion.w) : quaternion;
  }

  /**
   * Changes both, in place.
   * @param {any} position
   * @param {any} quaternion
   */
  fromWorld(position, quaternion) {
    position.applyMatrix4(this.inverse);
    this.reflect(quaternion.premultiply(this.rotation));
  }

  /** @param {any} quaternion */
  rotationInWorld(quaternion) {
    return this.reflect(quaternion.clone()).premultiply(this.rotation.clone().conjugate());
  }
}
