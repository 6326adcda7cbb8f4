/** @typedef {import('../world/engine.js').Engine} Engine */
/**
 * @typedef {object} MatterOptions
 * @property {string} [tag]
 * @property {readonly string[]} [tags] more, which match wherever its tag does
 * @property {string} [color]
 * @property {any} [data]
 * @property {number} [friction]
 */
/** @typedef {{tag?: string, tags: readonly string[], color?: string, data: any, friction: number}} Common those, checked */
export const MATTER_OPTIONS: string[];
export function readCommon(call: string, { tag, tags, color, data, friction }: Record<string, any>, usualFriction: number): Common;
/** The private side of a soft body or a liquid. */
export class Inside {
    /**
     * @param {Engine} engine
     * @param {number} id
     * @param {Common} common
     */
    constructor(engine: Engine, id: number, common: Common);
    /** Whether a rule or a filter has named it, for which it has a tag of its own. */
    isNamed: boolean;
    /** @type {Record<string, any>} what its kind has read from the core. It is emptied when the core may have another */
    cache: Record<string, any>;
    engine: import("../world/engine.cjs").Engine;
    id: number;
    common: Common;
    points: Points;
    get ownTag(): string;
    /** @returns {boolean} */
    get isRemoved(): boolean;
    allTags(): string[];
    sendTags(): void;
    /** @param {number} which a CaromMatterFact */
    fact(which: number): number;
    /**
     * Does some work that changes its points in the core, unless it has been removed.
     * @template T
     * @param {string} call
     * @param {(world: number) => T} work
     */
    edit<T>(call: string, work: (world: number) => T): T | undefined;
}
/** @type {(matter: Matter) => Inside} also of a Proxy of one */
export let insideOf: (matter: Matter) => Inside;
export class Matter {
    /** @param {unknown} inside */
    constructor(inside: unknown);
    /** @returns {import('./points.js').PointState} the live columns, by point */
    get state(): import("./points.cjs").PointState;
    set tag(value: string | undefined);
    /** @returns {string | undefined} */
    get tag(): string | undefined;
    set tags(value: readonly string[]);
    /** @returns {readonly string[]} more, which match wherever its tag does */
    get tags(): readonly string[];
    set color(value: string | undefined);
    /** @returns {string | undefined} */
    get color(): string | undefined;
    set data(value: any);
    /** @returns {any} */
    get data(): any;
    set friction(value: number);
    /** @returns {number} */
    get friction(): number;
    get sleeping(): boolean;
    get removed(): boolean;
    /** Takes it out of its world. It keeps its last state. */
    remove(): void;
    /**
     * Gives all its points, or those within a shape, one change of velocity that adds up to this impulse.
     * @param {import('#dim/geometry/types.js').Point} impulse
     * @param {import('#dim/geometry/types.js').ShapeLike} [shape]
     */
    applyImpulse(impulse: import("../geometry/2d/types.cjs").Point, shape?: import("../geometry/2d/types.cjs").ShapeLike): void;
    #private;
}
export type Engine = import("../world/engine.cjs").Engine;
export type MatterOptions = {
    tag?: string | undefined;
    /**
     * more, which match wherever its tag does
     */
    tags?: readonly string[] | undefined;
    color?: string | undefined;
    data?: any;
    friction?: number | undefined;
};
/**
 * those, checked
 */
export type Common = {
    tag?: string;
    tags: readonly string[];
    color?: string;
    data: any;
    friction: number;
};
import { Points } from './points.cjs';
