// `npm run bench -- --stages`: where the time of Carom's step goes, scene by scene.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { brief, markdown } from './format.js';
import { probe } from './launch.js';
import { local } from './setup.js';

/** The scenes in one table. */
const COLUMNS = 8;
/** A stage that takes less than this share in every scene has no row of its own. */
const LEAST_SHARE = 0.005;

/** @typedef {{scene: string, stepMs: number, shares: Record<string, number>}} Profile */

/** @param {Profile[]} profiles */
function tableOf(profiles) {
  /** @param {string} stage */
  const peak = (stage) => Math.max(...profiles.map(({ shares }) => shares[stage] ?? 0));
  const stages = [...new Set(profiles.flatMap(({ shares }) => Object.keys(shares)))].sort((a, b) => peak(b) - peak(a));
  /** @type {(name: string, some: string[]) => string[]} */
  const row = (name, some) => [
    name,
    ...profiles.map(({ shares }) => `${(100 * some.reduce((sum, one) => sum + (shares[one] ?? 0), 0)).toFixed(1)}%`),
  ];
  const [large, small] = [true, false].map((isLarge) => stages.filter((one) => peak(one) >= LEAST_SHARE === isLarge));
  return [
    ['Stage', ...profiles.map(({ scene }) => scene)],
    ...large.map((stage) => row(stage, [stage])),
    row('The rest', small),
    ['A step, while sampled', ...profiles.map(({ stepMs }) => `${brief(stepMs)} ms`)],
  ];
}

/**
 * @param {string[]} scenes
 * @param {import('./types.js').Options} options
 */
export function printStages(scenes, { n, seed, cap }) {
  const dimOf = (/** @type {string} */ scene) => (scene.endsWith('3d') ? 3 : 2);
  for (const dim of new Set(scenes.map(dimOf))) {
    console.log(`Building the ${dim}D core with its stages apart`);
    const { status } = spawnSync(fileURLToPath(local('../build.sh')), ['stages', `${dim}`], { stdio: 'inherit' });
    if (status !== 0) process.exit(1);
  }
  for (let first = 0; first < scenes.length; first += COLUMNS) {
    const profiles = scenes
      .slice(first, first + COLUMNS)
      .map((scene) => ({ scene, ...probe('stages', 'profile', { scene, dim: dimOf(scene), n, seed, cap }) }));
    console.log(`\n${markdown(tableOf(profiles))}`);
  }
}
