// The flat state buffer of a world's bodies, which is copied in and out once for each step.
import * as C from '#built/constants.js';
import { SPIN_COLUMNS, TURN_COLUMNS } from '#dim/world/columns.js';
import { AXES } from '../core/check.js';
import { core, heap, inbox } from '../core/instance.js';
import { ColumnBuffer, copyRuns } from './buffer.js';

export const POSE_COLUMNS = [...AXES, ...TURN_COLUMNS];
export const VELOCITY_COLUMNS = [...AXES.map((axis) => `v${axis}`), ...SPIN_COLUMNS];
export const COLUMNS = [...POSE_COLUMNS, ...VELOCITY_COLUMNS];
export const DRAW_COLUMNS = POSE_COLUMNS.map((name) => `draw${name[0].toUpperCase()}${name.slice(1)}`);

/** The options that stand for a column on each axis, and where those start. */
export const VECTORS = { position: 0, velocity: POSE_COLUMNS.length };

const POSE = POSE_COLUMNS.length;
const WIDTH = COLUMNS.length;

/** @param {number} column */
export const limitOf = (column) =>
  column < POSE ? C.MAX_COORDINATE : column < POSE + C.DIM ? C.MAX_SPEED : C.MAX_SPIN;

export class StateBuffer extends ColumnBuffer {
  /** @type {number[]} the runs of bodies, each a first and an end, whose draw pose may not be the true one */
  gliding = [];
  /** @type {number[]} the runs of those that the last step may have moved from that pose */
  stepped = [];
  /** @type {number[]} where the core's columns start in `heap.f32`; empty when they may have moved */
  origins = [];

  /**
   * @param {number} world its address
   * @param {number} capacity
   */
  constructor(world, capacity) {
    super(COLUMNS, DRAW_COLUMNS, capacity);
    this.world = world;
  }

  /** @param {number} index */
  mirrorBody(index) {
    if (this.kept.length) this.mirror(index, index + 1);
    return this;
  }

  /** @param {number} count */
  setCount(count) {
    super.setCount(count);
    this.origins.length = 0;
  }

  /** @param {number} column */
  origin(column) {
    if (!this.origins.length) for (let i = 0; i < WIDTH; i++) this.origins.push(core.carom_column(this.world, i) >>> 2);
    return this.origins[column];
  }

  /**
   * Gives the core what has been written to the columns.
   * @param {string} call
   * @param {number} [world] the address of a copy, which is to take it instead
   */
  takeIn(call, world = this.world) {
    if (!this.isLent) return;
    this.mirror();
    const putBack = () => (world === this.world ? this.giveOut() : this.takeIn(call));
    this.sendTo(call, (...chunk) => core.carom_set_states(world, ...chunk), limitOf, putBack);
  }

  /**
   * The same for one body. A bad number is left for the next step to report.
   * @param {number} index
   * @returns {boolean} whether all of it was taken
   */
  takeInBody(index) {
    this.mirrorBody(index);
    const address = inbox(4 * WIDTH);
    for (let i = 0; i < WIDTH; i++) heap.f32[(address >>> 2) + i] = this.columns[i][index];
    return core.carom_set_states(this.world, index, 1, address) < 0;
  }

  /** Reads every body from the core, and makes the draw pose the true one. */
  giveOut() {
    this.mirror();
    this.gliding = [0, this.count];
    this.stepped = [];
    for (let i = 0; i < WIDTH; i++) copyRuns(this.columns[i], heap.f32, this.origin(i), this.gliding);
    this.snap();
  }

  /**
   * Reads the bodies that a step has changed.
   * @param {boolean} isKept whether to keep their last pose, for `blend` to start from
   * @param {boolean} isBlended whether that is about to set the draw pose
   */
  giveOutChanges(isKept, isBlended) {
    const { columns, previous } = this;
    const at = (core.carom_changes(this.world) >>> 2) + 1;
    const runs = [];
    for (let i = 0; i < 2 * heap.u32[at - 1]; i++) runs.push(heap.u32[at + i]);
    if (runs[1] - runs[0] !== this.count) this.snap();
    for (let i = 0; i < WIDTH; i++) {
      if (isKept && i < POSE) copyRuns((previous[i] ??= new Float32Array(this.alive.length)), columns[i], 0, runs);
      copyRuns(columns[i], heap.f32, this.origin(i), runs);
    }
    this.gliding = runs;
    this.stepped = isKept ? runs : [];
    if (isBlended) this.mirror();
    else this.snap();
  }

  /** @param {number} index */
  giveOutVelocity(index) {
    for (let i = POSE; i < WIDTH; i++) this.columns[i][index] = heap.f32[this.origin(i) + index];
    this.mirrorBody(index);
  }

  /** Makes the draw pose the true one. */
  snap() {
    for (let i = 0; i < POSE; i++) copyRuns(this.columns[WIDTH + i], this.columns[i], 0, this.gliding);
    if (this.gliding.length) this.mirror();
    this.gliding = [];
  }

  /** @param {number} index */
  snapBody(index) {
    for (let i = 0; i < POSE; i++) this.columns[WIDTH + i][index] = this.columns[i][index];
    for (let i = 0; i < this.previous.length; i++) this.previous[i][index] = this.columns[i][index];
    this.mirrorBody(index);
  }

  /**
   * Follows the core, which has moved everything. What is drawn between two steps stays between them.
   * @param {number[]} vector
   */
  shift(vector) {
    vector.forEach((part, axis) => {
      for (const column of [this.columns[WIDTH + axis], this.previous[axis] ?? []])
        for (let i = 0; i < column.length; i++) column[i] += part;
      copyRuns(this.columns[axis], heap.f32, this.origin(axis), [0, this.count]);
    });
    this.mirror();
  }

  /**
   * Follows a body that has jumped. Where that was by whole laps, what is drawn glides on.
   * @param {number} index
   * @param {number[]} [period]
   */
  jump(index, period = []) {
    let hasLapped = false;
    this.previous.forEach((column, axis) => {
      const laps = period[axis] && Math.round((this.columns[axis][index] - column[index]) / period[axis]);
      if (!laps) return;
      column[index] += laps * period[axis];
      hasLapped = true;
    });
    if (!hasLapped) this.snapBody(index);
  }

  /** Follows the core, which has moved some bodies by whole laps between steps. */
  followLaps() {
    for (let axis = 0; axis < C.DIM; axis++) {
      const [column, from] = [this.columns[axis], this.origin(axis)];
      for (let i = 0; i < this.count; i++) {
        const move = heap.f32[from + i] - column[i];
        if (!move) continue;
        column[i] = heap.f32[from + i];
        this.columns[WIDTH + axis][i] += move;
        if (this.previous.length) this.previous[axis][i] += move;
      }
    }
    this.mirror();
  }

  /** Snaps the bodies that have been placed since the last step. */
  snapMoved() {
    const count = core.carom_moved(this.world);
    if (count >= this.count) {
      this.gliding = [0, this.count];
      this.stepped = [];
      return this.snap();
    }
    for (let i = 0, at = core.carom_found() >>> 2; i < count; i++) this.snapBody(heap.u32[at + i]);
  }

  /**
   * Sets the draw pose to this share of the way from the remembered pose to the true one.
   * @param {number} share
   */
  blend(share) {
    const { columns, previous, gliding } = this;
    for (let run = 0; run < gliding.length; run += 2) {
      const [first, end] = [gliding[run], Math.min(gliding[run + 1], this.count)];
      for (let i = 0; i < (C.DIM === 2 ? POSE : C.DIM); i++) {
        const [from, to, out] = [previous[i], columns[i], columns[WIDTH + i]];
        for (let body = first; body < end; body++) out[body] = from[body] + (to[body] - from[body]) * share;
      }
      if (C.DIM > 2) for (let body = first; body < end; body++) blendRotation(this, body, share);
    }
    this.mirror();
  }
}

/**
 * @param {StateBuffer} state
 * @param {number} body
 * @param {number} share
 */
function blendRotation({ columns, previous }, body, share) {
  let agreement = 0;
  let squared = 0;
  for (let i = C.DIM; i < POSE; i++) agreement += previous[i][body] * columns[i][body];
  const rest = agreement < 0 ? share - 1 : 1 - share;
  for (let i = C.DIM; i < POSE; i++)
    squared += (columns[WIDTH + i][body] = previous[i][body] * rest + columns[i][body] * share) ** 2;
  for (let i = C.DIM; i < POSE && squared > 0; i++) columns[WIDTH + i][body] /= Math.sqrt(squared);
}
