/**
 * A `renderer` for `run` that draws the same picture as `draw`, with WebGL 2. Where there is no WebGL 2, and while the
 * context is lost, it draws with Canvas 2D; `webgl` tells which is in use.
 * @param {HTMLCanvasElement | OffscreenCanvas} canvas
 * @returns {import('../render/frame.js').Renderer & {readonly webgl: boolean}}
 */
export function createRenderer(canvas: HTMLCanvasElement | OffscreenCanvas): import("../render/frame.cjs").Renderer & {
    readonly webgl: boolean;
};
export type Frame = import("../render/frame.cjs").Frame;
export type Context = import("../render/frame.cjs").Context;
export type Programs = import("./passes.cjs").Programs;
