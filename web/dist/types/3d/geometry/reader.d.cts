/**
 * A capsule that fills a rect.
 * @param {number} width
 * @param {number} height
 */
export function capsuleIn(width: number, height: number): {
    shape: string;
    points: readonly Readonly<Geometry>[];
    radius: number;
    width: number;
    height: number;
};
/**
 * A capsule along y, in 3D.
 * @param {string} call
 * @param {string} path
 * @param {number} radius
 * @param {number} height
 */
export function uprightCapsule(call: string, path: string, radius: number, height: number): {
    shape: string;
    points: readonly Readonly<Geometry>[];
    radius: number;
    height: number;
};
/** What a compound's part may have of its own, in the order of the recipe. */
export const MATERIAL: string[];
export const OWN_FIELDS: string[];
export function pointOf(list: ArrayLike<number>, at?: number): Geometry;
/** One reading of a shape and its parts. A `path` is what stands before a field's name in an error. */
export class Reader {
    /**
     * @param {string} call
     * @param {boolean} strict whether this is for a body, which takes no stray field and no size of 0
     */
    constructor(call: string, strict: boolean);
    partCount: number;
    pointCount: number;
    /** @type {string[]} what a part may have besides its shape */
    ownFields: string[];
    call: string;
    strict: boolean;
    /**
     * @param {Geometry} options
     * @param {string} path
     * @param {readonly string[]} extra
     * @param {string | undefined} shape
     */
    refuseStrays(options: Geometry, path: string, extra: readonly string[], shape: string | undefined): void;
    /**
     * @param {Geometry} options
     * @param {string} path
     */
    unnamed(options: Geometry, path: string): TypeError;
    /**
     * @param {string} field
     * @param {unknown} value
     */
    size(field: string, value: unknown): number;
    /**
     * @param {string} shape
     * @param {string} field
     * @param {unknown} given
     * @param {number} least
     * @param {number} [most]
     */
    points(shape: string, field: string, given: unknown, least: number, most?: number): readonly Readonly<Geometry>[];
    /**
     * @param {string} shape
     * @param {Geometry} options
     * @param {string} path
     * @returns {Geometry}
     */
    sized(shape: string, options: Geometry, path: string): Geometry;
    /**
     * Adds what a rect or polygon may have besides its outline.
     * @param {Geometry} geometry
     * @param {Geometry} options
     * @param {string} path
     */
    region(geometry: Geometry, { cornerRadius, holes }: Geometry, path: string): Geometry;
    /**
     * A capsule or a segment.
     * @param {string} shape
     * @param {Geometry} options
     * @param {string} path
     * @returns {Geometry}
     */
    rod(shape: string, options: Geometry, path: string): Geometry;
    /**
     * @param {unknown} list
     * @param {string} path
     * @param {number} depth
     */
    parts(list: unknown, path: string, depth: number): readonly Readonly<Geometry & {
        rotation: Readonly<import("./3d/types.cjs").Quaternion>;
    }>[];
    /**
     * @param {unknown} list
     * @param {string} path
     */
    patched(list: unknown, path: string): Geometry;
    /**
     * Adds what a part has of its own.
     * @param {Geometry} part
     * @param {Geometry} options
     * @param {string} path
     */
    material(part: Geometry, options: Geometry, path: string): void;
    /**
     * A geometry with its place in the whole.
     * @param {unknown} options
     * @param {string} path
     * @param {readonly string[]} extra
     * @param {number} depth
     */
    part(options: unknown, path: string, extra: readonly string[], depth: number): Readonly<Geometry & {
        rotation: Readonly<import("./3d/types.cjs").Quaternion>;
    }>;
    /**
     * @param {Geometry} options
     * @param {string} path
     * @param {readonly string[]} extra
     * @param {number} depth how many shapes hold this one
     * @returns {Geometry}
     */
    geometry(options: Geometry, path: string, extra: readonly string[], depth: number): Geometry;
    /**
     * One coordinate of a shape's origin. Where a game's object has both, the corner leaves no doubt and so is used.
     * @param {number} axis
     * @param {unknown} centre
     * @param {unknown} corner
     * @param {number | undefined} size undefined for a shape with no corner
     * @param {string} path
     */
    coordinate(axis: number, centre: unknown, corner: unknown, size: number | undefined, path: string): number;
    /**
     * @param {Geometry} options
     * @param {string} path
     * @param {Geometry} geometry
     */
    pose(options: Geometry, path: string, { width, height, depth, kinds }: Geometry): number[];
    /**
     * What holds a shape's coordinates: itself, or its `position` or the like.
     * @param {Geometry} options
     * @param {string} path
     */
    place(options: Geometry, path: string): Geometry;
}
import type { Geometry } from './shapes.cjs';
