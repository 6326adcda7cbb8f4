// Runs tests/*/*.test.js: the quick files, or with `--slow` first the rest. Other arguments go to `node --test`.
//
// Compiling the engines and starting Chromium take longer than most files' tests, so files share a process. A test
// must therefore undo what it does to globals.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';

const FOLDER = '.build/tests';

const SLOW =
  /^(gallery|mixtures)\/|^(step\/deep-tank|joints\/strain|saving\/keeping|world\/(random-calls|worst-cases))/;
const isSlow = process.argv[2] === '--slow';

/** A file runs in the first process whose pattern it matches. The longest start first, so that all end together. */
const PROCESSES = Object.entries({
  gallery: /^gallery\//,
  physics: /^(step|joints|game|rules|surfaces)\//,
  pages: /^(render|dom|project)\/|^saving\/determinism/,
  matter: /^(matter|soft|liquid)\//,
  mixtures: /^mixtures\//,
  world: /^(world|saving)\//,
  others: /./,
});

const files = readdirSync('tests', { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .flatMap(({ name }) => readdirSync(`tests/${name}`).map((file) => `${name}/${file}`))
  .filter((file) => file.endsWith('.test.js') && SLOW.test(file) === isSlow)
  .sort();

rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER, { recursive: true });
const scripts = PROCESSES.flatMap(([name], i) => {
  const own = files.filter((file) => PROCESSES.findIndex(([, pattern]) => pattern.test(file)) === i);
  if (!own.length) return [];
  const script = `${FOLDER}/${i}-${name}.js`; // Node starts them in the order of their names.
  writeFileSync(script, own.map((file) => `import '../../tests/${file}';\n`).join(''));
  return script;
});

const flags = ['--test', `--test-concurrency=${availableParallelism()}`, ...process.argv.slice(isSlow ? 3 : 2)];
process.exitCode = spawnSync(process.execPath, [...flags, ...scripts], { stdio: 'inherit' }).status ?? 1;
