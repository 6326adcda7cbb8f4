// What the page and the worker tell each other.
//
// A message that nobody listens for is lost, and either side may start first. So the page knocks, and the worker says that
// it is ready both when it starts to listen and at each knock. Only then is a canvas sent, with a port for all the rest.

/**
 * @typedef {object} Layout
 * @property {number} width the canvas's coordinates, for which this was measured
 * @property {number} height
 * @property {number} cssWidth
 * @property {number} cssHeight
 * @property {number[]} [bitmap] its columns and rows, unless it is hidden
 * @property {boolean} isInPage
 */
/** @typedef {{canvas: OffscreenCanvas, port: MessagePort, layout: Layout}} Loan */

/**
 * Hears the messages that have a `carom` field, and keeps them from the program's later listeners.
 * @param {EventTarget} target
 * @param {(message: {carom: 'knock' | 'ready' | 'loan'} & Loan) => void} listener
 */
export function intercept(target, listener) {
  /** @param {any} event */
  function hear(event) {
    if (!/^(knock|ready|loan)$/.test(event.data?.carom)) return;
    event.stopImmediatePropagation();
    listener(event.data);
  }
  target.addEventListener('message', hear, { capture: true });
}

/**
 * Lets the other end of a port call some functions.
 * @param {MessagePort} port
 * @param {Record<string, (...values: any[]) => unknown>} calls
 * @returns {(name: string, ...values: unknown[]) => void} calls one of the other end's
 */
export function connect(port, calls) {
  port.onmessage = ({ data: [name, ...values] }) => calls[name](...values);
  return (...message) => port.postMessage(message);
}
