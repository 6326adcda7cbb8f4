// The rules for imports among the shim's files.
import { readdirSync } from 'node:fs';
import { resolve, sep } from 'node:path';
import { build } from 'esbuild';
import { circlesIn } from './circles.js';

/** In order. Any other folder is an entry's, which comes after these and which nothing else imports from. */
const LAYERS = ['core', 'geometry', 'world', 'game', 'render', 'matter'];
const ROOT = 'web/lib/';

/** @typedef {Map<string, string[]>} Graph what each file imports, by paths within web/lib */

/**
 * @param {string} project its folder
 * @param {string[]} conditions that choose a dimension
 * @param {RegExp} others the files of the other dimension
 * @returns {Promise<Graph>}
 */
export async function readGraph(project, conditions, others) {
  const entryPoints = readdirSync(resolve(project, ROOT), { recursive: true, encoding: 'utf8' })
    .map((file) => ROOT + file.replaceAll(sep, '/'))
    .filter((file) => file.endsWith('.js') && !others.test(file));
  const { metafile } = await build({
    absWorkingDir: resolve(project),
    entryPoints,
    conditions,
    external: ['#built/*'],
    bundle: true,
    splitting: true,
    format: 'esm',
    outdir: '.build',
    metafile: true,
    write: false,
  });
  const within = (/** @type {string} */ path) => (path.startsWith(ROOT) ? [path.slice(ROOT.length)] : []);
  return new Map(
    Object.entries(metafile.inputs).flatMap(([file, { imports }]) =>
      within(file).map((name) => [name, imports.flatMap(({ path }) => within(path))]),
    ),
  );
}

/**
 * @param {string} file
 * @param {string} target
 */
function mayImport(file, target) {
  const [from, to] = [file, target].map((path) => path.split('/')[0]);
  return from === to || (LAYERS.includes(to) && !LAYERS.slice(0, LAYERS.indexOf(to)).includes(from));
}

/** @param {Graph} graph */
export function faultsIn(graph) {
  const upward = [...graph].flatMap(([file, targets]) =>
    targets.filter((target) => !mayImport(file, target)).map((to) => `${file} imports ${to}, from a later folder.`),
  );
  return [...upward, ...circlesIn(graph).map((files) => `A circle: ${files.join(' > ')}.`)];
}
