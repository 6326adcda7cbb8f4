// Gathers what a load passes over, to tell of it once.
import { CALL } from './fields.js';

/** So many are spelt out. */
const TOLD = 5;

export class Warnings {
  /** @type {Set<string>} */
  #all = new Set();

  /** @param {string} sentence */
  add = (sentence) => void this.#all.add(sentence);

  tell() {
    const all = [...this.#all];
    if (!all.length) return;
    const rest = all.length > TOLD ? [`There are ${all.length - TOLD} more like these.`] : [];
    console.warn(`${CALL}: ${[...all.slice(0, TOLD), ...rest].join('\n')}`);
  }
}
