// Measures and halves rings: closed outlines, which have the solid on the side that +y is of +x.
import { areaOf } from '../geometry/2d/patches.js';

/** @typedef {import('../geometry/2d/types.js').Vector} Vector */
/** @typedef {readonly Vector[]} Ring */
/** @typedef {Ring[]} Polygon an outline, and then its holes */
/** @typedef {number[]} Box left, top, right and bottom */

/** @type {<T>(list: readonly T[], term: (item: T, i: number) => number) => number} */
export const sum = (list, term) => list.reduce((total, item, i) => total + term(item, i), 0);

/** @type {(a: Vector, b: Vector) => number} Math.hypot differs by browser */
export const gap = (a, b) => Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));

/** @type {(ring: Ring, i: number) => Vector} */
export const before = (ring, i) => ring[(i || ring.length) - 1];

/** @param {Ring[]} rings */
export const areaIn = (rings) => sum(rings, areaOf);

/** @param {Ring[]} rings */
export const perimeterOf = (rings) => sum(rings, (ring) => sum(ring, (point, i) => gap(point, before(ring, i))));

/**
 * That of the rect with this area and perimeter or, for anything rounder, of the square.
 * @param {number} area
 * @param {number} perimeter
 */
export const widthOf = (area, perimeter) =>
  Math.min(Math.sqrt(area), area / (perimeter / 4 + Math.sqrt(Math.max(0, (perimeter * perimeter) / 16 - area))));

/**
 * @param {Ring[]} rings
 * @returns {Box}
 */
export function boxOf(rings, margin = 0) {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const ring of rings) {
    for (const { x, y } of ring) {
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x);
      bottom = Math.max(bottom, y);
    }
  }
  return [left - margin, top - margin, right + margin, bottom + margin];
}

/** @type {(box: Box) => Ring} */
export const cornersOf = (box) => [0, 2, 2, 0].map((side, i) => ({ x: box[side], y: box[i < 2 ? 1 : 3] }));

/** @type {(a: Box, b: Box) => boolean} */
export const meet = (a, b) => a[0] <= b[2] && b[0] <= a[2] && a[1] <= b[3] && b[1] <= a[3];

/** @type {(rings: Ring[], x: number, y: number) => Ring[]} */
export const shifted = (rings, x, y) => rings.map((ring) => ring.map((point) => ({ x: point.x + x, y: point.y + y })));

/** @param {Ring[]} rings */
export function centreOf(rings) {
  const [{ x, y }] = rings[0];
  const [near, area] = [shifted(rings, -x, -y), areaIn(rings)];
  /** @param {'x' | 'y'} axis */
  const mean = (axis) =>
    sum(near, (ring) =>
      sum(ring, (b, i) => {
        const a = before(ring, i);
        return ((a.x * b.y - a.y * b.x) * (a[axis] + b[axis])) / (6 * area);
      }),
    );
  return [x + mean('x'), y + mean('y')];
}

/**
 * @param {Ring[]} rings
 * @param {Vector} point
 */
export const holds = (rings, { x, y }) =>
  sum(rings, (ring) =>
    sum(ring, (b, i) => {
      const a = before(ring, i);
      return a.y > y !== b.y > y && x < a.x + ((b.x - a.x) * (y - a.y)) / (b.y - a.y) ? Math.sign(b.y - a.y) : 0;
    }),
  ) > 0;

/**
 * What lies where nx × x + ny × y is at most `limit` (Sutherland and Hodgman, 1974). Where a ring falls apart, edges
 * that run both ways along the line still join its parts.
 * @param {Ring[]} rings
 * @param {number} nx
 * @param {number} ny
 * @param {number} limit
 * @returns {Ring[]}
 */
export const halve = (rings, nx, ny, limit) =>
  rings.flatMap((ring) => {
    const kept = [];
    for (let i = 0; i < ring.length; i++) {
      const a = before(ring, i);
      const b = ring[i];
      const from = nx * a.x + ny * a.y - limit;
      const to = nx * b.x + ny * b.y - limit;
      const share = from / (from - to);
      if (from * to < 0) {
        kept.push({ x: ny ? a.x + (b.x - a.x) * share : limit / nx, y: nx ? a.y + (b.y - a.y) * share : limit / ny });
      }
      if (to <= 0) kept.push(b);
    }
    return kept.length > 2 ? [kept] : [];
  });

/** @type {(rings: Ring[], box: Box) => Ring[]} */
export const crop = (rings, [left, top, right, bottom]) =>
  halve(halve(halve(halve(rings, -1, 0, -left), 0, -1, -top), 1, 0, right), 0, 1, bottom);
