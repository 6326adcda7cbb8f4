// Between a body's own frame and the world. These read only its properties, so they serve a removed body too.
import * as C from '#built/constants.js';
import { TURN_FIELD } from '#dim/geometry/turn.js';
import { AXES } from '../core/check.js';
import { rotate } from '../geometry/questions.js';
import { pointOf } from '../geometry/shapes.js';

/** @typedef {(body: any, point: number[]) => import('#dim/geometry/types.js').Vector} Mapping */

/** @type {(place: (axis: string, i: number) => number) => any} */
const vectorOf = (place) => pointOf(AXES.map(place));

/** @type {Mapping} */
export function toWorld(body, point) {
  const arm = /** @type {any} */ (rotate(point, body[TURN_FIELD]));
  return vectorOf((axis) => body[axis] + arm[axis] * (body.scale ?? 1));
}

/** @type {Mapping} */
export function toLocal(body, point) {
  const turn = body[TURN_FIELD];
  const half = vectorOf((axis, i) => (point[i] - body[axis]) / 2); // The whole may be past the limit of coordinates.
  const arm = /** @type {any} */ (rotate(half, C.DIM > 2 ? { ...turn, w: -turn.w } : -turn));
  return vectorOf((axis) => (2 * arm[axis]) / (body.scale ?? 1));
}

/** @type {Mapping} */
export function velocityAt(body, point) {
  if (body.type === 'static') return vectorOf(() => 0);
  const centre = /** @type {any} */ (toWorld(body, Object.values(body.centerOfMass)));
  const [x, y, z = 0] = AXES.map((axis, i) => point[i] - centre[axis]);
  const { spinX = 0, spinY = 0, spinZ = body.spin } = body;
  const turning = [spinY * z - spinZ * y, spinZ * x - spinX * z, spinX * y - spinY * x];
  return vectorOf((axis, i) => body[`v${axis}`] + turning[i]);
}
