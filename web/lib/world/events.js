// Listeners, and the delivery of a step's events to them.
import * as C from '#built/constants.js';
import { checkChoice, checkFunction } from '../core/check.js';
import { core, heap } from '../core/instance.js';

/** @typedef {import('./body.js').Body} Body */
/** @typedef {import('./types.js').Selector} Selector */
/** @typedef {{order: number, a?: Selector, b?: Selector, listener: Function, active: boolean}} Subscription */

/** @type {Record<string, number[]>} each type's CaromEventKind, and how many selectors it takes */
const TYPES = {
  begin: [C.EVENT_BEGIN, 2],
  end: [C.EVENT_END, 2],
  hit: [C.EVENT_HIT, 2],
  escape: [C.EVENT_ESCAPE, 1],
  sleep: [C.EVENT_SLEEP, 1],
  wake: [C.EVENT_WAKE, 1],
  break: [C.EVENT_BREAK, 0],
  step: [C.EVENT_JUMP, 0], // JavaScript makes it, so it borrows a kind that has no listeners.
};
const [STEP] = TYPES.step;
const DROPPED = -1;
export const EVENT_WORDS = C.EVENT_WORDS;

/** @type {Subscription[]} */
const NOBODY = [];

/** The subscriptions of one type, by their first selector. A list is replaced, never changed, so it is safe to walk. */
class Channel {
  count = 0;
  any = NOBODY;
  /** @type {Map<Selector, Subscription[]>} */
  byTag = new Map();
  /** @type {WeakMap<object, Subscription[]>} */
  byBody = new WeakMap();

  /**
   * @param {Selector | undefined} key
   * @param {(list: Subscription[]) => Subscription[]} change
   */
  edit(key, change) {
    if (key === undefined) this.any = change(this.any);
    else if (typeof key === 'string') this.byTag.set(key, change(this.byTag.get(key) ?? NOBODY));
    else this.byBody.set(key, change(this.byBody.get(key) ?? NOBODY));
  }

  /**
   * Those that may want an event of these bodies, in the order that they subscribed.
   * @param {Body} a
   * @param {Body} b
   */
  candidates(a, b) {
    let found = this.any;
    if (found.length === this.count) return found;
    const [first, second] = [/** @type {string} */ (a.tag), /** @type {string} */ (b.tag)];
    found = merged(found, this.byTag.get(first));
    found = merged(found, this.byBody.get(a));
    if (second !== first) found = merged(found, this.byTag.get(second));
    return a === b ? found : merged(found, this.byBody.get(b));
  }
}

/**
 * @param {Subscription[]} one
 * @param {Subscription[] | undefined} other
 */
const merged = (one, other) =>
  !other ? one : one.length ? one.concat(other).sort((p, q) => p.order - q.order) : other;

/**
 * @param {Selector | undefined} selector
 * @param {Body} body
 */
const matches = (selector, body) => selector === undefined || selector === body || selector === body.tag;

/** @type {(subscription: Subscription, first: Body, second: Body) => boolean} */
const fits = ({ a, b }, first, second) => matches(a, first) && matches(b, second);

/**
 * The last argument of a 'begin' listener.
 * @param {number} at where the event is, in words
 * @param {number} sign of the normal
 * @param {number} start the world's time when the step began
 */
export function readImpact(at, sign, start) {
  const { f32, u32 } = heap;
  const [point, normal] = [at + C.EVENT_AT_POINT, at + C.EVENT_AT_NORMAL];
  /** @type {Record<string, number>} */
  const impact = {
    x: f32[point],
    y: f32[point + 1],
    nx: sign * f32[normal] + 0,
    ny: sign * f32[normal + 1] + 0,
    speed: f32[at + C.EVENT_AT_SPEED],
    impulse: f32[at + C.EVENT_AT_IMPULSE],
    time: start + f32[at + C.EVENT_AT_TIME],
  };
  if (C.DIM > 2) {
    impact.z = f32[point + 2];
    impact.nz = sign * f32[normal + 2] + 0;
  }
  if ((u32[at + C.EVENT_AT_COLUMN] | 0) >= 0)
    Object.assign(impact, { column: u32[at + C.EVENT_AT_COLUMN], row: u32[at + C.EVENT_AT_ROW] });
  return impact;
}

/** @type {(a: number, b: number) => number} */
const pairOf = (a, b) => (a + C.WALLS) * C.MAX_BODIES + b;

export class Events {
  channels = Array.from({ length: C.EVENT_PARTS }, () => new Channel());
  subscribed = 0;
  /** @type {Map<number, number>} for each pair that has begun, how many subscriptions there had been, or DROPPED */
  begun = new Map();
  /** @type {unknown[]} what listeners have thrown in this step */
  errors = [];

  /** @param {import('./engine.js').Engine} engine */
  constructor(engine) {
    this.engine = engine;
  }

  /**
   * @param {unknown} type
   * @param {unknown[]} rest selectors, and then the listener
   */
  on(type, rest) {
    const call = 'world.on';
    const [kind, most] = TYPES[checkChoice(call, 'event', type, Object.keys(TYPES))];
    const listener = checkFunction(call, 'listener', rest.pop());
    if (rest.length > most) {
      throw new TypeError(
        `${call}: '${type}' takes ${['no tag', 'one tag at most', 'two tags at most'][most]} before the listener.`,
      );
    }
    const [a, b] = rest.map((selector, i) => this.engine.checkSelector(call, i ? 'tagB' : 'tag', selector));
    const subscription = { order: this.subscribed++, a, b, listener, active: true };
    const channel = this.channels[kind];
    channel.edit(a, (list) => [...list, subscription]);
    channel.count++;
    this.listen();
    return () => {
      if (!subscription.active) return;
      subscription.active = false;
      channel.edit(a, (list) => list.filter((other) => other !== subscription));
      if (!--channel.count && kind === C.EVENT_END) this.begun.clear();
      this.listen();
    };
  }

  /** Tells the core which kinds of event to make. */
  listen() {
    const kinds = this.channels.reduce((bits, { count }, kind) => bits | (+(count > 0) << kind), 1 << C.EVENT_PARTS);
    if (this.engine.address) core.carom_listen(this.engine.address, kinds);
  }

  /** Whether the core must record touches. */
  get listening() {
    return this.channels[C.EVENT_BEGIN].count + this.channels[C.EVENT_END].count + this.channels[C.EVENT_HIT].count > 0;
  }

  /** Whether there are 'step' listeners. They must see what has been written to the state, and not run if it is bad. */
  get steering() {
    return this.channels[STEP].count > 0;
  }

  /**
   * Calls the listeners of a type that takes no tags.
   * @param {number} kind
   * @param {unknown} argument
   */
  announce(kind, argument) {
    for (const { listener, active } of this.channels[kind].any) {
      try {
        if (active) listener(argument);
      } catch (error) {
        this.errors.push(error);
      }
    }
  }

  /** @param {number} seconds */
  beforeStep(seconds) {
    this.announce(STEP, seconds);
  }

  /**
   * @param {number} count of the events that the core holds
   * @param {number} start the world's time when the step began
   */
  deliver(count, start) {
    const { engine } = this;
    const first = core.carom_events(engine.address) >>> 2;
    const broken = engine.joints.retireBroken(first, count);
    for (let at = first; at < first + count * EVENT_WORDS && engine.address; at += EVENT_WORDS) {
      const [kind, a, b] = [heap.u32[at], heap.u32[at + C.EVENT_AT_A] | 0, heap.u32[at + C.EVENT_AT_B] | 0];
      if (kind === C.EVENT_JUMP) engine.state.snapBody(a);
      else if (kind === C.EVENT_BREAK) this.announce(kind, broken.pop());
      else if (kind === C.EVENT_END) this.end(a, b);
      else if (kind < C.EVENT_PARTS) {
        const isLive = (a < 0 || engine.state.alive[a]) && engine.state.alive[b]; // An earlier listener may remove one.
        if (isLive && this.channels[kind].count)
          this.dispatch(kind, engine.handle(a), engine.handle(b), Infinity, at, start);
        if (kind === C.EVENT_BEGIN && this.channels[C.EVENT_END].count)
          this.begun.set(pairOf(a, b), isLive ? this.subscribed : DROPPED);
      }
    }
  }

  /**
   * @param {number} first
   * @param {number} second
   */
  end(first, second) {
    const { engine, begun, channels } = this;
    if (!channels[C.EVENT_END].count) return;
    const known = begun.get(pairOf(first, second)) ?? 0;
    begun.delete(pairOf(first, second));
    /** @param {number} index */
    const isKept = (index) => index < 0 || engine.state.alive[index] || engine.handles[index]; // See Engine.remove.
    if (known === DROPPED || !isKept(first) || !isKept(second)) return;
    const [a, b] = [engine.handle(first), engine.handle(second)];
    const wasMissed =
      known < this.subscribed &&
      channels[C.EVENT_BEGIN]
        .candidates(a, b)
        .some((one) => one.order >= known && (fits(one, a, b) || fits(one, b, a)));
    this.dispatch(C.EVENT_END, a, b, wasMissed ? known : Infinity, 0, 0);
  }

  /**
   * @param {number} kind
   * @param {Body} a
   * @param {Body} b
   * @param {number} listeners how many of the first subscriptions may have it
   * @param {number} at
   * @param {number} start
   */
  dispatch(kind, a, b, listeners, at, start) {
    for (const subscription of this.channels[kind].candidates(a, b)) {
      if (subscription.order >= listeners) break;
      const inOrder = fits(subscription, a, b);
      if (!subscription.active || !(inOrder || fits(subscription, b, a))) continue;
      if (!this.engine.address) return;
      // With no tags to give an order, a wall comes second, as users expect of (ball, wall).
      const swap = !inOrder || (subscription.a === undefined && a.index < 0);
      const { listener } = subscription;
      try {
        if (kind === C.EVENT_BEGIN || kind === C.EVENT_HIT)
          listener(swap ? b : a, swap ? a : b, readImpact(at, swap ? -1 : 1, start));
        else if (kind === C.EVENT_END) listener(swap ? b : a, swap ? a : b);
        else listener(a);
      } catch (error) {
        this.errors.push(error);
      }
    }
  }
}
