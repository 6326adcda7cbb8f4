// Each case runs in a process with caps on time and memory. They are generous: they catch a hang or a blow-up.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';

const SCRIPT = fileURLToPath(new URL('../support/worst-cases.js', import.meta.url));
const PAGES_PER_MEGABYTE = 16;

/** The name in the script, what must hold, the megabytes that the core may have, and the dimensions to run it in. */
const CASES = [
  ['onePoint', '10,000 bodies at one point run, or are refused by name', 512],
  ['overfilled', 'a box filled past its area keeps its bodies', 128],
  ['oneHuge', 'one huge body ploughs into 100,000 small ones', 256],
  ['spreadOut', 'bodies spread over the whole range of coordinates', 128],
  ['veryFast', 'bodies at 1e9 px/s stay in their box', 128],
  ['longStep', 'a step of an hour is refused, and one of a minute is taken', 64],
  ['elasticPile', 'an elastic pile at rest', 64],
  ['churn', 'adding, stepping and removing 100 bodies 10,000 times takes no more memory', 64],
  ['restores', 'restoring 20,000 times takes no more memory', 64],
  ['dropped', 'worlds that are dropped are freed', 256],
  ['outOfMemory', 'out of memory is a RangeError, and leaves every world usable', 32],
  ['manyBodies', 'a world holds 2,000,000 bodies, and refuses more than its limit', 2048, [2]],
  ['manyPairs', 'too many pairs are refused by name', 512, [2]],
  ['manyEvents', 'too many events are refused by name', 2048, [2]],
];

for (const [name, claim, megabytes, dims = [2, 3]] of CASES) {
  for (const dim of dims) {
    test(`${claim}, ${dim}D`, () => {
      const caps = [`--wasm-max-mem-pages=${megabytes * PAGES_PER_MEGABYTE}`, '--max-old-space-size=512'];
      const child = spawnSync(process.execPath, [...caps, '--expose-gc', SCRIPT, dim, name], { timeout: 120000 });
      assert.equal(child.status, 0, `${child.error ?? child.stderr}`);
    });
  }
}
