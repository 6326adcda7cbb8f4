// Questions about shapes, with no world. Adding 0 to a result turns -0 into 0.
import * as C from '#built/constants.js';
import { BALL, locate } from '#dim/geometry/forms.js';
import { checkTurn, TURN_FIELD } from '#dim/geometry/turn.js';
import { AXES, checkPoint } from '../core/check.js';
import { core, heap } from '../core/instance.js';
import { ballRadius } from './direct.js';
import { pointOf } from './shapes.js';
import { ALONE, ask, QUERY_IO, turnAbout } from './query-io.js';

/** @import { BoundingBall, BoundingBox, Closest, Contact, Hit, Point, ShapeLike, Turn, Vector } from '#dim/geometry/types.js' */

const { carom_balls_overlap, carom_balls_separation, carom_contact, carom_overlaps, carom_separation } = core;

/** @param {number} place */
const answer = (place) => heap.f64[QUERY_IO + place] + 0;

/**
 * Whether two shapes overlap. Their separation is then in the query IO.
 * @param {string} call
 * @param {import('./query-io.js').Question} question
 * @param {any} a
 * @param {any} b
 */
function separate(call, question, a, b) {
  const aRadius = ballRadius(a);
  const bRadius = aRadius < 0 ? -1 : ballRadius(b);
  if (bRadius < 0) return ask(call, question, a, b, question === carom_contact);
  return carom_balls_separation(a.x, a.y, C.DIM > 2 ? a.z : 0, aRadius, b.x, b.y, C.DIM > 2 ? b.z : 0, bRadius) < 0;
}

/**
 * @param {string} call
 * @param {any} a
 * @param {any} b
 */
function overlap(call, a, b) {
  const aRadius = ballRadius(a);
  const bRadius = aRadius < 0 ? -1 : ballRadius(b);
  if (bRadius < 0) return ask(call, carom_overlaps, a, b, true);
  return carom_balls_overlap(b.x - a.x, b.y - a.y, C.DIM > 2 ? b.z - a.z : 0, aRadius + bRadius) !== 0;
}

/**
 * The gap between two surfaces: 0 when they touch, and minus the depth when they overlap.
 * @param {ShapeLike} a
 * @param {ShapeLike} b
 * @returns {number}
 */
export function distance(a, b) {
  separate('distance', carom_separation, a, b);
  return answer(C.SLATE_DISTANCE);
}

/**
 * Whether two shapes overlap. Shapes that only touch do not.
 * @param {ShapeLike} a
 * @param {ShapeLike} b
 * @returns {boolean}
 */
export const overlaps = (a, b) => overlap('overlaps', a, b);

/**
 * Whether a point is inside a shape. A point on the surface is not.
 * @param {ShapeLike} shape
 * @param {Point} point
 * @returns {boolean}
 */
export const contains = (shape, point) => overlap('contains', shape, pointOf(checkPoint('contains', 'point', point)));

/**
 * Where and how deeply two shapes overlap, or null. Moving `b` by `depth` along the normal parts them.
 * @param {ShapeLike} a
 * @param {ShapeLike} b
 * @returns {Contact | null}
 */
export function contact(a, b) {
  if (!separate('contact', carom_contact, a, b)) return null;
  const x = answer(C.SLATE_POINT);
  const y = answer(C.SLATE_POINT + 1);
  const nx = answer(C.SLATE_NORMAL);
  const ny = answer(C.SLATE_NORMAL + 1);
  const depth = -answer(C.SLATE_DISTANCE);
  return /** @type {any} */ (
    C.DIM > 2
      ? { x, y, z: answer(C.SLATE_POINT + 2), nx, ny, nz: answer(C.SLATE_NORMAL + 2), depth }
      : { x, y, nx, ny, depth }
  );
}

/**
 * Adds a vector from the query IO to a result.
 * @param {any} result
 * @param {string[]} names
 * @param {number} place
 */
function withVector(result, names, place) {
  names.forEach((name, i) => (result[name] = answer(place + i)));
  return result;
}

const [ON_A, ON_B, NORMAL] = ['a', 'b', 'n'].map((prefix) => AXES.map((axis) => prefix + axis));

/**
 * The point of each surface that is nearest to the other, and their `distance`.
 * @param {ShapeLike} a
 * @param {ShapeLike} b
 * @returns {Closest}
 */
export function closest(a, b) {
  separate('closest', carom_separation, a, b);
  const result = withVector(withVector({}, ON_A, C.SLATE_ON_A), ON_B, C.SLATE_ON_B);
  result.distance = answer(C.SLATE_DISTANCE);
  return result;
}

/** @returns {Hit} */
function readHit() {
  const hit = withVector(pointOf(heap.f64, QUERY_IO + C.SLATE_POINT), NORMAL, C.SLATE_NORMAL);
  hit.distance = answer(C.SLATE_DISTANCE);
  hit.fraction = answer(C.SLATE_FRACTION);
  locate(hit, answer(C.SLATE_COLUMN), answer(C.SLATE_ROW));
  return hit;
}

/**
 * Where a ray first enters a shape, or null. A ray that starts inside leaves with no hit.
 * @param {ShapeLike} shape
 * @param {Point} from
 * @param {Point} to
 * @returns {Hit | null}
 */
export function raycast(shape, from, to) {
  const start = checkPoint('raycast', 'from', from);
  const move = checkPoint('raycast', 'to', to).map((end, i) => end - start[i]);
  const prepare = () => {
    heap.f64.set(start, QUERY_IO + C.SLATE_FROM);
    heap.f64.set(move, QUERY_IO + C.SLATE_MOVE);
  };
  return ask('raycast', core.carom_raycast, shape, ALONE, false, prepare) ? readHit() : null;
}

/**
 * Where `a`, moved by `move`, first meets `b`, or null. From touching or overlapping, only a move inward hits.
 * @param {ShapeLike} a
 * @param {Point} move
 * @param {ShapeLike} b
 * @returns {Hit | null}
 */
export function sweep(a, move, b) {
  const vector = checkPoint('sweep', 'move', move, 2 * C.MAX_COORDINATE);
  return ask('sweep', core.carom_sweep, a, b, false, () => heap.f64.set(vector, QUERY_IO + C.SLATE_MOVE))
    ? readHit()
    : null;
}

/**
 * The tight box around a shape, with its sides along the axes.
 * @param {ShapeLike} shape
 * @returns {BoundingBox}
 */
export function boundingBox(shape) {
  ask('boundingBox', core.carom_bounding_box, shape, ALONE, false);
  const { x: left, y: top, z: front } = pointOf(heap.f64, QUERY_IO + C.SLATE_LOW);
  const { x: right, y: bottom, z: back } = pointOf(heap.f64, QUERY_IO + C.SLATE_HIGH);
  const [width, height] = [right - left, bottom - top];
  return /** @type {any} */ (
    C.DIM > 2
      ? { left, top, front, right, bottom, back, width, height, depth: back - front }
      : { left, top, right, bottom, width, height }
  );
}

/**
 * The smallest circle (in 3D, sphere) that holds a shape.
 * @param {ShapeLike} shape
 * @returns {BoundingBall}
 */
export function boundingBall(shape) {
  ask(C.DIM > 2 ? 'boundingSphere' : 'boundingCircle', core.carom_bounding_ball, shape, ALONE, false);
  const ball = withVector({ shape: BALL }, AXES, C.SLATE_POINT);
  ball.radius = answer(C.SLATE_DISTANCE);
  return ball;
}

/**
 * A point turned about `centre`, or else about the origin.
 * @param {Point} point
 * @param {Turn} turn an angle in 2D, and a quaternion in 3D
 * @param {Point} [centre]
 * @returns {Vector}
 */
export function rotate(point, turn, centre = /** @type {any} */ (AXES.map(() => 0))) {
  const from = checkPoint('rotate', 'point', point);
  const pose = checkPoint('rotate', 'centre', centre).concat(checkTurn('rotate', TURN_FIELD, turn));
  return /** @type {Vector} */ (turnAbout(from, pose));
}
