// Making, counting, removing and keeping particles.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inLabs, LABS, mean } from '../support/liquids.js';
import { below, near, steps } from '../support/spaces.js';

inLabs(
  'particles',
  ({ dim, World, spacing, layers, up, at, box, tank, pointsOf, pour }) => {
    test('fill what is free of bodies, walls and each other', () => {
      const world = tank(20, 20);
      world.add({ type: 'static', ...box(0, 0, 5, 5) });
      const [water, oil] = [pour(world), pour(world, null, { density: 0.8 })];
      assert.equal(water.fill(box(-10, -10, 20, 20)), 75 * layers);
      assert.equal(water.fill(box(0, 0, 10, 10)), 0);
      assert.equal(oil.fill(box(0, 0, 12, 10)), 20 * layers);
      assert.deepEqual(world.particles, [water, oil]);
      assert.deepEqual([oil.spacing, oil.density, oil.viscosity, oil.friction], [spacing, 0.8, 0, 0]);
    });

    test('keep their places, and give those that are drained to the next', () => {
      const world = tank(20, 20);
      const water = pour(world, box(0, 0, 10, 2));
      const { x } = water.state;
      assert.equal(water.count(box(0, 0, 3, 1)), 3 * layers);
      assert.equal(water.drain(world.add({ type: 'static', sensor: true, ...box(0, 0, 3, 1) })), 3 * layers);
      assert.deepEqual([water.count(), water.state.count], [17 * layers, 20 * layers]);
      const place = water.state.alive.indexOf(0);
      world.step();
      assert.equal(water.emit(at(15, 15)), 1);
      near(x[place], 15 * spacing, 1e-6);
      assert.equal(water.state.drawX[place], x[place]);
      assert.equal(water.state.count, 20 * layers);
    });

    test('spread out from one point with no speed', () => {
      const world = tank(60, 60, { gravity: at(0, 0) });
      const water = pour(world);
      water.emit({ ...at(30, 30), vx: new Float32Array(100 * layers) });
      steps(world, 120);
      assert.ok(mean(pointsOf(water), ({ x, y }) => Math.hypot(x - 30, y - 30)) > 3);
      below(Math.max(...pointsOf(water).map(({ speed }) => speed)), 0.01);
    });

    test('need no bounds, and are gone once they leave by an open edge', () => {
      const far = pour(new World({ gravity: at(0, -250) }), box(1e5, 1e5, 4, 4));
      assert.equal(far.fill(box(-1e5, 0, 4, 4)), 16 * layers);
      const world = tank(20, 20, { edges: { top: 'open', bottom: 'open' } });
      const water = pour(world);
      water.fill(box(5, 14, 4, 4), { vy: 80 * spacing * up });
      steps(world, 25);
      assert.equal(water.count(), 16 * layers);
      steps(world, 60);
      assert.equal(water.count(), 0);
    });

    test('refuse what is wrong or past the limit, and change nothing', () => {
      const world = new World();
      const water = pour(world, box(0, 0, 2, 2));
      const before = world.checksum();
      assert.throws(() => world.addParticles({}), /spacing must be a number/);
      assert.throws(() => world.addParticles({ spacing: 2 * spacing }), /as the world's other particles have/);
      assert.throws(() => world.addParticles({ spacing, viscosity: -1 }), /viscosity/);
      assert.throws(() => (water.density = 0), /density/);
      assert.throws(() => water.emit({ x: [1, NaN] }), /x\[1\]/);
      assert.throws(() => water.emit({ x: [1, 2], y: [1] }), /a list of 2/);
      assert.throws(() => water.emit({ x: new Float32Array(2e6) }), /at most 2000000 particles/);
      assert.throws(() => water.fill(box(0, 0, 1e5, 1e5)), /at most 2000000 particles/);
      assert.equal(world.checksum(), before);
    });

    test('replay exactly from a snapshot and from a file', () => {
      const world = tank(30, 40);
      world.add({ ...box(12, 14, 8, 4), density: 0.5 });
      const water = pour(world, box(0, 0, 14, 12));
      pour(world, box(20, 0, 8, 10), { friction: 0.5, density: 2 });
      steps(world, 20);
      water.drain(box(0, 0, 4, 4));
      const [snapshot, copy] = [world.snapshot(), World.fromJSON(JSON.stringify(world.toJSON({ resume: true })))];
      const play = (one) => (steps(one, 20, () => one.particles[0].fill(box(2, 20, 3, 2))), one.checksum());
      const checksum = play(world);
      assert.equal(play(copy), checksum);
      world.restore(snapshot);
      assert.equal(play(world), checksum);
    });

    if (dim === 2) {
      test('hold their memory flat from a tap to a drain', () => {
        const world = tank(30, 40);
        const water = pour(world);
        const run = (count) =>
          steps(world, count, () => {
            water.fill(box(4, 30, 3, 2), { vy: -60 * spacing * up });
            water.drain(box(24, 0, 6, 6));
          });
        run(400);
        const [places, bytes] = [water.state.count, world.stats.bytes];
        run(1200);
        below(water.state.count, 1.25 * places);
        below(world.stats.bytes, 1.5 * bytes);
      });
    }
  },
  [LABS[0], LABS[2]],
);
