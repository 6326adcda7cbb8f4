// Drags a body: by a point in 2D, and along a ray in 3D.
import * as C from '#built/constants.js';
import { checkPoint } from '../core/check.js';
import { boundsFloats, periodOf } from './bounds.js';
import { distanceOf } from './join.js';
import { jointAccess } from './joint.js';
import { initialNumbers, setOptions } from './joint-options.js';
import { query, raycast } from './queries.js';

/** @typedef {import('./body.js').Body} Body */
/** @typedef {import('./engine.js').Engine} Engine */
/** @typedef {import('./joint.js').Joint} Joint */

/**
 * The mass of a body and of all the dynamic bodies that are joined to it.
 * @param {Engine} engine
 * @param {Body} body
 */
function joinedMass({ joints }, body) {
  const found = new Set([body]);
  let mass = 0;
  for (const each of found) {
    mass += each.mass;
    for (const id of joints.idsOf(each.index)) {
      const { a, b } = /** @type {Joint} */ (joints.all[id]);
      for (const other of [a, b]) if (other?.type === 'dynamic') found.add(other);
    }
  }
  return mass;
}

/**
 * The ends of as much of a ray as lies between the edges that wrap. An eye outside them does not see the images there.
 * @param {Engine['settings']['bounds']} bounds
 * @param {number[]} from
 * @param {number[]} to
 */
function withinLap(bounds, from, to) {
  const corners = boundsFloats(bounds);
  let [first, last] = [0, 1];
  periodOf(bounds)?.forEach((size, i) => {
    const shares = [corners[i], corners[C.DIM + i]].map((side) => (side - from[i]) / (to[i] - from[i]) || 0);
    if (size) [first, last] = [Math.max(first, Math.min(...shares)), Math.min(last, Math.max(...shares))];
  });
  if (!(first < last)) return [from, from];
  return [first, last].map((share) => (share === 1 ? to : from.map((part, i) => part + (to[i] - part) * share)));
}

/**
 * The dynamic body that is under a point or first on a ray. Nothing is grabbed through a solid.
 * @param {Engine} engine
 * @param {number[]} from
 * @param {number[]} to
 */
function grab(engine, from, to) {
  if (C.DIM === 2)
    return query(engine, from, undefined)
      .filter(({ type }) => type === 'dynamic')
      .pop();
  const [start, end] = withinLap(engine.settings.bounds, from, to);
  const [hit] = raycast(engine, false, start, end, undefined);
  if (hit?.body.type !== 'dynamic') return;
  engine.joints.dragDistance = distanceOf(from, start) + hit.distance;
  return /** @type {Body} */ (hit.body);
}

/**
 * @param {Engine} engine
 * @param {unknown} first a point, or in 3D the start of a ray
 * @param {unknown} second the end of that ray
 */
export function drag(engine, first, second) {
  const call = 'world.drag';
  const { joints } = engine;
  engine.open(call);
  const from = first === null ? null : checkPoint(call, C.DIM === 2 ? 'point' : 'from', first);
  const end = from && C.DIM > 2 ? checkPoint(call, 'to', second) : from;
  if (!from || joints.drag?.a.type !== 'dynamic') joints.drag?.remove();
  if (!from || !end) return null;
  const body = joints.drag?.removed === false ? joints.drag.a : grab(engine, from, end);
  if (!body) return null;
  const share = C.DIM > 2 ? joints.dragDistance / (distanceOf(from, end) || Infinity) : 0;
  const to = from.map((part, i) => part + (end[i] - part) * share);
  if (joints.drag?.removed !== false) {
    const numbers = initialNumbers('drag');
    joints.drag = joints.add(body, null, numbers, setOptions(call, numbers, { at: to }));
  }
  const numbers = [...jointAccess.read(joints.drag)];
  numbers[C.FIELD_MOTOR_FORCE] = joinedMass(engine, body);
  jointAccess.write(joints.drag, numbers, setOptions(call, numbers, { to }));
  return body;
}
