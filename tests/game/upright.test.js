// Characters under a gravity that is not the world's.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { below, inBoth, near, speedOf, steps } from '../support/spaces.js';

inBoth('a character under other gravity', ({ World, ball, box, vec, dim, rotate, angleOf }) => {
  const capsule = { shape: 'capsule', height: 2, ...(dim === 2 ? { width: 1 } : { radius: 0.5 }) };
  const headOf = (body, y) => rotate(vec(0, y), dim === 2 ? body.angle : body.rotation);
  const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y, (a.z ?? 0) - (b.z ?? 0));

  function planet(world, x = 0) {
    world.add(ball({ type: 'static', x, radius: 15, field: { pull: 10 } }));
    return world.add(ball({ type: 'static', x, radius: 9 }));
  }

  for (const shape of [capsule, box({ width: 1, height: 2, depth: 1 })]) {
    test(`walks round a planet upright and at a steady speed, as a ${shape.shape}`, () => {
      const world = new World();
      const ground = planet(world);
      const hero = world.add({ type: 'character', y: 10, vx: 2 * Math.PI, ...shape });
      steps(world, 600, () => {
        assert.equal(hero.ground, ground);
        near(Math.hypot(hero.x, hero.y), 10, 0.01, 'its height');
        below(apart(hero.up, { x: hero.x / 10, y: hero.y / 10 }), 0.002, 'the error of up');
        below(apart(hero.up, headOf(hero, dim === 2 ? -1 : 1)), 0.002, 'its lean');
        near(speedOf(hero), 2 * Math.PI, 0.01, 'its speed');
      });
      below(apart(hero, { x: 0, y: 10 }), 0.2, 'the miss after a lap');
    });
  }

  test('jumps along up to another planet, and does so again after a load', () => {
    const world = new World();
    const moon = [0, 30].map((x) => planet(world, x))[1];
    const hero = world.add({ type: 'character', x: 10.1, ...capsule });
    steps(world, 20);
    Object.assign(hero, { vx: 11 * hero.up.x, vy: 11 * hero.up.y });
    steps(world, 20);
    const copy = World.fromJSON(JSON.stringify(world.toJSON({ resume: true })));
    for (const each of [world, copy]) steps(each, 120);
    assert.equal(hero.ground, moon);
    near(hero.x, 20, 0.01);
    near(hero.up.x, -1, 1e-4);
    assert.equal(copy.checksum(), world.checksum());
  });

  test("stands on a wall by its own gravity, and turns back under the world's", () => {
    const world = new World({ gravity: vec(0, -10) });
    const wall = world.add(box({ type: 'static', x: 5.5, width: 1, height: 40 }));
    const hero = world.add({ type: 'character', gravity: vec(10, 0), ...capsule });
    steps(world, 90);
    assert.equal(hero.ground, wall);
    near(hero.x, 4, 0.01);
    below(apart(headOf(hero, 1), vec(-1, 0)), 1e-4);
    hero.gravity = null;
    world.step();
    near(angleOf(hero), 0, 1e-4);
    assert.deepEqual(hero.up, vec(0, 1));
  });

  test('has an up that no gravityScale changes, and that is -y with no gravity', () => {
    const world = new World();
    const hero = world.add({ type: 'character', ...capsule });
    assert.deepEqual(hero.up, vec(0, -1));
    hero.gravity = vec(-3, 0);
    for (const gravityScale of [0, -1]) assert.deepEqual(Object.assign(hero, { gravityScale }).up, vec(1, 0));
    assert.throws(() => (hero.up = vec(0, 1)), TypeError);
  });
});
