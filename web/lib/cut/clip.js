// Joins, crosses and subtracts areas with Clipper2, which works on a grid of whole numbers.
import { Clipper64 } from 'clipper2-ts/dist/Engine.js'; // Its index would bring all the rest of it.
import { areaOf } from '../geometry/2d/patches.js';
import { boxOf, gap, holds, perimeterOf } from './rings.js';

/** @import { Box, Polygon, Ring, Vector } from './rings.js' */

/** Its ClipTypes, and its FillRule for what rings wind around forward. */
export const [BOTH, EITHER, WITHOUT] = [1, 2, 3];
const POSITIVE = 2;

/** So many cells from the origin, every point of the grid is still a float, with a bit to spare for the core. */
const CELLS = 0x400000;
/** In cells: how far rounding may move a crossing. A ring that is thinner is dust. */
export const BLUR = 2;

/**
 * The size of the cells for what lies in this box: a power of two.
 * @param {Box} box
 */
export function cellFor(box) {
  const least = Math.max(1e-30, ...box.map(Math.abs)) / CELLS;
  let cell = 1;
  while (cell > least) cell /= 2;
  while (cell < least) cell *= 2;
  return cell;
}

/**
 * Parts a ring wherever it comes back to a point, since nothing hangs together by a point.
 * @param {Ring} ring on the grid
 */
function loopsOf(ring) {
  const [loops, open, places] = [/** @type {Ring[]} */ ([]), /** @type {Vector[]} */ ([]), new Map()];
  for (const point of ring) {
    const key = point.x * 4 * CELLS + point.y;
    const at = places.get(key);
    if (open[at]?.x === point.x && open[at].y === point.y) loops.push(open.splice(at));
    places.set(key, open.push(point) - 1);
  }
  return [...loops, open];
}

/**
 * Gives each hole to the least outline around it.
 * @param {Ring[]} rings
 * @param {number} cell
 */
function nest(rings, cell) {
  const solid = rings
    .map((ring) => ({ ring, area: areaOf(ring), box: boxOf([ring]), polygon: [ring] }))
    .filter(({ ring, area }) => 2 * Math.abs(area) > BLUR * cell * perimeterOf([ring]));
  const outers = solid.filter(({ area }) => area > 0).sort((a, b) => a.area - b.area);
  for (const { ring, box } of solid.filter(({ area }) => area < 0)) {
    const [a, b] = ring;
    const aside = cell / 1024 / gap(a, b);
    // Just in the solid, and at no round share of the edge, where the outline might touch it.
    const [dx, dy] = [b.x - a.x, b.y - a.y];
    const point = { x: a.x + dx * Math.SQRT1_2 - dy * aside, y: a.y + dy * Math.SQRT1_2 + dx * aside };
    const owner = outers.find(
      (outer) => outer.box[0] <= box[0] && outer.box[2] >= box[2] && holds([outer.ring], point),
    );
    owner?.polygon.push(ring);
  }
  return outers.reverse().map(({ polygon }) => polygon);
}

/**
 * @param {number} cell
 * @param {Ring[]} subject
 * @param {number} [type]
 * @param {Ring[]} [other]
 * @returns {Polygon[]} the largest outline first
 */
export function clip(cell, subject, type = EITHER, other = []) {
  // It sweeps along y, and is quickest where few edges cross its line. So what is wide is stood on end.
  const [left, top, right, bottom] = boxOf(subject);
  const isWide = right - left > bottom - top;
  /** @type {(rings: Ring[], unit: number, way: number, round: (value: number) => number) => any} */
  const mapped = (rings, unit, way, round) =>
    rings.map((ring) =>
      ring.map(({ x, y }) => ({
        x: round((isWide ? way * y : x) * unit) + 0,
        y: round((isWide ? -way * x : y) * unit) + 0,
      })),
    );
  const [clipper, found] = [new Clipper64(), /** @type {any[]} */ ([])];
  clipper.preserveCollinear = false;
  clipper.addSubject(mapped(subject, 1 / cell, 1, roundEvenly));
  clipper.addClip(mapped(other, 1 / cell, 1, roundEvenly));
  if (!clipper.execute(type, POSITIVE, found)) throw new RangeError('carom/cut: the outlines are too tangled to cut.');
  return nest(mapped(found.flatMap(loopsOf), cell, -1, Number), cell);
}

/** @param {number} value rounded alike on both sides of 0, so that standing on end changes no point */
const roundEvenly = (value) => Math.sign(value) * Math.round(Math.abs(value));

/**
 * Rounding can leave outlines that just cross, which the core refuses. A coarser grid then parts or joins them.
 * @template T
 * @param {number} cell
 * @param {(cell: number) => T} attempt changes nothing if it throws
 */
export function onGrid(cell, attempt) {
  for (const coarseness of [1, 2, 4, 8]) {
    try {
      return attempt(cell * coarseness);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
    }
  }
  return attempt(cell * 16);
}
