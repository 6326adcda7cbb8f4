// What a kick, a wall or an overlap does to a mechanism within one step.
import { test } from 'node:test';
import { hingeIn, widestGap } from '../support/joints.js';
import { below, inBoth, near, steps, times } from '../support/spaces.js';

inBoth('a mechanism that is jolted', (space) => {
  const { World, vec, ball, box } = space;
  const hinge = hingeIn(space);

  test('takes up a kick as it does with far shorter steps', () => {
    const [coarse, fine] = [1 / 60, 1 / 1200].map((timeStep) => {
      const world = new World({ timeStep });
      const weight = world.add(ball({ x: 72, radius: 36 }));
      world.rope(weight, null, { from: vec(72, 0), to: vec(0, 0), links: 3, radius: 6 });
      weight.applyImpulse(vec(1400 * weight.mass, 150 * weight.mass));
      world.step(1 / 60);
      return world.bodies;
    });
    coarse.forEach((body, i) => near(body.vy, fine[i].vy, 5, `the speed of body ${i}`));
  });

  test('stays whole while bodies that were added on top of it are parted from it', () => {
    const world = new World();
    const [a, b] = [-15, 15].map((x) => world.add(ball({ x, radius: 10 })));
    world.join(a, b, hinge(0, 0));
    for (const x of [-30, 30]) world.add(ball({ x, radius: 10, type: 'static' }));
    steps(world, 10, () => below(widestGap(world), 3));
  });

  for (const [name, hold] of Object.entries({
    'a fixed axis': (world, body) => (body.fixedPosition = ['x', 'y']),
    'the world': (world, body) => world.join(body, null, hinge(0, 0)),
  })) {
    test(`stays whole as it whips a wall, held by ${name}`, () => {
      for (let speed = 3000; speed < 6000; speed += 187.5) {
        const world = new World();
        world.add(box({ type: 'static', x: 100, y: 45, width: 400, height: 10, depth: 200 }));
        const links = times(5, (i) => world.add(box({ x: 30 * i, width: 26, height: 4, depth: 4, restitution: 0.8 })));
        links.slice(1).forEach((link, i) => world.join(links[i], link, hinge(30 * i + 15, 0)));
        hold(world, links[0]);
        links[2].vy = -speed;
        steps(world, 20, (i) => below(widestGap(world), 2.6, `the gap at ${speed}, after step ${i + 1}`));
      }
    });
  }
});
