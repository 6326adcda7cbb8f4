// A spring gives back what it took, whatever pose its bodies are in.
import { test } from 'node:test';
import { diceFor, randomVector } from '../mixtures/dice.js';
import { below, inBoth, near, SPACES, steps } from '../support/spaces.js';

/** Two boxes that tumble, on a spring that is slack and far from their centres. */
function tumblers(space, seed, type, thickness) {
  const { dim, World, box, vec } = space;
  const dice = diceFor(seed);
  const motion = () => {
    const [speed, spin] = [100, 6].map((most) => randomVector(space, dice, most));
    const [plane, depth] = [{ vx: speed.x, vy: speed.y }, { vz: speed.z }];
    return dim === 2 ? { ...plane, spin: spin.x } : { ...plane, ...depth, spinX: spin.x, spinY: spin.y, spinZ: spin.z };
  };
  const world = new World({ sleep: false });
  const a = world.add(box({ width: 60, height: thickness, depth: thickness / 2, ...motion() }));
  const b = world.add(box({ x: 100, y: 20, width: 60, height: 30, depth: 40, ...motion() }));
  const ends = {
    distance: { from: vec(30, thickness / 2, 0), to: vec(70, 5, -9) },
    slider: { at: vec(0, 0), axis: randomVector(space, dice, 1) },
    wheel: { at: vec(0, 0), axis: randomVector(space, dice, 1) },
  }[type] ?? { at: vec(40, 5, 4) };
  world.join(a, b, { type, ...ends, frequency: dice.between(0.5, 2.5), dampingRatio: 0 });
  world.step(1e-4); // The joint takes up the speed across it.
  return world;
}

/** The most energy of motion that it has in each of some spans of 5 s, as shares of the first. */
function peaks(world, spans) {
  const first = world.stats.kineticEnergy;
  return Array.from({ length: spans }, () => {
    let peak = 0;
    steps(world, 300, () => (peak = Math.max(peak, world.stats.kineticEnergy / first)));
    return peak;
  });
}

inBoth('a spring with no damping', (space) => {
  const { dim, World, box, vec } = space;

  for (const type of ['distance', 'hinge', 'slider', 'weld', dim === 2 ? 'wheel' : 'ball']) {
    test(`of a ${type} joint keeps the energy of tumbling bodies for 20 s`, () => {
      for (let seed = 0; seed < 6; seed++) {
        const found = peaks(tumblers(space, seed, type, 20), 4);
        below(Math.max(...found), 1.03, `the most energy, with seed ${seed}`);
        below(1 - found.at(-1), 0.2, `the loss at the last peak, with seed ${seed}`);
      }
    });

    test(`of a ${type} joint gives a needle none`, () => {
      for (let seed = 0; seed < 3; seed++)
        below(Math.max(...peaks(tumblers(space, seed, type, 1), 2)), 1.03, `the most energy, with seed ${seed}`);
    });
  }

  for (const [name, from] of Object.entries({ 'in line with its centre': [0, -10], 'at its end': [30, 0] })) {
    test(`bounces at its frequency, on a bar that it holds ${name}`, () => {
      const world = new World({ sleep: false });
      const bar = world.add(box({ width: 60, height: 20, vy: 2 }));
      const ends = { from: vec(...from), to: vec(from[0], -1000) };
      world.join(bar, null, { type: 'distance', ...ends, frequency: 2, dampingRatio: 0 });
      const speedOfAnchor = () => bar.vy + space.spinOf(bar) * from[0];
      steps(world, 15);
      near(speedOfAnchor(), -2, 0.04, 'its speed after half a bounce');
      steps(world, 15);
      near(speedOfAnchor(), 2, 0.04, 'its speed after a whole one');
    });
  }
});

test('a spring between beads on parallel wires pulls them level again', () => {
  const { World, ball, vec } = SPACES[2];
  const world = new World();
  const [a, b] = [0, 1].map((i) =>
    world.add(ball({ x: 50 * i, radius: 5, vy: 100 * i, fixedPosition: ['x'], damping: 3 })),
  );
  world.join(a, b, { type: 'distance', from: vec(0, 0), to: vec(50, 0), length: 0, frequency: 1, dampingRatio: 1 });
  steps(world, 300);
  near(b.y - a.y, 0, 0.1, 'the difference of their heights');
});
