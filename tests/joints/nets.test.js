// What a net keeps from step to step is a cache, and changes no bit.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inBoth, steps, times } from '../support/spaces.js';

inBoth('a net that is too wide to solve whole', ({ World, ball, vec, dim }) => {
  const SIDE = 40;

  function run(isRestored) {
    const world = new World({ gravity: vec(0, 10), sleep: false });
    const at = (i) => [i % SIDE, Math.floor(i / SIDE)];
    const knots = times(SIDE ** 2, (i) =>
      world.add(ball({ ...vec(...at(i)), radius: 0.3, ...(i < 5 && { type: 'static' }) })),
    );
    const tie = (i, j) =>
      world.join(knots[i], knots[j], {
        type: dim === 2 ? 'hinge' : 'ball',
        at: vec((knots[i].x + knots[j].x) / 2, (knots[i].y + knots[j].y) / 2),
      });
    const joints = knots.flatMap((_, i) => [
      ...(i % SIDE ? [tie(i, i - 1)] : []),
      ...(i >= SIDE ? [tie(i, i - SIDE)] : []),
    ]);
    steps(world, 40, (i) => {
      if (i === 10) knots[4].y += 0.2;
      if (i === 20) joints[200].remove();
      if (i === 30) knots[300].mass *= 2;
      if (isRestored) world.restore(world.snapshot());
    });
    return world.checksum();
  }

  test('goes the same way if it is restored after every step', () => assert.equal(run(true), run(false)));
});
