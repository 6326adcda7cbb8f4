/**
 * @param {Ring[]} rings
 * @returns {Box}
 */
export function boxOf(rings: Ring[], margin?: number): Box;
/** @param {Ring[]} rings */
export function centreOf(rings: Ring[]): number[];
/** @typedef {import('../geometry/2d/types.js').Vector} Vector */
/** @typedef {readonly Vector[]} Ring */
/** @typedef {Ring[]} Polygon an outline, and then its holes */
/** @typedef {number[]} Box left, top, right and bottom */
/** @type {<T>(list: readonly T[], term: (item: T, i: number) => number) => number} */
export const sum: <T>(list: readonly T[], term: (item: T, i: number) => number) => number;
/** @type {(a: Vector, b: Vector) => number} Math.hypot differs by browser */
export const gap: (a: Vector, b: Vector) => number;
/** @type {(ring: Ring, i: number) => Vector} */
export const before: (ring: Ring, i: number) => Vector;
export function areaIn(rings: Ring[]): number;
export function perimeterOf(rings: Ring[]): number;
export function widthOf(area: number, perimeter: number): number;
/** @type {(box: Box) => Ring} */
export const cornersOf: (box: Box) => Ring;
/** @type {(a: Box, b: Box) => boolean} */
export const meet: (a: Box, b: Box) => boolean;
/** @type {(rings: Ring[], x: number, y: number) => Ring[]} */
export const shifted: (rings: Ring[], x: number, y: number) => Ring[];
export function holds(rings: Ring[], { x, y }: Vector): boolean;
export function halve(rings: Ring[], nx: number, ny: number, limit: number): Ring[];
/** @type {(rings: Ring[], box: Box) => Ring[]} */
export const crop: (rings: Ring[], box: Box) => Ring[];
export type Vector = import("../geometry/2d/types.cjs").Vector;
export type Ring = readonly Vector[];
/**
 * an outline, and then its holes
 */
export type Polygon = Ring[];
/**
 * left, top, right and bottom
 */
export type Box = number[];
