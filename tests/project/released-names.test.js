// A name that a release had stays. tests/released/names.json lists them, and only ever grows.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { namesIn } from '../released/names.js';

const RELEASED = JSON.parse(readFileSync(new URL('../released/names.json', import.meta.url), 'utf8'));

for (const [way, load] of Object.entries({ import: (name) => import(name), require: createRequire(import.meta.url) })) {
  test(`by ${way}, every entry has its released exports, and every object its released members`, async () => {
    const found = await namesIn((name) => load(name));
    const lost = Object.entries(RELEASED).flatMap(([entry, owners]) =>
      Object.entries(owners)
        .filter(([owner]) => owner !== 'types') // The package's tests compile those.
        .flatMap(([owner, names]) =>
          names.split(' ').flatMap((name) => (found[entry][owner].includes(name) ? [] : `${entry}: ${owner}.${name}`)),
        ),
    );
    assert.deepEqual(lost, []);
  });
}
