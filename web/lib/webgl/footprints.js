// Which parts of the canvas a layer has been painted on, in a coarse grid.
import { LINE_WIDTH, looksOf } from '../render/looks.js';

/** @import { Frame } from '../render/frame.js' */

/** Cells along each side. A row is the bits of one word. */
const SIDE = 32;

/** @param {number} cell */
const clamped = (cell) => Math.max(0, Math.min(Math.floor(cell), SIDE - 1));

export class Footprints {
  rows = new Int32Array(SIDE);
  frame = /** @type {Frame} */ ({});
  size = { width: 1, height: 1 };

  /**
   * @param {Frame} frame
   * @param {{width: number, height: number}} size of the bitmap
   */
  begin(frame, size) {
    this.rows.fill(0);
    this.frame = frame;
    this.size = size;
  }

  /**
   * How far a body's picture can go from its origin.
   * @param {number} index
   * @param {Record<string, any> | undefined} style
   */
  #reachOf(index, style) {
    const { geometries, radii, scales } = looksOf(this.frame.world);
    const box = radii[index] ? undefined : this.frame.boxOf?.(geometries[index]);
    let x = box ? Math.max(-box.left, box.left + box.width) : radii[index];
    let y = box ? Math.max(-box.top, box.top + box.height) : radii[index];
    x = Math.max(x, style?.size?.[0] / 2 || 0);
    y = Math.max(y, style?.size?.[1] / 2 || 0);
    return Math.sqrt(x * x + y * y) * (scales[index] ?? 1) + LINE_WIDTH * this.frame.pixel;
  }

  /**
   * Whether a body may lie on any of those that were marked.
   * @param {number} index
   * @param {Record<string, any> | undefined} style
   * @param {boolean} marks whether to mark it too
   * @param {any[]} [images] stand-ins for the state, where it is drawn again
   * @param {any} [state]
   * @returns {boolean}
   */
  meet(index, style, marks, images, state = this.frame.world.state) {
    const { rows, size } = this;
    const { transform } = this.frame;
    const reach = this.#reachOf(index, style);
    const x = state.drawX[index] * transform[0] + transform[4];
    const y = state.drawY[index] * transform[3] + transform[5];
    const left = clamped(((x - reach * transform[0]) * SIDE) / size.width);
    const right = clamped(((x + reach * transform[0]) * SIDE) / size.width);
    const bottom = clamped(((y + reach * transform[3]) * SIDE) / size.height);
    const bits = (-1 << left) & (-1 >>> (SIDE - 1 - right));
    let met = 0;
    for (let row = clamped(((y - reach * transform[3]) * SIDE) / size.height); row <= bottom; row++) {
      met |= rows[row] & bits;
      if (marks) rows[row] |= bits;
    }
    for (let i = 0; images && i < images.length; i++) met |= +this.meet(index, style, marks, undefined, images[i]);
    return met !== 0;
  }
}
