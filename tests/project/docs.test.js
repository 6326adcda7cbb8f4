// Runs the samples in the pages at the root and in docs/, and follows their links.
//
// A JavaScript sample that imports starts a new program, and any other goes on from the one before. A line that ends in
// `// => value` or `// throws error` is checked.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { browserTest, ROOT } from '../support/browser.js';

/** A sample shows a number to two decimal places. */
const ROUNDING = 0.005;
const FRAMES = 3;
const FENCE = /^```(\w*)\n([^]*?)^```$/gm;
const IMPORT = /^import (?:\* as )?(.+) from ('.+');$/gm;
const PAGES = [...readdirSync(ROOT), ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`)].filter((path) =>
  path.endsWith('.md'),
);

const read = (path) => readFileSync(join(ROOT, path), 'utf8').replaceAll('\r\n', '\n');

function samplesOf(path) {
  const text = read(path);
  return Array.from(text.matchAll(FENCE), ({ 1: language, 2: code, index }) => {
    return { language, code, place: `${path}:${text.slice(0, index).split('\n').length}` };
  });
}

/** `actual`, with each number that rounds to the one shown replaced by it. */
function asShown(actual, shown) {
  if (typeof actual === 'number') return Math.abs(actual - shown) <= ROUNDING ? shown : actual;
  if (typeof actual !== 'object' || !actual) return actual;
  if (Symbol.iterator in actual) return Array.from(actual, (item, i) => asShown(item, shown?.[i]));
  return Object.fromEntries(Object.entries(actual).map(([key, value]) => [key, asShown(value, shown?.[key])]));
}

/** What a page would offer a sample. The canvas has no WebGL, and its 2D context takes any call. */
function createPage() {
  const canvas = { width: 600, height: 400, getContext: (kind) => (kind === '2d' ? ctx : null) };
  const ctx = new Proxy({ canvas }, { get: (own, name) => own[name] ?? (() => {}) });
  let [waiting, now] = [[], 0];
  globalThis.requestAnimationFrame = (callback) => waiting.push(callback);
  globalThis.cancelAnimationFrame = () => (waiting = []);
  function animate() {
    for (let i = 0; i < FRAMES; i++, now += 1000 / 60) waiting.splice(0).forEach((callback) => callback(now));
  }
  return { canvas, localStorage: {}, addEventListener() {}, animate };
}

function instrument(code) {
  const checked = code
    .replace(IMPORT, 'const $1 = await load($2);')
    .replace(/^(.+); \/\/ => (.+)$/gm, 'shows($1, $2);')
    .replace(/^(.+); \/\/ throws (.+)$/gm, (_, call, error) => `throws(() => ${call}, ${JSON.stringify(error)});`);
  assert.doesNotMatch(checked, /\/\/ (=>|throws)/, 'a result must follow a whole statement on its line');
  return checked;
}

/** Runs samples as one program, each in a block within the last, so that it may declare a name again. */
async function runProgram(samples) {
  const scope = {
    ...createPage(),
    load: (name) => import(name),
    shows: (actual, shown) => assert.deepEqual(asShown(actual, shown), shown),
    throws: (call, shown) => assert.throws(call, (error) => (assert.equal(String(error), shown), true)),
  };
  const blocks = samples.map(({ code }) => `{\n${instrument(code)}\nanimate();\n`).join('');
  const source = `'use strict'; return (async () => ${blocks}${'}'.repeat(samples.length)})();`;
  await new Function(...Object.keys(scope), source)(...Object.values(scope)).finally(() => {
    for (const name of ['requestAnimationFrame', 'cancelAnimationFrame']) delete globalThis[name];
  });
}

function programsOf(samples) {
  const programs = [];
  for (const sample of samples.filter(({ language }) => language === 'js')) {
    if (!programs.length || sample.code.match(IMPORT)) programs.push([]);
    programs.at(-1).push(sample);
  }
  return programs;
}

/** Opens a sample as a page that has the files of web/dist beside it, and waits for its picture to move. */
async function runPage(page, code) {
  await page.route('**/*', (route) => {
    const { pathname } = new URL(route.request().url());
    if (pathname.endsWith('.js')) return route.fulfill({ path: join(ROOT, 'web/dist', pathname) });
    return route.fulfill({ contentType: 'text/html', body: code });
  });
  await page.goto('http://localhost/');
  await page.waitForFunction(
    () =>
      (globalThis.pictures ??= new Set()).add(document.querySelector('canvas')?.toDataURL() ?? document.body.innerHTML)
        .size > 3,
    null,
    { timeout: 10000 },
  );
}

async function checkJson(code) {
  const json = JSON.parse(code);
  if (!json.carom) return;
  const { World } = await import(json.dimensions === 3 ? 'carom/3d' : 'carom');
  assert.equal(World.fromJSON(json).bodies.length, json.bodies.length);
}

/** Commands install, serve and build, so they are not run here. What they name must exist. */
function checkCommands(code) {
  const { scripts } = JSON.parse(read('package.json'));
  for (const [, name] of code.matchAll(/npm run ([\w:]+)/g)) assert.ok(name in scripts, `no script ${name}`);
  for (const [, path] of code.matchAll(/(?:bash|node) ([\w.]+\/\S+)/g)) assert.ok(existsSync(join(ROOT, path)), path);
}

const anchorsOf = (path) =>
  Array.from(
    read(path)
      .replace(FENCE, '')
      .matchAll(/^#+ (.+)$/gm),
    ([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
  );

function brokenLinks(path) {
  const prose = read(path).replace(FENCE, '');
  const links = Array.from(prose.matchAll(/\]\((?!\w+:)([^)]+)\)/g), ([, link]) => link).filter((link) => {
    const [file, anchor] = link.split('#');
    const target = file ? join(dirname(path), file) : path;
    return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
  });
  const paths = Array.from(prose.matchAll(/`((?:src|web|tests|docs)\/[\w./-]+)`/g), ([, named]) => named);
  return [...links, ...paths.filter((named) => !existsSync(join(ROOT, named)))];
}

for (const path of PAGES) {
  const samples = samplesOf(path);
  for (const program of programsOf(samples)) test(`the sample at ${program[0].place} runs`, () => runProgram(program));
  for (const { language, code, place } of samples) {
    if (language === 'html') browserTest(`the page at ${place} draws and moves`, (page) => runPage(page, code));
    else if (language === 'json') test(`the JSON at ${place} loads`, () => checkJson(code));
    else if (language === 'sh') test(`the commands at ${place} name what exists`, () => checkCommands(code));
    else if (language === 'c' && path === 'docs/c.md')
      continue; // tests/native/run.sh compiles and runs these.
    else if (!['js', 'text'].includes(language))
      test(`the sample at ${place} can be run`, () => assert.fail(`no way to run "${language}"; mark output as text`));
  }
  test(`the links and paths in ${path} resolve`, () => assert.deepEqual(brokenLinks(path), []));
}

test('the API page names every export, and every member of a world, its state and a body', async () => {
  const words = new Set(read('docs/api.md').match(/(?<=`(?:[wW]orld\.)?)\w+/g));
  for (const entry of ['carom', 'carom/3d']) {
    const carom = await import(entry);
    const world = new carom.World();
    const body = Object.getPrototypeOf(world.add({ radius: 1 }));
    const owners = [carom, carom.World.prototype, world.state, world.stats, body, Object.getPrototypeOf(body)];
    const names = owners.flatMap(Object.getOwnPropertyNames);
    assert.deepEqual(
      names.filter((name) => name !== 'constructor' && !words.has(name)),
      [],
    );
  }
});
