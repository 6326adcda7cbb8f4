/**
 * Takes a shape out of a 2D body. The body keeps its largest piece, and the others are returned.
 * @template {import('./types.js').Cuttable} Body
 * @param {import('./types.js').World} world
 * @param {Body} body
 * @param {import('../geometry/2d/types.js').ShapeLike} shape in the world
 * @param {import('./types.js').CutOptions} [options]
 * @returns {Body[]}
 */
export function carve<Body extends import("./types.cjs").Cuttable>(world: import("./types.cjs").World, body: Body, shape: import("../geometry/2d/types.cjs").ShapeLike, options?: import("./types.cjs").CutOptions): Body[];
/**
 * in the body's frame
 */
export type Carving = {
    /**
     * what the body keeps
     */
    shape: Geometry | null;
    pieces: Piece[];
    /**
     * what was there, near the cut
     */
    touched: Ring[];
    /**
     * what has come off, or been dropped
     */
    loose: Ring[];
};
import type { Geometry } from '../geometry/shapes.cjs';
import type { Piece } from './cut.cjs';
import type { Ring } from './rings.cjs';
