// The worker's side: it gives a lent canvas a host, through which `run` learns what it would ask of a page.
import { connect, intercept } from './messages.js';

/** @import { Fit } from '../render/canvas.js' */
/** @import { Host } from '../render/host.js' */
/** @import { Loan } from './messages.js' */

/**
 * @param {Loan} loan
 * @returns {Host}
 */
function createHost({ canvas, port, layout }) {
  const { width, height, cssWidth, cssHeight } = layout;
  const fit = /** @type {Fit} */ ({ width, height, cssWidth, cssHeight, columns: width, rows: height });
  const claimed = new Set();
  /** @type {Parameters<Host['watch']>[1] | undefined} */
  let listener;
  let [isCapturing, isGrabbed, isOver] = [false, false, false];

  const send = connect(port, {
    layout: (latest) => (layout = latest),
    point(id, x, y, down) {
      if (!!listener?.point(id, x, y, down) !== isGrabbed) send('grab', (isGrabbed = !isGrabbed));
    },
    key: (code, down, isRepeat) => listener?.key(code, down, isRepeat),
    blur: () => listener?.blur(),
    stop() {
      isOver = true;
      fit.stop?.();
    },
  });

  /** A size that the program has assigned becomes the canvas's coordinates, as in a page. */
  function noteAssigned() {
    if (canvas.width === fit.columns && canvas.height === fit.rows) return;
    if (canvas.width !== fit.columns) fit.width = fit.columns = canvas.width;
    if (canvas.height !== fit.rows) fit.height = fit.rows = canvas.height;
    send('resize', fit.width, fit.height);
  }

  /** @param {number[]} size */
  function setBitmap([columns, rows]) {
    if (columns !== canvas.width || rows !== canvas.height) Object.assign(canvas, { width: columns, height: rows });
    Object.assign(fit, { columns, rows });
  }

  return {
    fit() {
      if (isOver) fit.stop?.();
      noteAssigned();
      const { width, height, cssWidth, cssHeight, bitmap } = layout;
      if (!bitmap || width !== fit.width || height !== fit.height) return fit;
      setBitmap(bitmap);
      return Object.assign(fit, { cssWidth, cssHeight });
    },
    unfit() {
      noteAssigned();
      setBitmap([fit.width, fit.height]);
    },
    isInPage: () => layout.isInPage,
    watch(signal, given) {
      listener = given;
      signal.addEventListener('abort', () => (listener = undefined));
    },
    capture: (on) => on === isCapturing || send('capture', (isCapturing = on)),
    claim: (code) => claimed.has(code) || (claimed.add(code), send('claim', code)),
  };
}

/** @type {OffscreenCanvas[]} those that nobody has asked for yet */
const canvases = [];
/** @type {((canvas: OffscreenCanvas) => void)[]} */
const borrowers = [];
let isListening = false;

function handOut() {
  while (canvases.length && borrowers.length) borrowers.shift()?.(/** @type {OffscreenCanvas} */ (canvases.shift()));
}

function listen() {
  const sayReady = () => postMessage({ carom: 'ready' });
  intercept(globalThis, (message) => {
    if (message.carom !== 'loan') return sayReady();
    canvases.push(Object.defineProperty(message.canvas, Symbol.for('carom.host'), { value: createHost(message) }));
    handOut();
  });
  sayReady();
  isListening = true;
}

/**
 * In a worker, waits for the next canvas that the page lends with `lendCanvas`. `run` works on it as in a page.
 * @returns {Promise<OffscreenCanvas>}
 */
export async function borrowCanvas() {
  if (!('DedicatedWorkerGlobalScope' in globalThis)) {
    throw new TypeError('borrowCanvas: this is not a Web Worker. In the page, call lendCanvas(canvas, worker).');
  }
  if (!isListening) listen();
  return new Promise((resolve) => {
    borrowers.push(resolve);
    handOut();
  });
}
