// The ways to state a figure beside its target.
import { brief } from './format.js';

/** @import { Figure, Options } from './types.js' */

/** @typedef {(options: Options) => Figure[] | Promise<Figure[]>} Benchmark */

/** @type {(value: number, limit: number, unit?: string) => Omit<Figure, 'what' | 'detail'>} */
export const atMost = (value, limit, unit = '×') => ({
  value,
  unit,
  target: `at most ${limit}${unit}`,
  met: value <= limit,
});

/** @type {typeof atMost} */
export const atLeast = (value, limit, unit = '×') => ({
  value,
  unit,
  target: `at least ${limit}${unit}`,
  met: value >= limit,
});

/** @param {number} value */
export const ms = (value) => `${brief(value)} ms`;

/**
 * One time as a multiple of another.
 * @param {string} what
 * @param {number} ours
 * @param {number} other
 * @param {number} limit
 * @returns {Figure}
 */
export const ratio = (what, ours, other, limit, note = '') => ({
  what,
  ...atMost(ours / other, limit),
  detail: `${ms(ours)} against ${ms(other)}${note}`,
});

/**
 * Carom's speed as a multiple of a peer's at the same job, from their times.
 * @type {typeof ratio}
 */
export const versus = (what, ours, peers, least, note) => ({
  ...ratio(what, ours, peers, 0, note),
  ...atLeast(peers / ours, least),
  isSpeed: true,
  isBehind: ours > peers,
});
