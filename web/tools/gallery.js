// Writes the text of the lessons and of the script-tag bundles as one script, for the gallery. A page that is opened
// from file:// can load a script but cannot read one, and the gallery must show, run and save them.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';

const ENGINES = { Carom: 'carom', Carom3D: 'carom-3d', CaromWebGL: 'carom-webgl' };

export function writeGallerySources() {
  const read = (/** @type {string} */ path) => readFileSync(path, 'utf8');
  const files = readdirSync('web/demos').filter((name) => name.endsWith('.js'));
  const lessons = Object.fromEntries(files.sort().map((name) => [basename(name, '.js'), read(`web/demos/${name}`)]));
  const engines = Object.fromEntries(
    Object.entries(ENGINES).map(([name, file]) => [name, read(`web/dist/${file}.js`)]),
  );
  writeFileSync('web/dist/gallery-sources.js', `const SOURCES = ${JSON.stringify({ lessons, engines }, null, 1)};\n`);
}
