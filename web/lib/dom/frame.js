// The world's coordinates in a page: CSS pixels from the top left of a container, inside its border.

export class Frame {
  #container;

  /** @param {HTMLElement} container */
  constructor(container) {
    this.#container = container;
  }

  /**
   * A point of the window, in the world. The container may be scaled or scrolled.
   * @param {number} clientX
   * @param {number} clientY
   */
  pointOf(clientX, clientY) {
    const container = this.#container;
    const { left, top, width, height } = container.getBoundingClientRect();
    const { offsetWidth, offsetHeight, clientLeft, clientTop } = container;
    // An offset size is rounded, so a difference of under a pixel is no scale.
    const scaleX = Math.abs(width - offsetWidth) < 1 ? 1 : width / offsetWidth;
    const scaleY = Math.abs(height - offsetHeight) < 1 ? 1 : height / offsetHeight;
    const { scrollLeft = 0, scrollTop = 0 } = container === container.ownerDocument.scrollingElement ? {} : container;
    return {
      x: (clientX - left) / scaleX - clientLeft + scrollLeft,
      y: (clientY - top) / scaleY - clientTop + scrollTop,
    };
  }

  /**
   * The centre and size of the box around an element.
   * @param {Element} element
   */
  boxOf(element) {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const [low, high] = [this.pointOf(left, top), this.pointOf(right, bottom)];
    return { x: (low.x + high.x) / 2, y: (low.y + high.y) / 2, width: high.x - low.x, height: high.y - low.y };
  }
}
