/**
 * Whether an instance can show a style's image. It can be cut only to its own box, or to the ellipse in that.
 * @param {Outline} geometry
 * @param {Record<string, any>} style
 * @param {Sheet} sheet
 */
export function fitsInstance({ shape, cornerRadius }: Outline, { clip, size, frame }: Record<string, any>, { width, height }: Sheet): boolean;
/** A geometry's instances in its own frame, or null. */
export const templateOf: (geometry: Outline) => Float64Array<ArrayBuffer> | null;
export class Instances {
    floats: Float32Array<ArrayBuffer>;
    integers: Uint32Array<ArrayBuffer>;
    count: number;
    /** The point at the canvas's centre. Instances are placed relative to it, which keeps precision far from the origin. */
    centreX: number;
    centreY: number;
    /** The length of one CSS pixel. */
    pixel: number;
    /**
     * Adds an instance and returns where it starts.
     * @param {number} kind
     * @param {number} color
     */
    next(kind: number, color: number): number;
    /**
     * @param {{drawX: Float32Array, drawY: Float32Array}} state
     * @param {Looks} looks
     * @param {number} index
     * @param {number} color
     */
    addCircle({ drawX, drawY }: {
        drawX: Float32Array;
        drawY: Float32Array;
    }, { radii, scales }: Looks, index: number, color: number): void;
    /**
     * @param {import('../render/frame.js').Grains} grains
     * @param {(color: string) => number} palette
     */
    addGrains({ spots, end, radius, isRound, colors }: import("../render/frame.cjs").Grains, palette: (color: string) => number): void;
    /**
     * @param {{drawX: Float32Array, drawY: Float32Array, drawAngle: Float32Array}} state
     * @param {Looks} looks
     * @param {number} index
     * @param {Record<string, any>} style
     * @param {Record<string, number> | undefined} box the shape's, unless it is a circle or the style has a size
     * @param {Sheet} sheet
     * @param {number} slot that the sheet is in
     */
    addSprite({ drawX, drawY, drawAngle }: {
        drawX: Float32Array;
        drawY: Float32Array;
        drawAngle: Float32Array;
    }, looks: Looks, index: number, { frame, size, flipX, clip }: Record<string, any>, box: Record<string, number> | undefined, sheet: Sheet, slot: number): void;
    /**
     * @param {{drawX: Float32Array, drawY: Float32Array, drawAngle: Float32Array}} state
     * @param {Float64Array} template
     * @param {number} index
     * @param {number} color
     * @param {number} [scale]
     */
    addTemplate({ drawX, drawY, drawAngle }: {
        drawX: Float32Array;
        drawY: Float32Array;
        drawAngle: Float32Array;
    }, template: Float64Array, index: number, color: number, scale?: number): void;
}
import type { Outline } from '../render/looks.cjs';
import type { Sheet } from '../render/sheets.cjs';
import type { Looks } from '../render/looks.cjs';
