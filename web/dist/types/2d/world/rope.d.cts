/** @param {string} call */
export function flatOnly(call: string): TypeError;
/**
 * A group, whose bodies pass through each other.
 * @param {Engine} engine
 */
export function newRope(engine: Engine): number;
/**
 * Makes a body one of a rope's links, or else one that they pass through.
 * @param {Engine} engine
 * @param {number} group
 * @param {Body | null} body
 * @param {boolean} isLink
 */
export function tieToRope({ address }: Engine, group: number, body: Body | null, isLink: boolean): void;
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
/**
 * @param {Engine} engine
 * @param {unknown} point
 */
export function drag(engine: Engine, point: unknown): import("./body.cjs").Body | null;
export function isLinkOf(group: number, body: Body | null): boolean;
export type Body = import("./body.cjs").Body;
export type Engine = import("./engine.cjs").Engine;
export type Joint = import("./joint.cjs").Joint;
export type RopeOptions = {
    from?: import("../2d/types.cjs").Point;
    to?: import("../2d/types.cjs").Point;
    links?: number;
    radius?: number;
} & Partial<Pick<import("./types.cjs").Material, "density" | "friction" | "damping" | "tag" | "color">>;
