export function raycast(engine: Engine, all: boolean, from: unknown, to: unknown, filter: any): (BodyHit | SoftHit)[];
/**
 * @param {Engine} engine
 * @param {unknown} first a point, or in 3D the start of a ray
 * @param {unknown} second the end of that ray
 */
export function drag(engine: Engine, first: unknown, second: unknown): SoftBody | import("../world/body.cjs").Body | null;
export type Engine = import("../world/engine.cjs").Engine;
export type Matters = import("./matters.cjs").Matters;
export type SoftHit = import("../geometry/3d/types.cjs").Hit & {
    body: null;
    soft: SoftBody;
};
export type BodyHit = import("../world/types.cjs").BodyHit & {
    soft?: undefined;
};
import { SoftBody } from './soft.cjs';
