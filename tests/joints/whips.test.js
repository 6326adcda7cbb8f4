// Light bodies that heavy ones fling about make neither energy nor momentum.
import { test } from 'node:test';
import { below, inBoth, near, seeded, SPACES, steps, times } from '../support/spaces.js';
import { energyOf } from '../support/step-cases.js';

const ELASTIC = { restitution: 1, friction: 0 };

inBoth('a light bead between two rods', ({ World, ball, vec }) => {
  test('makes no momentum as they snap straight', () => {
    for (let speed = 1; speed <= 12; speed++) {
      const world = new World();
      const bead = world.add(ball({ y: 0.5, radius: 0.05, mass: 0.001 }));
      const ends = [-1, 1].map((x) => world.add(ball({ x, vx: x * speed, radius: 0.2, mass: 1 })));
      for (const end of ends) world.join(bead, end, { type: 'distance', from: vec(0, 0.5), to: vec(end.x, 0) });
      steps(world, 60, () => {
        const momentum = world.bodies.reduce((sum, body) => sum + body.mass * body.vy, 0);
        near(momentum / speed, 0, 0.001, `at ${speed}, the momentum`);
      });
    }
  });
});

test('2D: a blow that meets a limit as it closes makes no energy', () => {
  const world = new SPACES[2].World({ gravity: [0, -9.81] });
  const plank = (x, y, width, height, more) => world.add({ shape: 'rect', x, y, width, height, ...more });
  plank(0.2853, -2.4333, 5.4, 0.5, { type: 'static', angle: 0.1167 });
  const weight = world.add({ x: -0.875, y: -0.944, radius: 0.31, density: 2.45 });
  const bead = plank(-0.569, -1.231, 0.225, 0.0163, { density: 0.755 });
  const foot = plank(-0.746, -1.946, 0.412, 0.0327, { angle: 0.275, density: 0.414, restitution: 1, friction: 0.6 });
  const rider = plank(-0.93, -1.605, 0.647, 0.0465, { density: 0.711, ...ELASTIC });
  for (const body of [foot, weight]) world.join(body, bead, { type: 'distance' });
  world.join(rider, foot, { type: 'wheel', axis: [0.123, 0.965], min: -0.349, max: 0.399 });
  for (const body of [weight, bead, foot, rider]) body.tag = 'ghost';
  world.ignore('ghost', 'ghost');
  const start = energyOf(world);
  steps(world, 60, () => below(energyOf(world) - start, 0.03 * weight.mass * 9.81, 'the rise of energy'));
});

test('3D: a bar that tumbles on a spring makes no energy as it bounces', () => {
  for (let seed = 1; seed <= 10; seed++) {
    const random = seeded(seed);
    const bounds = { left: -1, top: -1, front: -1, width: 2, height: 2, depth: 2 };
    const world = new SPACES[3].World({ bounds });
    const motion = { vx: random(-8, 8), vy: random(-8, 8), spinY: random(-60, 60), spinZ: random(-60, 60) };
    const bar = world.add({ shape: 'box', width: 0.5, height: 0.06, depth: 0.1, ...motion, ...ELASTIC });
    const bob = world.add({ y: 0.5, radius: 0.1, ...ELASTIC });
    world.join(bar, bob, { type: 'distance', frequency: 1, dampingRatio: 0.5 });
    const start = world.stats.kineticEnergy;
    steps(world, 120, () => below(world.stats.kineticEnergy / start, 1.03, `seed ${seed}: the share of energy`));
  }
});

test('2D: a bouncy chain stays inside a drum that falls on the floor', () => {
  const RADIUS = 0.17;
  for (let seed = 1; seed <= 60; seed++) {
    const random = seeded(seed);
    const world = new SPACES[2].World({ gravity: [0, -9.81] });
    const around = (angle, reach) => ({ x: reach * Math.cos(angle), y: reach * Math.sin(angle) });
    const sides = times(12, (i) => (i * Math.PI) / 6);
    const parts = sides.map((angle) => ({ shape: 'rect', ...around(angle, 0.18), width: 0.02, height: 0.1, angle }));
    const drum = world.add({ shape: 'compound', parts, restitution: 1, spin: random(-1, 1) });
    world.add({ shape: 'rect', type: 'static', y: random(-2, -1), width: 60, height: 1 });
    const link = { shape: 'rect', width: 0.035, restitution: 1 };
    const links = [0, 2, 4].map((angle) =>
      world.add({ ...link, ...around(angle, 0.12), height: random(0.003, 0.02), angle: random(0, 3) }),
    );
    for (const end of [links[0], links[2]]) world.join(end, links[1], { type: 'distance' });
    steps(world, 60, () => {
      for (const { x, y } of links) {
        const reaches = sides.map((side) => around(side + drum.angle, 1));
        const farthest = Math.max(...reaches.map((out) => out.x * (x - drum.x) + out.y * (y - drum.y)));
        below(farthest, RADIUS, `seed ${seed}: a link's place`);
      }
    });
  }
});

inBoth('a heavy room', ({ World, ball, box }) => {
  test('is not shifted by a light pair that is whipped about in it', () => {
    const sides = [-1, 1].flatMap((side) => [
      box({ x: side * 0.21, width: 0.02, height: 0.44, depth: 2 }),
      box({ y: side * 0.21, width: 0.44, height: 0.02, depth: 2 }),
    ]);
    for (let seed = 1; seed <= 30; seed++) {
      const random = seeded(seed);
      const world = new World();
      const room = world.add({ shape: 'compound', parts: sides, mass: 1e5 });
      const motion = () => ({ vx: random(-8, 8), vy: random(-8, 8), restitution: 1 });
      const chip = world.add(ball({ x: 0.1, radius: 0.005, mass: 0.01, ...motion() }));
      const block = world.add(box({ x: -0.1, width: 0.06, height: 0.04, mass: 1, ...motion() }));
      world.join(chip, block, { type: 'distance' });
      steps(world, 30, () => below(Math.hypot(room.x, room.y), 0.001, `seed ${seed}: its shift`));
    }
  });
});
