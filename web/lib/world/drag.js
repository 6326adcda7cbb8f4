// Drags a body: by a point in 2D, and along a ray in 3D.
import * as C from '#built/constants.js';
import { checkPoint } from '../core/check.js';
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
  const [hit] = raycast(engine, false, from, to, undefined);
  if (hit?.body.type !== 'dynamic') return;
  engine.joints.dragDistance = hit.distance;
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
