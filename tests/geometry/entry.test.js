// carom/geometry has a core of its own, and must answer exactly as carom does.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as whole from 'carom';
import * as small from 'carom/geometry';
import { KINDS, RandomShapes } from '../support/random-shapes.js';

test('it has every call of carom that needs no world', () => {
  const needsWorld = ['World', 'draw', 'run'];
  assert.deepEqual([...Object.keys(small), ...needsWorld].sort(), Object.keys(whole).sort());
});

test('it gives the same bits for shapes of every kind, and for bodies', () => {
  const random = new RandomShapes(2, 1);
  const kinds = [...KINDS[2], 'tilemap'];
  const place = () => random.fields(random.vector(3));
  const make = (kind) => ({ ...random.geometry(kind, 1), ...place(), ...(kind === 'tilemap' ? {} : random.turn()) });
  const world = new whole.World();
  for (const [first, second] of kinds.flatMap((a) => kinds.map((b) => [a, b]))) {
    const [a, shape, from, to] = [make(first), make(second), place(), place()];
    for (const b of second === 'point' ? [shape] : [shape, world.add({ ...shape, type: 'static' })]) {
      const answers = (entry) => [
        ...['overlaps', 'distance', 'contact', 'closest'].map((call) => entry[call](a, b)),
        ...['boundingBox', 'boundingCircle'].map((call) => entry[call](b)),
        entry.contains(b, from),
        entry.raycast(b, from, to),
        entry.sweep(a, to, b),
        entry.rotate(from, to.x),
      ];
      assert.deepEqual(answers(small), answers(whole), `${first} and ${second}`);
    }
  }
});

test('it explains a bad shape', () => {
  assert.throws(() => small.boundingBox({ shape: 'polygon', points: [0, 0, 9, 9, 9, 0, 0, 9] }), /cross/);
});
