// Prediction. The steps are taken in a copy of the core's world, so nothing can leave a trace in the real one.
import * as C from '#built/constants.js';
import { checkBoolean, checkInteger, checkNumber, checkOptions } from '../core/check.js';
import { core, heap, inbox, sendFloats } from '../core/instance.js';
import { readImpact, readParts } from './events.js';
import { COLUMNS, limitOf, POSE_COLUMNS, VELOCITY_COLUMNS } from './state.js';

/** @typedef {import('./engine.js').Engine} Engine */
/** @typedef {import('./types.js').Impact & {body: import('./body.js').Body, part?: number}} PredictedHit */
/** @typedef {{seconds?: number, maxHits?: number, still?: boolean} & Partial<import('#dim/world/columns.js').Velocity>} PredictOptions */

/** A copy that has grown past this many bytes, with the shapes that it holds on to, is freed after use. */
const MOST_KEPT = 1 << 24;

/** The address of the copy, which all worlds share, or 0. */
let copy = 0;

/**
 * Makes the copy what the world would be at its next step, had the body been given these velocities.
 * @param {Engine} engine
 * @param {string} call
 * @param {number} index
 * @param {Record<string, any>} given
 */
function prepare({ address, state }, call, index, given) {
  if (given.still) {
    dropCopy();
    core.carom_isolate((copy = core.carom_world_create()), address, index);
  } else {
    copyAll(address);
    state.takeIn(call, copy);
  }
  core.carom_listen(copy, 1 << C.EVENT_BEGIN);
  const numbers = sendFloats(COLUMNS.map((name, i) => given[name] ?? state.columns[i][index]));
  core.carom_set_states(copy, given.still ? 0 : index, 1, numbers);
}

/** @param {number} address */
function copyAll(address) {
  const bytes = inbox(core.carom_leased_size(address, 0));
  const lease = core.carom_leased_snapshot(address, 0, bytes);
  try {
    core.carom_restore((copy ||= core.carom_world_create()), bytes);
  } finally {
    core.carom_end_lease(lease);
  }
}

function dropCopy() {
  if (copy) core.carom_world_destroy(copy);
  copy = 0;
}

/**
 * Steps the copy, and adds the body's hits to a list.
 * @param {Engine} engine
 * @param {number} index in the copy
 * @param {PredictedHit[]} hits
 * @param {boolean} still
 */
function stepCopy(engine, index, hits, still) {
  const { timeStep } = engine.settings;
  const start = core.carom_stat(copy, C.STAT_TIME);
  const count = core.carom_step(copy, timeStep, timeStep);
  for (let at = core.carom_events(copy) >>> 2, end = at + count * C.EVENT_WORDS; at < end; at += C.EVENT_WORDS) {
    const [a, b] = [heap.u32[at + C.EVENT_AT_A] | 0, heap.u32[at + C.EVENT_AT_B] | 0];
    if (a !== index && b !== index) continue;
    const impact = /** @type {any} */ (readImpact(at, a === index ? 1 : -1, start, readParts(engine, at)));
    if ('partB' in impact) impact.part = impact.partB;
    const other = a + b - index;
    hits.push({ body: engine.handle(still ? core.carom_original(copy, other) | 0 : other), ...impact });
  }
  core.carom_drop_forces(copy, 0, -1);
  core.carom_release(copy);
}

/**
 * @param {Engine} engine
 * @param {unknown} body
 * @param {unknown} options
 */
export function predict(engine, body, options) {
  const call = 'world.predict';
  engine.openIdle(call);
  const { index } = engine.checkLive(call, 'body', body);
  const given = checkOptions(call, 'options', options, ['seconds', 'maxHits', 'still', ...VELOCITY_COLUMNS]);
  const { timeStep } = engine.settings;
  const longest = timeStep * C.MAX_STEPS;
  const { seconds = Math.min(1, longest), maxHits = Infinity, still = false } = given;
  const own = checkBoolean(call, 'still', still) ? 0 : index;
  const steps = Math.round(checkNumber(call, 'seconds', seconds, 0, longest) / timeStep);
  if (maxHits !== Infinity) checkInteger(call, 'maxHits', maxHits, 1, Number.MAX_VALUE);
  VELOCITY_COLUMNS.forEach((name, i) => {
    const limit = limitOf(POSE_COLUMNS.length + i);
    if (given[name] !== undefined) checkNumber(call, name, given[name], -limit, limit);
  });
  const path = new Float32Array(steps * C.DIM);
  /** @type {PredictedHit[]} */
  const hits = [];
  let [length, isKept] = [0, false];
  try {
    prepare(engine, call, index, given);
    while (length < path.length && hits.length < maxHits) {
      if (still) core.carom_surround(copy, engine.address, index, timeStep);
      stepCopy(engine, own, hits, still);
      for (let axis = 0; axis < C.DIM; axis++) path[length++] = heap.f32[(core.carom_column(copy, axis) >>> 2) + own];
    }
    isKept = !still && core.carom_stat(copy, C.STAT_BYTES) < MOST_KEPT;
  } finally {
    if (!isKept) dropCopy();
  }
  return { path: path.slice(0, length), hits: hits.slice(0, maxHits) };
}
