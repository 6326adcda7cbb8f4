// Soft bodies in regions of water.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { highest, inBothSoft, lowest, settles } from '../support/soft.js';
import { below, near, steps } from '../support/spaces.js';

inBothSoft('a soft body in water', ({ open, cube, sheet, box, ball, vec }) => {
  const pool = (world, water, options) =>
    world.add(box({ type: 'static', y: -20, width: 40, height: 40, depth: 40, water, ...options }));
  const raft = (options) => box({ width: 2, height: 0.5, depth: 2, spacing: 0.25, ...options });

  for (const density of [0.001, 0.25, 0.5, 0.8]) {
    it(`floats at the draught of a density of ${density}, and sleeps`, () => {
      const world = open();
      pool(world, { drag: 6 });
      const jelly = world.addSoft(raft({ y: 0.4, density }));
      assert.ok(settles(world, [jelly], 900));
      near(-lowest(jelly), 0.5 * density, 0.025);
    });
  }

  it('is lifted as Archimedes says, for a jelly, a balloon and a cloth', () => {
    for (const options of [cube(1, { spacing: 0.34 }), ball({ radius: 0.5, inflation: 1 }), sheet(1, 0.25)]) {
      for (const density of [0.5, 2]) {
        const world = open();
        pool(world, { drag: 0 });
        const soft = world.addSoft({ ...options, y: -10, density, dampingRatio: 0 });
        const start = soft.position.y;
        steps(world, 30);
        const rise = (10 * (1 / density - 1) * 0.5 ** 2) / 2;
        near(soft.position.y - start, rise, 0.05 * Math.abs(rise));
      }
    }
  });

  it('floats half under as a balloon of half the density', () => {
    const world = open();
    pool(world, { drag: 6 });
    const balloon = world.addSoft(ball({ radius: 0.5, spacing: 0.25, inflation: 1, y: 0.6, density: 0.5 }));
    steps(world, 400);
    near(highest(balloon), -lowest(balloon), 0.06);
  });

  it('takes up the flow at the rate of the drag', () => {
    const world = open({ gravity: vec(0, 0) });
    pool(world, { drag: 2, flow: vec(3, 0) });
    const jelly = world.addSoft(cube(1, { y: -10, spacing: 0.5 }));
    steps(world, 30);
    near(jelly.state.vx[0], 3 * (1 - Math.exp(-1)), 0.03);
  });

  it('is buoyed once where waters overlap, by the denser, and not by one that it ignores', () => {
    const world = open();
    pool(world, { drag: 6 });
    pool(world, { drag: 6, density: 2 });
    pool(world, { density: 9 }, { tag: 'mercury' });
    const jelly = world.addSoft(raft({ y: 0.3, density: 0.8 }));
    world.ignore(jelly, 'mercury');
    steps(world, 300);
    near(-lowest(jelly), 0.2, 0.025);
  });

  it('wakes when the water rises', () => {
    const world = open();
    const tide = pool(world, { drag: 6 }, { type: 'kinematic' });
    const jelly = world.addSoft(raft({ density: 0.5 }));
    assert.ok(settles(world, [jelly], 600));
    tide.vy = 0.2;
    steps(world, 300);
    below(Math.abs(jelly.position.y - 1), 0.03, 'its distance from the surface');
  });
});
