// What `run` shows of a 2D world, and what the pointer does to it.
import { checkBoolean } from '../../core/check.js';
import { check, compose } from './draw.js';

/** @import { Surface, World } from '../paint.js' */
/** @typedef {import('./draw.js').DrawOptions & {drag?: boolean, renderer?: import('../frame.js').Renderer}} StageOptions */
/** @typedef {{x: number, y: number, down: boolean}} Pointer */

/**
 * @param {World} world
 * @param {StageOptions} options
 * @param {string[]} more
 */
export function checkRunOptions(world, options, more) {
  check('run', world, options, [...more, 'drag', 'renderer']);
  checkBoolean('run', 'drag', options.drag ?? false);
}

/**
 * @param {World} world
 * @param {StageOptions} options
 * @param {{width: number, height: number}} size of the canvas
 */
export function createStage(world, options, size) {
  const pointer = { x: 0, y: 0, down: false };
  let [canvasX, canvasY, isDown] = [size.width / 2, size.height / 2, false];
  let dragging = false;

  /** @type {(result: Pointer, x: number, y: number) => void} puts a pointer at a place on the canvas */
  function locate(result, across, down) {
    const { x = size.width / 2, y = size.height / 2, zoom = 1 } = options.view ?? {};
    result.x = x + (across - size.width / 2) / zoom;
    result.y = y + (down - size.height / 2) / zoom;
  }

  // The view may move under a pointer that is still, so this is also done on each frame.
  function follow() {
    locate(pointer, canvasX, canvasY);
    if (dragging && !(options.drag && isDown)) world.drag(null);
    dragging = !!options.drag && isDown;
    return dragging && world.drag(pointer);
  }

  /** @type {(x: number, y: number, down: boolean) => unknown} */
  function point(x, y, down) {
    [canvasX, canvasY, isDown] = [x, y, down];
    return follow();
  }

  follow();
  return {
    handle: { pointer },
    locate,
    point,
    release: () => point(canvasX, canvasY, false),
    /** @type {(surface: Surface, seconds: number) => import('../paint.js').Picture} */
    compose(surface) {
      follow();
      return compose(world, options, surface);
    },
  };
}
