// Carom against the peers, scene by scene, and what it must reach on each.
import { accuracyOf } from './format.js';
import { scenes } from './scenes.js';

/** @import { Figure, Options, Race, Run } from './types.js' */

/** @typedef {Record<string, number>} Quality */
/** @typedef {{measures: string[], accuracy: string, holds: (ours: Quality, peers: Quality) => boolean}} Accuracy */

/** A peer is stopped early once it is on course to take this many times as long as the best peer so far. */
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
 * `must` and `goal` are how many times faster than the fastest peer Carom is to be. No body may escape in any scene.
 * @type {Record<string, {must: number, goal: number} & Accuracy>}
 */
export const TARGETS = {
  gas: { must: 8, goal: 15, ...EXACT_GAS },
  squares: { must: 5, goal: 10, ...KEEPS_ENERGY },
  'mixed-sizes': { must: 4, goal: 8, ...EXACT_GAS },
  pile: { must: 1.5, goal: 3, ...AS_FIRM },
  pyramid: {
    must: 1,
    goal: 2,
    measures: ['topDrop'],
    accuracy: 'drop no worse',
    holds: (ours, peers) => Math.abs(ours.topDrop) <= Math.abs(peers.topDrop),
  },
  rubble: { must: 1, goal: 2, ...AS_FIRM },
  gas3d: { must: 4, goal: 8, ...KEEPS_ENERGY },
  pile3d: {
    must: 1.5,
    goal: 3,
    measures: ['meanOverlap'],
    accuracy: 'mean overlap under 0.5',
    holds: (ours) => ours.meanOverlap < 0.5,
  },
  boxes3d: {
    must: 1,
    goal: 2,
    measures: ['meanHeight'],
    accuracy: "mean height within 5% of the peer's",
    holds: (ours, peers) => Math.abs(ours.meanHeight / peers.meanHeight - 1) <= 0.05,
  },
  pairs: {
    must: 10,
    goal: 25,
    measures: ['missed', 'extra'],
    accuracy: 'exact',
    holds: (ours) => ours.missed + ours.extra === 0,
  },
  rays: { must: 4, goal: 8, measures: ['wrongOf500'], accuracy: 'exact', holds: (ours) => ours.wrongOf500 === 0 },
  crowd: { must: 2, goal: 2, ...AS_FIRM },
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
 * @param {(options: import('./probes/scene.js').SceneOptions) => Run | Promise<Run>} runScene
 * @returns {Promise<{races: Race[], errors: string[], figures?: Figure[]}>}
 */
export async function race(scene, { n = scenes[scene].n, seed, cap, patient, engines }, runScene) {
  const [ours, ...rivals] = scenes[scene].engines;
  const carom = await runScene({ scene, engine: ours, n, seed, cap });
  /** @type {Run[]} */
  const peers = [];
  const errors = [];
  for (const engine of (engines ?? rivals).filter((name) => !name.startsWith('carom'))) {
    const best = peers.length && !patient ? fastestOf(peers) : undefined;
    const budgetMs = best && !best.capped ? HOPELESS * best.totalMs : undefined;
    try {
      peers.push(await runScene({ scene, engine, n, seed, cap, budgetMs }));
    } catch (error) {
      errors.push(/** @type {Error} */ (error).message);
    }
  }
  if (!peers.length) {
    const detail = accuracyOf(carom, TARGETS[scene].measures);
    return { races: [], errors, figures: [{ what: `A step of ${scene}`, value: carom.stepMs, unit: ' ms', detail }] };
  }
  const fastest = fastestOf(peers);
  const { holds, ...target } = TARGETS[scene];
  const accurate = !carom.capped && !carom.quality.escaped && holds(carom.quality, fastest.quality);
  return {
    races: [{ name: scene, carom, fastest, peers, ratio: fastest.stepMs / carom.stepMs, ...target, accurate }],
    errors,
  };
}
