/**
 * Sets up a context that is new or has been restored. Null where the shaders do not build.
 * @param {WebGL2RenderingContext} gl
 */
export function createPrograms(gl: WebGL2RenderingContext): {
    /**
     * @param {Uint32Array} words whole rows of instances, placed relative to the point at the canvas's centre
     * @param {number} count
     * @param {number} scaleX pixels of the bitmap to one unit of the world
     * @param {number} scaleY
     */
    drawInstances(words: Uint32Array, count: number, scaleX: number, scaleY: number): void;
    /** @param {TexImageSource} canvas */
    drawLayer(canvas: TexImageSource): void;
} | null;
/** An instance is this many 32-bit words: six numbers that place it, its kind, and its colour as four bytes. */
export const WORDS: 8;
/** The six numbers: x, y, half width, half height, angle, and the radius of its corners. */
export const ROUND_BOX: 0;
/** Likewise, with no radius. */
export const ELLIPSE: 1;
/**
 * The instances lie in a texture, and what WebGL repeats is a whole row of this many quads. Repeating one quad leaves
 * most of a graphics card idle, and costs a software renderer a draw for each.
 */
export const ROW: 1024;
