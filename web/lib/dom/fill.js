// Turns closed outlines into the polygons that they fill. Coordinates are whole numbers, so each test of a side is exact.
import { areaOf } from '../geometry/2d/patches.js';
import { untangle } from '../geometry/2d/untangle.js';

/** @typedef {import('../geometry/2d/types.js').Vector} Vector */

/** A piece that is thinner than this many units has no area that a float could hold. */
const THINNEST = 2;

/** @type {(a: Vector, b: Vector, c: Vector) => number} twice a triangle's signed area */
const turn = (a, b, c) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);

/** @param {Vector[]} points */
const edgesOf = (points) =>
  points.map((a, i) => {
    const b = points[(i + 1) % points.length];
    return { a, b, top: Math.min(a.y, b.y), bottom: Math.max(a.y, b.y) };
  });

/**
 * Whether any two edges cross or touch, other than neighbours.
 * @param {Vector[][]} outlines
 */
function isTangled(outlines) {
  const edges = outlines.flatMap(edgesOf).sort((p, q) => p.top - q.top);
  return edges.some(({ a, b, bottom }, i) => {
    for (let k = i + 1; k < edges.length && edges[k].top <= bottom; k++) {
      const { a: c, b: d } = edges[k];
      if (a === d || b === c) continue;
      if (Math.max(a.x, b.x) < Math.min(c.x, d.x) || Math.max(c.x, d.x) < Math.min(a.x, b.x)) continue;
      if (turn(a, b, c) * turn(a, b, d) <= 0 && turn(c, d, a) * turn(c, d, b) <= 0) return true;
    }
    return false;
  });
}

/** @type {(points: Vector[], point: Vector) => boolean} */
const holds = (points, point) =>
  points.reduce((inside, a, i) => {
    const b = points[(i + 1) % points.length];
    return inside !== (a.y > point.y !== b.y > point.y && turn(a, b, point) > 0 === b.y > a.y);
  }, false);

/**
 * Sorts outlines that lie apart or within each other into regions.
 * @param {Vector[][]} outlines
 * @param {(winding: number) => unknown} isFilled
 */
function nest(outlines, isFilled) {
  /** @type {Vector[][][]} */
  const regions = [];
  /** @typedef {{points: Vector[], winding: number, region?: Vector[][], children: Nested[]}} Nested */
  /** @type {Nested} */
  const root = { points: [], winding: 0, children: [] };
  const sized = outlines.map((points) => ({ points, area: areaOf(points) })).filter(({ area }) => area);
  for (const { points, area } of sized.sort((p, q) => Math.abs(q.area) - Math.abs(p.area))) {
    let parent = root;
    for (let inner; (inner = parent.children.find((child) => holds(child.points, points[0])));) parent = inner;
    const winding = parent.winding + Math.sign(area);
    if (!isFilled(winding)) parent.region?.push(points);
    const region = isFilled(winding) ? (parent.region ?? (regions[regions.length] = [points])) : undefined;
    parent.children.push({ points, winding, region, children: [] });
  }
  return regions;
}

/**
 * Each filled region, as its outline and then its holes. Outlines that cross or touch give trapezoids.
 * @param {Vector[][]} outlines with no point twice running
 * @param {(winding: number) => unknown} isFilled
 * @param {import('../geometry/2d/untangle.js').Refusal} refusal
 */
export function fill(outlines, isFilled, refusal) {
  if (!isTangled(outlines)) return nest(outlines, isFilled);
  return untangle(outlines, isFilled, refusal)
    .filter((points) => {
      const longest = Math.max(...edgesOf(points).map(({ a, b }) => Math.hypot(a.x - b.x, a.y - b.y)));
      return areaOf(points) > THINNEST * longest;
    })
    .map((points) => [points]);
}
