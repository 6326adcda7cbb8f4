// Who listens for one type of event, and whom an event fits.

/** @typedef {import('./body.js').Body} Body */
/** @typedef {import('./types.js').Selector} Selector */
/** @typedef {{order: number, a?: Selector, b?: Selector, listener: Function, active: boolean}} Subscription */
/** @typedef {(string | undefined)[]} Tags those of the two parts that met, where they have their own */
/** @typedef {string | undefined | Tags} Named a body's tag, or all of them where it has more */
/** @typedef {{a: Body, b: Body, tagA?: Named, tagB?: Named}} Meeting two bodies, and their tags as they met */

/** @type {Subscription[]} */
const NOBODY = [];

/**
 * The subscriptions of one type. One that names a body is filed under that body, so that it goes when the body does. A
 * list is replaced, never changed, so it is safe to walk.
 */
export class Channel {
  count = 0;
  any = NOBODY;
  /** @type {Map<any, Subscription[]>} */
  byTag = new Map();
  /** @type {WeakMap<any, Subscription[]>} */
  byBody = new WeakMap();
  /** @type {WeakMap<any, WeakMap<any, Subscription[]>>} */
  byPair = new WeakMap();

  /**
   * @param {Subscription} subscription
   * @param {(list: Subscription[]) => Subscription[]} change
   */
  edit({ a, b }, change) {
    if (a === undefined) return void (this.any = change(this.any));
    const bodies = [a, b].filter((one) => typeof one === 'object');
    if (bodies[1] && !this.byPair.has(a)) this.byPair.set(a, new WeakMap());
    const lists = /** @type {Channel['byBody']} */ ([this.byTag, this.byBody, this.byPair.get(a)][bodies.length]);
    const key = bodies.pop() ?? a;
    const list = change(lists.get(key) ?? NOBODY);
    if (list.length) lists.set(key, list);
    else lists.delete(key);
  }

  /**
   * Those that may want an event, in the order that they subscribed.
   * @param {Meeting} meeting
   * @param {Tags} [tags]
   */
  candidates({ a, b, tagA, tagB }, tags) {
    let found = this.any;
    if (found.length === this.count) return found;
    found = merged(found, this.byBody.get(a));
    if (tags || Array.isArray(tagA) || Array.isArray(tagB)) {
      for (const tag of new Set([tagA, tagB, tags].flat())) found = merged(found, this.byTag.get(tag));
    } else {
      found = merged(found, this.byTag.get(tagA));
      if (tagB !== tagA) found = merged(found, this.byTag.get(tagB));
    }
    if (a === b) return found;
    return merged(merged(merged(found, this.byBody.get(b)), this.byPair.get(a)?.get(b)), this.byPair.get(b)?.get(a));
  }
}

/**
 * @param {Subscription[]} one
 * @param {Subscription[] | undefined} other
 */
const merged = (one, other) =>
  !other ? one : one.length ? one.concat(other).sort((p, q) => p.order - q.order) : other;

/** @type {(named: Named, tag: any) => boolean} */
export const hasTag = (named, tag) => named === tag || (Array.isArray(named) && named.includes(tag));

/** @type {(selector: Selector | undefined, body: Body, tag?: Named, partTag?: string) => boolean} */
const matches = (selector, body, tag, partTag) =>
  selector === undefined || selector === body || hasTag(tag, selector) || selector === partTag;

/**
 * 1 if a subscription names these bodies in this order, -1 if in the other, and else 0.
 * @param {Subscription} subscription
 * @param {Meeting} meeting
 * @param {Tags} [tags]
 */
export function fit({ a, b }, { a: first, b: second, tagA, tagB }, tags) {
  if (matches(a, first, tagA, tags?.[0]) && matches(b, second, tagB, tags?.[1])) return 1;
  return matches(a, second, tagB, tags?.[1]) && matches(b, first, tagA, tags?.[0]) ? -1 : 0;
}
