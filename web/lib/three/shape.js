// Makes a shape of a three.js object.
import { refusal } from '../core/check.js';
import { checkObject3D, placementOf, takeApart } from './frame.js';
import { plateOf, withinLimit } from './hull.js';
import { AXES, cornersOf, piecesOf, spanAlong } from './pieces.js';
import { boxOf, primitiveOf } from './primitive.js';
import { isConcave, meshOf, slabOf } from './solid.js';
import { surfacesOf } from './surfaces.js';

/** @typedef {import('./surfaces.js').Surface} Surface */
/** @typedef {import('./pieces.js').Piece} Piece */

/** How far a label may stand off a solid, as a share of the solid's width that way. */
const STANDOFF = 0.05;

/** @type {(sheet: Piece, solid: Piece) => boolean} */
const liesOn = (sheet, solid) =>
  [...AXES, sheet.normal].every((direction) => {
    const [inner, outer] = [sheet, solid].map(({ corners }) => spanAlong(corners, direction));
    return Math.max(outer.low - inner.low, inner.high - outer.high) <= STANDOFF * outer.width;
  });

/**
 * @param {Piece} solid
 * @param {any} sample any three.js object
 */
function partOf(solid, sample) {
  const { surfaces, corners, isClosed } = solid;
  const primitive = surfaces.length > 1 ? undefined : primitiveOf(surfaces[0], sample);
  if (primitive) return primitive;
  if (isClosed && isConcave(solid, sample)) return { ...meshOf(surfaces), shape: 'solid' };
  return (surfaces.length > 1 && boxOf(corners, sample)) || { shape: 'hull', points: corners };
}

/**
 * A capsule is placed by the ends of its axis, since a character cannot be a compound.
 * @param {Record<string, any>} part
 * @param {any} sample any three.js object
 */
function alone(part, sample) {
  if (!('x' in part)) return part;
  if (part.shape !== 'capsule') return { shape: 'compound', parts: [part] };
  const { radius, height, rotation } = part;
  const end = (/** @type {number} */ side) =>
    sample.position
      .clone()
      .set(0, side * (height / 2 - radius), 0)
      .applyQuaternion(rotation)
      .add(part)
      .toArray();
  return { shape: 'capsule', radius, points: [...end(-1), ...end(1)] };
}

/** @type {Record<string, (surfaces: Surface[], sample: any) => object>} */
const KINDS = {
  mesh: meshOf,
  hull: (surfaces) => withinLimit([{ shape: 'hull', points: cornersOf(surfaces) }])[0],
  auto(surfaces, sample) {
    const pieces = piecesOf(surfaces, sample);
    const solids = pieces.filter(({ isSolid }) => isSolid);
    const kept = pieces.filter((piece) => piece.isSolid || !solids.some((solid) => liesOn(piece, solid)));
    if (!solids.length) return meshOf(surfaces);
    /** @param {Piece} sheet */
    const thickened = (sheet) => slabOf(sheet, sample) ?? plateOf(sheet);
    const parts = withinLimit(kept.map((piece) => (piece.isSolid ? partOf(piece, sample) : thickened(piece))));
    return parts.length > 1 ? { shape: 'compound', parts } : alone(parts[0], sample);
  },
};

/**
 * The shape of an object and its children, at their scale, and placed where the object is in the world.
 * @param {import('./frame.js').Object3D} object
 * @param {'auto' | 'mesh' | 'hull'} [kind] `'auto'` gives each solid its primitive, its hull or, if it is concave, a `'solid'`
 * @returns {import('../geometry/3d/types.js').Shape}
 */
export function shapeOf(object, kind = 'auto') {
  const call = 'shapeOf';
  const root = checkObject3D(call, object);
  if (!Object.hasOwn(KINDS, kind)) throw refusal(call, 'kind', "'auto', 'mesh' or 'hull'", kind);
  const { pose } = takeApart(root);
  root.updateMatrixWorld(true);
  const place = root.position.clone().setFromMatrixPosition(pose);
  const rotation = root.quaternion.clone().setFromRotationMatrix(pose);
  const surfaces = surfacesOf(call, root, pose.invert());
  if (!surfaces.length) throw new TypeError(`${call}: the object has no triangles. Give a Mesh, or a group with one.`);
  return /** @type {any} */ ({ ...KINDS[kind](surfaces, root), ...placementOf(place, rotation) });
}
