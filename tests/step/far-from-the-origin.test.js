// Moves that are too small for a far body's coordinates still add up.
import { test } from 'node:test';
import { inBoth, near, steps } from '../support/spaces.js';

inBoth('far from the origin', ({ World, ball }) => {
  test('a slow ball at x = 1,000,000 goes as far as its velocity says', () => {
    const world = new World();
    const body = world.add(ball({ x: 1e6, radius: 10, vx: 1.5 }));
    steps(world, 600);
    near(body.x - 1e6, 15, 1 / 8, 'the way that it went in 10 s'); // Floats there are 1/16 apart.
  });
});
