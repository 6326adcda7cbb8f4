// The world's coordinates in a page: CSS pixels from the top left of a container, inside its border.
import { determinantOf, holderOf, sizeOf, transformWithin, zoomOf } from './css.js';

export class Frame {
  #container;
  /** @type {Map<Element, DOMMatrix>} */
  #transforms = new Map();
  /** From the window to the world. */
  #toWorld = new DOMMatrix();
  /** The same with no move, for lengths. */
  #toWorldAxes = new DOMMatrix();

  /** @param {HTMLElement} container */
  constructor(container) {
    this.#container = container;
  }

  get #isPage() {
    return this.#container === this.#container.ownerDocument.scrollingElement;
  }

  /** Finds where the container is now, for the other methods. Gives whether it shows. */
  measure() {
    const container = this.#container;
    this.#transforms.clear();
    const toWindow = transformWithin(container, this.#transforms).scale(zoomOf(container));
    if (!container.clientWidth || !container.clientHeight || !determinantOf(toWindow)) return false;
    const { x, y, width, height } = container.getBoundingClientRect();
    const size = sizeOf(container, getComputedStyle(container));
    const { scrollLeft = 0, scrollTop = 0 } = this.#isPage ? {} : container;
    this.#toWorldAxes = toWindow.inverse();
    this.#toWorld = new DOMMatrix()
      .translateSelf(
        size.width / 2 - container.clientLeft + scrollLeft,
        size.height / 2 - container.clientTop + scrollTop,
      )
      .multiplySelf(this.#toWorldAxes)
      .translateSelf(-x - width / 2, -y - height / 2);
    return true;
  }

  /** The room in the container. In one that scrolls, that is all that can be scrolled to. */
  get room() {
    const { clientWidth, clientHeight, scrollWidth, scrollHeight } = this.#container;
    const { overflowX, overflowY, direction } = getComputedStyle(this.#container);
    const scrolls = (/** @type {string} */ overflow) =>
      overflow === 'auto' || overflow === 'scroll' || (this.#isPage && overflow === 'visible');
    const width = scrolls(overflowX) ? scrollWidth : clientWidth;
    const height = scrolls(overflowY) ? scrollHeight : clientHeight;
    return { left: direction === 'rtl' ? clientWidth - width : 0, top: 0, width, height };
  }

  /**
   * A point of the window, in the world.
   * @param {number} clientX
   * @param {number} clientY
   */
  pointOf(clientX, clientY) {
    const { a, b, c, d, e, f } = this.#toWorld;
    return { x: a * clientX + c * clientY + e, y: b * clientX + d * clientY + f };
  }

  /**
   * Where an element's centre shows.
   * @param {Element} element
   */
  centreOf(element) {
    const { x, y, width, height } = element.getBoundingClientRect();
    return this.pointOf(x + width / 2, y + height / 2);
  }

  /**
   * From the lengths of an element's own transform to the world's.
   * @param {Element} element
   */
  axesOf(element) {
    return this.#toWorldAxes.multiply(transformWithin(holderOf(element), this.#transforms)).scaleSelf(zoomOf(element));
  }
}
