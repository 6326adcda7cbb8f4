// Advances a world: by one step, or by the fixed steps that an animation frame is due.
import * as C from '#built/constants.js';
import { checkNumber } from '../core/check.js';
import { core } from '../core/instance.js';

/** @typedef {import('./engine.js').Engine} Engine */

/** The most time that one frame makes up for, in seconds. After a pause, the rest is dropped. */
const LONGEST_FRAME = 0.25;
/** The share of a step by which frame times may fall short through rounding. */
const ROUNDING = 1e-6;
/** This many frames in a row of over a second each are taken for milliseconds. */
const SUSPECT_FRAMES = 3;
const ALL = 0x7fffffff;

/** @type {WeakMap<Engine, number>} */
const suspectFrames = new WeakMap();

/**
 * One step, with its listeners.
 * @param {Engine} engine
 * @param {string} call
 * @param {number} seconds
 * @param {boolean} isLast whether anything may be drawn between this step and the one before
 * @param {boolean} isFrame whether `update` will then do so
 */
function advance(engine, call, seconds, isLast, isFrame) {
  const { address, state, events, matter } = engine;
  const start = core.carom_stat(address, C.STAT_TIME);
  const standingForces = core.carom_drop_forces(address, 0, 0);
  let count = 0;
  events.beforeStep(seconds);
  if (!engine.address) return;
  try {
    state.takeIn(call);
    matter?.takeIn(call);
    count = core.carom_step(address, seconds, engine.settings.timeStep);
  } catch (error) {
    count = core.carom_recover(address);
    throw error;
  } finally {
    core.carom_drop_forces(address, standingForces, ALL);
    state.giveOutChanges(isLast, isLast && isFrame);
    matter?.giveOutChanges();
    events.deliver(count, start);
    matter?.deliver(start);
    if (engine.address) core.carom_release(address);
  }
}

/**
 * Takes some steps, through which the forces applied so far act, and then throws what any listener threw.
 * @param {Engine} engine
 * @param {string} call
 * @param {number} steps
 * @param {number} seconds
 * @param {boolean} isFrame
 */
function advanceAll(engine, call, steps, seconds, isFrame) {
  const forces = core.carom_drop_forces(engine.address, 0, 0);
  const { errors } = engine.events;
  errors.length = 0;
  engine.busy = true;
  try {
    for (let left = steps; left > 0 && engine.address; left--) advance(engine, call, seconds, left === 1, isFrame);
  } finally {
    engine.busy = false;
  }
  if (engine.address) core.carom_drop_forces(engine.address, 0, forces);
  if (isFrame) for (const moving of [engine.state, engine.matter]) moving?.blend(Math.max(engine.owed / seconds, 0));
  if (errors.length) throw errors.splice(0)[0];
}

/**
 * @param {Engine} engine
 * @param {unknown} seconds
 */
export function step(engine, seconds) {
  const call = 'world.step';
  engine.openIdle(call);
  const length = checkNumber(call, 'seconds', seconds, 0, engine.settings.timeStep * C.MAX_STEPS);
  if (!length || engine.events.steering) sync(engine, call).snap();
  if (length) advanceAll(engine, call, 1, length, false);
}

/**
 * @param {Engine} engine
 * @param {unknown} fraction
 */
export function blend(engine, fraction) {
  const call = 'world.blend';
  const share = checkNumber(call, 'fraction', fraction, 0, 1);
  const state = sync(engine, call);
  state.gliding = state.stepped;
  state.blend(share);
  engine.matter?.blend(share);
}

/**
 * Takes in what has been written to the state.
 * @param {Engine} engine
 * @param {string} call
 */
export function sync(engine, call) {
  engine.open(call);
  engine.state.takeIn(call);
  engine.matter?.takeIn(call);
  engine.state.snapMoved();
  return engine.state;
}

/**
 * @param {Engine} engine
 * @param {number} seconds
 */
function warnOfMilliseconds(engine, seconds) {
  const frames = suspectFrames.get(engine) ?? 0;
  if (frames >= SUSPECT_FRAMES) return;
  const isSuspect = seconds > Math.max(1, 8 * engine.settings.timeStep);
  if (isSuspect || frames) suspectFrames.set(engine, isSuspect ? frames + 1 : 0);
  if (isSuspect && frames + 1 === SUSPECT_FRAMES) {
    console.warn(
      `world.update: it keeps getting times like ${seconds}. It takes seconds, so divide milliseconds by 1000.`,
    );
  }
}

/**
 * @param {Engine} engine
 * @param {unknown} given
 */
export function update(engine, given) {
  const call = 'world.update';
  engine.openIdle(call);
  const seconds = checkNumber(call, 'seconds', given, 0, Number.MAX_VALUE);
  const { timeStep, timeScale } = engine.settings;
  warnOfMilliseconds(engine, seconds);
  const owed = engine.owed + Math.min(seconds, Math.max(LONGEST_FRAME, timeStep)) * timeScale;
  const due = Math.floor(owed / timeStep + ROUNDING);
  const steps = Math.min(due, C.MAX_STEPS);
  if (!steps || engine.events.steering) sync(engine, call);
  engine.owed = owed - due * timeStep;
  core.carom_spread_moves(engine.address, steps * timeStep + engine.owed);
  advanceAll(engine, call, steps, timeStep, true);
  return steps;
}
