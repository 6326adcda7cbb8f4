// The entry 'carom/webgl': a renderer for `run` that draws bodies by instancing.
// What instances cannot show (tilemaps, concave polygons, outlines, images, joints, `before` and `after`) is painted on
// a Canvas 2D layer, which is laid into the picture in its turn.
import { coatsOf, colorOf, isShown, looksOf, usable } from '../render/looks.js';
import { Instances, templateOf } from './instances.js';
import { createPrograms } from './program.js';

/** @typedef {import('../render/frame.js').Frame} Frame */
/** @typedef {import('../render/frame.js').Context} Context */
/** @typedef {NonNullable<ReturnType<typeof createPrograms>>} Programs */

/** Each layer costs a copy of the whole canvas. Past this many in a frame, the rest wait for the last one, on top. */
const MAX_LAYERS = 4;
const MAX_KNOWN_COLORS = 1 << 18;

function createLayer() {
  const canvas = globalThis.document?.createElement('canvas') ?? new OffscreenCanvas(1, 1);
  return /** @type {Context} */ (/** @type {HTMLCanvasElement} */ (canvas).getContext('2d'));
}

/**
 * A CSS colour's four bytes, as one word. It reads no pixel, since a browser that guards against fingerprinting would
 * give a random one. A context reads a colour back as `#rrggbb` or `rgba()`, and a mix in sRGB as `color(srgb)`.
 * @param {Context} ctx
 * @param {string} color
 */
function readColor(ctx, color) {
  ctx.fillStyle = usable(ctx, color);
  if (!/^(#|rgb)/.test(`${ctx.fillStyle}`)) ctx.fillStyle = `color-mix(in srgb, ${color}, ${color})`;
  const text = `${ctx.fillStyle}`;
  const numbers = text[0] === '#' ? text.match(/\w\w/g)?.map((pair) => `0x${pair}`) : text.match(/-?\d[\d.e-]*/g);
  const [red, green, blue, alpha = 1] = (numbers ?? []).map(Number);
  const scale = text[0] === 'c' ? 255 : 1;
  return new Int32Array(Uint8ClampedArray.of(red * scale, green * scale, blue * scale, alpha * 255).buffer)[0];
}

/** `readColor`, once for each colour. */
function createPalette() {
  const ctx = createLayer();
  /** @type {Map<string, number>} */
  const known = new Map();
  return (/** @type {string} */ color) => {
    let word = known.get(color);
    if (word === undefined) {
      if (known.size === MAX_KNOWN_COLORS) known.clear();
      known.set(color, (word = readColor(ctx, color)));
    }
    return word;
  };
}

/** The passes of one frame, each of which is a list of instances or a layer. */
class Passes {
  instances = new Instances();
  palette = createPalette();
  layer = createLayer();
  layerIsPainted = false;
  layerCount = 0;

  /**
   * @param {WebGL2RenderingContext} gl
   * @param {Frame} frame
   */
  begin(gl, { background = 'transparent', transform, pixel }) {
    const { width, height } = gl.canvas;
    const [scaleX, , , scaleY, x, y] = transform;
    const centre = { centreX: (width / 2 - x) / scaleX, centreY: (height / 2 - y) / scaleY };
    Object.assign(this.instances, centre, { pixel, count: 0 });
    this.layerIsPainted = false;
    this.layerCount = 0;
    const word = this.palette(background);
    const [red, green, blue, alpha] = [0, 8, 16, 24].map((shift) => ((word >> shift) & 255) / 255);
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    gl.clearColor(red * alpha, green * alpha, blue * alpha, alpha);
    gl.clear(gl.COLOR_BUFFER_BIT);
  }

  /**
   * The layer, cleared if this is its first use in a pass.
   * @param {{width: number, height: number}} size
   */
  openLayer({ width, height }) {
    const { layer } = this;
    if (this.layerIsPainted) return layer;
    this.layerIsPainted = true;
    if (layer.canvas.width !== width || layer.canvas.height !== height) Object.assign(layer.canvas, { width, height });
    layer.resetTransform();
    layer.clearRect(0, 0, width, height);
    return layer;
  }

  /**
   * Draws the instances so far, and then the layer.
   * @param {Programs} programs
   * @param {Frame} frame
   */
  flush(programs, { transform }) {
    const { instances } = this;
    if (instances.count) programs.drawInstances(instances.integers, instances.count, transform[0], transform[3]);
    if (this.layerIsPainted) programs.drawLayer(this.layer.canvas);
    instances.count = 0;
    this.layerIsPainted = false;
    this.layerCount++;
  }

  /**
   * @param {WebGL2RenderingContext} gl
   * @param {Programs} programs
   * @param {Frame} frame
   */
  addBodies({ canvas }, programs, frame) {
    const { instances } = this;
    const { state } = frame.world;
    const looks = looksOf(frame.world);
    let lastColor = '';
    let word = 0;
    for (let i = 0; i < state.count; i++) {
      if (!isShown(state, looks, i)) continue;
      const style = frame.style?.(i);
      if (!isShown(state, looks, i)) continue; // The style removed it.
      const color = style?.fill === undefined ? colorOf(looks, i) : style.fill;
      const geometry = looks.geometries[i];
      const template = geometry.shape === 'circle' ? undefined : templateOf(geometry);
      if (template === null || typeof color !== 'string' || style?.stroke || style?.image) {
        frame.bodies(this.openLayer(canvas), i, i + 1);
        continue;
      }
      if (this.layerIsPainted && this.layerCount < MAX_LAYERS) this.flush(programs, frame);
      if (color !== lastColor) word = this.palette((lastColor = color));
      const coats = geometry.parts && style?.fill === undefined && coatsOf(geometry);
      if (coats) {
        for (const coat of coats) {
          const own = /** @type {Float64Array} */ (templateOf(coat.geometry));
          instances.addTemplate(state, own, i, this.palette(coat.color ?? color), looks.scales[i]);
        }
      } else if (template) instances.addTemplate(state, template, i, word, looks.scales[i]);
      else instances.addCircle(state, looks, i, word);
    }
  }
}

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
    release: () => void (standIn.isConnected && standIn.remove()),
    render(frame) {
      if (!programs || gl.isContextLost()) {
        passes.layerIsPainted = false;
        frame.paint(passes.openLayer(canvas));
        return cover(canvas, standIn);
      }
      if (standIn.isConnected) standIn.remove();
      passes.begin(gl, frame);
      frame.under?.(passes.openLayer(canvas));
      if (frame.world) passes.addBodies(gl, programs, frame);
      frame.over?.(passes.openLayer(canvas));
      passes.flush(programs, frame);
    },
  };
}
