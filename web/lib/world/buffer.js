// Columns that users read and write. JavaScript owns them, so they outlive any growth of the core's memory.
import { checkNumber } from '../core/check.js';
import { heap, inbox } from '../core/instance.js';
import { grown } from './lists.js';

/** A run shorter than this is copied number by number, which makes no view. */
const SHORT_RUN = 64;
/** Places that go to the core at a time, so that a large world needs no large inbox. */
const CHUNK = 8192;

/**
 * @param {Float32Array | Uint8Array} to
 * @param {Float32Array | Uint8Array} from
 * @param {number} offset of the first body in `from`
 * @param {number[]} runs
 */
export function copyRuns(to, from, offset, runs) {
  for (let run = 0; run < runs.length; run += 2) {
    const [first, end] = [runs[run], runs[run + 1]];
    if (end - first >= SHORT_RUN) to.set(from.subarray(offset + first, offset + end), first);
    else for (let i = first; i < end; i++) to[i] = from[offset + i];
  }
}

/**
 * @typedef {object} Outgrown a buffer that has been replaced, and that users may have kept
 * @property {(Float32Array | Uint8Array)[]} views its columns, and then `alive`
 * @property {Float32Array[]} seen what was last in the columns that they may write
 */

/** @type {WeakMap<object, Outgrown>} keeps each for just as long as its buffer is kept */
const outgrown = new WeakMap();

export class ColumnBuffer {
  /** @type {any} what users see as `state` */
  public = {};
  /** @type {Float32Array[]} the state, and then the draw pose */
  columns = [];
  /** @type {Float32Array[]} the pose before the last step */
  previous = [];
  /** Whether users have been given what they could write to. Until then, nothing has to be looked at for a change. */
  isLent = false;
  /** Whether they have been given any part of this buffer. */
  isShown = false;
  /** @type {WeakRef<Outgrown>[]} */
  kept = [];
  alive = new Uint8Array(0);
  count = 0;

  /**
   * @param {string[]} written the names of the state's columns
   * @param {string[]} drawn those of the draw pose
   * @param {number} capacity
   */
  constructor(written, drawn, capacity) {
    this.names = written;
    this.width = written.length + drawn.length;
    this.resize(capacity);
    ['buffer', ...written, ...drawn, 'alive'].forEach((name, i) => {
      const get = () => {
        this.isShown = true;
        this.isLent ||= i <= written.length;
        return i ? (this.columns[i - 1] ?? this.alive) : this.alive.buffer;
      };
      Object.defineProperty(this.public, name, { get, enumerable: true, configurable: true });
    });
    this.public.count = 0;
  }

  /** @param {number} capacity */
  resize(capacity) {
    const { width } = this;
    const buffer = new ArrayBuffer(capacity * (4 * width + 1));
    const columns = Array.from({ length: width }, (_, i) => new Float32Array(buffer, 4 * capacity * i, capacity));
    const alive = new Uint8Array(buffer, 4 * capacity * width);
    this.previous = this.previous.map((column) => grown(column, capacity));
    this.columns.forEach((column, i) => columns[i].set(column));
    alive.set(this.alive);
    if (this.isShown) {
      const seen = this.columns.slice(0, this.isLent ? this.names.length : 0).map((column) => column.slice());
      const old = { views: [...this.columns, this.alive], seen };
      outgrown.set(this.alive.buffer, old);
      this.kept.push(new WeakRef(old));
    }
    Object.assign(this, { columns, alive, isShown: false });
  }

  /** @param {number} count */
  setCount(count) {
    this.public.count = this.count = count;
  }

  /**
   * Hands the state's columns to the core.
   * @param {string} call
   * @param {(first: number, count: number, address: number) => number} take gives the place of a number that it refuses, or -1
   * @param {(column: number) => number} limitOf
   * @param {() => void} putBack reads the core's numbers again, before a refusal is thrown
   */
  sendTo(call, take, limitOf, putBack) {
    const { columns, names } = this;
    /** @type {[number, number] | undefined} */
    let refused;
    for (let first = 0; first < this.count; first += CHUNK) {
      const count = Math.min(CHUNK, this.count - first);
      const address = inbox(4 * names.length * count);
      for (let i = 0; i < names.length; i++)
        heap.f32.set(columns[i].subarray(first, first + count), (address >>> 2) + i * count);
      const place = take(first, count, address);
      if (place >= 0) refused ??= [Math.floor(place / count), first + (place % count)];
    }
    if (!refused) return;
    const [column, index] = refused;
    const [value, limit] = [columns[column][index], limitOf(column)];
    putBack();
    checkNumber(call, `state.${names[column]}[${index}], which has been put back,`, value, -limit, limit);
  }

  /** Takes what has been written to the buffers that users have kept, and brings those up to date. */
  mirror(first = 0, last = Infinity) {
    for (const ref of this.kept) {
      const old = ref.deref();
      if (!old) this.kept = this.kept.filter((other) => other !== ref);
      old?.views.forEach((view, k) => {
        const [column, seen, run] = [this.columns[k] ?? this.alive, old.seen[k], [first, Math.min(last, view.length)]];
        for (let i = first; seen && i < run[1]; i++) {
          if (!Object.is(view[i], seen[i])) column[i] = view[i];
          seen[i] = column[i];
        }
        copyRuns(view, column, 0, run);
      });
    }
  }
}
