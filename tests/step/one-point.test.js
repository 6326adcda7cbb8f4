// Worst cases of many bodies at one point. Each runs in a process with generous caps, which only a blow-up passes.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';

const SCRIPT = fileURLToPath(new URL('../support/worst-cases.js', import.meta.url));
const PAGES_PER_MEGABYTE = 16;

/** The name in the script, what must hold, the megabytes that the core may have, and the dimensions to run it in. */
const CASES = [
  ['sparks', 'sparks that ignore each other leave one point at a cost linear in their number', 256, [2, 3]],
  ['mixedSparks', 'so do sparks of several tags and shapes, over a floor', 256, [2, 3]],
  ['roundAtOnePoint', '300 cylinders or cones at one point take their first step as boxes do', 128, [3]],
];

for (const [name, claim, megabytes, dims] of CASES) {
  for (const dim of dims) {
    test(`${claim}, ${dim}D`, () => {
      const caps = [`--wasm-max-mem-pages=${megabytes * PAGES_PER_MEGABYTE}`, '--max-old-space-size=512'];
      const child = spawnSync(process.execPath, [...caps, SCRIPT, dim, name], { timeout: 120000 });
      assert.equal(child.status, 0, `${child.error ?? child.stderr}\n${child.stdout}`);
    });
  }
}
