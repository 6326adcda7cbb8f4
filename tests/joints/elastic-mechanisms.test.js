// With no friction and a restitution of 1, a mechanism bounces back at its own speed, however it is stepped.
import { test } from 'node:test';
import { inBoth, near, steps } from '../support/spaces.js';

const ELASTIC = { restitution: 1, friction: 0 };

inBoth('an elastic mechanism', ({ World, ball, box, vec }) => {
  const walled = (options) => {
    const world = new World(options);
    world.add(box({ type: 'static', x: 120, width: 40, height: 4000, depth: 4000, ...ELASTIC }));
    return world;
  };

  for (const timeStep of [1 / 60, 1 / 1200]) {
    test(`bounces back at its own speed when it creeps up to a wall, in steps of 1/${Math.round(1 / timeStep)}`, () => {
      const world = walled({ timeStep, sleep: false });
      const [head, tail] = [78, 20].map((x) => world.add(box({ x, width: 40, height: 40, vx: 5, ...ELASTIC })));
      world.join(head, tail, { type: 'distance' });
      steps(world, 0.7 / timeStep);
      near(tail.vx, -5, 0.05, 'vx');
    });
  }

  test('bounces whole at the end of a long lever on a small ball', () => {
    const world = walled();
    const hub = world.add(ball({ y: -150, radius: 4, ...ELASTIC }));
    const head = world.add(ball({ radius: 10, vx: 300, ...ELASTIC }));
    world.join(hub, null, { type: 'weld' });
    world.join(head, hub, { type: 'slider', axis: vec(1, 0) });
    const tip = world.add(ball({ x: 20, y: 120, radius: 3, vx: 300, ...ELASTIC }));
    world.join(tip, head, { type: 'weld' });
    steps(world, 25);
    near(head.vx, -300, 3, 'vx');
  });
});
