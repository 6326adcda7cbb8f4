// What a page downloads.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { ENTRIES } from '../../web/tools/entries.js';

for (const { name, budget } of ENTRIES.filter((entry) => entry.budget)) {
  test(`${name}.js is at most ${budget / 1000} KB gzipped`, (t) => {
    const { length } = gzipSync(readFileSync(`web/dist/${name}.js`), { level: 9 });
    t.diagnostic(`${length} bytes`);
    assert.ok(length <= budget, `it has ${length} bytes`);
  });
}
