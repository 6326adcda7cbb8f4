// The quick way into the core: a valid ball, box or small polytope is copied straight from the user's object, and nothing
// is allocated. Any other shape, and every error, is left to `readShape`.
import * as C from '#built/constants.js';
import { BALL, BOX, POLYTOPE } from '#dim/geometry/forms.js';
import { isCoordinate, isList } from '../core/check.js';
import { heap } from '../core/instance.js';
import { placeName } from './foreign.js';
import { isBare } from './shapes.js';

const MOST_POINTS = 128;
/** The longest recipe that `putDirectly` writes. */
export const DIRECT_FLOATS = 2 + C.DIM * MOST_POINTS;

/** How many of its sizes a turned polytope may lie from its origin and lose no digits that matter. */
const NEAR_SIZES = 4;

const NO_ROTATION = { x: 0, y: 0, z: 0, w: 1 };

/** In 2D, the left, top, right and bottom of a box around each of the two shapes that were put last. */
const boxes = new Float64Array(8);

/** Whether those boxes miss each other. Most pairs in a game are far apart, and this saves them the call. */
export const boxesMiss = () => boxes[0] > boxes[6] || boxes[4] > boxes[2] || boxes[1] > boxes[7] || boxes[5] > boxes[3];

/**
 * @param {number} side 0 for a, and 1 for b
 * @param {number} pose in `heap.f64`. The rest are relative to its position
 * @param {number} left
 * @param {number} top
 * @param {number} right
 * @param {number} bottom
 */
function enclose(side, pose, left, top, right, bottom) {
  const x = heap.f64[pose];
  const y = heap.f64[pose + 1];
  boxes[4 * side] = x + left;
  boxes[4 * side + 1] = y + top;
  boxes[4 * side + 2] = x + right;
  boxes[4 * side + 3] = y + bottom;
}

/**
 * @param {unknown} value
 * @returns {value is number}
 */
const isSize = (value) => typeof value === 'number' && value >= C.MIN_SIZE && value <= C.MAX_SIZE;

/** @param {any} place */
const isPlace = (place) => isCoordinate(place.x) && isCoordinate(place.y) && (C.DIM === 2 || isCoordinate(place.z));

/** @param {any} shape */
const isScaledBody = (shape) => (shape.scale ?? 1) !== 1 && 'index' in shape;

/**
 * The radius of what is plainly a ball or a point with a valid place, or else -1.
 * @param {any} shape
 * @param {any} [place] what holds its coordinates
 */
export function ballRadius(shape, place = shape) {
  if (typeof shape !== 'object' || shape === null) return -1;
  const name = shape.shape;
  if (name !== BALL && (name !== undefined || shape.width !== undefined || shape.points || shape.parts)) return -1;
  if (!isPlace(place)) return -1;
  const { radius } = shape;
  return isSize(radius) ? (isScaledBody(shape) ? -1 : radius) : isBare(shape) ? 0 : -1;
}

/**
 * @param {any} rotation
 * @param {number} at in `heap.f64`
 */
function putRotation(rotation, at) {
  if (rotation === null) return false;
  const { x, y, z, w } = rotation;
  if (!isCoordinate(x) || !isCoordinate(y) || !isCoordinate(z) || !isCoordinate(w)) return false;
  const length = Math.sqrt(x * x + y * y + z * z + w * w);
  const { f64 } = heap;
  f64[at] = x / length;
  f64[at + 1] = y / length;
  f64[at + 2] = z / length;
  f64[at + 3] = w / length;
  return length > 0.5;
}

/**
 * Writes a polygon's or hull's recipe, and boxes it, in one pass. With no turn, its origin moves to its first point.
 * @param {any} points
 * @param {boolean} isTurned
 * @param {number} pose in `heap.f64`
 * @param {number} at in `heap.f32`
 * @param {number} side
 */
function putPoints(points, isTurned, pose, at, side) {
  if (!isList(points)) return 0;
  const flat = typeof points[0] === 'number';
  const count = flat ? points.length / C.DIM : points.length;
  if (count <= C.DIM || count > MOST_POINTS || count !== (count | 0)) return 0;
  const { f32, f64 } = heap;
  // A spoke runs from the first point to another.
  let x0 = 0,
    y0 = 0,
    z0 = 0,
    firstX = 0,
    firstY = 0,
    lastX = 0,
    lastY = 0;
  let left = 0,
    top = 0,
    right = 0,
    bottom = 0,
    reachSquared = 0,
    turns = 0;
  for (let i = 0, to = at + 2; i < count; i++, to += C.DIM) {
    let x, y, z;
    if (flat) {
      x = points[C.DIM * i];
      y = points[C.DIM * i + 1];
      z = C.DIM > 2 ? points[C.DIM * i + 2] : 0;
    } else {
      const point = points[i];
      if (point === null || point === undefined) return 0;
      const listed = point.length === C.DIM;
      x = listed ? point[0] : point.x;
      y = listed ? point[1] : point.y;
      z = C.DIM === 2 ? 0 : listed ? point[2] : point.z;
    }
    if (typeof x !== 'number' || typeof y !== 'number' || typeof z !== 'number') return 0;
    const squared = x * x + y * y + z * z;
    if (!(squared <= C.MAX_COORDINATE ** 2)) return 0;
    if (squared > reachSquared) reachSquared = squared;
    if (i === 0) {
      x0 = x;
      y0 = y;
      z0 = z;
    }
    const spokeX = x - x0,
      spokeY = y - y0;
    f32[to] = isTurned ? x : spokeX;
    f32[to + 1] = isTurned ? y : spokeY;
    if (C.DIM > 2) f32[to + 2] = isTurned ? z : z - z0;
    if (spokeX < left) left = spokeX;
    if (spokeX > right) right = spokeX;
    if (spokeY < top) top = spokeY;
    if (spokeY > bottom) bottom = spokeY;
    if (i === 1) {
      firstX = spokeX;
      firstY = spokeY;
    }
    const sinceLast = lastX * spokeY - lastY * spokeX;
    if (sinceLast * (firstX * spokeY - firstY * spokeX) > 0) turns += sinceLast > 0 ? 1 : -1;
    lastX = spokeX;
    lastY = spokeY;
  }
  f32[at] = C.SHAPE_POLYTOPE;
  f32[at + 1] = count;
  const reach = Math.sqrt(reachSquared);
  if (isTurned) {
    if (reach > NEAR_SIZES * (right - left + bottom - top)) return 0;
    left = top = -(right = bottom = reach);
  } else {
    f64[pose] += x0;
    f64[pose + 1] += y0;
    if (C.DIM > 2) f64[pose + 2] += z0;
  }
  // An outline whose spokes all turn one way cannot cross itself. The core must see any other, as it may refuse it.
  if (Math.abs(turns) < count - 2) left = top = -(right = bottom = Infinity);
  if (C.DIM === 2) enclose(side, pose, left, top, right, bottom);
  return 2 + C.DIM * count;
}

/**
 * @param {unknown} corner
 * @param {number} size
 * @param {number} pose in `heap.f64`, of this axis
 */
const putCorner = (corner, size, pose) => isCoordinate(corner) && isCoordinate((heap.f64[pose] = corner + size / 2));

/**
 * @param {Record<string, any>} shape
 * @param {boolean} isTurned
 * @param {number} pose in `heap.f64`
 * @param {number} at in `heap.f32`
 * @param {number} side
 */
function putBox(shape, isTurned, pose, at, side) {
  const { width, height, left, top } = shape;
  if (!isSize(width) || !isSize(height)) return 0;
  if (left !== undefined && !putCorner(left, width, pose)) return 0;
  if (top !== undefined && !putCorner(top, height, pose + 1)) return 0;
  const { f32 } = heap;
  f32[at] = C.SHAPE_BOX;
  f32[at + 1] = width;
  f32[at + 2] = height;
  if (C.DIM > 2) {
    const { depth, front } = shape;
    if (!isSize(depth) || (front !== undefined && !putCorner(front, depth, pose + 2))) return 0;
    f32[at + 3] = depth;
  } else {
    const diagonal = Math.sqrt(width * width + height * height);
    const right = (isTurned ? diagonal : width) / 2;
    const bottom = (isTurned ? diagonal : height) / 2;
    enclose(side, pose, -right, -bottom, right, bottom);
  }
  return 1 + C.DIM;
}

/** @param {Record<string, any>} shape */
const hasExtras = ({ cornerRadius = 0, holes }) => cornerRadius !== 0 || holes !== undefined;

/** @param {Record<string, any>} shape */
const hasCorner = (shape) =>
  shape.left !== undefined &&
  shape.top !== undefined &&
  (C.DIM === 2 || shape.front !== undefined) &&
  shape.points === undefined &&
  shape.parts === undefined;

/**
 * Writes a shape's pose and recipe.
 * @param {any} shape
 * @param {number} pose in `heap.f64`
 * @param {number} at in `heap.f32`
 * @param {number} side 0 for a, and 1 for b
 * @returns {number} the recipe's length, or 0 for a shape that cannot go this way
 */
export function putDirectly(shape, pose, at, side) {
  if (typeof shape !== 'object' || shape === null) return 0;
  if (isScaledBody(shape)) return 0;
  const holder = placeName(shape);
  const place = holder ? shape[holder] : shape;
  if (holder && !isPlace(place)) return 0;
  const { x = 0, y = 0 } = place;
  const name = shape.shape;
  if (C.DIM === 2 && hasExtras(shape)) return 0;
  const given = C.DIM > 2 ? place.z : shape.angle;
  const third = given === undefined ? 0 : given;
  if (!isCoordinate(x) || !isCoordinate(y) || !isCoordinate(third)) return 0;
  const { f32, f64 } = heap;
  f64[pose] = x;
  f64[pose + 1] = y;
  f64[pose + 2] = third;
  const isTurned = C.DIM > 2 ? shape.rotation !== undefined : third !== 0;
  if (C.DIM > 2 && !putRotation(isTurned ? shape.rotation : NO_ROTATION, pose + 3)) return 0;
  if (name === BOX || (name === undefined && hasCorner(shape))) return putBox(shape, isTurned, pose, at, side);
  if (name === POLYTOPE) return putPoints(shape.points, isTurned, pose, at, side);
  const radius = ballRadius(shape, place);
  f32[at] = C.SHAPE_BALL;
  f32[at + 1] = radius;
  if (C.DIM === 2) enclose(side, pose, -radius, -radius, radius, radius);
  return radius < 0 ? 0 : 2;
}
