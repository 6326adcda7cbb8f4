// A query that asks as a body finds only the parts and tiles which that body could hit.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { World } from 'carom';
import { inBoth, near } from '../support/spaces.js';

inBoth('asking as a body', ({ World, ball, vec }) => {
  test('rules on the tags of parts count, either way', () => {
    const world = new World();
    const hero = world.add(ball({ radius: 1, tag: 'hero' }));
    const parts = ['mist', 'coin', 'rock'].map((tag, i) => ball({ radius: 1, x: 10 * (i + 1), tag }));
    world.add({ shape: 'compound', parts, type: 'static', tag: 'scenery' });
    world.add({ shape: 'compound', parts: [ball({ radius: 1, x: 5, tag: 'mist' })], type: 'static' });
    world.ignore('hero', 'mist');
    world.rule('hero', 'coin', { solid: false });
    const as = { as: hero };
    const reach = (filter) => world.raycast(vec(0, 0), vec(50, 0), filter)?.x;
    assert.deepEqual([reach(as), reach({ ...as, sensors: true }), reach({ exclude: hero })], [29, 19, 4]);
    near(world.sweep(hero, vec(50, 0), as).distance, 28, 1e-4);
    near(world.nearest(hero, as).distance, 28, 1e-4);
    assert.deepEqual(
      [10, 20, 30].map((x) => world.query(vec(x, 0), as).length),
      [0, 0, 1],
    );

    world.ignore('hero', 'scenery');
    assert.equal(reach(as), undefined);
    world.rule('hero', 'rock', { solid: true });
    assert.equal(reach(as), 29);
  });
});

test('one-way tiles stop only what comes onto their tops', () => {
  const world = new World({ gravity: [0, 1000] });
  world.add({ shape: 'tilemap', tileSize: 10, rows: ['######', '------', '      ', ' ----#', '      ', '------'] });
  const hero = world.add({ x: 25, y: 100, radius: 2 });
  const end = (from, to) => ['x', 'y'].map((axis) => Math.round(world.raycast(from, to, { as: hero })[axis]));
  assert.deepEqual(end([25, 90], [25, -20]), [25, 10], 'up through three rows, to the roof');
  assert.deepEqual(end([25, 25], [25, 90]), [25, 30], 'down onto the first');
  assert.deepEqual(end([-5, 35], [90, 35]), [50, 35], 'along a row, to the wall');
  assert.deepEqual(end([5, 30], [45, 70]), [25, 50], 'in by a side, and onto the next row');
  near(world.sweep(hero, [0, -200], { as: hero }).distance, 88, 1e-3);
  assert.equal(world.raycast([25, 90], [25, -20]).y, 60);
});
