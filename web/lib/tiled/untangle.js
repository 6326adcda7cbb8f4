// Fills a polygon that crosses or touches itself as Tiled paints it, by the even-odd rule, with trapezoids.
import { flaw } from './fields.js';

/** @typedef {import('./matrix.js').Vector} Vector */
/** @typedef {{top: Vector, bottom: Vector}} Edge */

/** The work grows as the product of these two. */
const MAX_POINTS = 5000;
const MAX_CROSSINGS = 5000;

/** @type {(edge: Edge, y: number) => number} */
const xAt = ({ top, bottom }, y) => top.x + ((bottom.x - top.x) * (y - top.y)) / (bottom.y - top.y);

/**
 * The heights, in order, between which no edge starts, ends or crosses another.
 * @param {string} where
 * @param {Edge[]} edges
 */
function levelsOf(where, edges) {
  const levels = edges.flatMap(({ top, bottom }) => [top.y, bottom.y]);
  edges.forEach((a, i) => {
    for (const b of edges.slice(0, i)) {
      const from = Math.max(a.top.y, b.top.y);
      const to = Math.min(a.bottom.y, b.bottom.y);
      if (from >= to) continue;
      const above = xAt(a, from) - xAt(b, from);
      const below = xAt(a, to) - xAt(b, to);
      if (above * below < 0) levels.push(from + ((to - from) * above) / (above - below));
    }
    if (levels.length > 2 * edges.length + MAX_CROSSINGS) {
      throw flaw(where, `crosses itself more than ${MAX_CROSSINGS} times. Draw it again.`);
    }
  });
  return [...new Set(levels)].sort((a, b) => a - b);
}

/**
 * @param {string} where
 * @param {Vector[]} points
 * @returns {Vector[][]} convex outlines, some of which may be slivers with no area
 */
export function untangle(where, points) {
  if (points.length > MAX_POINTS) {
    throw flaw(where, `is not a simple polygon, and has more than ${MAX_POINTS} points. Split it.`);
  }
  const edges = points.flatMap((a, i) => {
    const b = points[(i + 1) % points.length];
    return a.y === b.y ? [] : [a.y < b.y ? { top: a, bottom: b } : { top: b, bottom: a }];
  });
  const levels = levelsOf(where, edges);

  /** @type {{left: Edge, right: Edge, from: number, to: number}[]} */
  const pieces = [];
  /** @type {Map<Edge, (typeof pieces)[number]>} */
  const lastByLeft = new Map();
  for (let k = 1; k < levels.length; k++) {
    const [from, to] = [levels[k - 1], levels[k]];
    const middle = (from + to) / 2;
    const cut = edges.filter(({ top, bottom }) => top.y <= from && bottom.y >= to);
    cut.sort((a, b) => xAt(a, middle) - xAt(b, middle));
    for (let i = 1; i < cut.length; i += 2) {
      const [left, right] = [cut[i - 1], cut[i]];
      const above = lastByLeft.get(left);
      if (above?.right === right && above.to === from) above.to = to;
      else lastByLeft.set(left, (pieces[pieces.length] = { left, right, from, to }));
    }
  }
  return pieces.map(({ left, right, from, to }) => {
    // Where the sides meet, rounding must not leave them crossed.
    const [upper, lower] = [from, to].map((y) =>
      [xAt(left, y), Math.max(xAt(left, y), xAt(right, y))].map((x) => ({ x, y })),
    );
    return [...upper, ...lower.reverse()];
  });
}
