/**
 * @param {string} call
 * @param {unknown} ctx
 */
export function checkContext(call: string, ctx: unknown): void;
/**
 * @param {string} call
 * @param {World} world
 * @param {unknown} options
 * @param {readonly string[]} known
 */
export function checkDrawing(call: string, world: World, options: unknown, known: readonly string[]): void;
/**
 * The context's transform, as the six numbers that `ctx.transform` takes. A minimal context may not report one.
 * @param {Context} ctx
 */
export function transformOf(ctx: Context): number[];
/**
 * Paints a picture within the context's own transform, and restores the context.
 * @param {Context} ctx
 * @param {(surface: Surface) => Picture} compose
 */
export function paint(ctx: Context, compose: (surface: Surface) => Picture): void;
/**
 * Strokes the lines that `add` adds.
 * @param {Context} ctx
 * @param {string} color
 * @param {number} width
 * @param {() => void} add
 */
export function strokeLines(ctx: Context, color: string, width: number, add: () => void): void;
/**
 * The lines that show a world's joints.
 * @param {World} world
 * @param {Pen['carry']} carry
 * @returns {Span[]}
 */
export function spansOf(world: World, carry: Pen["carry"]): Span[];
/**
 * Paints spans of one colour, with a dot at each end.
 * @param {Context} ctx
 * @param {Span[]} spans
 * @param {Pen['line']} line
 * @param {number} pixel
 */
export function paintSpans(ctx: Context, spans: Span[], line: Pen["line"], pixel: number): void;
/**
 * @param {Context} ctx
 * @param {World} world
 * @param {Pen} pen
 * @param {number} pixel
 * @param {number} unit the length in the world that shows as one CSS pixel
 */
export function paintDebug(ctx: Context, world: World, { line, box, carry }: Pen, pixel: number, unit: number): void;
/** @typedef {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} Context */
/** @typedef {import('../world/world.js').World} World */
/** @typedef {import('./looks.js').BodyStyle} BodyStyle */
/**
 * @typedef {object} CommonDrawOptions
 * @property {boolean} [debug] adds contacts, normals, velocities, bounding boxes and a spoke that shows turning
 * @property {(body: ReturnType<World['add']>) => BodyStyle | null | undefined | false | void} [style]
 */
/**
 * The canvas's size, and the length of one CSS pixel, in the units of the context's transform.
 * @typedef {{width: number, height: number, pixel: number}} Surface
 */
/**
 * One frame's picture. Its painters expect a context that is moved by `x, y` and then scaled by `zoom`.
 * @typedef {object} Picture
 * @property {number} x
 * @property {number} y
 * @property {number} zoom
 * @property {(ctx: Context, first?: number, end?: number) => void} bodies paints them all and the matter, or a range of indices
 * @property {(ctx: Context) => void} marks paints joints and what `debug` adds
 * @property {import('./frame.js').Frame['boxOf']} [boxOf]
 * @property {import('./images.js').Imager} [imager]
 */
/**
 * Adds lines between points of the world to the current path. 2D ignores z.
 * @typedef {object} Pen
 * @property {(ax: number, ay: number, az: number, bx: number, by: number, bz: number) => void} line
 * @property {(box: any) => void} box
 * @property {(body: any, point: number[]) => number[]} carry where a point of a body lies at its draw pose
 */
/** @typedef {{joint: any, color: string, from: number[], to: number[]}} Span */
export const TURN: number;
export const DOT_WIDTH: 5;
export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;
export type World = import("../world/world.cjs").World;
export type BodyStyle = import("./looks.cjs").BodyStyle;
export type CommonDrawOptions = {
    /**
     * adds contacts, normals, velocities, bounding boxes and a spoke that shows turning
     */
    debug?: boolean | undefined;
    style?: ((body: ReturnType<World["add"]>) => BodyStyle | null | undefined | false | void) | undefined;
};
/**
 * The canvas's size, and the length of one CSS pixel, in the units of the context's transform.
 */
export type Surface = {
    width: number;
    height: number;
    pixel: number;
};
/**
 * One frame's picture. Its painters expect a context that is moved by `x, y` and then scaled by `zoom`.
 */
export type Picture = {
    x: number;
    y: number;
    zoom: number;
    /**
     * paints them all and the matter, or a range of indices
     */
    bodies: (ctx: Context, first?: number, end?: number) => void;
    /**
     * paints joints and what `debug` adds
     */
    marks: (ctx: Context) => void;
    boxOf?: import("./frame.cjs").Frame["boxOf"];
    imager?: import("./images.cjs").Imager | undefined;
};
/**
 * Adds lines between points of the world to the current path. 2D ignores z.
 */
export type Pen = {
    line: (ax: number, ay: number, az: number, bx: number, by: number, bz: number) => void;
    box: (box: any) => void;
    /**
     * where a point of a body lies at its draw pose
     */
    carry: (body: any, point: number[]) => number[];
};
export type Span = {
    joint: any;
    color: string;
    from: number[];
    to: number[];
};
