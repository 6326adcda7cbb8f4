// A deep tank of frictionless balls neither boils nor is crushed.
import { test } from 'node:test';
import { below, inBoth, steps, times } from '../support/spaces.js';

inBoth('a deep tank', ({ dim, World, vec }) => {
  test('10,000 frictionless balls that stand 200 deep gain no energy, and are not crushed', () => {
    // A square lattice, which a little disorder lets settle into a closer one. In 3D it is 10 by 5 across.
    const [columns, layers] = dim === 2 ? [50, 1] : [10, 5];
    const bounds = { top: -1000, width: 4 * columns + 2, height: 1000, ...(dim === 3 && { depth: 4 * layers + 2 }) };
    const world = new World({ gravity: vec(0, 1000), bounds });
    const shift = (i, pace) => 3 + 0.5 * Math.sin(pace * Math.floor(i / 50));
    world.addMany({
      radius: 2,
      friction: 0,
      x: times(10000, (i) => 4 * (i % columns) + shift(i, 1)),
      y: times(10000, (i) => -2 - 4 * Math.floor(i / 50)),
      ...(dim === 3 && { z: times(10000, (i) => 4 * Math.floor((i % 50) / columns) + shift(i, 1.7)) }),
    });
    const weight = 1000 * world.body(0).mass;
    const read = () => world.state.y.reduce((sum, y) => sum - weight * y, world.stats.kineticEnergy);
    const start = read();
    let [least, rise] = [1, 0];
    steps(world, 240, () => {
      const share = read() / start;
      [least, rise] = [Math.min(least, share), Math.max(rise, share - least)];
    });
    // The closest packing is √3/2 as tall as a square one, and in 3D 1/√2. The spare width lowers both.
    const floor = dim === 2 ? 0.7 : 0.55;
    below(rise, 0.03, `after a fall to ${least} of the first energy, the rise`);
    below(1 - least, 1 - floor, 'the share of the energy that is lost');
  });
});
