// Finds and makes the page's elements.

export const prefersStillness = () => matchMedia('(prefers-reduced-motion: reduce)').matches;

/**
 * @param {ParentNode} parent
 * @param {string} selector of an element that index.html is known to have
 */
export const find = (parent, selector) => /** @type {HTMLElement} */ (parent.querySelector(selector));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

/**
 * @param {Element} target
 * @param {(visible: boolean) => void} listener hears when it comes on screen, and when it leaves
 */
export function watchVisibility(target, listener) {
  new IntersectionObserver((entries) => listener(entries[entries.length - 1].isIntersecting)).observe(target);
}
