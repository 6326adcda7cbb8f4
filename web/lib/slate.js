// Hands the shapes of a question with no world to the core: poses go on the slate, and recipes in the inbox.
import * as C from '#built/constants.js';
import { BALL, BOX, POLYTOPE } from '#dim/forms.js';
import { TURN_FIELD, TURN_FLOATS, turnOf } from '#dim/turn.js';
import { AXES, isList, isObject } from './check.js';
import { core, heap, inbox } from './core.js';
import { isBare, pointOf, readShape, shapeError, writeRecipe } from './shapes.js';

/** @typedef {import('./shapes.js').Geometry} Geometry */
/** @typedef {(a: number, aFloats: number, b: number, bFloats: number) => number} Question */

/** Where the slate starts in `heap.f64`. */
export const SLATE = core.carom_slate() >>> 3;

/** The most points that go to the core with no copy made, and the floats that such a recipe takes. */
const DIRECT_POINTS = 128;
const DIRECT_FLOATS = 2 + C.DIM * DIRECT_POINTS;

/** How many of its first edge's lengths a turned polygon may lie from its origin and lose no digits that matter. */
const NEAR_EDGES = 8;

/** Counts the uses of the slate, since a getter on a user's shape may itself ask a question. */
let uses = 0;

/**
 * @param {unknown} value
 * @returns {value is number}
 */
export const isCoordinate = (value) => typeof value === 'number' && Math.abs(value) <= C.MAX_COORDINATE;

/**
 * @param {unknown} value
 * @returns {value is number}
 */
const isSize = (value) => typeof value === 'number' && value >= C.MIN_SIZE && value <= C.MAX_SIZE;

/**
 * The radius of what is plainly a ball or a point with a valid place, or else -1.
 * @param {any} shape
 */
export function ballRadius(shape) {
  if (!isObject(shape)) return -1;
  const { shape: name, radius } = shape;
  if (name !== BALL && (name !== undefined || shape.width !== undefined || shape.points || shape.parts)) return -1;
  if (!isCoordinate(shape.x) || !isCoordinate(shape.y) || (C.DIM > 2 && !isCoordinate(shape.z))) return -1;
  if (isSize(radius)) return radius;
  return isBare(shape) ? 0 : -1;
}

/**
 * A point turned about the position of a pose.
 * @param {number[]} point
 * @param {number[]} pose
 */
export function turnAbout(point, pose) {
  uses++;
  heap.f64.set(pose, SLATE + C.SLATE_A);
  heap.f64.set(point, SLATE + C.SLATE_FROM);
  core.carom_rotate();
  return pointOf(heap.f64, SLATE + C.SLATE_POINT);
}

/**
 * @param {any} rotation
 * @param {number} at in `heap.f64`
 */
function putRotation(rotation, at) {
  if (!isObject(rotation)) return false;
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

const NO_ROTATION = { x: 0, y: 0, z: 0, w: 1 };

/**
 * Writes a polygon's or hull's recipe. With no turn, its origin moves to its first point.
 * @param {any} points
 * @param {boolean} isTurned
 * @param {number} pose in `heap.f64`
 * @param {number} at in `heap.f32`
 */
function putPoints(points, isTurned, pose, at) {
  if (!isList(points)) return 0;
  const flat = typeof points[0] === 'number';
  const count = flat ? points.length / C.DIM : points.length;
  if (count <= C.DIM || count > DIRECT_POINTS || count !== (count | 0)) return 0;
  const { f32, f64 } = heap;
  let [originX, originY, originZ] = [0, 0, 0];
  for (let i = 0, to = at + 2; i < count; i++, to += C.DIM) {
    const point = flat ? points : points[i];
    if (typeof point !== 'object' || point === null) return 0;
    const listed = flat || point.length !== undefined;
    if (listed && !flat && point.length !== C.DIM) return 0;
    const from = flat ? i * C.DIM : 0;
    const x = listed ? point[from] : point.x;
    const y = listed ? point[from + 1] : point.y;
    const z = C.DIM === 2 ? 0 : listed ? point[from + 2] : point.z;
    if (!isCoordinate(x) || !isCoordinate(y) || !isCoordinate(z)) return 0;
    if (i === 0 && !isTurned) {
      f64[pose] += originX = x;
      f64[pose + 1] += originY = y;
      if (C.DIM > 2) f64[pose + 2] += originZ = z;
    }
    f32[to] = x - originX;
    f32[to + 1] = y - originY;
    if (C.DIM > 2) f32[to + 2] = z - originZ;
  }
  let margin = 0;
  for (let i = at + 2; i < at + 2 + C.DIM; i++)
    margin += NEAR_EDGES * Math.abs(f32[i + C.DIM] - f32[i]) - Math.abs(f32[i]);
  f32[at] = C.SHAPE_POLYTOPE;
  f32[at + 1] = count;
  return margin < 0 ? 0 : 2 + C.DIM * count;
}

/**
 * @param {unknown} size
 * @param {unknown} corner
 * @param {number} pose in `heap.f64`, of this axis
 * @param {number} at in `heap.f32`
 */
function putSide(size, corner, pose, at) {
  if (!isSize(size)) return false;
  heap.f32[at] = size;
  return corner === undefined || (isCoordinate(corner) && isCoordinate((heap.f64[pose] = corner + size / 2)));
}

/**
 * Copies a valid ball, box or small polytope straight from the user's object, and allocates nothing.
 * @param {any} shape
 * @param {number} pose in `heap.f64`
 * @param {number} at in `heap.f32`
 * @returns {number} the recipe's length, or 0 to leave the shape, and any error, to `readShape`
 */
function putDirectly(shape, pose, at) {
  if (!isObject(shape)) return 0;
  const { shape: name, x = 0, y = 0 } = shape;
  const z = C.DIM === 2 || shape.z === undefined ? 0 : shape.z;
  const turn = C.DIM === 2 ? shape.angle : shape.rotation;
  if (!isCoordinate(x) || !isCoordinate(y) || !isCoordinate(z)) return 0;
  const { f32, f64 } = heap;
  f64[pose] = x;
  f64[pose + 1] = y;
  if (C.DIM === 2) {
    if (turn !== undefined && !isCoordinate(turn)) return 0;
    f64[pose + 2] = turn ?? 0;
  } else {
    f64[pose + 2] = z;
    if (!putRotation(turn === undefined ? NO_ROTATION : turn, pose + 3)) return 0;
  }
  if (name === POLYTOPE) return putPoints(shape.points, Boolean(turn), pose, at);
  if (name === BOX || (name === undefined && hasCorner(shape))) {
    f32[at] = C.SHAPE_BOX;
    const valid =
      putSide(shape.width, shape.left, pose, at + 1) &&
      putSide(shape.height, shape.top, pose + 1, at + 2) &&
      (C.DIM === 2 || putSide(shape.depth, shape.front, pose + 2, at + 3));
    return valid ? 1 + C.DIM : 0;
  }
  f32[at] = C.SHAPE_BALL;
  return (f32[at + 1] = ballRadius(shape)) < 0 ? 0 : 2;
}

/** @param {Geometry} shape */
const hasCorner = (shape) =>
  shape.left !== undefined &&
  shape.top !== undefined &&
  (C.DIM === 2 || shape.front !== undefined) &&
  shape.points === undefined &&
  shape.parts === undefined;

/**
 * The same placed shape with its origin amid its points or parts, where floats hold them best.
 * @param {Geometry} placed
 * @returns {Geometry}
 */
function centred(placed) {
  /** @type {Geometry[] | undefined} */
  const members = placed.points ?? placed.parts?.map(centred);
  if (!members) return placed;
  const middle = AXES.map((axis) => {
    let [low, high] = [Infinity, -Infinity];
    for (const member of members) [low, high] = [Math.min(low, member[axis]), Math.max(high, member[axis])];
    return (low + high) / 2;
  });
  const offset = turnAbout(middle, poseOf({ ...pointOf([0, 0, 0]), [TURN_FIELD]: placed[TURN_FIELD] }));
  /** @param {Geometry} member */
  const moved = (member) => ({ ...member, ...pointOf(AXES.map((axis, i) => member[axis] - middle[i])) });
  return {
    ...placed,
    ...pointOf(AXES.map((axis) => placed[axis] + offset[axis])),
    [placed.points ? 'points' : 'parts']: members.map(moved),
  };
}

/** @param {Geometry} placed */
const poseOf = (placed) =>
  AXES.map((axis) => placed[axis]).concat(TURN_FLOATS > 1 ? Object.values(placed.rotation) : placed.angle);

/**
 * @param {string} call
 * @param {Question} question
 * @param {unknown[]} shapes
 * @param {(() => void) | undefined} prepare
 */
function askAnyShapes(call, question, shapes, prepare) {
  const read = shapes.map((shape, i) => readShape(call, shape, undefined, shapes.length > 1 ? 'ab'[i] : 'shape'));
  const placed = read.map(({ geometry, pose }) =>
    centred({ ...geometry, ...pointOf(pose), [TURN_FIELD]: turnOf(pose, C.DIM) }),
  );
  let end = 0;
  const [a, b = a] = placed.map((shape, i) => {
    const start = end;
    const floats = (end = writeRecipe(shape, start)) - start;
    if (C.DIM === 2 && shape.cells) {
      const cellsAt = 2 * end;
      end += Math.ceil(shape.cells.length / 2);
      const address = inbox(4 * end);
      heap.u16.set(shape.cells, (address >>> 1) + cellsAt);
    }
    heap.f64.set(poseOf(shape), SLATE + (i ? C.SLATE_B : C.SLATE_A));
    return { start, floats };
  });
  prepare?.();
  const address = inbox(0);
  const answer = question(address, a.floats, address + 4 * b.start, b.floats);
  if (answer >= C.ANSWER_REFUSED_A) throw shapeError(call, read[answer - C.ANSWER_REFUSED_A].geometry);
  return answer === C.ANSWER_YES;
}

/** Stands for `b` in a question about one shape. */
export const ALONE = Symbol();

/**
 * Asks the core about one shape or two. The rest of its answer is then on the slate.
 * @param {string} call
 * @param {Question} question
 * @param {unknown} a
 * @param {unknown} b
 * @param {() => void} [prepare] writes the question's other arguments on the slate
 */
export function ask(call, question, a, b, prepare) {
  const use = (uses = (uses + 1) & 0xffff);
  const address = inbox(8 * DIRECT_FLOATS);
  const aFloats = putDirectly(a, SLATE + C.SLATE_A, address >>> 2);
  const bFloats = aFloats && (b === ALONE ? 1 : putDirectly(b, SLATE + C.SLATE_B, (address >>> 2) + aFloats));
  if (bFloats && use === uses) {
    prepare?.();
    const answer = question(address, aFloats, address + 4 * aFloats, bFloats);
    if (answer < C.ANSWER_REFUSED_A) return answer === C.ANSWER_YES;
  }
  return askAnyShapes(call, question, b === ALONE ? [a] : [a, b], prepare);
}
