/**
 * @param {Engine} engine
 * @param {unknown} body
 * @param {unknown} options
 */
export function predict(engine: Engine, body: unknown, options: unknown): {
    path: Float32Array<ArrayBuffer>;
    hits: PredictedHit[];
};
export type Engine = import("./engine.cjs").Engine;
export type PredictedHit = import("./types.cjs").Impact & {
    body: import("./body.cjs").Body;
    part?: number;
};
export type PredictOptions = {
    seconds?: number;
    maxHits?: number;
    still?: boolean;
} & Partial<import("./3d/columns.cjs").Velocity>;
