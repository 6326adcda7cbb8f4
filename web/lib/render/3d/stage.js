// What `run` shows of a 3D world, and what the pointer does to it.
import { checkBoolean } from '../../core/check.js';
import { looksOf } from '../looks.js';
import { frameWorld, leashes, Lens } from './camera.js';
import { check, compose } from './draw.js';

/** @import { Vector } from '../../geometry/3d/types.js' */
/** @import { Picture, Surface, World } from '../paint.js' */
/**
 * `orbit: false` keeps the pointer from turning the camera, and `drag: true` lets it pick up bodies.
 * @typedef {import('./draw.js').DrawOptions & {orbit?: boolean, drag?: boolean}} StageOptions
 */
/**
 * `x, y, z` lies as deep as the camera's target, on the ray `from` the camera `to` far beyond it.
 * @typedef {Vector & {down: boolean, from: Vector, to: Vector}} Pointer
 */

/** Radians that the camera turns for a drag across the canvas's shorter side. */
const ORBIT_RATE = Math.PI;
/** The pointer's ray is this many times as long as the camera's distance. */
const RAY_LENGTH = 10;
/** A camera that had to move in is back within this many seconds. It moves in at once, or it would show a wall's inside. */
const RETURN_SECONDS = 0.4;

/**
 * @param {World} world
 * @param {StageOptions} options
 * @param {string[]} more
 */
export function checkRunOptions(world, options, more) {
  check('run', world, options, [...more, 'orbit', 'drag']);
  checkBoolean('run', 'drag', options.drag ?? false);
  checkBoolean('run', 'orbit', options.orbit ?? true);
}

/**
 * The camera's missing fields are filled in, in place, so that `project` agrees with the picture; a world with nothing
 * to frame yet is framed once it has.
 * @param {World} world
 * @param {StageOptions} options
 * @param {{width: number, height: number}} size of the canvas
 */
export function createStage(world, options, size) {
  const origin = { x: 0, y: 0, z: 0 };
  /** @type {Pointer} */
  const pointer = { ...origin, down: false, from: origin, to: origin };
  const camera = /** @type {import('./camera.js').FullCamera} */ (options.camera ?? {});
  let [canvasX, canvasY, isDown] = [size.width / 2, size.height / 2, false];
  let dragging = false;
  let lens = new Lens('run');

  /** @type {(result: Pointer, x: number, y: number) => void} puts a pointer at a place on the canvas */
  function locate(result, x, y) {
    const at = (/** @type {number} */ depth) => lens.unproject(x - size.width / 2, y - size.height / 2, depth);
    Object.assign(result, at(lens.distance), { from: at(0), to: at(RAY_LENGTH * lens.range) });
  }

  function follow(seconds = 0) {
    const current = options.camera ?? camera;
    const framed = frameWorld(world, current, size);
    if (world.bounds || world.state.count || looksOf(world).matter?.extents.length) {
      for (const [name, value] of Object.entries(framed)) if (!(name in current)) Reflect.set(current, name, value);
    }
    if (current.follow) Reflect.set(current, 'target', framed.target);
    lens = new Lens('run', { ...current, ...framed }, (leashes.get(current) ?? 1) + seconds / RETURN_SECONDS);
    leashes.set(current, lens.distance / lens.range);
    locate(pointer, canvasX, canvasY);
    if (dragging) dragging = !!world.drag(options.drag && isDown ? pointer.from : null, pointer.to);
    return lens;
  }

  /** @type {(x: number, y: number, down: boolean) => unknown} */
  function point(x, y, down) {
    if (down && isDown && !dragging && options.orbit !== false) {
      const current = options.camera ?? camera;
      const { yaw = 0, pitch = 0 } = current;
      const rate = ORBIT_RATE / Math.min(size.width, size.height);
      Reflect.set(current, 'yaw', yaw - (x - canvasX) * rate);
      Reflect.set(current, 'pitch', Math.max(-Math.PI / 2, Math.min(pitch + (y - canvasY) * rate, Math.PI / 2)));
    }
    if (down && !isDown) dragging = !!options.drag; // A press that finds no body turns the camera.
    [canvasX, canvasY, isDown] = [x, y, down];
    follow();
    return dragging;
  }

  if (world.bounds) follow();
  return {
    handle: { pointer, camera },
    locate,
    point,
    release() {
      if (dragging) point(canvasX, canvasY, false);
      leashes.delete(options.camera ?? camera);
    },
    /** @type {(surface: Surface, seconds: number) => Picture} */
    compose: (surface, seconds) => compose(world, options, follow(seconds), surface),
  };
}
