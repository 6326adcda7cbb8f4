// Lighter and darker tones of a colour, so that a shaded grain or triangle takes one fill.
import { usable } from '../../render/looks.js';
import { createPalette } from '../../render/palette.js';

/** The colour itself is tone number `FULL`. Tone 0 is black, and twice `FULL` is white. */
export const FULL = 64;
const MAX_KNOWN = 256;

/** @type {ReturnType<typeof createPalette> | undefined} */
let palette;
/** @type {Map<string, string[]>} */
const known = new Map();

/**
 * Gives a fill's tone by its number. A gradient or pattern has none but itself, nor has a colour outside a browser.
 * @param {import('../../render/paint.js').Context} ctx
 * @param {any} fill
 * @returns {(tone: number) => any}
 */
export function tonesOf(ctx, fill) {
  fill = usable(ctx, fill);
  if (typeof fill !== 'string' || !globalThis.OffscreenCanvas) return () => fill;
  const word = (palette ??= createPalette())(fill);
  const tones = known.get(fill) ?? [];
  if (known.size > MAX_KNOWN) known.clear();
  known.set(fill, tones);
  /** @type {(byte: number, light: number) => number} */
  const lit = (byte, light) => Math.round(light > 1 ? byte + (255 - byte) * (light - 1) : byte * light);
  /** @param {number} light */
  const mix = (light) => `rgba(${[0, 8, 16].map((bits) => lit((word >> bits) & 255, light))},${(word >>> 24) / 255})`;
  return (tone) => (tones[tone] ??= mix(tone / FULL));
}
