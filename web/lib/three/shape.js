// Makes a shape of a three.js object.
import { refusal } from '../core/check.js';
import { checkObject3D, Frame } from './frame.js';
import { placementOf, primitiveOf } from './primitive.js';
import { surfacesOf } from './surfaces.js';

/** @typedef {import('./surfaces.js').Surface} Surface */

/** A surface is a sheet where more than this share of its area faces one way. A bowl has 1/2, a box with no base 1/5. */
const SHEET = 1 / 3;

/** @param {Surface[]} surfaces */
function meshOf(surfaces) {
  const points = new Float32Array(surfaces.reduce((sum, surface) => sum + surface.points.length, 0));
  const indices = new Uint32Array(surfaces.reduce((sum, surface) => sum + surface.indices.length, 0));
  let [numbers, corners] = [0, 0];
  for (const surface of surfaces) {
    points.set(surface.points, numbers);
    for (const index of surface.indices) indices[corners++] = index + numbers / 3;
    numbers += surface.points.length;
  }
  return { shape: 'mesh', points, indices };
}

/**
 * A model repeats a point for each face that meets there, which would count against a hull's limit.
 * @param {Surface[]} surfaces
 */
function hullOf(surfaces) {
  const { points, indices } = meshOf(surfaces);
  const corners = new Map();
  for (const index of new Set(indices)) {
    const corner = [...points.subarray(3 * index, 3 * index + 3)];
    corners.set(String(corner), corner);
  }
  return { shape: 'hull', points: Float32Array.from([...corners.values()].flat()) };
}

/**
 * Whether it encloses little or nothing, as a plane or a terrain does.
 * @param {Surface} surface
 * @param {any} sample any three.js object
 */
function isSheet({ points, indices }, sample) {
  const [a, b, c, facing] = Array.from({ length: 4 }, () => sample.position.clone().setScalar(0));
  let area = 0;
  for (let i = 0; i < indices.length; i += 3) {
    a.fromArray(points, 3 * indices[i]);
    b.fromArray(points, 3 * indices[i + 1]).sub(a);
    c.fromArray(points, 3 * indices[i + 2]).sub(a);
    facing.add(b.cross(c));
    area += b.length();
  }
  return facing.length() > SHEET * area;
}

/** @type {Record<string, (surfaces: Surface[], sample: any) => object>} */
const KINDS = {
  mesh: meshOf,
  hull: hullOf,
  auto(surfaces, sample) {
    if (surfaces.some((surface) => isSheet(surface, sample))) return meshOf(surfaces);
    const parts = surfaces.map((surface) => primitiveOf(surface, sample) ?? hullOf([surface]));
    return parts.length > 1 || 'x' in parts[0] ? { shape: 'compound', parts } : parts[0];
  },
};

/**
 * The shape of an object and its children, at their scale, and placed where the object is in the world.
 * @param {import('./frame.js').Object3D} object
 * @param {'auto' | 'mesh' | 'hull'} [kind] `'auto'` gives each mesh its primitive or else its hull, unless one is a sheet
 * @returns {import('../geometry/3d/types.js').Shape}
 */
export function shapeOf(object, kind = 'auto') {
  const call = 'shapeOf';
  const root = checkObject3D(call, object);
  if (!Object.hasOwn(KINDS, kind)) throw refusal(call, 'kind', "'auto', 'mesh' or 'hull'", kind);
  const rotation = new Frame(root).enter(root.parent).rotationInWorld(root.quaternion);
  root.updateMatrixWorld(true);
  const place = root.position.clone().setFromMatrixPosition(root.matrixWorld);
  const toShape = root.matrix.clone().makeRotationFromQuaternion(rotation).setPosition(place).invert();
  const surfaces = surfacesOf(call, root, toShape);
  if (!surfaces.length) throw new TypeError(`${call}: the object has no triangles. Give a Mesh, or a group with one.`);
  return /** @type {any} */ ({ ...KINDS[kind](surfaces, root), ...placementOf(place, rotation) });
}
