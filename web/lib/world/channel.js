// Who listens for one type of event, and whom an event fits.

/** @typedef {import('./body.js').Body} Body */
/** @typedef {import('./types.js').Selector} Selector */
/** @typedef {{order: number, a?: Selector, b?: Selector, listener: Function, active: boolean}} Subscription */
/** @typedef {(string | undefined)[]} Tags those of the two parts that met, where they have their own */

/** @type {Subscription[]} */
const NOBODY = [];

/** The subscriptions of one type, by their first selector. A list is replaced, never changed, so it is safe to walk. */
export class Channel {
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
   * @param {Tags} [tags]
   */
  candidates(a, b, tags) {
    let found = this.any;
    if (found.length === this.count) return found;
    const [first, second] = [/** @type {string} */ (a.tag), /** @type {string} */ (b.tag)];
    found = merged(found, this.byTag.get(first));
    found = merged(found, this.byBody.get(a));
    if (second !== first) found = merged(found, this.byTag.get(second));
    if (tags)
      for (const tag of new Set(tags))
        if (tag !== first && tag !== second) found = merged(found, this.byTag.get(/** @type {string} */ (tag)));
    return a === b ? found : merged(found, this.byBody.get(b));
  }
}

/**
 * @param {Subscription[]} one
 * @param {Subscription[] | undefined} other
 */
const merged = (one, other) =>
  !other ? one : one.length ? one.concat(other).sort((p, q) => p.order - q.order) : other;

/** @type {(selector: Selector | undefined, body: Body, tag?: string) => boolean} */
const matches = (selector, body, tag) =>
  selector === undefined || selector === body || selector === body.tag || selector === tag;

/**
 * 1 if a subscription names these bodies in this order, -1 if in the other, and else 0.
 * @param {Subscription} subscription
 * @param {Body} first
 * @param {Body} second
 * @param {Tags} [tags]
 */
export function fit({ a, b }, first, second, tags) {
  if (matches(a, first, tags?.[0]) && matches(b, second, tags?.[1])) return 1;
  return matches(a, second, tags?.[1]) && matches(b, first, tags?.[0]) ? -1 : 0;
}
