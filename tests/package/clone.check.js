// A fresh clone, with nothing installed and no compiler.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { BARE, copyCheckout, run } from './project.js';

test('npm start serves the gallery and prints its address', { timeout: 60000 }, async (t) => {
  const cwd = copyCheckout('served');
  const child = spawn('npm', ['start', '--silent'], { cwd, env: { ...BARE, PORT: '0' }, detached: true });
  t.after(() => process.kill(-child.pid));
  const [output] = await once(child.stdout, 'data');
  const [url] = String(output).match(/http:\/\/127\.0\.0\.1:\d+\//) ?? assert.fail(String(output));

  assert.equal(await (await fetch(url)).text(), readFileSync(join(cwd, 'web/index.html'), 'utf8'));
  assert.match((await fetch(`${url}dist/carom.js`)).headers.get('content-type'), /javascript/);
  for (const path of ['nothing.js', '..%2Fpackage.json', '%']) assert.equal((await fetch(url + path)).status, 404);
});

test('an edit to a source makes web/dist stale, and one to a page does not', () => {
  const clone = copyCheckout('edited');
  const check = () => run(clone, 'node', 'web/tools/freshen.js', '--check');
  appendFileSync(join(clone, 'web/index.html'), '\n');
  assert.equal(check(), '');
  appendFileSync(join(clone, 'src/carom_base.h'), '\n');
  assert.throws(check, /older than its sources/);
});
