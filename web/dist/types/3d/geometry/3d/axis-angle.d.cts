/**
 * The rotation by an angle about an axis. A positive angle about x turns +y toward +z; about y, +z toward +x; and about
 * z, +x toward +y.
 * @param {import('./types.js').Point} axis of any length but 0
 * @param {number} angle in radians
 * @returns {import('./types.js').Quaternion}
 */
export function axisAngle(axis: import("./types.cjs").Point, angle: number): import("./types.cjs").Quaternion;
