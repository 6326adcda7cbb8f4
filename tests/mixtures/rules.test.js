// The first seeds of the random mixtures, held to the laws of rules, fields, water and ground friction.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inBoth, times } from '../support/spaces.js';
import { breaches, lawsNamed } from './laws.js';
import { mixture } from './scene.js';

const SEEDS = { 2: 10, 3: 6 };

inBoth('random mixtures with rules', ({ dim }) => {
  for (const law of lawsNamed('rules')) {
    test(`${SEEDS[dim]} scenes obey the law of ${law}`, () => {
      const found = times(SEEDS[dim], (seed) =>
        breaches(mixture(dim, seed), [law]).map((one) => ({ seed, ...one })),
      ).flat();
      const lines = found
        .filter(({ isPassedOver }) => !isPassedOver)
        .map(({ seed, message }) => `seed ${seed}: ${message}`);
      assert.ok(
        !lines.length,
        `${lines.join('\n')}\nShrink one with: npm run mixtures -- SEED --dim ${dim} --law ${law}`,
      );
      assert.ok(found.length <= SEEDS[dim] / 3, `${found.length} scenes are passed over as chaotic`);
    });
  }
});
