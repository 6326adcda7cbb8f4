/**
 * @param {Looks} looks
 * @param {number} index
 */
export function colorOf({ colors, types, geometries }: Looks, index: number): string;
/**
 * A fill or a stroke as it is, or else the default colour, with a warning, once: a canvas would pass over it in silence.
 * @param {{shadowColor: string}} ctx
 * @param {any} color
 */
export function usable(ctx: {
    shadowColor: string;
}, color: any): any;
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
 * @typedef {object} Looks
 * @property {Outline[]} geometries
 * @property {Float32Array} radii
 * @property {(string | undefined)[]} colors
 * @property {(number | undefined)[]} scales
 * @property {Uint8Array} types
 * @property {number} revision counts the changes to these
 * @property {any} [matter] what draws its soft bodies and particles, in the soft entries
 * @property {boolean} destroyed whether the world is
 */
/** @typedef {{color: string | undefined, geometry: Outline}} Coat */
/**
 * How to paint one body. A field that is left out keeps its default.
 * @typedef {object} BodyStyle
 * @property {string | object | null} [fill] a CSS colour, gradient or pattern, or null for none
 * @property {string | object | null} [stroke] an outline, likewise
 * @property {object | null} [image] whatever `drawImage` takes, stretched over the shape's box in place of the fill
 * @property {boolean} [clip] cuts the image to the shape
 * @property {ArrayLike<number> | null} [frame] `[x, y, width, height]`, the part of the image to show
 * @property {ArrayLike<number> | null} [size] `[width, height]` about the body's origin, in place of the shape's box
 * @property {boolean} [flipX] mirrors the image
 */
/** In CSS pixels: segments, chains, joints and outlines. */
export const LINE_WIDTH: 2;
export function looksOf(world: object): Looks;
/** @type {(state: {alive: ArrayLike<number>}, looks: Looks, index: number) => unknown} */
export const isShown: (state: {
    alive: ArrayLike<number>;
}, looks: Looks, index: number) => unknown;
export function colorOfPart({ color, sensor }: Outline): string | undefined;
export function coatsOf(geometry: Outline): Coat[] | null;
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
    scales: (number | undefined)[];
    types: Uint8Array;
    /**
     * counts the changes to these
     */
    revision: number;
    /**
     * what draws its soft bodies and particles, in the soft entries
     */
    matter?: any;
    /**
     * whether the world is
     */
    destroyed: boolean;
};
export type Coat = {
    color: string | undefined;
    geometry: Outline;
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
    /**
     * cuts the image to the shape
     */
    clip?: boolean | undefined;
    /**
     * `[x, y, width, height]`, the part of the image to show
     */
    frame?: ArrayLike<number> | null | undefined;
    /**
     * `[width, height]` about the body's origin, in place of the shape's box
     */
    size?: ArrayLike<number> | null | undefined;
    /**
     * mirrors the image
     */
    flipX?: boolean | undefined;
};
