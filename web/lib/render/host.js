// What `run` needs of the page around its canvas. A canvas that carom/worker has borrowed brings a host of its own.
import { fitCanvas, unfitCanvas } from './canvas.js';
import { touchSwitch, watchKeys, watchPointers } from './input.js';

/** @typedef {import('./canvas.js').Fit} Fit */
/**
 * @typedef {object} Host
 * @property {(isRunning?: boolean) => Fit} fit brings the bitmap up to date, and gives the same object each time
 * @property {() => void} unfit gives the bitmap the size that the page gave it
 * @property {() => boolean} isInPage
 * @property {(signal: AbortSignal, listener: Omit<import('./input.js').Listener, 'wants'>) => void} watch
 * @property {(on: boolean) => void} capture keeps swipes, and the keys that are claimed, from scrolling the page
 * @property {(code: string) => void} claim
 */

/**
 * @param {HTMLCanvasElement} canvas or an OffscreenCanvas
 * @returns {Host}
 */
export function hostOf(canvas) {
  const own = /** @type {any} */ (canvas)[Symbol.for('carom.host')];
  if (own) return own;
  const takeTouches = touchSwitch(canvas);
  /** @type {Set<string>} */
  const claimed = new Set();
  let isCapturing = false;
  return {
    fit: (isRunning) => fitCanvas(canvas, isRunning),
    unfit: () => unfitCanvas(canvas),
    isInPage: () => canvas.isConnected,
    watch(signal, given) {
      if (!canvas.ownerDocument) return;
      const listener = { ...given, wants: (/** @type {string} */ code) => isCapturing && claimed.has(code) };
      watchPointers(canvas, fitCanvas(canvas), signal, listener);
      watchKeys(canvas, signal, listener);
    },
    capture: (on) => takeTouches((isCapturing = on)),
    claim: (code) => claimed.add(code),
  };
}
