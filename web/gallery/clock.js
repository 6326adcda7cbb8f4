// The animation frames and timers of one lesson, which the gallery can hold back, and hand out a frame at a time.

const STEP_MILLISECONDS = 1000 / 60;
/** As in a browser. It bounds how often a timer can fire in one frame. */
const LEAST_DELAY = 4;

/** @typedef {{callback: () => void, due: number, period?: number}} Timer */

export class Clock {
  /** Whether the frame that is being handed out is one press of Step. */
  stepping = false;
  /** @type {'running' | 'held' | 'off'} */
  #state = 'off';
  /** @type {Map<number, FrameRequestCallback>} */
  #callbacks = new Map();
  /** @type {Map<number, Timer>} */
  #timers = new Map();
  #lastId = 0;
  #request = 0;
  #time = 0;
  /** @type {number | undefined} */
  #lastTick;
  #needsDrawing = true;
  #hasEnded = false;
  #onError;

  /** @param {(error: unknown) => void} onError */
  constructor(onError) {
    this.#onError = onError;
  }

  /** @param {'running' | 'held' | 'off'} state a held clock gives only frames of no length, when `redraw` asks */
  set state(state) {
    this.#state = state;
    this.#schedule();
  }

  /** @param {FrameRequestCallback} callback */
  request(callback) {
    this.#callbacks.set(++this.#lastId, callback);
    this.#schedule();
    return this.#lastId;
  }

  /** @param {number} id */
  cancel(id) {
    this.#callbacks.delete(id);
  }

  /**
   * @param {() => void} callback
   * @param {unknown} delay in milliseconds
   * @param {boolean} repeats
   */
  setTimer(callback, delay, repeats) {
    const wait = Math.max(Number(delay) || 0, LEAST_DELAY);
    this.#timers.set(++this.#lastId, { callback, due: this.#time + wait, period: repeats ? wait : undefined });
    this.#schedule();
    return this.#lastId;
  }

  /** @param {unknown} id */
  clearTimer(id) {
    this.#timers.delete(Number(id));
  }

  /** Nothing that it was given will be called, nor anything that it is given later. */
  end() {
    this.#hasEnded = true;
    this.#schedule();
  }

  redraw() {
    this.#needsDrawing = true;
    this.#schedule();
  }

  step() {
    if (!this.#time) this.#advance(0); // A loop counts its time from its first frame.
    this.stepping = true;
    this.#advance(STEP_MILLISECONDS);
    this.stepping = false;
  }

  #schedule() {
    const wanted = this.#state === 'running' || (this.#state === 'held' && this.#needsDrawing);
    if (this.#state !== 'running') this.#lastTick = undefined;
    if (wanted && !this.#hasEnded && this.#callbacks.size + this.#timers.size) {
      this.#request ||= requestAnimationFrame((now) => this.#tick(now));
    } else {
      cancelAnimationFrame(this.#request);
      this.#request = 0;
    }
  }

  /** @param {number} now */
  #tick(now) {
    const elapsed = now - (this.#lastTick ?? now);
    this.#request = 0;
    this.#lastTick = now;
    this.#advance(elapsed);
  }

  /** @param {() => unknown} callback */
  #call(callback) {
    try {
      if (!this.#hasEnded) callback();
    } catch (error) {
      this.#onError(error);
    }
  }

  /**
   * Fires in order the timers that are due by a time. After a slow frame they do not catch up, or the next would be slower.
   * @param {number} end
   */
  #fireTimers(end) {
    this.#time = Math.max(this.#time, end - 2 * STEP_MILLISECONDS);
    while (!this.#hasEnded) {
      const first = [...this.#timers.values()].reduce((least, { due }) => Math.min(least, due), Infinity);
      if (first > end) return;
      this.#time = Math.max(this.#time, first);
      for (const [id, timer] of [...this.#timers]) {
        if (timer.due > first || !this.#timers.has(id)) continue;
        if (timer.period) timer.due = this.#time + timer.period;
        else this.#timers.delete(id);
        this.#call(timer.callback);
      }
    }
  }

  /** @param {number} milliseconds */
  #advance(milliseconds) {
    const end = this.#time + milliseconds;
    this.#fireTimers(end);
    this.#time = end;
    this.#needsDrawing = false;
    for (const [id, callback] of [...this.#callbacks]) {
      if (this.#callbacks.delete(id)) this.#call(() => callback(end));
    }
    this.#schedule();
  }
}
