// Keeps the reader's edits of one lesson in the browser's storage, which every tab shares, and which a browser may
// refuse or have no room in.

/** How many edits are kept besides the one in the editor. */
const MAX_EARLIER = 20;

/** @param {string} key */
function read(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

export class Edits {
  #key;
  #original;
  /** The kept text, as this tab last knew it. */
  #known;

  /**
   * @param {string} id of the lesson
   * @param {string} original its source as it came
   * @param {(text: string) => void} onNews hears of a text that another tab has kept
   */
  constructor(id, original, onNews) {
    this.#key = `carom-lesson:${id}`;
    this.#original = original;
    this.#known = this.text;
    const check = () => this.text !== this.#known && onNews((this.#known = this.text));
    // A page that was put away by Back or Forward has heard nothing meanwhile.
    addEventListener('pageshow', check);
    addEventListener('storage', ({ key }) => key === this.#key && check());
  }

  get text() {
    return read(this.#key) ?? this.#original;
  }

  /** @returns {string[]} the edits that were put aside, the latest last */
  get earlier() {
    return read(`${this.#key}:earlier`)?.split('\0') ?? [];
  }

  /**
   * An edit is put aside when the original or an earlier edit takes its place, or when this tab never saw it.
   * @param {string} text
   * @returns {boolean} whether the browser took it
   */
  keep(text) {
    const { text: old, earlier } = this;
    const isReplaced = text === this.#original || earlier.includes(text) || old !== this.#known;
    try {
      if (isReplaced && old !== this.#original) {
        const all = [...earlier.filter((each) => each !== old), old];
        localStorage.setItem(`${this.#key}:earlier`, all.slice(-MAX_EARLIER).join('\0'));
      }
      if (text === this.#original) localStorage.removeItem(this.#key);
      else localStorage.setItem(this.#key, text);
      this.#known = text;
      return true;
    } catch {
      return false;
    }
  }
}
