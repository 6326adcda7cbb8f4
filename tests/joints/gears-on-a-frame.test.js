// Gears mesh by their turns on the frame that bears them.
import { test } from 'node:test';
import { hingeIn } from '../support/joints.js';
import { inBoth, near, SPACES, steps } from '../support/spaces.js';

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

test('a lopsided gear whose axle bears a far heavier pendulum keeps its speed, in 3D', () => {
  const { World, ball, box } = SPACES[3];
  const world = new World({ gravity: [0, -1000, 0] });
  const axis = [-0.7, 0.25, 0.67];
  const [pinion, gear] = [box({ y: -80, width: 20, height: 2, depth: 2 }), box({ width: 26, height: 5, depth: 5 })].map(
    (options) => world.add({ ...options, spinX: -2.8, spinY: 1, spinZ: 2.68 }),
  );
  for (const body of [pinion, gear]) world.join(body, null, { type: 'hinge', at: [0, body.y, 0], axis });
  world.join(pinion, gear, { type: 'gear', ratio: -1, axis, otherAxis: axis });
  world.join(world.add(ball({ x: 120, y: -35, z: -90, radius: 40 })), gear, { type: 'distance' });
  steps(world, 240, () => near(gear.spinX, -2.8, 0.15, 'its spin'));
});
