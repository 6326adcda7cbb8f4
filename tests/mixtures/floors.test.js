// The first seeds of the law of floors: each kind of ground, whole and in chunks.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inBoth, times } from '../support/spaces.js';
import { compareFloors, holdThrows, THROWS } from './floors.js';

// How many of so many seeds are known to go another way, for the reason in README.md. These may only fall.
const MISSES = [
  [36, { 2: 1, 3: 3 }],
  [150, { 2: 3, 3: 7 }],
];

inBoth('level ground of every kind', ({ dim }) => {
  test(`holds ${6 * THROWS} throws`, () => {
    const lines = times(6, (seed) => holdThrows(dim, seed)?.message ?? []).flat();
    assert.ok(lines.length === 0, lines.join('\n'));
  });

  for (const [seeds, known] of MISSES) {
    test(`is as a box to all but ${known[dim]} of ${seeds} throws`, () => {
      const lines = times(seeds, (seed) => compareFloors(dim, seed)?.message ?? []).flat();
      assert.ok(lines.length <= known[dim], lines.join('\n'));
    });
  }
});
