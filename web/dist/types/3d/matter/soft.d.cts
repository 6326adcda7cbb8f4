/**
 * The options as the core takes them.
 * @param {string} call
 * @param {Record<string, any>} given
 * @param {boolean} isCloth
 * @param {number} friction
 */
export function readNumbers(call: string, given: Record<string, any>, isCloth: boolean, friction: number): any[] & {
    [C.SOFT_CLOTH]: number;
    [C.SOFT_FRICTION]: number;
};
/** @param {any} soft which is about to go, and will still tell what was last true of it */
export function keep(soft: any): void;
/**
 * @param {Engine} engine
 * @param {unknown} options
 * @returns {SoftBody}
 */
export function addSoft(engine: Engine, options: unknown): SoftBody;
/** @typedef {import('../world/engine.js').Engine} Engine */
/** @typedef {import('./matter.js').Inside} Inside */
/** @typedef {import('#dim/geometry/types.js').Point} Point */
/** @typedef {import('#dim/geometry/types.js').Vector} Vector */
/** @typedef {import('#dim/geometry/types.js').ShapeLike} ShapeLike */
/**
 * @typedef {object} SoftMaterial
 * @property {number} [spacing] between its points
 * @property {number} [density]
 * @property {number} [mass]
 * @property {number} [damping]
 * @property {number} [frequency] of its slowest wobble, in hertz
 * @property {number} [dampingRatio] of that wobble
 * @property {number} [inflation] makes it a hollow skin, which holds this many times its first volume
 * @property {Point | null} [wind] the velocity of the air about a cloth
 * @property {number} [tear] the stretch, as a share of its length, at which a cloth's thread parts
 */
/** @typedef {{shape: 'cloth', width: number, height: number} & Record<string, any>} ClothShape */
/**
 * @typedef {(import('#dim/geometry/types.js').Shape | ClothShape) & SoftMaterial & import('./matter.js').MatterOptions &
 *   Partial<Record<`v${keyof Vector}`, number>>} SoftOptions
 */
/** @type {Record<string, number[]>} each number's place among the core's, its default, its least and its greatest */
export const NUMBERS: Record<string, number[]>;
export function listOf({ engine, id, isRemoved }: Inside, which: number): Uint32Array<ArrayBuffer>;
/** @type {(inside: Inside, which: number) => Float32Array} */
export const floatsOf: (inside: Inside, which: number) => Float32Array;
export namespace pinNames {
    let last: number;
}
export class SoftBody extends Matter {
    get isCloth(): boolean;
    get spacing(): number;
    get mass(): number;
    set frequency(value: number);
    get frequency(): number;
    set dampingRatio(value: number);
    get dampingRatio(): number;
    set damping(value: number);
    get damping(): number;
    set inflation(value: number);
    /** 0 unless it is a balloon. */
    get inflation(): number;
    set tear(value: number);
    get tear(): number;
    /** @param {Point | null} value */
    set wind(value: Point | null);
    /** @returns {Readonly<Vector> | null} null where there is no air */
    get wind(): Readonly<Vector> | null;
    /** Its outline or threads as pairs of points, or in 3D its triangles. It is the same array until the mesh changes. */
    get indices(): Uint32Array<ArrayBufferLike>;
    /** Its inner triangles or tetrahedra. */
    get cells(): Uint32Array<ArrayBufferLike>;
    /** Its area or volume now. */
    get volume(): number;
    /** @returns {Readonly<Vector>} its centre of mass */
    get position(): Readonly<Vector>;
    /**
     * Ties the nearest point, or all within a shape, to a body or the world. Gives a function that lets go.
     * @param {Point | ShapeLike} where
     * @param {Body | null} [body]
     * @returns {() => void}
     */
    pin(where: Point | ShapeLike, body?: Body | null): () => void;
}
export type Engine = import("../world/engine.cjs").Engine;
export type Inside = import("./matter.cjs").Inside;
export type Point = import("../geometry/3d/types.cjs").Point;
export type Vector = import("../geometry/3d/types.cjs").Vector;
export type ShapeLike = import("../geometry/3d/types.cjs").ShapeLike;
export type SoftMaterial = {
    /**
     * between its points
     */
    spacing?: number | undefined;
    density?: number | undefined;
    mass?: number | undefined;
    damping?: number | undefined;
    /**
     * of its slowest wobble, in hertz
     */
    frequency?: number | undefined;
    /**
     * of that wobble
     */
    dampingRatio?: number | undefined;
    /**
     * makes it a hollow skin, which holds this many times its first volume
     */
    inflation?: number | undefined;
    /**
     * the velocity of the air about a cloth
     */
    wind?: import("../geometry/3d/types.cjs").Point | null | undefined;
    /**
     * the stretch, as a share of its length, at which a cloth's thread parts
     */
    tear?: number | undefined;
};
export type ClothShape = {
    shape: "cloth";
    width: number;
    height: number;
} & Record<string, any>;
export type SoftOptions = (import("../geometry/3d/types.cjs").Shape | ClothShape) & SoftMaterial & import("./matter.cjs").MatterOptions & Partial<Record<`v${keyof Vector}`, number>>;
import * as C from '../built/constants.cjs';
import { Matter } from './matter.cjs';
import { Body } from '../world/body.cjs';
