// Vehicles are 3D only. 3d/vehicles.js has the same names.

/** @typedef {never} Vehicle */
/** @typedef {never} VehicleOptions */

/** @type {(engine: unknown, call: string, chassis: unknown, options: unknown) => never} */
export function addVehicle(_, call) {
  throw new TypeError(
    `${call}: vehicles are 3D only, and this is 2D. Import "carom/3d", or join wheels with type 'wheel'.`,
  );
}

/** @type {(engine: unknown) => Vehicle[]} */
export const listVehicles = () => [];
/** @type {(vehicle: Vehicle) => object} */
export const vehicleToJSON = Object;
/** @type {(engine: unknown, call: string, chassis: unknown, json: unknown) => void} */
export const vehicleFromJSON = addVehicle;
