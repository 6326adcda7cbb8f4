// The animation loop.
import { checkRunOptions, createStage } from '#dim/render/stage.js';
import { checkBoolean, checkFunction, checkString, isObject, refusal } from '../core/check.js';
import { createControls } from './controls.js';
import { hostOf } from './host.js';
import { looksOf, usable } from './looks.js';
import { freeze } from './still.js';
import { styleOf } from './style.js';

/** @typedef {import('./paint.js').Context} Context */
/** @typedef {import('./paint.js').World} World */
/** @typedef {(ctx: CanvasRenderingContext2D, seconds: number) => void} Painter */
/**
 * @typedef {object} LoopOptions
 * @property {string} [background] a CSS colour. With none the canvas is cleared, and the page shows through
 * @property {Painter} [before] draws under the bodies
 * @property {Painter} [after] draws over them
 * @property {boolean} [scroll] lets a swipe on the canvas, and the keys that the program asks about, scroll the page
 */
/** @typedef {LoopOptions & import('#dim/render/stage.js').StageOptions} RunOptions */
/**
 * @typedef {object} Controls
 * @property {Set<string>} keys the `event.code` of each key that is down, such as 'ArrowLeft' and 'KeyW'
 * @property {Set<string>} pressed the keys whose press began since the last step, and 'Pointer' if a pointer's did
 * @property {import('./controls.js').Finger[]} pointers every finger, pen or mouse that is down, in the order they came
 * @property {() => void} pause
 * @property {() => void} resume goes on from the pause, with no jump in time
 * @property {() => void} stop ends the loop for good, and leaves the last frame on the canvas
 */
/** @typedef {Controls & ReturnType<typeof createStage>['handle']} Loop */

/** The longest frame, in seconds, that `before` and `after` are told of: `update` drops the time beyond it too. */
const MAX_FRAME = 0.25;

/**
 * @param {World} world
 * @param {RunOptions} options
 */
function check(world, options) {
  checkRunOptions(world, options, ['background', 'before', 'after', 'scroll']);
  checkBoolean('run', 'scroll', options.scroll ?? false);
  if (options.background !== undefined) checkString('run', 'background', options.background);
  if (options.before !== undefined) checkFunction('run', 'before', options.before);
  if (options.after !== undefined) checkFunction('run', 'after', options.after);
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {any} renderer
 * @returns {import('./frame.js').Renderer}
 */
function chooseRenderer(canvas, renderer) {
  if (renderer !== undefined) {
    if (renderer?.canvas === canvas && renderer.render) return renderer;
    throw refusal('run', 'renderer', 'what createRenderer returned for this canvas', renderer);
  }
  const ctx = canvas.getContext('2d');
  if (!ctx)
    throw new TypeError('run: the canvas has a context that is not 2D. Pass its renderer, or use a new canvas.');
  return { canvas, render: (frame) => frame.paint(ctx) };
}

/**
 * @param {World} world
 * @param {RunOptions} options
 * @param {import('./canvas.js').Fit} fit
 * @param {import('./paint.js').Picture} picture
 * @param {number} seconds
 * @returns {import('./frame.js').Frame}
 */
function describeFrame(world, { background, before, after, style, debug }, fit, picture, seconds) {
  const [scaleX, scaleY] = [fit.columns / fit.width, fit.rows / fit.height];
  const { x, y, zoom } = picture;
  /** @type {[number, number, number, number, number, number]} */
  const transform = [scaleX * zoom, 0, 0, scaleY * zoom, scaleX * x, scaleY * y];
  /** @type {(paint: (ctx: any, ...numbers: any[]) => void) => (ctx: Context, ...numbers: any[]) => void} */
  const layer =
    (paint) =>
    (ctx, ...numbers) => {
      ctx.save();
      try {
        ctx.setTransform(...transform);
        paint(ctx, ...numbers);
      } finally {
        ctx.restore();
      }
    };
  const under = before && layer((ctx) => before(ctx, seconds));
  const bodies = layer(picture.bodies);
  const over = (/** @type {Context} */ ctx) => {
    layer(picture.marks)(ctx);
    if (after) layer(after)(ctx, seconds);
  };
  return {
    world,
    background,
    transform,
    pixel: fit.width / fit.cssWidth / zoom,
    style: style && ((index) => styleOf(world.body(index), style)),
    ask: style,
    boxOf: picture.boxOf,
    imager: picture.imager,
    under,
    bodies,
    over: after || debug || world.joints.length ? over : undefined,
    paint(ctx) {
      // This transform stays, so that what the page draws between frames, or after the last, is in its coordinates.
      ctx.setTransform(scaleX, 0, 0, scaleY, 0, 0);
      ctx.clearRect(0, 0, fit.width, fit.height);
      if (background) {
        ctx.save();
        ctx.fillStyle = usable(ctx, background);
        ctx.fillRect(0, 0, fit.width, fit.height);
        ctx.restore();
      }
      under?.(ctx);
      bodies(ctx);
      over(ctx);
    },
  };
}

/**
 * Updates and draws a world on every animation frame. The options are read afresh each frame, so they may be changed.
 * It takes the place of any loop that already runs on the canvas.
 * @param {HTMLCanvasElement | OffscreenCanvas} canvas
 * @param {World} world
 * @param {RunOptions} [options]
 * @returns {Loop}
 */
export function run(canvas, world, options = {}) {
  if (!isObject(canvas) || !canvas.getContext) throw refusal('run', 'canvas', 'a canvas', canvas);
  check(world, options);
  if (!globalThis.requestAnimationFrame) {
    throw new TypeError('run: there are no animation frames here. Call world.step in a loop of your own.');
  }
  const element = /** @type {HTMLCanvasElement} */ (canvas);
  const renderer = chooseRenderer(element, 'renderer' in options ? options.renderer : undefined);
  const host = hostOf(element);
  const fit = host.fit();
  fit.stop?.();
  const stage = createStage(world, options, fit);
  const controls = createControls(world, stage, host.claim);
  const ending = new AbortController();
  const isDestroyed = () => looksOf(world).destroyed;
  let request = 0;
  let [paused, drawn, isInFrame, isAway] = [false, false, false, false];
  let wasInPage = host.isInPage();
  /** @type {number | undefined} */
  let last;

  /** @param {number} seconds */
  function advance(seconds) {
    check(world, options);
    const hasLeft = wasInPage && !host.isInPage();
    wasInPage ||= host.isInPage();
    if (hasLeft && !isAway) freeze(renderer, host, fit);
    isAway = hasLeft;
    if (!isAway) host.fit(!paused);
    host.capture(!options.scroll);
    controls.beginFrame();
    if (!paused) world.update(seconds);
    if (isDestroyed() || isAway) return;
    const picture = stage.compose({ width: fit.width, height: fit.height, pixel: fit.width / fit.cssWidth }, seconds);
    renderer.render(describeFrame(world, options, fit, picture, seconds));
  }

  /** @param {number} now in milliseconds */
  function frame(now) {
    if (isDestroyed()) return stop();
    request = paused ? 0 : requestAnimationFrame(frame);
    const seconds = Math.max(0, Math.min((now - (last ?? now)) / 1000, MAX_FRAME));
    last = paused ? undefined : now;
    drawn = isInFrame = true;
    try {
      advance(seconds);
    } finally {
      isInFrame = false;
      controls.endFrame();
      if (ending.signal.aborted) leave();
      else if (isDestroyed()) stop();
    }
  }

  function pause() {
    paused = true;
    last = undefined;
    if (!drawn) return; // A loop that is paused from the start still shows its first frame.
    cancelAnimationFrame(request);
    request = 0;
  }

  function resume() {
    paused = ending.signal.aborted;
    if (!paused) request ||= requestAnimationFrame(frame);
  }

  function leave() {
    freeze(renderer, host, fit);
    renderer.release?.();
  }

  function stop() {
    drawn = true;
    pause();
    if (ending.signal.aborted) return;
    ending.abort();
    host.capture(false);
    controls.release();
    if (!isDestroyed()) stage.release();
    if (!isInFrame) leave();
  }

  fit.stop = stop;
  host.watch(ending.signal, { ...controls, point: (...event) => !isDestroyed() && controls.point(...event) });
  host.capture(!options.scroll);
  resume();
  return { ...stage.handle, ...controls.handle, pause, resume, stop };
}
