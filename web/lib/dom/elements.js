// The loop that moves a page's elements by their bodies.
import { checkBoolean, checkObject, checkOptions, isObject, refusal } from '../core/check.js';
import { looksOf } from '../render/looks.js';
import { watchDrags } from './drag.js';
import { Frame } from './frame.js';
import { Piece } from './piece.js';
import { Restyling } from './restyling.js';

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
 * Lends the elements the styles that they lack. Reads and writes are apart, so that styles are worked out once.
 * @param {Piece[]} pieces
 * @param {boolean} drag
 */
function equip(pieces, drag) {
  const needs = pieces.map((piece) => piece.needs(drag));
  pieces.forEach((piece, i) => piece.take(needs[i]));
  pieces.forEach((piece, i) => needs[i].transition && piece.halt());
}

/**
 * Follows the layout: the bodies stay where they are, and take their elements' sizes.
 * @param {Piece[]} pieces
 * @param {Frame} frame
 * @param {ElementOptions['body']} body
 */
function refit(pieces, frame, body) {
  const resized = pieces.map((piece) => piece.isLive && piece.look(frame));
  pieces.forEach((piece, i) => {
    if (!resized[i]) return;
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
  const size = { width: container.clientWidth, height: container.clientHeight };
  checkSize('the container', size, 'Put it in the page, and give it a height.');
  const frame = new Frame(container);
  const pieces = list.map((element) => new Piece(element));
  const { bounds } = world;
  const ending = new AbortController();
  const view = /** @type {Window} */ (container.ownerDocument.defaultView);
  const pointer = watchDrags(drag ? list : [], frame, view, ending.signal, (point) => {
    if (looksOf(world).destroyed) return;
    world.drag(null);
    isDragging = !!world.drag(point);
  });
  const restyling = new Restyling(container, view, ending.signal);
  let [request, room, isDragging] = [0, '', false];
  /** @type {number | undefined} */
  let last;

  function stop() {
    if (ending.signal.aborted) return;
    ending.abort();
    cancelAnimationFrame(request);
    for (const piece of pieces) piece.release();
    if (!looksOf(world).destroyed) world.bounds = bounds;
  }

  /** Gives whether the container shows. */
  function followPage() {
    for (const piece of pieces) if (!piece.element.isConnected) piece.release();
    const live = pieces.filter((piece) => piece.isLive);
    const isRestyled = restyling.take();
    restyling.unheard(() => {
      if (isRestyled) for (const piece of live) piece.reconsider();
      equip(live, drag);
      if (isRestyled) for (const piece of live) piece.hold();
    });
    if (!frame.measure()) return false;
    refit(pieces, frame, body);
    return true;
  }

  function fitBounds() {
    const now = frame.room;
    if (JSON.stringify(now) === room) return;
    room = JSON.stringify(now);
    const old = /** @type {any} */ (world.bounds) ?? {};
    const isSame = Object.entries(now).every(([name, value]) => old[name] === value);
    if (!isSame) world.bounds = { ...now, edges: old.edges };
  }

  const show = () => restyling.unheard(() => pieces.forEach((piece) => piece.show()));

  /** @param {number} now in milliseconds */
  function advance(now) {
    if (looksOf(world).destroyed) return stop();
    request = requestAnimationFrame(advance);
    const seconds = Math.max(0, now - (last ?? now)) / 1000;
    last = now;
    if (!followPage()) return;
    fitBounds();
    const point = pointer();
    if (point || isDragging) world.drag(point);
    isDragging = !!point;
    world.update(seconds);
    if (!ending.signal.aborted) show();
  }

  try {
    equip(pieces, drag);
    frame.measure();
    const poses = pieces.map((piece) => piece.readPose(frame));
    pieces.forEach((piece, i) => {
      checkSize(`elements[${i}]`, piece.size, 'Show it, or wait for it to load.');
      piece.body = world.add(/** @type {any} */ ({ ...poses[i], data: piece.element, ...optionsFor(piece, i, body) }));
    });
    fitBounds();
    for (const piece of pieces) piece.lower();
    if (followPage()) show();
  } catch (error) {
    stop();
    throw error;
  }
  Reflect.set(container, STOP, stop);
  request = requestAnimationFrame(advance);
  return { bodies: pieces.flatMap((piece) => piece.body ?? []), stop };
}
