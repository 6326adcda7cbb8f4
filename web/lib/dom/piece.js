// One element that a body moves: where the layout puts it, its shape, and the styles that it is lent.

/** @typedef {HTMLElement | SVGSVGElement} Moved */
/** @typedef {import('./frame.js').Frame} Frame */

/**
 * The shape of a box with an element's corners. Where they differ, it takes the sharpest.
 * @param {CSSStyleDeclaration} style
 * @param {number} width
 * @param {number} height
 * @param {number} scale of lengths in the style
 */
function shapeOfBox(style, width, height, scale) {
  const corners = ['top-left', 'top-right', 'bottom-left', 'bottom-right'].map((corner) =>
    style.getPropertyValue(`border-${corner}-radius`).split(' '),
  );
  const [across, down] = [width, height].map((side, axis) => {
    const radii = corners.map((radius) => radius[axis] ?? radius[0]);
    return Math.min(...radii.map((text) => (parseFloat(text) || 0) * (text.endsWith('%') ? side / 100 : scale)));
  });
  // CSS shrinks both radii by one share until they fit.
  const share = Math.min(1, width / 2 / across, height / 2 / down);
  if (across * share > 0.499 * width && down * share > 0.499 * height) {
    return Math.abs(width - height) < 0.01
      ? { shape: 'circle', radius: width / 2 }
      : { shape: 'ellipse', width, height };
  }
  const cornerRadius = Math.min(across, down) * share;
  return { shape: 'rect', width, height, ...(cornerRadius && { cornerRadius }) };
}

export class Piece {
  /** @type {ReturnType<import('../world/world.js').World['add']> | undefined} */
  body;
  /** Its centre and size in the layout, with no transform. */
  home = { x: 0, y: 0, width: 0, height: 0 };
  /** @type {Map<string, [value: string, priority: string]>} the page's own inline styles */
  #theirs = new Map();
  #shown = '';

  /**
   * Reads how the page has turned and scaled it, and changes nothing yet.
   * @param {Moved} element
   * @param {Frame} frame
   */
  constructor(element, frame) {
    this.element = element;
    this.style = getComputedStyle(element);
    const { transform, translate = 'none', rotate = 'none', scale = 'none' } = this.style;
    const { a, b, c, d } = new DOMMatrix(transform);
    const [scaleX = 1, scaleY = scaleX] = scale === 'none' ? [] : scale.split(' ').map(Number);
    const stretch = +Math.hypot(a, b).toFixed(4) || 1; // The matrix comes rounded.
    this.scales = [scaleX * stretch, scaleY * +((a * d - b * c) / stretch).toFixed(4)];
    this.angle = Math.atan2(b, a) + ((parseFloat(rotate) || 0) * Math.PI) / 180;
    /** Where it showed, if a transform may have moved it from its place in the layout. */
    this.seen = [transform, translate, rotate, scale].some((value) => value !== 'none') && frame.boxOf(element);
  }

  /**
   * @param {string} name
   * @param {string} value
   */
  #lend(name, value) {
    const { style } = this.element;
    if (!this.#theirs.has(name))
      this.#theirs.set(name, [style.getPropertyValue(name), style.getPropertyPriority(name)]);
    style.setProperty(name, value);
  }

  /**
   * The styles that it needs in order to follow a body.
   * @param {boolean} drags
   */
  needs(drags) {
    const { display, transitionDuration, transition, touchAction } = this.style;
    return {
      ...(display === 'inline' && { display: 'inline-block' }),
      ...(/[1-9]/.test(transitionDuration) && { transition: `${transition}, transform 0s` }),
      ...(drags && touchAction === 'auto' && { 'touch-action': 'none' }),
      translate: 'none',
      rotate: 'none',
      scale: 'none',
      'transform-origin': 'center',
    };
  }

  /** @param {Record<string, string>} styles */
  take(styles) {
    for (const name in styles) this.#lend(name, styles[name]);
  }

  /** Puts it back in its place in the layout, to be measured. */
  lower() {
    this.#lend('transform', (this.#shown = 'none'));
  }

  /** Changes whenever `home` does, and needs no new layout to be read. */
  get layout() {
    const { offsetLeft, offsetTop, clientWidth, clientHeight } = /** @type {HTMLElement} */ (this.element);
    return [offsetLeft, offsetTop, clientWidth, clientHeight].join();
  }

  get shape() {
    const [scaleX, scaleY] = this.scales.map(Math.abs);
    return shapeOfBox(this.style, this.home.width * scaleX, this.home.height * scaleY, Math.min(scaleX, scaleY));
  }

  /** Moves the element to its body. */
  show() {
    const { body, home, scales } = this;
    if (!body || body.removed) return;
    const [x, y] = [body.drawX - home.x, body.drawY - home.y].map((length) => length.toFixed(2));
    const scale = scales.map((own) => own * (Reflect.get(body, 'scale') ?? 1));
    const transform = `translate(${x}px, ${y}px) rotate(${body.drawAngle.toFixed(4)}rad) scale(${scale})`;
    if (transform !== this.#shown) this.#lend('transform', (this.#shown = transform));
  }

  /** Removes the body, and gives the element its own styles back. */
  release() {
    if (this.body?.removed === false) this.body.remove();
    for (const [name, [value, priority]] of this.#theirs) this.element.style.setProperty(name, value, priority);
    this.#theirs.clear();
  }
}
