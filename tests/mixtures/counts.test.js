// No result jumps at a count of bodies. These are the counts at which a budget would be likeliest to run out.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inBoth } from '../support/spaces.js';
import { compareCounts, FAMILIES } from './families.js';

const COUNTS = [1, 2, 3, 4, 8, 16, 28, 32, 48, 63, 64, 65, 128];

inBoth('one more body', ({ dim }) => {
  for (const family of Object.keys(FAMILIES)) {
    test(`makes no difference to a ${family}`, () => {
      const lines = COUNTS.flatMap((n) => compareCounts(dim, { family, n, speed: 300 })?.message ?? []);
      assert.ok(lines.length === 0, lines.join('\n'));
    });
  }
});
