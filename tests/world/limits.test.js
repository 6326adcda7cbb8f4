// The limits of docs/limits.md: each is reached, and then passed. Those on bodies, pairs, events and memory are in
// worst-cases.test.js.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as flat from 'carom';
import { inBoth, times } from '../support/spaces.js';

/** Checks that `use` takes a limit, and refuses what is past it by naming the limit, with the world unchanged. */
function assertLimit(World, use, limit, past, name = String(limit)) {
  const world = new World();
  const before = world.checksum();
  assert.throws(
    () => use(world, past),
    (error) => error instanceof RangeError && error.message.includes(name),
  );
  assert.equal(world.checksum(), before);
  use(world, limit);
  world.step();
  world.destroy();
}

inBoth('the limit on', ({ World, dim, vec, spin }) => {
  const ball = (name) => (world, value) => world.add({ radius: 1, [name]: value });
  const nested = (depth) => (depth ? { shape: 'compound', parts: [nested(depth - 1)] } : { radius: 1 });
  const points = (count) =>
    times(count, (i) => {
      const [angle, reach] = [(2 * Math.PI * i) / count, dim === 2 || i % 1000 === 0 ? 1e4 : 1e3];
      return vec(reach * Math.cos(angle), reach * Math.sin(angle), i % 2000 ? -100 : 100);
    });
  const parts = (count) => times(count, (i) => ({ radius: 1, x: 3 * (i % 300), y: 3 * Math.floor(i / 300) }));
  const cases = {
    coordinates: [ball('x'), -1e9, -1.1e9, '1e9'],
    'the least size': [ball('radius'), 1e-6, 9e-7],
    'the greatest size': [ball('radius'), 1e9, 1.1e9, '1e9'],
    speed: [ball('vy'), 1e10, 1.1e10, '1e10'],
    gravity: [(world, y) => (world.gravity = vec(0, y)), 1e10, 1.1e10, '1e10'],
    spin: [ball(Object.keys(spin(0))[0]), 1e6, 1.1e6],
    'the least mass': [ball('mass'), 1e-20, 9e-21],
    'the greatest density': [ball('density'), 1e30, 1.1e30],
    friction: [ball('friction'), 1e6, 1.1e6],
    damping: [ball('damping'), 1e6, 1.1e6],
    'gravity scale': [ball('gravityScale'), -1e6, -1.1e6],
    'the shortest fixed step': [(world, seconds) => (world.timeStep = seconds), 1e-9, 9e-10],
    'the longest fixed step': [(world, seconds) => (world.timeStep = seconds), 3600, 3601],
    'one call of step': [(world, seconds) => world.step(seconds), 60, 61],
    nesting: [(world, depth) => world.add(nested(depth)), 16, 17],
    points: [
      (world, count) => world.add({ shape: dim === 2 ? 'polygon' : 'hull', points: points(count) }),
      1e5,
      1e5 + 1,
    ],
    parts: [(world, count) => world.add({ shape: 'compound', parts: parts(count) }), 1e5, 1e5 + 1],
  };
  for (const [name, limit] of Object.entries(cases)) test(name, () => assertLimit(World, ...limit));
});

test('the limit on tiles', () => {
  const use = (world, side) =>
    world.add({ shape: 'tilemap', tileSize: 1, rows: [new Uint8Array(side), ...times(side - 1, () => [])] });
  assertLimit(flat.World, use, 8192, 8193, '67108864');
});

test('the limit on kinds of tile', () => {
  const tiles = (count) => Object.fromEntries(times(count, (i) => [i + 1, { radius: 1 }]));
  const use = (world, count) => world.add({ shape: 'tilemap', tileSize: 2, rows: [[1]], tiles: tiles(count) });
  assertLimit(flat.World, use, 65535, 65536);
});

test("the limit on a rope's links", () => {
  const use = (world, links) => world.rope(null, null, { from: [0, 0], to: [1e5, 0], links });
  assertLimit(flat.World, use, 10000, 10001);
});
