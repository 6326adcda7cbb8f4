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

  test('whatever meets a capsule end on is borne along their line', () => {
    for (const [x, y] of [
      [0, 1],
      [1, 0],
      [0, -1],
      [-1, 0],
      [0.6, 0.8],
      [-0.28, 0.96],
    ]) {
      const along = (way) => vec(x * way, y * way);
      const rod = (from, to, radius) => ({ shape: 'capsule', points: [along(from), along(to)], radius });
      const movers = [ball({ radius: 8 }), rod(-40, 0, 8), rod(0, -40, 8)];
      const posts = [rod(0, 100, 10), rod(100, 0, 10), rod(0, 100, 0.01)];
      for (const [i, mover] of movers.entries()) {
        for (const [j, post] of posts.entries()) {
          for (const postFirst of [true, false]) {
            const world = new World({ gravity: along(1000) });
            const rest = -8 - post.radius;
            if (postFirst) world.add({ ...post, type: 'static' });
            const body = world.add({ ...mover, x: x * (rest - 2), y: y * (rest - 2) });
            if (!postFirst) world.add({ ...post, type: 'static' });
            // Off the axes, rounding topples it in the end.
            steps(world, 20);
            const which = `mover ${i} on post ${j} along ${x}, ${y}`;
            near(body.x * x + body.y * y, rest, 0.5, `the way along the line of ${which}`);
            near(Math.hypot(body.x * y - body.y * x, body.z ?? 0), 0, 0.01, `the way off the line of ${which}`);
          }
        }
      }
    }
  });
});
