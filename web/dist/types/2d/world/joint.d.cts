/**
 * Refuses what cannot be joined. Null stands for the world.
 * @param {Engine} engine
 * @param {string} call
 * @param {unknown[]} given a and b
 */
export function checkEnds(engine: Engine, call: string, given: unknown[]): (import("./body.cjs").Body | null)[];
/**
 * @param {Engine} engine
 * @param {unknown} first
 * @param {unknown} second
 * @param {unknown} given
 */
export function join(engine: Engine, first: unknown, second: unknown, given: unknown): Joint;
/**
 * A joint in the stored format. What is unlimited or off is left out.
 * @param {Joint} joint
 */
export function jointToJSON(joint: Joint): Record<string, any>;
/**
 * Makes a stored joint, between bodies that have their stored indices.
 * @param {Engine} engine
 * @param {unknown} json
 * @param {string} [call] how errors begin
 */
export function jointFromJSON(engine: Engine, json: unknown, call?: string): Joint;
export namespace jointAccess {
    let setRecord: (joint: Joint, record: Float32Array | undefined) => void;
    let read: (joint: Joint) => Float32Array;
    let write: (joint: Joint, numbers: number[], placed: number) => void;
}
declare const Joint_base: new () => JointSettings & Record<JointVector, Vector>;
export class Joint extends Joint_base {
    /**
     * Joints come from `world.join`.
     * @param {unknown} key
     * @param {unknown} joints
     * @param {number} id
     * @param {string} type
     * @param {Body} a
     * @param {Body | null} b
     */
    constructor(key: unknown, joints: unknown, id: number, type: string, a: Body, b: Body | null);
    /** @readonly */
    readonly type: import("../2d/columns.cjs").JointType;
    /** @readonly */
    readonly a: import("./body.cjs").Body;
    /** @readonly null for the world */
    readonly b: import("./body.cjs").Body | null;
    get removed(): boolean;
    /** Takes it out of its world. It keeps its last values. */
    remove(): void;
    /**
     * Where it holds each body, in the world.
     * @returns {{[K in keyof Vector as `${'a' | 'b'}${K}`]: number}}
     */
    anchors(): { [K in keyof Vector as `${"a" | "b"}${K}`]: number; };
    #private;
}
export function positionOf(body: Body): any[];
export const PLACED_ALL: number;
export type Body = import("./body.cjs").Body;
export type Engine = import("./engine.cjs").Engine;
export type Joints = import("./joints.cjs").Joints;
export type Vector = import("../2d/types.cjs").Vector;
export type JointType = import("../2d/columns.cjs").JointType;
/**
 * each type has only some of these
 */
export type JointSettings = {
    length: number;
    min: number;
    max: number;
    /**
     * in hertz; 0 for no spring
     */
    frequency: number;
    dampingRatio: number;
    /**
     * null for no motor
     */
    motorSpeed: number | null;
    motorForce: number;
    breakForce: number;
    collide: boolean;
};
export type JointVector = "from" | "to" | "at" | "axis";
export type JointOptions = {
    type: JointType;
} & Partial<JointSettings & Record<JointVector, import("../2d/types.cjs").Point>>;
export {};
