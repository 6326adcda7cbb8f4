export namespace jointAccess {
    let setRecord: (joint: Joint, record: Float32Array | undefined) => void;
    let read: (joint: Joint) => Float32Array;
    let write: (joint: Joint, numbers: number[], placed: number) => void;
}
/** @type {(call: string, value: unknown) => string | null | undefined} */
export const checkColor: (call: string, value: unknown) => string | null | undefined;
declare const Joint_base: new () => JointSettings & JointReadings & Record<JointVector, Vector> & {
    over: Vector[];
};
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
    /** @type {any} yours */
    data: any;
    /** @readonly */
    readonly type: import("./2d/columns.cjs").JointType;
    /** @returns {Body} */
    get a(): Body;
    /** @returns {Body | null} null for the world */
    get b(): Body | null;
    set color(value: string | null | undefined);
    /** @returns {string | null | undefined} null for a joint that is not drawn */
    get color(): string | null | undefined;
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
export type Body = import("./body.cjs").Body;
export type Joints = import("./joints.cjs").Joints;
export type Vector = import("../geometry/2d/types.cjs").Vector;
export type JointType = import("./2d/columns.cjs").JointType;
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
    breakTorque: number;
    collide: boolean;
    /**
     * of a spring
     */
    target: import("./2d/columns.cjs").Target;
    /**
     * the half angle of a ball joint's cone
     */
    swing: number;
    ratio: number;
};
export type Point = import("../geometry/2d/types.cjs").Point;
export type JointVector = "from" | "to" | "at" | "axis" | "otherAxis";
export type JointOptions = {
    type: JointType;
} & Partial<JointSettings & Record<JointVector, Point> & {
    over: readonly Point[];
    color: string | null;
    data: any;
}>;
export type JointReadings = Readonly<Record<"force" | "torque" | "angle" | "position" | "speed", number>>;
export {};
