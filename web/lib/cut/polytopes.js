// Convex solids as lists of faces: making, halving and measuring them.
import { cross, dot } from '../geometry/vectors.js';
import { arc, circle } from './arcs.js';
import { sum } from './rings.js';

/** @import { Geometry } from '../geometry/shapes.js' */
/** @typedef {number[]} Triple */
/** @typedef {{normal: Triple, offset: number, corners: Triple[]}} Face its corners go anticlockwise about its normal */

/** The longest chord for a radius of 1, which makes 32 in a circle. */
const CHORD = 0.2;

/** @type {(a: Triple, b: Triple, times?: number) => Triple} */
export const add = (a, b, times = 1) => [a[0] + b[0] * times, a[1] + b[1] * times, a[2] + b[2] * times];

/** @type {(a: Triple) => Triple} */
export function unit(a) {
  const short = a.map((part) => part / Math.max(...a.map(Math.abs))); // or its square might be too small for a number
  return short.map((part) => part / Math.sqrt(dot(short, short)));
}
/** @type {(point: Geometry) => Triple} */
export const triple = ({ x, y, z }) => [x, y, z];
/** @type {(rotation: Geometry, point: Triple) => Triple} */
export const turn = (q, point) => add(point, cross(triple(q), add(cross(triple(q), point), point, q.w)), 2);

/** @param {Triple} normal */
const squareTo = (normal) => unit(cross(normal, Math.abs(normal[0]) < 0.5 ? [1, 0, 0] : [0, 1, 0]));

/**
 * The corners of a shape. A round one gets those of a hull with the same volume.
 * @param {Geometry} geometry
 * @returns {Triple[]}
 */
export function cloudOf({ shape, points, radius, width, height, depth }) {
  if (shape === 'hull') return points.map(triple);
  if (shape === 'box') {
    return [0, 1, 2, 3, 4, 5, 6, 7].map((i) => [width, height, depth].map((size, k) => size * (((i >> k) & 1) - 0.5)));
  }
  const ends = points?.map(triple) ?? [-0.5, 0.5].map((side) => [0, side * (height ?? 0), 0]);
  const span = add(ends[1], ends[0], -1);
  const axis = span.some(Boolean) ? unit(span) : [0, 1, 0];
  const [u, round] = [squareTo(axis), circle(CHORD)];
  const v = cross(axis, u);
  const dome = ['cylinder', 'cone'].includes(shape) ? [{ x: 1, y: 0 }] : arc({ x: 1, y: 0 }, { x: 0, y: 1 }, CHORD);
  return ends.flatMap((/** @type {Triple} */ end, /** @type {number} */ isTop) =>
    dome.flatMap(({ x, y }) => {
      const centre = add(end, axis, (isTop ? y : -y) * radius);
      if (!x || (isTop && shape === 'cone')) return [centre];
      return round.map((out) => add(add(centre, u, out.x * x * radius), v, out.y * x * radius));
    }),
  );
}

/**
 * The face that these points of a plane are the corners of.
 * @param {Triple[]} points
 * @param {Triple} normal
 * @param {number} offset
 * @returns {Face}
 */
export function faceOf(points, normal, offset) {
  const u = squareTo(normal);
  const v = cross(normal, u);
  const flat = points.map((point) => ({ point, x: dot(point, u), y: dot(point, v) }));
  flat.sort((a, b) => a.x - b.x || a.y - b.y);
  /** @param {typeof flat} list one side of their hull (Andrew, 1979) */
  const side = (list) => {
    const kept = [];
    for (const c of list) {
      for (; kept.length > 1; kept.pop()) {
        const [a, b] = kept.slice(-2);
        if ((b.x - a.x) * (c.y - a.y) > (b.y - a.y) * (c.x - a.x)) break;
      }
      kept.push(c);
    }
    return kept.slice(1).map(({ point }) => point);
  };
  return { normal, offset, corners: [...side(flat), ...side(flat.reverse())] };
}

/**
 * What lies behind a plane: the same list if all does, and an empty one if nothing does.
 * @param {Face[]} faces
 * @param {Triple} normal
 * @param {number} offset
 * @param {number} blur how near to the plane a point counts as on it
 */
export function halve(faces, normal, offset, blur) {
  /** @param {Triple} point */
  const heightOf = (point) => dot(point, normal) - offset;
  if (!faces.some(({ corners }) => corners.some((point) => heightOf(point) > blur))) return faces;
  if (!faces.some(({ corners }) => corners.some((point) => heightOf(point) < -blur))) return [];
  /** @type {Triple[]} */
  const rim = [];
  const kept = faces.map((face) => {
    const corners = [];
    let a = face.corners[face.corners.length - 1];
    for (const b of face.corners) {
      const [from, to] = [heightOf(a), heightOf(b)];
      if (Math.min(from, to) < -blur && Math.max(from, to) > blur) {
        corners.push(rim[rim.push(add(a, add(b, a, -1), from / (from - to))) - 1]);
      }
      if (to <= blur) corners.push(b);
      if (Math.abs(to) <= blur) rim.push(b);
      a = b;
    }
    return { ...face, corners };
  });
  return [...kept, faceOf(rim, normal, offset)].filter(({ corners }) => corners.length > 2);
}

/**
 * Its volume, and its centre times that.
 * @param {Face[]} faces
 */
export function weigh(faces) {
  const [apex] = faces[0].corners;
  let [volume, moment] = [0, [0, 0, 0]];
  for (const { corners } of faces) {
    for (let i = 2; i < corners.length; i++) {
      const [a, b, c] = [0, i - 1, i].map((at) => add(corners[at], apex, -1));
      const share = dot(a, cross(b, c)) / 6;
      volume += share;
      moment = add(moment, add(add(add(a, b), c), apex, 4), share / 4);
    }
  }
  return { volume, moment };
}

/**
 * Whether the faces of some solids lie at least this far from what is opposite.
 * @param {Face[]} faces
 * @param {number} least
 */
export const isThick = (faces, least) =>
  faces.length > 0 &&
  faces.every(({ normal }) => {
    let [low, high] = [Infinity, -Infinity];
    return faces.some(({ corners }) =>
      corners.some(
        (point) => (high = Math.max(high, dot(point, normal))) - (low = Math.min(low, dot(point, normal))) >= least,
      ),
    );
  });

/** @param {{faces: Face[]}[]} solids */
export const volumeOf = (solids) => sum(solids, ({ faces }) => weigh(faces).volume);
