/**
 * A function that takes points out of a frame.
 * @param {Geometry} frame
 * @returns {(point: Geometry) => Vector}
 */
export function placer({ x, y, angle, scale }: Geometry): (point: Geometry) => Vector;
/**
 * @param {Geometry} geometry
 * @param {Geometry} [frame] where it lies
 * @param {Geometry} [own]
 * @returns {Layer[]}
 */
export function layersOf(geometry: Geometry, frame?: Geometry, own?: Geometry): Layer[];
/**
 * The layers of a user's shape, in the world.
 * @param {string} call
 * @param {unknown} shape
 */
export function readLayers(call: string, shape: unknown): Layer[];
export function ownOf(part: Geometry, inherited: Geometry): {
    [x: string]: any;
};
/** @type {(polygon: Polygon) => Outline} */
export const shapeOf: (polygon: Polygon) => Outline;
export function outline(shape: ShapeLike): import("./types.cjs").Outline[];
export function area(shape: ShapeLike): number;
export type ShapeLike = import("../geometry/2d/types.cjs").ShapeLike;
export type Outline = import("./types.cjs").Outline;
/**
 * a shape that is no compound, in the frame of the whole
 */
export type Layer = {
    /**
     * none for a line
     */
    rings: Ring[];
    /**
     * as it could stand in a compound
     */
    part: Geometry;
    /**
     * what it has or inherits of a part's own fields
     */
    own: Geometry;
};
import type { Geometry } from '../geometry/shapes.cjs';
import type { Vector } from './rings.cjs';
import type { Polygon } from './rings.cjs';
import type { Ring } from './rings.cjs';
