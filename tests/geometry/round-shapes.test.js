// The calls of geometry on cylinders and cones, against hulls that lie just inside them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { boundingBox, distance, raycast, sweep } from 'carom/3d';
import { KINDS, RandomShapes } from '../support/random-shapes.js';
import { near } from '../support/spaces.js';
import { regular } from '../support/step-cases.js';

const SIDES = 256;
/** How far the hull falls short of a radius of 2, with room for rounding. */
const SHORT = 2 * (1 - Math.cos(Math.PI / SIDES)) + 1e-4;

function asHull({ shape, radius, height, ...place }) {
  const rim = (y) => regular(SIDES, radius).flatMap(([x, z]) => [x, y, z]);
  const points = [...rim(-height / 2), ...(shape === 'cone' ? [0, height / 2, 0] : rim(height / 2))];
  return { shape: 'hull', points, ...place };
}

for (const shape of ['cylinder', 'cone']) {
  test(`a ${shape} has the box, distances, rays and sweeps of a fine hull`, () => {
    for (let seed = 0; seed < 150; seed++) {
      const random = new RandomShapes(3, seed);
      const round = (kind, reach) => ({
        ...{ shape: kind, radius: random.between(0.2, 2), height: random.between(0.1, 4) },
        ...{ ...random.fields(random.vector(reach)), ...random.turn() },
      });
      const own = round(shape, 1);
      const kind = random.pick(['cylinder', 'cone', ...KINDS[3].filter((name) => name !== 'compound')]);
      const other = KINDS[3].includes(kind) ? random.shape(kind, 1, random.vector(3)) : round(kind, 3);
      const [hull, what] = [asHull(own), `seed ${seed}, with a ${kind}`];
      for (const side of ['left', 'top', 'back']) near(boundingBox(own)[side], boundingBox(hull)[side], SHORT, what);
      near(distance(own, other), distance(hull, other), 2 * SHORT, `${what}: distance`);

      const from = random.vector(1).map((part, axis) => part + (axis ? 0 : 12));
      const [hit, reference] = [own, hull].map((each) => raycast(each, from, [own.x, own.y, own.z]));
      if (reference) near(distance(hit, hull), 0, 2 * SHORT, `${what}: the gap at a ray's hit`);
      if (reference) assert.ok(hit.distance <= reference.distance + SHORT, what);

      const far = { ...other, x: 15 };
      const move = [-20, own.y - far.y, own.z - far.z];
      const met = sweep(far, move, own);
      if (!met) continue;
      const [x, y, z] = move.map((part, axis) => far['xyz'[axis]] + part * met.fraction);
      near(distance({ ...far, x, y, z }, hull), 0, 2e-3, `${what}: the gap after a sweep`);
    }
  });
}
