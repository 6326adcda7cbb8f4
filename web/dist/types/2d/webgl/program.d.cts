/**
 * Sets up a context that is new or has been restored. Null where the shaders do not build.
 * @param {WebGL2RenderingContext} gl
 */
export function createPrograms(gl: WebGL2RenderingContext): {
    sheets: Sheets;
    /**
     * @param {Uint32Array} words whole rows of instances, placed relative to the point at the canvas's centre
     * @param {number} count
     * @param {import('../render/sheets.js').Sheet[]} slots
     * @param {number} scaleX pixels of the bitmap to one unit of the world
     * @param {number} scaleY
     */
    drawInstances(words: Uint32Array, count: number, slots: import("../render/sheets.cjs").Sheet[], scaleX: number, scaleY: number): void;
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
 * An image. The sixth number is the corner of its frame, and the colour is that frame's size. Added to the kind are 1 if it
 * is mirrored, 2 if it is cut to an ellipse, and 4 times the slot of its sheet.
 */
export const SPRITE: 2;
/** A frame is given in this many steps to a pixel. */
export const FRAME_STEPS: 4;
/** How many sheets one list of instances may show. */
export const SLOTS: 8;
/**
 * The instances lie in a texture, and what WebGL repeats is a whole row of this many quads. Repeating one quad leaves
 * most of a graphics card idle, and costs a software renderer a draw for each.
 */
export const ROW: 1024;
import { Sheets } from '../render/sheets.cjs';
