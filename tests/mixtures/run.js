// Long runs of the random mixtures, and the replay of one.
import { parseArgs } from 'node:util';
import { breaches, LAWS } from './laws.js';
import { mixture } from './scene.js';
import { asCode, shrink } from './shrink.js';

const USAGE = `npm run mixtures -- 0-2499    runs those seeds, and groups the failures by law
npm run mixtures -- 17        shrinks each failure of that seed, and prints it as a program
  --dim 2|3       one dimension, and not both
  --joints        joins the bodies
  --law NAME      only this law: ${Object.keys(LAWS).join(', ')}
  --seconds N     the most time for a range in one dimension, or for one shrinking`;

const text = { type: 'string' };
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { dim: text, law: text, seconds: text, joints: { type: 'boolean' } },
});
const [, from, to] = /^(\d+)(?:-(\d+))?$/.exec(positionals.join(' ')) ?? [];
const dims = values.dim ? [Number(values.dim)] : [2, 3];
const laws = values.law ? [values.law] : Object.keys(LAWS);
const seconds = values.seconds ? Number(values.seconds) : undefined;
if (!from || !dims.every((dim) => dim === 2 || dim === 3) || !(laws[0] in LAWS) || Number.isNaN(seconds)) {
  console.error(USAGE);
  process.exit(2);
}

function replay(dim, seed) {
  const whole = mixture(dim, seed, values);
  const found = breaches(whole, laws);
  if (!found.length) console.log(`// Seed ${seed} obeys the laws in ${dim}D.`);
  for (const { law } of found) {
    const { scene, breach } = shrink(whole, law, seconds);
    console.log(`// ${dim}D, seed ${seed}, ${law}: after the last step, ${breach.message}.\n${asCode(scene)}\n`);
  }
  return found.length;
}

function survey(dim) {
  const deadline = Date.now() + 1000 * (seconds ?? Infinity);
  const runs = [];
  for (let seed = Number(from); seed <= Number(to) && Date.now() < deadline; seed++) {
    const [scene, before] = [mixture(dim, seed, values), process.cpuUsage()];
    const found = breaches(scene, laws);
    const about = `${scene.items.length} bodies, room ${scene.room.kind}`;
    runs.push({ seed, found, about, size: scene.items.length, ms: process.cpuUsage(before).user / 1000 });
  }
  const failed = runs.filter(({ found }) => found.length).sort((a, b) => a.size - b.size);
  console.log(`${dim}D: ${failed.length} of ${runs.length} scenes break a law`);
  for (const law of [...laws, 'throws']) {
    const cases = failed.flatMap((run) =>
      run.found.filter((breach) => breach.law === law).map((b) => ({ ...run, ...b })),
    );
    if (cases.length)
      console.log(`  ${law}: ${cases.length}, smallest first: ${cases.slice(0, 20).map(({ seed }) => seed)}`);
    for (const { seed, about, step, message } of cases.slice(0, 3))
      console.log(`    seed ${seed} (${about}), step ${step}: ${message}`);
  }
  const slowest = runs.sort((a, b) => b.ms - a.ms).slice(0, 3);
  console.log(`  slowest: ${slowest.map(({ seed, ms }) => `seed ${seed}, ${Math.round(ms)} ms`).join('; ')}`);
  return failed.length;
}

const failures = dims.map((dim) => (to ? survey(dim) : replay(dim, Number(from))));
process.exitCode = failures.some(Boolean) ? 1 : 0;
