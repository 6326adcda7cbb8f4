// On a capsule's axis, the normal is that axis.
import { test } from 'node:test';
import { below, inBoth, near, speedOf, steps } from '../support/spaces.js';

inBoth('the end of a capsule', ({ World, ball, vec }) => {
  test('a ball that falls squarely on an upright capsule rests there', () => {
    for (const radius of [5, 10, 20]) {
      for (const drop of [0, 7, 30, 100, 333]) {
        const world = new World({ gravity: vec(0, 1000) });
        world.add({ shape: 'capsule', points: [vec(0, 0), vec(0, 100)], radius: 10, type: 'static' });
        const body = world.add(ball({ y: -10 - radius - drop, radius }));
        steps(world, 180);
        const which = `a ball of radius ${radius} from ${drop} up`;
        near(Math.hypot(body.x, body.z ?? 0), 0, 0.01, `the way off the axis of ${which}`);
        near(body.y, -10 - radius, 0.5, `the y of ${which}`);
        below(speedOf(body), 1, `the speed of ${which}`);
      }
    }
  });
});
