// A joint takes nothing from the motions that it leaves free, and adds nothing to them.
import { test } from 'node:test';
import { hingeIn } from '../support/joints.js';
import { below, inBoth, near, SPACES, steps } from '../support/spaces.js';
import { onTable } from '../support/step-cases.js';

inBoth('the free motions of joints', (space) => {
  const { World, ball, box, bounds, vec } = space;

  for (const order of ['a', 'b']) {
    test(`a pendulum with limits keeps swinging from a loose stand, as the joint's ${order}`, () => {
      const world = onTable(space, {}, 10);
      const stand = world.add(box({ y: 0.25, width: 4, height: 0.5, mass: 1000 }));
      const bob = world.add(ball({ x: Math.sin(0.5), y: 2 - Math.cos(0.5), radius: 0.1, mass: 1 }));
      const pair = order === 'a' ? [bob, stand] : [stand, bob];
      world.join(...pair, hingeIn(space)(0, 2, { min: -2, max: 2 }));
      steps(world, 600);
      // A period is 2 s, so the next 2.2 s reach both ends of the swing.
      const angles = [];
      steps(world, 132, () => angles.push(Math.atan2(bob.x - stand.x, 2 - bob.y)));
      near((Math.max(...angles) - Math.min(...angles)) / 2, 0.5, 0.025, 'the swing after 10 s');
    });
  }

  test('two balls that hang in a row by ropes on the default anchors do not rise', () => {
    const world = new World({ gravity: vec(0, 1000) });
    const balls = [150, 300].map((y) => world.add(ball({ y, radius: 20 })));
    world.rope(null, balls[0], { from: vec(0, 0) });
    world.rope(balls[0], balls[1]);
    let rise = 0;
    steps(world, 600, () => (rise = Math.max(rise, 150 - balls[0].y, 300 - balls[1].y)));
    below(rise, 1, 'the greatest rise');
  });

  test('two welded elastic balls keep their energy as they bounce in bounds for 30 s', () => {
    const world = new World({ bounds: bounds({ width: 400, height: 300 }) });
    const elastic = { radius: 20, vx: 300, vy: 200, restitution: 1 };
    const [a, b] = [0, 1].map((i) => world.add(ball({ x: 180 + 40 * i, y: 150 + 10 * i, ...elastic })));
    world.join(a, b, { type: 'weld' });
    const start = world.stats.kineticEnergy;
    let [least, most] = [1, 1];
    steps(world, 1800, () => {
      const share = world.stats.kineticEnergy / start;
      [least, most] = [Math.min(least, share), Math.max(most, share)];
    });
    below(1 - least, 0.2, 'the share of the energy that is lost');
    below(most, 1.03, 'the greatest share of the first energy');
  });
});

test('a link between two ball joints keeps its spin about the line of a pull of 1,000 times its weight, 3D', () => {
  const { World, ball, box } = SPACES[3];
  const world = new World({ gravity: [0, -10, 0] });
  const link = world.add(box({ y: -0.5, width: 0.2, height: 1, depth: 0.2, mass: 1, spinY: 10 }));
  // The load comes on with a jerk.
  const load = world.add(ball({ y: -1.5, radius: 0.5, mass: 1000, vy: -1 }));
  world.join(link, null, { type: 'ball', at: [0, 0, 0] });
  world.join(load, link, { type: 'ball', at: [0, -1, 0] });
  steps(world, 60);
  near(link.spinY, 10, 0.3, 'the spin after 1 s');
});

inBoth('jointed bodies in the air', ({ World, ball, vec }) => {
  test('fall as far as a lone one does', () => {
    const world = new World({ gravity: vec(0, 1000) });
    const [a, b] = [0, 50].map((x) => world.add(ball({ x, radius: 10 })));
    world.join(a, b, { type: 'distance' });
    steps(world, 60);
    near(a.y, 500, 0.05, 'y');
  });
});

test('a sprung ball joint moves its bodies alike with a and b either way, 3D', () => {
  const { World, ball, box, axisAngle } = SPACES[3];
  const [one, other] = [false, true].map((swapped) => {
    const world = new World();
    const rotation = axisAngle([1, 2, 3], 1);
    const limb = world.add(box({ width: 2, height: 0.2, depth: 0.4, rotation, spinX: 2, spinY: -3 }));
    const pair = [limb, world.add(ball({ x: 2, radius: 0.6 }))];
    world.join(...(swapped ? pair.reverse() : pair), { type: 'ball', at: [1, 0, 0], axis: [1, 1, 0], frequency: 1 });
    steps(world, 30);
    return limb.rotation;
  });
  for (const part of 'xyzw') near(one[part], other[part], 0.005, `the rotation's ${part}`);
});

test("a rope's joints twist about the rope, 3D", () => {
  const world = new SPACES[3].World();
  const { bodies, joints } = world.rope(null, null, { from: [0, 0, 0], to: [0, 3, 0], links: 3 });
  bodies[1].spinY = 1;
  steps(world, 30);
  near(joints[1].angle, 0.5, 0.01, 'the twist');
});
