/**
 * The shape of an image's opaque pixels, with its holes and islands, about the centre of the image or frame.
 * @param {CanvasImageSource | {width: number, height: number, data: ArrayLike<number>}} image
 * @param {ImageOptions} [options]
 * @returns {Outline | {shape: 'compound', parts: Outline[]}}
 */
export function shapeFromImage(image: CanvasImageSource | {
    width: number;
    height: number;
    data: ArrayLike<number>;
}, options?: ImageOptions): Outline | {
    shape: "compound";
    parts: Outline[];
};
export type Outline = import("./types.cjs").Outline;
export type ImageOptions = {
    /**
     * the least opacity that is solid; 0.5 by default
     */
    threshold?: number | undefined;
    /**
     * how many pixels the outline may stray by; 1 by default
     */
    tolerance?: number | undefined;
    /**
     * x, y, width and height of the part to trace
     */
    frame?: ArrayLike<number> | undefined;
};
