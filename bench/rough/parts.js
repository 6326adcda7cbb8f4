// What the rough scenes are built of.
import { times } from '../scenes.js';

/** @import { Body } from './types.js' */

/** The friction of a body that gives none. */
export const FRICTION = 0.6;

/** @param {Body} body */
export const origin = ({ x = 0, y = 0, z = 0 }) => [x, y, z];

/**
 * A point of the world as a body has it at the start. With no body, the point itself.
 * @param {Body | undefined} body
 * @param {number[]} at
 */
export const local = (body, at) => at.map((value, k) => value - (body ? origin(body)[k] : 0));

/** @type {<T>(columns: number, rows: number, make: (i: number, j: number) => T) => T[]} */
export const grid = (columns, rows, make) =>
  times(columns, (i) => times(rows, (j) => make(i, j))).flatMap((row) => row);

/** @type {(counts: number[], make: (i: number, j: number, k: number) => Body) => Body[]} */
export const cube = (n, make) => times(n[1], (j) => grid(n[0], n[2], (i, k) => make(i, j, k))).flat();

/** @type {(radius: number, angle: number) => number[]} */
export const polar = (radius, angle) => [radius * Math.cos(angle), radius * Math.sin(angle)];

/** @type {(x: number, y: number, width: number, height: number, more?: Body) => Body} */
export const rect = (x, y, width, height, more) => ({ shape: 'rect', x, y, width, height, ...more });

/** @type {(x: number, y: number, z: number, width: number, height?: number, depth?: number, more?: Body) => Body} */
export const box = (x, y, z, width, height = width, depth = width, more = {}) => ({
  shape: 'box',
  x,
  y,
  z,
  width,
  height,
  depth,
  ...more,
});

/** @param {Body[]} parts */
export const fixed = (parts) => ({ shape: 'compound', parts, type: 'static' });

/**
 * An open bin of small overlapping tiles.
 * @type {(half: number, height: number) => Body}
 */
export const bin = (half, height) =>
  fixed([
    ...times(2 * half + 1, (i) => rect(i - half, 0, 1.1, 1)),
    ...[-half, half].flatMap((x) => times(height, (j) => rect(x, j + 1, 1, 1.1))),
  ]);

/**
 * An open box of three thick walls.
 * @type {(half: number, height: number) => Body}
 */
export const trough = (half, height) =>
  fixed([rect(0, -1, 2 * half + 4, 2), ...[-1, 1].map((side) => rect(side * (half + 1), height / 2, 2, height))]);

/** @type {(half: number, height: number) => Body[]} */
export const pen = (half, height) => [
  box(0, -1, 0, 2 * half + 4, 2, 2 * half + 4, { type: 'static' }),
  ...[-1, 1].flatMap((side) => [
    box(side * (half + 1), height / 2, 0, 2, height, 2 * half + 4, { type: 'static' }),
    box(0, height / 2, side * (half + 1), 2 * half + 4, height, 2, { type: 'static' }),
  ]),
];

/** @type {(base: number, x: number, y: number) => Body[]} */
export const pyramid = (base, x, y) =>
  times(base, (row) => times(base - row, (i) => rect(x + row / 2 + i, y + row + 0.5, 1, 1))).flat();

/**
 * Ten points spread over a sphere.
 * @param {number} radius
 */
export const rock = (radius) =>
  times(10, (i) => {
    const z = 1 - (2 * i + 1) / 10;
    return [...polar(radius * Math.sqrt(1 - z * z), 2.39996 * i), radius * z];
  });
