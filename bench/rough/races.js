// Carom against one peer on each rough scene, and what counts as accurate there.
import { soloFigure } from '../format.js';
import { compare, ROUNDS } from '../turns.js';
import { MORE_SCENES } from './more-scenes.js';
import { STANDARD_SCENES } from './scenes.js';

/** @import { Options, Outcome, Run } from '../types.js' */

export const [STANDARD, MORE] = [STANDARD_SCENES, MORE_SCENES].map(Object.keys);

/** How many times faster than its peer Carom must stay on each scene, and is to be. */
export const ROUGH_TARGET = { keep: 1.3, goal: 2 };

/** The one check that is of timing. */
export const SLOW_STEPS = 'its slowest steps are slower';

/** Where the debris of these comes to lie is chance, so its height says nothing. */
const SCATTERED = ['smash', 'smash-3d'];

/**
 * The checks of accuracy that Carom fails.
 * @param {string} scene
 * @param {Run} carom
 * @param {Run} peer
 */
function missesOf(scene, carom, peer) {
  const [ours, theirs] = [carom.quality, peer.quality];
  const lowest = theirs.meanHeight - Math.max(0.35, 0.05 * Math.abs(theirs.meanHeight));
  return Object.entries({
    'a run was stopped early': carom.capped || peer.capped,
    'bodies escape': ours.escaped > 0,
    'its bodies lie lower': !SCATTERED.includes(scene) && !(ours.meanHeight >= lowest),
    'its joints open wider': 'worstGap' in ours && !(ours.worstGap <= Math.max(theirs.worstGap, 0.005)),
    [SLOW_STEPS]: carom.slowMs > peer.slowMs,
  }).flatMap(([miss, isSo]) => (isSo ? [miss] : []));
}

/**
 * @param {string} scene
 * @param {Options} options
 * @param {(options: {scene: string, engine: string, cap: number}) => Run | Promise<Run>} runScene
 * @returns {Promise<Outcome>}
 */
export async function raceRough(scene, { cap, engines }, runScene) {
  const engine = scene.endsWith('3d') ? 'rapier3d' : 'box2d';
  const ours = [await runScene({ scene, engine: 'carom', cap })];
  const measures = ['meanHeight', 'worstGap'].filter((name) => name in ours[0].quality);
  if (engines && !engines.includes(engine))
    return { figures: [soloFigure(scene, ours[0], [...measures, 'heldPerStep'])] };
  const theirs = [await runScene({ scene, engine, cap })];
  while (ours.length < ROUNDS) {
    ours.push(await runScene({ scene, engine: 'carom', cap }));
    theirs.push(await runScene({ scene, engine, cap }));
  }
  const result = compare(ours, theirs);
  const misses = missesOf(scene, result.carom, result.peer);
  return {
    races: [{ name: scene, kind: 'rough', ...result, peers: [result.peer], ...ROUGH_TARGET, measures, misses }],
  };
}
