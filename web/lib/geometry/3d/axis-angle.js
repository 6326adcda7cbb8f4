// Makes a quaternion, by the core's own sine and cosine, which give the same bits on every machine.
import { SLATE_TURN } from '#built/constants.js';
import { checkNumber, checkPoint } from '../../core/check.js';
import { core, heap } from '../../core/instance.js';
import { QUERY_IO } from '../query-io.js';

/**
 * The rotation by an angle about an axis. A positive angle about x turns +y toward +z; about y, +z toward +x; and about
 * z, +x toward +y.
 * @param {import('./types.js').Point} axis of any length but 0
 * @param {number} angle in radians
 * @returns {import('./types.js').Quaternion}
 */
export function axisAngle(axis, angle) {
  const direction = checkPoint('axisAngle', 'axis', axis);
  const longest = Math.max(...direction.map(Math.abs));
  if (!longest) throw new RangeError('axisAngle: axis has length 0. Give a direction, such as {x: 0, y: 1, z: 0}.');
  core.carom_axis_angle(...direction.map((number) => number / longest), checkNumber('axisAngle', 'angle', angle));
  const [x, y, z, w] = heap.f64.subarray(QUERY_IO + SLATE_TURN, QUERY_IO + SLATE_TURN + 4).map((number) => number + 0);
  return { x, y, z, w };
}
