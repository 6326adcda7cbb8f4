// Listeners, and the delivery of a step's events to them.
import * as C from '#built/constants.js';
import { locate } from '#dim/geometry/forms.js';
import { checkChoice, checkFunction } from '../core/check.js';
import { core, heap } from '../core/instance.js';
import { periodOf } from './bounds.js';
import { Channel, fit } from './channel.js';

/** @typedef {import('./channel.js').Named} Named */
/**
 * @typedef {object} Parts which parts of two bodies met
 * @property {number[]} places in their `parts`, or -1
 * @property {import('./channel.js').Tags} tags
 */

/**
 * @typedef {[number, number, Named, Named, number | undefined]} Touch the two indices, their
 *   tags as it began, and how many subscriptions there had been then, or DROPPED
 */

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
  add: [-1, 1], // The core knows nothing of these two.
  remove: [-2, 1],
};
const [[STEP], [ADD], [REMOVE]] = [TYPES.step, TYPES.add, TYPES.remove];
export const DROPPED = -1;
/** The kinds that are made with no listener: the shim needs the first two, and a listener may come within a step. */
const ALWAYS = (1 << C.EVENT_JUMP) | (1 << C.EVENT_BREAK) | (1 << C.EVENT_ESCAPE);
/** Begins and ends are matched with each other, so a listener for any touch needs all of these. */
const TOUCHES = (1 << C.EVENT_BEGIN) | (1 << C.EVENT_END) | (1 << C.EVENT_PART_BEGIN) | (1 << C.EVENT_PART_END);

/**
 * Which parts met, in an event of a compound.
 * @param {import('./engine.js').Engine} engine
 * @param {number} at where the event is, in words
 * @returns {Parts | undefined}
 */
export function readParts({ tagNames }, at) {
  const { u32 } = heap;
  const a = u32[at + C.EVENT_AT_PART_A] | 0;
  const b = u32[at + C.EVENT_AT_PART_B] | 0;
  if (a < 0 && b < 0) return;
  return { places: [a, b], tags: [tagNames[u32[at + C.EVENT_AT_TAG_A]], tagNames[u32[at + C.EVENT_AT_TAG_B]]] };
}

/**
 * The last argument of a 'begin' listener.
 * @param {number} at where the event is, in words
 * @param {number} sign of the normal
 * @param {number} start the world's time when the step began
 * @param {Parts} [parts]
 */
export function readImpact(at, sign, start, parts) {
  const { f32, u32 } = heap;
  const [point, normal] = [at + C.EVENT_AT_POINT, at + C.EVENT_AT_NORMAL];
  /** @type {Record<string, any>} */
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
  if (u32[at + C.EVENT_AT_BROKE]) impact.broke = true;
  locate(impact, u32[at + C.EVENT_AT_COLUMN] | 0, u32[at + C.EVENT_AT_ROW] | 0);
  parts?.places.forEach((place, side) => place >= 0 && (impact[!side === sign > 0 ? 'partA' : 'partB'] = place));
  return impact;
}

/** @type {(body: import('./body.js').Body) => Named} */
export const allTags = ({ tag, tags }) => (tags.length ? [tag, ...tags] : tag);

/** @type {(a: number, b: number, parts?: Parts) => number | string} */
const keyOf = (a, b, parts) => (parts ? JSON.stringify([a, b, parts]) : (a + C.WALLS) * C.MAX_BODIES + b);

export class Events {
  channels = Array.from({ length: C.EVENT_PART_BEGIN }, () => new Channel());
  subscribed = 0;
  /** @type {Map<number | string, Touch>} those that have begun while ends were heard */
  begun = new Map();
  /** @type {number | undefined} the subscriptions at the first step. They stand for those that heard a resumed touch begin */
  founders;
  /** @type {unknown[]} what listeners have thrown in this step */
  errors = [];
  /** @type {[number, import('./body.js').Body][]} the comings and goings that are being told */
  news = [];

  /** @param {import('./engine.js').Engine} engine */
  constructor(engine) {
    this.engine = engine;
    for (const kind of [ADD, REMOVE]) this.channels[kind] = new Channel();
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
    channel.edit(subscription, (list) => [...list, subscription]);
    channel.count++;
    this.listen();
    return () => {
      if (!subscription.active) return;
      subscription.active = false;
      channel.edit(subscription, (list) => list.filter((other) => other !== subscription));
      if (!--channel.count && kind === C.EVENT_END) this.begun.clear();
      this.listen();
    };
  }

  /** Tells the core which kinds of event to make. */
  listen() {
    let kinds = this.channels.reduce((bits, { count }, kind) => bits | (+(count > 0) << kind), ALWAYS);
    if (kinds & (TOUCHES | (1 << C.EVENT_HIT))) kinds |= TOUCHES;
    if (this.engine.address) core.carom_listen(this.engine.address, kinds);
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

  get hearsRemovals() {
    return this.channels[REMOVE].count > 0;
  }

  /**
   * Calls the listeners for 'remove' and then for 'add'. What those add or remove waits its turn, so that none hears of
   * a body's going before its coming. Outside a step, it then throws what any threw.
   * @param {import('./body.js').Body[]} gone
   * @param {Iterable<number>} come
   */
  tell(gone, come) {
    const { engine, news, errors } = this;
    const isTelling = news.length;
    if (this.hearsRemovals) for (const body of gone) news.push([REMOVE, body]);
    if (this.channels[ADD].count) for (const index of come) news.push([ADD, engine.handle(index)]);
    if (isTelling || !news.length) return;
    const { busy } = engine;
    engine.busy = true;
    for (const [kind, a] of news) {
      const tagA = allTags(a);
      this.dispatch(kind, { a, b: a, tagA, tagB: tagA }, undefined, Infinity, 0, 0);
    }
    news.length = 0;
    engine.busy = busy;
    if (!busy && errors.length) throw errors.splice(0)[0];
  }

  /** @param {number} seconds */
  beforeStep(seconds) {
    this.founders ??= this.engine.resumed ? this.subscribed : 0;
    if (!this.channels[C.EVENT_END].count && this.begun.size) this.begun.clear();
    this.announce(STEP, seconds);
  }

  /**
   * @param {number} count of the events that the core holds
   * @param {number} start the world's time when the step began
   */
  deliver(count, start) {
    const { engine } = this;
    const first = core.carom_events(engine.address) >>> 2;
    const tagsOf = engine.tagReader();
    const broken = engine.joints.retireBroken(first, count);
    for (let at = first, end = first + count * C.EVENT_WORDS; at < end && engine.address; at += C.EVENT_WORDS) {
      const [kind, a, b] = [heap.u32[at], heap.u32[at + C.EVENT_AT_A] | 0, heap.u32[at + C.EVENT_AT_B] | 0];
      if (kind === C.EVENT_JUMP) engine.state.jump(a, periodOf(engine.settings.bounds));
      else if (kind === C.EVENT_BREAK) this.announce(kind, broken.pop());
      else if (kind === C.EVENT_END || kind === C.EVENT_PART_END) this.end(kind, a, b, readParts(engine, at));
      else {
        const parts = readParts(engine, at);
        const isLive = (a < 0 || engine.state.alive[a]) && engine.state.alive[b]; // An earlier listener may remove one.
        const tagA = a < 0 ? 'bounds' : tagsOf(a);
        const tagB = tagsOf(b);
        if (isLive && this.channelOf(kind).count)
          this.dispatch(kind, { a: engine.handle(a), b: engine.handle(b), tagA, tagB }, parts, Infinity, at, start);
        if (this.channelOf(kind) === this.channels[C.EVENT_BEGIN] && this.channels[C.EVENT_END].count) {
          const key = keyOf(a, b, kind === C.EVENT_BEGIN ? undefined : parts);
          this.begun.set(key, [a, b, tagA, tagB, isLive ? this.subscribed : DROPPED]);
        }
      }
    }
  }

  /** @param {number} kind */
  channelOf(kind) {
    return this.channels[kind < C.EVENT_PART_BEGIN ? kind : kind - C.EVENT_PART_BEGIN];
  }

  /**
   * A listener gets no end if it came after the touch began, with a listener that missed the begin.
   * @param {number} kind
   * @param {number} first
   * @param {number} second
   * @param {Parts | undefined} parts
   */
  end(kind, first, second, parts) {
    const { engine, begun, channels } = this;
    if (!channels[C.EVENT_END].count) return;
    const key = keyOf(first, second, parts);
    const touch = begun.get(key);
    const known = touch?.[4] ?? this.founders ?? 0;
    begun.delete(key);
    /** @param {number} index */
    const isKept = (index) => index < 0 || engine.state.alive[index] || engine.handles[index]; // See Engine.remove.
    if (known === DROPPED || !isKept(first) || !isKept(second)) return;
    const [a, b, tags] = [engine.handle(first), engine.handle(second), parts?.tags];
    const meeting = { a, b, tagA: touch ? touch[2] : allTags(a), tagB: touch ? touch[3] : allTags(b) };
    const wasMissed =
      known < this.subscribed &&
      channels[C.EVENT_BEGIN].candidates(meeting, tags).some((one) => one.order >= known && fit(one, meeting, tags));
    this.dispatch(kind, meeting, parts, wasMissed ? known : Infinity, 0, 0);
  }

  /**
   * A listener that names whole bodies hears of them once, and one that needs a part's tag hears of each such part.
   * @param {number} kind
   * @param {import('./channel.js').Meeting} meeting
   * @param {Parts | undefined} parts
   * @param {number} listeners how many of the first subscriptions may have it
   * @param {number} at where an event with an impact is, in words
   * @param {number} start
   */
  dispatch(kind, meeting, parts, listeners, at, start) {
    const { a, b } = meeting;
    const tags = kind === C.EVENT_BEGIN ? undefined : parts?.tags;
    const hasImpact = kind === C.EVENT_BEGIN || kind === C.EVENT_HIT || kind === C.EVENT_PART_BEGIN;
    for (const subscription of this.channelOf(kind).candidates(meeting, tags)) {
      if (subscription.order >= listeners || !this.engine.address) break;
      const order = fit(subscription, meeting, tags);
      if (!subscription.active || !order || (kind >= C.EVENT_PART_BEGIN && fit(subscription, meeting))) continue;
      // With no tags to give an order, a wall comes second, as users expect of (ball, wall).
      const swap = order < 0 || (subscription.a === undefined && a.index < 0);
      const { listener } = subscription;
      try {
        if (hasImpact) listener(swap ? b : a, swap ? a : b, readImpact(at, swap ? -1 : 1, start, parts));
        else if (a !== b) listener(swap ? b : a, swap ? a : b);
        else listener(a);
      } catch (error) {
        this.errors.push(error);
      }
    }
  }
}
