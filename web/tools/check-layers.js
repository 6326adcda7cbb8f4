// Checks that each folder of src/ includes only from itself, the folders before it and the public headers, and
// that a body's flags are written in one place. check-symbols.js checks the compiled objects.
import { readdirSync, readFileSync } from 'node:fs';
import { posix, sep } from 'node:path';
import { LAYERS, layerOf } from './layers.js';

/** Each part of a body's flags is written by one of these alone. */
const FLAG_WRITERS = ['model/traits.h', 'model/status.h', 'model/marks.h'];

const files = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .map((file) => file.replaceAll(sep, '/'))
  .filter((file) => /\.[ch]$/.test(file));

/**
 * The files that an include may mean: one beside the includer, one from the top of src/, or one per dimension.
 * @param {string} file
 * @param {string} name
 */
function targetsOf(file, name) {
  const direct = [posix.join(posix.dirname(file), name), name].find((path) => files.includes(path));
  return direct ? [direct] : files.filter((path) => path.replace(/^\w+\/\dd\//, '') === name);
}

/** @param {string} file */
function faultsOf(file) {
  if (layerOf(file) < 0) return [`src/${file} is in no known folder: ${LAYERS.slice(1).join(', ')}.`];
  const text = readFileSync(`src/${file}`, 'utf8');
  const writesFlags = /(motion(_of\(.*?\))?->|(motion|(motions|four)\S*\])\.)flags\s*[|&^]?=[^=]/.test(text);
  return [...text.matchAll(/^\s*#\s*include\s*["<](.+?)[">]/gm)]
    .flatMap(([, name]) => targetsOf(file, name))
    .filter((target) => layerOf(target) > layerOf(file))
    .map((target) => `src/${file} includes ${target}, from a later folder.`)
    .concat(
      writesFlags && !FLAG_WRITERS.includes(file)
        ? [`src/${file} writes flags, which only ${FLAG_WRITERS.join(', ')} may.`]
        : [],
    );
}

const faults = files.flatMap(faultsOf);
for (const fault of faults) console.error(fault);
process.exitCode = faults.length ? 1 : 0;
