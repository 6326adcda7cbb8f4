// Vectors and quaternions as plain lists. It imports nothing, so any bundle may hold it.

/** @type {(vector: number[]) => number} Math.hypot differs by browser */
export const lengthOf = (vector) => Math.sqrt(vector.reduce((sum, part) => sum + part * part, 0));

/** @type {(from: number[], to: number[]) => number} */
export const distanceOf = (from, to) => lengthOf(from.map((part, i) => part - to[i]));

/** @type {(a: ArrayLike<number>, b: ArrayLike<number>) => number} in 3D */
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/** @type {(a: number[], b: number[]) => number[]} */
export const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];

/** @type {(a: number[], b: number[]) => number[]} the turn by the quaternion `b`, and then by `a` */
export const product = (a, b) => [
  ...cross(a, b).map((part, i) => part + a[i] * b[3] + b[i] * a[3]),
  a[3] * b[3] - dot(a, b),
];
