// world.shift: everything moves, and nothing else changes.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inBoth, near, steps, times } from '../support/spaces.js';

inBoth('a shift', ({ World, vec, box, bounds }) => {
  function scene() {
    const world = new World({ gravity: vec(0, 1000), bounds: bounds({ width: 800, height: 400 }) });
    const stack = times(3, (i) => world.add(box({ width: 20, height: 20, x: 50, y: 390 - 20 * i })));
    const bob = world.add({ radius: 5, x: 200, y: 100 });
    world.join(bob, null, { type: 'distance', to: vec(150, 50) });
    const loads = [1, 1.01].map((mass, i) => world.add({ radius: 5, x: 300 + 50 * i, y: 200, mass }));
    world.join(...loads, { type: 'pulley', over: [vec(300, 50), vec(350, 50)] });
    const lift = world.add(box({ width: 100, height: 10, x: 500, y: 300, type: 'kinematic', vx: 20 }));
    world.add({ radius: 10, x: 500, y: 285, type: 'character' });
    const door = world.add(box({ width: 10, height: 10, x: 700, y: 100, type: 'kinematic' }));
    world.add({ radius: 50, x: 50, y: 370, type: 'static', sensor: true });
    steps(world, 90);
    door.moveTo(vec(710, 100));
    return { world, stack, lift };
  }

  test('wakes nothing and fires nothing, and all goes on as it would have', () => {
    const [still, moved] = times(2, scene);
    assert.ok(moved.stack.every((body) => body.sleeping));
    for (const type of ['begin', 'end', 'hit', 'wake', 'escape']) moved.world.on(type, () => assert.fail(type));
    moved.world.shift(vec(-1000.25, 64));
    assert.deepEqual([moved.world.bounds.left, moved.world.bounds.top], [-1000.25, 64]);
    assert.equal(moved.world.raycast(vec(-950, 64), vec(-950, 500)).body, moved.stack[2]);
    for (const { world } of [still, moved]) steps(world, 30);
    still.world.bodies.forEach(({ x, y, sleeping }, i) => {
      const body = moved.world.body(i);
      near(Math.hypot(body.x + 1000.25 - x, body.y - 64 - y), 0, 0.05, `the error in body ${i}`);
      assert.equal(body.sleeping, sleeping);
    });
  });

  test('takes the draw pose along, and what was written to the state', () => {
    const { world, lift } = scene();
    world.update(0.025);
    const { drawX } = lift;
    world.state.y[3] = 90;
    world.shift(vec(100, 10));
    near(lift.drawX, drawX + 100, 1e-3);
    world.update(0.001);
    near(lift.drawX, drawX + 100.02, 1e-3);
    assert.equal(world.body(3).y, 100);
  });

  test('past the limit of coordinates is refused, and changes nothing', () => {
    const world = new World();
    [0, 9e8].forEach((x) => world.add({ radius: 1, x }));
    const before = world.checksum();
    assert.throws(() => world.shift(vec(2e8, 0)), /^RangeError: world.shift: this would take a body/);
    assert.throws(() => world.shift(vec(NaN, 0)), /world.shift: vector.x must be/);
    assert.deepEqual([world.checksum(), world.body(0).x], [before, 0]);
  });
});
