export function unit(vector: number[]): number[];
/**
 * @param {string} call
 * @param {unknown} given
 * @param {number[]} gravity
 */
export function readVehicle(call: string, given: unknown, gravity: number[]): Float32Array<ArrayBuffer>;
export namespace CONTROLS {
    let steer: number[];
    let drive: number[];
    let brake: number[];
}
export namespace WHEEL_FIELDS {
    export let radius: number[];
    export let travel: number[];
    export let frequency: number[];
    export let dampingRatio: number[];
    export let grip: number[];
    let brake_1: number[];
    export { brake_1 as brake };
    export let steers: number[];
    export let drives: number[];
}
/** @type {(wheel: number) => number} where a wheel's floats start */
export const wheelAt: (wheel: number) => number;
export type Point = import("../../geometry/3d/types.cjs").Point;
export type WheelOptions = {
    /**
     * its centre at full droop, in the chassis's frame
     */
    at: Point;
    radius: number;
    /**
     * how far it can rise; its radius by default
     */
    travel?: number | undefined;
    /**
     * of its spring, in hertz; by default the one at which gravity takes a third of the travel
     */
    frequency?: number | undefined;
    /**
     * 0.7 by default
     */
    dampingRatio?: number | undefined;
    /**
     * the friction of its tyre; 1.2 by default
     */
    grip?: number | undefined;
    /**
     * added to the vehicle's
     */
    brake?: number | undefined;
    /**
     * by default, whether it is ahead of the middle of the wheels
     */
    steers?: boolean | undefined;
    /**
     * true by default
     */
    drives?: boolean | undefined;
};
export type VehicleOptions = {
    wheels: readonly WheelOptions[];
    /**
     * in the chassis's frame; +x by default
     */
    forward?: import("../../3d/index.cjs").Point | undefined;
    /**
     * likewise; by default the axis that points against gravity when the chassis is not turned
     */
    up?: import("../../3d/index.cjs").Point | undefined;
    steer?: number | undefined;
    drive?: number | undefined;
    brake?: number | undefined;
};
