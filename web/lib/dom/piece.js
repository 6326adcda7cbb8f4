// One element that a body moves. Its place in the layout is never worked out: that is where it shows, less the move
// that it was given, so nothing that shifts it can go unnoticed.
import { determinantOf, shapeOfBox, sizeOf, transformOf } from './css.js';
import { Loan } from './loan.js';

/** @typedef {HTMLElement | SVGSVGElement} Moved */
/** @typedef {import('./frame.js').Frame} Frame */

/** What would move an element besides `transform`, and the value with which it does not. */
const STILL = {
  translate: 'none',
  rotate: 'none',
  scale: 'none',
  'offset-path': 'none',
  'transform-origin': 'center',
  'transform-box': 'border-box',
  'overflow-anchor': 'none', // Or a browser may scroll to keep it in its place.
};
const MOVERS = ['transform', ...Object.keys(STILL)];
const TRANSITION = ['property', 'duration', 'timing-function', 'delay', 'behavior'].map((part) => `transition-${part}`);
/** Lent or not by what the page's own styles say. */
const CONDITIONAL = ['display', 'transition', 'touch-action'];

/** In CSS pixels: a browser lays out in steps of 1/64, so a shift of a few is only rounding. */
const NOISE = 1 / 16;

/** A computed matrix has six digits. */
const rounded = (/** @type {number} */ factor) => +factor.toPrecision(5);

/**
 * The page's transitions, and then none for what moves the element.
 * @param {CSSStyleDeclaration} style
 */
function transitionsBeside(style) {
  const lists = TRANSITION.map((name) => style.getPropertyValue(name).split(/, (?![^(]*\))/));
  const theirs = lists[0].map((_, i) => lists.map((list) => list[i % list.length]).join(' '));
  return [...(lists[0][0] === 'none' ? [] : theirs), ...MOVERS.map((name) => `${name} 0s`)].join();
}

export class Piece {
  /** @type {ReturnType<import('../world/world.js').World['add']> | undefined} */
  body;
  /** In the layout, with no transform. */
  size = { width: 0, height: 0 };
  /** From that size to the body's, on each axis. */
  #scales = [1, 1];
  /** Where its centre would be in the world, with no transform. */
  #home = { x: 0, y: 0 };
  /** The move that it was given, and the matrix from such lengths to the world's. */
  #move = { x: 0, y: 0 };
  #axes = new DOMMatrix();
  #sized = '';
  #shown = '';
  #isSeen = true;
  #hasDisabled = false;
  #loan;

  /** @param {Moved} element */
  constructor(element) {
    this.element = element;
    this.style = getComputedStyle(element);
    this.#loan = new Loan(element);
  }

  /** Takes back what may hide the page's own styles from `needs`. */
  reconsider() {
    for (const name of CONDITIONAL) this.#loan.takeBack(name);
  }

  /**
   * The styles that it lacks in order to follow a body.
   * @param {boolean} drags
   */
  needs(drags) {
    const { style } = this;
    const glides = !this.#loan.holds('transition') && /[1-9]/.test(style.transitionDuration + style.transitionDelay);
    return {
      ...(style.display === 'inline' && { display: 'inline-block' }),
      ...(glides && { transition: transitionsBeside(style) }),
      ...(drags && style.touchAction === 'auto' && { 'touch-action': 'none' }),
    };
  }

  /** @param {Record<string, string>} styles */
  take(styles) {
    for (const name in styles) this.#loan.lend(name, styles[name], name === 'transition' ? TRANSITION : []);
  }

  /**
   * Where the page has put it, and how far it has turned it. The scale that it has is kept.
   * @param {Frame} frame
   */
  readPose(frame) {
    const matrix = frame.axesOf(this.element).multiplySelf(transformOf(this.style));
    const { a, b } = matrix;
    const area = determinantOf(matrix);
    const across = Math.hypot(a, b) * (area < 0 && a < 0 ? -1 : 1);
    if (area) this.#scales = [across, area / across].map(rounded);
    this.#measure();
    return { ...frame.centreOf(this.element), angle: area ? Math.atan2(b / across, a / across) : 0 };
  }

  /** Puts it in its place in the layout. */
  lower() {
    this.#move = { x: 0, y: 0 };
    this.#shown = '';
    this.take({ ...STILL, transform: 'none' });
  }

  /** Ends the transitions that were moving it, which outrank every style. */
  halt() {
    for (const animation of this.element.getAnimations()) {
      if (MOVERS.includes(/** @type {CSSTransition} */ (animation).transitionProperty)) animation.cancel();
    }
  }

  /** Gives whether its size has changed. */
  #measure() {
    const { element, style, size } = this;
    const { offsetWidth = element.clientWidth, offsetHeight = element.clientHeight } = /** @type {HTMLElement} */ (
      element
    );
    const sized = [offsetWidth, offsetHeight, element.clientWidth, element.clientHeight].join();
    if (sized === this.#sized) return false;
    this.#sized = sized;
    this.size = sizeOf(element, style);
    return Math.abs(size.width - this.size.width) + Math.abs(size.height - this.size.height) > NOISE;
  }

  /**
   * Reads what the page has done to it, and writes nothing there. Gives whether its body needs a new shape.
   * @param {Frame} frame
   */
  look(frame) {
    const { element, style } = this;
    const isResized = this.#measure();
    const { a, b, c, d } = (this.#axes = frame.axesOf(element));
    const hasArea = this.size.width > 0 && this.size.height > 0 && Math.abs(a * d - b * c) > 0;
    this.#setSeen(hasArea && style.visibility === 'visible' && element.checkVisibility?.() !== false);
    const [centre, move] = [frame.centreOf(element), this.#move];
    const home = { x: centre.x - a * move.x - c * move.y, y: centre.y - b * move.x - d * move.y };
    if (this.#isSeen && Math.hypot(home.x - this.#home.x, home.y - this.#home.y) > NOISE) this.#home = home;
    return isResized && this.size.width > 0 && this.size.height > 0;
  }

  /**
   * What cannot be seen is not in the way. A body that the program disabled stays so.
   * @param {boolean} isSeen
   */
  #setSeen(isSeen) {
    const body = /** @type {any} */ (this.body);
    if (isSeen === this.#isSeen) return;
    this.#isSeen = isSeen;
    if (!isSeen) this.#hasDisabled = body.enabled;
    if (this.#hasDisabled) body.enabled = isSeen;
  }

  get shape() {
    const [scaleX, scaleY] = this.#scales.map(Math.abs);
    return shapeOfBox(this.style, this.size.width * scaleX, this.size.height * scaleY, Math.min(scaleX, scaleY));
  }

  /** Whether it has a body to follow. */
  get isLive() {
    return this.body?.removed === false;
  }

  /** Lends again whatever moves it, where the page has written over that. */
  hold() {
    if (!MOVERS.every((name) => this.#loan.holds(name))) this.lower();
  }

  /** Moves the element to its body. */
  show() {
    const { body } = this;
    if (!body || body.removed || !this.#isSeen) return;
    const [scaleX, scaleY] = this.#scales.map((own) => own * (Reflect.get(body, 'scale') ?? 1));
    const { a, b, c, d, e, f } = this.#axes
      .inverse()
      .translateSelf(body.drawX - this.#home.x, body.drawY - this.#home.y)
      .rotateSelf((body.drawAngle * 180) / Math.PI)
      .scaleSelf(scaleX, scaleY);
    this.#move = { x: +e.toFixed(2), y: +f.toFixed(2) };
    const transform = `matrix(${[a, b, c, d].map((number) => +number.toFixed(5))},${this.#move.x},${this.#move.y})`;
    if (transform !== this.#shown) this.#loan.lend('transform', (this.#shown = transform));
  }

  /** Removes the body, and gives the element its own styles back. */
  release() {
    if (this.isLive) this.body?.remove();
    for (const name of MOVERS) this.#loan.takeBack(name);
    if (this.#loan.holds('transition')) this.halt(); // This applies those styles while they cannot glide.
    this.reconsider();
  }
}
