// Lets one test run in both dimensions. Scenes are written in the plane; in 3D they stand at z = 0.
import assert from 'node:assert/strict';
import { describe } from 'node:test';
import * as flat from 'carom';
import * as solid from 'carom/3d';

const FLAT = {
  ...flat,
  dim: 2,
  vec: (x, y) => ({ x, y }),
  ball: (options) => ({ shape: 'circle', ...options }),
  box: ({ depth: _, ...options }) => ({ shape: 'rect', ...options }),
  bounds: (options) => options,
  spin: (spin) => ({ spin }),
  spinOf: (body) => body.spin,
  turn: (angle) => ({ angle }),
  angleOf: (body) => body.angle,
};

const SOLID = {
  ...solid,
  dim: 3,
  vec: (x, y, z = 0) => ({ x, y, z }),
  ball: (options) => ({ shape: 'sphere', ...options }),
  box: (options) => ({ shape: 'box', depth: Math.max(options.width, options.height), ...options }),
  bounds: (options) => ({ front: -options.width / 2, depth: options.width, ...options }),
  spin: (spinZ) => ({ spinZ }),
  spinOf: (body) => body.spinZ,
  turn: (angle) => ({ rotation: solid.axisAngle([0, 0, 1], angle) }),
  angleOf: (body) => 2 * Math.atan2(body.rotation.z, body.rotation.w),
};

export const SPACES = { 2: FLAT, 3: SOLID };

export const inBoth = (name, suite) =>
  [FLAT, SOLID].forEach((space) => describe(`${name}, ${space.dim}D`, () => suite(space)));

export function near(actual, expected, tolerance, what = 'value') {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${what} is ${actual}, not within ${tolerance} of ${expected}`);
}

export function below(actual, limit, what = 'value') {
  assert.ok(actual < limit, `${what} is ${actual}, not below ${limit}`);
}

export function steps(world, count, each) {
  for (let i = 0; i < count; i++) {
    world.step();
    each?.(i);
  }
}

export const speedOf = (body) => Math.hypot(body.vx, body.vy, body.vz ?? 0);
export const fastest = (bodies) => Math.max(...bodies.map(speedOf));
export const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));

/** Seeded uniform numbers. */
export function seeded(seed) {
  let state = seed >>> 0;
  return (low = 0, high = 1) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    const mixed = Math.imul(state ^ (state >>> 15), 0x2c1b3c6d);
    return low + ((high - low) * ((mixed ^ (mixed >>> 13)) >>> 0)) / 2 ** 32;
  };
}

/** The deepest overlap between any two bodies of a world. */
export function worstOverlap({ distance }, world) {
  const pairs = world.pairs();
  let worst = 0;
  for (let i = 0; i < pairs.length; i += 2)
    worst = Math.max(worst, -distance(world.body(pairs[i]), world.body(pairs[i + 1])));
  return worst;
}
