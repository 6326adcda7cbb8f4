// Slow, obvious geometry in doubles. A shape is a list of convex pieces, each the hull of some points grown by a radius.
// Every vector has three numbers; in 2D the last is 0.

export const add = (a, b) => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
export const subtract = (a, b) => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
export const scale = (a, factor) => [a[0] * factor, a[1] * factor, a[2] * factor];
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const length = (a) => Math.sqrt(dot(a, a));
const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];

export const UNITS = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];

/** The vector in an object's fields, such as `nx, ny` for the prefix 'n'. */
export const vectorOf = (object, prefix = '') => ['x', 'y', 'z'].map((axis) => object[prefix + axis] ?? 0);

/** Enough for the outline to lie within 0.01% of an ellipse's longer axis. */
const ELLIPSE_SIDES = 160;

function turn(vector, { angle = 0, rotation }) {
  const q = rotation ?? { z: Math.sin(angle / 2), w: Math.cos(angle / 2) };
  const axis = vectorOf(q);
  const across = cross(axis, vector);
  return add(vector, scale(add(scale(across, q.w), cross(axis, across)), 2 / (dot(axis, axis) + q.w ** 2)));
}

const ring = (points) => ({ points, edges: points.map((_, i) => [i, (i + 1) % points.length]), radius: 0 });
const rod = (points, radius = 0) => ({ points, edges: [[0, points.length - 1]], radius });

/** Any two points may be the ends of an edge. */
const cloud = (points, isEdge = () => true) => ({
  points,
  edges: points.flatMap((_, i) => points.slice(0, i).map((_, j) => [j, i])).filter(([i, j]) => isEdge(i, j)),
  radius: 0,
});

/** A concave outline must be wholly visible from its own origin. */
function cutUp(points) {
  const next = (i) => points[(i + 1) % points.length];
  const turns = points.map((point, i) => cross(subtract(next(i), point), subtract(next(i + 1), next(i)))[2]);
  if (turns.every((way) => way >= 0) || turns.every((way) => way <= 0)) return [ring(points)];
  return points.map((point, i) => ring([[0, 0, 0], point, next(i)]));
}

/** What lies at least this far inside every side of a convex outline. */
function inset(outline, depth) {
  const middle = scale(outline.reduce(add), 1 / outline.length);
  return outline.reduce((left, from, i) => {
    const across = cross(subtract(outline[(i + 1) % outline.length], from), UNITS[2]);
    const inward = scale(across, Math.sign(dot(across, subtract(middle, from))) / length(across));
    if (!length(across)) return left;
    const room = (point) => dot(inward, subtract(point, from)) - depth;
    return left.flatMap((p, k) => {
      const q = left[(k + 1) % left.length];
      const cut = room(p) * room(q) < 0 ? [add(p, scale(subtract(q, p), room(p) / (room(p) - room(q))))] : [];
      return room(p) >= 0 ? [p, ...cut] : cut;
    });
  }, outline);
}

/** All that a disc can cover within a convex outline, at the radius given or the largest that fits. */
function rounded(outline, wanted = 0) {
  if (!wanted) return ring(outline);
  let radius = 0;
  for (let step = wanted / 2; step > 1e-9 * wanted; step /= 2) if (inset(outline, radius + step).length) radius += step;
  return { ...ring(inset(outline, radius)), radius };
}

/** The hole must be a smaller copy of the outline, about an origin that sees all of it. */
const band = (points, hole) =>
  points.map((point, i) => ring([point, points.at(i - 1), vectorOf(hole.at(i - 1)), vectorOf(hole[i])]));

/** The corners of the default tiles, in tiles. */
const TILES = {
  '#': [
    [0, 0],
    [1, 0],
    [1, 1],
    [0, 1],
  ],
  '/': [
    [1, 0],
    [1, 1],
    [0, 1],
  ],
  '\\': [
    [0, 0],
    [1, 1],
    [0, 1],
  ],
};

const tilesOf = ({ rows, tileSize }) =>
  rows.flatMap((text, row) =>
    [...text].flatMap((tile, column) =>
      TILES[tile] ? [ring(TILES[tile].map(([x, y]) => scale([column + x, row + y, 0], tileSize)))] : [],
    ),
  );

function ownPieces(shape) {
  const { width, height, depth = 0, radius } = shape;
  const points = shape.points?.map((point) => vectorOf(point));
  const corner = (i) => [width, height, depth].map((size, axis) => size * (((i >> axis) & 1) - 0.5));
  const onEllipse = (angle) => [(width / 2) * Math.cos(angle), (height / 2) * Math.sin(angle), 0];
  switch (shape.shape) {
    case 'rect':
      return [rounded([0, 1, 3, 2].map(corner), shape.cornerRadius)];
    case 'box':
      return [cloud([0, 1, 2, 3, 4, 5, 6, 7].map(corner), (i, j) => [1, 2, 4].includes(i ^ j))];
    case 'ellipse':
      return [ring(Array.from({ length: ELLIPSE_SIDES }, (_, i) => onEllipse((2 * Math.PI * i) / ELLIPSE_SIDES)))];
    case 'capsule':
    case 'segment':
      return [rod(points, radius)];
    case 'polygon':
      if (shape.cornerRadius) return [rounded(points, shape.cornerRadius)];
      return shape.holes ? band(points, shape.holes[0]) : cutUp(points);
    case 'hull':
      return [cloud(points)];
    case 'chain':
      return points.slice(shape.loop ? 0 : 1).map((_, i) => rod([points[i], points[(i + 1) % points.length]]));
    case 'tilemap':
      return tilesOf(shape);
    case 'compound':
      return shape.parts.flatMap((part) => piecesOf(part));
    default:
      return [rod([[0, 0, 0]], radius)];
  }
}

/** The pieces of a placed shape, relative to `origin`. */
export function piecesOf(shape, origin = [0, 0, 0]) {
  const place = subtract(vectorOf(shape), origin);
  return ownPieces(shape).map((piece) => ({ ...piece, points: piece.points.map((p) => add(turn(p, shape), place)) }));
}

export const pointAt = (vector) => [rod([vector])];

export const moved = (pieces, move) =>
  pieces.map((piece) => ({ ...piece, points: piece.points.map((p) => add(p, move)) }));

/** All the space that the pieces pass through. */
export const swept = (pieces, move) =>
  pieces.map(({ points, edges, radius }) => ({
    points: [...points, ...points.map((point) => add(point, move))],
    edges: [
      ...edges,
      ...edges.map((ends) => ends.map((end) => end + points.length)),
      ...points.map((_, i) => [i, i + points.length]),
    ],
    radius,
  }));

/** How far the pieces reach along a unit direction. */
export function reach(pieces, direction) {
  let farthest = -Infinity;
  for (const { points, radius } of pieces) {
    for (const point of points) farthest = Math.max(farthest, dot(point, direction) + radius);
  }
  return farthest;
}

/** The longest side of the bounding box. */
export const sizeOf = (pieces) =>
  Math.max(...UNITS.map((unit) => reach(pieces, unit) + reach(pieces, scale(unit, -1))));

/** The space between the shadows of two pieces on a unit direction from a to b. */
export const gapAlong = (a, b, direction) => -reach([b], scale(direction, -1)) - reach([a], direction);

/** The shortest line between a point of one piece and an edge of the other. */
function shortestLink(a, b) {
  let shortest = [Infinity, 0, 0];
  for (const [i, j] of b.edges) {
    const edge = subtract(b.points[j], b.points[i]);
    for (const point of a.points) {
      const offset = subtract(point, b.points[i]);
      const link = subtract(offset, scale(edge, Math.min(1, Math.max(0, dot(offset, edge) / dot(edge, edge) || 0))));
      if (dot(link, link) < dot(shortest, shortest)) shortest = link;
    }
  }
  return shortest;
}

/**
 * The signed distance of convex pieces is the largest gap between their shadows. The best direction joins a point to an
 * edge or is square to two edges, so this tries all of those.
 */
function separateConvex(dim, a, b) {
  const edges = [a, b].flatMap(({ points, edges }) => edges.map(([i, j]) => subtract(points[j], points[i])));
  edges.push(...UNITS);
  const squares = edges.flatMap((edge, i) =>
    (dim === 2 ? [UNITS[2]] : edges.slice(0, i)).map((other) => cross(edge, other)),
  );
  let best = { gap: -Infinity };
  for (const direction of [shortestLink(a, b), shortestLink(b, a), ...squares]) {
    for (const sign of [1, -1]) {
      const normal = scale(direction, sign / length(direction));
      const gap = gapAlong(a, b, normal);
      if (gap > best.gap) best = { gap, normal };
    }
  }
  return best;
}

/** The least signed distance between a piece of a and a piece of b, and its direction. */
export function separate(dim, a, b) {
  return a.flatMap((p) => b.map((q) => separateConvex(dim, p, q))).reduce((p, q) => (q.gap < p.gap ? q : p));
}

/** The radius of the smallest ball that holds the pieces, by narrowing in on its centre one axis within another. */
export function enclosingRadius(dim, pieces, centre = [0, 0, 0], axis = 0) {
  if (axis === dim) return farthestFrom(pieces, centre);
  const radiusAt = (place) => enclosingRadius(dim, pieces, centre.with(axis, place), axis + 1);
  let [low, high] = [-reach(pieces, scale(UNITS[axis], -1)), reach(pieces, UNITS[axis])];
  const golden = (Math.sqrt(5) - 1) / 2;
  let inner = low + golden * (high - low);
  let least = radiusAt(inner);
  for (let i = 0; i < 30; i++) {
    const other = low + (1 - golden) * (high - low);
    const radius = radiusAt(other);
    if (radius < least) [high, inner, least] = [inner, other, radius];
    else [low, high] = [high, other];
    inner = low + golden * (high - low);
  }
  return least;
}

export function farthestFrom(pieces, [x, y, z]) {
  let farthest = 0;
  for (const { points, radius } of pieces) {
    for (const p of points)
      farthest = Math.max(farthest, Math.sqrt((p[0] - x) ** 2 + (p[1] - y) ** 2 + (p[2] - z) ** 2) + radius);
  }
  return farthest;
}
