// Runs one lesson in a frame of its own, on a clock that the gallery can pause and step.
import { Clock } from './clock.js';
import { element } from './dom.js';
import { blankPage, STACK_DEPTH } from './page.js';

/** @typedef {{message: string, line?: number}} Fault */
/** @typedef {Window & typeof globalThis} View */

/** After these a paused lesson is drawn again, so that its switches, sliders and pointer still show their effect. */
const INPUT_EVENTS = ['input', 'change', 'pointerdown', 'pointermove', 'pointerup', 'keydown', 'keyup', 'resize'];

/**
 * An error's text, with the line of the lesson that it came from.
 * @param {any} error
 * @param {number} [line] where its stack names none
 * @returns {Fault}
 */
function faultOf(error, line) {
  const inStack = Number(error?.stack?.match(/lesson\.js:(\d+)/)?.[1]);
  return { message: String(error), line: error?.lessonLine ?? (inStack || line) };
}

/**
 * `update` draws between the last two steps, which is a step behind. So for a press of Step it takes one plain step.
 * @param {any} view
 * @param {Clock} clock
 */
function stepExactly(view, clock) {
  for (const name of Object.keys(SOURCES.engines)) {
    const prototype = view[name]?.World?.prototype;
    if (!prototype) continue;
    const { update } = prototype;
    prototype.update = function (/** @type {number} */ seconds) {
      if (seconds === 0) return 0;
      if (!clock.stepping) return update.call(this, seconds);
      this.step();
      return 1;
    };
  }
}

/**
 * Puts a lesson's frames and timers on its clock.
 * @param {any} view
 * @param {Clock} clock
 */
function lendClock(view, clock) {
  /** @type {(repeats: boolean) => (handler: unknown, delay: unknown, ...values: unknown[]) => number} */
  const timer =
    (repeats) =>
    (handler, delay, ...values) =>
      clock.setTimer(() => (typeof handler === 'function' ? handler(...values) : view.eval(handler)), delay, repeats);
  view.requestAnimationFrame = clock.request.bind(clock);
  view.cancelAnimationFrame = clock.cancel.bind(clock);
  view.setTimeout = timer(false);
  view.setInterval = timer(true);
  view.clearTimeout = view.clearInterval = clock.clearTimer.bind(clock);
}

/**
 * Whether a key would scroll the gallery, since what has the focus has no use for it.
 * @param {KeyboardEvent} event
 */
function wouldScroll({ code, target, altKey, ctrlKey, metaKey }) {
  if (altKey || ctrlKey || metaKey || !/^(Arrow|Space)/.test(code)) return false;
  const idle = code === 'Space' ? '[type=range]' : 'button, [type=checkbox]';
  return /** @type {Element} */ (target).matches(`canvas, body, ${idle}`);
}

export class Stage {
  #paused = false;
  #visible = false;
  #failed = false;
  /** @type {HTMLIFrameElement | undefined} */
  #frame;
  /** @type {Clock | undefined} */
  #clock;
  #holder;
  #title;
  #onFault;

  /**
   * @param {HTMLElement} holder
   * @param {string} title
   * @param {(fault: Fault) => void} onFault hears of a lesson's first error, which stops it
   */
  constructor(holder, title, onFault) {
    this.#holder = holder;
    this.#title = title;
    this.#onFault = onFault;
  }

  get loaded() {
    return Boolean(this.#frame);
  }

  get #takesKeys() {
    return this.#holder.classList.contains('takes-keys');
  }

  get paused() {
    return this.#paused;
  }

  set paused(paused) {
    this.#paused = paused;
    this.#setClock();
  }

  get visible() {
    return this.#visible;
  }

  set visible(visible) {
    this.#visible = visible;
    this.#setClock();
  }

  /**
   * Starts a program afresh.
   * @param {string} program
   * @param {boolean} focus whether it takes the keys
   */
  load(program, focus) {
    this.unload();
    const frame = element('iframe', { title: this.#title, srcdoc: blankPage(this.#title, program) });
    const start = () => {
      this.#start(/** @type {View} */ (frame.contentWindow), program);
      if (focus) this.focus();
    };
    frame.addEventListener('load', start, { once: true });
    this.#holder.classList.toggle('takes-keys', /\b(keys|pressed)\.|keydown/.test(program));
    this.#holder.append((this.#frame = frame));
  }

  unload() {
    this.#clock?.end();
    this.#frame?.remove();
    this.#frame = this.#clock = undefined;
    this.#failed = false;
    this.#holder.classList.remove('takes-keys', 'has-keys');
  }

  step() {
    this.#clock?.step();
  }

  /** Hands the keys to a lesson that takes them. */
  focus() {
    if (!this.#takesKeys) return;
    this.#frame?.contentDocument?.querySelector('canvas')?.focus({ preventScroll: true });
  }

  #setClock() {
    if (!this.#clock) return;
    if (!this.#visible) this.#clock.state = 'off';
    else this.#clock.state = this.#paused ? 'held' : 'running';
  }

  /**
   * Ends the lesson, and leaves its last picture.
   * @param {Fault} fault
   */
  #fail(fault) {
    if (this.#failed) return;
    this.#failed = true;
    this.#clock?.end();
    this.#frame?.toggleAttribute('inert', true);
    this.#holder.classList.remove('takes-keys');
    this.#onFault(fault);
  }

  /**
   * @param {View} view
   * @param {string} program
   */
  #start(view, program) {
    const clock = (this.#clock = new Clock((error) => this.#fail(faultOf(error))));
    this.#setClock();
    lendClock(view, clock);
    Reflect.set(view.Error, 'stackTraceLimit', STACK_DEPTH);
    stepExactly(view, clock);
    for (const type of INPUT_EVENTS) {
      view.addEventListener(type, (event) => (this.#failed ? event.stopImmediatePropagation() : clock.redraw()), true);
    }
    view.addEventListener('keydown', (event) => this.#takesKeys && wouldScroll(event) && event.preventDefault());
    // Or the space bar would press that switch again. A click from the keyboard has no count, and leaves the focus alone.
    view.addEventListener('click', ({ detail, target }) => {
      const isSwitch = /** @type {Element} */ (target).closest('button, [type=checkbox], label:has([type=checkbox])');
      if (detail && isSwitch) setTimeout(() => this.focus()); // A label gives its switch the focus after this event.
    });
    view.addEventListener('focus', () => this.#holder.classList.add('has-keys'));
    view.addEventListener('blur', () => this.#holder.classList.remove('has-keys'));
    view.addEventListener('error', (event) => {
      event.preventDefault();
      this.#fail(faultOf(event.error ?? event.message, event.lineno));
    });
    view.addEventListener('unhandledrejection', (event) => {
      event.preventDefault();
      this.#fail(faultOf(event.reason));
    });

    const { body, documentElement } = view.document;
    const script = view.document.createElement('script');
    script.textContent = `${program}\n//# sourceURL=lesson.js`;
    body.append(script);
    view.document.querySelector('canvas')?.setAttribute('aria-label', this.#title);
    documentElement.style.overflow = 'hidden';
    const fit = () =>
      body.offsetHeight && Object.assign(this.#holder.style, { height: `${body.offsetHeight}px`, aspectRatio: 'auto' });
    fit();
    new view.ResizeObserver(fit).observe(body);
  }
}
