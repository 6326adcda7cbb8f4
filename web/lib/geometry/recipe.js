// Writes a geometry as a recipe for the core (see src/carom_shapes.h), and explains why the core refused one.
import * as C from '#built/constants.js';
import { FORMS, SIZES } from '#dim/geometry/forms.js';
import { TURN_FIELD, TURN_FLOATS, writeTurn } from '#dim/geometry/turn.js';
import { AXES } from '../core/check.js';
import { core, heap, inbox } from '../core/instance.js';
import { MATERIAL } from './reader.js';

/** @typedef {import('./shapes.js').Geometry} Geometry */
/**
 * @typedef {object} RecipeOptions
 * @property {number} [scale]
 * @property {(tag: string) => number} [tagOf] without it, the tags of parts are left out
 * @property {Geometry} [old] what the body has, at the same scale. Its patches need not be built again
 */

/**
 * Whether a rect or polygon has round corners or holes.
 * @param {Geometry} geometry
 */
export const isRegion = ({ cornerRadius, holes, width, height }) =>
  C.DIM === 2 && (cornerRadius > 0 || holes?.length > 0) && width !== 0 && height !== 0;

/**
 * A rect's or polygon's corners.
 * @param {Geometry} geometry
 * @returns {Geometry[]}
 */
export const cornersOf = ({ points, width, height }) =>
  points ?? [-1, 1, 1, -1].map((side, i) => ({ x: (side * width) / 2, y: (i < 2 ? -height : height) / 2 }));

/**
 * The lists of patches that make up all of a geometry, if some do.
 * @param {Geometry} geometry
 * @returns {Geometry[][] | undefined}
 */
function patchListsOf({ patches, parts }) {
  /** @param {Geometry} part */
  const isPlain = (part) => part.patches && !(part.x || part.y || part.angle || MATERIAL.some((name) => name in part));
  if (patches?.length > 1) return [patches];
  if (parts?.length > 1 && parts.every(isPlain)) return parts.map((/** @type {Geometry} */ part) => part.patches);
}

/** One pass over a geometry. With no `floats`, it only counts them. */
class Writer {
  /**
   * @param {Float32Array | null} floats
   * @param {number} at
   * @param {RecipeOptions['tagOf']} [tagOf]
   * @param {(part: Geometry, at: number, path: string) => void} [visit] gets the whole and then each part, in order
   */
  constructor(floats, at, tagOf, visit) {
    this.floats = floats;
    this.at = at;
    this.tagOf = tagOf;
    this.visit = visit;
  }

  /** @param {number} number */
  put(number) {
    if (this.floats) this.floats[this.at] = number;
    this.at++;
    return this;
  }

  /** @param {Geometry} point */
  point(point) {
    this.put(point.x).put(point.y);
    if (C.DIM > 2) this.put(point.z);
  }

  /** @param {Geometry[]} points */
  points(points) {
    this.put(points.length);
    for (let i = 0; i < points.length; i++) this.point(points[i]);
  }

  /**
   * @param {Geometry} part
   * @param {string | undefined} path
   */
  part(part, path) {
    this.point(part);
    if (this.floats) writeTurn(part[TURN_FIELD], this.floats, this.at);
    this.at += TURN_FLOATS;
    if (MATERIAL.some((name) => part[name] !== undefined)) {
      this.put(C.SHAPE_MATERIAL);
      for (const name of MATERIAL) {
        const value = part[name];
        this.put(Number((typeof value === 'string' ? this.tagOf?.(value) : value) ?? -1));
      }
    }
    this.shape(part, path);
  }

  /**
   * A body's shape, which alone may be a patchwork.
   * @param {Geometry} geometry
   * @param {Geometry} [old]
   */
  whole(geometry, old) {
    const lists = C.DIM === 2 && this.tagOf && patchListsOf(geometry);
    if (!lists) return this.shape(geometry);
    const before = /** @type {Geometry[]} */ ([]).concat(...((old && patchListsOf(old)) ?? []));
    let next = 0;
    this.put(C.SHAPE_PATCHWORK).put(lists.reduce((count, list) => count + list.length, 0));
    lists.forEach((list, part) => {
      for (const patch of list) {
        const kept = before.indexOf(patch, next);
        this.put(geometry.parts ? part + 1 : 0);
        if (kept < 0) this.shape(patch);
        else this.put(C.SHAPE_KEPT).put((next = kept));
      }
    });
    return this;
  }

  /**
   * @param {Geometry} geometry
   * @returns {this}
   */
  shape(geometry, path = '') {
    if (C.DIM === 2 && geometry.patches) return this.shape({ shape: 'compound', parts: geometry.patches }, path);
    const { points, parts, kinds, radius, loop, holes, height } = geometry;
    const { kind, recipe } = /** @type {import('./shapes.js').Form} */ (
      FORMS.get(C.DIM > 2 && geometry.isExact ? 'mesh' : geometry.shape)
    );
    this.visit?.(geometry, this.at, path);
    if (isRegion(geometry)) {
      const outlines = [cornersOf(geometry), ...(holes ?? [])];
      this.put(C.SHAPE_REGION).put(geometry.cornerRadius ?? 0);
      this.put(outlines.length);
      for (const outline of outlines) this.points(outline);
      return this;
    }
    this.put(kind);
    if (C.DIM > 2 && recipe) {
      for (const list of recipe(geometry, this.at)) {
        this.floats?.set(list, this.at);
        this.at += list.length;
      }
    } else if (kind === C.SHAPE_CAPSULE) {
      this.put(radius ?? 0).point(points[0]);
      this.point(points[1]);
    } else if (points) {
      if (loop !== undefined) this.put(Number(loop));
      this.points(points);
    } else if (parts) {
      this.put(parts.length);
      for (let i = 0; i < parts.length; i++) this.part(parts[i], this.visit && `${path}parts[${i}].`);
    } else if (C.DIM === 2 && kinds) {
      for (const name of ['columns', 'rowCount', 'tileWidth', 'tileHeight']) this.put(geometry[name]);
      this.put(kinds.length);
      for (const { oneWay, part, field } of kinds) this.put(Number(oneWay)).part(part, `${field}.`);
    } else if (kind === C.SHAPE_BALL) {
      this.put(radius);
    } else {
      // A query's box may be flat, as a selection is when the drag begins.
      const sizes = C.DIM === 2 || radius === undefined ? SIZES.map((size) => geometry[size]) : [radius, height];
      for (const size of sizes) this.put(Math.max(size, C.MIN_SIZE));
    }
    return this;
  }
}

/**
 * Writes a recipe into the inbox, which may move, and returns the offset of its end.
 * @param {Geometry} geometry
 * @param {number} at an offset in floats
 * @param {RecipeOptions} [options]
 */
export function writeRecipe(geometry, at, { scale = geometry.scale ?? 1, tagOf, old } = {}) {
  const end = new Writer(null, scale === 1 ? at : at + 2, tagOf).whole(geometry, old).at;
  const start = inbox(4 * end) >>> 2;
  const writer = new Writer(heap.f32, start + at, tagOf);
  if (scale !== 1) writer.put(C.SHAPE_SCALED).put(scale);
  writer.whole(geometry, old);
  return end;
}

/**
 * The error for the recipe that the core has just refused.
 * @param {string} call
 * @param {Geometry} geometry
 * @param {number} [scale] as it was written with
 */
export function shapeError(call, geometry, scale = 1) {
  const address = core.carom_shape_error() >>> 2;
  const [flaw, offset, ...ends] = heap.u32.subarray(address, address + 6);
  if (C.DIM === 2 && patchListsOf(geometry))
    return new RangeError(`${call}: one of the patches crosses itself or has no area. Give the polygon by its points.`);
  const hole = heap.u32[address + 6] - 1;
  let [culprit, path] = [geometry, ''];
  new Writer(null, scale === 1 ? 0 : 2, undefined, (part, at, own) => {
    if (at <= offset) [culprit, path] = [part, own];
  }).shape(geometry);
  const [shape, field, points = []] =
    hole < 0
      ? [culprit.shape, `${path}points`, culprit.points]
      : ['hole', `${path}holes[${hole}]`, culprit.holes[hole]];
  /** @param {string} problem */
  const refused = (problem) => new RangeError(`${call}: ${problem}.`);
  /** @param {Geometry} point */
  const place = (point) => `(${AXES.map((axis) => point?.[axis]).join(', ')})`;
  if (flaw === C.FLAW_CROSSING) {
    const [a, b, c, d] = ends.map((i) => `${field}[${i}] ${place(points[i])}`);
    return refused(
      `the ${shape} crosses itself: the edge from ${a} to ${b} meets the edge from ${c} to ${d}. List the points in order around the outline`,
    );
  }
  if (C.DIM === 2 && flaw === C.FLAW_HOLE) {
    return refused(`${field} reaches outside the outline, or into another hole. Keep each hole inside and apart`);
  }
  if (C.DIM === 2 && flaw === C.FLAW_CORNER) {
    return refused(`${path}cornerRadius ${culprit.cornerRadius} cuts through the ${culprit.shape}. Make it smaller`);
  }
  if (C.DIM > 2 && flaw === C.FLAW_NO_AREA && shape === 'solid') {
    return refused(
      `the solid${path && ` at ${path.slice(0, -1)}`} has no inside. Its triangles must close up, and all wind the same way`,
    );
  }
  if (C.DIM > 2 && flaw === C.FLAW_NO_AREA && shape === 'mesh') {
    return refused('none of the triangles of the mesh has any area. Check its points and indices');
  }
  if (flaw === C.FLAW_NO_AREA) {
    const listed = `${field} ${points.slice(0, 6).map(place).join(', ')}${points.length > 6 ? ', ...' : ''}`;
    const [lacks, lie] =
      C.DIM > 2
        ? ['volume', 'flat, in one plane']
        : shape === 'chain'
          ? ['length', 'in one place']
          : ['area', hole < 0 && culprit.holes?.length ? 'on one line, or its holes fill it' : 'on one line'];
    return refused(`the ${shape} has no ${lacks}: its ${listed} lie ${lie}. Spread them out`);
  }
  return refused(
    `the ${shape}${path && ` at ${path.slice(0, -1)}`} is too small or too large${scale === 1 ? '' : ` at scale ${scale}`}. Keep its size from ${C.MIN_SIZE} to ${C.MAX_SIZE}`,
  );
}
