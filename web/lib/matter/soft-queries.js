// Finds soft bodies by a ray, and drags them.
import * as C from '#built/constants.js';
import { checkBoolean, checkPoint, isObject } from '../core/check.js';
import { core, sendDoubles, sendFloats } from '../core/instance.js';
import { distanceOf } from '../geometry/vectors.js';
import { drag as dragBody, handOn, readRay } from '../world/drag.js';
import { raycast as castAtBodies, readFilter } from '../world/queries.js';
import { readContacts } from '../world/results.js';
import { insideOf } from './matter.js';
import { SoftBody } from './soft.js';

/** @typedef {import('../world/engine.js').Engine} Engine */
/** @typedef {import('./matters.js').Matters} Matters */
/** @typedef {import('#dim/geometry/types.js').Hit & {body: null, soft: SoftBody}} SoftHit */
/** @typedef {import('../world/types.js').BodyHit & {soft?: undefined}} BodyHit */

/** @type {(engine: Engine, all: boolean, from: unknown, to: unknown, filter: any) => (BodyHit | SoftHit)[]} */
export function raycast(engine, all, from, to, filter) {
  if (!isObject(filter) || !('soft' in filter)) return castAtBodies(engine, all, from, to, filter);
  const call = all ? 'world.raycastAll' : 'world.raycast';
  const { soft = false, ...rest } = /** @type {Record<string, unknown>} */ (filter);
  /** @type {any[]} */
  const hits = castAtBodies(engine, all, from, to, rest);
  if (!checkBoolean(call, 'filter.soft', soft)) return hits;
  const matters = /** @type {Matters} */ (engine.matter);
  const [start, end] = [checkPoint(call, 'from', from), checkPoint(call, 'to', to)];
  matters.takeIn(call);
  const [rayAt, filterAt] = sendDoubles([...start, ...end], readFilter(engine, call, rest));
  const count = core.carom_soft_raycast(engine.address, rayAt, filterAt);
  for (const hit of readContacts({ handle: (id) => matters.find(id) }, count, distanceOf(start, end)))
    hits.push({ ...hit, body: null, soft: hit.body });
  return hits.sort((a, b) => a.fraction - b.fraction);
}

/**
 * The soft body that is first on a ray, or in 2D under a point that no dynamic body is under.
 * @param {Engine} engine
 * @param {number[]} from
 * @param {number[]} to
 */
function grab(engine, from, to) {
  const matters = /** @type {Matters} */ (engine.matter);
  matters.takeIn('world.drag');
  if (C.DIM === 2)
    return /** @type {SoftBody | undefined} */ (matters.find(core.carom_soft_at(engine.address, sendFloats(from))));
  const [hit] = raycast(engine, false, from, to, { soft: true });
  if (hit?.soft) engine.joints.dragDistance = hit.distance;
  return hit?.soft;
}

/**
 * @param {Engine} engine
 * @param {unknown} first a point, or in 3D the start of a ray
 * @param {unknown} second the end of that ray
 */
export function drag(engine, first, second) {
  const call = 'world.drag';
  const world = engine.open(call);
  const matters = /** @type {Matters} */ (engine.matter);
  const letGo = () => matters.list(SoftBody).forEach((one) => core.carom_soft_drag(world, insideOf(one).id, 0));
  if (first === null) {
    letGo();
    matters.held = undefined;
    return dragBody(engine, first, second);
  }
  const [from, to] = readRay(first, second);
  let soft = matters.held;
  if (!soft || soft.removed) {
    letGo();
    const body = (C.DIM === 2 || engine.joints.drag?.removed === false) && dragBody(engine, first, second);
    if (body) return body;
    soft = grab(engine, from, to);
    if (!soft) return dragBody(engine, first, second);
    matters.held = soft;
  }
  core.carom_soft_drag(world, insideOf(soft).id, sendFloats(handOn(engine, from, to)));
  return soft;
}
