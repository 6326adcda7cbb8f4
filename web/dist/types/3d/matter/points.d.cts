/**
 * The checked columns of stored points, all of one length, with NaN where a place holds no point.
 * @param {string} call
 * @param {Record<string, any>} stored
 */
export function pointsFromJSON(call: string, stored: Record<string, any>): Float32Array<ArrayBuffer>[];
/** @typedef {keyof import('#dim/geometry/types.js').Vector} Axis */
/** @typedef {{buffer: ArrayBuffer, count: number, alive: Uint8Array} & Record<Axis | `v${Axis}` | `draw${Uppercase<Axis>}`, Float32Array>} PointState */
export const SPEEDS: string[];
export const POINT_COLUMNS: string[];
export class Points extends ColumnBuffer {
    /**
     * @param {import('../world/engine.js').Engine} engine
     * @param {number} id
     */
    constructor(engine: import("../world/engine.cjs").Engine, id: number);
    /** Whether the last step moved them, from `previous`. */
    hasStepped: boolean;
    /** Counts the changes of the draw pose, for whatever is made from it. */
    revision: number;
    engine: import("../world/engine.cjs").Engine;
    id: number;
    /** @param {number} column */
    address(column: number): number;
    /**
     * Reads the points from the core, and makes the draw pose the true one. What has been written must have been taken in.
     * @param {boolean} [isStep] whether they have moved there in a step, so that they may be drawn on their way
     */
    giveOut(isStep?: boolean): void;
    /**
     * Reads the points that have just been made or removed. The rest keep what has been written to them, and their way.
     * @param {Uint32Array} places which rise
     */
    giveOutSome(places: Uint32Array): void;
    /**
     * Sets the draw pose to this share of the way through the last step.
     * @param {number} share
     * @param {boolean} [isNew] whether the true pose has changed
     */
    blend(share: number, isNew?: boolean): void;
    /** After a step in which they lay still. */
    rest(): void;
    /**
     * Gives the core what has been written to the columns.
     * @param {string} call
     */
    takeIn(call: string): void;
    /** @param {string} call */
    send(call: string): void;
    /** A list for each column, with null where a place holds no point. */
    toJSON(): {
        [k: string]: any[];
    };
    #private;
}
export type Axis = keyof import("../geometry/3d/types.cjs").Vector;
export type PointState = {
    buffer: ArrayBuffer;
    count: number;
    alive: Uint8Array;
} & Record<Axis | `v${Axis}` | `draw${Uppercase<Axis>}`, Float32Array>;
import { ColumnBuffer } from '../world/buffer.cjs';
