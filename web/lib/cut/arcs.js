// Turns round outlines into polygons of the same area. It has no Math.sin or the like, which differ by browser.
import { before, boxOf, gap, halve, sum } from './rings.js';

/** @import { Ring, Vector } from './rings.js' */

/** The longest chord for a radius of 1. A circle then has 64, which stay within 0.1% of it. */
const CHORD = 0.1;
/** Enough to find the largest radius that fits. */
const HALVINGS = 24;

/** @type {(x: number, y: number) => Vector} */
export function unit(x, y) {
  const length = Math.sqrt(x * x + y * y);
  return { x: x / length, y: y / length };
}

/**
 * The cosine and sine, by Taylor's series.
 * @param {number} angle
 */
export function turnOf(angle) {
  const [turn, sums] = [angle - 2 * Math.PI * Math.round(angle / (2 * Math.PI)), [0, 0]];
  for (let i = 0, term = 1; i < 30; term *= turn / ++i) sums[i % 2] += i & 2 ? -term : term;
  return { x: sums[0], y: sums[1] };
}

/**
 * From one unit vector round to another, at most half a turn on. The points between lie just outside the circle.
 * @param {Vector} from
 * @param {Vector} to
 */
export function arc(from, to, longest = CHORD) {
  if (gap(from, to) < 1e-6) return [from];
  let points = [from, to];
  do {
    points = points.flatMap((b, i) => (i ? [unit(b.y - points[i - 1].y, points[i - 1].x - b.x), b] : [b]));
  } while (gap(from, points[1]) > longest);
  const [chord, count] = [gap(from, points[1]), points.length - 1];
  const swell = 1 + (chord * chord * count) / (12 * (count - 1));
  return points.map((point, i) => (i % count ? { x: point.x * swell, y: point.y * swell } : point));
}

const COMPASS = [1, 0, -1, 0].map((x, i, all) => ({ x, y: all[(i + 3) % 4] }));

/** @param {number} [longest] */
export const circle = (longest) => COMPASS.flatMap((to, i) => arc(before(COMPASS, i), to, longest).slice(1));

/** @type {(centre: Vector, radius: number, from: Vector, to: Vector) => Vector[]} */
export const fillet = ({ x, y }, radius, from, to) =>
  arc(from, to).map((out) => ({ x: x + out.x * radius, y: y + out.y * radius }));

/** @type {(a: Vector, b: Vector) => number} */
const dot = (a, b) => a.x * b.x + a.y * b.y;

/**
 * Moves the sides of a convex ring in by the radius, or as far as they can go, and rounds what is left.
 * @param {Ring} ring
 * @param {Vector[]} normals of the sides that end at its points
 * @param {number} radius
 */
function roundConvex(ring, normals, radius) {
  /** @param {number} depth */
  const inset = (depth) => normals.reduce((core, n, i) => halve(core, n.x, n.y, dot(n, ring[i]) - depth), [ring])[0];
  const [left, , right] = boxOf([ring]);
  let [fits, over] = inset(radius) ? [radius, radius] : [0, Math.min(radius, right - left)];
  for (let i = 0; i < HALVINGS && fits < over; i++) {
    if (inset((fits + over) / 2)) fits = (fits + over) / 2;
    else over = (fits + over) / 2;
  }
  const core = inset(fits) ?? ring;
  return normals.flatMap((to, i) => {
    const from = before(normals, i);
    const out = { x: from.x + to.x, y: from.y + to.y };
    return fillet(
      core.reduce((best, point) => (dot(point, out) > dot(best, out) ? point : best)),
      fits,
      from,
      to,
    );
  });
}

/**
 * Rounds the corners that point outward, as src/shapes/2d/corners.c does.
 * @param {Ring} given
 * @param {number} radius
 * @param {boolean} isAlone whether the polygon has no holes
 */
export function roundCorners(given, radius, isAlone) {
  /** @type {(ring: Ring, i: number) => number} */
  const bend = (ring, i) => {
    const [a, b, c] = [before(ring, i), ring[i], ring[(i + 1) % ring.length]];
    return (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x);
  };
  const ring = given.filter((point, i) => gap(point, before(given, i))).filter((_, i, all) => bend(all, i));
  const normals = ring.map((b, i) => unit(b.y - before(ring, i).y, before(ring, i).x - b.x));
  if (isAlone && ring.length && ring.every((_, i) => bend(ring, i) > 0)) return roundConvex(ring, normals, radius);
  /** @type {<T>(list: readonly T[], i: number) => T} */
  const at = (list, i) => list[(i + list.length) % list.length];
  // How much of each of its sides a corner takes up, for a radius of 1.
  const shares = normals.map((from, i) => {
    const to = at(normals, i + 1);
    return bend(ring, i) > 0 ? gap(from, to) / gap(from, { x: -to.x, y: -to.y }) : 0;
  });
  const rooms = ring.map((point, i) => gap(point, before(ring, i)) / sum([i - 1, i], (k) => at(shares, k)));
  return ring.flatMap((point, i) => {
    const [fits, to, share] = [Math.min(radius, rooms[i], at(rooms, i + 1)), at(normals, i + 1), shares[i]];
    const centre = { x: point.x - (to.y * share + to.x) * fits, y: point.y + (to.x * share - to.y) * fits };
    return share ? fillet(centre, fits, normals[i], to) : [point];
  });
}
