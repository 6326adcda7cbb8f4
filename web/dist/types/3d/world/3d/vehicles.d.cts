/**
 * @param {Engine} engine
 * @param {string} call
 * @param {unknown} body
 * @param {unknown} options
 */
export function addVehicle(engine: Engine, call: string, body: unknown, options: unknown): Vehicle;
/** @param {Engine} engine */
export function listVehicles(engine: Engine): Vehicle[];
/**
 * @param {Vehicle} vehicle
 * @returns {object}
 */
export function vehicleToJSON(vehicle: Vehicle): object;
/**
 * @param {Engine} engine
 * @param {string} call
 * @param {Body} chassis
 * @param {unknown} json
 */
export function vehicleFromJSON(engine: Engine, call: string, chassis: Body, json: unknown): void;
declare const Wheel_base: new (link: unknown, start: number) => WheelFields;
export class Wheel extends Wheel_base {
    /** @returns {Vector} */
    get at(): Vector;
    get grounded(): boolean;
    /** How fast its tyre slides on the ground. */
    get slip(): number;
    /** @returns {Vector} of its centre */
    get drawPosition(): Vector;
    /** @returns {Quaternion} of a wheel that is modelled as it stands on a chassis that is not turned */
    get drawRotation(): Quaternion;
}
declare const Vehicle_base: new (link: unknown, start: number) => VehicleFields;
export class Vehicle extends Vehicle_base {
    /**
     * Vehicles come from `world.vehicle`.
     * @param {any} link
     */
    constructor(link: any);
    /** @readonly @type {Body} */
    readonly chassis: Body;
    /** @readonly @type {readonly Wheel[]} */
    readonly wheels: readonly Wheel[];
    /** @returns {Vector} */
    get forward(): Vector;
    /** @returns {Vector} */
    get up(): Vector;
    /** @returns {Vector} toward the driver's left, in the chassis's frame */
    get axle(): Vector;
    /** The chassis's speed along `forward`, which is negative in reverse. */
    get speed(): number;
    /** Takes the wheels away, and leaves the chassis. */
    remove(): void;
}
export type Engine = import("../engine.cjs").Engine;
export type Body = import("../body.cjs").Body;
export type Vector = import("../../geometry/3d/types.cjs").Vector;
export type Quaternion = import("../../geometry/3d/types.cjs").Quaternion;
export type VehicleOptions = import("./vehicle-options.cjs").VehicleOptions;
export type WheelFields = Required<Omit<import("./vehicle-options.cjs").WheelOptions, "at">> & {
    readonly removed: boolean;
};
export type VehicleFields = Record<"steer" | "drive" | "brake", number> & {
    readonly removed: boolean;
};
export {};
