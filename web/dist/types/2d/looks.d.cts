/**
 * @param {Looks} looks
 * @param {number} index
 */
export function colorOf({ colors, types, geometries }: Looks, index: number): string;
/**
 * A function of a geometry that runs once for each.
 * @template T
 * @param {(geometry: Outline) => T} compute
 */
export function perGeometry<T>(compute: (geometry: Outline) => T): (/** @type {Outline} */ geometry: Outline) => T;
/**
 * A shape's checked description, in the public field names. As a part, it also has a placement.
 * @typedef {Record<string, any>} Outline
 */
/**
 * By body index. `radii` is for circles and spheres, whose geometry is shared.
 * @typedef {{geometries: Outline[], radii: Float32Array, colors: (string | undefined)[], types: Uint8Array}} Looks
 */
/**
 * How to paint one body. A field that is left out keeps its default.
 * @typedef {object} BodyStyle
 * @property {string | object | null} [fill] a CSS colour, gradient or pattern, or null for none
 * @property {string | object | null} [stroke] an outline, likewise
 * @property {object | null} [image] whatever `drawImage` takes, stretched over the shape's box in place of the fill
 */
/** In CSS pixels: segments, chains, joints and outlines. */
export const LINE_WIDTH: 2;
export function looksOf(world: object): Looks;
/**
 * A shape's checked description, in the public field names. As a part, it also has a placement.
 */
export type Outline = Record<string, any>;
/**
 * By body index. `radii` is for circles and spheres, whose geometry is shared.
 */
export type Looks = {
    geometries: Outline[];
    radii: Float32Array;
    colors: (string | undefined)[];
    types: Uint8Array;
};
/**
 * How to paint one body. A field that is left out keeps its default.
 */
export type BodyStyle = {
    /**
     * a CSS colour, gradient or pattern, or null for none
     */
    fill?: string | object | null | undefined;
    /**
     * an outline, likewise
     */
    stroke?: string | object | null | undefined;
    /**
     * whatever `drawImage` takes, stretched over the shape's box in place of the fill
     */
    image?: object | null | undefined;
};
