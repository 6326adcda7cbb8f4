// The first seeds of the law of floors: each kind of ground, whole and in chunks.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inBoth, times } from '../support/spaces.js';
import { holdThrows, THROWS } from './floors.js';

inBoth('level ground of every kind', ({ dim }) => {
  test(`holds ${6 * THROWS} throws`, () => {
    const lines = times(6, (seed) => holdThrows(dim, seed)?.message ?? []).flat();
    assert.ok(lines.length === 0, lines.join('\n'));
  });
});
