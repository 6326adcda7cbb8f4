// A crowd of one tag that ignores itself is filed apart. Rules on single bodies part the same pairs with no such filing.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inBoth, steps } from '../support/spaces.js';

const EACH = 60;

inBoth('crowds that ignore themselves', ({ World, ball, box, vec }) => {
  /** Two crowds and some other bodies, of which the crowds are parted by `ignore(world, tag, bodies)`. */
  function play(ignore) {
    const world = new World({ gravity: vec(0, 300) });
    world.add(box({ type: 'static', y: 40, width: 2000, height: 20, depth: 2000 }));
    for (let i = 0; i < 16; i++) world.add(ball({ x: 70 * i - 500, y: -8, radius: 3 + i, restitution: 0.6 }));
    const crowds = ['left', 'right'].map((tag, side) => {
      const bodies = Array.from({ length: EACH }, (_, i) => {
        const [x, vx, vy] = [side * 30, (40 + 3 * i) * Math.cos(i + side), (40 + 3 * i) * Math.sin(i + side)];
        const options = { tag, x, y: 15, vx, vy, restitution: i % 2 ? 0.8 : 0 };
        return world.add(i % 3 ? ball({ ...options, radius: 2 }) : box({ ...options, width: 3, height: 3, depth: 3 }));
      });
      ignore(world, tag, bodies);
      return bodies;
    });
    steps(world, 2);
    // One changes sides, and goes on ignoring those that it left.
    crowds[0][5].tag = 'right';
    ignore(world, 'right', [...crowds[1], crowds[0][5]]);
    for (const body of crowds[0]) if (body !== crowds[0][5]) world.ignore(body, crowds[0][5]);
    steps(world, 40);
    return world.bodies.map(({ x, y, vx, vy }) => [x, y, vx, vy]);
  }

  test('they move as they do with a rule for each two of them', () => {
    const byTag = play((world, tag) => world.ignore(tag, tag));
    const byPair = play((world, tag, bodies) => {
      bodies.forEach((body, i) => bodies.slice(0, i).forEach((other) => world.ignore(body, other)));
    });
    assert.deepEqual(byTag, byPair);
  });
});
