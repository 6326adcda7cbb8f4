// Writes the gallery's scripts into web/dist. They are plain scripts, since a page that is opened from file:// can
// import nothing.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { build } from 'esbuild';
import { ENTRIES } from './entries.js';
import { noticesFor } from './notices.js';

/** @param {string} path */
const read = (path) => readFileSync(path, 'utf8');

/**
 * The text of the lessons and of the bundles that they name. Such a page can load a script but cannot read one, and
 * the gallery must show, run and save them.
 */
function writeSources() {
  const files = readdirSync('web/demos').filter((name) => name.endsWith('.js'));
  const lessons = Object.fromEntries(files.sort().map((name) => [basename(name, '.js'), read(`web/demos/${name}`)]));
  const used = ENTRIES.filter(({ global }) => Object.values(lessons).some((text) => text.includes(`${global}.`)));
  const [engines, softEngines] = [false, true].map((isSoft) => {
    const entries = used.filter(({ name }) => name.endsWith('-soft') === isSoft);
    return Object.fromEntries(entries.map(({ global, name }) => [global, read(`web/dist/${name}.js`)]));
  });
  const sources = JSON.stringify({ lessons, engines, softEngines }, null, 1);
  writeFileSync('web/dist/gallery-sources.js', `const SOURCES = ${sources};\n`);
}

/**
 * @param {string} name
 * @param {string} source
 * @param {string} [globalName]
 */
async function writeScript(name, source, globalName) {
  const { outputFiles, metafile } = await build({
    entryPoints: [source],
    globalName,
    bundle: true,
    minify: true,
    lineLimit: 500,
    target: 'es2022',
    legalComments: 'none',
    preserveSymlinks: true,
    metafile: true,
    write: false,
  });
  writeFileSync(`web/dist/${name}.js`, outputFiles[0].text + noticesFor(Object.keys(metafile.inputs)));
}

export async function writeGallery() {
  writeSources();
  await writeScript('gallery', 'web/gallery/main.js');
  await writeScript('gallery-editor', 'web/gallery/editor/index.js', 'GalleryEditor');
}
