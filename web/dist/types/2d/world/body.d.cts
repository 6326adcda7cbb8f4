/**
 * @typedef {object} BodyAccess
 * @property {(engine: Engine, index: number, record?: BodyRecord) => Body} create
 * @property {(body: Body) => Engine} engineOf
 * @property {(body: Body, record: BodyRecord | undefined) => BodyRecord | undefined} swapRecord gives the one it had
 * @property {(body: Body) => BodyRecord} record
 * @property {(body: Body, record?: BodyRecord) => void} retire makes it `removed`, with its last values
 */
/**
 * Lets the rest of the shim do to a body what users may not.
 * @type {BodyAccess}
 */
export const bodyAccess: BodyAccess;
declare const Body_base: new () => BodyProperties & GameBody;
export class Body extends Body_base {
    /**
     * Bodies come from `world.add`.
     * @param {unknown} key
     * @param {unknown} engine
     * @param {number} index
     * @param {BodyRecord} [record]
     */
    constructor(key: unknown, engine: unknown, index: number, record?: BodyRecord);
    /** Its place in the columns of `world.state`. A wall's is negative. */
    get index(): number;
    get removed(): boolean;
    /** Takes it out of its world. It keeps its last values. */
    remove(): void;
    /**
     * Changes its momentum at once.
     * @param {Point} impulse
     * @param {Point} [point] in the world; its centre of mass by default
     */
    applyImpulse(impulse: Point, point?: Point): void;
    /**
     * Pushes it through the next `step` or `update` call or, from a 'step' listener, through that one step.
     * @param {Point} force
     * @param {Point} [point] in the world; its centre of mass by default
     */
    applyForce(force: Point, point?: Point): void;
    /**
     * Makes a kinematic body travel there in the next step, pushing what it meets, and then stop.
     * @param {Point} point
     * @param {import('#dim/types.js').Turn} [turn]
     */
    moveTo(point: Point, turn?: import("../2d/types.cjs").Turn): void;
    /**
     * The bodies that touched it at the end of the last step.
     * @param {string} [tag]
     * @returns {Body[]}
     */
    touching(tag?: string): Body[];
    /**
     * Where they touch it, with normals toward this body.
     * @returns {import('./types.js').BodyContact[]}
     */
    contacts(): import("./types.cjs").BodyContact[];
    #private;
}
export type Engine = import("./engine.cjs").Engine;
export type Point = import("../2d/types.cjs").Point;
/**
 * a body's values, by property
 */
export type BodyRecord = Record<string | symbol, any>;
export type ShapeFields = {
    shape: string;
    points: readonly import("../2d/types.cjs").Vector[] | undefined;
    parts: readonly import("../2d/types.cjs").Shape[] | undefined;
    loop: boolean | undefined;
    sleeping: boolean;
};
export type BodyProperties = import("./types.cjs").BodySettings & import("../2d/columns.cjs").Pose & import("../2d/columns.cjs").Sizes & Readonly<import("../2d/columns.cjs").DrawPose & ShapeFields>;
/**
 * how one property of a live body is read and written
 */
export type Property = {
    get: (engine: Engine, index: number) => any;
    /**
     * gives what `set` takes; a property with none is read-only
     */
    check?: ((call: string, value: unknown) => any) | undefined;
    set?: ((engine: Engine, index: number, value: any, call: string) => void) | undefined;
};
export type BodyAccess = {
    create: (engine: Engine, index: number, record?: BodyRecord) => Body;
    engineOf: (body: Body) => Engine;
    /**
     * gives the one it had
     */
    swapRecord: (body: Body, record: BodyRecord | undefined) => BodyRecord | undefined;
    record: (body: Body) => BodyRecord;
    /**
     * makes it `removed`, with its last values
     */
    retire: (body: Body, record?: BodyRecord) => void;
};
import { GameBody } from '../2d/game.cjs';
export {};
