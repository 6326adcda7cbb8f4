// Affine maps of the plane, as [a, b, c, d, e, f] in the order of a canvas's setTransform.

/** @typedef {number[]} Matrix */
/** @typedef {{x: number, y: number}} Vector */

/** @type {(x: number, y: number) => Matrix} */
export const moving = (x, y) => [1, 0, 0, 1, x, y];

/** @type {(x: number, y: number) => Matrix} */
export const scaling = (x, y) => [x, 0, 0, y, 0, 0];

export const IDENTITY = moving(0, 0);
export const SWAPPING_AXES = [0, 1, 1, 0, 0, 0];

/**
 * Quarter turns are exact, so that turned shapes still meet their neighbours.
 * @param {number} degrees
 * @returns {Matrix}
 */
export function turning(degrees) {
  const radians = (degrees * Math.PI) / 180;
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)].map((value) => (degrees % 90 ? value : Math.round(value)));
  return [cos, sin, -sin, cos, 0, 0];
}

/** @type {(matrix: Matrix, point: Vector) => Vector} */
export const apply = ([a, b, c, d, e, f], { x, y }) => ({ x: a * x + c * y + e, y: b * x + d * y + f });

/**
 * The map that does each in turn, from the first.
 * @param {Matrix[]} steps
 */
export const inTurn = (...steps) =>
  steps.reduce(([a, b, c, d, e, f], [A, B, C, D, E, F]) => [
    A * a + C * b,
    B * a + D * b,
    A * c + C * d,
    B * c + D * d,
    A * e + C * f + E,
    B * e + D * f + F,
  ]);
