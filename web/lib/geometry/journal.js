// A list that can be taken back to any moment that was saved, at a cost that follows the changes and not its length.
//
// A moment holds the values in which it differs from the next one, and the last one those in which it differs from the
// list. Restoring turns that chain around (Baker, 1978). Only snapshots keep moments alive.

/** @typedef {{changes: Map<number, number>, next?: Moment}} Moment */

/** Well below what a Map can hold. */
const MOST_CHANGES = 1 << 20;

export class Journal {
  /** @type {WeakRef<Moment> | undefined} */
  last;
  /** Counts its changes. */
  revision = 0;

  /**
   * @param {Uint16Array | Float32Array} values
   * @param {(place: number, value: number) => void} [follow] hears of each change
   */
  constructor(values, follow) {
    this.values = values;
    this.follow = follow;
  }

  /**
   * @param {number} place
   * @param {number} value
   * @param {Moment} [moment] keeps the value that was there
   */
  #put(place, value, moment) {
    if (moment && !moment.changes.has(place)) moment.changes.set(place, this.values[place]);
    this.values[place] = value;
    this.follow?.(place, value);
    this.revision++;
  }

  /**
   * @param {number} place
   * @param {number} value
   */
  write(place, value) {
    const last = this.last?.deref();
    this.#put(place, value, last && last.changes.size >= MOST_CHANGES ? this.save() : last);
  }

  save() {
    const last = this.last?.deref();
    if (last && !last.changes.size) return last;
    /** @type {Moment} */
    const moment = { changes: new Map() };
    if (last) last.next = moment;
    this.last = new WeakRef(moment);
    return moment;
  }

  /** @param {Moment} wanted */
  restore(wanted) {
    const chain = [wanted];
    for (let moment = wanted; moment.next; moment = moment.next) chain.push(moment.next);
    for (let i = chain.length; i-- > 0;) {
      const [moment, later] = [chain[i], chain[i + 1]];
      moment.changes.forEach((value, place) => this.#put(place, value, later));
      if (later) later.next = moment;
      moment.changes.clear();
      moment.next = undefined;
    }
    if (chain.length > 1) this.last = new WeakRef(wanted);
  }
}
