// The entry 'carom/webgl': a renderer for `run` that draws bodies by instancing.
import { Passes } from './passes.js';
import { createPrograms } from './program.js';

/** @typedef {import('../render/frame.js').Frame} Frame */
/** @typedef {import('../render/frame.js').Context} Context */
/** @typedef {import('./passes.js').Programs} Programs */

/**
 * Lays a layer's canvas over one that can show nothing, since its context is lost.
 * @param {HTMLCanvasElement | OffscreenCanvas} canvas
 * @param {HTMLCanvasElement} standIn
 */
function cover(canvas, standIn) {
  if (!('offsetLeft' in canvas)) return;
  const { offsetLeft, offsetTop, clientLeft, clientTop, clientWidth, clientHeight } = canvas;
  standIn.style.cssText = `all: initial; position: absolute; pointer-events: none;
    left: ${offsetLeft + clientLeft}px; top: ${offsetTop + clientTop}px;
    width: ${clientWidth}px; height: ${clientHeight}px`;
  if (!standIn.isConnected) canvas.after(standIn);
}

/**
 * A `renderer` for `run` that draws the same picture as `draw`, with WebGL 2. Where there is no WebGL 2, and while the
 * context is lost, it draws with Canvas 2D; `webgl` tells which is in use.
 * @param {HTMLCanvasElement | OffscreenCanvas} canvas
 * @returns {import('../render/frame.js').Renderer & {readonly webgl: boolean}}
 */
export function createRenderer(canvas) {
  if (typeof canvas?.getContext !== 'function') {
    throw new TypeError(`createRenderer: canvas must be a canvas, not ${canvas === null ? null : typeof canvas}.`);
  }
  const element = /** @type {HTMLCanvasElement} */ (canvas);
  // The shader smooths edges itself. The drawing buffer is kept so that the last frame can be read and saved, as in 2D.
  const gl = element.getContext('webgl2', { antialias: false, depth: false, preserveDrawingBuffer: true });
  if (!gl) {
    const ctx = element.getContext('2d');
    if (!ctx) throw new TypeError('createRenderer: the canvas has a context of another kind. Use a new canvas.');
    return { canvas, webgl: false, render: (frame) => frame.paint(ctx) };
  }

  const passes = new Passes();
  const standIn = /** @type {HTMLCanvasElement} */ (passes.layer.canvas);
  const takeStandIn = () => void (standIn.isConnected && standIn.remove()); // In a worker it is no element.
  let programs = gl.isContextLost() ? null : createPrograms(gl);
  element.addEventListener('webglcontextlost', (event) => {
    event.preventDefault(); // Asks for it back.
    programs = null;
  });
  element.addEventListener('webglcontextrestored', () => (programs = createPrograms(gl)));

  return {
    canvas,
    get webgl() {
      return !!programs && !gl.isContextLost();
    },
    release: takeStandIn,
    render(frame) {
      if (!programs || gl.isContextLost()) {
        passes.layerIsPainted = false;
        frame.paint(passes.openLayer(canvas));
        return cover(canvas, standIn);
      }
      takeStandIn();
      passes.begin(gl, frame);
      frame.under?.(passes.openLayer(canvas));
      if (frame.world) passes.addMatter(gl, programs, frame);
      if (frame.world) passes.addBodies(gl, programs, frame);
      frame.over?.(passes.openLayer(canvas));
      passes.flush(programs, frame);
    },
  };
}
