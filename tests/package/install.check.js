// The package, installed from its tarball and from a git URL, and used in every way that the README offers.
import assert from 'node:assert/strict';
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import * as esbuild from 'esbuild';
import * as vite from 'vite';
import { serve } from '../../web/tools/serve.js';
import { browserTest } from '../support/browser.js';
import { gitUrl, install, pack, ROOT, run } from './project.js';

/** Circles of radius 10 stand 15 apart; a ball bounces off a map's wall; a sphere flies for a second. */
const EXPECTED = {
  depth: 5,
  vx: -60,
  z: 7,
  inPath: true,
  halves: 2,
  jelly: '6.0',
  drops: 8,
  follow: 'function',
  lend: 'function',
  renderer: 'function',
};

/** TypeScript's own libraries need no check, and take longer than ours. */
const STRICT = ['--strict', '--noEmit', '--target', 'es2022', '--skipDefaultLibCheck'];

const tool = (name) => join(ROOT, 'node_modules/.bin', name);

async function checkPage(page, url) {
  const logged = page.waitForEvent('console', (message) => message.text().startsWith('{'));
  const failed = new Promise((_, reject) => page.once('pageerror', reject));
  const [message] = await Promise.race([Promise.all([logged, page.goto(url)]), failed]);
  assert.deepEqual(JSON.parse(message.text()), EXPECTED);
}

async function checkServed(page, folder, path) {
  const server = await serve(folder);
  await checkPage(page, server.url + path).finally(server.close);
}

const tarball = pack();
const projects = { tarball: install('from-tarball', tarball), 'git URL': install('from-git', gitUrl()) };

for (const [source, root] of Object.entries(projects)) {
  test(`${source}: nothing else is installed, and the notices come with it`, () => {
    assert.deepEqual(
      readdirSync(join(root, 'node_modules')).filter((name) => !name.startsWith('.')),
      ['carom'],
    );
    assert.match(readFileSync(join(root, 'node_modules/carom/LICENSE'), 'utf8'), /MIT/);
    const bundle = readFileSync(join(root, 'node_modules/carom/web/dist/carom-tiled.js'), 'utf8');
    for (const name of ['parse-xml', 'fflate', 'fzstd'])
      assert.match(bundle, new RegExp(`Includes \\S*${name} [^*]*Copyright`));
    assert.doesNotMatch(bundle, /WebAssembly/);
  });

  test(`${source}: import and require work in Node`, () => {
    for (const file of ['main.js', 'main.cjs']) assert.deepEqual(JSON.parse(run(root, 'node', file)), EXPECTED);
  });

  browserTest(`${source}: script tags work from file://`, (page) =>
    checkPage(page, pathToFileURL(join(root, 'tags.html')).href),
  );

  browserTest(`${source}: a Web Worker can load it`, (page) => checkServed(page, root, 'worker.html'));

  browserTest(`${source}: esbuild bundles it with no loaders`, async (page) => {
    await esbuild.build({ absWorkingDir: root, entryPoints: ['main.js'], bundle: true, outfile: 'bundle.js' });
    await checkServed(page, root, 'bundle.html');
  });

  browserTest(`${source}: Vite serves it with no configuration`, async (page) => {
    const server = await vite.createServer({ root, logLevel: 'error', server: { host: '127.0.0.1', port: 0 } });
    try {
      await server.listen();
      await checkPage(page, server.resolvedUrls.local[0]);
    } finally {
      await server.close();
    }
  });

  browserTest(`${source}: Vite builds it with no configuration`, async (page) => {
    await vite.build({ root, logLevel: 'error' });
    await checkServed(page, join(root, 'dist'), '');
  });
}

test('the declarations compile under strict, by import and by require, and catch mistakes', () => {
  const check = (root, ...args) => run(root, tool('tsc'), ...STRICT, ...args);
  copyFileSync(join(projects.tarball, 'typed.mts'), join(projects.tarball, 'typed.cts'));
  assert.equal(check(projects.tarball, '--module', 'node16', 'typed.mts', 'typed.cts'), '');
  assert.equal(check(projects['git URL'], '--module', 'preserve', 'typed.mts'), '');
});

test('every type that was released can still be imported', () => {
  const released = JSON.parse(readFileSync(join(ROOT, 'tests/released/names.json'), 'utf8'));
  const lines = Object.entries(released).map(([entry, { types }], i) => {
    return `import type { ${types.split(' ').map((name) => `${name} as ${name}${i}`)} } from '${entry}';\n`;
  });
  writeFileSync(join(projects.tarball, 'released.mts'), lines.join(''));
  assert.equal(run(projects.tarball, tool('tsc'), ...STRICT, '--module', 'node16', 'released.mts'), '');
});

test('publint finds nothing wrong', () => {
  assert.match(run(ROOT, tool('publint'), 'run', tarball, '--strict', '--level', 'warning'), /All good/);
});

test('arethetypeswrong finds nothing wrong', () => {
  assert.match(run(ROOT, tool('attw'), tarball, '--no-definitely-typed'), /No problems found/);
});
