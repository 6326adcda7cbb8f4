// The quick part of `npm run mixtures -- --law soft`.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { softBreaches } from './soft.js';

for (const [dim, seeds] of [
  [2, 6],
  [3, 2],
]) {
  it(`soft bodies in random heaps keep momentum, gain no energy, sleep and replay, in ${dim}D`, () => {
    for (let seed = 0; seed < seeds; seed++) assert.deepEqual(softBreaches(dim, seed), []);
  });
}
