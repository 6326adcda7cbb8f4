// Drags a body by a point. 2D only.
import * as C from '#built/constants.js';
import { checkPoint } from '../core/check.js';
import { jointAccess } from './joint.js';
import { initialNumbers, setOptions } from './joint-options.js';
import { query } from './queries.js';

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
 * @param {Engine} engine
 * @param {unknown} point
 */
export function drag(engine, point) {
  const call = 'world.drag';
  const { joints } = engine;
  engine.open(call);
  const to = point === null ? null : checkPoint(call, 'point', point);
  if (!to || joints.drag?.a.type !== 'dynamic') joints.drag?.remove();
  if (!to) return null;
  if (joints.drag?.removed !== false) {
    const body = query(engine, to, undefined)
      .filter(({ type }) => type === 'dynamic')
      .pop();
    if (!body) return null;
    const numbers = initialNumbers('drag');
    joints.drag = joints.add(body, null, numbers, setOptions(call, numbers, { at: to }));
  }
  const numbers = [...jointAccess.read(joints.drag)];
  numbers[C.FIELD_MOTOR_FORCE] = joinedMass(engine, joints.drag.a);
  jointAccess.write(joints.drag, numbers, setOptions(call, numbers, { to }));
  return joints.drag.a;
}
