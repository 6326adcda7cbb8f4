/**
 * The last argument of a 'begin' listener.
 * @param {number} at where the event is, in words
 * @param {number} sign of the normal
 * @param {number} start the world's time when the step began
 */
export function readImpact(at: number, sign: number, start: number): Record<string, number>;
/** The 32-bit words of a CaromEvent. */
export const EVENT_WORDS: number;
export class Events {
    /** @param {import('./engine.js').Engine} engine */
    constructor(engine: import("./engine.cjs").Engine);
    channels: Channel[];
    subscribed: number;
    /** @type {Set<number>} the pairs whose 'begin' was dropped, and whose 'end' is yet to come */
    dropped: Set<number>;
    /** @type {unknown[]} what listeners have thrown in this step */
    errors: unknown[];
    engine: import("./engine.cjs").Engine;
    /**
     * @param {unknown} type
     * @param {unknown[]} rest selectors, and then the listener
     */
    on(type: unknown, rest: unknown[]): () => void;
    /** Whether the core must record touches. */
    get listening(): boolean;
    /** Whether there are 'step' listeners. They must see what has been written to the state, and not run if it is bad. */
    get steering(): boolean;
    /**
     * Calls the listeners of a type that takes no tags.
     * @param {number} kind
     * @param {unknown} argument
     */
    announce(kind: number, argument: unknown): void;
    /** @param {number} seconds */
    beforeStep(seconds: number): void;
    /**
     * @param {number} count of the events that the core holds
     * @param {number} start the world's time when the step began
     */
    deliver(count: number, start: number): void;
    /**
     * Whether an earlier event's listener has removed a body of this one.
     * @param {number} kind
     * @param {number} a
     * @param {number} b
     */
    isDropped(kind: number, a: number, b: number): boolean;
    /**
     * @param {number} kind
     * @param {Body} a
     * @param {Body} b
     * @param {number} at
     * @param {number} start
     */
    dispatch(kind: number, a: Body, b: Body, at: number, start: number): void;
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
/** The subscriptions of one type, by their first selector. A list is replaced, never changed, so it is safe to walk. */
declare class Channel {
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
     */
    candidates(a: Body, b: Body): Subscription[];
}
export {};
