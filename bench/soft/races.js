// Carom against one peer on each soft scene that has one, and what counts as accurate there.
import { accuracyOf, count } from '../format.js';
import { probe } from '../launch.js';
import { ratio } from '../measures.js';
import { compare, inRounds, ROUNDS } from '../turns.js';

/** @import { Benchmark } from '../measures.js' */
/** @import { Options, Outcome, Run } from '../types.js' */

/** WebAssembly is optimised before the first step, so that no compiler's thread is counted. */
const FLAGS = ['--no-liftoff', '--no-wasm-lazy-compilation'];

/** @type {(name: string, options: object) => any} */
const measure = (name, options) => probe('soft', name, { cap: 60, ...options }, FLAGS);

/** @type {(low: number, high: number) => (value: number) => boolean} */
const between = (low, high) => (value) => value >= low && value <= high;
/** @param {number} most */
const under = (most) => between(-Infinity, most);
/** @param {number} share */
const about = (share) => between(share - 0.05, share + 0.05);
const FRONT = { frontLeadPct1: between(-5, 15), frontLeadPct2: between(-5, 15), leaked: under(0) };
const FLOATS = between(0.05, 0.95);

/**
 * Each scene's checks, by the name of their measure; and its peer and goal, or the most that it may cost beside
 * dam-break.
 * @type {Record<string, {checks: Record<string, (value: number) => boolean>, peer?: string, goal?: number, cost?: number}>}
 */
export const SOFT = {
  cloth: {
    peer: 'jolt-simd',
    goal: 2.5,
    checks: { peakStretchPct: under(10), stretchPct: under(3), penetrationMm: under(0) },
  },
  'soft-heap': { peer: 'rapier3d', goal: 8, checks: { worstLossPct: under(2), buriedPct: under(0) } },
  'dam-break': { peer: 'liquidfun', goal: 3, checks: FRONT },
  floats: {
    peer: 'liquidfun',
    goal: 6,
    checks: {
      draught1: about(0.02),
      draught2: about(0.2),
      draught3: about(0.5),
      draught4: about(0.8),
      leaked: under(0),
    },
  },
  'deep-tank': {
    peer: 'liquidfun',
    goal: 10,
    checks: { lossPct: under(1), bottomLossPct: under(2), leaked: under(0) },
  },
  'dam-break-40k': { cost: 7, checks: { leaked: under(0) } },
  sand: { cost: 1.5, checks: { runout: between(1, 2), leaked: under(0) } },
  slosh: { checks: { periodErrorPct: between(-2, 2), keptPerPeriod: between(0.8, 1), leaked: under(0) } },
  wedge: { checks: { lossPct: between(-3, 3), leaked: under(0) } },
  raft: { checks: { draught1: about(0.45), leaked: under(0) } },
  crumbs: { checks: { draught1: FLOATS, draught2: FLOATS, draught3: FLOATS, leaked: under(0) } },
  'thin-wall': { checks: { leaked: under(0) } },
};

/** @type {(scene: string, run: Run) => string[]} */
const missesOf = (scene, { quality }) =>
  Object.entries(SOFT[scene].checks).flatMap(([name, holds]) =>
    quality[name] !== null && holds(quality[name]) ? [] : [`its ${accuracyOf({ quality }, [name])} is out of range`],
  );

/**
 * @param {string} scene
 * @param {Options} options
 * @returns {Promise<Outcome>}
 */
export async function raceSoft(scene, { engines }) {
  const { peer, goal = 0, cost, checks } = SOFT[scene];
  const measures = Object.keys(checks);
  /** @type {(engine: string, name?: string) => Run} */
  const run = (engine, name = scene) => measure('run', { scene: name, engine });
  const isRace = peer && (!engines || engines.includes(peer));
  /** @type {Run[][]} */
  const [ours, others] = [[], []];
  do {
    ours.push(run('carom'));
    if (isRace || cost) others.push(isRace ? run(peer) : run('carom', 'dam-break'));
  } while (others.length && ours.length < ROUNDS);
  const misses = missesOf(scene, ours[0]);
  const result = others.length ? compare(ours, others) : undefined;
  if (isRace && result)
    return { races: [{ name: scene, kind: 'soft', ...result, peers: [result.peer], keep: 1, goal, measures, misses }] };
  const detail = [accuracyOf(ours[0], measures), ...misses].join('; ');
  const figure =
    result && cost
      ? ratio(
          `A step of ${scene}, against one of dam-break`,
          result.carom.stepMs,
          result.peer.stepMs,
          cost,
          `; ${detail}`,
        )
      : { what: `A step of ${scene}`, value: ours[0].stepMs, unit: ' ms', detail, target: 'its checks', met: true };
  return { figures: [{ ...figure, met: figure.met && !misses.length }] };
}

/** @type {Benchmark} */
const jellies = () =>
  [2, 3].map((dim) => {
    const [few, many] = [1, 10].map((times) => measure('jelly', { dim, points: 500 * times }));
    const what = `A ${dim}D jelly of ${count(many.points)} points, against one of ${count(few.points)}`;
    return ratio(what, many.stepMs, few.stepMs, (1.5 * many.points) / few.points);
  });

/** @type {Benchmark} */
function drops() {
  const [flat, solid] = [2, 3].map((dim) => measure('tank', { dim }));
  const what = `${count(flat.points)} particles in 3D, against 2D`;
  return [ratio(what, (solid.stepMs * flat.points) / solid.points, flat.stepMs, 6)];
}

export const SOFT_FIGURES = { jellies: inRounds(jellies), drops: inRounds(drops) };
