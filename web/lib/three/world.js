// Checks a world that another entry made.
import { refusal } from '../core/check.js';
import { looksOf } from '../render/looks.js';

/** @typedef {import('../world/world.js').World} World */

/**
 * @param {string} call
 * @param {World} world
 * @returns {import('../render/looks.js').Looks & {revision: number}}
 */
export function checkWorld(call, world) {
  const looks = looksOf(world);
  if (!looks) throw refusal(call, 'world', 'a World', world);
  if (!('drawZ' in world.state)) throw new TypeError(`${call}: this world is 2D. Import World from "carom/3d".`);
  return /** @type {any} */ (looks);
}
