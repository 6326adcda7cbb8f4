// Hands the shapes of a question with no world to the core: poses go in the query IO, and recipes in the inbox.
import * as C from '#built/constants.js';
import { TURN_FIELD, TURN_FLOATS, turnOf } from '#dim/geometry/turn.js';
import { AXES } from '../core/check.js';
import { core, heap, inbox } from '../core/instance.js';
import { DIRECT_FLOATS, putDirectly, boxesMiss } from './direct.js';
import { shapeError, writeRecipe } from './recipe.js';
import { pointOf, readShape } from './shapes.js';

/** @typedef {import('./shapes.js').Geometry} Geometry */
/** @typedef {(a: number, aFloats: number, b: number, bFloats: number) => number} Question */

/** Where the query IO starts in `heap.f64`. The C interface calls it the slate. */
export const QUERY_IO = core.carom_slate() >>> 3;

/** Counts the uses of the query IO, since a getter on a user's shape may itself ask a question. */
let uses = 0;

/**
 * A point turned about the position of a pose.
 * @param {number[]} point
 * @param {number[]} pose
 */
export function turnAbout(point, pose) {
  uses++;
  heap.f64.set(pose, QUERY_IO + C.SLATE_A);
  heap.f64.set(point, QUERY_IO + C.SLATE_FROM);
  core.carom_rotate();
  return pointOf(heap.f64, QUERY_IO + C.SLATE_POINT);
}

/**
 * The same placed shape with its origin amid its points or parts, where floats hold them best.
 * @param {Geometry} placed
 * @returns {Geometry}
 */
function centred(placed) {
  /** @type {Geometry[] | undefined} */
  const members = placed.points ?? placed.parts?.map(centred);
  if (!members || placed.patches) return placed;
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
    ...pointOf(AXES.map((axis) => placed[axis] + offset[axis] * (placed.scale ?? 1))),
    [placed.points ? 'points' : 'parts']: members.map(moved),
    holes: placed.holes?.map((/** @type {Geometry[]} */ hole) => hole.map(moved)),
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
    if (shape.cells) {
      const cellsAt = 2 * end;
      end += Math.ceil(shape.cells.length / 2);
      const address = inbox(4 * end);
      heap.u16.set(shape.cells, (address >>> 1) + cellsAt);
    }
    heap.f64.set(poseOf(shape), QUERY_IO + (i ? C.SLATE_B : C.SLATE_A));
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
 * Asks the core about one shape or two. The rest of its answer is then in the query IO.
 * @param {string} call
 * @param {Question} question
 * @param {unknown} a
 * @param {unknown} b
 * @param {boolean} needsOverlap whether shapes that are apart get a plain no
 * @param {() => void} [prepare] writes the question's other arguments in the query IO
 */
export function ask(call, question, a, b, needsOverlap, prepare) {
  const use = (uses = (uses + 1) & 0xffff);
  const address = inbox(8 * DIRECT_FLOATS);
  const aFloats = putDirectly(a, QUERY_IO + C.SLATE_A, address >>> 2, 0);
  const bFloats = aFloats && (b === ALONE ? 1 : putDirectly(b, QUERY_IO + C.SLATE_B, (address >>> 2) + aFloats, 1));
  if (bFloats && use === uses) {
    if (C.DIM === 2 && needsOverlap && boxesMiss()) return false;
    prepare?.();
    const answer = question(address, aFloats, address + 4 * aFloats, bFloats);
    if (answer < C.ANSWER_REFUSED_A) return answer === C.ANSWER_YES;
  }
  return askAnyShapes(call, question, b === ALONE ? [a] : [a, b], prepare);
}
