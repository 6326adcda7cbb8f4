// Reads from computed styles how a page sizes, scales and turns an element. Each matrix is 2D, and moves nothing.
import { lengthOf } from '../render/layout.js';

/** @type {(matrix: DOMMatrixReadOnly) => DOMMatrix} */
const linear = ({ a, b, c, d }) => new DOMMatrix([a, b, c, d, 0, 0]);

/** @param {DOMMatrixReadOnly} matrix */
export const determinantOf = ({ a, b, c, d }) => a * d - b * c;

/** @param {string} rotate such as '9deg', 'x 9deg' or '1 1 0 9deg' */
function rotation(rotate) {
  const words = rotate.split(' ');
  if (words.length > 2) return `rotate3d(${words})`;
  return `rotate${words.length > 1 ? words[0] : ''}(${words.at(-1)})`;
}

/**
 * What an element's own `rotate`, `scale` and `transform` do together.
 * @param {CSSStyleDeclaration} style
 */
export function transformOf({ rotate, scale, transform }) {
  const steps = [];
  if (rotate !== 'none') steps.push(rotation(rotate));
  if (scale !== 'none') steps.push(`scale(${scale.split(' ', 2)})`);
  if (transform && transform !== 'none') steps.push(transform);
  return linear(new DOMMatrix(steps.join(' ')));
}

/**
 * The element within which another is drawn. A modal dialog or a popover is drawn over all, and within none.
 * @param {Element} element
 * @returns {Element | undefined}
 */
export function holderOf(element) {
  if (element.matches(':is(:modal, :popover-open)')) return undefined;
  return element.assignedSlot ?? element.parentElement ?? /** @type {ShadowRoot} */ (element.parentNode)?.host;
}

/**
 * What the transforms of an element and of all that hold it do together.
 * @param {Element | undefined} element
 * @param {Map<Element, DOMMatrix>} known answers that still hold
 * @returns {DOMMatrix}
 */
export function transformWithin(element, known) {
  if (!element) return new DOMMatrix();
  let matrix = known.get(element);
  if (matrix) return matrix;
  if (element.localName === 'foreignObject') {
    const toWindow = /** @type {SVGGraphicsElement} */ (element).getScreenCTM() ?? new DOMMatrix();
    matrix = linear(toWindow).scaleSelf(1 / zoomOf(element));
  } else {
    const style = getComputedStyle(element);
    matrix = transformWithin(holderOf(element), known);
    if (style.display !== 'inline' && style.display !== 'contents') matrix = matrix.multiply(transformOf(style));
  }
  known.set(element, matrix);
  return matrix;
}

/** @param {Element} element */
export const zoomOf = (element) => element.currentCSSZoom ?? 1;

/**
 * The size of an element with its border, before any transform.
 * @param {Element} element
 * @param {CSSStyleDeclaration} style
 */
export function sizeOf(element, style) {
  /** @type {(size: string, sides: string[], rounded: number | undefined) => number} */
  const measure = (size, sides, rounded) => {
    const edges = sides.flatMap((side) => [`padding-${side}`, `border-${side}-width`]);
    const names = style.boxSizing === 'border-box' ? [size] : [size, ...edges];
    const exact = names.reduce((sum, name) => sum + parseFloat(style.getPropertyValue(name)), 0);
    // The style leaves out a scroll bar. An svg has none, and no offset size.
    return rounded === undefined || Math.abs(exact - rounded) < 1 ? exact || 0 : rounded;
  };
  const { offsetWidth, offsetHeight } = /** @type {HTMLElement} */ (element);
  if (!element.getClientRects().length) return { width: 0, height: 0 };
  return {
    width: measure('width', ['left', 'right'], offsetWidth),
    height: measure('height', ['top', 'bottom'], offsetHeight),
  };
}

/** Clockwise, each with the signs of its place. */
const CORNERS = { 'top-left': [-1, -1], 'top-right': [1, -1], 'bottom-right': [1, 1], 'bottom-left': [-1, 1] };
/** In pixels: how far a shape may lie from the outline that the page draws. */
const UNSEEN = 0.25;

/**
 * The radii of each corner, across and down.
 * @param {CSSStyleDeclaration} style
 * @param {number[]} sides
 * @param {number} scale of lengths in the style
 */
function radiiOf(style, sides, scale) {
  const radii = Object.keys(CORNERS).map((corner) => {
    const texts = style.getPropertyValue(`border-${corner}-radius`).split(/ (?![^(]*\))/);
    return sides.map((side, axis) => scale * lengthOf(texts[axis] ?? texts[0], side / scale));
  });
  // CSS shrinks them all by one share until they fit.
  const share = Math.min(1, ...radii.map((own, i) => sides[i % 2] / (own[i % 2] + radii[(i + 1) % 4][i % 2])));
  return radii.map((own) => own.map((radius) => (Math.min(...own) > 0 ? radius * share : 0)));
}

/**
 * The shape of a box with an element's corners.
 * @param {CSSStyleDeclaration} style
 * @param {number} width
 * @param {number} height
 * @param {number} scale of lengths in the style
 */
export function shapeOfBox(style, width, height, scale) {
  const radii = radiiOf(style, [width, height], scale);
  if (radii.every(([across, down]) => across > 0.499 * width && down > 0.499 * height)) {
    return Math.abs(width - height) < 0.01
      ? { shape: 'circle', radius: width / 2 }
      : { shape: 'ellipse', width, height };
  }
  const cornerRadius = Math.min(...radii.flat());
  if (Math.max(...radii.flat()) - cornerRadius <= UNSEEN)
    return { shape: 'rect', width, height, ...(cornerRadius && { cornerRadius }) };
  const points = Object.values(CORNERS).flatMap(([u, v], corner) => {
    const [across, down] = radii[corner];
    // A chord across the angle a lies radius * a² / 8 inside its arc.
    const chords = Math.ceil((Math.PI / 2) * Math.sqrt(Math.max(across, down) / (8 * UNSEEN)));
    return Array.from({ length: chords + 1 }, (_, i) => {
      const angle = (Math.PI / 2) * (2 + corner + i / (chords || 1));
      return {
        x: u * (width / 2 - across) + across * Math.cos(angle),
        y: v * (height / 2 - down) + down * Math.sin(angle),
      };
    });
  });
  return { shape: 'polygon', points };
}
