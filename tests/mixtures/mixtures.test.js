// The first seeds of the random mixtures, held to every law.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inBoth, times } from '../support/spaces.js';
import { breaches, LAWS } from './laws.js';
import { mixture } from './scene.js';

const SEEDS = { 2: 24, 3: 12 };

inBoth('random mixtures', ({ dim }) => {
  const laws = LAWS.filter((law) => law !== 'size/count'); // counts.test.js has that one.
  let found;

  for (const law of laws) {
    test(`${SEEDS[dim]} scenes obey the law of ${law}`, () => {
      found ??= times(SEEDS[dim], (seed) => breaches(mixture(dim, seed), laws).map((one) => ({ seed, ...one }))).flat();
      const own = found.filter((breach) => breach.law === law);
      const lines = own
        .filter(({ isPassedOver }) => !isPassedOver)
        .map(({ seed, message }) => `seed ${seed}: ${message}`);
      const replay = `npm run mixtures -- SEED --dim ${dim} --law ${law}`;
      assert.ok(lines.length === 0, `${lines.join('\n')}\nShrink one with: ${replay}`);
      // Or an engine that made everything chaotic would pass.
      assert.ok(own.length <= SEEDS[dim] / 3, `${own.length} scenes are passed over as chaotic`);
    });
  }
});
