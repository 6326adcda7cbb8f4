// Ground of many pieces, or of many bodies, is one surface.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { World } from 'carom';
import { ground, GROUNDS, PYRAMID, slab } from '../support/grounds.js';
import { below, inBoth, near, seeded, SPACES, speedOf, steps, times } from '../support/spaces.js';

function worldOn(space, kind, plan) {
  const world = new space.World({ gravity: space.vec(0, -9.81) });
  ground(space.dim, kind, plan).forEach((piece) => world.add(piece));
  return world;
}

inBoth('level chunks that are laid end to end', (space) => {
  const movers = {
    'a smooth ball': { ...space.ball({ radius: 0.5 }), vx: 6, friction: 0 },
    'a smooth cube': { ...space.box({ width: 1, height: 1 }), vx: 6, friction: 0 },
    'a smooth ball that could bounce': { ...space.ball({ radius: 0.5 }), vx: 6, friction: 0, restitution: 0.5 },
    'a rolling ball': { ...space.ball({ radius: 0.5 }), vx: 15, ...space.spin(-30), friction: 0.5 },
  };
  for (const kind of Object.keys(GROUNDS[space.dim])) {
    test(`of ${kind} are crossed with no hop or loss`, () => {
      const world = worldOn(space, kind, { width: 16, cell: 1, chunks: 4 });
      for (const [name, options] of Object.entries(movers)) {
        // The first runs along a seam too.
        for (const z of [0, 0.7]) {
          const body = world.add({ ...options, ...space.vec(z - 7, 0.5, z) });
          steps(world, (12 * 60) / options.vx, () => near(body.y, 0.5, 0.005, `the height of ${name}`));
          near(body.vx / options.vx, 1, 0.005, `the share of the speed of ${name}`);
          body.remove();
        }
      }
    });
  }
});

for (const [kind, cell, chunks] of [
  ['mesh', 24, 1],
  ['heightfield', 0.5, 1],
  ['voxels', 1, 1],
  ['mesh', 1, 2],
]) {
  test(`pyramids and cones that are thrown on ${kind} in ${chunks ** 2} with cells of ${cell} do not sink`, () => {
    const [space, random] = [SPACES[3], seeded(1)];
    const world = worldOn(space, kind, { width: 24, cell, chunks });
    const any = (reach) => times(3, () => random(-reach, reach));
    world.ignore('thrown', 'thrown');
    const bodies = times(40, (i) => {
      const [[x, , z], [vx, vy, vz], [spinX, spinY, spinZ]] = [any(1), any(4), any(8)];
      const pose = { x, y: random(1.2, 2), z, rotation: space.axisAngle(any(1), random(0, 7)) };
      const shape = i % 2 ? PYRAMID : { shape: 'cone', radius: 0.3, height: 1 };
      return world.add({ ...shape, ...pose, vx, vy: vy - 4, vz, spinX, spinY, spinZ, tag: 'thrown' });
    });
    const earth = world.add({ ...slab(3, 50), enabled: false });
    steps(world, 70, () => bodies.forEach((body) => below(-space.distance(body, earth), 0.03, 'the depth')));
  });
}

const arc = (count, turn) => times(count, (i) => [300 * Math.cos(i * turn), 300 * Math.sin(i * turn)]);

for (const [points, speed] of [
  [64, 2000],
  [256, 300],
  [256, 1000],
  [1024, 1000],
]) {
  test(`a smooth ball at ${speed} loses in a loop of ${points} points only what its corners take`, () => {
    const [world, turn] = [new World(), (2 * Math.PI) / points];
    world.add({ shape: 'chain', loop: true, points: arc(points, turn), friction: 0 });
    const ball = world.add({ radius: 30, y: 269.9 * Math.cos(turn / 2), vx: speed, friction: 0, restitution: 0 });
    // A lap ends when it has gone by the left and is back at the right.
    for (const side of [-1, 1]) for (let i = 0; i < 600 && (i < 1 || ball.x * side < 0); i++) world.step();
    assert.ok(ball.x > 0 && ball.y > 250);
    near(speedOf(ball) / speed, Math.cos(turn) ** points, 0.015, 'the share of its speed');
  });
}

for (const shape of ['polygon', 'chain']) {
  test(`a smooth ball that swings for 5 s in a ${shape} of 400 points keeps its energy`, () => {
    const world = new World({ gravity: [0, 1000] });
    const outside = shape === 'chain' ? [] : [-350, 0, -350, 350, 350, 350, 350, 0];
    world.add({ shape, type: 'static', points: [...arc(400, Math.PI / 399).flat(), ...outside], friction: 0 });
    const ball = world.add({ radius: 30, x: 269.9 * Math.cos(0.3), y: 269.9 * Math.sin(0.3), friction: 0 });
    const energy = () => speedOf(ball) ** 2 / 2 + 1000 * (270 - ball.y);
    const start = energy();
    steps(world, 300);
    near(energy() / start, 0.95, 0.05, 'the share of its energy');
  });
}
