// Soft bodies that are made deep within something.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { fastestPoint, highest, inBothSoft, lowest } from '../support/soft.js';
import { below, near, steps } from '../support/spaces.js';

inBothSoft('a soft body that is made within another thing', ({ dim, open, floor, cube, ball, vec }) => {
  const spacing = 0.25;
  const apart = ({ position: a }, { position: b }) => Math.hypot(a.x - b.x, a.y - b.y, dim === 3 ? a.z - b.z : 0);

  for (const [name, options] of Object.entries({ jelly: cube(1), balloon: ball({ radius: 0.5, inflation: 1 }) })) {
    for (const x of [0, 0.4]) {
      it(`leaves a ${name} that lies ${x} from it, at under 2 m/s, and keeps their momentum`, () => {
        const world = open({ gravity: vec(0, 0) });
        const [a, b] = [1, 3].map((mass, i) => world.addSoft({ ...options, spacing, x: i * x, mass }));
        const centre = () => (a.position.x + 3 * b.position.x) / 4;
        const start = centre();
        steps(world, 120);
        assert.ok(apart(a, b) > 1 && apart(a, b) < x + 2 * 2, `they are ${apart(a, b)} apart`);
        near(centre(), start, 0.01);
      });
    }
  }

  it('makes a row of three that were put at one place on the floor', () => {
    const world = open();
    floor(world);
    const all = [0, 1, 2].map(() => world.addSoft(cube(1, { spacing: 0.34, y: 0.51 })));
    steps(world, 240);
    all.forEach((one, i) => assert.ok(apart(one, all[(i + 1) % 3]) > 0.95 && one.sleeping));
  });

  for (const y of [0.1, -0.3, -0.7]) {
    it(`comes up whole out of a floor, from ${y}`, () => {
      const world = open();
      floor(world);
      const jelly = world.addSoft(cube(1, { spacing, y }));
      steps(world, 180, () => below(fastestPoint(jelly), 2, 'its speed'));
      near(lowest(jelly), 0, 0.02);
      near(highest(jelly), 1, 0.03);
    });
  }

  for (const x of [0, 0.3, 0.8]) {
    it(`is not wrapped round a crate at ${x}, and so is not shot off`, () => {
      const world = open();
      floor(world);
      const jelly = world.addSoft(cube(1, { spacing, y: 0.51 }));
      const crate = world.add(cube(1.4, { x, y: 0.7 }));
      steps(world, 180, () => below(fastestPoint(jelly), 2, 'its speed'));
      assert.ok(Math.abs(crate.x - jelly.position.x) > 1.15 || lowest(jelly) > 1.35);
    });
  }
});
