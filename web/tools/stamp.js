// Tells whether web/dist was built from the sources as they are now. Needs nothing installed.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';

const STAMP = 'web/dist/sources.sha256';
const TOOLS = 'bundle declare embed encode entries gallery notices prune short-names'
  .split(' ')
  .map((name) => `web/tools/${name}.js`);
const SOURCES = ['build.sh', 'src', 'web/lib', 'web/demos', 'web/gallery', ...TOOLS];
/** The packages that write web/dist, or end up in it. */
const PACKAGES =
  /^node_modules\/(@codemirror|@lezer|@rgrove|acorn|(esbuild|terser|typescript|fflate|fzstd|svg-pathdata|clipper2-ts|d3-contour|delaunator|robust-predicates)$)/;

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesIn(path) {
  if (!statSync(path).isDirectory()) return [path];
  const names = readdirSync(path).filter((name) => !name.startsWith('.'));
  return names.sort().flatMap((name) => filesIn(`${path}/${name}`));
}

function hashSources() {
  const hash = createHash('sha256');
  for (const file of SOURCES.flatMap(filesIn)) hash.update(`${file}\0${readFileSync(file, 'utf8')}\0`);
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  for (const path in packages) if (PACKAGES.test(path)) hash.update(`${path}@${packages[path].version}\0`);
  return `${hash.digest('hex')}\n`;
}

export const isFresh = () => existsSync(STAMP) && readFileSync(STAMP, 'utf8') === hashSources();
export const markFresh = () => writeFileSync(STAMP, hashSources());
export const markStale = () => rmSync(STAMP, { force: true });
