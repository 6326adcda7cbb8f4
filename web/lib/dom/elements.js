// The loop that moves a page's elements by their bodies.
import { checkBoolean, checkObject, checkOptions, isObject, refusal } from '../core/check.js';
import { looksOf } from '../render/looks.js';
import { watchDrags } from './drag.js';
import { Frame } from './frame.js';
import { Piece } from './piece.js';

/** @import { World } from '../world/world.js' */
/** @import { BodyOptions, BodySettings } from '../world/types.js' */
/** @typedef {Partial<BodySettings> | BodyOptions} ElementBody a shape here is relative to the element's centre */
/**
 * @typedef {object} ElementOptions
 * @property {boolean} [drag] true by default
 * @property {ElementBody | ((element: any, index: number) => ElementBody | null | undefined | false)} [body] options for
 *   the bodies. A function is asked again, for its shape, when its element changes size
 */
/**
 * @typedef {object} ElementLoop
 * @property {ReturnType<World['add']>[]} bodies in the order of the elements. Each has its element as `data`
 * @property {() => void} stop removes the bodies, and puts the elements and the bounds back as they were
 */

const CALL = 'runElements';
const STOP = Symbol.for('carom.stopElements');
const SHAPE_FIELDS = ['shape', 'radius', 'width', 'height', 'cornerRadius', 'points', 'holes', 'parts', 'loop'];

/**
 * @param {any} container
 * @param {World} world
 * @param {any} elements
 * @returns {import('./piece.js').Moved[]}
 */
function checkArguments(container, world, elements) {
  if (container?.offsetWidth === undefined) throw refusal(CALL, 'container', 'an HTML element', container);
  if (!looksOf(world) || 'z' in world.state) throw refusal(CALL, 'world', 'a 2D World', world);
  if (!isObject(elements) || !(Symbol.iterator in elements)) {
    throw refusal(CALL, 'elements', 'a list of elements, as from querySelectorAll', elements);
  }
  const list = Array.from(/** @type {Iterable<any>} */ (elements));
  const all = new Set(list);
  if (all.size < list.length) throw new TypeError(`${CALL}: elements holds an element twice.`);
  list.forEach((element, i) => {
    const field = `elements[${i}]`;
    if (element?.nodeType !== 1) throw refusal(CALL, field, 'an element', element);
    if (element.ownerSVGElement) throw new TypeError(`${CALL}: ${field} is within an svg element. Give that one.`);
    for (let outer = element.parentElement; outer; outer = outer.parentElement) {
      if (all.has(outer)) throw new TypeError(`${CALL}: ${field} is within another of the elements. Give only one.`);
    }
  });
  return list;
}

/**
 * @param {string} field
 * @param {{width: number, height: number}} size
 * @param {string} remedy
 */
function checkSize(field, { width, height }, remedy) {
  if (!(width > 0 && height > 0)) throw new RangeError(`${CALL}: ${field} is ${width} by ${height} pixels. ${remedy}`);
}

/**
 * The options of an element's body, with its shape.
 * @param {Piece} piece
 * @param {number} index
 * @param {ElementOptions['body']} body
 * @returns {Record<string, any>}
 */
function optionsFor(piece, index, body) {
  const own = checkObject(CALL, 'body', (typeof body === 'function' ? body(piece.element, index) : body) || {});
  return { ...(!own.shape && !own.radius && piece.shape), ...own };
}

/**
 * Finds each element's place in the layout. Writes and reads are apart, so that the page is laid out once.
 * @param {Piece[]} pieces
 * @param {Frame} frame
 */
function measure(pieces, frame) {
  for (const piece of pieces) piece.lower();
  for (const piece of pieces) piece.home = frame.boxOf(piece.element);
}

/**
 * Follows a new layout: the bodies stay where they are, and take their elements' sizes.
 * @param {Piece[]} pieces
 * @param {Frame} frame
 * @param {ElementOptions['body']} body
 */
function refit(pieces, frame, body) {
  const before = new Map(pieces.map((piece) => [piece, piece.home]));
  measure(
    pieces.filter((piece) => !piece.body?.removed),
    frame,
  );
  pieces.forEach((piece, i) => {
    const { width, height } = before.get(piece) ?? piece.home;
    const isSame = Math.abs(width - piece.home.width) + Math.abs(height - piece.home.height) < 0.1;
    if (isSame || !piece.home.width || !piece.home.height) return;
    const options = Object.entries(optionsFor(piece, i, body));
    /** @type {any} */ (piece.body).setShape(
      Object.fromEntries(options.filter(([name]) => SHAPE_FIELDS.includes(name))),
    );
  });
}

/**
 * Makes a body of each element, and on every animation frame updates the world and moves the elements by CSS
 * transforms. The world's bounds follow the container. It takes the place of any such loop on that container.
 * @param {HTMLElement} container
 * @param {World} world
 * @param {Iterable<Element>} elements
 * @param {ElementOptions} [options]
 * @returns {ElementLoop}
 */
export function runElements(container, world, elements, options = {}) {
  const list = checkArguments(container, world, elements);
  const { drag = true, body } = checkOptions(CALL, 'options', options, ['drag', 'body']);
  checkBoolean(CALL, 'drag', drag);
  Reflect.get(container, STOP)?.();
  const size = () => ({ width: container.clientWidth, height: container.clientHeight });
  checkSize('the container', size(), 'Put it in the page, and give it a height.');
  const frame = new Frame(container);
  const pieces = list.map((element) => new Piece(element, frame));
  const { bounds } = world;
  const ending = new AbortController();
  const view = /** @type {Window} */ (container.ownerDocument.defaultView);
  const pointer = watchDrags(drag ? list : [], frame, view, ending.signal, (point) => {
    if (looksOf(world).destroyed) return;
    world.drag(null);
    isDragging = !!world.drag(point);
  });
  let [request, layout, isDragging] = [0, '', false];
  /** @type {number | undefined} */
  let last;

  function stop() {
    if (ending.signal.aborted) return;
    ending.abort();
    cancelAnimationFrame(request);
    for (const piece of pieces) piece.release();
    if (!looksOf(world).destroyed) world.bounds = bounds;
  }

  function followLayout() {
    const { width, height } = size();
    for (const piece of pieces) if (!piece.element.isConnected) piece.release();
    const now = [width, height, ...pieces.map((piece) => piece.layout)].join();
    if (now === layout) return;
    layout = now;
    refit(pieces, frame, body);
    const { width: oldWidth, height: oldHeight, left, top, edges } = /** @type {any} */ (world.bounds) ?? {};
    if (width !== oldWidth || height !== oldHeight || left || top) world.bounds = { width, height, edges };
  }

  /** @param {number} now in milliseconds */
  function advance(now) {
    if (looksOf(world).destroyed) return stop();
    request = requestAnimationFrame(advance);
    const seconds = Math.max(0, now - (last ?? now)) / 1000;
    last = now;
    if (!container.clientWidth || !container.clientHeight) return; // It is hidden.
    followLayout();
    const point = pointer();
    if (point || isDragging) world.drag(point);
    isDragging = !!point;
    world.update(seconds);
    if (!ending.signal.aborted) for (const piece of pieces) piece.show();
  }

  try {
    pieces.map((piece) => piece.needs(drag)).forEach((styles, i) => pieces[i].take(styles));
    measure(pieces, frame);
    pieces.forEach((piece, i) => {
      checkSize(`elements[${i}]`, piece.home, 'Show it, or wait for it to load.');
      const { x, y } = piece.seen || piece.home;
      const all = { x, y, angle: piece.angle, data: piece.element, ...optionsFor(piece, i, body) };
      piece.body = world.add(/** @type {any} */ (all));
    });
    followLayout();
  } catch (error) {
    stop();
    throw error;
  }
  for (const piece of pieces) piece.show();
  Reflect.set(container, STOP, stop);
  request = requestAnimationFrame(advance);
  return { bodies: pieces.flatMap((piece) => piece.body ?? []), stop };
}
