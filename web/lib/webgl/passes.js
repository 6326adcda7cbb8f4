// Draws bodies as instances, in their order. What those cannot show (tilemaps, concave polygons, outlines, joints, `before`
// and `after`) is painted on a Canvas 2D layer, which is laid into the picture in its turn.
import { coatsOf, colorOf, isShown, looksOf } from '../render/looks.js';
import { createLayer, createPalette } from '../render/palette.js';
import { Footprints } from './footprints.js';
import { fitsInstance, Instances, templateOf } from './instances.js';
import { SLOTS } from './program.js';

/** @import { Context, Frame } from '../render/frame.js' */
/** @import { Sheet } from '../render/sheets.js' */
/** @typedef {NonNullable<ReturnType<typeof import('./program.js').createPrograms>>} Programs */

/** Each layer costs a copy of the whole canvas. Past this many in a frame, what would lie on the last is painted on it. */
const MAX_LAYERS = 4;

/** The passes of one frame, each of which is a list of instances or a layer. */
export class Passes {
  instances = new Instances();
  palette = createPalette();
  layer = createLayer();
  layerIsPainted = false;
  layerCount = 0;
  footprints = new Footprints();
  /** @type {Sheet[]} those that the instances so far show */
  slots = [];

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
   * @param {Programs} programs
   * @param {Frame} frame
   */
  drawInstances(programs, { transform }) {
    const { instances, slots } = this;
    if (instances.count) programs.drawInstances(instances.integers, instances.count, slots, transform[0], transform[3]);
    instances.count = slots.length = 0;
  }

  /**
   * Draws the instances so far, and then the layer.
   * @param {Programs} programs
   * @param {Frame} frame
   */
  flush(programs, frame) {
    this.drawInstances(programs, frame);
    if (this.layerIsPainted) programs.drawLayer(this.layer.canvas);
    this.layerIsPainted = false;
    this.layerCount++;
  }

  /**
   * Grains are instances, and liquids and soft bodies are painted on the layer, over those.
   * @param {WebGL2RenderingContext} gl
   * @param {Programs} programs
   * @param {Frame} frame
   */
  addMatter({ canvas }, programs, frame) {
    const { matter } = looksOf(frame.world);
    if (!matter) return;
    const [a, b, c, d, e, f] = frame.transform;
    /** @type {(grains: import('../render/frame.js').Grains) => void} */
    const addGrains = (grains) => {
      if (this.layerIsPainted) this.flush(programs, frame);
      this.instances.addGrains(grains, this.palette);
    };
    const open = () => {
      this.openLayer(canvas).save();
      this.layer.setTransform(a, b, c, d, e, f);
    };
    matter.paint(this.layer, frame.ask, frame.pixel, { open, addGrains });
    this.layerCount = 0; // Bodies lie over it, however many layers it took.
  }

  /**
   * @param {WebGL2RenderingContext} gl
   * @param {Programs} programs
   * @param {Frame} frame
   */
  addBodies({ canvas }, programs, frame) {
    const { instances, footprints, slots } = this;
    const { state } = frame.world;
    const looks = looksOf(frame.world);
    footprints.begin(frame, canvas);
    programs.sheets.frame++;
    let [lastColor, word] = ['', 0];
    /** @type {Sheet | undefined} */
    let sheet;
    for (let i = 0, lastImage; i < state.count; i++) {
      if (!isShown(state, looks, i)) continue;
      const style = frame.style?.(i);
      if (frame.style && !isShown(state, looks, i)) continue; // The style removed it.
      const image = style?.image;
      if (image && image !== lastImage) sheet = programs.sheets.of((lastImage = image));
      const color = style?.fill === undefined ? !image && colorOf(looks, i) : style.fill;
      const geometry = looks.geometries[i];
      const template = color && geometry.shape !== 'circle' ? templateOf(geometry) : undefined;
      const isLast = this.layerCount >= MAX_LAYERS;
      const images = frame.imager?.(i, style);
      if (
        template === null ||
        (color && typeof color !== 'string') ||
        style?.stroke ||
        (image && !(sheet && fitsInstance(geometry, style, sheet))) ||
        (isLast && this.layerIsPainted && footprints.meet(i, style, false, images))
      ) {
        if (isLast) footprints.meet(i, style, true, images);
        frame.bodies(this.openLayer(canvas), i, i + 1);
        continue;
      }
      if (this.layerIsPainted && !isLast) this.flush(programs, frame);
      for (let at = color && state, next = 0; at; at = images?.[next++]) {
        if (color !== lastColor) word = this.palette((lastColor = color));
        const coats = geometry.parts && style?.fill === undefined && coatsOf(geometry);
        if (coats) this.addCoats(at, coats, i, color, looks.scales[i]);
        else if (template) instances.addTemplate(at, template, i, word, looks.scales[i]);
        else instances.addCircle(at, looks, i, word);
      }
      if (!image || !sheet?.width) continue;
      let slot = 0;
      while (slot < slots.length && slots[slot] !== sheet) slot++;
      if (slot === SLOTS) {
        this.drawInstances(programs, frame);
        slot = 0;
      }
      slots[slot] = sheet;
      const box = style.size || geometry.shape === 'circle' ? undefined : frame.boxOf?.(geometry);
      for (let at = state, next = 0; at; at = images?.[next++])
        instances.addSprite(at, looks, i, style, box, sheet, slot);
    }
  }

  /**
   * @param {any} state
   * @param {import('../render/looks.js').Coat[]} coats
   * @param {number} index
   * @param {string} color
   * @param {number} [scale]
   */
  addCoats(state, coats, index, color, scale) {
    for (const coat of coats) {
      const own = /** @type {Float64Array} */ (templateOf(coat.geometry));
      this.instances.addTemplate(state, own, index, this.palette(coat.color ?? color), scale);
    }
  }
}
