// Writes web/dist: each entry as a plain script, an ES module and a CommonJS module, with its type declarations.
// Given a dimension, 2 or 3, it writes that dimension's code alone, which is quicker and leaves web/dist marked stale.
import { rmSync } from 'node:fs';
import { build } from 'esbuild';
import { embed } from './embed.js';
import { conditionsOf, ENTRIES } from './entries.js';
import { writeGallerySources } from './gallery.js';
import { noticesFor } from './notices.js';
import { markFresh, markStale } from './stamp.js';

/**
 * @param {(typeof ENTRIES)[number]} entry
 */
async function bundle({ name, global, source, dim }) {
  /** @type {import('esbuild').BuildOptions} */
  const options = {
    entryPoints: [source],
    conditions: conditionsOf(dim),
    bundle: true,
    minify: true,
    lineLimit: 200, // Node prints the whole line that an uncaught error came from.
    target: 'es2022',
    legalComments: 'none',
    preserveSymlinks: true,
  };
  const { metafile } = await build({ ...options, write: false, metafile: true });
  options.footer = { js: noticesFor(Object.keys(metafile.inputs)) };
  await build({ ...options, outfile: `web/dist/${name}.js`, format: 'iife', globalName: global });
  await build({ ...options, outfile: `web/dist/${name}.mjs`, format: 'esm' });
  await build({ ...options, outfile: `web/dist/${name}.cjs`, format: 'cjs' });
}

const whole = !process.argv[2];
const dims = whole ? [2, 3] : [Number(process.argv[2])];
if (whole) rmSync('web/dist', { recursive: true, force: true });
else markStale();
dims.forEach(embed);
await Promise.all(ENTRIES.filter(({ dim }) => dims.includes(dim)).map(bundle));
if (whole) {
  writeGallerySources();
  const { declare } = await import('./declare.js'); // Loading TypeScript takes longer than all the bundling.
  dims.forEach(declare);
  markFresh();
}
