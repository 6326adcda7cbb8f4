// The animation frames of one lesson, which the gallery can hold back, and hand out one at a time.

const STEP_MILLISECONDS = 1000 / 60;

export class Clock {
  /** Whether the frame that is being handed out is one press of Step. */
  stepping = false;
  /** @type {'running' | 'held' | 'off'} */
  #state = 'off';
  /** @type {Map<number, FrameRequestCallback>} */
  #callbacks = new Map();
  #lastId = 0;
  #request = 0;
  #time = 0;
  /** @type {number | undefined} */
  #lastTick;
  #needsDrawing = true;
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
    if (wanted && this.#callbacks.size) {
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

  /** @param {number} milliseconds */
  #advance(milliseconds) {
    this.#time += milliseconds;
    this.#needsDrawing = false;
    for (const [id, callback] of [...this.#callbacks]) {
      try {
        if (this.#callbacks.delete(id)) callback(this.#time);
      } catch (error) {
        this.#onError(error);
      }
    }
    this.#schedule();
  }
}
