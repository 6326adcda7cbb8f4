/** @typedef {import('./engine.js').Engine} Engine */
/** @typedef {import('#dim/geometry/types.js').Point} Point */
/** @typedef {Record<string | symbol, any>} BodyRecord a body's values, by property */
/**
 * @typedef {object} ShapeFields
 * @property {string} shape
 * @property {readonly import('#dim/geometry/types.js').Vector[] | undefined} points
 * @property {readonly import('#dim/geometry/types.js').Shape[] | undefined} parts
 * @property {boolean | undefined} loop
 * @property {boolean} sleeping
 * @property {Readonly<import('#dim/geometry/types.js').Vector>} drawPosition
 */
/**
 * @typedef {import('./types.js').BodySettings & import('#dim/world/columns.js').Pose & import('#dim/world/columns.js').Sizes &
 *   Readonly<import('#dim/world/columns.js').DrawPose & import('#dim/world/columns.js').DrawTurn & ShapeFields> &
 *   import('./vectors.js').VectorProperties} BodyProperties
 */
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
declare const Body_base: new () => BodyProperties & import("../game/3d/body.cjs").GameBody;
export class Body extends Body_base {
    /**
     * Static, since a private method of its own would take room in every body.
     * @param {Body} body
     * @param {string} call
     * @param {string} field
     * @param {(...numbers: number[]) => number} apply
     * @param {unknown} vector
     * @param {unknown} point
     */
    static "__#private@#push"(body: Body, call: string, field: string, apply: (...numbers: number[]) => number, vector: unknown, point: unknown): void;
    /**
     * @param {Body} body
     * @param {string} call
     * @param {string} field
     * @param {(...numbers: number[]) => number} apply
     * @param {unknown} value
     */
    static "__#private@#turn"(body: Body, call: string, field: string, apply: (...numbers: number[]) => number, value: unknown): void;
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
     * Changes its angular momentum at once.
     * @param {import('#dim/world/columns.js').Torque} impulse
     */
    applySpinImpulse(impulse: import("./3d/columns.cjs").Torque): void;
    /**
     * Turns it for as long as `applyForce` would push it.
     * @param {import('#dim/world/columns.js').Torque} torque
     */
    applyTorque(torque: import("./3d/columns.cjs").Torque): void;
    /**
     * Swaps its shape, and keeps all else. The shape's own place and turn are passed over.
     * @param {import('#dim/geometry/types.js').Shape} shape
     */
    setShape(shape: import("../geometry/3d/types.cjs").Shape): void;
    /**
     * Makes a kinematic body travel there over the next `step` or `update`, pushing what it meets, and then stop.
     * @param {Point} point
     * @param {import('#dim/geometry/types.js').Turn} [turn]
     */
    moveTo(point: Point, turn?: import("../geometry/3d/types.cjs").Turn): void;
    /**
     * A point of its own frame, in the world.
     * @param {Point} point
     */
    toWorld(point: Point): import("../geometry/3d/types.cjs").Vector;
    /**
     * A point of the world, in its own frame.
     * @param {Point} point
     */
    toLocal(point: Point): import("../geometry/3d/types.cjs").Vector;
    /**
     * The velocity of the bit of it that is at this point of the world.
     * @param {Point} point
     */
    velocityAt(point: Point): import("../geometry/3d/types.cjs").Vector;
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
export function extendBody(members: Function): undefined;
export type Engine = import("./engine.cjs").Engine;
export type Point = import("../geometry/3d/types.cjs").Point;
/**
 * a body's values, by property
 */
export type BodyRecord = Record<string | symbol, any>;
export type ShapeFields = {
    shape: string;
    points: readonly import("../geometry/3d/types.cjs").Vector[] | undefined;
    parts: readonly import("../geometry/3d/types.cjs").Shape[] | undefined;
    loop: boolean | undefined;
    sleeping: boolean;
    drawPosition: Readonly<import("../geometry/3d/types.cjs").Vector>;
};
export type BodyProperties = import("./types.cjs").BodySettings & import("./3d/columns.cjs").Pose & import("./3d/columns.cjs").Sizes & Readonly<import("./3d/columns.cjs").DrawPose & import("./3d/columns.cjs").DrawTurn & ShapeFields> & import("./vectors.cjs").VectorProperties;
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
export {};
