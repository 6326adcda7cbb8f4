// Quaternions as plain lists.
import { cross } from '../../geometry/vectors.js';
import { mix, unit } from './camera.js';

/** @type {(turn: number[], point: number[]) => number[]} */
export function turned(turn, point) {
  const across = cross(turn, point);
  return mix(mix(point, 1, across, 2 * turn[3]), 1, cross(turn, across), 2);
}

/** @type {(direction: number[]) => number[]} the least turn that lays the y axis along it, either way round */
export const turnToward = ([x, y, z]) => unit([z, 0, -x, y + (y < 0 ? -1 : 1) * Math.hypot(x, y, z) || 1]);
