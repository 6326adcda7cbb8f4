// Holes in height fields.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { distance, raycast, World } from 'carom/3d';
import { near, seeded, steps, times } from '../support/spaces.js';

const gravity = [0, -9.81, 0];
const field = (columns, height) => {
  const heights = times(columns ** 2, (i) => height(i % columns, Math.floor(i / columns)));
  return { shape: 'heightfield', heights, columns, cellSize: 1 };
};
const pierced = (hole) => field(9, (x, z) => (x === 4 && z === 4 ? hole : 0));

/** The same triangles, by the rule that the manual gives. */
function asMesh({ heights, columns }) {
  const cells = times((columns - 1) ** 2, (i) => i + Math.floor(i / (columns - 1)));
  const triangles = cells.flatMap((i) => [0, 1].map((far) => [i + far * (columns + 1), i + columns, i + 1]));
  const whole = triangles.filter((corners) => corners.every((i) => !Number.isNaN(heights[i])));
  return { shape: 'mesh', points: whole.flat().flatMap((i) => [i % columns, heights[i], Math.floor(i / columns)]) };
}

test('a field with holes answers as the mesh of its whole triangles does, also after edits', () => {
  const random = seeded(4);
  const height = (x, z) => (random() < 0.1 || (x > 7 && z > 7 && x < 17) ? NaN : random(0, 2));
  const body = new World().add(field(21, height));
  for (let round = 0; round < 2; round++) {
    const other = new World().add(asMesh({ heights: body.heights, columns: 21 }));
    let hits = 0;
    for (let i = 0; i < 300; i++) {
      const [from, to] = [4, -2].map((y) => ({ x: random(0, 20), y, z: random(0, 20) }));
      const [ours, theirs] = [body, other].map((shape) => raycast(shape, from, to)?.fraction ?? -1);
      near(ours, theirs, 1e-4, 'the fraction');
      near(distance(body, { radius: 0.5, ...from }), distance(other, { radius: 0.5, ...from }), 1e-4, 'the distance');
      hits += ours > 0;
    }
    assert.ok(hits > 50 && hits < 280, `${hits} rays hit`);
    times(300, (i) => body.setHeight(i % 21, Math.floor(random(0, 21)), height(0, 0)));
  }
});

test('a ball falls through a hole, and a plank lies across it', () => {
  const world = new World({ gravity });
  world.add(pierced(null));
  const ball = world.add({ radius: 0.3, x: 4, y: 0.3, z: 4 });
  const plank = world.add({ shape: 'box', width: 4, height: 0.2, depth: 0.4, x: 4, y: 1.5, z: 4 });
  steps(world, 90);
  near(ball.y, 0.3 - (9.81 * 1.5 ** 2) / 2, 0.01, 'the ball');
  near(plank.y, 0.1, 0.01, 'the plank');
});

test('a hole that is made drops what lay there, asleep or not, and a snapshot fills it', () => {
  for (const wait of [10, 60]) {
    const world = new World({ gravity });
    const ground = world.add(pierced(0));
    const box = world.add({ shape: 'box', width: 0.4, height: 0.4, depth: 0.4, x: 4, y: 0.2, z: 4 });
    steps(world, wait);
    const snapshot = world.snapshot();
    ground.setHeight(4, 4, null);
    assert.equal(ground.heightAt(4, 4), NaN);
    steps(world, 30);
    near(box.y, 0.2 - 9.81 / 8, 0.01, 'its height');
    world.restore(snapshot);
    steps(world, 30);
    near(box.y, 0.2, 0.01, 'its height');
  }
});

test('holes are stored as null', () => {
  const world = new World();
  world.add(pierced(NaN));
  const stored = world.toJSON({ resume: true });
  assert.deepEqual(stored.bodies[0].heights, pierced(null).heights);
  const copy = World.fromJSON(JSON.parse(JSON.stringify(stored)));
  assert.equal(copy.checksum(), world.checksum());
  assert.equal(copy.raycast([4, 1, 4], [4, -1, 4]), null);
});

test('a field that is all holes meets nothing until it is filled', () => {
  const world = new World({ gravity });
  const ground = world.add(field(2, () => NaN));
  assert.equal(world.raycast([0.2, 9, 0.2], [0.2, -9, 0.2]), null);
  times(3, (i) => ground.setHeight(i % 2, i >> 1, 3));
  near(world.raycast([0.2, 9, 0.2], [0.2, -9, 0.2]).y, 3, 1e-5);
});

test('no other value is a hole', () => {
  const ground = new World().add(pierced(0));
  for (const bad of [undefined, Infinity, '']) {
    assert.throws(() => new World().add(pierced(bad)), /heights\[40\]/);
    assert.throws(() => ground.setHeight(4, 4, bad), /setHeight: y/);
  }
});
