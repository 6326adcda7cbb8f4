// Gives a canvas one pixel for each of the screen's, and keeps its layout size and coordinates as the page set them.

/** The most pixels that every browser allows a canvas: in all, and along one side. */
const MAX_AREA = 4096 ** 2;
const MAX_SIDE = 8192;

/**
 * @typedef {object} Fit
 * @property {number} width the size that the page gave the canvas, which sets its coordinates
 * @property {number} height
 * @property {number} columns the size of its bitmap
 * @property {number} rows
 * @property {number} left the content box within the padding box, in CSS pixels
 * @property {number} top
 * @property {number} cssWidth
 * @property {number} cssHeight
 * @property {boolean} [ownsRatio] whether the aspect ratio in its style is the one that `holdLayout` set
 * @property {() => void} [stop] ends the loop that runs on it
 */

// Kept on the canvas, since a later loop, from either bundle, must find the page's size and not the bitmap's.
const FIT = Symbol.for('carom.fit');

/**
 * Makes layout take the page's size as the canvas's natural one, whatever the size of its bitmap.
 * @param {HTMLCanvasElement} canvas
 * @param {Fit} fit
 */
function holdLayout(canvas, fit) {
  const { style } = canvas;
  fit.ownsRatio ??= !/^\d/.test(getComputedStyle(canvas).aspectRatio);
  if (fit.ownsRatio) style.aspectRatio = `auto ${fit.width} / ${fit.height}`;
  style.contain = 'size';
  style.containIntrinsicSize = `${fit.width}px ${fit.height}px`;
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Fit} fit
 */
function resize(canvas, fit) {
  const { cssWidth, cssHeight } = fit;
  const limit = Math.min(Math.sqrt(MAX_AREA / (cssWidth * cssHeight)), MAX_SIDE / Math.max(cssWidth, cssHeight));
  const density = Math.min(devicePixelRatio, limit);
  const [columns, rows] = [cssWidth, cssHeight].map((length) => Math.max(1, Math.round(length * density)));
  if (columns === canvas.width && rows === canvas.height) return;
  const { offsetWidth, offsetHeight } = canvas;
  const { width, height } = getComputedStyle(canvas);
  holdLayout(canvas, fit);
  canvas.width = columns;
  canvas.height = rows;
  // A browser with no size containment can only be told a fixed size.
  if (Math.abs(canvas.offsetWidth - offsetWidth) + Math.abs(canvas.offsetHeight - offsetHeight) > 2) {
    Object.assign(canvas.style, { width, height });
  }
}

/**
 * Brings the bitmap up to date. A size that the page has assigned since the last call becomes the new coordinates.
 * @param {HTMLCanvasElement & {[FIT]?: Fit}} canvas
 */
export function fitCanvas(canvas) {
  const fit = (canvas[FIT] ??= /** @type {Fit} */ ({ left: 0, top: 0 }));
  const [newWidth, newHeight] = [canvas.width !== fit.columns, canvas.height !== fit.rows];
  if (newWidth) fit.cssWidth = fit.width = canvas.width;
  if (newHeight) fit.cssHeight = fit.height = canvas.height;
  if (fit.ownsRatio !== undefined && (newWidth || newHeight)) holdLayout(canvas, fit);
  // An OffscreenCanvas, and one that is hidden or not in a page, has no layout.
  if (canvas.isConnected && canvas.clientWidth && canvas.clientHeight) {
    const { paddingLeft, paddingTop, paddingRight, paddingBottom } = getComputedStyle(canvas);
    fit.left = parseFloat(paddingLeft);
    fit.top = parseFloat(paddingTop);
    fit.cssWidth = Math.max(1, canvas.clientWidth - fit.left - parseFloat(paddingRight));
    fit.cssHeight = Math.max(1, canvas.clientHeight - fit.top - parseFloat(paddingBottom));
    resize(canvas, fit);
  }
  fit.columns = canvas.width;
  fit.rows = canvas.height;
  return fit;
}
