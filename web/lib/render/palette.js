// Turns CSS colours into the bytes that WebGL takes.
import { usable } from './looks.js';

/** @typedef {import('./frame.js').Context} Context */

const MAX_KNOWN_COLORS = 1 << 18;

/** A 2D context on a canvas of its own. */
export function createLayer(width = 1, height = 1) {
  const canvas = globalThis.document?.createElement('canvas') ?? new OffscreenCanvas(1, 1);
  Object.assign(canvas, { width, height });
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
export function createPalette() {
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
