// Gives a canvas one pixel for each of the screen's, and keeps its layout size and coordinates as the page set them.
import { bitmapFor, contain, measure, setStyles } from './layout.js';

/**
 * @typedef {object} Fit
 * @property {number} width the size that the page gave the canvas, which sets its coordinates
 * @property {number} height
 * @property {number} columns the size of its bitmap
 * @property {number} rows
 * @property {number} left where the picture lies within the padding box, in CSS pixels
 * @property {number} top
 * @property {number} cssWidth
 * @property {number} cssHeight
 * @property {number} zoom its CSS `zoom`, with its ancestors'
 * @property {Set<string | null>} assigned which of `width` and `height` the page has assigned since the last fit
 * @property {MutationObserver} [observer] hears of those
 * @property {(() => void)[]} undo takes back each style that keeps its layout
 * @property {boolean} [isPinned] whether one of those is a fixed size
 * @property {string} [fitted] the layout for which the bitmap was sized
 * @property {string} [seen] the layout at the last call
 * @property {() => void} [stop] ends the loop that runs on it
 */

// Kept on the canvas, since a later loop, from either bundle, must find the page's size and not the bitmap's.
const FIT = Symbol.for('carom.fit');

/** @type {(canvas: HTMLCanvasElement, width: number, height: number) => unknown} whether that is a change */
const setBitmap = (canvas, width, height) =>
  (width !== canvas.width || height !== canvas.height) && Object.assign(canvas, { width, height });

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Fit} fit
 */
function restoreLayout(canvas, fit) {
  while (fit.undo.length) fit.undo.pop()?.();
  fit.isPinned = false;
  setBitmap(canvas, fit.width, fit.height);
}

/**
 * Sizes the bitmap for the layout that the canvas has at the page's size, and makes it keep that layout.
 * @param {HTMLCanvasElement} canvas
 * @param {Fit} fit
 */
function resize(canvas, fit) {
  restoreLayout(canvas, fit);
  const [columns, rows] = bitmapFor(fit, measure(canvas, fit));
  const { offsetWidth, offsetHeight } = canvas;
  const { width, height } = getComputedStyle(canvas);
  if (!setBitmap(canvas, columns, rows)) return;
  contain(canvas, fit);
  // Containment takes away a flex item's least size, and some browsers have none.
  fit.isPinned = Math.abs(canvas.offsetWidth - offsetWidth) + Math.abs(canvas.offsetHeight - offsetHeight) > 1;
  if (fit.isPinned) setStyles(canvas, fit, { minWidth: width, maxWidth: width, minHeight: height, maxHeight: height });
}

/**
 * Measures the canvas, and returns all that its bitmap depends on. A pinned size cannot show that it ought to change.
 * @param {HTMLCanvasElement} canvas
 * @param {Fit} fit
 */
function describeLayout(canvas, fit) {
  const { style, className, parentElement: parent } = canvas;
  const causes = fit.isPinned && [style.width, style.height, className, parent?.clientWidth, parent?.clientHeight];
  return [measure(canvas, fit), fit.cssWidth, fit.cssHeight, causes].join();
}

/** @param {HTMLCanvasElement} canvas */
function createFit(canvas) {
  const fit = /** @type {Fit} */ ({
    left: 0,
    top: 0,
    zoom: 1,
    assigned: new Set(),
    undo: /** @type {Fit['undo']} */ ([]),
  });
  if (canvas.nodeType) {
    fit.observer = new MutationObserver((records) => noteAssigned(fit, records));
    fit.observer.observe(canvas, { attributeFilter: ['width', 'height'] });
  }
  return fit;
}

/** @type {(fit: Fit, records?: MutationRecord[]) => void} */
const noteAssigned = (fit, records) => records?.forEach((record) => fit.assigned.add(record.attributeName));

/**
 * Notes a size as our own doing.
 * @param {HTMLCanvasElement} canvas
 * @param {Fit} fit
 */
function noteBitmap(canvas, fit) {
  fit.observer?.takeRecords();
  fit.assigned.clear();
  fit.columns = canvas.width;
  fit.rows = canvas.height;
}

/**
 * Brings the bitmap up to date. A size that the page has assigned since the last call becomes the new coordinates.
 * @param {HTMLCanvasElement & {[FIT]?: Fit}} canvas
 * @param {boolean} [isRunning] whether there will be another call on the next frame
 */
export function fitCanvas(canvas, isRunning) {
  const fit = (canvas[FIT] ??= createFit(canvas));
  noteAssigned(fit, fit.observer?.takeRecords());
  // One side that is assigned what it has is no new size: `canvas.width = canvas.width` is a way to clear.
  const both = fit.assigned.size > 1;
  const [newWidth, newHeight] = [both || canvas.width !== fit.columns, both || canvas.height !== fit.rows];
  if (newWidth) fit.cssWidth = fit.width = canvas.width;
  if (newHeight) fit.cssHeight = fit.height = canvas.height;
  if (newWidth || newHeight) fit.fitted = undefined;
  // An OffscreenCanvas, and one that is hidden or not in a page, has no layout.
  if (canvas.isConnected && canvas.clientWidth && canvas.clientHeight) {
    const layout = describeLayout(canvas, fit);
    // A new layout waits for one frame, since a ResizeObserver that assigns the size runs later in this one.
    if (layout !== fit.fitted && (layout === fit.seen || !fit.fitted || !isRunning)) {
      resize(canvas, fit);
      fit.fitted = describeLayout(canvas, fit);
    }
    fit.seen = layout;
  }
  noteBitmap(canvas, fit);
  return fit;
}

/**
 * Takes back all that `fitCanvas` has done.
 * @param {HTMLCanvasElement} canvas
 */
export function unfitCanvas(canvas) {
  const fit = fitCanvas(canvas);
  restoreLayout(canvas, fit);
  fit.fitted = undefined;
  noteBitmap(canvas, fit);
}
