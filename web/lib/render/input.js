// The pointer and the keys, for `run`.

/**
 * Reports one pointer at a time, in the canvas's coordinates: while one is down, other fingers are passed over.
 * @param {HTMLCanvasElement} canvas
 * @param {import('./canvas.js').Fit} fit
 * @param {AbortSignal} signal ends the reports
 * @param {(x: number, y: number, down: boolean) => unknown} report tells whether the pointer holds a body
 */
export function watchPointer(canvas, fit, signal, report) {
  const page = canvas.ownerDocument;
  /** @type {number | undefined} */
  let held;
  /** @type {unknown} */
  let grabbed;
  let [x, y] = [0, 0];
  /** @param {PointerEvent} event */
  function listener({ type, pointerId, button, buttons, offsetX, offsetY, isTrusted }) {
    if (held !== undefined && held !== pointerId) return;
    const moves = type === 'pointermove';
    // While another button is held, the main one's press and release each come as a move.
    if (!button && (moves ? isTrusted && buttons & 1 : type === 'pointerdown')) {
      held = pointerId;
      if (isTrusted && canvas.isConnected && !page.pointerLockElement) canvas.setPointerCapture(pointerId);
    } else if (!moves || (isTrusted && !(buttons & 1))) held = undefined;
    if (type !== 'pointercancel') {
      x = ((offsetX / fit.zoom - fit.left) * fit.width) / fit.cssWidth;
      y = ((offsetY / fit.zoom - fit.top) * fit.height) / fit.cssHeight;
    }
    grabbed = report(x, y, held !== undefined);
  }
  /** A canvas that has lost the capture, as by leaving the page, never hears of the release. */
  function releaseElsewhere(/** @type {PointerEvent} */ event) {
    if (held !== event.pointerId || event.composedPath().includes(canvas)) return;
    held = undefined;
    grabbed = report(x, y, false);
  }
  for (const type of /** @type {const} */ (['pointerdown', 'pointermove', 'pointerup', 'pointercancel'])) {
    canvas.addEventListener?.(type, listener, { signal });
  }
  for (const type of /** @type {const} */ (['pointerup', 'pointercancel'])) {
    page?.addEventListener(type, releaseElsewhere, { signal, capture: true });
  }
  canvas.addEventListener?.('touchmove', (event) => grabbed && event.cancelable && event.preventDefault(), {
    signal,
    passive: false,
  });
}

/**
 * Whether the page's CSS gives a canvas a `touch-action`. Since `auto` is also what it has with none, this tries a rule
 * that the page's would override.
 * @param {HTMLCanvasElement} canvas
 */
function hasTouchAction(canvas) {
  const read = () => getComputedStyle(canvas).touchAction;
  if (canvas.style.touchAction || read() !== 'auto') return true;
  const sheets = /** @type {Document} */ (canvas.getRootNode()).adoptedStyleSheets;
  if (!sheets?.push) return false;
  const sheet = new /** @type {typeof globalThis} */ (canvas.ownerDocument.defaultView).CSSStyleSheet();
  sheet.replaceSync('@layer{canvas{touch-action:none}}');
  sheets.push(sheet);
  const overridden = read() === 'auto';
  sheets.pop();
  return overridden;
}

/**
 * A switch that keeps a browser from taking a moving finger for a scroll. The page's own choice stands.
 * @param {HTMLCanvasElement} canvas
 */
export function touchSwitch(canvas) {
  let [isOn, isOurs] = [false, false];
  return (/** @type {boolean} */ on) => {
    if (on === isOn || (on && !canvas.isConnected)) return;
    isOn = on;
    if (isOurs && canvas.style.touchAction === 'none') canvas.style.touchAction = '';
    isOurs = on && !hasTouchAction(canvas);
    if (isOurs) canvas.style.touchAction = 'none';
  };
}

/** @param {Event} event */
function isInField(event) {
  const target = /** @type {HTMLElement} */ (event.composedPath()[0]);
  const fields = 'textarea,select,input:not([type=button],[type=checkbox],[type=radio],[type=range],[type=submit])';
  return target.isContentEditable || target.matches?.(fields);
}

/**
 * The codes of the keys that are down anywhere in the canvas's window, but for typing in a field.
 * @param {HTMLCanvasElement} canvas
 * @param {AbortSignal} signal
 */
export function watchKeys(canvas, signal) {
  /** @type {Set<string>} */
  const keys = new Set();
  const view = canvas.ownerDocument?.defaultView;
  const clear = () => keys.clear();
  const options = { signal, capture: true };
  view?.addEventListener('keydown', (event) => isInField(event) || keys.add(event.code), options);
  // A Mac reports no release of a key while Command is down.
  view?.addEventListener('keyup', ({ code, key }) => (key === 'Meta' ? clear() : keys.delete(code)), options);
  view?.addEventListener('focusin', (event) => isInField(event) && clear(), options);
  view?.addEventListener('blur', clear, { signal });
  view?.addEventListener('contextmenu', (event) => event.defaultPrevented || clear(), { signal });
  signal.addEventListener('abort', clear);
  return keys;
}
