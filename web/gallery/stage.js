// Runs one lesson in a frame of its own, on a clock that the gallery can pause and step.
/* global lessonPage */
/* exported Stage */

const STEP_MILLISECONDS = 1000 / 60;

class Stage {
  /** Whether the reader has paused it, and whether it is on screen. */
  paused = false;
  visible = false;
  #frame = null;
  #callbacks = new Map();
  #lastId = 0;
  #request = 0;
  #time = 0;
  #lastTick = undefined;
  #drawn = false;

  /**
   * @param {HTMLElement} holder
   * @param {string} title
   * @param {(message: string) => void} onError
   */
  constructor(holder, title, onError) {
    Object.assign(this, { holder, title, onError });
  }

  get loaded() {
    return this.#frame !== null;
  }

  /** Starts the source afresh. */
  load(source) {
    this.unload();
    const frame = (this.#frame = document.createElement('iframe'));
    frame.title = this.title;
    frame.srcdoc = lessonPage(this.title, source, false);
    frame.addEventListener('load', () => this.#start(frame.contentWindow, source), { once: true });
    this.holder.append(frame);
  }

  unload() {
    this.#frame?.remove();
    this.#frame = null;
    this.#callbacks.clear();
    this.#drawn = false;
    this.update();
  }

  /** Runs the clock or stops it, after `paused` or `visible` has changed. A paused lesson still shows its first frame. */
  update() {
    if (this.visible && this.#callbacks.size && (!this.paused || !this.#drawn)) {
      this.#request ||= requestAnimationFrame((now) => this.#tick(now));
    } else {
      cancelAnimationFrame(this.#request);
      this.#request = 0;
      this.#lastTick = undefined;
    }
  }

  /** Gives the lesson one animation frame. */
  step(milliseconds = STEP_MILLISECONDS) {
    this.#time += milliseconds;
    this.#drawn = true;
    for (const [id, callback] of [...this.#callbacks]) {
      try {
        if (this.#callbacks.delete(id)) callback(this.#time);
      } catch (error) {
        this.onError(describeError(error));
      }
    }
  }

  #tick(now) {
    const elapsed = now - (this.#lastTick ?? now);
    this.#request = 0;
    this.#lastTick = now;
    this.step(elapsed);
    this.update();
  }

  #start(view, source) {
    view.requestAnimationFrame = (callback) => {
      this.#callbacks.set(++this.#lastId, callback);
      this.update();
      return this.#lastId;
    };
    view.cancelAnimationFrame = (id) => void this.#callbacks.delete(id);
    const report = (event) => {
      event.preventDefault();
      this.onError(describeError(event.error ?? event.reason ?? event.message, event.lineno));
    };
    view.addEventListener('error', report);
    view.addEventListener('unhandledrejection', report);

    const { body } = view.document;
    const script = view.document.createElement('script');
    script.textContent = `${source}\n//# sourceURL=lesson.js`;
    body.append(script);
    view.document.querySelector('canvas')?.setAttribute('aria-label', this.title);
    view.document.documentElement.style.overflow = 'hidden';
    const fit = () => {
      if (body.offsetHeight)
        Object.assign(this.holder.style, { height: `${body.offsetHeight}px`, aspectRatio: 'auto' });
    };
    fit();
    new view.ResizeObserver(fit).observe(body);
  }
}

/** An error's text, with the line of the lesson that it came from. */
function describeError(error, line) {
  const at = error?.stack?.match(/lesson\.js:(\d+)/)?.[1] ?? line;
  return at ? `Line ${at}: ${error}` : String(error);
}
