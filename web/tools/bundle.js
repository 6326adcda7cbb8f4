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

/**
 * Puts the embedded core back on one line, of its own: breaks in it hide its repeats from gzip, which costs 2 KB.
 * @param {string} code
 */
const unwrapCore = (code) =>
  code.replace(/(?<!\\)\\\n/g, '').replace(/(?<==\n?)"[^"\n]{10000,}"/, (literal) => `\n${literal}\n`);

/**
 * A module as a plain script, whose global holds its exports. esbuild's own form for that costs 300 bytes more.
 * @param {string} code
 * @param {string} global
 */
function asScript(code, global) {
  const [, body, list] = /** @type {string[]} */ (/^(.*)\bexport\s*\{([^}]*)\};\s*$/s.exec(code));
  return `"use strict";var ${global}=(()=>{${body}return{${list.replace(/([\w$]+)\s+as\s+(\w+)/g, '$2:$1')}}})();\n`;
}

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
  for (const format of /** @type {const} */ (['esm', 'cjs'])) {
    const { outputFiles, metafile } = await build({
      entryPoints: [source],
      conditions: [...conditionsOf(dim), ...(isBuilt(core) ? [`carom-${core}`] : [])],
      format,
      inject: ['#built/wasm.js'], // The core goes first: amid the code it would hide repeats from gzip.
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
    /** @type {(extension: string, text: string) => void} */
    const write = (extension, text) =>
      writeFileSync(`web/dist/${name}.${extension}`, text + noticesFor(Object.keys(metafile.inputs)));
    const code = unwrapCore(outputFiles[0].text);
    write(format === 'esm' ? 'mjs' : 'cjs', code);
    if (format === 'cjs') continue;
    const script = asScript(code, global);
    write('js', whole && budget ? `${await squeeze(script)}\n` : script);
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
