// Reads the fields of Tiled's files. `where` says which part of which file is meant, as in 'layer "Ground"'.
import { isList, isObject, refusal, show } from '../core/check.js';

/** @typedef {Record<string, any>} Node a map, layer, object, tileset or tile, as in Tiled's JSON format */

export const CALL = 'loadTiled';

/** Of groups, and of class and list properties. Real maps stay under ten. */
const MAX_DEPTH = 100;

/**
 * @param {string} where
 * @param {string} problem
 * @param {unknown} [cause]
 */
export const flaw = (where, problem, cause) => new RangeError(`${CALL}: ${where} ${problem}`, cause ? { cause } : {});

/** @param {unknown} error */
export const messageOf = (error) =>
  (error instanceof Error ? error.message : String(error)).split('\n')[0].replace(/\.$/, '');

/**
 * @param {string} where
 * @param {number} depth
 */
export function checkDepth(where, depth) {
  if (depth > MAX_DEPTH) throw flaw(where, `is nested more than ${MAX_DEPTH} deep. Flatten it.`);
}

/**
 * A number, or the text of one, as XML gives it. NaN for anything else.
 * @param {unknown} value
 */
export const toNumber = (value) =>
  typeof value === 'number' ? value : typeof value === 'string' && value.trim() ? Number(value) : NaN;

/**
 * @param {string} where
 * @param {Node} node
 * @param {string} field
 * @param {number} [fallback] for a field that may be absent
 */
export function numberIn(where, node, field, fallback) {
  const number = toNumber(node?.[field] === undefined ? fallback : node[field]);
  if (!Number.isFinite(number)) throw refusal(CALL, `${field} of ${where}`, 'a number', node?.[field]);
  return number;
}

/**
 * @param {string} where
 * @param {Node} node
 * @param {string} field
 * @param {number} low
 * @param {number} [fallback]
 */
export function integerIn(where, node, field, low, fallback) {
  const number = numberIn(where, node, field, fallback);
  if (Number.isInteger(number) && number >= low && number < 2 ** 32) return number;
  throw refusal(CALL, `${field} of ${where}`, `a whole number from ${low} to ${2 ** 32 - 1}`, number, RangeError);
}

/**
 * A list of objects, which may be absent.
 * @param {string} where
 * @param {Node} node
 * @param {string} field
 * @returns {Node[]}
 */
export function nodesIn(where, node, field) {
  const list = node[field] ?? [];
  if (Array.isArray(list) && list.every((item) => isObject(item) && !isList(item))) return list;
  throw refusal(CALL, `${field} of ${where}`, 'a list of objects', list);
}

/**
 * The class of an object or tile, which is `class` in Tiled 1.9 and `type` before and since.
 * @param {Node | undefined} node
 */
export const classOf = (node) => String(node?.type || node?.class || '');

/**
 * @param {string} kind
 * @param {unknown} name
 */
export const named = (kind, name) =>
  `${kind} ${typeof name === 'string' ? JSON.stringify(name.slice(0, 200)) : show(name)}`;
