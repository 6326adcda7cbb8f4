/** @typedef {import('./body.js').Body} Body */
export class Joints {
    /** @param {import('./engine.js').Engine} engine */
    constructor(engine: import("./engine.cjs").Engine);
    /** @type {(Joint | undefined)[]} the live ones, by id */
    all: (Joint | undefined)[];
    /** @type {Joint | undefined} what `world.drag` last made */
    drag: Joint | undefined;
    /** In 3D, how far along the ray it holds its body. */
    dragDistance: number;
    /** @type {Map<number, number>} the groups of the ropes that have been loaded, by their stored numbers */
    loadedRopes: Map<number, number>;
    /** @type {(Joint | undefined)[]} during a load: those that there were. One that is made again keeps its handle */
    heirs: (Joint | undefined)[];
    /** @type {ReadonlyMap<Joint, (Body | null)[]>} the ends of those that a cut has passed on. Snapshots share it */
    passed: ReadonlyMap<Joint, (Body | null)[]>;
    engine: import("./engine.cjs").Engine;
    /** Those that users see. */
    list(): Joint[];
    /**
     * A view that is good until the next call into the core.
     * @param {number} id
     */
    read(id: number): Float32Array<ArrayBuffer>;
    /**
     * @param {number} id
     * @param {number} reading a CaromReading
     */
    reading(id: number, reading: number): number;
    /**
     * Gives a handle to a joint that the core has made.
     * @param {number} id
     * @param {number} type a CaromJointType
     * @param {Body} a
     * @param {Body | null} b
     */
    adopt(id: number, type: number, a: Body, b: Body | null): Joint;
    /**
     * All must have been checked.
     * @param {Body} a
     * @param {Body | null} b
     * @param {number[]} numbers
     * @param {number} placed CaromPlaced bits
     */
    add(a: Body, b: Body | null, numbers: number[], placed: number): Joint;
    /**
     * Anchors are placed by the poses that users see, which they may have written to the state.
     * @param {(Body | null)[]} bodies
     */
    takeIn(...bodies: (Body | null)[]): void;
    /**
     * Makes a joint `removed`, with its last values.
     * @param {number} id
     */
    retire(id: number): Joint;
    /**
     * The ids of a body's joints.
     * @param {number} index
     */
    idsOf(index: number): number[];
    /**
     * For a body that the core is about to remove, with its joints.
     * @param {number} index
     */
    retireOf(index: number): void;
    /**
     * Retires those that broke in a step, before any listener can reuse their ids, and gives them last first.
     * @param {number} first where the events are, in words
     * @param {number} count
     */
    retireBroken(first: number, count: number): Joint[];
    save(): {
        all: (Joint | undefined)[];
        drag: Joint | undefined;
        dragDistance: number;
        passed: ReadonlyMap<Joint, (import("./body.cjs").Body | null)[]>;
    };
    /**
     * Call before the core goes back to that moment or, with none, before it is destroyed.
     * @param {{all: (Joint | undefined)[], drag?: Joint, dragDistance?: number, passed?: Joints['passed']}} [saved]
     */
    restore({ all, drag, dragDistance, passed }?: {
        all: (Joint | undefined)[];
        drag?: Joint;
        dragDistance?: number;
        passed?: Joints["passed"];
    }): void;
}
export type Body = import("./body.cjs").Body;
import { Joint } from './joint.cjs';
