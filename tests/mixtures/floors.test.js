// The first seeds of the law of floors: each kind of ground, whole and in chunks.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inBoth, times } from '../support/spaces.js';
import { compareFloors, holdThrows, THROWS } from './floors.js';

const SEEDS = 150;
// How many of those are known to go another way, for the reason in README.md. These may only fall.
const MISSES = { 2: 4, 3: 19 };

inBoth('level ground of every kind', ({ dim }) => {
  test(`holds ${6 * THROWS} throws`, () => {
    const lines = times(6, (seed) => holdThrows(dim, seed)?.message ?? []).flat();
    assert.ok(lines.length === 0, lines.join('\n'));
  });

  test(`is as a box to all but ${MISSES[dim]} of ${SEEDS} throws`, () => {
    const lines = times(SEEDS, (seed) => compareFloors(dim, seed)?.message ?? []).flat();
    assert.ok(lines.length <= MISSES[dim], lines.join('\n'));
  });
});
