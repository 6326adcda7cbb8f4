// Quaternions as plain lists.
import { cross, dot, mix, unit } from './camera.js';

/** @type {(turn: number[], point: number[]) => number[]} */
export function turned(turn, point) {
  const across = cross(turn, point);
  return mix(mix(point, 1, across, 2 * turn[3]), 1, cross(turn, across), 2);
}

/** @type {(a: number[], b: number[]) => number[]} the turn by `b` and then by `a` */
export const product = (a, b) => [...mix(cross(a, b), 1, mix(a, b[3], b, a[3]), 1), a[3] * b[3] - dot(a, b)];

/** @type {(direction: number[]) => number[]} the least turn that lays the y axis along it, either way round */
export const turnToward = ([x, y, z]) => unit([z, 0, -x, y + (y < 0 ? -1 : 1) * Math.hypot(x, y, z) || 1]);
