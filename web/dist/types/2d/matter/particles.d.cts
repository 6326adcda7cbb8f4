/**
 * @param {Engine} engine
 * @param {unknown} options
 * @returns {Particles}
 */
export function addParticles(engine: Engine, options: unknown): Particles;
export class Particles extends Matter {
    /** @returns {number} between its particles */
    get spacing(): number;
    set density(value: number);
    /** @returns {number} */
    get density(): number;
    set viscosity(value: number);
    /** @returns {number} kinematic, as an area in each second */
    get viscosity(): number;
    /**
     * Fills what is free of a shape or a sensor, so that it is also a tap. Returns how many particles it made.
     * @param {ShapeLike} shape
     * @param {Partial<Record<`v${Axis}`, number>>} [velocity]
     */
    fill(shape: ShapeLike, velocity?: Partial<Record<`v${Axis}`, number>>): number;
    /**
     * Adds particles. Each value is a number for them all, or a list with one for each. Returns how many it made.
     * @param {Partial<Record<Axis | `v${Axis}`, number | ArrayLike<number>>>} options
     */
    emit(options: Partial<Record<Axis | `v${Axis}`, number | ArrayLike<number>>>): number;
    /**
     * Removes the particles in a shape or a body. Returns how many.
     * @param {ShapeLike} shape
     */
    drain(shape: ShapeLike): number;
    /**
     * How many particles it has, or how many of them are in a shape or a body.
     * @param {ShapeLike} [shape]
     */
    count(shape?: ShapeLike): number;
}
/** @type {import('./matters.js').StoredKind} */
export const STORED_PARTICLES: import("./matters.cjs").StoredKind;
export type Engine = import("../world/engine.cjs").Engine;
export type Inside = import("./matter.cjs").Inside;
export type ShapeLike = import("../geometry/2d/types.cjs").ShapeLike;
export type Axis = import("./points.cjs").Axis;
export type OwnOptions = {
    /**
     * between particles. All of a world's have the same
     */
    spacing: number;
    density?: number | undefined;
    /**
     * kinematic, as an area in each second
     */
    viscosity?: number | undefined;
};
export type ParticlesOptions = import("./matter.cjs").MatterOptions & OwnOptions;
import { Matter } from './matter.cjs';
