// Warns of a push or a joint that a character will not feel.

/** @type {WeakSet<object>} */
const warned = new WeakSet();

/**
 * @param {string} call
 * @param {import('./engine.js').Engine} engine warned once
 * @param {any} body
 */
export function warnIfUnmoved(call, engine, body) {
  if (body?.type !== 'character' || body.physical || warned.has(engine)) return;
  warned.add(engine);
  console.warn(`${call}: this does not move a character. Set its "physical" to true, or assign its velocity.`);
}
