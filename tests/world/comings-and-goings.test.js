// The listeners for 'add' and 'remove'.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inBoth } from '../support/spaces.js';

inBoth("'add' and 'remove'", ({ World, vec }) => {
  /** The bodies that listeners have been told are there. */
  function mirror(world, ...tag) {
    const known = new Set();
    world.on('add', ...tag, (body) => assert.ok(!known.has(body) && known.add(body)));
    world.on('remove', ...tag, (body) => assert.ok(body.removed && known.delete(body)));
    return known;
  }

  test('keep a copy of the list of bodies right, through every call that changes it', () => {
    const world = new World();
    const [all, rocks] = [mirror(world), mirror(world, 'rock')];
    let moment, file;
    for (const act of [
      () => world.add({ radius: 1, tag: 'rock' }),
      () => world.add(world.body(0)),
      () => world.addMany({ radius: 1, x: [5, 10, 15], tag: ['rock', 'ship', 'rock'] }),
      () => world.body(2).remove(),
      () => ([moment, file] = [world.snapshot(), world.toJSON()]),
      () => world.step(),
      () => world.rope(null, null, { from: vec(0, 9), to: vec(9, 9), links: 3 }),
      () => world.remove(world.body(0)),
      () => world.restore(moment),
      () => world.clear(),
      () => world.load(file),
      () => world.load(new World().toJSON()),
      () => world.restore(moment),
    ]) {
      act();
      const { bodies } = world;
      assert.ok(all.size === bodies.length && bodies.every((body) => all.has(body)), String(act));
      assert.equal(rocks.size, world.indices('rock').length, String(act));
    }
  });

  test('a body that has gone still has its values, and one that stays through a load is not announced', () => {
    const world = new World();
    world.addMany({ radius: 1, x: [5, 10], data: 'mine' });
    const heard = [];
    for (const type of ['add', 'remove']) world.on(type, ({ x, data }) => heard.push([type, x, data]));
    const file = world.toJSON();
    world.load({ ...file, bodies: file.bodies.slice(0, 1) });
    assert.deepEqual(heard, [['remove', 10, 'mine']]);
  });

  test('no listener hears of a going before its coming, and one that throws does not stop the rest', () => {
    const world = new World();
    world.on('add', 'bad', () => world.step());
    world.on('add', () => world.clear());
    const known = mirror(world);
    world.addMany({ radius: 1, x: [0, 5, 10] });
    assert.throws(() => world.add({ radius: 1, tag: 'bad' }), /listener may not/);
    assert.equal(known.size + world.bodies.length, 0);
    world.step();
  });
});
