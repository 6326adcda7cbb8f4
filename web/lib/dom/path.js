// The area that an SVG path fills, as polygons with holes.
import { SVGPathData } from 'svg-pathdata';
import { MAX_POINTS, MIN_SIZE } from '#built/constants.js';
import { checkChoice, checkNumber, checkOptions, checkPoint, checkString, show } from '../core/check.js';
import { fill } from './fill.js';

/** @import { Compound, Point, Polygon, Vector } from '../geometry/2d/types.js' */
/**
 * @typedef {object} PathOptions
 * @property {Point} [origin] the point of the path that becomes the shape's origin; (0, 0) by default
 * @property {number} [scale] about that point
 * @property {number} [tolerance] how far a side may lie from its curve, once scaled; 1/400 of the size by default
 * @property {'nonzero' | 'evenodd'} [fillRule] as in SVG; 'nonzero' by default
 */
/** @typedef {Vector[]} Curve the end of a line, or the four control points of a cubic */

const CALL = 'shapeFromPath';
const DEFAULT_TOLERANCE = 1 / 400;
/** The share of the tolerance within which points are one. */
const SLIP = 0.25;
/** Outlines are filled on a grid with at least this many cells across. A power of ten keeps round numbers round. */
const GRID_DIGITS = 5;

const refusal = (/** @type {string} */ problem) =>
  new RangeError(`${CALL}: the path ${problem}. Raise tolerance, or simplify it.`);

/**
 * @param {any} command an absolute line, cubic or arc
 * @param {Vector} from
 * @param {Vector} to
 * @returns {Curve[]}
 */
function curvesOf(command, from, to) {
  const { type, x1, y1, x2, y2, rX, rY } = command;
  if (type === SVGPathData.CURVE_TO) return [[from, { x: x1, y: y1 }, { x: x2, y: y2 }, to]];
  if (!rX || !rY || (from.x === to.x && from.y === to.y)) return [[to]];
  const arc = new SVGPathData([{ type: SVGPathData.MOVE_TO, relative: false, ...from }, command]);
  const ends = /** @type {Vector[]} */ (arc.aToC().commands);
  return ends.slice(1).flatMap((cubic, i) => curvesOf(cubic, ends[i], cubic));
}

/**
 * @param {string} d
 * @returns {Curve[][]} by subpath
 */
function readPath(d) {
  let commands;
  try {
    commands = new SVGPathData(d).toAbs().normalizeST().qtToC().commands;
  } catch (cause) {
    const reason = /** @type {Error} */ (cause).message.replace(/\.$/, '');
    throw new TypeError(`${CALL}: ${show(d)} is not the d attribute of an SVG path: ${reason}.`, { cause });
  }
  /** @type {Curve[][]} */
  const subpaths = [[]];
  let [start, at] = [0, 0].map(() => ({ x: 0, y: 0 }));
  for (const command of /** @type {Record<string, any>[]} */ (commands)) {
    const { type, x = at.x, y = at.y } = command;
    const end = type === SVGPathData.CLOSE_PATH ? start : { x, y };
    if (type === SVGPathData.MOVE_TO || end === start) subpaths.push([[(start = end)]]);
    else subpaths.at(-1)?.push(...curvesOf(command, at, end));
    at = end;
  }
  return subpaths.filter((curves) => curves.length > 1);
}

/**
 * How many equal steps keep the chords of a curve within a tolerance, by Wang's formula.
 * @param {Curve} curve
 * @param {number} tolerance
 */
function stepsFor(curve, tolerance) {
  const bends = curve.slice(2).map(({ x, y }, i) => {
    const [a, b] = [curve[i], curve[i + 1]];
    return Math.hypot(a.x - 2 * b.x + x, a.y - 2 * b.y + y);
  });
  return Math.max(1, Math.ceil(Math.sqrt((0.75 * Math.max(0, ...bends)) / ((1 - SLIP) * tolerance))));
}

/**
 * @param {Curve} curve
 * @param {number} t
 * @returns {Vector}
 */
function pointAt(curve, t) {
  const between = curve.slice(1).map(({ x, y }, i) => ({
    x: (1 - t) * curve[i].x + t * x,
    y: (1 - t) * curve[i].y + t * y,
  }));
  return between.length ? pointAt(between, t) : curve[0];
}

/**
 * Drops points that lie next to the one before. With its numbers rounded, an outline often ends just across its start.
 * @param {Vector[]} points
 * @param {number} reach
 */
function withoutSlips(points, reach) {
  const kept = [points[0]];
  const isNear = (/** @type {Vector} */ { x, y }) => {
    const last = kept[kept.length - 1];
    return Math.hypot(x - last.x, y - last.y) <= reach;
  };
  for (const point of points) if (!isNear(point)) kept.push(point);
  while (kept.length > 1 && isNear(points[0])) kept.pop();
  return kept;
}

/**
 * The longer side of the box around some points.
 * @param {Vector[]} points
 */
function sizeOf(points) {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  }
  return Math.max(right - left, bottom - top, MIN_SIZE);
}

/**
 * The area that an SVG path fills: a polygon with its holes, or a compound of several.
 * @param {string} d
 * @param {PathOptions} [options]
 * @returns {Polygon | Compound}
 */
export function shapeFromPath(d, options = {}) {
  checkOptions(CALL, 'options', options, ['origin', 'scale', 'tolerance', 'fillRule']);
  const [originX, originY] = checkPoint(CALL, 'origin', options.origin ?? [0, 0]);
  const scale = checkNumber(CALL, 'scale', options.scale ?? 1, MIN_SIZE);
  const rule = checkChoice(CALL, 'fillRule', options.fillRule ?? 'nonzero', ['nonzero', 'evenodd']);
  const subpaths = readPath(checkString(CALL, 'd', d)).map((curves) =>
    curves.map((curve) =>
      curve.map(({ x, y }) => ({
        x: checkNumber(CALL, "a point's x", (x - originX) * scale),
        y: checkNumber(CALL, "a point's y", (y - originY) * scale),
      })),
    ),
  );
  const size = sizeOf(subpaths.flat(2));
  const tolerance =
    options.tolerance === undefined ? size * DEFAULT_TOLERANCE : checkNumber(CALL, 'tolerance', options.tolerance, 0);
  if (!(subpaths.flat().reduce((sum, curve) => sum + stepsFor(curve, tolerance), 0) <= MAX_POINTS)) {
    throw refusal(`needs more than ${MAX_POINTS} points`);
  }
  const cells = 10 ** (GRID_DIGITS - Math.floor(Math.log10(size)));
  const outlines = subpaths.map((curves) =>
    curves.flatMap((curve) => {
      const length = stepsFor(curve, tolerance);
      const points = Array.from({ length }, (_, i) => pointAt(curve, (i + 1) / length));
      return points.map(({ x, y }) => ({ x: Math.round(x * cells), y: Math.round(y * cells) }));
    }),
  );
  const tidy = outlines.map((points) => withoutSlips(points, SLIP * tolerance * cells));
  const parts = fill(tidy, (winding) => (rule === 'evenodd' ? winding % 2 : winding), refusal).map((region) => {
    const [points, ...holes] = region.map((all) => all.map(({ x, y }) => ({ x: x / cells + 0, y: y / cells + 0 })));
    return { shape: /** @type {const} */ ('polygon'), points, ...(holes.length && { holes }) };
  });
  if (!parts.length) throw new RangeError(`${CALL}: ${show(d)} fills no area. For a line, make a 'chain'.`);
  return parts.length > 1 ? { shape: 'compound', parts } : parts[0];
}
