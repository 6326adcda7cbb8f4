// `npm run bench`: runs the benchmarks, prints each against its target, and writes the results as JSON.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { parseArgs } from 'node:util';
import { FIGURES, figuresOfRaces } from './figures.js';
import {
  brief,
  figureTable,
  markdown,
  meanRatio,
  nameOf,
  rangeOf,
  runTable,
  targetTable,
  verdictOf,
} from './format.js';
import { probe, runScene } from './launch.js';
import { race, TARGETS } from './races.js';
import { MORE, raceRough, STANDARD } from './rough/races.js';
import { raceSoft, SOFT } from './soft/races.js';
import { printStages } from './stages.js';
import { describeSetup, differenceOf, local, peers, readJson } from './setup.js';

/** @import { Options, Outcome, Results } from './types.js' */

/** @type {Record<string, (options: Options) => Promise<Outcome>>} */
const BENCHMARKS = {};
for (const scene of [...STANDARD, ...MORE])
  BENCHMARKS[scene] = (options) => raceRough(scene, options, (run) => probe('rough', 'run', run));
for (const scene of Object.keys(TARGETS)) BENCHMARKS[scene] = (options) => race(scene, options, runScene);
for (const scene of Object.keys(SOFT)) BENCHMARKS[scene] = (options) => raceSoft(scene, options);
BENCHMARKS.chromium = async (options) => (await import('./chromium.js')).raceInChromium(options);
BENCHMARKS.frames = async (options) => ({ figures: await (await import('./frames.js')).measureFrames(options) });
for (const [name, measure] of Object.entries(FIGURES)) {
  BENCHMARKS[name] = async (options) => ({ figures: await measure(options) });
}

/** @type {Record<string, string[]>} */
const GROUPS = {
  rough: STANDARD,
  'more-rough': MORE,
  calm: Object.keys(TARGETS),
  soft: Object.keys(SOFT),
  figures: Object.keys(FIGURES),
};

const USAGE = `npm run bench -- [NAME...] [options]

A name is a benchmark or a group of them, and they run in the order given. With none, all run.
${Object.entries(GROUPS)
  .map(([group, names]) => `  ${group}: ${names.join(' ')}\n`)
  .join('')}  chromium frames

  --stages        the share of each stage of Carom's step in each scene, and no race
  --quick         only the peer that decides each calm scene
  --engines A,B   the peers to race, named as in bench/engines; "carom" alone times Carom once, with no peer
  --once          one run of each engine in place of three, for a slow machine; the report says so
  --clock cpu     CPU time in place of the wall clock, for a busy machine
  --n N           a size in place of each benchmark's own; the rough scenes keep theirs
  --seed N        another layout of the calm scenes (1)
  --cap SECONDS   the most time for one run of one engine (40)
  --minutes N     start no benchmark after that long
  --patient       let a peer run on when it is already far behind another
  --out FILE      where the JSON goes (.build/bench.json)
  --update        add to that file, which must be of the same build, machine and options`;

function readArguments() {
  const [text, flag] = /** @type {const} */ ([{ type: 'string' }, { type: 'boolean' }]);
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      ...{ scene: text, engines: text, clock: text, n: text, seed: text, cap: text, minutes: text, out: text },
      ...{ quick: flag, once: flag, patient: flag, stages: flag, update: flag, help: flag },
    },
  });
  const names = [...positionals, values.scene ?? '']
    .flatMap((list) => list.split(','))
    .flatMap((name) => (Object.hasOwn(GROUPS, name) ? GROUPS[name] : name || []));
  const engines = values.engines?.split(',');
  const unknown =
    names.find((name) => !Object.hasOwn(BENCHMARKS, name)) ??
    engines?.find((name) => !['.', 'soft'].some((folder) => existsSync(local(`${folder}/engines/${name}.js`))));
  if (unknown) throw new Error(`There is no "${unknown}".`);
  const stepped = [...STANDARD, ...MORE, ...Object.keys(TARGETS).filter((name) => !['pairs', 'rays'].includes(name))];
  if (values.stages && names.length && !names.some((name) => stepped.includes(name)))
    throw new Error(`--stages needs a scene that takes steps, not "${names[0]}".`);
  const [n, seed = 1, cap = 40, minutes = Infinity] = /** @type {const} */ (['n', 'seed', 'cap', 'minutes']).map(
    (name) => {
      if (values[name] === undefined) return undefined;
      const [value, isWhole] = [Number(values[name]), name === 'n' || name === 'seed'];
      if (value > 0 && (isWhole ? Number.isInteger : Number.isFinite)(value)) return value;
      throw new Error(`--${name} must be a ${isWhole ? 'whole ' : ''}number above 0, not "${values[name]}".`);
    },
  );
  const { out = '.build/bench.json', clock = 'wall', update, help, patient = false, quick = false } = values;
  if (clock !== 'wall' && clock !== 'cpu') throw new Error(`--clock must be wall or cpu, not "${clock}".`);
  const options = { n, seed, cap, clock, patient, quick, engines };
  /** @type {Results} */
  const fresh = { setup: describeSetup(options), benchmarks: {} };
  /** @type {Results} */
  const results = update && existsSync(out) ? readJson(out) : fresh;
  const change = differenceOf(fresh.setup, results.setup);
  if (change)
    throw new Error(
      `${out} cannot be updated: its "${change}" is ${results.setup[change]}, not ${fresh.setup[change]}.`,
    );
  const chosen = names.length ? [...new Set(names)] : Object.keys(BENCHMARKS);
  const stages = values.stages && chosen.filter((name) => stepped.includes(name));
  return { names: chosen, stages, options, minutes, results, out, help };
}

function installPeers() {
  const isInstalled = (/** @type {[string, string]} */ [name, version]) => {
    const manifest = local(`node_modules/${name}/package.json`);
    return existsSync(manifest) && readJson(manifest).version === version;
  };
  if (peers.every(isInstalled)) return;
  console.log('Installing the peers in bench/node_modules');
  const { status } = spawnSync('npm ci --no-audit --no-fund', { cwd: local('.'), shell: true, stdio: 'inherit' });
  if (status !== 0) process.exit(1);
}

/** @param {Outcome} outcome */
function print({ races = [], figures, errors = [] }) {
  if (races.length) console.log(markdown(runTable(races)));
  for (const race of races)
    console.log(
      `${race.name}: ${brief(race.ratio)}× as fast as ${nameOf(race.peer.engine)} (${rangeOf(race)}); ${verdictOf(race)}`,
    );
  if (figures) console.log(markdown(figureTable(figures)));
  for (const error of errors) console.error(`Failed: ${error}`);
}

/** @param {ReturnType<typeof readArguments>} request */
async function main({ names, options, minutes, results, out }) {
  installPeers();
  process.env.CAROM_BENCH_CLOCK = options.clock;
  mkdirSync(dirname(out), { recursive: true });
  const seconds = () => Math.round(performance.now() / 1000);
  const races = [];
  for (const [done, name] of names.entries()) {
    if (seconds() > 60 * minutes) {
      console.log(`\nOut of time. Not run: ${names.slice(done).join(' ')}`);
      break;
    }
    console.log(`\n${name}, at ${seconds()} s`);
    /** @type {Outcome} */
    const outcome = await BENCHMARKS[name](options).catch((error) => ({ errors: [error.message] }));
    print((results.benchmarks[name] = outcome));
    races.push(...(outcome.races ?? []));
    if (outcome.errors?.length) process.exitCode = 1;
    writeFileSync(out, `${JSON.stringify(results, null, 2)}\n`);
  }
  if (races.length > 1) console.log(`\n${markdown(targetTable(races))}`);
  for (const [group, members] of Object.entries(GROUPS)) {
    const run = races.filter(({ name }) => members.includes(name));
    if (run.length > 1) console.log(`Geometric mean of ${run.length} in ${group}: ${brief(meanRatio(run))}×`);
  }
  const spanning = figuresOfRaces(Object.values(results.benchmarks).flatMap((outcome) => outcome.races ?? []));
  if (spanning.length) console.log(`\n${markdown(figureTable(spanning))}`);
  console.log(`\nWrote ${out} after ${seconds()} s.`);
}

let request;
try {
  request = readArguments();
} catch (error) {
  console.error(`${/** @type {Error} */ (error).message}\n\n${USAGE}`);
  process.exit(2);
}
if (request.help) console.log(USAGE);
else if (request.stages) printStages(request.stages, request.options);
else await main(request);
