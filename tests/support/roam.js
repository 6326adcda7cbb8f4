// Lets a character roam a 3D level at random, and judges it by queries that share no code with its walking.
import assert from 'node:assert/strict';
import { boundingBox, distance, World } from 'carom/3d';
import { seeded, times } from './spaces.js';

const JUMP = 5;

/** People of each shape, of this height. */
export const walkers = (height = 1.8) => [
  { shape: 'capsule', radius: height / 6, height },
  { shape: 'sphere', radius: height / 4 },
  { shape: 'cylinder', radius: height / 6, height },
  { shape: 'box', width: height / 3, height, depth: height / 3 },
];

/** Whether a run and a jump, in some direction, take it its own width away. The world is left as it was. */
function canLeave(world, hero, size) {
  const moment = world.snapshot();
  const start = hero.position;
  return times(8, (i) => (i * Math.PI) / 4).some((angle) => {
    let farthest = 0;
    for (let i = 0; i < 60; i++) {
      Object.assign(hero, { vx: 3 * Math.cos(angle), vz: 3 * Math.sin(angle) });
      if (hero.grounded && i > 20) hero.vy = JUMP;
      world.step();
      farthest = Math.max(farthest, Math.hypot(hero.x - start.x, hero.y - start.y, hero.z - start.z));
    }
    world.restore(moment);
    return farthest > size;
  });
}

/** Whether one that presses itself into a pinch comes down when it stops. The world is left as it was. */
function fallsIfLeft(world, hero) {
  const [moment, { y }] = [world.snapshot(), hero];
  for (let i = 0; i < 20 && !hero.grounded; i++) (Object.assign(hero, { vx: 0, vz: 0 }), world.step());
  const falls = hero.grounded || hero.y < y - 0.05;
  world.restore(moment);
  return falls;
}

/**
 * Throws if the character is ever in the level or passes through it, hangs in the air, is stopped with a clear way
 * ahead, or cannot leave a place. One that walks off the edge is put back. Gives what it saw.
 */
export function roam(shapes, walker, seconds, seed = 1) {
  const random = seeded(seed);
  const world = new World({ gravity: [0, -9.81, 0] });
  const level = shapes.map((shape) => world.add({ type: 'static', ...shape }));
  const { left, right, top: lowest, bottom: highest, front, back } = boundingBox(level[0]);
  const hero = world.add({ ...walker, type: 'character' });
  const { width, height } = boundingBox(hero);
  const seen = { metres: 0, deepest: 0, falls: 0, grounded: 0 };
  const drop = () => Object.assign(hero, { position: [random(left, right), highest + 5, random(front, back)], vy: 0 });
  let [angle, speed, stillSteps, snags] = [0, 0, 0, 0];
  drop();
  for (let step = 0; step < 60 * seconds; step++) {
    if (random() < 0.02) [angle, speed] = [random(0, 2 * Math.PI), random() < 0.1 ? 12 : random(0.5, 5)];
    const wish = [Math.cos(angle), 0, Math.sin(angle)];
    const [from, wasGrounded] = [hero.position, hero.grounded];
    const jumps = wasGrounded && random() < 0.01;
    Object.assign(hero, { vx: speed * wish[0], vz: speed * wish[2] }, jumps && { vy: JUMP });
    world.step();
    const to = hero.position;
    const where = `at step ${step}, from ${Object.values(from)} at ${speed} toward ${angle}`;
    const moved = Math.hypot(to.x - from.x, to.y - from.y, to.z - from.z);
    const depth = -Math.min(...level.map((body) => distance(hero, body)));
    assert.ok(depth < 0.01 * width, `it is ${depth} deep ${where}`);
    assert.ok(!world.raycast(from, to, { exclude: hero }), `it passed through ${where}`);
    assert.ok(!hero.crushed, `it is crushed ${where}`);
    stillSteps = moved < speed / 1200 ? stillSteps + 1 : 0;
    if (stillSteps === 30 && !hero.grounded && !wasGrounded) assert.ok(fallsIfLeft(world, hero), `it hangs ${where}`);
    const lifted = { ...walker, ...to, y: to.y + 0.002 * height };
    const ahead = wish.map((part) => (part * width) / 4);
    snags = stillSteps && !world.sweep(lifted, ahead, { exclude: hero }) ? snags + 1 : 0;
    assert.ok(snags < 3, `it is snagged ${where}`);
    if (stillSteps === 60) assert.ok(canLeave(world, hero, width), `it is stuck ${where}`);
    seen.metres += moved;
    seen.deepest = Math.max(seen.deepest, depth);
    seen.grounded += hero.grounded / (60 * seconds);
    if (to.y < lowest - height) (seen.falls++, drop());
  }
  return seen;
}
