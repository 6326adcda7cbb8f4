// Checks computed from positions and velocities alone, the same way for every engine.
import { measure } from './scenes.js';

/** @import { Body, Bounds, Scene } from './types.js' */

/** @param {number[]} list */
const sum = (list) => list.reduce((a, b) => a + b, 0);

/**
 * The scene's bodies, moved to the state that `read` and `velocities` reported.
 * @param {Scene} scene
 * @param {Float32Array} poses
 * @param {Float32Array} velocities
 */
export function withState({ dim, bodies }, poses, velocities) {
  const stride = dim === 2 ? 3 : 7;
  return bodies.map((b, i) => {
    const [x, y, z] = poses.subarray(i * stride, i * stride + dim);
    const [vx, vy, vz] = velocities.subarray(i * dim, (i + 1) * dim);
    return { shape: b.shape, radius: b.radius, width: b.width, height: b.height, depth: b.depth, x, y, z, vx, vy, vz };
  });
}

/**
 * Every overlapping pair of circles or spheres, as [i, j, depth] with i < j.
 * @param {Body[]} bodies
 */
export function overlaps(bodies) {
  const round = bodies.flatMap(({ x, y, z = 0, radius: r }, i) => (r ? [{ x, y, z, r, i }] : []));
  round.sort((a, b) => a.x - a.r - (b.x - b.r));
  // In columns, a million bodies take seconds and not minutes.
  const [x, y, z, r] = /** @type {const} */ (['x', 'y', 'z', 'r']).map((key) =>
    Float64Array.from(round.map((b) => b[key])),
  );
  /** @type {number[][]} */
  const found = [];
  for (let a = 0; a < x.length; a++) {
    for (let b = a + 1; b < x.length && x[b] - r[b] < x[a] + r[a]; b++) {
      if (Math.abs(y[a] - y[b]) >= r[a] + r[b]) continue;
      const depth = r[a] + r[b] - Math.sqrt((x[a] - x[b]) ** 2 + (y[a] - y[b]) ** 2 + (z[a] - z[b]) ** 2);
      if (depth > 0) found.push([Math.min(round[a].i, round[b].i), Math.max(round[a].i, round[b].i), depth]);
    }
  }
  return found;
}

/** @param {Body} body */
const speedSquared = ({ vx, vy, vz = 0 }) => vx * vx + vy * vy + vz * vz;
/** @param {Body[]} bodies */
const energy = (bodies) => sum(bodies.map((b) => measure(b) * speedSquared(b)));
/** @param {Body[]} bodies */
const rmsSpeed = (bodies) => Math.sqrt(sum(bodies.map(speedSquared)) / bodies.length);

/**
 * @param {Bounds} bounds
 * @param {Body[]} bodies
 */
function escaped({ width, height, depth = 0 }, bodies) {
  /** @param {Body} body */
  const inside = ({ x, y, z = 0 }) => x >= 0 && x <= width && y >= 0 && y <= height && z >= 0 && z <= depth;
  return bodies.filter((b) => !inside(b)).length;
}

/**
 * @param {Body[]} bodies
 * @returns {Record<string, number>}
 */
function overlapDepths(bodies) {
  if (!bodies.some((b) => b.radius)) return {};
  const depths = overlaps(bodies).map((pair) => pair[2]);
  return { worstOverlap: depths.reduce((a, b) => Math.max(a, b), 0), meanOverlap: sum(depths) / (depths.length || 1) };
}

/** @type {Record<string, (scene: Scene & {bounds: Bounds}, end: Body[]) => Record<string, number>>} */
export const checks = {
  elastic: (scene, end) => ({
    energy: energy(end) / energy(scene.bodies),
    escaped: escaped(scene.bounds, end),
    ...overlapDepths(end),
  }),
  pile: (scene, end) => ({
    ...overlapDepths(end),
    escaped: escaped(scene.bounds, end),
    rmsSpeed: rmsSpeed(end),
    meanHeight: scene.bounds.height - sum(end.map((b) => b.y)) / end.length,
  }),
  crowd: (scene, end) => ({ ...overlapDepths(end), escaped: escaped(scene.bounds, end) }),
  stack: (scene, end) => ({
    topDrop: end[end.length - 1].y - scene.bodies[end.length - 1].y,
    escaped: escaped(scene.bounds, end),
    rmsSpeed: rmsSpeed(end),
  }),
};

/**
 * Fraction along the ray at which it enters a circle or rect, or Infinity.
 * @param {Body} b
 * @param {number} x
 * @param {number} y
 * @param {number} dx
 * @param {number} dy
 */
export function rayHit(b, x, y, dx, dy) {
  const [px, py] = [x - b.x, y - b.y];
  if (b.radius) {
    const [length2, along] = [dx * dx + dy * dy, px * dx + py * dy];
    const t = (-along - Math.sqrt(along ** 2 - length2 * (px * px + py * py - b.radius ** 2))) / length2;
    return t >= 0 && t <= 1 ? t : Infinity;
  }
  const [c, s] = [Math.cos(b.angle), Math.sin(b.angle)];
  let [enter, leave] = [0, 1];
  for (const [ax, ay, half] of [
    [c, s, b.width / 2],
    [-s, c, b.height / 2],
  ]) {
    const [start, rate] = [px * ax + py * ay, dx * ax + dy * ay];
    enter = Math.max(enter, -start / rate - half / Math.abs(rate));
    leave = Math.min(leave, -start / rate + half / Math.abs(rate));
  }
  return enter <= leave ? enter : Infinity;
}
