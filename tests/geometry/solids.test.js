// Meshes with an inside.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as Carom3D from 'carom/3d';
import { shatter, slice } from 'carom/cut';
import { TorusKnotGeometry } from 'three';
import { holds, lathe, misfitOf, SOLIDS, trianglesOf, volumeOf } from '../support/solids.js';
import { below, near, steps } from '../support/spaces.js';

const { contains, distance, World } = Carom3D;
const { mug, torus, chair } = SOLIDS;
const knot = new TorusKnotGeometry(1, 0.3, 64, 8);
const HARD = {
  ...SOLIDS,
  knot: { shape: 'solid', points: [...knot.attributes.position.array], indices: [...knot.index.array] },
  // prettier-ignore
  'ring with a knife edge': lathe([[0.5, 0], [1, -0.002], [1, 0.002]], 24),
  'mug that is inside out': { ...mug, indices: mug.indices.toReversed() },
};

function room() {
  const world = new World({ gravity: [0, -9.81, 0] });
  world.add({ shape: 'box', type: 'static', y: -0.5, width: 20, height: 1, depth: 20 });
  return world;
}

for (const [name, solid] of Object.entries(HARD)) {
  test(`a ${name} is covered to within 3% of its size, and weighs by its volume`, () => {
    const [world, triangles] = [new World(), trianglesOf(solid)];
    const body = world.add({ ...solid, density: 2 });
    // The reference counts twice where the handle is sunk into the mug.
    near(body.mass, 2 * Math.abs(volumeOf(solid)), (name.includes('mug') ? 4e-3 : 1e-3) * body.mass);
    below(misfitOf(Carom3D, solid, (from, to) => world.raycast(from, to)?.fraction, 150).worst, 0.03);
    for (let i = 0; i < 60; i++) {
      const [a, b] = [7 * i, 7 * i + i * i].map((at) => triangles[at % triangles.length][i % 3]);
      const between = a.map((start, axis) => (start + b[axis]) / 2);
      for (const point of holds(triangles, between) ? [a, between] : [a]) below(world.nearest(point).distance, 1e-3);
    }
  });
}

test('a torus turns as one does', () => {
  const { mass, inertia, centerOfMass } = new World().add(torus);
  near(inertia.y / mass, 1 + 0.75 * 0.09, 0.02);
  below(Math.hypot(...Object.values(centerOfMass)), 2e-3);
});

for (const [name, shape] of Object.entries({
  moves: mug,
  'is static': { ...mug, type: 'static' },
  'is scaled': { ...mug, scale: 0.8 },
  'is a part': { shape: 'compound', parts: [{ ...mug, density: 3, color: 'red' }] },
})) {
  test(`a mug that ${name} holds a ball, and both fall asleep`, () => {
    const world = room();
    const [cup, ball] = [world.add(shape), world.add({ radius: 0.2, x: 0.05, y: 1.5, rollingFriction: 0.05 })];
    steps(world, 240);
    near(ball.y, 0.2 + 0.08 * cup.scale, 0.02);
    assert.equal(world.stats.awake, 0);
  });
}

test('a static solid is its exact triangles, and is divided when it becomes dynamic', () => {
  const world = new World();
  const body = world.add({ ...torus, type: 'static' });
  const exact = new World();
  exact.add({ ...torus, shape: 'mesh' });
  const hit = (own) => own.raycast([0, 0.01, 0], [2, 0.1, 0.37]);
  assert.deepEqual([hit(world).x, hit(world).triangle], [hit(exact).x, hit(exact).triangle]);
  const moment = world.snapshot();
  body.type = 'dynamic';
  near(body.mass, volumeOf(torus), 1e-3);
  assert.ok(contains(body, [1, 0, 0]) && hit(world).triangle === undefined);
  world.restore(moment);
  assert.equal(hit(world).x, hit(exact).x);
  Object.assign(body, { type: 'kinematic' }, { type: 'static' });
  assert.deepEqual([body.shape, hit(world).x], ['solid', hit(exact).x]);
});

test('a solid floats by its own volume, and not by that of its convex pieces', () => {
  const world = new World({ gravity: [0, -9.81, 0] });
  world.add({ shape: 'box', type: 'static', y: -5, width: 20, height: 10, depth: 20, water: {} });
  // prettier-ignore
  const hoop = world.add({ ...lathe([[0.95, 0], [1, 0], [1, 0.4], [0.95, 0.4]], 48), density: 0.5 });
  steps(world, 900);
  near(hoop.y, -0.2, 0.004);
  assert.ok(hoop.sleeping);
});

test('geometry takes two solids at once', () => {
  near(
    distance(chair, {
      ...lathe(
        [
          [0, 0],
          [1, 0],
          [1, 1],
          [0, 1],
        ],
        8,
      ),
      y: 3,
    }),
    2,
    1e-4,
  );
  assert.deepEqual([contains(mug, [0, 0.5, 0]), contains(mug, [0, 0.04, 0])], [false, true]);
});

test('solids are stored, and go on alike', () => {
  const world = room();
  world.add({ ...mug, type: 'static', x: 2 });
  world.add({ shape: 'compound', y: 1, spinX: 2, parts: [chair, { ...torus, y: 1 }] });
  steps(world, 30);
  const copy = World.fromJSON(JSON.stringify(world.toJSON({ resume: true })));
  for (const each of [world, copy]) steps(each, 30);
  assert.equal(copy.checksum(), world.checksum());
  assert.deepEqual([...copy.body(1).indices], mug.indices);
});

test('a solid that is open or flat is refused by name, and changes nothing', () => {
  const world = new World();
  const open = { ...chair, indices: chair.indices.slice(0, 15) };
  assert.throws(() => world.add(open), /world.add: the solid has no inside/);
  assert.throws(() => world.add({ shape: 'compound', parts: [chair, open] }), /solid at parts\[1\] has no inside/);
  const body = world.add({ ...open, type: 'static' });
  assert.throws(() => (body.type = 'dynamic'), /has no inside/);
  assert.deepEqual([body.type, world.bodies.length], ['static', 1]);
});

test('the pieces of a solid keep its mass and momentum, and are what hangs together', () => {
  const totalsOf = (bodies) =>
    ['vx', 'vz'].map((name) => bodies.reduce((sum, body) => sum + body.mass * body[name], 0));
  for (const options of [{ density: 3 }, { mass: 5 }]) {
    const world = new World();
    const body = world.add({ ...mug, ...options, vx: 1, vz: 2, spinY: 9 });
    const before = totalsOf([body]);
    totalsOf(shatter(world, body, { minSize: 0 })).forEach((total, i) => near(total, before[i], 1e-3 * before[i]));
  }
  const world = new World();
  assert.equal(slice(world, world.add(chair), [0, 0.2, 0], [0, 1, 0]).length, 5);
});
