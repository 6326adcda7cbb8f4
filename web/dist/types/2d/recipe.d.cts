/**
 * Writes a recipe into the inbox, which may move, and returns the offset of its end.
 * @param {Geometry} geometry
 * @param {number} at an offset in floats
 */
export function writeRecipe(geometry: Geometry, at: number): number;
/**
 * The error for the recipe that the core has just refused.
 * @param {string} call
 * @param {Geometry} geometry
 */
export function shapeError(call: string, geometry: Geometry): RangeError;
export type Geometry = import("./shapes.cjs").Geometry;
