/**
 * The area that an SVG path fills: a polygon with its holes, or a compound of several.
 * @param {string} d
 * @param {PathOptions} [options]
 * @returns {Polygon | Compound}
 */
export function shapeFromPath(d: string, options?: PathOptions): Polygon | Compound;
export type PathOptions = {
    /**
     * the point of the path that becomes the shape's origin; (0, 0) by default
     */
    origin?: Point | undefined;
    /**
     * about that point
     */
    scale?: number | undefined;
    /**
     * how far a side may lie from its curve, once scaled; 1/400 of the size by default
     */
    tolerance?: number | undefined;
    /**
     * as in SVG; 'nonzero' by default
     */
    fillRule?: "nonzero" | "evenodd" | undefined;
};
/**
 * the end of a line, or the four control points of a cubic
 */
export type Curve = Vector[];
import type { Polygon } from '../geometry/2d/types.cjs';
import type { Compound } from '../geometry/2d/types.cjs';
import type { Point } from '../geometry/2d/types.cjs';
import type { Vector } from '../geometry/2d/types.cjs';
