/**
 * Which parts met, in an event of a compound.
 * @param {import('./engine.js').Engine} engine
 * @param {number} at where the event is, in words
 * @returns {Parts | undefined}
 */
export function readParts({ tagNames }: import("./engine.cjs").Engine, at: number): Parts | undefined;
/**
 * The last argument of a 'begin' listener.
 * @param {number} at where the event is, in words
 * @param {number} sign of the normal
 * @param {number} start the world's time when the step began
 * @param {Parts} [parts]
 */
export function readImpact(at: number, sign: number, start: number, parts?: Parts): Record<string, any>;
export const DROPPED: -1;
/** @type {(body: import('./body.js').Body) => Named} */
export const allTags: (body: import("./body.cjs").Body) => Named;
export class Events {
    /** @param {import('./engine.js').Engine} engine */
    constructor(engine: import("./engine.cjs").Engine);
    channels: Channel[];
    subscribed: number;
    /** @type {Map<number | string, Touch>} those that have begun while ends were heard */
    begun: Map<number | string, Touch>;
    /** @type {number | undefined} the subscriptions at the first step. They stand for those that heard a resumed touch begin */
    founders: number | undefined;
    /** @type {unknown[]} what listeners have thrown in this step */
    errors: unknown[];
    /** @type {[number, import('./body.js').Body][]} the comings and goings that are being told */
    news: [number, import("./body.cjs").Body][];
    engine: import("./engine.cjs").Engine;
    /**
     * @param {unknown} type
     * @param {unknown[]} rest selectors, and then the listener
     */
    on(type: unknown, rest: unknown[]): () => void;
    /** Tells the core which kinds of event to make. */
    listen(): void;
    /** Whether there are 'step' listeners. They must see what has been written to the state, and not run if it is bad. */
    get steering(): boolean;
    /**
     * Calls the listeners of a type that takes no tags.
     * @param {number} kind
     * @param {unknown} argument
     */
    announce(kind: number, argument: unknown): void;
    get hearsRemovals(): boolean;
    /**
     * Calls the listeners for 'remove' and then for 'add'. What those add or remove waits its turn, so that none hears of
     * a body's going before its coming. Outside a step, it then throws what any threw.
     * @param {import('./body.js').Body[]} gone
     * @param {Iterable<number>} come
     */
    tell(gone: import("./body.cjs").Body[], come: Iterable<number>): void;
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
     * @param {import('./channel.js').Meeting} meeting
     * @param {Parts | undefined} parts
     * @param {number} listeners how many of the first subscriptions may have it
     * @param {number} at where an event with an impact is, in words
     * @param {number} start
     */
    dispatch(kind: number, meeting: import("./channel.cjs").Meeting, parts: Parts | undefined, listeners: number, at: number, start: number): void;
}
export type Named = import("./channel.cjs").Named;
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
/**
 * the two indices, their
 *   tags as it began, and how many subscriptions there had been then, or DROPPED
 */
export type Touch = [number, number, Named, Named, number | undefined];
import { Channel } from './channel.cjs';
