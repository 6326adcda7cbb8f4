// The rules on how pairs of tags and bodies meet, of which one is that they ignore each other.
import * as C from '#built/constants.js';
import { checkBoolean, checkChoice, checkNumber, checkOptions } from '../core/check.js';
import { core, sendFloats } from '../core/instance.js';

/** @typedef {import('./engine.js').Engine} Engine */

/**
 * Whether an item of a rule is a body that has been removed.
 * @param {any} item
 */
const isGone = (item) => item.removed === true;

/**
 * The rules that hold, in the order that they were made. Each is two selectors, and then its options unless it is to
 * ignore. Order counts only from the first with options, so those before it come apart.
 * @param {Engine} engine
 */
export function listRules(engine) {
  const rules = [...engine.ignored.values()].filter((rule) => !rule.some(isGone));
  const first = rules.findIndex((rule) => rule[2]);
  return [rules, first < 0 ? [] : rules.splice(first)];
}

/**
 * The core counts the uses of `ignore`, since joints make them too; this keeps the user's own to one for each pair.
 * @param {Engine} engine
 * @param {string} call
 * @param {any[]} rule
 * @param {boolean} on
 * @param {(first: number, second: number, had: boolean) => unknown} tell
 */
function keep(engine, call, rule, on, tell) {
  engine.open(call);
  if (rule.some(isGone)) return;
  const [first, second] = rule.map((one) => (typeof one === 'string' ? C.LABEL + engine.tagId(one) : one.index));
  const key = `${Math.min(first, second)} ${Math.max(first, second)} ${rule.length}`;
  const { ignored } = engine;
  tell(first, second, ignored.get(key)?.some(isGone) === false);
  ignored.delete(key);
  if (!on) return;
  if (ignored.size >= engine.ignoredLimit) {
    ignored.forEach((old, oldKey) => old.some(isGone) && ignored.delete(oldKey));
    engine.ignoredLimit = 2 * ignored.size;
  }
  ignored.set(key, rule);
}

/** @type {(engine: Engine, a: unknown, b: unknown, on: unknown) => void} */
export function ignore(engine, a, b, given) {
  const call = 'world.ignore';
  const pair = [engine.checkSelector(call, 'a', a), engine.checkSelector(call, 'b', b)];
  const on = checkBoolean(call, 'on', given);
  keep(engine, call, pair, on, (first, second, had) => {
    if (on !== had) core.carom_ignore(engine.address, first, second, +on);
    else if (on) core.carom_ignore_again(engine.address, first, second);
  });
}

/** @type {Record<string, (call: string, name: string, value: any) => number>} in the order of a CaromRule */
const TERMS = {
  friction: (call, name, value) => checkNumber(call, name, value, 0, C.MAX_FACTOR),
  restitution: (call, name, value) => checkNumber(call, name, value, 0, 1),
  maxImpulse: (call, name, value) => (value === Infinity ? C.MAX_MASS : checkNumber(call, name, value, 0, C.MAX_MASS)),
  solid: (call, name, value) => +checkBoolean(call, name, value),
  moves: (call, name, value) => +(checkChoice(call, name, value, ['a', 'b']) === 'b'),
};

/** @type {(engine: Engine, a: unknown, b: unknown, options: unknown) => void} */
export function rule(engine, a, b, options) {
  const call = 'world.rule';
  const pair = [engine.checkSelector(call, 'a', a), engine.checkSelector(call, 'b', b)];
  const names = Object.keys(TERMS);
  const given = options === null ? {} : checkOptions(call, 'options', options, names);
  /** @type {Record<string, unknown>} */
  const kept = {};
  const numbers = names.map((name) => {
    if (given[name] === undefined) return -1;
    kept[name] = given[name] === Infinity ? C.MAX_MASS : given[name];
    return TERMS[name](call, name, given[name]);
  });
  let problem;
  if (options && !Object.keys(kept).length) problem = `give one of ${names.join(', ')}; or null, to remove the rule`;
  if (pair[0] === pair[1] && kept.moves) problem = 'moves cannot tell a from b, since they are the same';
  if (pair[0] === pair[1] && typeof a !== 'string') problem = 'a and b are one body, which never meets itself';
  if (problem) throw new TypeError(`${call}: ${problem}.`);
  keep(engine, call, [...pair, kept], !!options, (first, second) =>
    core.carom_rule(engine.address, first, second, sendFloats(numbers)),
  );
}
