export class World extends PlainWorld {
    /**
     * A new world, from what `toJSON` gave or from its text.
     * @param {string | object} stored
     */
    static fromJSON(stored: string | object): World;
    /**
     * Adds a jelly, a balloon or a cloth.
     * @param {import('./soft.js').SoftOptions} options
     * @returns {SoftBody}
     */
    addSoft(options: import("./soft.cjs").SoftOptions): SoftBody;
    /** A new array of the live soft bodies. */
    get softBodies(): SoftBody[];
    /**
     * Adds a liquid or sand, which has no particles until it is filled.
     * @param {import('./particles.js').ParticlesOptions} options
     * @returns {Particles}
     */
    addParticles(options: import("./particles.cjs").ParticlesOptions): Particles;
    /** A new array of the live liquids and sands. */
    get particles(): Particles[];
    /**
     * The first hit. With `soft: true` in the filter it may be of a soft body, and then has `soft`, and null as `body`.
     * @template {SoftFilter} [F={}]
     * @param {Point} from
     * @param {Point} to
     * @param {F} [filter]
     * @returns {HitFor<F> | null}
     */
    raycast<F extends SoftFilter = {}>(from: Point, to: Point, filter?: F): HitFor<F> | null;
    /**
     * The first hit of each, nearest first.
     * @template {SoftFilter} [F={}]
     * @param {Point} from
     * @param {Point} to
     * @param {F} [filter]
     * @returns {HitFor<F>[]}
     */
    raycastAll<F extends SoftFilter = {}>(from: Point, to: Point, filter?: F): HitFor<F>[];
    /**
     * Drags the body or the soft body that is under a point, or in 3D first on a ray, and gives that. `null` lets go.
     * @param {Point | null} point
     * @param {Point} [to]
     * @returns {any}
     */
    drag(point: Point | null, to?: Point): any;
}
export type Point = import("../geometry/2d/types.cjs").Point;
export type SoftFilter = import("../world/types.cjs").Filter & {
    soft?: boolean;
};
export type HitFor<F> = import("./soft-queries.cjs").BodyHit | (F extends {
    soft: boolean;
} ? import("./soft-queries.cjs").SoftHit : never);
import { World as PlainWorld } from '../world/world.cjs';
import { SoftBody } from './soft.cjs';
import { Particles } from './particles.cjs';
