/**
 * Removes the body and gives its pieces, which are smaller near `at`.
 * @template {import('./types.js').Cuttable} Body
 * @param {import('./types.js').World} world
 * @param {Body} body
 * @param {ShatterOptions} [options]
 * @returns {Body[]}
 */
export function shatter<Body extends import("./types.cjs").Cuttable>(world: import("./types.cjs").World, body: Body, options?: ShatterOptions): Body[];
export type ShatterOptions = {
    /**
     * where the pieces are smallest, in the world; by default its centre of mass
     */
    at?: import("./types.cjs").Point | undefined;
    /**
     * how many cells; 12 by default
     */
    pieces?: number | undefined;
    /**
     * a whole number. The same one breaks the same body in the same way
     */
    seed?: number | undefined;
    /**
     * thinner pieces are dropped
     */
    minSize?: number | undefined;
};
