// `npm run bench`: runs the benchmarks, prints each against its target, and writes the results as JSON.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { dirname } from 'node:path';
import { parseArgs } from 'node:util';
import { FIGURES } from './figures.js';
import { brief, figureTable, markdown, nameOf, raceTable, runTable, verdictOf } from './format.js';
import { runScene } from './launch.js';
import { race, TARGETS } from './races.js';

/** @import { Options, Results } from './types.js' */

/** @type {Record<string, (options: Options) => Promise<Results['benchmarks'][string]>>} */
const BENCHMARKS = {};
for (const scene of Object.keys(TARGETS)) BENCHMARKS[scene] = (options) => race(scene, options, runScene);
BENCHMARKS.chromium = async (options) => (await import('./chromium.js')).raceInChromium(options);
for (const [name, measure] of Object.entries(FIGURES)) {
  BENCHMARKS[name] = async (options) => ({ figures: await measure(options) });
}

const USAGE = `npm run bench -- [NAME...] [options]

Names (all by default): ${Object.keys(BENCHMARKS).join(' ')}

  --engines A,B   the peers to race, named as in bench/engines; "carom" alone times Carom with no peer
  --n N           a size in place of each benchmark's own
  --seed N        another layout of the scenes (1)
  --cap SECONDS   the most time for one engine on one scene (20)
  --patient       let a peer run on when it is already far behind another
  --out FILE      where the JSON goes (.build/bench.json)
  --update        keep what that file holds for the benchmarks that are not run`;

/** @param {string} path within bench/ */
const local = (path) => new URL(path, import.meta.url);
/** @param {string | URL} path */
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
/** @type {[string, string][]} */
const peers = Object.entries(readJson(local('package.json')).dependencies);

function readArguments() {
  const [text, flag] = /** @type {const} */ ([{ type: 'string' }, { type: 'boolean' }]);
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      scene: text,
      engines: text,
      n: text,
      seed: text,
      cap: text,
      out: text,
      patient: flag,
      update: flag,
      help: flag,
    },
  });
  const names = [...positionals, values.scene ?? ''].flatMap((list) => list.split(',')).filter(Boolean);
  const engines = values.engines?.split(',');
  const unknown =
    names.find((name) => !Object.hasOwn(BENCHMARKS, name)) ??
    engines?.find((name) => !existsSync(local(`engines/${name}.js`)));
  if (unknown) throw new Error(`There is no "${unknown}".`);
  const [n, seed = 1, cap = 20] = /** @type {const} */ (['n', 'seed', 'cap']).map((name) => {
    if (values[name] === undefined) return undefined;
    if (!/^[1-9]\d*$/.test(values[name]))
      throw new Error(`--${name} must be a whole number above 0, not "${values[name]}".`);
    return Number(values[name]);
  });
  const { out = '.build/bench.json', update, help, patient = false } = values;
  return {
    names: names.length ? names : Object.keys(BENCHMARKS),
    options: { n, seed, cap, patient, engines },
    out,
    update,
    help,
  };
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

/** @param {Options} options */
const describeSetup = ({ seed }) => ({
  Date: new Date().toISOString().slice(0, 10),
  Machine: `${cpus()[0]?.model.trim()}, ${process.platform} ${process.arch}`,
  Node: process.versions.node,
  Seed: String(seed),
  Peers: peers.map(([name, version]) => `${name} ${version}`).join(', '),
});

/** @param {Results['benchmarks'][string]} result */
function print({ races, figures, errors = [] }) {
  if (races?.length) console.log(markdown(runTable(races)));
  for (const race of races ?? []) {
    const { name, ratio, fastest, must, goal, accuracy } = race;
    console.log(
      `${name}: ${brief(ratio)}× as fast as ${nameOf(fastest.engine)} (must ${must}, goal ${goal}; ${accuracy}): ${verdictOf(race)}`,
    );
  }
  if (figures) console.log(markdown(figureTable(figures)));
  for (const error of errors) console.error(`Failed: ${error}`);
}

/** @param {ReturnType<typeof readArguments>} request */
async function main({ names, options, out, update }) {
  installPeers();
  /** @type {Results} */
  const results = {
    setup: describeSetup(options),
    benchmarks: update && existsSync(out) ? readJson(out).benchmarks : {},
  };
  mkdirSync(dirname(out), { recursive: true });
  for (const name of names) {
    console.log(`\n${name}`);
    const result = await BENCHMARKS[name](options).catch((error) => ({ errors: [error.message] }));
    print((results.benchmarks[name] = result));
    if (result.errors?.length) process.exitCode = 1;
    writeFileSync(out, `${JSON.stringify(results, null, 2)}\n`);
  }
  const races = names.flatMap((name) => results.benchmarks[name].races ?? []);
  if (races.length > 1) console.log(`\n${markdown(raceTable(races))}`);
  console.log(`\nWrote ${out} after ${Math.round(performance.now() / 1000)} s.`);
}

let request;
try {
  request = readArguments();
} catch (error) {
  console.error(`${/** @type {Error} */ (error).message}\n\n${USAGE}`);
  process.exit(2);
}
if (request.help) console.log(USAGE);
else await main(request);
