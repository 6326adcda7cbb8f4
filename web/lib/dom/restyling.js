// Hears of what may give elements other styles: a change to any attribute in their page, or to the window's size.

export class Restyling {
  #isDue = false;
  #observer = new MutationObserver(() => (this.#isDue = true));

  /**
   * @param {HTMLElement} container
   * @param {Window} view
   * @param {AbortSignal} signal ends it
   */
  constructor(container, view, signal) {
    for (const root of [container.getRootNode(), view.document]) {
      this.#observer.observe(root, { attributes: true, subtree: true });
    }
    view.addEventListener('resize', () => (this.#isDue = true), { signal });
    signal.addEventListener('abort', () => this.#observer.disconnect());
  }

  /** Whether there has been any since the last call. */
  take() {
    const isDue = this.#observer.takeRecords().length > 0 || this.#isDue;
    this.#isDue = false;
    return isDue;
  }

  /** @param {() => void} write changes styles in a way that is no news */
  unheard(write) {
    this.#isDue = this.take();
    write();
    this.#observer.takeRecords();
  }
}
