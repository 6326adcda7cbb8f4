// The page's side: it hands a canvas over, and then reports its layout, the pointers and the keys.
import { touchSwitch, watchKeys, watchPointers } from '../render/input.js';
import { bitmapFor, contain, measure, setStyles } from '../render/layout.js';
import { connect, intercept } from './messages.js';

/** @import { Fit } from '../render/canvas.js' */
/** @import { Layout, Loan } from './messages.js' */

/** @type {WeakMap<Worker, Loan[]>} those that wait for their worker to be ready */
const waiting = new WeakMap();

/**
 * @param {Worker} worker
 * @param {Loan} loan
 */
function offer(worker, loan) {
  const loans = waiting.get(worker) ?? [];
  if (!waiting.has(worker)) {
    intercept(worker, () => {
      for (const each of loans.splice(0)) worker.postMessage({ carom: 'loan', ...each }, [each.canvas, each.port]);
    });
  }
  waiting.set(worker, loans);
  loans.push(loan);
  worker.postMessage({ carom: 'knock' });
}

/** @param {HTMLCanvasElement} canvas */
function transfer(canvas) {
  try {
    return canvas.transferControlToOffscreen();
  } catch (cause) {
    throw new TypeError('lendCanvas: the canvas has a context, or has been lent before. Use a new canvas.', { cause });
  }
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Fit} fit
 * @returns {Layout}
 */
function layoutOf(canvas, fit) {
  const shows = canvas.clientWidth && canvas.clientHeight;
  if (shows && !fit.undo.length) {
    const { offsetWidth, offsetHeight } = canvas;
    const { width, height } = getComputedStyle(canvas);
    contain(canvas, fit);
    // Containment takes away a flex item's least size.
    if (canvas.offsetWidth < offsetWidth - 1) setStyles(canvas, fit, { minWidth: width });
    if (canvas.offsetHeight < offsetHeight - 1) setStyles(canvas, fit, { minHeight: height });
  }
  const bitmap = shows ? bitmapFor(fit, measure(canvas, fit)) : undefined;
  const { width, height, cssWidth, cssHeight } = fit;
  return { width, height, cssWidth, cssHeight, bitmap, isInPage: canvas.isConnected };
}

/**
 * Nothing here runs on each frame, so a page that is left alone does no work.
 * @param {HTMLCanvasElement} canvas
 * @param {AbortSignal} signal
 * @param {() => void} report is called when its size changes, or the screen's pixel ratio
 */
function watchLayout(canvas, signal, report) {
  const observer = new ResizeObserver(report);
  observer.observe(canvas);
  signal.addEventListener('abort', () => observer.disconnect());
  (function watchRatio() {
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener('change', () => (report(), watchRatio()), { signal, once: true });
  })();
}

/**
 * Hands a canvas to a worker, which takes it with `borrowCanvas`. The canvas must have no context yet.
 * @param {HTMLCanvasElement} canvas
 * @param {Worker} worker
 * @returns {() => void} `stop`, which ends the worker's loop on it, and leaves the last frame
 */
export function lendCanvas(canvas, worker) {
  if (!canvas?.transferControlToOffscreen) throw new TypeError('lendCanvas: canvas must be a <canvas> element.');
  if (!(worker instanceof EventTarget && 'postMessage' in worker))
    throw new TypeError('lendCanvas: worker must be a Worker.');
  const { width, height } = canvas;
  const lent = transfer(canvas);
  /** @type {any} */
  const fit = { width, height, cssWidth: width, cssHeight: height, left: 0, top: 0, zoom: 1, undo: [] };
  const { port1, port2 } = new MessageChannel();
  const ending = new AbortController();
  const takeTouches = touchSwitch(canvas);
  const claimed = new Set();
  let [isCapturing, isGrabbed] = [false, false];

  const send = connect(port1, {
    capture: (on) => takeTouches((isCapturing = on)),
    claim: (code) => claimed.add(code),
    grab: (on) => (isGrabbed = on),
    resize(width, height) {
      while (fit.undo.length) fit.undo.pop()();
      contain(canvas, Object.assign(fit, { width, height, cssWidth: width, cssHeight: height }));
      report();
    },
  });
  function report() {
    takeTouches(isCapturing);
    send('layout', layoutOf(canvas, fit));
  }
  /** @type {import('../render/input.js').Listener} */
  const listener = {
    point: (...event) => (send('point', ...event), isGrabbed),
    key: (...event) => send('key', ...event),
    blur: () => send('blur'),
    wants: (code) => isCapturing && claimed.has(code),
  };
  watchPointers(canvas, fit, ending.signal, listener);
  watchKeys(canvas, ending.signal, listener);
  watchLayout(canvas, ending.signal, report);
  offer(worker, { canvas: lent, port: port2, layout: layoutOf(canvas, fit) });

  // The styles that keep its layout stay, since a worker that is terminated cannot give the bitmap its size back.
  return function stop() {
    ending.abort();
    takeTouches(false);
    send('stop');
    port1.onmessage = null;
  };
}
