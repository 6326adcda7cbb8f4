// Clocks and medians.

export const DT = 1 / 60;

/**
 * @param {number[]} list
 * @param {number} share
 */
export const quantile = (list, share) => list.toSorted((a, b) => a - b)[Math.floor(list.length * share)];

/** @param {number[]} list */
export const median = (list) => quantile(list, 0.5);

/** @param {number[]} list */
export const mean = (list) => list.reduce((a, b) => a + b, 0) / list.length;

export function cpuNow() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The clock, in milliseconds. main.js chooses it for the processes that it starts. */
export const now = globalThis.process?.env.CAROM_BENCH_CLOCK === 'cpu' ? cpuNow : () => performance.now();

/**
 * The milliseconds that an action takes.
 * @param {() => unknown} action
 */
export function time(action) {
  const start = now();
  action();
  return now() - start;
}

/**
 * The median milliseconds of each action, leaving out the first third of the rounds. The actions take turns, so that
 * a busy spell of the machine falls on all alike.
 * @param {number} rounds
 * @param {(() => unknown)[]} actions
 */
export function timeInTurn(rounds, ...actions) {
  const samples = Array.from({ length: rounds }, () => actions.map(time)).slice(Math.floor(rounds / 3));
  return actions.map((_, k) => median(samples.map((round) => round[k])));
}
