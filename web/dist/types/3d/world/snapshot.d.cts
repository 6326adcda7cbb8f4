/**
 * @param {Engine} engine
 * @param {unknown} options
 */
export function snapshot(engine: Engine, options: unknown): Readonly<Snapshot>;
/**
 * @param {Engine} engine
 * @param {any} given
 */
export function restore(engine: Engine, given: any): void;
/** @typedef {import('./engine.js').Engine} Engine */
/** A moment of one world, for `world.restore`. */
export class Snapshot {
    /** @param {number} time */
    constructor(time: number);
    /** @readonly the world's time then */
    readonly time: number;
}
/**
 * bodies, joints and matter, each with its data
 */
export type Owned = [{
    data: unknown;
    index?: number;
}, unknown][];
export type Engine = import("./engine.cjs").Engine;
