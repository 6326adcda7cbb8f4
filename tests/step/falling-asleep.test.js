// What has stopped, or must stop, falls asleep.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fastest, inBoth, seeded, SPACES, steps, times } from '../support/spaces.js';
import { onTable, prism, regular } from '../support/step-cases.js';

inBoth('falling asleep', (space) => {
  const { dim, World, bounds, turn, vec } = space;

  test('a pile of 200 triangles sleeps within 5 s of landing, though five are specks', () => {
    for (const seed of [1, 2]) {
      const random = seeded(seed);
      const room = bounds({ top: -3000, width: 228, height: 3000, ...(dim === 3 && { front: -11, depth: 22 }) });
      const world = new World({ gravity: vec(0, 1000), bounds: room });
      const pile = times(200, (i) => {
        const [size, row] = [i < 195 ? 30 : 0.5, Math.floor(i / 6)];
        const place = { x: 20 + 32 * (i % 6) + random(0, 1) + 16 * (row % 2), y: -20 - 32 * row };
        return world.add({ ...prism(space, regular(3, size / 2), (2 * size) / 3), ...place, ...turn(random(0, 7)) });
      });
      steps(world, 60 * (2 + 5)); // The highest would reach the floor in 1.5 s.
      const awake = pile.filter(({ sleeping }) => !sleeping);
      assert.ok(awake.length === 0, `with seed ${seed}, ${awake.length} are awake, the fastest at ${fastest(awake)}`);
    }
  });
});

for (const spin of ['spinX', 'spinY']) {
  test(`a tilted cup with rolling friction and a ${spin} of 8 is asleep in 15 s, 3D`, () => {
    const space = SPACES[3];
    const world = onTable(space, { friction: 0.8 }, 10);
    const [radius, height, tilt] = [0.04, 0.1, Math.PI / 6];
    const pose = { y: radius * Math.sin(tilt) + (height / 2) * Math.cos(tilt), ...space.turn(tilt) };
    const material = { friction: 0.8, rollingFriction: 0.01 };
    const cup = world.add({ shape: 'cylinder', radius, height, ...pose, ...material, [spin]: 8 });
    steps(world, 900);
    assert.ok(cup.sleeping, `it is awake, with a spin of ${Math.hypot(cup.spinX, cup.spinY, cup.spinZ)}`);
  });
}
