// Slicing and shattering in 3D.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { axisAngle, rotate, World } from 'carom/3d';
import { shatter, slice } from 'carom/cut';
import { near } from '../support/spaces.js';
import { dice } from './support.js';

const AXES = ['x', 'y', 'z'];
const BOX = { shape: 'box', width: 2, height: 1, depth: 3 };
const LEG = { shape: 'box', width: 0.2, height: 1, depth: 0.2, y: 0.55 };
const TABLE = {
  shape: 'compound',
  parts: [
    { ...BOX, height: 0.1 },
    { ...LEG, x: -0.8, density: 7 },
    { ...LEG, x: 0.8 },
  ],
};
const random = dice(3);
const SHAPES = {
  box: BOX,
  sphere: { radius: 1 },
  capsule: { shape: 'capsule', radius: 0.5, height: 3 },
  cylinder: { shape: 'cylinder', radius: 1, height: 0.5 },
  cone: { shape: 'cone', radius: 1, height: 2 },
  hull: { shape: 'hull', points: Array.from({ length: 90 }, () => random(-1, 1)), scale: 3 },
  table: TABLE,
  'table of given mass': { ...TABLE, mass: 4 },
};

/** Mass, momentum, and angular momentum about the origin's own z axis, on which all of them spin. */
function totalsOf(bodies, axis) {
  const totals = [0, 0, 0, 0, 0];
  for (const body of bodies) {
    const [{ x, y, z }, { mass, vx, vy, vz }] = [body.toWorld(body.centerOfMass), body];
    const orbit = axis.x * (y * vz - z * vy) + axis.y * (z * vx - x * vz) + axis.z * (x * vy - y * vx);
    const spin = axis.x * body.spinX + axis.y * body.spinY + axis.z * body.spinZ;
    [mass, mass * vx, mass * vy, mass * vz, mass * orbit + body.inertia.z * spin].forEach((n, i) => (totals[i] += n));
  }
  return totals;
}

for (const [name, shape] of Object.entries(SHAPES)) {
  test(`the pieces of a ${name} keep its mass and both momenta`, () => {
    const rotation = axisAngle([1, 2, 3], 1);
    const axis = rotate([0, 0, 1], rotation);
    const spins = Object.fromEntries(AXES.map((one) => [`spin${one.toUpperCase()}`, 5 * axis[one]]));
    const cuts = [(...of) => slice(...of, [0.01, 0.02, 0], [3, -1, 2]), (...of) => shatter(...of, { minSize: 0 })];
    for (const cut of cuts) {
      const world = new World();
      const body = world.add({ ...shape, rotation, velocity: [3, 4, 5], ...spins });
      const before = totalsOf([body], axis);
      assert.ok(cut(world, body).length > 1 && body.removed);
      totalsOf(world.bodies, axis).forEach((total, i) =>
        near(total, before[i], 1e-3 * Math.abs(before[i]), `total ${i}`),
      );
    }
  });
}

test('a plane through corners, along a face or past a body cuts only what it should', () => {
  const masses = (shape, point, normal, world = new World()) =>
    slice(world, world.add(shape), point, normal).map(({ mass }) => +mass.toFixed(4));
  assert.deepEqual(masses(BOX, [0, 0, 0], [1, 2, 0]), [3, 3]);
  assert.deepEqual(masses(BOX, [1, 0, 0], [1, 0, 0]), [6]);
  assert.deepEqual(masses(BOX, [9, 0, 0], [1, 0, 0]), [6]);
  assert.deepEqual(masses(BOX, [0.995, 0, 0], [1, 0, 0]), [5.985]);
  assert.deepEqual(masses(TABLE, [0, 0.55, 0], [0, 1, 0]), [0.14, 0.02, 0.76]);
  assert.throws(() => masses(BOX, [0, 0, 0], [0, 0, 0]), /normal has no length/);
});

test('pieces can be cut again and again', () => {
  const world = new World();
  world.add({ ...BOX, x: 5 });
  for (let round = 0; round < 40; round++) {
    const body = world.bodies[Math.floor(random(0, world.bodies.length))];
    const corner = body.toWorld(body.points?.[0] ?? [0, 0, 0]);
    if (round % 8) slice(world, body, corner, [random(-1, 1), random(-1, 1), round % 2], { minSize: 0 });
    else shatter(world, body, { at: corner, pieces: 5, minSize: 0 });
  }
  near(
    world.bodies.reduce((sum, { mass }) => sum + mass, 0),
    6,
    6e-3,
  );
});
