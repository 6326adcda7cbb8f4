export const POSE_COLUMNS: string[];
export const VELOCITY_COLUMNS: string[];
export const COLUMNS: string[];
export const DRAW_COLUMNS: string[];
export namespace VECTORS {
    let position: number;
    let velocity: number;
}
export function limitOf(column: number): number;
export class StateBuffer extends ColumnBuffer {
    /**
     * @param {number} world its address
     * @param {number} capacity
     */
    constructor(world: number, capacity: number);
    /** @type {number[]} the runs of bodies, each a first and an end, whose draw pose may not be the true one */
    gliding: number[];
    /** @type {number[]} the runs of those that the last step may have moved from that pose */
    stepped: number[];
    /** @type {number[]} where the core's columns start in `heap.f32`; empty when they may have moved */
    origins: number[];
    world: number;
    /** @param {number} index */
    mirrorBody(index: number): this;
    /** @param {number} column */
    origin(column: number): number;
    /**
     * Gives the core what has been written to the columns.
     * @param {string} call
     * @param {number} [world] the address of a copy, which is to take it instead
     */
    takeIn(call: string, world?: number): void;
    /**
     * The same for one body. A bad number is left for the next step to report.
     * @param {number} index
     * @returns {boolean} whether all of it was taken
     */
    takeInBody(index: number): boolean;
    /** Reads every body from the core, and makes the draw pose the true one. */
    giveOut(): void;
    /**
     * Reads the bodies that a step has changed.
     * @param {boolean} isKept whether to keep their last pose, for `blend` to start from
     * @param {boolean} isBlended whether that is about to set the draw pose
     */
    giveOutChanges(isKept: boolean, isBlended: boolean): void;
    /** @param {number} index */
    giveOutVelocity(index: number): void;
    /** Makes the draw pose the true one. */
    snap(): void;
    /** @param {number} index */
    snapBody(index: number): void;
    /**
     * Follows the core, which has moved everything. What is drawn between two steps stays between them.
     * @param {number[]} vector
     */
    shift(vector: number[]): void;
    /**
     * Follows a body that has jumped. Where that was by whole laps, what is drawn glides on.
     * @param {number} index
     * @param {number[]} [period]
     */
    jump(index: number, period?: number[]): void;
    /** Follows the core, which has moved some bodies by whole laps between steps. */
    followLaps(): void;
    /** Snaps the bodies that have been placed since the last step. */
    snapMoved(): void;
    /**
     * Sets the draw pose to this share of the way from the remembered pose to the true one.
     * @param {number} share
     */
    blend(share: number): void;
}
import { ColumnBuffer } from './buffer.cjs';
