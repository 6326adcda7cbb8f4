/**
 * Removes the body and gives its pieces, or gives the body alone if the cut misses.
 * @template {import('./types.js').Cuttable} Body
 * @param {import('./types.js').World} world
 * @param {Body} body
 * @param {import('./types.js').Point} from in 3D, a point of the plane
 * @param {import('./types.js').Point} to in 3D, its normal
 * @param {import('./types.js').CutOptions} [options]
 * @returns {Body[]}
 */
export function slice<Body extends import("./types.cjs").Cuttable>(world: import("./types.cjs").World, body: Body, from: import("./types.cjs").Point, to: import("./types.cjs").Point, options?: import("./types.cjs").CutOptions): Body[];
