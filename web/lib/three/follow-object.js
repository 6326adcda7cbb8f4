// Keeps one object at a body's draw pose, at the size that it had in the world.
import { readPose, takeApart, worldMatrixOf } from './frame.js';

/** Axes that lean, or lengths that differ, by less than this share are square, or the same. */
const ROUNDING = 1e-6;

/** @type {WeakSet<object>} those whose `matrixAutoUpdate` was turned off here */
const sheared = new WeakSet();

/**
 * Under a parent that is scaled unevenly, an object must be sheared the other way to keep its shape. Only its matrix can
 * hold that, so three.js must not make it anew from a position, a rotation and a scale.
 * @param {any} object
 * @param {boolean} isSheared
 */
export function setSheared(object, isSheared) {
  if (!isSheared && sheared.delete(object)) object.matrixAutoUpdate = true;
  if (!isSheared || !object.matrixAutoUpdate) return;
  object.matrixAutoUpdate = false;
  sheared.add(object);
}

/** @type {(length: number) => number} */
const snapped = (length) => (Math.abs(length - 1) < ROUNDING ? 1 : length);

/**
 * @param {import('./world.js').World} world
 * @param {any} object
 * @param {any} body or a wheel, which has no index
 * @returns {import('./follow.js').Link}
 */
export function linkObject(world, object, body) {
  const { stretch } = takeApart(object);
  const [matrix, spare, turn, local] = [
    stretch.clone(),
    stretch.clone(),
    object.quaternion.clone(),
    object.quaternion.clone(),
  ];
  const [place, size, x, y, z] = Array.from({ length: 5 }, () => object.position.clone());
  /** The scale that the program gave it, what that was last multiplied by, and the product. */
  const [own, ratio, written] = [object.scale.clone(), object.scale.clone().setScalar(1), object.scale.clone()];
  const firstScale = body.scale ?? 1;
  let growth = 1;

  /** Gives the object the matrix, which lacks its own scale, and the position, rotation and scale that come nearest. */
  function write() {
    matrix.extractBasis(x, y, z);
    ratio.set(snapped(x.length()) * Math.sign(matrix.determinant()), snapped(y.length()), snapped(z.length()));
    spare.makeBasis(x.divideScalar(ratio.x), y.divideScalar(ratio.y), z.divideScalar(ratio.z));
    setSheared(object, Math.abs(x.dot(y)) + Math.abs(y.dot(z)) + Math.abs(z.dot(x)) > ROUNDING);
    local.setFromRotationMatrix(spare).normalize();
    if (local.dot(turn) < 0) local.set(-local.x, -local.y, -local.z, -local.w);
    object.quaternion.copy(local);
    object.scale.copy(written.multiplyVectors(own, ratio));
    object.matrix.copy(matrix.scale(own));
    if (object.pivot) object.position.copy(object.pivot).applyMatrix4(matrix).sub(object.pivot);
    else object.position.setFromMatrixPosition(matrix);
    object.matrixWorldNeedsUpdate = true;
  }

  return (edited) => {
    if (body.removed) return;
    if (edited) growth = (body.scale ?? 1) / firstScale;
    if (!object.scale.equals(written)) own.copy(written.copy(object.scale)).divide(ratio);
    if (body.index >= 0) readPose(world.state, body.index, place, turn);
    else (place.copy(body.drawPosition), turn.copy(body.drawRotation));
    matrix.compose(place, turn.normalize(), size.setScalar(growth)).multiply(stretch);
    if (object.matrixWorldAutoUpdate === false) object.matrixWorld.copy(matrix).scale(own);
    if (object.parent) matrix.premultiply(spare.copy(worldMatrixOf(object.parent)).invert());
    if (matrix.determinant()) write(); // Within a parent that is squashed flat, there is no way to get there.
  };
}
