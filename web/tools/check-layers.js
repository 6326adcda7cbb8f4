// Checks that each folder of src/ includes only from itself, the folders before it and the public headers.
import { readdirSync, readFileSync } from 'node:fs';
import { posix, sep } from 'node:path';

/** In order. The public headers, at the top of src/, come first and so include only each other. */
const LAYERS = '. base spatial geometry shapes model collision joints solver timeline game step api'.split(' ');

const files = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .map((file) => file.replaceAll(sep, '/'))
  .filter((file) => /\.[ch]$/.test(file));

/** @param {string} file */
const layerOf = (file) => LAYERS.indexOf(file.includes('/') ? file.split('/')[0] : '.');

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
  return [...readFileSync(`src/${file}`, 'utf8').matchAll(/^\s*#\s*include\s*["<](.+?)[">]/gm)]
    .flatMap(([, name]) => targetsOf(file, name))
    .filter((target) => layerOf(target) > layerOf(file))
    .map((target) => `src/${file} includes ${target}, from a later folder.`);
}

const faults = files.flatMap(faultsOf);
for (const fault of faults) console.error(fault);
process.exitCode = faults.length ? 1 : 0;
