// Sorts a model's surfaces into solids and sheets. Surfaces that are sewn together, as when a model is split by
// material, count as one.

/** @typedef {import('./surfaces.js').Surface} Surface */
/**
 * @typedef {object} Piece
 * @property {Surface[]} surfaces
 * @property {Float32Array} corners each point that its triangles use, once
 * @property {number} area
 * @property {number[]} normal of its largest triangle
 * @property {boolean} isSolid
 * @property {boolean} isClosed
 */

/** A surface is a sheet where more than this share of its area faces one way. A bowl has 1/2, a box with no base 1/5. */
const SHEET = 1 / 3;
/** With less facing one way it is closed. The engine allows twice this. */
const OPEN = 0.01;
/** Lengths under this share of a size are the rounding of 32-bit floats, after a few matrices. */
export const ROUNDING = 1e-5;

/**
 * The least and the greatest reach of some points along a direction, and which points have them.
 * @param {ArrayLike<number>} points
 * @param {number[]} direction
 */
export function spanAlong(points, [x, y, z]) {
  let [low, high, lowest, highest] = [Infinity, -Infinity, 0, 0];
  for (let at = 0; at < points.length; at += 3) {
    const reach = x * points[at] + y * points[at + 1] + z * points[at + 2];
    if (reach < low) ((low = reach), (lowest = at));
    if (reach > high) ((high = reach), (highest = at));
  }
  return { low, high, lowest, highest, width: high - low };
}

export const AXES = [0, 1, 2].map((axis) => [0, 1, 2].map((i) => Number(i === axis)));

/** @param {ArrayLike<number>} points */
export const sizeOf = (points) => Math.hypot(...AXES.map((axis) => spanAlong(points, axis).width));

/**
 * Makes a function that gives one number to all the points that lie together, on a grid of ROUNDING.
 * @param {Surface[]} surfaces
 * @returns {(points: ArrayLike<number>, index: number) => number}
 */
function welder(surfaces) {
  const cell = ROUNDING * surfaces.reduce((most, { points }) => Math.max(most, sizeOf(points)), 0) || 1;
  const numbers = new Map();
  // The grid is shifted, so that round coordinates do not lie on its lines.
  const line = (/** @type {number} */ length) => Math.floor(length / cell + Math.SQRT1_2);
  return (points, index) => {
    const key = `${line(points[3 * index])} ${line(points[3 * index + 1])} ${line(points[3 * index + 2])}`;
    return numbers.get(key) ?? numbers.set(key, numbers.size).get(key);
  };
}

/**
 * The edges of a surface that have a triangle on one side only, each as a number.
 * @param {Surface} surface
 * @param {ReturnType<typeof welder>} weld
 */
function rimOf({ points, indices }, weld) {
  const welded = new Uint32Array(points.length / 3).map((_, index) => weld(points, index));
  /** @type {Set<number>} */
  const rim = new Set();
  for (let i = 0; i < indices.length; i++) {
    const [a, b] = [welded[indices[i]], welded[indices[i % 3 < 2 ? i + 1 : i - 2]]];
    const edge = Math.min(a, b) * 2 ** 26 + Math.max(a, b);
    if (a !== b && !rim.delete(edge)) rim.add(edge);
  }
  return rim;
}

/**
 * @param {Surface[]} surfaces
 * @returns {Surface[][]} those whose rims meet
 */
function sew(surfaces) {
  if (surfaces.length < 2) return [surfaces];
  const weld = welder(surfaces);
  const leaders = surfaces.map((_, i) => i);
  const leaderOf = (/** @type {number} */ i) => {
    while (leaders[i] !== i) i = leaders[i] = leaders[leaders[i]];
    return i;
  };
  const owners = new Map();
  surfaces.forEach((surface, i) => {
    for (const edge of rimOf(surface, weld)) {
      if (owners.has(edge)) leaders[leaderOf(i)] = leaderOf(owners.get(edge));
      else owners.set(edge, i);
    }
  });
  const groups = new Map();
  surfaces.forEach((surface, i) => groups.get(leaderOf(i))?.push(surface) ?? groups.set(leaderOf(i), [surface]));
  return [...groups.values()];
}

/**
 * A model repeats a point for each face that meets there, which would count against a hull's limit.
 * @param {Surface[]} surfaces
 */
export function cornersOf(surfaces) {
  const corners = new Map();
  for (const { points, indices } of surfaces) {
    for (const index of new Set(indices)) {
      const corner = Array.from(points.subarray(3 * index, 3 * index + 3), Math.fround);
      corners.set(String(corner), corner);
    }
  }
  return Float32Array.from([...corners.values()].flat());
}

/**
 * @param {Surface[]} surfaces
 * @param {any} sample any three.js object
 * @returns {Piece}
 */
function measure(surfaces, sample) {
  const [a, b, c, facing, normal, middle] = Array.from({ length: 6 }, () => sample.position.clone().setScalar(0));
  const corners = cornersOf(surfaces);
  for (let at = 0; at < corners.length; at += 3) middle.addScaledVector(a.fromArray(corners, at), 3 / corners.length);
  let [area, volume] = [0, 0];
  for (const { points, indices, isMirrored } of surfaces) {
    for (let i = 0; i < indices.length; i += 3) {
      a.fromArray(points, 3 * indices[i]);
      b.fromArray(points, 3 * indices[i + 1]).sub(a);
      c.fromArray(points, 3 * indices[i + 2]).sub(a);
      facing.add(b.cross(c).multiplyScalar(isMirrored ? -0.5 : 0.5));
      area += b.length();
      volume += a.sub(middle).dot(b) / 3;
      if (b.lengthSq() > normal.lengthSq()) normal.copy(b);
    }
  }
  // A sheet with two faces holds nothing. Walls that face inward are a room, but one mesh may just be inside out.
  const held = surfaces.length > 1 ? volume : Math.abs(volume);
  const isSolid = facing.length() <= SHEET * area && held > (ROUNDING / 2) * area * sizeOf(corners);
  return {
    surfaces,
    corners,
    area,
    normal: normal.normalize().toArray(),
    isSolid,
    isClosed: facing.length() <= OPEN * area,
  };
}

/**
 * What is sewn together into no solid is taken surface by surface. What has no area is left out.
 * @param {Surface[]} surfaces
 * @param {any} sample any three.js object
 */
export function piecesOf(surfaces, sample) {
  return sew(surfaces)
    .flatMap((group) => {
      const whole = measure(group, sample);
      return whole.isSolid || group.length < 2 ? whole : group.map((surface) => measure([surface], sample));
    })
    .filter(({ area }) => area > 0);
}
