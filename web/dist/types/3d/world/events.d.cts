/**
 * What the core has added to an event of a compound.
 * @param {import('./engine.js').Engine} engine
 * @param {number} at where the event is, in words
 * @param {number} end of all the events
 * @returns {Parts | undefined}
 */
export function readParts({ tagNames }: import("./engine.cjs").Engine, at: number, end: number): Parts | undefined;
/**
 * The last argument of a 'begin' listener.
 * @param {number} at where the event is, in words
 * @param {number} sign of the normal
 * @param {number} start the world's time when the step began
 * @param {Parts} [parts]
 */
export function readImpact(at: number, sign: number, start: number, parts?: Parts): Record<string, number>;
export const EVENT_WORDS: number;
export class Events {
    /** @param {import('./engine.js').Engine} engine */
    constructor(engine: import("./engine.cjs").Engine);
    channels: Channel[];
    subscribed: number;
    /** @type {Map<number | string, number>} for each touch that has begun, how many subscriptions there had been, or DROPPED */
    begun: Map<number | string, number>;
    /** @type {unknown[]} what listeners have thrown in this step */
    errors: unknown[];
    engine: import("./engine.cjs").Engine;
    /**
     * @param {unknown} type
     * @param {unknown[]} rest selectors, and then the listener
     */
    on(type: unknown, rest: unknown[]): () => void;
    /** Tells the core which kinds of event to make. */
    listen(): void;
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
    /** @param {number} kind */
    channelOf(kind: number): Channel;
    /**
     * A listener gets no end if it came after the touch began, with a listener that missed the begin.
     * @param {number} kind
     * @param {number} first
     * @param {number} second
     * @param {Parts | undefined} parts
     */
    end(kind: number, first: number, second: number, parts: Parts | undefined): void;
    /**
     * A listener that names whole bodies hears of them once, and one that needs a part's tag hears of each such part.
     * @param {number} kind
     * @param {Body} a
     * @param {Body} b
     * @param {Parts | undefined} parts
     * @param {number} listeners how many of the first subscriptions may have it
     * @param {number} at where an event with an impact is, in words
     * @param {number} start
     */
    dispatch(kind: number, a: Body, b: Body, parts: Parts | undefined, listeners: number, at: number, start: number): void;
}
export type Body = import("./body.cjs").Body;
/**
 * which parts of two bodies met
 */
export type Parts = {
    /**
     * in their `parts`, or -1
     */
    places: number[];
    tags: import("./channel.cjs").Tags;
};
import { Channel } from './channel.cjs';
