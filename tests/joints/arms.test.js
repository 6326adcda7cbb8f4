// Motors and limits in a row of light links hold a heavy load as their locks do.
import { test } from 'node:test';
import { hingeIn } from '../support/joints.js';
import { below, inBoth, near, SPACES, steps, times } from '../support/spaces.js';

inBoth('an arm of light links', (space) => {
  const { World, ball, box, vec } = space;

  /** Links a metre long, level from the origin, on the world or on a heavy block that stands on the floor. */
  function arm(links, mass, options, isLoose) {
    const world = new World({ gravity: vec(0, -9.81), sleep: false });
    if (isLoose) world.add(box({ y: -11, width: 100, height: 2, type: 'static' }));
    const base = isLoose ? world.add(box({ x: -5, y: -4.75, width: 9, height: 10.5, mass: 1e5 })) : null;
    const bars = times(links, (i) => world.add(box({ x: i + 0.5, width: 1, height: 0.1, depth: 0.1, mass: 1 })));
    const joints = bars.map((bar, i) => world.join(bar, bars[i - 1] ?? base, hingeIn(space)(i, 0, options)));
    const load = world.add(ball({ x: links + 0.2, radius: 0.2, mass }));
    world.join(load, bars.at(-1), { type: 'weld' });
    const heights = [];
    const run = (count) => steps(world, count, () => heights.push(load.y));
    return { joints, heights, run };
  }

  const HOLDS = { brakes: { motorSpeed: 0 }, limits: { min: 0, max: 1 } };
  for (const [name, options] of Object.entries(HOLDS)) {
    for (const isLoose of [false, true]) {
      test(`holds a load on its ${name}, from ${isLoose ? 'a loose block' : 'the world'}`, () => {
        for (const links of [2, 4, 8]) {
          for (const mass of [10, 1000]) {
            const { heights, run } = arm(links, mass, options, isLoose);
            run(90);
            below(Math.max(...heights.map(Math.abs)), 0.01 * links, `the sag of ${links} links under ${mass}`);
          }
        }
      });
    }
  }

  test('stops dead where it falls onto its limits', () => {
    const { joints, heights, run } = arm(4, 100, { min: -0.15, max: 1 });
    run(120);
    for (const joint of joints) near(joint.angle, -0.15, 0.005, 'the angle');
    near(Math.min(...heights), heights.at(-1), 0.02, 'the lowest that the load came');
  });

  test('holds its load on brakes that are put on later', () => {
    const { joints, heights, run } = arm(4, 100, {});
    run(2);
    for (const joint of joints) joint.motorSpeed = 0;
    run(60);
    near(heights.at(-1), heights[1], 0.02, 'the height');
  });

  test('is held still by the stiffest servos', () => {
    for (const frequency of [1000, 1e6]) {
      const { heights, run } = arm(4, 1, { frequency });
      run(180);
      below(Math.max(...heights.map(Math.abs)), 0.04, `the sag at a frequency of ${frequency}`);
    }
  });

  test('gives way at the one motor that is too weak', () => {
    const { joints, run } = arm(3, 100, { motorSpeed: 0 });
    joints[1].motorForce = 0.5 * 100 * 9.81 * 2.2;
    run(30);
    below(joints[1].angle, -0.1, 'its angle');
    for (const i of [0, 2]) near(joints[i].angle, 0, 0.002, `the angle of joint ${i}`);
  });
});

test('in space, a row of light links that falls onto its cones hangs there under a heavy load', () => {
  const { World, ball, box } = SPACES[3];
  const world = new World({ gravity: [0, -9.81, 0] });
  const bars = times(4, (i) => world.add(box({ x: i + 0.5, width: 1, height: 0.1, depth: 0.1, mass: 1 })));
  const cone = { type: 'ball', axis: [1, 0, 0], swing: 0.1, min: -0.1, max: 0.1 };
  bars.forEach((bar, i) => world.join(bar, bars[i - 1] ?? null, { ...cone, at: [i, 0, 0] }));
  const load = world.add(ball({ x: 4.2, z: 0.1, radius: 0.2, mass: 1000 }));
  world.join(load, bars[3], { type: 'weld' });
  const drop = [1, 1, 1, 1.2].reduce((sum, length, i) => sum + length * Math.sin(0.1 * (i + 1)), 0);
  steps(world, 45);
  steps(world, 120, () => near(load.y, -drop, 0.08, 'its height'));
});
