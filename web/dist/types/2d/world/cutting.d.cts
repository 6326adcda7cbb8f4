/** @typedef {import('./body.js').Body} Body */
/** @typedef {import('./joint.js').Joint} Joint */
/**
 * @param {import('./engine.js').Engine} engine
 * @param {string} call
 * @param {unknown} given
 */
export function cutting(engine: import("./engine.cjs").Engine, call: string, given: unknown): {
    body: import("./body.cjs").Body;
    distance: typeof distance;
    /** @param {import('../geometry/shapes.js').Geometry} solid */
    recipeOf: (solid: import("../geometry/shapes.cjs").Geometry) => ArrayLike<number>;
    /** @param {number[]} point gives the whole laps from it to the body, where the bounds wrap */
    lapsFrom: (point: number[]) => number[];
    /** All but its shape and data. */
    options: () => import("./stored-bodies.cjs").Fields;
    joints: () => import("./joint.cjs").Joint[];
    /**
     * As setShape, but it wakes only what lies in a box.
     * @param {object} shape
     * @param {number[]} box
     */
    reshape: (shape: object, box: number[]) => void;
    /**
     * Moves the body's end of a joint to a piece that is turned as it is.
     * @param {Joint} joint
     * @param {Body} piece
     * @param {number[]} offset of the piece, along the body's axes
     */
    pass(joint: Joint, piece: Body, offset: number[]): void;
};
export type Body = import("./body.cjs").Body;
export type Joint = import("./joint.cjs").Joint;
import { distance } from '../geometry/questions.cjs';
