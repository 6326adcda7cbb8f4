/** @param {Engine} engine */
export function snapshot(engine: Engine): Readonly<Snapshot>;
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
export type Engine = import("./engine.cjs").Engine;
