// `node check-symbols.js FOLDER SOURCE...` reads the core's native objects, which tests/native/Makefile put in FOLDER.
// It checks that no folder uses a symbol of a later one, that no files use each other's in a circle, and that the step
// has no writable static to share.
import { execFileSync } from 'node:child_process';
import { circlesIn } from './circles.js';
import { LAYERS, layerOf } from './layers.js';

const STATELESS = 'spatial model collision joints solver timeline step game matter soft liquid'.split(' ');
/** The host's handler of faults, which a step only reads. */
const SET_BY_THE_HOST = ['host_fault'];

const [folder, ...sources] = process.argv.slice(2);
const objects = new Map(
  sources.map((source) => [`${folder}/${source.replace(/c$/, 'o')}`, source.slice('src/'.length)]),
);

/** @param {string[]} paths */
function symbolsOf(paths) {
  const table = execFileSync('nm', ['-A', '-f', 'sysv', ...paths], { encoding: 'utf8', maxBuffer: 1e8 });
  const rows = table.split('\n').map((line) => line.split(/[:|]/).map((cell) => cell.trim()));
  return rows
    .filter((cells) => cells.length === 8)
    .map(([path, name, , letter, kind, , , section]) => ({
      file: objects.get(path) ?? '',
      name,
      isNeeded: letter === 'U',
      isExported: /[A-TV-Z]/.test(letter),
      isWritable: kind === 'OBJECT' && /^\.(bss|data)(?!\.rel\.ro)|COM/.test(section),
      isPerThread: kind === 'TLS' && letter !== 'U',
    }));
}

/** What is left once the linker has dropped all that a step cannot reach. */
function symbolsOfStep() {
  const linked = `${folder}/step-alone.o`;
  execFileSync('ld', ['-r', '--gc-sections', '-u', 'carom_step', '-o', linked, ...objects.keys()]);
  return symbolsOf([linked]);
}

const symbols = symbolsOf([...objects.keys()]);
const homes = new Map(symbols.filter(({ isExported }) => isExported).map(({ name, file }) => [name, file]));
const reached = symbolsOfStep();
if (!reached.some(({ name }) => name === 'step_run')) throw new Error('The symbols of the step could not be read.');

/** Each circle among the files, with a symbol that each takes from the next. */
function circles() {
  /** @type {Map<string, Map<string, string>>} */
  const needs = new Map();
  for (const { file, name, isNeeded } of symbols) {
    const home = homes.get(name);
    if (!isNeeded || !home) continue;
    needs.set(file, (needs.get(file) ?? new Map()).set(home, name));
  }
  return circlesIn(new Map([...needs].map(([file, taken]) => [file, [...taken.keys()]]))).map((files) => {
    const links = files.slice(1).map((next, i) => `${needs.get(files[i])?.get(next)} of src/${next}`);
    return `A circle: src/${files[0]} uses ${links.join(', which uses ')}.`;
  });
}

const faults = [
  ...circles(),
  ...symbols
    .filter(({ file, name, isNeeded }) => isNeeded && layerOf(homes.get(name) ?? '') > layerOf(file))
    .map(({ file, name }) => `src/${file} uses ${name}, from the later src/${homes.get(name)}.`),
  ...symbols
    .filter(
      ({ file, isWritable, isPerThread }) => (isWritable || isPerThread) && STATELESS.includes(LAYERS[layerOf(file)]),
    )
    .map(({ file, name }) => `src/${file} has the writable static ${name}.`),
  ...reached
    .filter(({ name, isWritable }) => isWritable && !SET_BY_THE_HOST.includes(name))
    .map(({ name }) => {
      const files = symbols
        .filter((symbol) => symbol.isWritable && symbol.name === name)
        .map(({ file }) => `src/${file}`);
      return `A step can reach the writable static ${name}, of ${files.join(' or ')}.`;
    }),
];
for (const fault of faults) console.error(fault);
process.exitCode = faults.length ? 1 : 0;
