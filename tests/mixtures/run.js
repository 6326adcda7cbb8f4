// Long runs of the random mixtures, and the replay of one.
import { setImmediate } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { breaches, LAWS, lawsNamed } from './laws.js';
import { asCode } from './print.js';
import { mixture } from './scene.js';
import { shrink } from './shrink.js';

const USAGE = `npm run mixtures -- 0-2499    runs those seeds, with a line for each that fails, and counts by law
npm run mixtures -- 17        shrinks each failure of that seed, and prints it as a program
  --dim 2|3       one dimension, and not both
  --law NAMES     only these laws or groups, such as frame,steps: ${LAWS.join(', ')}, rules, soft

  --seconds N     the most time for a range in one dimension, or for one shrinking`;

/** Families with scenes of their own. */
if (process.argv.includes('soft')) await import('./soft-run.js');

const text = { type: 'string' };
const { values, positionals } = parseArgs({ allowPositionals: true, options: { dim: text, law: text, seconds: text } });
const [, from, to] = /^(\d+)(?:-(\d+))?$/.exec(positionals.join(' ')) ?? [];
const dims = values.dim ? [Number(values.dim)] : [2, 3];
const groups = values.law?.split(',').map(lawsNamed) ?? [LAWS];
const laws = groups.flat();
const seconds = values.seconds ? Number(values.seconds) : undefined;
const isKnown = dims.every((dim) => dim === 2 || dim === 3) && groups.every((group) => group.length);
if (!from || !isKnown || Number.isNaN(seconds)) {
  console.error(USAGE);
  process.exit(2);
}

function replay(dim, seed) {
  const scene = mixture(dim, seed);
  const found = breaches(scene, laws);
  if (!found.length) console.log(`// Seed ${seed} obeys the laws in ${dim}D.`);
  for (const { law, isPassedOver } of found) {
    const breach = !isPassedOver && shrink(scene, law, seconds);
    const code = breach && breach.runs.length ? asCode(breach) : '';
    const verdict = breach ? `after step ${breach.step}, ${breach.message}.\n${code}\n` : 'passed over as chaotic.';
    console.log(`// ${dim}D, seed ${seed}, ${law}: ${verdict}`);
  }
  return found.some(({ isPassedOver }) => !isPassedOver);
}

async function survey(dim) {
  const [deadline, before] = [Date.now() + 1000 * (seconds ?? Infinity), process.cpuUsage()];
  const counts = Object.fromEntries(laws.map((law) => [law, { broken: 0, passedOver: 0 }]));
  let [tried, failed] = [0, 0];
  for (let seed = Number(from); seed <= Number(to) && Date.now() < deadline; seed++, tried++) {
    await setImmediate(); // Worlds that were dropped are freed only between tasks.
    const scene = mixture(dim, seed);
    const found = breaches(scene, laws);
    for (const { law, isPassedOver } of found) counts[law][isPassedOver ? 'passedOver' : 'broken']++;
    const broken = found.filter(({ isPassedOver }) => !isPassedOver);
    if (!broken.length) continue;
    failed++;
    const about = `${scene.items.length} bodies, ${scene.joints.length} joints, room ${scene.room.kind}`;
    const measures = broken.map(({ law, step, message }) => `${law} at step ${step}: ${message}`);
    console.log(`${dim}D seed ${seed} (${about}) ${measures.join('; ')}`);
  }
  const spent = Math.round(process.cpuUsage(before).user / 1e6);
  console.log(`\n${dim}D: ${failed} of ${tried} seeds break a law, in ${spent} s of processor time`);
  const row = (name, ...cells) =>
    console.log(`  ${name.padEnd(22)}${cells.map((cell) => `${cell}`.padStart(12)).join('')}`);
  row('law', 'broken', 'passed over');
  for (const [law, { broken, passedOver }] of Object.entries(counts)) row(law, broken, passedOver);
  return failed > 0;
}

for (const dim of dims) if (to ? await survey(dim) : replay(dim, Number(from))) process.exitCode = 1;
