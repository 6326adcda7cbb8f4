// Closed meshes that are not convex, with +y up, and a slow measure of how far a point lies from one.

/** Turns a closed profile of [radius, y], which runs anticlockwise, about the y axis. */
export function lathe(profile, sides) {
  const [points, indices] = [[], []];
  for (let i = 0; i < sides; i++) {
    const angle = (2 * Math.PI * i) / sides;
    profile.forEach(([radius, y], k) => {
      points.push(radius * Math.cos(angle), y, radius * Math.sin(angle));
      const at = (di, dk) => ((i + di) % sides) * profile.length + ((k + dk) % profile.length);
      indices.push(at(0, 0), at(0, 1), at(1, 1), at(0, 0), at(1, 1), at(1, 0));
    });
  }
  return { shape: 'solid', points, indices };
}

const ring = (centre, radius, count) =>
  Array.from({ length: count }, (_, i) => [
    centre + radius * Math.cos((2 * Math.PI * i) / count),
    radius * Math.sin((2 * Math.PI * i) / count),
  ]);

const mapped = ({ points, ...rest }, move) => ({
  ...rest,
  points: points.flatMap((_, i) => (i % 3 ? [] : move(...points.slice(i, i + 3)))),
});

const joined = (...solids) =>
  solids.reduce((a, b) => ({
    shape: 'solid',
    points: [...a.points, ...b.points],
    indices: [...a.indices, ...b.indices.map((index) => index + a.points.length / 3)],
  }));

/** By its least and its greatest corner. */
const block = (low, high) => ({
  points: [0, 1, 2, 3, 4, 5, 6, 7].flatMap((i) => low.map((least, axis) => ((i >> axis) & 1 ? high[axis] : least))),
  indices: [0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5, 0, 1, 5, 0, 5, 4, 2, 6, 7, 2, 7, 3, 0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6],
});

// prettier-ignore
const CUP = [[0, 0], [0.4, 0], [0.4, 1], [0.35, 1], [0.35, 0.08], [0, 0.08]];

export const SOLIDS = {
  torus: lathe(ring(1, 0.3, 24), 48),
  mug: joined(
    lathe(CUP, 48),
    mapped(lathe(ring(0.2, 0.04, 12), 24), (x, y, z) => [x + 0.6, 0.5 - z, y]),
  ),
  chair: joined(
    block([0, 0.45, 0], [0.5, 0.5, 0.5]),
    block([0, 0.5, 0], [0.5, 1, 0.05]),
    ...[0, 0.45].flatMap((x) => [0, 0.45].map((z) => block([x, 0, z], [x + 0.05, 0.45, z + 0.05]))),
  ),
};

const minus = (a, b) => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];

export const trianglesOf = ({ points, indices }) =>
  indices.flatMap((_, i) => (i % 3 ? [] : [indices.slice(i, i + 3).map((at) => points.slice(3 * at, 3 * at + 3))]));

export const volumeOf = (solid) => trianglesOf(solid).reduce((sum, [a, b, c]) => sum + dot(a, cross(b, c)) / 6, 0);

/** By the solid angle that its triangles fill. */
export function holds(triangles, point) {
  let angle = 0;
  for (const corners of triangles) {
    const [a, b, c] = corners.map((corner) => minus(corner, point));
    const [p, q, r] = [a, b, c].map((arm) => Math.sqrt(dot(arm, arm)));
    angle += Math.atan2(dot(a, cross(b, c)), p * q * r + dot(a, b) * r + dot(b, c) * p + dot(c, a) * q);
  }
  return Math.abs(angle) > Math.PI;
}

/**
 * How far from a solid's triangles rays from all round it, and from within it, meet what stands for it: the worst and
 * the mean, as shares of its size.
 * @param {any} Carom3D
 * @param {any} solid
 * @param {(from: number[], to: number[]) => number | undefined} cast the fraction at which a ray hits
 * @param {number} count
 */
export function misfitOf({ World, boundingBox }, solid, cast, count) {
  const [world, triangles] = [new World(), trianglesOf(solid)];
  const { left, top, front, width, height, depth } = boundingBox(world.add({ ...solid, shape: 'mesh' }));
  const size = Math.max(width, height, depth);
  let seed = 1;
  const share = () => 1.2 * ((seed = (seed * 48271) % 2147483647) / 2147483647) - 0.1;
  const point = () => [left + width * share(), top + height * share(), front + depth * share()];
  const gaps = [];
  while (gaps.length < count) {
    const [from, to] = [point(), point()];
    const fraction = cast(from, to);
    if (!fraction) continue;
    const hit = from.map((start, axis) => start + (to[axis] - start) * fraction);
    const gap = world.nearest(hit).distance / size;
    gaps.push(gap > 1e-3 && holds(triangles, hit) ? 0 : gap);
  }
  return { worst: Math.max(...gaps), mean: gaps.reduce((sum, gap) => sum + gap) / count };
}
