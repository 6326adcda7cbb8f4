// The first seeds of the random mixtures, held to every law.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inBoth, times } from '../support/spaces.js';
import { breaches, LAWS, lawsNamed } from './laws.js';
import { mixture } from './scene.js';

// A law that runs twins costs many times more. counts.test.js has 'size/count', and floors.test.js the floors.
const TWINNED = ['frame', 'names', 'steps', 'size/far'].flatMap(lawsNamed);
const GAMES = lawsNamed('games');
const WATCHED = LAWS.filter((law) => !TWINNED.includes(law) && !/^(size\/count|floors|games)/.test(law));
const GROUPS = [
  { laws: WATCHED, seeds: { 2: 80, 3: 80 } },
  { laws: TWINNED, seeds: { 2: 24, 3: 12 } },
  { laws: GAMES, seeds: { 2: 12, 3: 12 } },
];

// How many of those scenes are known to break a law, for the reasons in README.md. These may only fall.
const MISSES = {
  2: { 'conservation/energy': 1, 'names/reordered': 1, steps: 6 },
  3: { anchors: 1, 'conservation/energy': 2, steps: 4 },
};

// Later seeds, each for a way in which a law could be broken: by default, by a body that leaves its room.
const LATER = [
  [2, 11329, 'no wall of a turning room hides the next'],
  [3, 10673, 'no wall of a turning room hides the next'],
  [3, 12035, 'a soft weld between bodies with fixed turns builds up no impulse'],
  [3, 12059, 'a contact that is all but square to a fixed turn gives no NaN'],
  [2, 21925, 'two bodies that a step has just heaped do not fly into each other', 'overlap'],
  [2, 20982, 'nor does a rod fly into a dumbbell', 'overlap'],
  [2, 21703, 'a needle that is driven into a body comes out again', 'overlap'],
  [2, 21093, 'a bounce that bears on a limit gains no energy', 'energy'],
  [3, 20013, 'a wheel does not climb the load of its own car', 'games/energy'],
  [3, 20207, 'a chip that is flicked from under a character does not lift it', 'games/energy'],
];

inBoth('random mixtures', ({ dim }) => {
  for (const [, seed, name, law = 'containment'] of LATER.filter(([own]) => own === dim)) {
    test(name, () => {
      const messages = breaches(mixture(dim, seed), [law]).map(({ message }) => message);
      assert.deepEqual(messages, []);
    });
  }

  for (const { laws, seeds } of GROUPS) {
    let found;

    for (const law of laws) {
      const known = MISSES[dim][law] ?? 0;
      test(`${known ? `all but ${known} of ` : ''}${seeds[dim]} scenes obey the law of ${law}`, () => {
        found ??= times(seeds[dim], (seed) =>
          breaches(mixture(dim, seed), laws).map((one) => ({ seed, ...one })),
        ).flat();
        const own = found.filter((breach) => breach.law === law);
        const lines = own
          .filter(({ isPassedOver }) => !isPassedOver)
          .map(({ seed, message }) => `seed ${seed}: ${message}`);
        const replay = `npm run mixtures -- SEED --dim ${dim} --law ${law}`;
        assert.ok(lines.length <= known, `${lines.join('\n')}\nShrink one with: ${replay}`);
        // Or an engine that made everything chaotic would pass.
        assert.ok(own.length - lines.length <= seeds[dim] / 3, 'too many scenes are passed over as chaotic');
      });
    }
  }
});
