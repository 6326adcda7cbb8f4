// Writes web/dist: each entry as a plain script, an ES module and a CommonJS module, with its type declarations.
// Given a dimension, 2 or 3, it writes that dimension's code alone, which is quicker and leaves web/dist marked stale.
// carom/geometry then holds the whole 2D core.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { minify } from 'terser';
import { embed } from './embed.js';
import { conditionsOf, ENTRIES } from './entries.js';
import { writeGallery } from './gallery.js';
import { noticesFor } from './notices.js';
import { prune } from './prune.js';
import { markFresh, markStale } from './stamp.js';

const FORMATS = /** @type {const} */ ([
  ['iife', 'js'],
  ['esm', 'mjs'],
  ['cjs', 'cjs'],
]);

/**
 * Puts the embedded core back on one line, of its own: breaks in it hide its repeats from gzip, which costs 2 KB.
 * @param {string} code
 */
const unwrapCore = (code) =>
  code.replace(/(?<!\\)\\\n/g, '').replace(/(?<==\n?)"[^"\n]{10000,}"/, (literal) => `\n${literal}\n`);

/**
 * Takes a fifteenth more off a script that pages load as it is. A module is minified again by its user's bundler.
 * @param {string} code
 */
const squeeze = async (code) =>
  String((await minify(code, { ecma: 2020, compress: { passes: 2 }, format: { max_line_len: 4000 } })).code);

/**
 * @param {(typeof ENTRIES)[number]} entry
 */
async function bundle({ name, global, source, dim, core, budget }) {
  for (const [format, extension] of FORMATS) {
    const { outputFiles, metafile } = await build({
      entryPoints: [source],
      conditions: [...conditionsOf(dim), ...(isBuilt(core) ? [`carom-${core}`] : [])],
      format,
      globalName: format === 'iife' ? global : undefined,
      bundle: true,
      minify: true,
      mangleProps: /^carom_/,
      mangleCache: namesByCore[isBuilt(core) || `${dim}d`],
      lineLimit: 500, // Node prints the whole line that an uncaught error came from.
      target: 'es2022',
      legalComments: 'none',
      preserveSymlinks: true,
      plugins: [prune],
      metafile: true,
      write: false,
    });
    const code = unwrapCore(outputFiles[0].text);
    writeFileSync(
      `web/dist/${name}.${extension}`,
      (whole && budget && format === 'iife' ? `${await squeeze(code)}\n` : code) +
        noticesFor(Object.keys(metafile.inputs)),
    );
  }
}

const whole = !process.argv[2];
const dims = whole ? [2, 3] : [Number(process.argv[2])];
/** @param {string} [core] */
const isBuilt = (core) => (whole || core !== 'geometry') && core;
if (whole) rmSync('web/dist', { recursive: true, force: true });
else markStale();
mkdirSync('web/dist', { recursive: true });
/** @type {Record<string, Record<string, string>>} */
const namesByCore = {};
for (const { dim, core } of ENTRIES) {
  const name = isBuilt(core) || `${dim}d`;
  if (dims.includes(dim)) namesByCore[name] ??= embed(dim, name);
}
await Promise.all(ENTRIES.filter(({ dim }) => dims.includes(dim)).map(bundle));
if (whole) {
  await writeGallery();
  const { declare } = await import('./declare.js'); // Loading TypeScript takes longer than all the bundling.
  dims.forEach(declare);
  markFresh();
}
