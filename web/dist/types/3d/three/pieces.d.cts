/**
 * The least and the greatest reach of some points along a direction, and which points have them.
 * @param {ArrayLike<number>} points
 * @param {number[]} direction
 */
export function spanAlong(points: ArrayLike<number>, [x, y, z]: number[]): {
    low: number;
    high: number;
    lowest: number;
    highest: number;
    width: number;
};
/**
 * A model repeats a point for each face that meets there, which would count against a hull's limit.
 * @param {Surface[]} surfaces
 */
export function cornersOf(surfaces: Surface[]): Float32Array<ArrayBuffer>;
/**
 * What is sewn together into no solid is taken surface by surface. What has no area is left out.
 * @param {Surface[]} surfaces
 * @param {any} sample any three.js object
 */
export function piecesOf(surfaces: Surface[], sample: any): Piece[];
/** Lengths under this share of a size are the rounding of 32-bit floats, after a few matrices. */
export const ROUNDING: 0.00001;
export const AXES: number[][];
export function sizeOf(points: ArrayLike<number>): number;
export type Surface = import("./surfaces.cjs").Surface;
export type Piece = {
    surfaces: Surface[];
    /**
     * each point that its triangles use, once
     */
    corners: Float32Array;
    area: number;
    /**
     * of its largest triangle
     */
    normal: number[];
    isSolid: boolean;
    isClosed: boolean;
};
