// Further rough scenes, which show whether a gain on the standard ones is general.
import { random, times } from '../scenes.js';
import { cube, grid, pen, polar, rect, trough } from './parts.js';

/** @import { Body, Plan } from './types.js' */

/**
 * What can be poured. Each fits a circle 0.5 across.
 * @type {Record<string, Body>}
 */
export const POURED = {
  balls: { shape: 'circle', radius: 0.22 },
  boxes: { shape: 'rect', width: 0.35, height: 0.35 },
  rods: { shape: 'rect', width: 0.49, height: 0.05 },
  ellipses: { shape: 'ellipse', width: 0.5, height: 0.25 },
  stars: { shape: 'polygon', points: times(10, (i) => polar(i % 2 ? 0.11 : 0.25, (Math.PI * i) / 5)) },
};

/**
 * A square block of `n` loose bodies falls into a trough as wide as itself.
 * @param {{shape: string, n: number, restitution: number}} options
 * @returns {Plan}
 */
export function pour({ shape, n, restitution }) {
  const rand = random(1);
  const columns = Math.ceil(Math.sqrt(n));
  const half = 0.3 * columns;
  const piece = (/** @type {number} */ i) => ({
    ...POURED[shape],
    x: 0.6 * ((i % columns) + 0.5) - half + rand(-0.04, 0.04),
    y: 1 + 0.6 * Math.floor(i / columns),
    angle: rand(0, 6.28),
    restitution,
  });
  return {
    steps: 300,
    sleep: false,
    bodies: [trough(half, 20 * half), ...times(n, piece)],
    inside: (x, y) => Math.abs(x) < half && y > 0,
  };
}

/** @type {Record<string, () => Plan>} */
export const MORE_SCENES = {
  rods: () => pour({ shape: 'rods', n: 2000, restitution: 0.2 }),
  galton() {
    const pegs = grid(29, 12, (i, j) => ({
      shape: 'circle',
      radius: 0.12,
      x: i - 14.25 + (j % 2) / 2,
      y: 6 + 0.9 * j,
    }));
    const ball = { shape: 'circle', radius: 0.14, restitution: 0.5, friction: 0.1 };
    return {
      steps: 400,
      bodies: [
        trough(15, 60),
        ...pegs.map((peg) => ({ ...peg, type: 'static' })),
        ...grid(60, 40, (i, j) => ({ ...ball, x: 0.33 * i - 9.9 + 0.07 * (j % 3), y: 18 + 0.33 * j })),
      ],
      inside: (x, y) => Math.abs(x) < 15 && y > 0,
    };
  },
  // A closed box is shaken up, down and sideways, with up to three times gravity.
  shaker() {
    const triangle = { shape: 'polygon', points: times(3, (i) => polar(0.25, 2.094 * i)) };
    const shapes = [POURED.balls, POURED.boxes, triangle];
    const parts = [-1, 1].flatMap((side) => [rect(13 * side, 0, 2, 28), rect(0, 13 * side, 24, 2)]);
    return {
      steps: 400,
      bodies: [
        ...grid(40, 40, (i, j) => ({
          ...shapes[(i + j) % 3],
          x: 0.55 * i - 10.7,
          y: 0.55 * j - 11.5,
          restitution: 0.3,
        })),
        { shape: 'compound', type: 'kinematic', parts },
      ],
      drive: (step) => [2 * Math.cos(step / 9), 3 * Math.cos(step / 6)],
      inside: (x, y) => Math.max(Math.abs(x), Math.abs(y)) < 12.4,
    };
  },
  'ball-pit-3d': () => ({
    dim: 3,
    steps: 300,
    bodies: [
      ...pen(4, 40),
      ...cube([12, 14, 12], (i, j, k) => ({
        shape: 'sphere',
        radius: 0.18 + ((7 * i + 3 * j + k) % 10) / 100,
        x: 0.6 * i - 3.4 + 0.1 * (j % 2),
        y: 2 + 0.6 * j,
        z: 0.6 * k - 3.4 + 0.07 * (j % 3),
        restitution: 0.7,
      })),
    ],
    inside: (x, y, z) => Math.abs(x) < 4 && Math.abs(z) < 4 && y > 0,
  }),
};
