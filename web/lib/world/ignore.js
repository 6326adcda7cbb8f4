// The pairs of tags and bodies that pass through each other.
import * as C from '#built/constants.js';
import { checkBoolean } from '../core/check.js';
import { core } from '../core/instance.js';

/** @param {import('./types.js').Selector} selector */
export const isGone = (selector) => typeof selector !== 'string' && selector.removed;

/**
 * The core counts its rules, since joints make them too; this keeps the user's own to one for each pair.
 * @param {import('./engine.js').Engine} engine
 * @param {unknown} a
 * @param {unknown} b
 * @param {unknown} on
 */
export function ignore(engine, a, b, on) {
  const call = 'world.ignore';
  const pair = [engine.checkSelector(call, 'a', a), engine.checkSelector(call, 'b', b)];
  checkBoolean(call, 'on', on);
  const world = engine.open(call);
  if (pair.some(isGone)) return;
  const [first, second] = pair.map((one) => (typeof one === 'string' ? C.LABEL + engine.tagId(one) : one.index));
  const key = `${Math.min(first, second)} ${Math.max(first, second)}`;
  const { ignored } = engine;
  if (on === (ignored.get(key)?.some(isGone) === false)) return;
  core.carom_ignore(world, first, second, Number(on));
  ignored.delete(key);
  if (!on) return;
  if (ignored.size >= engine.ignoredLimit) {
    ignored.forEach((old, oldKey) => old.some(isGone) && ignored.delete(oldKey));
    engine.ignoredLimit = 2 * ignored.size;
  }
  ignored.set(key, pair);
}
