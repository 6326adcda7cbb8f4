/**
 * 1 if a subscription names these bodies in this order, -1 if in the other, and else 0.
 * @param {Subscription} subscription
 * @param {Body} first
 * @param {Body} second
 * @param {Tags} [tags]
 */
export function fit({ a, b }: Subscription, first: Body, second: Body, tags?: Tags): 0 | 1 | -1;
/** The subscriptions of one type, by their first selector. A list is replaced, never changed, so it is safe to walk. */
export class Channel {
    count: number;
    any: Subscription[];
    /** @type {Map<Selector, Subscription[]>} */
    byTag: Map<Selector, Subscription[]>;
    /** @type {WeakMap<object, Subscription[]>} */
    byBody: WeakMap<object, Subscription[]>;
    /**
     * @param {Selector | undefined} key
     * @param {(list: Subscription[]) => Subscription[]} change
     */
    edit(key: Selector | undefined, change: (list: Subscription[]) => Subscription[]): void;
    /**
     * Those that may want an event of these bodies, in the order that they subscribed.
     * @param {Body} a
     * @param {Body} b
     * @param {Tags} [tags]
     */
    candidates(a: Body, b: Body, tags?: Tags): Subscription[];
}
export type Body = import("./body.cjs").Body;
export type Selector = import("./types.cjs").Selector;
export type Subscription = {
    order: number;
    a?: Selector;
    b?: Selector;
    listener: Function;
    active: boolean;
};
/**
 * those of the two parts that met, where they have their own
 */
export type Tags = (string | undefined)[];
