// Loops of joints hold their loads.
import { test } from 'node:test';
import { hingeIn } from '../support/joints.js';
import { below, inBoth, steps, times } from '../support/spaces.js';

inBoth('loops of joints', (space) => {
  const { World, ball, box, turn, vec } = space;
  const hinge = hingeIn(space);

  test('a scissor lift of three stages with a braked foot keeps its height', () => {
    const world = new World({ gravity: vec(0, -10) });
    const [half, rise] = [Math.cos(Math.PI / 6) / 2, Math.sin(Math.PI / 6)];
    const part = (shape) => world.add({ ...shape, tag: 'lift' });
    world.ignore('lift', 'lift');
    const bar = (y, side) =>
      part(box({ y, width: 1, height: 0.05, depth: 0.05, mass: 1, ...turn((side * Math.PI) / 6) }));
    // In each stage, the first bar rises to the right and the second to the left.
    const stages = times(3, (i) => [1, -1].map((side) => bar((i + 0.5) * rise, side)));
    stages.forEach(([right, left], i) => {
      world.join(right, left, hinge(0, (i + 0.5) * rise));
      if (i === 0) return;
      world.join(right, stages[i - 1][1], hinge(-half, i * rise));
      world.join(left, stages[i - 1][0], hinge(half, i * rise));
    });
    const deck = part(box({ y: 3 * rise, width: 1.2, height: 0.05, depth: 0.5, mass: 5 }));
    const slide = (end, y, base, more) => {
      const shoe = part(ball({ x: half, y, radius: 0.05, mass: 1 }));
      world.join(end, shoe, hinge(half, y));
      world.join(shoe, base, { type: 'slider', axis: vec(1, 0), ...more });
    };
    world.join(stages[0][0], null, hinge(-half, 0));
    slide(stages[0][1], 0, null, { motorSpeed: 0 });
    world.join(stages[2][1], deck, hinge(-half, 3 * rise));
    slide(stages[2][0], 3 * rise, deck);
    let change = 0;
    steps(world, 600, () => (change = Math.max(change, Math.abs(1 - deck.y / (3 * rise)))));
    below(change, 0.05, 'the share of its height that it loses in 10 s');
  });
});
