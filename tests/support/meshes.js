// Checks of a closed mesh that has the origin inside it.
import assert from 'node:assert/strict';
import { World } from 'carom/3d';
import { seeded, steps, times } from './spaces.js';

const minus = (a, b) => a.map((part, i) => part - b[i]);
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const cross = (a, b) => [0, 1, 2].map((i) => a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3]);

function trianglesOf({ points, indices = times(points.length / 3, (i) => i) }) {
  const corner = (i) => points.slice(3 * indices[i], 3 * indices[i] + 3);
  return times(indices.length / 3, (i) => times(3, (k) => corner(3 * i + k)));
}

/** By the solid angles of its triangles (Van Oosterom and Strackee, 1983): 1 inside and 0 outside. */
function windingAbout(triangles, point) {
  let sum = 0;
  for (const triangle of triangles) {
    const [a, b, c] = triangle.map((corner) => minus(corner, point));
    const [p, q, r] = [a, b, c].map((arm) => Math.sqrt(dot(arm, arm)));
    sum += Math.atan2(dot(a, cross(b, c)), p * q * r + dot(a, b) * r + dot(b, c) * p + dot(c, a) * q);
  }
  return Math.abs(sum / (2 * Math.PI));
}

export const isClosed = (mesh) => Math.abs(windingAbout(trianglesOf(mesh), [0, 0, 0]) - 1) < 1e-4;

/** Throws if a ray from the origin slips through a corner or an edge. Gives the number of rays. */
export function aimAtEdges(mesh) {
  const world = new World();
  world.add(mesh);
  const targets = trianglesOf(mesh).flatMap((corners) =>
    corners.flatMap((from, i) =>
      [0, 0.5].map((t) => from.map((part, k) => part + t * (corners[(i + 1) % 3][k] - part))),
    ),
  );
  for (const [x, y, z] of targets) assert.ok(world.raycast([0, 0, 0], [20 * x, 20 * y, 20 * z]), `${[x, y, z]} leaks`);
  return targets.length;
}

/** Throws if a body gets out that is thrown about inside at 100 m/s. */
export function rattle(mesh, shape, count, seed) {
  const [random, triangles] = [seeded(seed), trianglesOf(mesh)];
  const world = new World({ gravity: [0, -9.81, 0] });
  world.add(mesh);
  const body = world.add({ ...shape, restitution: 0.5 });
  steps(world, count, (i) => {
    if (i % 10) return;
    assert.ok(windingAbout(triangles, [body.x, body.y, body.z]) > 0.5, `it is out after step ${i + 1}`);
    const way = times(3, () => random(-1, 1));
    body.velocity = way.map((part) => (100 * part) / Math.hypot(...way));
  });
}
