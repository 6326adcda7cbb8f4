/**
 * @param {string} call
 * @param {unknown} options
 * @param {readonly string[]} [extra] the other options of a body. With them, any further one is refused. Without,
 *   fields that the shape does not use are ignored, a size may be 0, and a bare point is a ball of radius 0
 * @param {string} [field] the argument's name
 * @returns {{geometry: Geometry, pose: number[]}}
 */
export function readShape(call: string, options: unknown, extra?: readonly string[], field?: string): {
    geometry: Geometry;
    pose: number[];
};
/**
 * The geometry with a new radius, cornerRadius, width, height or depth.
 * @param {string} call
 * @param {Geometry} geometry
 * @param {string} field
 * @param {unknown} value
 * @returns {Geometry}
 */
export function resize(call: string, geometry: Geometry, field: string, value: unknown): Geometry;
/**
 * Plain fields that `readShape` reads back to an equal geometry.
 * @param {Geometry} geometry
 * @returns {Record<string, any>}
 */
export function shapeToJSON(geometry: Geometry): Record<string, any>;
export { pointOf } from "./reader.cjs";
/** @typedef {Record<string, any>} Geometry in the public field names */
/**
 * @typedef {object} Form what one dimension knows of one shape
 * @property {number} kind of its recipe
 * @property {string[]} fields
 * @property {(call: string, options: Geometry, readPart: (options: unknown, path: string, extra: string[]) => Geometry) => Geometry} [read]
 * @property {(geometry: Geometry, at: number) => ArrayLike<number>[]} [recipe] the lists of numbers that follow its kind.
 *   It may use the inbox from `at` on
 * @property {(geometry: Geometry, partToJSON: (part: Geometry) => object) => object} [toJSON]
 */
/** The key under which a body offers its geometry. */
export const GEOMETRY: unique symbol;
export function isBare({ shape, radius, width, height, points, parts, rows }: Geometry): boolean;
export function fitted(geometry: Geometry, type: number): Geometry | Readonly<{
    isExact: boolean;
}>;
/**
 * in the public field names
 */
export type Geometry = Record<string, any>;
/**
 * what one dimension knows of one shape
 */
export type Form = {
    /**
     * of its recipe
     */
    kind: number;
    fields: string[];
    read?: ((call: string, options: Geometry, readPart: (options: unknown, path: string, extra: string[]) => Geometry) => Geometry) | undefined;
    /**
     * the lists of numbers that follow its kind.
     * It may use the inbox from `at` on
     */
    recipe?: ((geometry: Geometry, at: number) => ArrayLike<number>[]) | undefined;
    toJSON?: ((geometry: Geometry, partToJSON: (part: Geometry) => object) => object) | undefined;
};
