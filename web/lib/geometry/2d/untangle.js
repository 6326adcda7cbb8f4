// Fills outlines that cross or touch, with trapezoids.

/** @typedef {import('./types.js').Vector} Vector */
/** @typedef {{top: Vector, bottom: Vector, winding: number}} Edge */
/** @typedef {(problem: string) => Error} Refusal */

/** The work grows as the product of these two. */
const MAX_POINTS = 5000;
const MAX_CROSSINGS = 5000;

/** @type {(edge: Edge, y: number) => number} */
const xAt = ({ top, bottom }, y) => top.x + ((bottom.x - top.x) * (y - top.y)) / (bottom.y - top.y);

/**
 * The heights, in order, between which no edge starts, ends or crosses another.
 * @param {Edge[]} edges
 * @param {Refusal} refusal
 */
function levelsOf(edges, refusal) {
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
      throw refusal(`crosses itself more than ${MAX_CROSSINGS} times`);
    }
  });
  return [...new Set(levels)].sort((a, b) => a - b);
}

/**
 * @param {Vector[][]} outlines
 * @param {(winding: number) => unknown} isFilled the fill rule
 * @param {Refusal} refusal
 * @returns {Vector[][]} convex outlines, some of which may be slivers with no area
 */
export function untangle(outlines, isFilled, refusal) {
  if (outlines.flat().length > MAX_POINTS)
    throw refusal(`is not a simple polygon, and has more than ${MAX_POINTS} points`);
  const edges = outlines.flatMap((points) =>
    points.flatMap((a, i) => {
      const b = points[(i + 1) % points.length];
      return a.y === b.y ? [] : [a.y < b.y ? { top: a, bottom: b, winding: 1 } : { top: b, bottom: a, winding: -1 }];
    }),
  );
  const levels = levelsOf(edges, refusal);

  /** @type {{left: Edge, right: Edge, from: number, to: number}[]} */
  const pieces = [];
  /** @type {Map<Edge, (typeof pieces)[number]>} */
  const lastByLeft = new Map();
  for (let k = 1; k < levels.length; k++) {
    const [from, to] = [levels[k - 1], levels[k]];
    const middle = (from + to) / 2;
    const cut = edges.filter(({ top, bottom }) => top.y <= from && bottom.y >= to);
    cut.sort((a, b) => xAt(a, middle) - xAt(b, middle));
    let winding = 0;
    const borders = cut.filter((edge) => !isFilled(winding) !== !isFilled((winding += edge.winding)));
    for (let i = 1; i < borders.length; i += 2) {
      const [left, right] = [borders[i - 1], borders[i]];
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
