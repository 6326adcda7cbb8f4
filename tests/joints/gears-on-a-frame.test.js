// Gears mesh by their turns on the frame that bears them.
import { test } from 'node:test';
import { hingeIn } from '../support/joints.js';
import { inBoth, near, steps } from '../support/spaces.js';

inBoth('gears on a frame', (space) => {
  const { World, ball, box, spin } = space;

  for (const braked of ['b', 'a']) {
    test(`neither of two gears turns on a turning frame while ${braked} is braked`, () => {
      const world = new World();
      const frame = world.add(box({ width: 200, height: 20, type: 'kinematic', ...spin(1) }));
      const gears = { a: world.add(ball({ x: -40, radius: 20 })), b: world.add(ball({ x: 30, radius: 40 })) };
      const axles = Object.entries(gears).map(([name, gear]) => [
        name,
        world.join(gear, frame, hingeIn(space)(gear.x, 0, name === braked && { motorSpeed: 0 })),
      ]);
      world.join(gears.a, gears.b, { type: 'gear', ratio: 2 });
      steps(world, 120);
      for (const [name, axle] of axles) near(axle.angle, 0, 0.05, `the turn of ${name} on the frame`);
    });
  }
});
