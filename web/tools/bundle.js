// Bundles each entry of the package as a plain script, an ES module and a CommonJS module.
import { existsSync } from 'node:fs';
import { build } from 'esbuild';
import { embed } from './embed.js';

const ENTRIES = [
  { name: 'carom', global: 'Carom', source: 'web/lib/2d/index.js', dim: 2 },
  { name: 'carom-3d', global: 'Carom3D', source: 'web/lib/3d/index.js', dim: 3 },
  { name: 'carom-tiled', global: 'CaromTiled', source: 'web/lib/tiled/index.js', dim: 2 },
  { name: 'carom-webgl', global: 'CaromWebGL', source: 'web/lib/webgl/index.js', dim: 2 },
];
const FORMATS = /** @type {const} */ ([
  ['iife', 'js'],
  ['esm', 'mjs'],
  ['cjs', 'cjs'],
]);

const dims = process.argv[2] ? [Number(process.argv[2])] : [2, 3];
dims.forEach(embed);
for (const { name, global, source, dim } of ENTRIES) {
  if (!dims.includes(dim) || !existsSync(source)) continue;
  for (const [format, extension] of FORMATS) {
    await build({
      entryPoints: [source],
      outfile: `web/dist/${name}.${extension}`,
      conditions: dim === 3 ? ['carom-3d'] : [],
      format,
      globalName: format === 'iife' ? global : undefined,
      bundle: true,
      minify: true,
      lineLimit: 200, // Node prints the whole line that an uncaught error came from.
      target: 'es2022',
    });
  }
}
