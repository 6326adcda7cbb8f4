// The lines that show a shape, in its own frame: x, y and z for each end of each.
import { facetsOf, isSurface } from '../render/3d/facets.js';

/** @typedef {import('../render/looks.js').Outline} Outline */
/** @typedef {(geometry: Outline) => {corners: number[][]}[]} FacesOf the core's faces of a box or a hull */

const CIRCLE_STEPS = 24;
/** All of a surface, of which a finer grid than this is sampled. */
const WHOLE = { low: Array(3).fill(-Infinity), high: Array(3).fill(Infinity), cells: 128 };

/**
 * Writes points scaled, turned and moved, and gives where they end.
 * @param {ArrayLike<number>} points
 * @param {number[]} pose a position and a quaternion
 * @param {number} scale
 * @param {Float32Array | number[]} out
 * @param {number} at
 */
export function place(points, [px, py, pz, qx, qy, qz, qw], scale, out, at) {
  for (let i = 0; i < points.length; i += 3) {
    const x = points[i] * scale;
    const y = points[i + 1] * scale;
    const z = points[i + 2] * scale;
    const tx = 2 * (qy * z - qz * y);
    const ty = 2 * (qz * x - qx * z);
    const tz = 2 * (qx * y - qy * x);
    out[at++] = px + x + qw * tx + qy * tz - qz * ty;
    out[at++] = py + y + qw * ty + qz * tx - qx * tz;
    out[at++] = pz + z + qw * tz + qx * ty - qy * tx;
  }
  return at;
}

/** @type {(corners: number[][]) => number[]} */
const loop = (corners) => corners.flatMap((corner, i) => [...corner, ...corners[(i + 1) % corners.length]]);

/**
 * Points around a circle, from one end of its diameter up to the other.
 * @param {number} radius
 * @param {number} from in half turns
 * @param {number} y of its centre
 * @param {number} [halves]
 */
const arc = (radius, from, y, halves = 1) =>
  Array.from({ length: (halves * CIRCLE_STEPS) / 2 + (halves % 2) }, (_, i) => {
    const angle = Math.PI * (from + (2 * i) / CIRCLE_STEPS);
    return [radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });

/** @type {(radius: number, y: number) => number[]} */
const ring = (radius, y) => loop(arc(radius, 0, 0, 2).map(([x, z]) => [x, y, z]));

/**
 * A shape that is round about y.
 * @param {number[][]} profile its outline in the plane of x and y
 * @param {number} radius
 * @param {number[]} heights of its rings
 */
const lathe = (profile, radius, heights) => [
  ...loop(profile.map(([x, y]) => [x, y, 0])),
  ...loop(profile.map(([z, y]) => [0, y, z])),
  ...heights.flatMap((y) => ring(radius, y)),
];

/**
 * Turns lines that are round about y to lie along a direction.
 * @param {number[]} lines
 * @param {number[]} centre
 * @param {number[]} direction
 */
function along(lines, centre, [x, y, z]) {
  const turn = [y < 0 ? -z : z, 0, y < 0 ? x : -x, Math.hypot(x, y, z) + Math.abs(y) || 1];
  place(lines, [...centre, ...turn.map((number) => number / Math.hypot(...turn))], 1, lines, 0);
  return lines;
}

/** @type {Record<string, (geometry: Outline, facesOf: FacesOf) => ArrayLike<number>>} */
const EDGES = {
  sphere: ({ radius = 1 }) => lathe(arc(radius, 0, 0, 2), radius, [0]),
  wheel: ({ axle }) => along([...ring(1, 0), 0, 0, 0, 1, 0, 0], [0, 0, 0], Object.values(axle)),
  cylinder({ radius, height, shape }) {
    const [y, top] = [height / 2, shape === 'cone' ? 0 : radius];
    const profile = [radius, top, -top, -radius].map((x, i) => [x, i % 3 ? y : -y]);
    return lathe(profile, radius, top ? [-y, y] : [-y]);
  },
  cone: (geometry, facesOf) => EDGES.cylinder(geometry, facesOf),
  capsule({ radius, points }) {
    const [a, b] = points.map(Object.values);
    const axis = [0, 1, 2].map((i) => (b[i] - a[i]) / 2);
    const y = Math.hypot(...axis);
    const centre = axis.map((half, i) => a[i] + half);
    return along(lathe([...arc(radius, 0, y), ...arc(radius, 1, -y)], radius, [-y, y]), centre, axis);
  },
  compound({ parts }, facesOf) {
    /** @type {number[]} */
    const lines = [];
    for (const part of parts) {
      place(edgesOf(part, facesOf), [part.x, part.y, part.z, ...Object.values(part.rotation)], 1, lines, lines.length);
    }
    return lines;
  },
};

/**
 * @param {Outline} geometry
 * @param {FacesOf} facesOf
 * @returns {ArrayLike<number>}
 */
export function edgesOf(geometry, facesOf) {
  if (isSurface(geometry)) return Array.from(facetsOf(geometry, WHOLE), loop).flat();
  return EDGES[geometry.shape]?.(geometry, facesOf) ?? facesOf(geometry).flatMap(({ corners }) => loop(corners));
}
