// Measures a canvas in its page, and keeps that layout whatever its bitmap's size. Any bundle may hold it.

/** @import { Fit } from './canvas.js' */

/** The most pixels that every browser allows a canvas: in all, and along one side. */
const MAX_AREA = 4096 ** 2;
const MAX_SIDE = 8192;

/**
 * A computed length, such as `calc(100% - 10px)`, in CSS pixels.
 * @param {string} text
 * @param {number} room what 100% is
 */
export function lengthOf(text, room) {
  let length = 0;
  for (const [, number, unit] of text.replaceAll('- ', '-').matchAll(/(-?[\d.]+(?:e.\d+)?)(%|px)/g)) {
    length += unit === '%' ? (+number * room) / 100 : +number;
  }
  return length;
}

/**
 * Finds where the picture lies.
 * @param {HTMLCanvasElement} canvas
 * @param {Fit} fit
 * @returns {number} how many pixels the bitmap should have for each CSS pixel
 */
export function measure(canvas, fit) {
  const { paddingLeft, paddingTop, paddingRight, paddingBottom, objectFit, objectPosition } = getComputedStyle(canvas);
  const width = Math.max(1, canvas.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight));
  const height = Math.max(1, canvas.clientHeight - parseFloat(paddingTop) - parseFloat(paddingBottom));
  const fitted = (objectFit === 'cover' ? Math.max : Math.min)(width / fit.width, height / fit.height);
  const isUnscaled = objectFit === 'none' || (objectFit === 'scale-down' && fitted >= 1);
  const scale = isUnscaled ? 1 : objectFit === 'fill' ? 0 : fitted;
  const [x, y] = objectPosition.match(/calc\(.*?\)|\S+/g) ?? [];
  fit.cssWidth = scale * fit.width || width;
  fit.cssHeight = scale * fit.height || height;
  fit.left = parseFloat(paddingLeft) + lengthOf(x ?? '', width - fit.cssWidth);
  fit.top = parseFloat(paddingTop) + lengthOf(y ?? '', height - fit.cssHeight);
  fit.zoom = canvas.currentCSSZoom ?? 1;
  return isUnscaled ? 1 : devicePixelRatio * fit.zoom;
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Fit} fit
 * @param {Record<string, string>} values
 */
export function setStyles(canvas, fit, values) {
  const style = /** @type {Record<string, any>} */ (canvas.style);
  for (const name in values) {
    const theirs = style[name];
    style[name] = values[name];
    const ours = style[name];
    fit.undo.push(() => style[name] === ours && (style[name] = theirs));
  }
}

/**
 * The columns and rows that a measured canvas should have.
 * @param {Fit} fit
 * @param {number} density what `measure` returned
 */
export function bitmapFor({ cssWidth, cssHeight }, density) {
  const limit = Math.min(Math.sqrt(MAX_AREA / (cssWidth * cssHeight)), MAX_SIDE / Math.max(cssWidth, cssHeight));
  return [cssWidth, cssHeight].map((side) => Math.max(1, Math.round(side * Math.min(density, limit))));
}

/**
 * Lays a canvas out as if its bitmap had the size that the page gave it.
 * @param {HTMLCanvasElement} canvas
 * @param {Fit} fit
 */
export function contain(canvas, fit) {
  const { aspectRatio } = getComputedStyle(canvas);
  setStyles(canvas, fit, { contain: 'size', containIntrinsicSize: `${fit.width}px ${fit.height}px` });
  if (!/^\d/.test(aspectRatio)) setStyles(canvas, fit, { aspectRatio: `auto ${fit.width} / ${fit.height}` });
}
