// Characters on soft ground.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { inBothSoft, pinRim } from '../support/soft.js';
import { near, steps } from '../support/spaces.js';

inBothSoft('a character on a soft body', ({ dim, World, open, floor, sheet, box, ball }) => {
  const capsule = { shape: 'capsule', height: 0.9, ...(dim === 2 ? { width: 0.4 } : { radius: 0.2 }) };
  const slab = (world, options) => world.addSoft(box({ width: 6, height: 1, depth: 2, spacing: 0.5, ...options }));
  function net(world) {
    const cloth = world.addSoft(sheet(6, 0.5, { y: 1, mass: 3 }));
    pinRim(cloth, 6);
    return cloth;
  }

  function landOn(make, options) {
    const world = open();
    floor(world);
    const soft = make(world);
    const hero = world.add({ ...capsule, type: 'character', x: -1, y: 1.6, mass: 0.2, ...options });
    steps(world, 120);
    return { world, soft, hero };
  }

  for (const [name, make] of Object.entries({ jelly: (world) => slab(world, { y: 0.5 }), cloth: net })) {
    it(`stands on a ${name}, walks at its own pace and jumps`, () => {
      const { world, soft, hero } = landOn(make);
      assert.equal(hero.ground, soft);
      near(hero.vy, 0, 0.02);
      const { x } = hero;
      steps(world, 60, () => {
        assert.ok(hero.grounded);
        hero.vx = 1;
      });
      near(hero.x - x, 1, 0.04);
      const { y } = hero;
      Object.assign(hero, { vx: 0, vy: 4 });
      steps(world, 2);
      steps(world, 22, () => assert.equal(hero.ground, null));
      near(hero.y - y, 4 ** 2 / 20, 0.02);
    });
  }

  it('stays on a slope that is under its maxSlope, and on no other', () => {
    const hill = (world) => {
      const jelly = world.addSoft(ball({ radius: 2, y: 2.2, spacing: 0.5 }));
      jelly.pin(ball({ radius: 1.2, y: 2.2 }));
      return jelly;
    };
    const options = { y: 4.5, friction: 0 };
    const { hero } = landOn(hill, options);
    assert.ok(hero.grounded);
    near(hero.x, -1, 0.05);
    near(landOn(hill, { ...options, maxSlope: 0.1 }).hero.y, 0.45, 0.01);
  });

  it('rides one that moves', () => {
    const { soft, hero } = landOn((world) => slab(world, { y: 0.5, vx: 0.5, friction: 0 }));
    near(hero.x - soft.position.x, -1, 0.15);
    near(soft.position.x, 1, 0.02);
  });

  it('has that ground after a rollback and a resume, and none once it is removed', () => {
    const { world, soft, hero } = landOn((world) => slab(world, { y: 0.5 }));
    const snapshot = world.snapshot();
    const copy = World.fromJSON(world.toJSON({ resume: true }));
    assert.equal(copy.body(hero.index).ground, copy.softBodies[0]);
    soft.remove();
    assert.equal(hero.grounded, false);
    world.restore(snapshot);
    assert.equal(hero.ground, soft);
  });
});
