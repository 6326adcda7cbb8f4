/**
 * @param {Float32Array | Uint8Array} to
 * @param {Float32Array | Uint8Array} from
 * @param {number} offset of the first body in `from`
 * @param {number[]} runs
 */
export function copyRuns(to: Float32Array | Uint8Array, from: Float32Array | Uint8Array, offset: number, runs: number[]): void;
export class ColumnBuffer {
    /**
     * @param {string[]} written the names of the state's columns
     * @param {string[]} drawn those of the draw pose
     * @param {number} capacity
     */
    constructor(written: string[], drawn: string[], capacity: number);
    /** @type {any} what users see as `state` */
    public: any;
    /** @type {Float32Array[]} the state, and then the draw pose */
    columns: Float32Array[];
    /** @type {Float32Array[]} the pose before the last step */
    previous: Float32Array[];
    /** Whether users have been given what they could write to. Until then, nothing has to be looked at for a change. */
    isLent: boolean;
    /** Whether they have been given any part of this buffer. */
    isShown: boolean;
    /** @type {WeakRef<Outgrown>[]} */
    kept: WeakRef<Outgrown>[];
    alive: Uint8Array<ArrayBuffer>;
    count: number;
    names: string[];
    width: number;
    /** @param {number} capacity */
    resize(capacity: number): void;
    /** @param {number} count */
    setCount(count: number): void;
    /**
     * Hands the state's columns to the core.
     * @param {string} call
     * @param {(first: number, count: number, address: number) => number} take gives the place of a number that it refuses, or -1
     * @param {(column: number) => number} limitOf
     * @param {() => void} putBack reads the core's numbers again, before a refusal is thrown
     */
    sendTo(call: string, take: (first: number, count: number, address: number) => number, limitOf: (column: number) => number, putBack: () => void): void;
    /** Takes what has been written to the buffers that users have kept, and brings those up to date. */
    mirror(first?: number, last?: number): void;
}
/**
 * a buffer that has been replaced, and that users may have kept
 */
export type Outgrown = {
    /**
     * its columns, and then `alive`
     */
    views: (Float32Array | Uint8Array)[];
    /**
     * what was last in the columns that they may write
     */
    seen: Float32Array[];
};
