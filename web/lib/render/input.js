// Hears a page's pointers and keys. It imports nothing, so any bundle may hold it.

/**
 * Who is told of them.
 * @typedef {object} Listener
 * @property {(id: number, x: number, y: number, down: boolean) => unknown} point in the canvas's coordinates. It tells
 *   whether a body is held
 * @property {(code: string, down: boolean, isRepeat?: boolean) => void} key
 * @property {() => void} blur all keys count as released
 * @property {(code: string) => boolean} wants whether a key is the program's, and so must not scroll the page
 */

/**
 * @param {HTMLCanvasElement} canvas
 * @param {import('./canvas.js').Fit} fit
 * @param {AbortSignal} signal ends the reports
 * @param {Listener} listener
 */
export function watchPointers(canvas, fit, signal, { point }) {
  const page = canvas.ownerDocument;
  /** @type {Map<number, [number, number]>} where each pointer that is down last was */
  const held = new Map();
  /** @type {unknown} */
  let grabbed;
  /** @param {PointerEvent} event */
  function report({ type, pointerId, button, buttons, offsetX, offsetY, isTrusted }) {
    const x = ((offsetX / fit.zoom - fit.left) * fit.width) / fit.cssWidth;
    const y = ((offsetY / fit.zoom - fit.top) * fit.height) / fit.cssHeight;
    const moves = type === 'pointermove';
    // While another button is held, the main one's press and release each come as a move.
    const begins = !button && (moves ? isTrusted && buttons & 1 : type === 'pointerdown');
    if (begins && isTrusted && canvas.isConnected && !page.pointerLockElement) canvas.setPointerCapture(pointerId);
    if (begins || (held.has(pointerId) && moves && (!isTrusted || buttons & 1))) held.set(pointerId, [x, y]);
    else held.delete(pointerId);
    grabbed = point(pointerId, x, y, held.has(pointerId));
  }
  /** @param {PointerEvent} event which has no place on the canvas */
  function release({ pointerId }) {
    const place = held.get(pointerId);
    held.delete(pointerId);
    if (place) grabbed = point(pointerId, ...place, false);
  }
  for (const type of /** @type {const} */ (['pointerdown', 'pointermove', 'pointerup'])) {
    canvas.addEventListener(type, report, { signal });
  }
  // A canvas that has lost the capture, as by leaving the page, never hears of the release.
  const options = { signal, capture: true };
  page.addEventListener('pointerup', (event) => event.composedPath().includes(canvas) || release(event), options);
  for (const target of [canvas, page]) target.addEventListener('pointercancel', /** @type {any} */ (release), options);
  canvas.addEventListener('touchmove', (event) => grabbed && event.cancelable && event.preventDefault(), {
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

/** @type {(event: Event) => HTMLElement} */
const targetOf = (event) => /** @type {HTMLElement} */ (event.composedPath()[0]);

/** @param {Event} event */
function isInField(event) {
  const fields = 'textarea,select,input:not([type=button],[type=checkbox],[type=radio],[type=range],[type=submit])';
  return targetOf(event).isContentEditable || targetOf(event).matches?.(fields);
}

/**
 * Whether all that a key would do is to scroll a canvas that is in view. A slider keeps its arrows, and a button its space.
 * @param {KeyboardEvent} event
 * @param {HTMLCanvasElement} canvas
 * @param {Window} view
 */
function scrollsAway(event, canvas, view) {
  const { code, altKey, ctrlKey, metaKey } = event;
  if (altKey || ctrlKey || metaKey || !/^(Arrow|Page|Space|Home|End)/.test(code)) return false;
  const users = code === 'Space' ? 'input,button,summary' : '[type=radio],[type=range]';
  if (targetOf(event).matches?.(`${users},audio,video`)) return false;
  const { top, bottom } = canvas.getBoundingClientRect();
  return bottom > 0 && top < view.innerHeight;
}

/**
 * Reports the keys anywhere in the canvas's window, but for typing in a field.
 * @param {HTMLCanvasElement} canvas
 * @param {AbortSignal} signal
 * @param {Listener} listener
 */
export function watchKeys(canvas, signal, { key, blur, wants }) {
  const view = canvas.ownerDocument.defaultView;
  if (!view) return;
  const options = { signal, capture: true };
  view.addEventListener('keydown', (event) => isInField(event) || key(event.code, true, event.repeat), options);
  // A Mac reports no release of a key while Command is down.
  view.addEventListener('keyup', (event) => (event.key === 'Meta' ? blur() : key(event.code, false)), options);
  view.addEventListener('focusin', (event) => isInField(event) && blur(), options);
  view.addEventListener('blur', blur, { signal });
  view.addEventListener('contextmenu', (event) => event.defaultPrevented || blur(), { signal });
  // This comes after the page's own controls have had the key.
  view.addEventListener(
    'keydown',
    (event) => wants(event.code) && !isInField(event) && scrollsAway(event, canvas, view) && event.preventDefault(),
    { signal },
  );
}
