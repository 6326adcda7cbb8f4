// Particles pass no wall, however thin, and keep their volume behind it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { G, inLabs, labFor, LABS, mean, METRES } from '../support/liquids.js';
import { below, near, steps, times } from '../support/spaces.js';

inLabs('a thin wall', ({ dim, spacing, layers, at, box, sheet, tank, pointsOf, pour }) => {
  for (const [left, right] of dim === 2
    ? [
        [1, 1],
        [0.4, 1.5],
      ]
    : [[1, 0.6]]) {
    test(`holds the volume of a V whose sides spread by ${left} and ${right}`, () => {
      const world = tank(120, 60);
      world.add({
        type: 'static',
        ...sheet([
          [45.3 - 56 * left, 61.4],
          [45.3, 5.4],
          [45.3 + 56 * right, 61.4],
        ]),
      });
      const water = pour(world, box(39, 22, 15, 24));
      // It still sloshes, and is nearest to level when its centre is lowest.
      let depth = Infinity;
      steps(world, 360);
      steps(world, 60, () => (depth = Math.min(depth, 1.5 * (mean(pointsOf(water), ({ y }) => y) - 5.4))));
      const volume = ((depth ** 2 * (left + right)) / 2) * layers;
      assert.ok(pointsOf(water).every(({ x, y }) => y - 5.4 > Math.max((45.3 - x) / left, (x - 45.3) / right)));
      near(volume / water.count(), 1, 0.03, 'the volume');
    });
  }

  test('stops particles that cross the tank in a step', () => {
    const world = tank(80, 30);
    world.add({
      type: 'static',
      ...sheet([
        [50, -1],
        [43, 15],
        [57, 31],
      ]),
    });
    const water = pour(world);
    water.fill(box(2, 8, 8, 12), { vx: 6000 * spacing });
    steps(world, 20, () =>
      below(
        Math.max(
          ...pointsOf(water).map(({ x, y }) => x - (y < 15 ? 50 - ((y + 1) * 7) / 16 : 43 + ((y - 15) * 14) / 16)),
        ),
        0,
      ),
    );
  });

  test('sweeps a pool before it', () => {
    const world = tank(50, 50);
    const paddle = world.add({
      type: 'kinematic',
      ...sheet([
        [40, -2],
        [46, 58],
      ]),
      vx: -25 * spacing,
    });
    const water = pour(world, box(0, 0, 38, 8));
    const start = paddle.x;
    steps(world, 55);
    paddle.vx = 0;
    steps(world, 60);
    const foot = 40 + (paddle.x - start) / spacing;
    assert.ok(pointsOf(water).every(({ x, y }) => x < foot + (y + 2) / 10));
  });

  test('keeps two levels apart', () => {
    const world = tank(30, 40);
    world.add({
      type: 'static',
      ...sheet([
        [15, -1],
        [15, 41],
      ]),
    });
    const water = pour(world, box(0, 0, 15, 24));
    water.fill(box(15, 0, 15, 8));
    steps(world, 90);
    near(
      2 *
        mean(
          pointsOf(water).filter(({ x }) => x < 15),
          ({ y }) => y,
        ),
      24,
      0.03 * 24,
    );
    near(
      2 *
        mean(
          pointsOf(water).filter(({ x }) => x > 15),
          ({ y }) => y,
        ),
      8,
      0.03 * 8,
    );
  });

  test('lets water slide down it as a block would', () => {
    const world = tank(120, 80);
    world.add({
      type: 'static',
      ...sheet([
        [0, 60],
        [120, 0],
      ]),
    });
    const water = pour(world);
    const places = times(80, (i) => at(10 + (i % 20), 55.6 - (i % 20) / 2 + Math.floor(i / 20)));
    const column = (axis) => times(80 * layers, (i) => places[i % 80][axis]);
    const z = dim === 3 && { z: times(80 * layers, (i) => (Math.floor(i / 80) - 1.5) * spacing) };
    water.emit({ x: column('x'), y: column('y'), ...z });
    steps(world, 40);
    near(mean(pointsOf(water), ({ vx }) => vx) / (G * 0.4 * (40 / 60)), 1, 0.1);
  });
});

inLabs(
  'a turning drum of one line',
  ({ spacing, at, box, sheet, tank, pointsOf, pour }) => {
    test('loses nothing', () => {
      const world = tank(60, 60);
      const { points } = sheet(times(6, (i) => [18 * Math.cos(i * 0.4 * Math.PI), 18 * Math.sin(i * 0.4 * Math.PI)]));
      world.add({ type: 'kinematic', shape: 'chain', points, ...at(30, 30), spin: 4 });
      const water = pour(world, box(22, 22, 16, 12));
      steps(world, 200);
      assert.ok(
        pointsOf(water).every(({ x, y }) => Math.hypot(x - 30, y - 30) < 18),
        `at a spacing of ${spacing}`,
      );
    });
  },
  LABS.slice(0, 2),
);

test('a tilemap holds its volume, with no seam to catch on', () => {
  const { box, tank, pointsOf, pour } = LABS[0];
  const world = tank(60, 60);
  const rows = [...times(9, () => '#........#'), '##########'];
  world.add({ shape: 'tilemap', left: 21, top: -4 * 40, tileSize: 12, rows });
  const water = pour(world, box(8.25, 13, 12, 24));
  steps(world, 400);
  assert.ok(pointsOf(water).every(({ x, y }) => x > 8.25 && x < 32.25 && y > 13));
  near(2 * (mean(pointsOf(water), ({ y }) => y) - 13), 12, 0.03 * 12);
});

test('a height field holds a pool in its hollow', () => {
  const { spacing, box, tank, pointsOf, pour } = labFor(3, METRES, 8);
  const world = tank(40, 40);
  const heights = times(33, (i) => (2 + Math.abs((i % 11) - 5) * 3) * spacing);
  world.add({ type: 'static', shape: 'heightfield', heights, columns: 11, cellSize: 4 * spacing, z: -4 * spacing });
  const water = pour(world, box(16, 14, 8, 10));
  steps(world, 120);
  assert.ok(pointsOf(water).every(({ x, y }) => y > 2 + Math.abs(x - 20) * 0.75));
});

inLabs(
  'a balloon',
  ({ dim, spacing, at, ball, tank, pointsOf, pour }) => {
    test('holds the water in it', () => {
      const world = tank(40, 40);
      const balloon = world.addSoft(ball({ ...at(20, 14), radius: 7 * spacing, inflation: 1, density: 0.3 }));
      const water = pour(world, ball({ ...at(20, 14), radius: 5.5 * spacing }));
      steps(world, dim === 2 ? 200 : 50);
      const xs = balloon.state.x.subarray(0, balloon.state.count);
      assert.ok(pointsOf(water).every(({ x }) => x > Math.min(...xs) / spacing && x < Math.max(...xs) / spacing));
      below(Math.max(...xs) - Math.min(...xs), 24 * spacing, 'its width');
    });
  },
  [LABS[0], labFor(3, METRES, 30)],
);
