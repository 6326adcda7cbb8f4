// A bounce meets the mass that joints put behind it.
import { test } from 'node:test';
import { hingeIn } from '../support/joints.js';
import { inBoth, near, steps } from '../support/spaces.js';

inBoth('a blow on a jointed body', (space) => {
  const { World, ball, box, vec } = space;

  for (const restitution of [0.5, 1]) {
    test(`a light bumper on a heavy body bounces it by a restitution of ${restitution}`, () => {
      const world = new World();
      world.add(box({ type: 'static', x: 120, width: 40, height: 400 }));
      const bumper = world.add(ball({ radius: 10, mass: 1, vx: 300, restitution }));
      const hull = world.add(ball({ x: -50, radius: 20, mass: 100, vx: 300 }));
      world.join(bumper, hull, { type: 'weld' });
      steps(world, 30);
      near(hull.vx, -300 * restitution, 3, 'vx');
    });
  }

  for (const mass of [3, 10, 100]) {
    test(`a light piston strikes a crate of ${mass} times its mass dead, wherever in a step they meet`, () => {
      for (let x = 1; x < 1.033; x += 0.004) {
        const world = new World({ gravity: vec(0, -9.81) });
        world.add(box({ type: 'static', y: -1, width: 100, height: 2 }));
        const head = world.add(box({ y: 0.5, width: 0.2, height: 0.6, mass: 1 }));
        world.join(head, null, { type: 'slider', axis: vec(1, 0), motorSpeed: 2 });
        const crate = world.add(box({ x, y: 0.5, width: 1, height: 1, mass }));
        let fastest = 0;
        steps(world, 30, () => (fastest = Math.max(fastest, crate.vx)));
        near(fastest, 2, 0.06, `its greatest speed, from ${x}`);
      }
    });

    test(`a light bumper on ${mass} times its mass goes on with what it strikes dead`, () => {
      const world = new World();
      const bumper = world.add(box({ width: 0.2, height: 0.6, mass: 1, vx: 2 }));
      world.join(bumper, world.add(box({ x: -1, width: 0.5, height: 0.5, mass, vx: 2 })), { type: 'weld' });
      const crate = world.add(box({ x: 1.01, width: 1, height: 1, mass: mass + 1 }));
      steps(world, 30);
      near(crate.vx, 1, 0.03, 'vx');
    });
  }

  test('an elastic pendulum comes back from a wall as high as it began', () => {
    const world = new World({ gravity: vec(0, 1000) });
    world.add(box({ type: 'static', x: 80, y: 200, width: 40, height: 400 }));
    const bob = world.add(ball({ x: -200, radius: 10, restitution: 1 }));
    world.join(bob, null, hingeIn(space)(0, 0));
    steps(world, 60);
    let top = Infinity;
    steps(world, 90, () => (top = Math.min(top, bob.y)));
    near(top, 0, 2, 'the highest y');
  });
});

inBoth('a blow with no restitution', ({ World, box, vec }) => {
  for (const mass of [1, 9, 100]) {
    test(`stops a head with a haft ${mass} times as heavy welded behind it`, () => {
      for (const x of [0, 2]) {
        const world = new World();
        world.add(box({ x: 100, width: 20, height: 400, type: 'static' }));
        const head = world.add(box({ x, width: 20, height: 20, mass: 1, vx: 300 }));
        const haft = world.add(box({ x: x - 30, width: 40, height: 10, depth: 10, mass, vx: 300 }));
        world.join(head, haft, { type: 'weld', at: vec(x - 10, 0) });
        steps(world, 40);
        near(haft.vx, 0, 3, 'its speed');
      }
    });
  }
});
