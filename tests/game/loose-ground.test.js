// A character's body is unyielding to contacts, which must not show where only its weight is at work.
import { test } from 'node:test';
import { below, inBoth, near, speedOf, steps } from '../support/spaces.js';

const G = 10;

inBoth('a character and a loose ground', (space) => {
  const { World, ball, box, vec } = space;
  const hero = (world, more) =>
    world.add(box({ type: 'character', width: 0.6, height: 1.8, depth: 0.6, mass: 1, stepHeight: 0.3, ...more }));
  function floored() {
    const world = new World({ gravity: vec(0, -G) });
    world.add(box({ type: 'static', y: -1, width: 50, height: 2, depth: 50 }));
    return world;
  }

  for (const physical of [true, false]) {
    const who = physical ? 'a physical one' : 'a plain one';

    test(`${who} gives a raft no more than its momentum, wherever in a step it lands`, () => {
      // It falls 0.09 in its last step, and a contact is made within a thousandth or so.
      for (let drop = 1.35; drop < 1.45; drop += 0.001) {
        const world = new World({ gravity: vec(0, -G) });
        const raft = world.add(box({ width: 3, height: 0.5, depth: 3, mass: 100, gravityScale: 0 }));
        hero(world, { y: 1.15 + drop, physical });
        steps(world, 40);
        near(-100 * raft.vy, physical ? G * world.time : 0, 0.2, `the momentum from a drop of ${drop}`);
      }
    });

    test(`${who} steps down from a plank and leaves it lying`, () => {
      const world = floored();
      const plank = world.add(box({ y: 0.1, width: 2, height: 0.2, depth: 2, mass: 10 }));
      const body = hero(world, { y: 1.1, physical });
      for (let step = 0; step < 40; step++) {
        body.vx = 3;
        world.step();
        below(speedOf(plank), G / 60, `its speed after step ${step}`);
      }
      near(body.y, 0.9, 0.01, 'on the floor');
    });

    test(`${who} that walks on in a crate that was put into it does not shoot that off`, () => {
      const world = floored();
      const body = hero(world, { y: 0.9, physical });
      world.add(box({ type: 'static', x: -0.8, y: 1, width: 1, height: 2, depth: 2 }));
      steps(world, 5);
      const crate = world.add(box({ x: 0.55, y: 0.5, width: 1, height: 1, depth: 1, mass: 0.1 }));
      for (let step = 0; step < 30; step++) {
        body.vx = 2;
        world.step();
        below(speedOf(crate), 2 * 2, `its speed after step ${step}`);
      }
    });

    for (const type of ['dynamic', 'kinematic']) {
      test(`${who} is left on a ball that its ${type} ground sinks past`, () => {
        const world = floored();
        const stone = world.add(ball({ x: 0.25, y: 0.2, radius: 0.2, mass: 5 }));
        const sinking = { type, vy: -0.5, mass: 1000, gravityScale: 0 };
        world.add(box({ x: -0.5, y: 0.55, width: 0.8, height: 0.1, depth: 1, ...sinking }));
        const body = hero(world, { y: 1.5, physical });
        steps(world, 50);
        near(body.y, 0.4 + 0.9, 0.01, 'its height');
        near(stone.y, 0.2, 0.01, "the ball's height");
      });
    }
  }

  test('one that a loose ground lifts takes along what lies on its head', () => {
    const world = new World({ gravity: vec(0, -G) });
    const lift = world.add(box({ y: -0.25, width: 3, height: 0.5, depth: 3, vy: 0.5, mass: 1000, gravityScale: 0 }));
    const body = hero(world, { y: 0.9 });
    const hat = world.add(box({ y: 1.9, width: 0.4, height: 0.2, depth: 0.4 }));
    steps(world, 60);
    near(body.y - lift.y, 1.15, 0.01, 'over the lift');
    near(hat.y - body.y, 1, 0.05, 'over its head');
  });
});
