// An esbuild plugin that leaves out the parts of libraries that an entry never reaches, but that a bundler cannot tell.
import { readFileSync } from 'node:fs';
import { parse } from 'acorn';
import { full } from 'acorn-walk';
import { build, transform } from 'esbuild';

/** What web/lib/cut/clip.js names of Clipper2. */
const CLIPPER_NAMES = ['addSubject', 'addClip', 'execute', 'preserveCollinear', 'constructor', 'x', 'y'];
/** Only a call with a tree for its result reaches this, and that is a fifth of the library. */
const CLIPPER_UNREACHED = ['buildTree'];

/**
 * Cuts out, again and again, each method, function and member of a namespace whose name stands nowhere else.
 * @param {string} code
 * @returns {string}
 */
function shake(code) {
  /** @type {{name: string, start: number, end: number}[]} */
  const declared = [];
  full(parse(code, { ecmaVersion: 'latest', sourceType: 'module' }), (/** @type {any} */ node) => {
    const member = node.expression?.operator === '=' && node.expression.left;
    const isShared = /^[A-Z]/.test(member?.object?.name ?? '') && !member.computed;
    const name = isShared ? member.property.name : /Method|FunctionDecl/.test(node.type) && (node.key ?? node.id).name;
    if (name) declared.push({ name, start: node.start, end: node.end });
  });
  const dead = declared.filter(({ name }) => {
    const own = declared.filter((other) => other.name === name);
    const isUsed = [...code.matchAll(new RegExp(`\\b${name}\\b`, 'g'))].some(({ index }) =>
      own.every(({ start, end }) => index < start || index >= end),
    );
    return CLIPPER_UNREACHED.includes(name) || !(isUsed || CLIPPER_NAMES.includes(name));
  });
  if (!dead.length) return code;
  const blank = (/** @type {string} */ text, /** @type {(typeof dead)[0]} */ { start, end }) =>
    text.slice(0, start) + ' '.repeat(end - start) + text.slice(end);
  return shake(dead.reduce(blank, code));
}

/** @param {string} path */
async function smallClipper(path) {
  const { outputFiles } = await build({
    stdin: { contents: `export { Clipper64 } from ${JSON.stringify(path)};`, resolveDir: '.' },
    bundle: true,
    format: 'esm',
    minifyWhitespace: true,
    write: false,
  });
  const builtIn = [Object, Math, Number, Array, Array.prototype, Map.prototype, Set.prototype, Object.prototype];
  const kept = [...CLIPPER_NAMES, ...builtIn.flatMap(Object.getOwnPropertyNames)];
  const reserveProps = new RegExp(`^(${kept.join('|')})$`);
  return (await transform(shake(outputFiles[0].text), { mangleProps: /./, mangleQuoted: true, reserveProps })).code;
}

/** @type {Promise<string> | undefined} */
let clipper;

/** @type {import('esbuild').Plugin} */
export const prune = {
  name: 'prune',
  setup({ onLoad }) {
    onLoad({ filter: /clipper2-ts.dist.Engine\.js$/ }, async ({ path }) => ({
      contents: await (clipper ??= smallClipper(path)),
    }));
    // d3-contour takes these only to choose levels by itself.
    onLoad({ filter: /d3-contour\.mjs$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace(/^import \{(.*)\} from 'd3-array';/m, 'let $1;'),
    }));
    // Delaunator takes only this one, and the others make tables as they load.
    onLoad({ filter: /robust-predicates.index\.js$/ }, () => ({ contents: "export * from './esm/orient2d.js';" }));
  },
};
