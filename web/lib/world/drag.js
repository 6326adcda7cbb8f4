// Drags a body: by a point in 2D, and along a ray in 3D.
import * as C from '#built/constants.js';
import { checkPoint } from '../core/check.js';
import { distanceOf } from '../geometry/vectors.js';
import { boundsFloats, periodOf } from './bounds.js';
import { jointAccess } from './joint.js';
import { initialNumbers, setOptions } from './joint-options.js';
import { query, raycast } from './queries.js';

/** @typedef {import('./body.js').Body} Body */
/** @typedef {import('./engine.js').Engine} Engine */
/** @typedef {import('./joint.js').Joint} Joint */

const CALL = 'world.drag';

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
 * The checked ends of a drag's ray. In 2D both are its point.
 * @param {unknown} first
 * @param {unknown} second
 */
export function readRay(first, second) {
  const from = checkPoint(CALL, C.DIM === 2 ? 'point' : 'from', first);
  return [from, C.DIM === 2 ? from : checkPoint(CALL, 'to', second)];
}

/**
 * Where on that ray the hand is.
 * @param {Engine} engine
 * @param {number[]} from
 * @param {number[]} to
 */
export function handOn(engine, from, to) {
  if (C.DIM === 2) return from;
  const share = engine.joints.dragDistance / (distanceOf(from, to) || Infinity);
  return from.map((part, i) => part + (to[i] - part) * share);
}

/**
 * @param {Engine} engine
 * @param {unknown} first a point, or in 3D the start of a ray
 * @param {unknown} second the end of that ray
 */
export function drag(engine, first, second) {
  const { joints } = engine;
  engine.open(CALL);
  const [from, end] = first === null ? [] : readRay(first, second);
  if (!from || joints.drag?.a.type !== 'dynamic') joints.drag?.remove();
  if (!from) return null;
  const body = joints.drag?.removed === false ? joints.drag.a : grab(engine, from, end);
  if (!body) return null;
  const to = handOn(engine, from, end);
  if (joints.drag?.removed !== false) {
    const numbers = initialNumbers('drag');
    joints.drag = joints.add(body, null, numbers, setOptions(CALL, numbers, { at: to }));
  }
  const numbers = [...jointAccess.read(joints.drag)];
  numbers[C.FIELD_MOTOR_FORCE] = joinedMass(engine, body);
  jointAccess.write(joints.drag, numbers, setOptions(CALL, numbers, { to }));
  return body;
}
