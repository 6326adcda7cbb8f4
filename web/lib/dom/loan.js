// Inline styles that an element is lent, and the page's own, to which it goes back.

export class Loan {
  #style;
  /** @type {Map<string, {ours: string, theirs: [name: string, value: string, priority: string][]}>} */
  #lent = new Map();

  /** @param {ElementCSSInlineStyle} element */
  constructor(element) {
    this.#style = element.style;
  }

  /**
   * Whether the page has left a lent style alone.
   * @param {string} name
   */
  holds(name) {
    return this.#lent.get(name)?.ours === this.#style.getPropertyValue(name);
  }

  /**
   * It is important, since an animation would override it otherwise, even one that has finished.
   * @param {string} name
   * @param {string} value
   * @param {string[]} [longhands] of a shorthand, which has no value where the page set only some of them
   */
  lend(name, value, longhands = []) {
    const style = this.#style;
    const theirs =
      (this.holds(name) && this.#lent.get(name)?.theirs) ||
      [name, ...longhands].map(
        (each) =>
          /** @type {[string, string, string]} */ ([
            each,
            style.getPropertyValue(each),
            style.getPropertyPriority(each),
          ]),
      );
    style.setProperty(name, value, 'important');
    this.#lent.set(name, { ours: style.getPropertyValue(name), theirs });
  }

  /**
   * What the page has assigned since stays.
   * @param {string} name
   */
  takeBack(name) {
    const theirs = this.holds(name) ? this.#lent.get(name)?.theirs : undefined;
    this.#lent.delete(name);
    theirs?.forEach((entry, i) => (i === 0 || entry[1]) && this.#style.setProperty(...entry));
  }
}
