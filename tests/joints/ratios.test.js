// Mechanisms whose bodies differ in mass and inertia by more than a float can tell apart.
import { test } from 'node:test';
import { diceFor, randomTurn, randomVector } from '../mixtures/dice.js';
import { hingeIn, widestGap } from '../support/joints.js';
import { below, inBoth, near, steps, times } from '../support/spaces.js';

inBoth('a light body', (space) => {
  const { World, dim, vec, ball, box, spinOf } = space;
  const hinge = hingeIn(space);

  for (const size of [2, 0.5, 0.1]) {
    test(`of size ${size} holds two of size 40 together, by anchors far outside it`, () => {
      for (let seed = 0; seed < 8; seed++) {
        const dice = diceFor(seed);
        const world = new World({ gravity: vec(0, -1000) });
        world.ignore('part', 'part');
        world.add(box({ type: 'static', y: -250, width: 9000, height: 100, depth: 9000 }));
        const sizes = [40, ...times(dice.pick([1, 2]), () => size), 40];
        const parts = sizes.map((width) => {
          const pose = { ...randomVector(space, dice, 100), ...randomTurn(space, dice) };
          return world.add(box({ width, height: width / 3, depth: width / 2, ...pose, tag: 'part' }));
        });
        parts.slice(1).forEach((b, i) => {
          const a = parts[i];
          const at = vec((a.x + b.x) / 2, (a.y + b.y) / 2, (a.z + b.z) / 2);
          const turning = { type: 'hinge', ...(dim === 3 && { axis: randomVector(space, dice, 1) }) };
          world.join(a, b, { ...(i ? { type: 'weld' } : turning), at });
        });
        steps(world, 90, () => below(widestGap(world), 2, `the gap in scene ${seed}`));
      }
    });
  }

  test('swings from a mechanism a billion times as heavy as it does from the world', () => {
    const [alone, borne] = [false, true].map((isBorne) => {
      const world = new World({ gravity: vec(0, -10) });
      world.ignore('part', 'part');
      const add = (options) => world.add(ball({ ...options, tag: 'part' }));
      const hulls = isBorne ? times(2, () => add({ radius: 5, mass: 1e9 })) : [];
      hulls.forEach((hull, i) => world.join(hull, hulls[i - 1] ?? null, { type: 'weld', at: vec(0, 0) }));
      const links = times(3, (i) => add({ x: i + 1, radius: 0.2, mass: 1 }));
      links.forEach((link, i) => world.join(link, links[i - 1] ?? hulls[1] ?? null, hinge(i + 0.5, 0)));
      steps(world, 30);
      return links;
    });
    alone.forEach((link, i) => near(spinOf(borne[i]), spinOf(link), 0.05, `the spin of link ${i}`));
  });
});
