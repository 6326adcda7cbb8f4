// A ratio of two times varies by up to a half between runs, so each is the median of several in which the engines take
// turns. A busy spell of the machine then falls on both sides of one ratio, or spoils only that one.
import { median } from './timing.js';

/** @import { Benchmark } from './measures.js' */
/** @import { Figure, Run } from './types.js' */

export const ROUNDS = globalThis.process?.argv.includes('--once') ? 1 : 3;

/**
 * The place of the median.
 * @param {number[]} list
 */
const middleOf = (list) => list.map((_, i) => i).sort((a, b) => list[a] - list[b])[list.length >> 1];

/**
 * One run that stands for all of an engine's: that of a round, with the median of the slow steps. It counts as stopped
 * early if any was.
 * @param {Run[]} runs
 * @param {number} [round] by default, the one with the median step
 * @returns {Run}
 */
export const summaryOf = (runs, round = middleOf(runs.map(({ stepMs }) => stepMs))) => ({
  ...runs[round],
  slowMs: median(runs.map(({ slowMs }) => slowMs)),
  capped: runs.some(({ capped }) => capped),
});

/**
 * The ratio of each round, their median, and the two runs that gave it.
 * @param {Run[]} ours by round
 * @param {Run[]} theirs
 */
export function compare(ours, theirs) {
  const ratios = ours.map(({ stepMs }, round) => theirs[round].stepMs / stepMs);
  const round = middleOf(ratios);
  return { ratios, ratio: ratios[round], carom: summaryOf(ours, round), peer: summaryOf(theirs, round) };
}

/**
 * Runs a benchmark in each round, and gives the median of each of its figures.
 * @param {Benchmark} benchmark
 * @returns {Benchmark}
 */
export const inRounds = (benchmark) => async (options) => {
  /** @type {Figure[][]} */
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) rounds.push(await benchmark({ ...options, round }));
  return rounds[0].map((_, k) => rounds[middleOf(rounds.map((figures) => figures[k].value))][k]);
};
