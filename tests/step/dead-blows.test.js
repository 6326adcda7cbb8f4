// With no restitution nothing bounces, however many light bodies the blow goes through.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { GAME_LAWS } from '../mixtures/games.js';
import { below, inBoth, near, steps, times } from '../support/spaces.js';

inBoth('a heavy crate that falls on light ones', ({ World, box, vec }) => {
  function drop(count, mass, speed) {
    const world = new World({ gravity: vec(0, -10) });
    const crate = (y, options) => world.add(box({ y, width: 1, height: 0.5, mass: 1, ...options }));
    world.add(box({ type: 'static', y: -1, width: 40, height: 2 }));
    times(count, (i) => crate(0.25 + 0.5 * i));
    steps(world, 10);
    const rest = 0.25 + 0.5 * count;
    return { world, rest, heavy: crate(rest + speed / 25, { mass, vy: -speed }) };
  }

  test('is borne though it is thrown down again in every step', () => {
    const { world, rest, heavy } = drop(2, 50, 3);
    steps(world, 300, () => {
      heavy.vy = -3;
      below(rest - heavy.y, 0.25, 'how far it has sunk');
    });
  });

  for (const count of [1, 2, 4]) {
    test(`does not leave a stack of ${count} again`, () => {
      for (const mass of [1, 10, 100, 1000]) {
        for (const speed of [2, 5, 10]) {
          const { world, rest, heavy } = drop(count, mass, speed);
          steps(world, 3);
          steps(world, 60, () => below(heavy.y - rest, 0.01, `the hop of ${mass} at ${speed}`));
        }
      }
    });

    test(`does not sleep until a stack of ${count} has risen again`, () => {
      const { world, rest, heavy } = drop(count, 100, 10);
      steps(world, 300);
      assert.ok(heavy.sleeping);
      near(heavy.y, rest, 0.02, 'its height');
    });
  }
});

test("a character's weight on loose things is no blow, and the floor bears all of it", () => {
  for (const seed of [80104, 80168]) assert.equal(GAME_LAWS['games/weight']({ dim: 2, seed }), undefined);
});
