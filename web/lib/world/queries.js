// Questions about the bodies of a world.
import * as C from '#built/constants.js';
import {
  AXES,
  checkBoolean,
  checkNumber,
  checkOptions,
  checkPoint,
  checkString,
  isCoordinate,
  isList,
  refusal,
} from '../core/check.js';
import { core, found, heap, sendDoubles } from '../core/instance.js';
import { ALONE, ask } from '../geometry/query-io.js';
import { distanceOf, lengthOf } from '../geometry/vectors.js';
import { Body, bodyAccess } from './body.js';
import { readContacts, readIndices } from './results.js';
import { sync } from './stepping.js';

/** @typedef {import('./engine.js').Engine} Engine */

/**
 * A filter as the core takes it, or no numbers for the default.
 * @param {Engine} engine
 * @param {string} call
 * @param {unknown} filter
 * @returns {number[]}
 */
export function readFilter(engine, call, filter) {
  if (filter === undefined) return [];
  const {
    tag,
    exclude = [],
    sensors = false,
    as,
  } = checkOptions(call, 'filter', filter, ['tag', 'exclude', 'sensors', 'as']);
  const asker = as === undefined ? undefined : engine.checkLive(call, 'filter.as', as);
  const tags =
    tag === undefined ? [] : [tag].flat().map((one) => engine.knownTagId(checkString(call, 'filter.tag', one)));
  const labels = [exclude].flat().map((one) => {
    const selector = engine.checkSelector(call, 'filter.exclude', one);
    if (typeof selector === 'string') return C.LABEL + engine.knownTagId(selector);
    return selector.removed ? C.NO_BODY : selector.index;
  });
  const head = [
    +checkBoolean(call, 'filter.sensors', sensors) + (asker ? 2 * (asker.index + 1) : 0),
    tag === undefined ? C.NO_BODY : tags.length,
    labels.length,
  ];
  return head.concat(tags, labels);
}

/**
 * Checks a query's filter, and tells the core its shape.
 * @param {Engine} engine
 * @param {string} call
 * @param {unknown} shape
 * @param {unknown} filter
 * @param {number[]} [doubles]
 */
export function probe(engine, call, shape, filter, doubles = []) {
  const numbers = readFilter(engine, call, filter);
  const world = engine.open(call);
  if (shape instanceof Body && bodyAccess.engineOf(shape) === engine && !shape.removed && shape.index >= 0) {
    core.carom_probe_body(world, shape.index);
  } else {
    ask(call, core.carom_probe, shape, ALONE, false);
  }
  return sendDoubles(doubles, numbers);
}

/** @type {(engine: Engine, shape: unknown, filter: unknown) => Body[]} */
export function query(engine, shape, filter) {
  const [, filterAt] = probe(engine, 'world.query', shape, filter);
  return readIndices(engine, core.carom_query(engine.address, filterAt));
}

/** @type {(engine: Engine, shape: unknown, filter: unknown) => {body: Body, distance: number} | null} */
export function nearest(engine, shape, filter) {
  const [, filterAt] = probe(engine, 'world.nearest', shape, filter);
  const [hit] = readContacts(engine, core.carom_nearest(engine.address, filterAt), 1);
  return hit ? { body: hit.body, distance: hit.distance } : null;
}

/** @type {(engine: Engine, shape: unknown, move: unknown, filter: unknown) => import('./types.js').BodyHit | null} */
export function sweep(engine, shape, move, filter) {
  const call = 'world.sweep';
  const vector = checkPoint(call, 'move', move, 2 * C.MAX_COORDINATE);
  const [moveAt, filterAt] = probe(engine, call, shape, filter, vector);
  return readContacts(engine, core.carom_world_sweep(engine.address, moveAt, filterAt), lengthOf(vector))[0] ?? null;
}

/** @type {(engine: Engine, all: boolean, from: unknown, to: unknown, filter: unknown) => import('./types.js').BodyHit[]} */
export function raycast(engine, all, from, to, filter) {
  const call = all ? 'world.raycastAll' : 'world.raycast';
  const [start, end] = [checkPoint(call, 'from', from), checkPoint(call, 'to', to)];
  const [rayAt, filterAt] = sendDoubles(start.concat(end), readFilter(engine, call, filter));
  const count = core.carom_world_raycast(engine.open(call), rayAt, +all, filterAt);
  return readContacts(engine, count, distanceOf(start, end));
}

/** @type {(engine: Engine, blast: unknown, filter: unknown) => Body[]} */
export function explode(engine, blast, filter) {
  const call = 'world.explode';
  const given = checkOptions(call, 'options', blast, [...AXES, 'radius', 'speed']);
  const numbers = [
    ...AXES.map((axis) => checkNumber(call, axis, given[axis] === undefined ? 0 : given[axis])),
    checkNumber(call, 'radius', given.radius, C.MIN_SIZE, C.MAX_SIZE),
    checkNumber(call, 'speed', given.speed, -C.MAX_SPEED, C.MAX_SPEED),
  ];
  const labels = readFilter(engine, call, filter);
  const state = sync(engine, call);
  const [blastAt, filterAt] = sendDoubles(numbers, labels);
  const bodies = readIndices(engine, core.carom_explode(engine.address, blastAt, filterAt));
  for (const { index } of bodies) state.giveOutVelocity(index);
  return bodies;
}

/** @type {(engine: Engine, rays: unknown, filter: unknown) => {fraction: Float32Array, index: Int32Array}} */
export function castRays(engine, rays, filter) {
  const call = 'world.castRays';
  if (!isList(rays)) throw refusal(call, 'rays', 'a flat list of numbers: from, to, from, to', rays);
  const count = rays.length / (2 * C.DIM);
  if (count % 1) throw refusal(call, 'rays', `${2 * C.DIM} numbers for each ray`, rays, RangeError);
  for (let i = 0; i < rays.length; i++) if (!isCoordinate(rays[i])) checkNumber(call, `rays[${i}]`, rays[i]);
  const [raysAt, filterAt] = sendDoubles(rays, readFilter(engine, call, filter));
  core.carom_cast_rays(engine.open(call), raysAt, count, filterAt);
  const at = core.carom_found() >>> 2;
  return {
    fraction: heap.f32.slice(at, at + count),
    index: new Int32Array(heap.u32.slice(at + count, at + 2 * count).buffer),
  };
}

/** @type {(engine: Engine, tagA: unknown, tagB: unknown, options: unknown) => Uint32Array} */
export function pairs(engine, tagA, tagB, options) {
  const call = 'world.pairs';
  const [a, b] = [tagA, tagB].map((tag, i) =>
    tag === undefined ? 0 : engine.knownTagId(checkString(call, i ? 'tagB' : 'tagA', tag)),
  );
  const { within = 0 } = checkOptions(call, 'options', options, ['within']);
  return found(core.carom_pairs(engine.open(call), a, b, checkNumber(call, 'within', within, 0)));
}
