import assert from 'node:assert/strict';
import { test } from 'node:test';
import { contains, distance, World } from 'carom';
import { atEveryScale } from '../support/platformer.js';
import { below, steps, times } from '../support/spaces.js';

atEveryScale('setTile', (stage) => {
  test('wakes and drops what stood on the tile, and nothing else', () => {
    const { world, add, hero, is } = stage();
    const map = add({ shape: 'tilemap', left: -32, tileSize: 16, rows: ['######', '', '######'] });
    const [box, other] = [-8, 56].map((x) => add({ shape: 'rect', x, y: -5, width: 10, height: 10 }));
    const walker = hero(24, 0);
    steps(world, 60);
    assert.ok(box.sleeping);
    map.setTile(1, 0, ' ');
    map.setTile(3, 0, null);
    assert.deepEqual([box.sleeping, other.sleeping], [false, true]);
    steps(world, 60);
    is(box, { y: 27 }, 0.1);
    is(walker, { y: 20 });
  });

  test('lifts out what is now inside the tile', () => {
    const { world, add, hero, is, px } = stage();
    const map = add({ shape: 'tilemap', tileSize: 16, rows: ['    ', '####'] });
    const box = add({ shape: 'rect', x: 8, y: 1, width: 14, height: 30, fixedRotation: true });
    const walker = hero(40, 16);
    steps(world, 60);
    for (const column of [0, 2]) map.setTile(column, 0, '#');
    assert.ok(!box.sleeping);
    steps(world, 90);
    below(-px(distance(box, map)), 0.1);
    is(walker, { vy: 0 });
    assert.ok(walker.grounded && !walker.crushed);
  });
});

test('setTile wakes what rests on the part of a tile that overhangs its cell', () => {
  const world = new World({ gravity: [0, 1000] });
  const tiles = { T: { left: -40, top: -30, width: 96, height: 4 } };
  const map = world.add({ shape: 'tilemap', tileSize: 16, rows: ['T'], tiles });
  const box = world.add({ left: -36, top: -40, width: 10, height: 10 });
  steps(world, 60);
  assert.ok(box.sleeping);
  map.setTile(0, 0, '.');
  assert.ok(!box.sleeping);
});

test('setTile is seen at once by queries, and undone by a restore', () => {
  const world = new World();
  const map = world.add({ shape: 'tilemap', tileSize: 10, rows: [[0, 0, 7]] });
  const seen = () => [map.tile(1, 0), world.raycast([0, 5], [40, 5]).column];
  const moment = world.snapshot();
  map.setTile(1, 0, 3);
  assert.deepEqual(seen(), [3, 1]);
  world.restore(moment);
  assert.deepEqual(seen(), [0, 2]);
});

test("a tilemap's fields read back, and cannot be assigned", () => {
  const world = new World();
  const given = { tileSize: { width: 8, height: 4 }, rows: ['a.', '.a', 'aa'], tiles: { a: 'oneWay' } };
  const map = world.add({ shape: 'tilemap', left: 3, top: 5, ...given });
  const { tileSize, rows, tiles, columns, rowCount, left, top } = map;
  assert.deepEqual({ tileSize, rows, tiles }, given);
  assert.deepEqual([columns, rowCount, left, top], [2, 3, 3, 5]);
  assert.deepEqual([map.tile(1, 1), map.tile(2, 0), map.tile(0, -1)], ['a', undefined, undefined]);
  assert.throws(() => (map.rows = []), TypeError);
  map.remove();
  map.setTile(0, 0, '.');
  assert.equal(map.tile(0, 0), 'a');
});

test('bad tiles are refused by name', () => {
  const world = new World();
  const map = world.add({ shape: 'tilemap', tileSize: 10, rows: ['##'] });
  assert.throws(() => map.setTile(2, 0, '#'), /body.setTile: column/);
  assert.throws(() => map.setTile(0, 0.5, '#'), /body.setTile: row/);
  assert.throws(() => map.setTile(0, 0, 'solid'), /body.setTile: value/);
  assert.throws(() => map.tile('0', 0), /body.tile: column/);
  assert.throws(() => world.add({ radius: 1 }).tile(0, 0), /this body is a circle/);
  assert.deepEqual(map.rows, ['##']);
});

test('a large map takes a few bytes for each tile, and gives the same steps as a small one', () => {
  const [small, large] = [50, 1000].map((size) => {
    const world = new World({ gravity: [0, 1000] });
    world.add({ shape: 'tilemap', tileSize: 16, rows: times(size, (row) => (row < 10 ? ' ' : '#').repeat(size)) });
    const bodies = times(9, (i) =>
      world.add({ type: i % 3 ? 'dynamic' : 'character', x: 50 * i + 20, radius: 6, vx: 50 }),
    );
    steps(world, 90);
    return { places: bodies.map(({ x, y }) => [x, y]), bytes: world.stats.bytes };
  });
  assert.deepEqual(large.places, small.places);
  below(large.bytes - small.bytes, 5e6);
});

test('a static sensor notices the tiles of a kinematic map at rest come and go', () => {
  const world = new World();
  const map = world.add({ shape: 'tilemap', type: 'kinematic', left: 0, top: 0, tileSize: 10, rows: ['##'] });
  const sensor = world.add({ type: 'static', sensor: true, radius: 2, x: 5, y: 5 });
  for (const tile of ['#', ' ', '#']) {
    map.setTile(0, 0, tile);
    steps(world, 3);
    assert.deepEqual(sensor.touching(), tile === '#' ? [map] : []);
  }
});

test('a tilemap turns about its top left, in geometry as in a world', () => {
  const world = new World();
  const shape = { shape: 'tilemap', left: 100, tileSize: 10, rows: ['####'], angle: Math.PI / 2 };
  const map = world.add(shape);
  for (const [point, isInside] of [
    [[95, 35], true],
    [[135, 5], false],
  ]) {
    assert.deepEqual(
      [contains(shape, point), contains(map, point), world.query(point).length > 0],
      Array(3).fill(isInside),
    );
  }
});
