// Particles and bodies act on each other.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { G, inLabs, labFor, LABS, mean, METRES, untilAsleep } from '../support/liquids.js';
import { below, near, steps } from '../support/spaces.js';

inLabs(
  'a pool',
  ({ dim, spacing, layers, box, tank, pour, heightOf }) => {
    const narrow = (...place) => ({ ...box(...place), ...(dim === 3 && { depth: Math.min(place[2], 10) * spacing }) });

    for (const density of dim === 2 ? [0.2, 0.8] : [0.5]) {
      test(`floats a box of density ${density} at its draught, and sleeps with it`, () => {
        const world = tank(36, 40);
        const water = pour(world, box(0, 0, 36, 12));
        const float = world.add({ ...narrow(8.3, 12, 20, 10), density, fixedRotation: true });
        below(untilAsleep(world, water), 30);
        assert.ok(float.sleeping);
        const displaced = float.mass / spacing ** dim / layers;
        near((12 + displaced / 36 - heightOf(float)) / 10 + 0.5, density, 0.05);
      });
    }

    test('floats crumbs that are lighter than it, and no others', () => {
      const world = tank(30, 30);
      pour(world, box(0, 0, 30, 8));
      const crumbs = [0.5, 0.9, 1.2].map((density, i) => world.add({ ...narrow(4 + 10 * i, 9, 2, 1), density }));
      steps(world, 200);
      const level = 8 + (crumbs[0].mass * (1 + 1.8 + 2)) / spacing ** dim / layers / 30;
      near(heightOf(crumbs[0]), level, 0.25);
      near(heightOf(crumbs[1]), level - 0.4, 0.5);
      below(heightOf(crumbs[2]), 2.5);
    });

    test('lifts a boat from its bed', () => {
      const world = tank(30, 30);
      const boat = world.add({ ...narrow(9, 0, 12, 5), density: 0.4 });
      pour(world, box(0, 0, 30, 12));
      steps(world, 90);
      assert.ok(heightOf(boat) > 9, `it is at ${heightOf(boat)}`);
    });
  },
  [LABS[0], labFor(3, METRES, 16)],
);

inLabs(
  'a body',
  ({ dim, spacing, at, box, tank, pointsOf, pour, heightOf }) => {
    // In 3D, sand would hang in part on the bounds.
    for (const friction of dim === 2 ? [0, 0.6] : [0]) {
      test(`on a joint bears the weight of what is in it, with a friction of ${friction}`, () => {
        const world = tank(40, 40, { sleep: false });
        const parts = [box(8, 8, 22, 2), box(8, 10, 1, 20), box(29, 10, 1, 20)];
        const bucket = world.add({ shape: 'compound', parts });
        const weld = world.join(bucket, null, { type: 'weld' });
        const load = pour(world, box(9, 10, 20, 12), { friction });
        steps(world, 90);
        near((weld.force / (G * spacing) - bucket.mass) / (load.count() * spacing ** dim), 1, 0.02);
      });
    }

    test('takes the momentum that a jet loses', () => {
      const world = tank(120, 60, { gravity: at(0, 0) });
      const plate = world.add({ ...box(40, 15, 4, 30), density: 2 });
      const water = pour(world);
      const count = water.fill(box(10, 25, 20, 10), { vx: 60 * spacing });
      steps(world, 40);
      const given = (plate.mass * plate.vx) / spacing ** (dim + 1) / (count * 60);
      assert.ok(given > 0.3);
      near(given + mean(pointsOf(water), ({ vx }) => vx) / 60, 1, 0.1);
    });

    test('rests on sand that is lighter than it', () => {
      const world = tank(40, 40);
      pour(world, box(0, 0, 40, 12), { friction: 0.7 });
      const stone = world.add({ ...box(14, 12, 12, 3), density: 2 });
      steps(world, 150);
      assert.ok(heightOf(stone) > 12, `it is at ${heightOf(stone)}`);
    });

    test('wakes only the pool that it falls in', () => {
      const world = tank(80, 40);
      world.add({ type: 'static', ...box(16, 0, 48, 20) });
      const water = pour(world, box(0, 0, 80, 7));
      below(untilAsleep(world, water), 30);
      const [before, ends] = [pointsOf(water), []];
      world.on('end', (event) => ends.push(event));
      world.add({ ...box(4, 12, 7, 4), density: 3 });
      steps(world, 40);
      const moved = pointsOf(water).filter(({ y }, i) => y !== before[i].y);
      assert.ok(moved.length > 0 && moved.every(({ x }) => x < 16));
      assert.deepEqual(ends, []);
    });

    test('lets through the liquid that it ignores, and holds another', () => {
      const world = tank(40, 40);
      world.add({ type: 'static', tag: 'sieve', ...box(0, 15, 40, 1) });
      const [sand, water] = [pour(world, box(2, 16, 8, 6), { friction: 0.6 }), pour(world, box(26, 17, 8, 6))];
      world.ignore(water, 'sieve');
      steps(world, 40);
      assert.ok(pointsOf(sand).every(({ y }) => y > 16) && pointsOf(water).every(({ y }) => y < 15));
    });
  },
  LABS.slice(1),
);

test('a ball as light as air rests on the surface', () => {
  const { at, ball, box, tank, pour, heightOf, spacing } = LABS[0];
  const world = tank(40, 40);
  const water = pour(world, box(0, 0, 40, 10));
  const bubble = world.add(ball({ ...at(20, 16), radius: 5 * spacing, density: 1e-4 }));
  below(untilAsleep(world, water), 30);
  near(heightOf(bubble), 15, 0.5);
});

test('a light crumb stops bobbing', () => {
  const { box, tank, pour } = LABS[1];
  const world = tank(20, 20);
  const water = pour(world, box(0, 0, 20, 8));
  world.add({ ...box(8.3, 10, 2.5, 1.25), density: 0.1 });
  below(untilAsleep(world, water), 30);
});

test('water does not turn a smooth ball', () => {
  const { at, ball, box, tank, pour, spacing } = LABS[1];
  const world = tank(30, 40);
  pour(world, box(0, 0, 18, 16));
  const float = world.add(ball({ ...at(22.3, 10), radius: 3 * spacing, density: 0.3, friction: 0 }));
  steps(world, 120, () => near(float.spin, 0, 0.01));
});

test('a jelly floats, and a fill leaves it room', () => {
  const { box, tank, pour, spacing } = LABS[1];
  const world = tank(50, 40);
  const jelly = world.addSoft({ ...box(17, 8, 16, 10), density: 0.5 });
  const water = pour(world, box(0, 0, 50, 18));
  assert.equal(water.count(), 50 * 18 - 160);
  steps(world, 240);
  near(jelly.position.y / spacing, (50 * 18 - 80) / 50, 1.5);
});
