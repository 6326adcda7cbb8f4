/**
 * @typedef {object} Sheet
 * @property {WebGLTexture} texture
 * @property {number} width 0 while the image is loading
 * @property {number} height
 * @property {unknown} version of the image that the texture holds
 * @property {boolean} isRefused whether WebGL cannot take that: it is too large, from another origin, or no image
 */
export class Sheets {
    /** @param {WebGL2RenderingContext} gl */
    constructor(gl: WebGL2RenderingContext);
    /** @type {WeakMap<object, Sheet>} */
    known: WeakMap<object, Sheet>;
    /** Counts frames, since a canvas or a video may have changed in each. */
    frame: number;
    gl: WebGL2RenderingContext;
    largest: any;
    /**
     * It may bind a texture to the active unit.
     * @param {any} image
     * @returns {Sheet | undefined} none for an image that only a 2D context can draw, or refuse
     */
    of(image: any): Sheet | undefined;
    #private;
}
export type Sheet = {
    texture: WebGLTexture;
    /**
     * 0 while the image is loading
     */
    width: number;
    height: number;
    /**
     * of the image that the texture holds
     */
    version: unknown;
    /**
     * whether WebGL cannot take that: it is too large, from another origin, or no image
     */
    isRefused: boolean;
};
