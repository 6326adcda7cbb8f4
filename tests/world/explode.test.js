// What a blast does to the bodies round it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inBoth, near, speedOf, steps } from '../support/spaces.js';

inBoth('explode', ({ World, vec, ball, box, bounds, spinOf }) => {
  const blast = { x: 0, y: 0, radius: 100, speed: 50 };

  test('gives a speed that falls with the gap, whatever the mass, and returns the dynamic bodies in reach', () => {
    const world = new World();
    const light = world.add(ball({ x: 30, y: 40, radius: 10, vx: 1 }));
    const heavy = world.add(ball({ x: -90, radius: 10, density: 50 }));
    const spared = [
      { x: 80, y: 80 },
      { y: -50, type: 'kinematic' },
      { y: 70, tag: 'hero' },
    ].map((options) => world.add(ball({ radius: 10, ...options })));
    const found = world.explode(blast, { exclude: 'hero' });
    assert.ok(found.length === 2 && found[0] === light && found[1] === heavy);
    near(light.vx, 1 + 30 * 0.6, 1e-4);
    near(light.vy, 30 * 0.8, 1e-4);
    near(heavy.vx, -10, 1e-4);
    assert.deepEqual(spared.map(speedOf), [0, 0, 0]);
  });

  test('pushes at the nearest point, or at the centre of a body that holds the blast', () => {
    const world = new World();
    const plank = world.add(box({ x: 20, y: 55, width: 60, height: 10 }));
    const holder = world.add(box({ x: 3, y: -4, width: 40, height: 20 }));
    world.explode(blast);
    near(plank.vy, 25, 1e-3);
    near(spinOf(plank), (-20 * 25 * 12) / (60 ** 2 + 10 ** 2), 1e-3);
    near(holder.vx, 30, 1e-3);
    near(holder.vy, -40, 1e-3);
    near(spinOf(holder), 0, 0);
  });

  test('wakes a sleeper, throws one at its very centre upward, and reaches across a seam', () => {
    const edges = { left: 'wrap', right: 'wrap' };
    const world = new World({ gravity: vec(0, 100), bounds: bounds({ width: 400, height: 100, edges }) });
    const [centred, across] = [20, 370].map((x) => world.add(ball({ x, y: 90, radius: 10 })));
    steps(world, 60);
    assert.ok(across.sleeping);
    world.explode({ ...blast, ...centred.position });
    near(centred.vy, -50, 1e-3);
    near(across.vx, -30, 1e-3);
    assert.ok(!across.sleeping);
  });

  test('refuses what makes no sense, by name', () => {
    for (const [name, value] of Object.entries({ radius: 0, speed: undefined, x: NaN, power: 1 }))
      assert.throws(() => new World().explode({ ...blast, [name]: value }), new RegExp(`world.explode.*${name}`));
  });
});
