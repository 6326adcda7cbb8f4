// The state of one soft body's or liquid's points, copied in and out once for each step that moves them.
import * as C from '#built/constants.js';
import { SIZES } from '#dim/geometry/forms.js';
import { AXES, checkNumber, isList, refusal } from '../core/check.js';
import { core, heap } from '../core/instance.js';
import { ColumnBuffer } from '../world/buffer.js';
import { short } from '../world/stored-bodies.js';

/** @typedef {keyof import('#dim/geometry/types.js').Vector} Axis */
/** @typedef {{buffer: ArrayBuffer, count: number, alive: Uint8Array} & Record<Axis | `v${Axis}` | `draw${Uppercase<Axis>}`, Float32Array>} PointState */

export const SPEEDS = AXES.map((axis) => `v${axis}`);
export const POINT_COLUMNS = [...AXES, ...SPEEDS];
const DRAW_COLUMNS = AXES.map((axis) => `draw${axis.toUpperCase()}`);
const WIDTH = POINT_COLUMNS.length;

/** @param {number} column */
const pointLimit = (column) => (column < C.DIM ? C.MAX_COORDINATE : C.MAX_SPEED);

export class Points extends ColumnBuffer {
  /** Whether the last step moved them, from `previous`. */
  hasStepped = false;
  /** Counts the changes of the draw pose, for whatever is made from it. */
  revision = 0;

  /**
   * @param {import('../world/engine.js').Engine} engine
   * @param {number} id
   */
  constructor(engine, id) {
    super(POINT_COLUMNS, DRAW_COLUMNS, 0);
    this.engine = engine;
    this.id = id;
  }

  /** @param {number} column */
  address(column) {
    return core.carom_matter_column(this.engine.address, this.id, column);
  }

  /** For as many places as the core has. Gives that number. */
  #makeRoom() {
    const count = core.carom_matter_fact(this.engine.address, this.id, C.MATTER_PLACES);
    if (count > this.alive.length) this.resize(Math.max(count, 2 * this.alive.length));
    return count;
  }

  /**
   * Reads the points from the core, and makes the draw pose the true one. What has been written must have been taken in.
   * @param {boolean} [isStep] whether they have moved there in a step, so that they may be drawn on their way
   */
  giveOut(isStep = false) {
    const count = this.#makeRoom();
    this.mirror();
    const { columns, previous, alive } = this;
    for (let i = 0; i < WIDTH; i++) {
      if (isStep && i < C.DIM) (previous[i] ??= new Float32Array(alive.length)).set(columns[i].subarray(0, count));
      const first = this.address(i) >>> 2;
      columns[i].set(heap.f32.subarray(first, first + count));
    }
    const first = this.address(WIDTH);
    alive.fill(0, count, this.count).set(heap.u8.subarray(first, first + count));
    this.setCount(count);
    this.hasStepped = isStep;
    this.blend(1, true);
  }

  /**
   * Reads the points that have just been made or removed. The rest keep what has been written to them, and their way.
   * @param {Uint32Array} places which rise
   */
  giveOutSome(places) {
    const count = this.#makeRoom();
    const [from, to] = [places[0], places[places.length - 1] + 1];
    this.mirror(from, to);
    const { columns, previous, alive } = this;
    for (let i = 0; i <= WIDTH; i++) {
      const [source, first] = i < WIDTH ? [heap.f32, this.address(i) >>> 2] : [heap.u8, this.address(i)];
      const copies = i < C.DIM ? [columns[i], columns[WIDTH + i], previous[i]] : [i < WIDTH ? columns[i] : alive];
      for (const copy of copies) if (copy) for (const place of places) copy[place] = source[first + place];
    }
    this.setCount(count);
    this.revision++;
    this.mirror(from, to);
  }

  /**
   * Sets the draw pose to this share of the way through the last step.
   * @param {number} share
   * @param {boolean} [isNew] whether the true pose has changed
   */
  blend(share, isNew = false) {
    const { columns, previous, count } = this;
    if (!isNew && !this.hasStepped) return;
    const { bounds } = this.engine.settings;
    for (let axis = 0; axis < C.DIM; axis++) {
      const [from, to, out] = [previous[axis], columns[axis], columns[WIDTH + axis]];
      // A longer move than this was a lap of the bounds.
      const longest = bounds ? bounds[SIZES[axis]] / 2 : Infinity;
      if (share === 1) out.set(to.subarray(0, count));
      for (let i = 0; share < 1 && i < count; i++) {
        const move = to[i] - from[i];
        out[i] = Math.abs(move) < longest ? from[i] + move * share : to[i];
      }
    }
    this.revision++;
    this.mirror();
  }

  /** After a step in which they lay still. */
  rest() {
    this.blend(1);
    this.hasStepped = false;
  }

  /**
   * Gives the core what has been written to the columns.
   * @param {string} call
   */
  takeIn(call) {
    if (!this.isLent) return;
    this.mirror();
    this.send(call);
  }

  /** @param {string} call */
  send(call) {
    const { engine, id } = this;
    this.sendTo(
      call,
      (...chunk) => core.carom_matter_set_states(engine.address, id, ...chunk),
      pointLimit,
      () => this.giveOut(),
    );
  }

  /** A list for each column, with null where a place holds no point. */
  toJSON() {
    const { columns, alive, count } = this;
    return Object.fromEntries(
      POINT_COLUMNS.map((name, k) => [
        name,
        Array.from({ length: count }, (_, i) => (alive[i] ? short(columns[k][i]) : null)),
      ]),
    );
  }
}

/**
 * The checked columns of stored points, all of one length, with NaN where a place holds no point.
 * @param {string} call
 * @param {Record<string, any>} stored
 */
export function pointsFromJSON(call, stored) {
  return POINT_COLUMNS.map((name, k) => {
    const list = stored[name];
    if (!isList(list) || list.length !== stored.x.length)
      throw refusal(call, name, k ? `a list of ${stored.x.length}, as x is` : 'a list', list);
    const limit = pointLimit(k);
    return Float32Array.from(list, (value, i) =>
      stored.x[i] === null ? NaN : checkNumber(call, `${name}[${i}]`, value, -limit, limit),
    );
  });
}
