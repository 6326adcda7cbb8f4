/** @typedef {import('./engine.js').Engine} Engine */
/**
 * @typedef {{from?: import('#dim/geometry/types.js').Point, to?: import('#dim/geometry/types.js').Point, links?: number, radius?: number} &
 *   Partial<Pick<import('./types.js').Material, 'density' | 'friction' | 'damping' | 'tag' | 'color'>>} RopeOptions
 */
/**
 * @param {Engine} engine
 * @param {unknown} first
 * @param {unknown} second
 * @param {unknown} given
 */
export function rope(engine: Engine, first: unknown, second: unknown, given: unknown): {
    bodies: import("./body.cjs").Body[];
    joints: import("./joint.cjs").Joint[];
};
export type Engine = import("./engine.cjs").Engine;
export type RopeOptions = {
    from?: import("../geometry/2d/types.cjs").Point;
    to?: import("../geometry/2d/types.cjs").Point;
    links?: number;
    radius?: number;
} & Partial<Pick<import("./types.cjs").Material, "density" | "friction" | "damping" | "tag" | "color">>;
