// What `run` hands to a renderer. Types only.

/** @typedef {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} Context */
/**
 * One frame. Its painters draw on any 2D context of the canvas's size, and set the transform themselves.
 * @typedef {object} Frame
 * @property {any} [world] none in a still picture
 * @property {string} [background]
 * @property {number[]} transform from the world to the canvas's pixels, as `ctx.setTransform` takes it
 * @property {number} pixel the length in the world of one CSS pixel
 * @property {(index: number) => Record<string, any> | undefined} [style]
 * @property {(body: any) => any} [ask] the program's own `style`
 * @property {(geometry: import('./looks.js').Outline) => Record<string, any>} [boxOf] the box around a 2D shape
 * @property {import('./images.js').Imager} [imager] where the bounds wrap
 * @property {(ctx: Context) => void} [under] what lies under the bodies
 * @property {(ctx: Context, first?: number, end?: number) => void} bodies all of them and the matter, or a range of indices
 * @property {(ctx: Context) => void} [over] what lies over them
 * @property {(ctx: Context) => void} paint the whole frame
 */
/**
 * @typedef {object} Grains
 * @property {Float32Array} spots x and y of each, and a number whose remainder chooses its colour
 * @property {number} end of those
 * @property {number} radius
 * @property {boolean} isRound or else they are squares
 * @property {string[]} colors those of the first lie lowest
 */
/**
 * @typedef {object} Renderer
 * @property {HTMLCanvasElement | OffscreenCanvas} canvas
 * @property {(frame: Frame) => void} render
 * @property {() => void} [release] takes out of the page what it has put there, once its loop has stopped
 */

export {};
