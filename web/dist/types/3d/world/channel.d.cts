/**
 * 1 if a subscription names these bodies in this order, -1 if in the other, and else 0.
 * @param {Subscription} subscription
 * @param {Meeting} meeting
 * @param {Tags} [tags]
 */
export function fit({ a, b }: Subscription, { a: first, b: second, tagA, tagB }: Meeting, tags?: Tags): 0 | 1 | -1;
/**
 * The subscriptions of one type. One that names a body is filed under that body, so that it goes when the body does. A
 * list is replaced, never changed, so it is safe to walk.
 */
export class Channel {
    count: number;
    any: Subscription[];
    /** @type {Map<any, Subscription[]>} */
    byTag: Map<any, Subscription[]>;
    /** @type {WeakMap<any, Subscription[]>} */
    byBody: WeakMap<any, Subscription[]>;
    /** @type {WeakMap<any, WeakMap<any, Subscription[]>>} */
    byPair: WeakMap<any, WeakMap<any, Subscription[]>>;
    /**
     * @param {Subscription} subscription
     * @param {(list: Subscription[]) => Subscription[]} change
     */
    edit({ a, b }: Subscription, change: (list: Subscription[]) => Subscription[]): undefined;
    /**
     * Those that may want an event, in the order that they subscribed.
     * @param {Meeting} meeting
     * @param {Tags} [tags]
     */
    candidates({ a, b, tagA, tagB }: Meeting, tags?: Tags): Subscription[];
}
/** @type {(named: Named, tag: any) => boolean} */
export const hasTag: (named: Named, tag: any) => boolean;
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
/**
 * a body's tag, or all of them where it has more
 */
export type Named = string | undefined | Tags;
/**
 * two bodies, and their tags as they met
 */
export type Meeting = {
    a: Body;
    b: Body;
    tagA?: Named;
    tagB?: Named;
};
