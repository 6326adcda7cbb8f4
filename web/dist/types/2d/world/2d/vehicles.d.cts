export function addVehicle(engine: unknown, call: string, chassis: unknown, options: unknown): never;
/** @type {(engine: unknown) => Vehicle[]} */
export const listVehicles: (engine: unknown) => Vehicle[];
/** @type {(vehicle: Vehicle) => object} */
export const vehicleToJSON: (vehicle: Vehicle) => object;
/** @type {(engine: unknown, call: string, chassis: unknown, json: unknown) => void} */
export const vehicleFromJSON: (engine: unknown, call: string, chassis: unknown, json: unknown) => void;
export type Vehicle = never;
export type VehicleOptions = never;
