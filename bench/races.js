// Carom against the peers on each calm scene, and what it must reach on each.
import { soloFigure } from './format.js';
import { scenes } from './scenes.js';
import { compare, ROUNDS, summaryOf } from './turns.js';

/** @import { Options, Outcome, Run } from './types.js' */

/** @typedef {Record<string, number>} Quality */
/** @typedef {{measures: string[], accuracy: string, holds: (ours: Quality, peers: Quality) => boolean}} Accuracy */

/** A peer that takes this many times as long as the best is stopped early, and left out of the later rounds. */
const HOPELESS = 2;

/** @type {Accuracy} */
const KEEPS_ENERGY = {
  measures: ['energy'],
  accuracy: 'energy 1 ± 0.001',
  holds: (ours) => Math.abs(ours.energy - 1) <= 0.001,
};
/** @type {Accuracy} */
const EXACT_GAS = {
  measures: ['energy', 'worstOverlap'],
  accuracy: 'energy 1 ± 0.001, worst overlap under 0.05',
  holds: (ours, peers) => KEEPS_ENERGY.holds(ours, peers) && ours.worstOverlap < 0.05,
};
/** @type {Accuracy} */
const AS_FIRM = {
  measures: ['meanOverlap'],
  accuracy: 'mean overlap no worse',
  holds: (ours, peers) => ours.meanOverlap <= peers.meanOverlap,
};

/**
 * `keep` and `goal` are how many times faster than the fastest peer Carom is to be. No body may escape in any scene.
 * `deciding` lists the peers that a quick run races, where they are not the scene's first. `against` fixes the peer.
 * @type {Record<string, {keep: number, goal: number, deciding?: string[], against?: string} & Accuracy>}
 */
export const TARGETS = {
  gas: { keep: 15, goal: 25, ...EXACT_GAS },
  squares: { keep: 8, goal: 14, ...KEEPS_ENERGY },
  'mixed-sizes': { keep: 15, goal: 30, ...EXACT_GAS },
  pile: { keep: 2.5, goal: 4, ...AS_FIRM },
  pyramid: {
    keep: 1.8,
    goal: 3.3,
    measures: ['topDrop'],
    accuracy: 'drop no worse',
    holds: (ours, peers) => Math.abs(ours.topDrop) <= Math.abs(peers.topDrop),
  },
  rubble: { keep: 2.5, goal: 4, ...AS_FIRM },
  gas3d: { keep: 8, goal: 12, ...KEEPS_ENERGY },
  pile3d: {
    keep: 2.5,
    goal: 4.5,
    measures: ['meanOverlap'],
    accuracy: 'mean overlap under 0.5',
    holds: (ours) => ours.meanOverlap < 0.5,
  },
  boxes3d: {
    keep: 2.8,
    goal: 4,
    deciding: ['rapier3d', 'havok'],
    against: 'rapier3d',
    measures: ['meanHeight'],
    accuracy: "mean height within 5% of the peer's",
    holds: (ours, peers) => Math.abs(ours.meanHeight / peers.meanHeight - 1) <= 0.05,
  },
  pairs: {
    keep: 15,
    goal: 20,
    measures: ['missed', 'extra'],
    accuracy: 'exact',
    holds: (ours) => ours.missed + ours.extra === 0,
  },
  rays: {
    keep: 5,
    goal: 8,
    deciding: ['rapier2d-plain'],
    measures: ['wrongOf500'],
    accuracy: 'exact',
    holds: (ours) => ours.wrongOf500 === 0,
  },
  crowd: { keep: 2, goal: 2, deciding: ['grid'], ...AS_FIRM },
};

/**
 * The peer with the shortest step. One that was stopped early never reached the part of the scene that is timed, so it
 * counts only if none finished.
 * @param {Run[]} peers
 */
function fastestOf(peers) {
  const finished = peers.filter(({ capped }) => !capped);
  return (finished.length ? finished : peers).reduce((best, run) => (run.stepMs < best.stepMs ? run : best));
}

/**
 * @param {string} scene
 * @param {Options} options
 * @param {(options: import('./probes/scene.js').SceneOptions, round: number) => Run | Promise<Run>} runScene
 * @returns {Promise<Outcome>}
 */
export async function race(scene, { n = scenes[scene].n, seed, cap, patient, quick, engines }, runScene) {
  const [ours, ...rivals] = scenes[scene].engines;
  const { keep, goal, measures, accuracy, holds, deciding = [rivals[0]], against } = TARGETS[scene];
  const ourRuns = [await runScene({ scene, engine: ours, n, seed, cap }, 0)];
  /** @type {Run[]} */
  const peers = [];
  const errors = [];
  for (const engine of (engines ?? (quick ? deciding : rivals)).filter((name) => !name.startsWith('carom'))) {
    const best = peers.length && !patient ? fastestOf(peers) : undefined;
    const budgetMs = best && !best.capped && engine !== against ? HOPELESS * best.totalMs : undefined;
    try {
      peers.push(await runScene({ scene, engine, n, seed, cap, budgetMs }, 0));
    } catch (error) {
      errors.push(/** @type {Error} */ (error).message);
    }
  }
  if (!peers.length) return { errors, figures: [soloFigure(scene, ourRuns[0], measures)] };
  // The fixed peer is there for its accuracy at the scene's own size. At any other size, the fastest decides.
  const fixed = peers.find(({ engine }) => engine === against && n === scenes[scene].n);
  const best = fastestOf(peers);
  const mayDecide = (/** @type {Run} */ run) => run === best || (!run.capped && run.stepMs < HOPELESS * best.stepMs);
  const runsOf = new Map((fixed ? [fixed] : peers.filter(mayDecide)).map((run) => [run.engine, [run]]));
  for (let round = 1; round < ROUNDS; round++) {
    ourRuns.push(await runScene({ scene, engine: ours, n, seed, cap }, round));
    for (const [engine, runs] of runsOf) runs.push(await runScene({ scene, engine, n, seed, cap }, round));
  }
  const { engine } = fastestOf([...runsOf.values()].map((runs) => summaryOf(runs)));
  const result = compare(ourRuns, /** @type {Run[]} */ (runsOf.get(engine)));
  const { carom, peer } = result;
  const all = peers.map((run) => (run.engine === engine ? peer : summaryOf(runsOf.get(run.engine) ?? [run])));
  const misses = [
    ...(carom.capped || peer.capped ? ['a run was stopped early'] : []),
    ...(carom.quality.escaped ? ['bodies escape'] : []),
    ...(holds(carom.quality, peer.quality) ? [] : [`it fails the check "${accuracy}"`]),
  ];
  return { races: [{ name: scene, kind: 'calm', ...result, peers: all, keep, goal, measures, misses }], errors };
}
