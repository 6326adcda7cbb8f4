// The first seeds of the laws of particles.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inBoth, times } from '../support/spaces.js';
import { LIQUID_LAWS } from './liquids.js';

inBoth('random scenes of particles', ({ dim }) => {
  for (const law of ['liquid/containment', 'liquid/energy', 'liquid/rollback']) {
    test(`obey ${law}`, () => {
      assert.deepEqual(times(dim === 2 ? 6 : 2, (seed) => LIQUID_LAWS[law]({ dim, seed })?.message ?? []).flat(), []);
    });
  }
});

test('a small body by a wall, where the grid holds no liquid, throws none', () => {
  assert.equal(LIQUID_LAWS['liquid/energy']({ dim: 3, seed: 42334 }), undefined);
});

test('a thin wall that leans over the floor sweeps all the water before it', () => {
  for (const seed of [20231, 20313, 20705, 23349])
    assert.equal(LIQUID_LAWS['liquid/containment']({ dim: 2, seed }), undefined);
});
