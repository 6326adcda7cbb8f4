// Lets a pointer drag elements. A press that stays put is still a click.

/** In CSS pixels: how far a finger or a hand may slip during a click. */
const SLIP = 5;

/**
 * @param {Element[]} elements
 * @param {import('./frame.js').Frame} frame
 * @param {Window} view
 * @param {AbortSignal} signal ends it
 * @param {(point: import('../geometry/2d/types.js').Vector) => void} grab hears of a press at once, since a quick hand
 *   has left the element by the next frame
 * @returns {() => import('../geometry/2d/types.js').Vector | null} where the pointer is, while it holds one of them
 */
export function watchDrags(elements, frame, view, signal, grab) {
  /** @type {PointerEvent | undefined} */
  let press;
  let [x, y, hasSlipped] = [0, 0, false];
  /** @type {(target: EventTarget, type: string, listener: (event: any) => unknown) => void} */
  const on = (target, type, listener) => target.addEventListener(type, listener, { signal, capture: true });

  for (const element of elements) {
    on(element, 'pointerdown', (event) => {
      if (press || event.button) return;
      ({ clientX: x, clientY: y } = press = event);
      if (frame.measure()) grab(frame.pointOf(x, y));
    });
  }
  on(view, 'pointerdown', () => press || (hasSlipped = false));
  on(view, 'pointermove', ({ pointerId, clientX, clientY, buttons, isTrusted }) => {
    if (!press || pointerId !== press.pointerId) return;
    [x, y] = [clientX, clientY];
    hasSlipped ||= Math.hypot(x - press.clientX, y - press.clientY) > SLIP;
    if (isTrusted && !(buttons & 1)) press = undefined;
  });
  for (const type of ['pointerup', 'pointercancel']) {
    on(view, type, ({ pointerId }) => pointerId === press?.pointerId && (press = undefined));
  }
  // A browser would drag a link or an image itself, or select text.
  for (const type of ['dragstart', 'selectstart']) on(view, type, (event) => press && event.preventDefault());
  on(view, 'click', (event) => {
    if (!hasSlipped || !event.detail) return; // A click from the keyboard has no count.
    hasSlipped = false;
    event.preventDefault();
    event.stopImmediatePropagation();
  });
  return () => (press ? frame.pointOf(x, y) : null);
}
