// Turns Tiled's objects into Carom's shapes, under any flip, stretch or turn.
import { flaw, nodesIn, numberIn } from './fields.js';
import { apply, inTurn, moving, scaling } from './matrix.js';
import { untangle } from '../geometry/2d/untangle.js';

/** @typedef {import('./fields.js').Node} Node */
/** @typedef {import('./matrix.js').Matrix} Matrix */
/** @typedef {import('./matrix.js').Vector} Vector */
/** @typedef {Record<string, any>} Shape */

/** A difference, as a share of the whole, that is only rounding. */
const ROUNDING = 1e-9;
/** On each end of a stretched capsule: enough to stay within 0.2% of its radius, as ellipses do. */
const CAP_SIDES = 26;

/** @type {(a: number, b: number) => boolean} */
const isNear = (a, b) => Math.abs(a - b) <= ROUNDING * Math.max(a, b);

/**
 * The circle of diameter 1, mapped: always an ellipse, whose axes are the matrix's singular values.
 * @param {Matrix} matrix
 * @returns {Shape}
 */
function mapCircle([a, b, c, d, x, y]) {
  const [turned, mirrored] = [Math.hypot(a + d, b - c) / 2, Math.hypot(a - d, b + c) / 2];
  const angle = (Math.atan2(b - c, a + d) + Math.atan2(b + c, a - d)) / 2;
  return { shape: 'ellipse', x, y, width: turned + mirrored, height: Math.abs(turned - mirrored), angle };
}

/**
 * About its centre.
 * @param {'rect' | 'capsule'} shape
 * @param {number} width
 * @param {number} height
 */
function outlineOf(shape, width, height) {
  const radius = shape === 'rect' ? 0 : Math.min(width, height) / 2;
  const sides = radius ? CAP_SIDES / 2 : 0;
  return [
    [1, 1],
    [-1, 1],
    [-1, -1],
    [1, -1],
  ].flatMap(
    ([u, v], quarter) =>
      Array.from({ length: sides + 1 }, (_, i) => {
        const turn = ((quarter + i / (sides || 1)) * Math.PI) / 2;
        return {
          x: u * (width / 2 - radius) + radius * Math.cos(turn),
          y: v * (height / 2 - radius) + radius * Math.sin(turn),
        };
      }).slice(radius && quarter % 2 === Number(width < height) ? 1 : 0), // Two quarters of one end share a point.
  );
}

/**
 * A shape that fills the box from (0, 0) to (width, height), mapped. It stays that shape where it can.
 * @param {'rect' | 'ellipse' | 'capsule'} shape
 * @param {number} width
 * @param {number} height
 * @param {Matrix} matrix
 * @returns {Shape}
 */
export function mapBoxed(shape, width, height, matrix) {
  const centred = inTurn(moving(width / 2, height / 2), matrix);
  [width, height] = [Math.abs(width), Math.abs(height)];
  if (shape === 'capsule' && width === height) shape = 'ellipse';
  const [a, b, c, d, x, y] = centred;
  const [across, down] = [Math.hypot(a, b), Math.hypot(c, d)];
  const isSheared = Math.abs(a * c + b * d) > ROUNDING * across * down;
  if (shape === 'ellipse') {
    if (isSheared) return mapCircle(inTurn(scaling(width, height), centred));
    if (isNear(width * across, height * down)) return { shape: 'circle', x, y, radius: (width * across) / 2 };
  } else if (isSheared || (shape === 'capsule' && !isNear(across, down))) {
    return { shape: 'polygon', points: outlineOf(shape, width, height).map((point) => apply(centred, point)) };
  }
  if (a === 0) return { shape, x, y, width: height * down, height: width * across };
  return { shape, x, y, width: width * across, height: height * down, ...(b !== 0 && { angle: Math.atan(b / a) }) };
}

/**
 * A line through points, or nothing if they are all one.
 * @param {Vector[]} given
 * @returns {Shape | undefined}
 */
function lineThrough(given) {
  /** @type {(a: Vector, b: Vector) => boolean} */
  const isSame = (a, b) => a.x === b.x && a.y === b.y;
  const points = given.filter((point, i) => !i || !isSame(point, given[i - 1]));
  if (points.length < 2) return undefined;
  if (points.length === 2) return { shape: 'segment', points };
  const loop = points.length > 3 && isSame(points[0], points[points.length - 1]);
  return { shape: 'chain', points: loop ? points.slice(1) : points, loop };
}

/**
 * Several shapes as one.
 * @param {Shape[]} shapes at least one
 * @returns {Shape}
 */
export const united = (shapes) =>
  shapes.length === 1 ? shapes[0] : { shape: 'compound', parts: shapes.flatMap((shape) => shape.parts ?? shape) };

/**
 * The shape of an object that is not a tile. Points, text and objects of no size have none.
 * @param {string} where
 * @param {Node} object
 * @param {Matrix} matrix from the object's own frame, whose origin is its x and y
 * @param {(shape: Shape) => boolean} accepts whether a world takes a shape
 * @returns {Shape | undefined}
 */
export function shapeOf(where, object, matrix, accepts) {
  if (object.point || object.text) return undefined;
  if (object.polygon || object.polyline) {
    const points = nodesIn(where, object, object.polygon ? 'polygon' : 'polyline').map((point) =>
      apply(matrix, { x: numberIn(`a point in ${where}`, point, 'x'), y: numberIn(`a point in ${where}`, point, 'y') }),
    );
    if (!object.polygon) return lineThrough(points);
    if (accepts({ shape: 'polygon', points })) return { shape: 'polygon', points };
    const pieces = untangle(
      [points],
      (winding) => winding % 2,
      (problem) => flaw(where, `${problem}. Split it.`),
    )
      .map((outline) => ({ shape: 'polygon', points: outline }))
      .filter(accepts);
    return pieces.length ? united(pieces) : lineThrough(points);
  }
  const [width, height] = ['width', 'height'].map((field) => numberIn(where, object, field, 0));
  if (width && height)
    return mapBoxed(object.ellipse ? 'ellipse' : object.capsule ? 'capsule' : 'rect', width, height, matrix);
  return lineThrough(
    [
      { x: 0, y: 0 },
      { x: width, y: height },
    ].map((point) => apply(matrix, point)),
  );
}
