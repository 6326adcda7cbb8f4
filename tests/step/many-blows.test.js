// A blow passes through many touching balls as it does through a few.
import { test } from 'node:test';
import { inBoth, near, steps, times } from '../support/spaces.js';

inBoth('blows among many balls', ({ World, ball }) => {
  for (const count of [64, 66, 200]) {
    test(`a blow runs down a row of ${count} touching balls`, () => {
      const world = new World();
      const add = (x, vx) => world.add(ball({ x, vx, radius: 10, restitution: 0.999 }));
      const row = times(count, (i) => add(20 * i, 0));
      add(-50, 300);
      steps(world, 60);
      // Each blow between equal balls hands on (1 + e) / 2 of the speed.
      const expected = 300 * ((1 + 0.999) / 2) ** count;
      near(row.at(-1).vx, expected, 0.015 * expected, 'the speed of the last');
    });
  }

  test('a rack of 36 balls keeps about two thirds of the energy of the break', () => {
    const world = new World();
    const add = (options) => world.add(ball({ radius: 10, restitution: 0.95, ...options }));
    // A hair's gap between the balls makes each blow a single one, so that their order is not open.
    const half = 10.05;
    for (let row = 0; row < 8; row++)
      times(row + 1, (i) => add({ x: row * half * Math.sqrt(3), y: half * (2 * i - row) }));
    add({ x: -100, vx: 1000 });
    const start = world.stats.kineticEnergy;
    steps(world, 60);
    near(world.stats.kineticEnergy / start, 0.68, 0.03, 'the share of the energy that is kept');
  });
});
