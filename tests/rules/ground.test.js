import assert from 'node:assert/strict';
import { test } from 'node:test';
import { below, inBoth, near, speedOf, steps, times } from '../support/spaces.js';

inBoth('ground friction', ({ World, dim, vec, ball, box, spin, spinOf, angleOf }) => {
  const crate = (options) => box({ width: 1, height: 1, mass: 1, groundFriction: 5, ...options });
  const torque = (amount) => (dim === 2 ? amount : vec(0, 0, amount));

  test('takes that much speed each second, from the rim too, and then lets a body sleep', () => {
    const world = new World();
    const puck = world.add(ball({ radius: 0.5, vx: 6, vy: 8, groundFriction: 5, ...spin(15) }));
    steps(world, 60);
    near(speedOf(puck), 5, 1e-4);
    near(spinOf(puck), 5, 1e-3);
    steps(world, 120);
    near(puck.x, 6, 1e-3);
    near(puck.y, 8, 1e-3);
    assert.ok(puck.sleeping);
  });

  test('holds against a lesser force, torque or slope, and yields to a greater', () => {
    const world = new World();
    const [held, moved] = [0, 10].map((y) => world.add(crate({ y })));
    const sloped = world.add(crate({ y: 20, gravity: vec(4, 0) }));
    steps(world, 60, () => {
      held.applyForce(vec(4.9, 0));
      held.applyTorque(torque(0.5));
      moved.applyForce(vec(7, 0));
    });
    below(Math.abs(held.x) + Math.abs(angleOf(held)) + Math.abs(sloped.x), 1e-6);
    near(moved.vx, (2 * 59) / 60, 1e-4);
    assert.ok(sloped.sleeping);
  });

  for (const way of ['contacts', 'joints']) {
    test(`adds up along a row that is pushed through ${way}`, () => {
      for (const [force, speed] of [
        [14, 0],
        [21, 2],
      ]) {
        const world = new World();
        const row = times(3, (x) => world.add(crate({ x: way === 'joints' ? 2 * x : x })));
        if (way === 'joints') [0, 1].forEach((i) => world.join(row[i], row[i + 1], { type: 'weld' }));
        const start = row[2].x;
        for (let i = 0; i < 60; i++) {
          row[0].applyForce(vec(force, 0));
          world.step();
        }
        near(row[2].vx, speed, 0.02, `the speed under ${force}`);
        near(row[2].x - start, speed / 2, speed ? 0.04 : 0.005, `the way under ${force}`);
      }
    });
  }

  test('leaves a bounce exact, and the ball that is struck goes as far as the other would have', () => {
    for (const gap of [3, 3.03, 3.07]) {
      const world = new World();
      const options = { radius: 0.5, restitution: 1, groundFriction: 5 };
      const [cue, target] = [world.add(ball(options)), world.add(ball({ ...options, x: gap }))];
      steps(world, 40);
      cue.vx = 10;
      steps(world, 180);
      near(cue.x, gap - 1, 0.002);
      near(target.x, 11, 0.005);
    }
  });
});
