// With no friction and a restitution of 1, a mechanism keeps its energy, however it is tied and however it is stepped.
import { test } from 'node:test';
import { below, inBoth, near, steps, times } from '../support/spaces.js';

const ELASTIC = { restitution: 1, friction: 0 };

inBoth('an elastic mechanism', ({ World, ball, box, vec }) => {
  const walled = (options) => {
    const world = new World(options);
    world.add(box({ type: 'static', x: 120, width: 40, height: 4000, depth: 4000, ...ELASTIC }));
    return world;
  };
  const keeps = (world, count) => {
    const before = world.stats.kineticEnergy;
    steps(world, count);
    near(world.stats.kineticEnergy / before, 1, 0.01, 'the share of its energy that it keeps');
  };

  test('bounces whole as a triangle of rods', () => {
    const world = walled();
    const corners = [vec(40, 10), vec(-30, 50), vec(-20, -40)].map((place) =>
      world.add(ball({ ...place, radius: 5, vx: 900, ...ELASTIC })),
    );
    corners.forEach((corner, i) => world.join(corner, corners[(i + 1) % 3], { type: 'distance' }));
    keeps(world, 8);
  });

  for (const [count, lifted] of [
    [5, 2],
    [12, 1],
    [24, 3],
  ]) {
    test(`passes ${lifted} through a cradle of ${count} balls that touch, for ten seconds`, () => {
      const world = new World({ gravity: vec(0, 1000) });
      const balls = times(count, (i) => {
        const swing = i < lifted ? 0.7 : 0;
        const place = { x: 40 * i - 200 * Math.sin(swing), y: 200 * Math.cos(swing) };
        const hung = world.add(ball({ ...place, radius: 20, mass: 1, ...ELASTIC }));
        world.join(hung, null, { type: 'distance', to: vec(40 * i, 0) });
        return hung;
      });
      const energy = () => balls.reduce((sum, { y }) => sum + 1000 * (200 - y), world.stats.kineticEnergy);
      const [before, middle] = [energy(), count >> 1];
      steps(world, 600, () => below(Math.abs(balls[middle].x - 40 * middle), 0.5, 'the travel of the middle ball'));
      near(energy() / before, 1, 0.02, 'the share of its energy that it keeps');
    });
  }

  for (const timeStep of [1 / 60, 1 / 1200]) {
    test(`bounces back at its own speed when it creeps up to a wall, in steps of 1/${Math.round(1 / timeStep)}`, () => {
      const world = walled({ timeStep, sleep: false });
      const [head, tail] = [78, 20].map((x) => world.add(box({ x, width: 40, height: 40, vx: 5, ...ELASTIC })));
      world.join(head, tail, { type: 'distance' });
      steps(world, 0.7 / timeStep);
      near(tail.vx, -5, 0.05, 'vx');
    });
  }

  test('bounces whole at the end of a long lever on a small ball', () => {
    const world = walled();
    const hub = world.add(ball({ y: -150, radius: 4, ...ELASTIC }));
    const head = world.add(ball({ radius: 10, vx: 300, ...ELASTIC }));
    world.join(hub, null, { type: 'weld' });
    world.join(head, hub, { type: 'slider', axis: vec(1, 0) });
    const tip = world.add(ball({ x: 20, y: 120, radius: 3, vx: 300, ...ELASTIC }));
    world.join(tip, head, { type: 'weld' });
    steps(world, 25);
    near(head.vx, -300, 3, 'vx');
  });
});
