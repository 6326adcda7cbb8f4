// Random mixtures of shapes, materials, sizes, rooms and step lengths, held to the laws in mixtures/laws.js.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { breaches } from './laws.js';
import { mixture } from './scene.js';
import { inBoth, times } from '../support/spaces.js';

inBoth('random mixtures', ({ dim }) => {
  for (const [joints, count] of [
    [false, 60],
    [true, 20],
  ]) {
    test(`${count} scenes ${joints ? 'with' : 'without'} joints obey the laws`, () => {
      const found = times(count, (seed) =>
        breaches(mixture(dim, seed, { joints })).map(({ law, message }) => `seed ${seed}, ${law}: ${message}`),
      ).flat();
      const replay = `npm run mixtures -- SEED --dim ${dim}${joints ? ' --joints' : ''}`;
      assert.ok(found.length === 0, `${found.join('\n')}\nShrink one with: ${replay}`);
    });
  }
});
