/**
 * The shape of an object and its children, at their scale, and placed where the object is in the world.
 * @param {import('./frame.js').Object3D} object
 * @param {'auto' | 'mesh' | 'hull'} [kind] `'auto'` gives each solid its primitive, its hull or, if it is concave, a `'solid'`
 * @returns {import('../geometry/3d/types.js').Shape}
 */
export function shapeOf(object: import("./frame.cjs").Object3D, kind?: "auto" | "mesh" | "hull"): import("../geometry/3d/types.cjs").Shape;
export type Surface = import("./surfaces.cjs").Surface;
export type Piece = import("./pieces.cjs").Piece;
