// Checks the fields of a user's shape and of its parts.
import * as C from '#built/constants.js';
import { BALL, BOX, CORNER, FORMS, SIZES } from '#dim/geometry/forms.js';
import { readTurn, TURN_FIELD, turnOf } from '#dim/geometry/turn.js';
import {
  AXES,
  checkBoolean,
  checkNumber,
  checkPoint,
  checkString,
  isList,
  isObject,
  refusal,
  unknown,
} from '../core/check.js';
import { patchedPolygon } from './2d/patches.js';
import { flatPoints, PLACES, placeName } from './foreign.js';

/** @import { Geometry } from './shapes.js' */

const NAMES = /** @type {string[]} */ ([...FORMS.keys()]);
const ALL_FIELDS = [...new Set([...FORMS.values()].flatMap((form) => form.fields))];
/** What a compound's part may have of its own, in the order of the recipe. */
export const MATERIAL = ['density', 'friction', 'restitution', 'sensor', 'tag'];
export const OWN_FIELDS = [...MATERIAL, 'color'];
/** @type {Record<string, number[]>} */
const OWN_RANGES = { density: [C.MIN_MASS, C.MAX_MASS], friction: [0, C.MAX_FACTOR], restitution: [0, 1] };

/** Those that have been read, which a later shape may hold as they are. */
const PATCHES = new WeakSet();

/**
 * @param {ArrayLike<number>} list
 * @param {number} [at]
 * @returns {Geometry}
 */
export const pointOf = (list, at = 0) =>
  C.DIM > 2 ? { x: list[at] + 0, y: list[at + 1] + 0, z: list[at + 2] + 0 } : { x: list[at] + 0, y: list[at + 1] + 0 };

/**
 * A capsule that fills a rect.
 * @param {number} width
 * @param {number} height
 */
export function capsuleIn(width, height) {
  const radius = Math.min(width, height) / 2;
  const ends = [-1, 1].map((sign) =>
    Object.freeze(pointOf([sign * (width / 2 - radius), sign * (height / 2 - radius)])),
  );
  return { shape: 'capsule', points: Object.freeze(ends), radius, width, height };
}

/**
 * A capsule along y, in 3D.
 * @param {string} call
 * @param {string} path
 * @param {number} radius
 * @param {number} height
 */
export function uprightCapsule(call, path, radius, height) {
  if (height < 2 * radius) {
    throw new RangeError(
      `${call}: a capsule's ${path}height is from tip to tip, so it must be at least twice its radius of ${radius}, not ${height}.`,
    );
  }
  const ends = [-1, 1].map((sign) => Object.freeze(pointOf([0, sign * (height / 2 - radius), 0])));
  return { shape: 'capsule', points: Object.freeze(ends), radius, height };
}

/**
 * The shape that options with no `shape` plainly describe, if any.
 * @param {Geometry} options
 */
function plainShape(options) {
  if (options.points !== undefined || options.parts !== undefined) return undefined;
  if (options.width !== undefined && CORNER.some((side) => options[side] !== undefined)) {
    return CORNER.every((side, i) => options[side] !== undefined || options[AXES[i]] === undefined) ? BOX : undefined;
  }
  return options.radius === undefined ? undefined : BALL;
}

/** One reading of a shape and its parts. A `path` is what stands before a field's name in an error. */
export class Reader {
  partCount = 0;
  pointCount = 0;
  /** @type {string[]} what a part may have besides its shape */
  ownFields = OWN_FIELDS;

  /**
   * @param {string} call
   * @param {boolean} strict whether this is for a body, which takes no stray field and no size of 0
   */
  constructor(call, strict) {
    this.call = call;
    this.strict = strict;
  }

  /**
   * @param {Geometry} options
   * @param {string} path
   * @param {readonly string[]} extra
   * @param {string | undefined} shape
   */
  refuseStrays(options, path, extra, shape) {
    const fields = FORMS.get(shape)?.fields ?? ALL_FIELDS;
    for (const name in options) {
      if (fields.includes(name) || extra.includes(name) || PLACES.includes(name)) continue;
      if (!ALL_FIELDS.includes(name)) {
        throw unknown(this.call, path ? `${path.slice(0, -1)} option` : 'option', name, [...fields, ...extra]);
      }
      if (options[name] === undefined) continue;
      throw new TypeError(
        `${this.call}: shape "${shape}" takes no "${path}${name}". It takes: ${fields.slice(1).join(', ')}.`,
      );
    }
  }

  /**
   * @param {Geometry} options
   * @param {string} path
   */
  unnamed(options, path) {
    const remedy =
      options.width === undefined || options.points !== undefined
        ? `Give ${path}shape as one of: ${NAMES.join(', ')}.`
        : `Is ${AXES.join(', ')} the centre or the corner? For the centre add shape: '${BOX}', and for the corner give ${CORNER.join(', ')}.`;
    return new TypeError(`${this.call}: ${path}shape is missing. ${remedy}`);
  }

  /**
   * @param {string} field
   * @param {unknown} value
   */
  size(field, value) {
    return value === 0 && !this.strict ? 0 : checkNumber(this.call, field, value, C.MIN_SIZE, C.MAX_SIZE);
  }

  /**
   * @param {string} shape
   * @param {string} field
   * @param {unknown} given
   * @param {number} least
   * @param {number} [most]
   */
  points(shape, field, given, least, most = C.MAX_POINTS) {
    const { call } = this;
    const list = flatPoints(call, field, given);
    if (!isList(list)) throw refusal(call, field, 'a list of points, or one flat list of numbers', list);
    const flat = typeof list[0] === 'number';
    const count = flat ? list.length / C.DIM : list.length;
    if (count % 1) throw refusal(call, field, `${C.DIM} numbers for each point`, list, RangeError);
    if (count < least || count > most) {
      const wanted = least === most ? least : `from ${least} to ${most}`;
      throw new RangeError(`${call}: a ${shape} takes ${wanted} points, but ${field} has ${count}.`);
    }
    if (least < most && (this.pointCount += count) > most) {
      throw new RangeError(`${call}: the parts have more than ${most} points in all. Share them among several bodies.`);
    }
    const points = [];
    for (let i = 0; i < count; i++) {
      const numbers = flat
        ? AXES.map((_, axis) => checkNumber(call, `${field}[${i * C.DIM + axis}]`, list[i * C.DIM + axis]))
        : checkPoint(call, `${field}[${i}]`, list[i]);
      points.push(Object.freeze(pointOf(numbers)));
    }
    return Object.freeze(points);
  }

  /**
   * @param {string} shape
   * @param {Geometry} options
   * @param {string} path
   * @returns {Geometry}
   */
  sized(shape, options, path) {
    const width = this.size(`${path}width`, options.width);
    const height = this.size(`${path}height`, options.height);
    return C.DIM > 2
      ? { shape, width, height, depth: this.size(`${path}depth`, options.depth) }
      : { shape, width, height };
  }

  /**
   * Adds what a rect or polygon may have besides its outline.
   * @param {Geometry} geometry
   * @param {Geometry} options
   * @param {string} path
   */
  region(geometry, { cornerRadius, holes }, path) {
    const { call } = this;
    if (C.DIM > 2 || geometry.shape === 'ellipse') return geometry;
    if (cornerRadius !== undefined && cornerRadius !== null) {
      geometry.cornerRadius = checkNumber(call, `${path}cornerRadius`, cornerRadius, 0, C.MAX_SIZE);
    }
    if (!geometry.points || holes === undefined || holes === null) return geometry;
    if (!Array.isArray(holes)) throw refusal(call, `${path}holes`, 'a list of outlines', holes);
    geometry.holes = Object.freeze(Array.from(holes, (hole, i) => this.points('hole', `${path}holes[${i}]`, hole, 3)));
    return geometry;
  }

  /**
   * A capsule or a segment.
   * @param {string} shape
   * @param {Geometry} options
   * @param {string} path
   * @returns {Geometry}
   */
  rod(shape, options, path) {
    const { call, strict } = this;
    if (C.DIM === 2 && shape === 'capsule') {
      const boxed = [...SIZES, ...CORNER].some((name) => options[name] !== undefined);
      if (strict && boxed && (options.points ?? options.radius) !== undefined) {
        throw new TypeError(`${call}: give a capsule ${path}points and radius, or width and height, but not both.`);
      }
      if (boxed && options.points === undefined) {
        const { width, height } = this.sized(shape, options, path);
        return capsuleIn(width, height);
      }
    }
    if (C.DIM > 2 && options.points === undefined) {
      const radius = this.size(`${path}radius`, options.radius);
      return uprightCapsule(call, path, radius, this.size(`${path}height`, options.height));
    }
    const points = this.points(shape, `${path}points`, options.points, 2, 2);
    if (C.DIM > 2 && strict && options.height !== undefined) {
      // A body's own parts read back with both.
      const upright = this.rod(shape, { radius: options.radius, height: options.height }, path);
      if (JSON.stringify(upright.points) === JSON.stringify(points)) return upright;
      throw new TypeError(`${call}: give a capsule ${path}points or height, but not both.`);
    }
    if (shape === 'capsule') return { shape, points, radius: this.size(`${path}radius`, options.radius) };
    if (strict && AXES.every((axis) => points[0][axis] === points[1][axis])) {
      throw new RangeError(`${call}: the segment has no length: its ${path}points are the same. Move one of them.`);
    }
    return { shape, points };
  }

  /**
   * @param {unknown} list
   * @param {string} path
   * @param {number} depth
   */
  parts(list, path, depth) {
    const { call } = this;
    if (!Array.isArray(list)) throw refusal(call, `${path}parts`, 'a list of shapes', list);
    if (!list.length) throw refusal(call, `${path}parts`, 'at least one shape', list, RangeError);
    if (depth >= C.MAX_NESTING) {
      throw new RangeError(
        `${call}: parts are nested more than ${C.MAX_NESTING} deep, or a compound holds itself. Flatten them.`,
      );
    }
    if ((this.partCount += list.length) > C.MAX_PARTS) {
      throw new RangeError(
        `${call}: the shape has more than ${C.MAX_PARTS} parts in all. Share them among several bodies.`,
      );
    }
    return Object.freeze(
      Array.from(list, (part, i) => this.part(part, `${path}parts[${i}].`, this.ownFields, depth + 1)),
    );
  }

  /**
   * @param {unknown} list
   * @param {string} path
   */
  patched(list, path) {
    if (!Array.isArray(list) || !list.length) throw refusal(this.call, `${path}patches`, 'a list of polygons', list);
    const patches = Array.from(list, (given, i) => {
      if (PATCHES.has(given)) return given;
      const { points, holes } = given ?? {};
      const patch = new Reader(this.call, true).part(
        { shape: 'polygon', points, holes },
        `${path}patches[${i}].`,
        [],
        1,
      );
      PATCHES.add(patch);
      return patch;
    });
    return patchedPolygon(Object.freeze(patches));
  }

  /**
   * Adds what a part has of its own.
   * @param {Geometry} part
   * @param {Geometry} options
   * @param {string} path
   */
  material(part, options, path) {
    for (const name of OWN_FIELDS) {
      const [value, range] = [options[name], OWN_RANGES[name]];
      if (value === undefined || value === null) continue;
      const check = range ? checkNumber : name === 'sensor' ? checkBoolean : checkString;
      part[name] = check(this.call, path + name, value, range?.[0], range?.[1]);
    }
  }

  /**
   * A geometry with its place in the whole.
   * @param {unknown} options
   * @param {string} path
   * @param {readonly string[]} extra
   * @param {number} depth
   */
  part(options, path, extra, depth) {
    if (!isObject(options) || isList(options)) throw refusal(this.call, path.slice(0, -1), 'a shape', options);
    const geometry = this.geometry(options, path, extra, depth);
    const pose = this.pose(options, path, geometry);
    if (this.strict && extra === OWN_FIELDS) this.material(geometry, options, path);
    return Object.freeze(Object.assign(geometry, pointOf(pose), { [TURN_FIELD]: Object.freeze(turnOf(pose, C.DIM)) }));
  }

  /**
   * @param {Geometry} options
   * @param {string} path
   * @param {readonly string[]} extra
   * @param {number} depth how many shapes hold this one
   * @returns {Geometry}
   */
  geometry(options, path, extra, depth) {
    const { call } = this;
    const { shape = plainShape(options) } = options;
    const form = FORMS.get(shape);
    if (!form && shape !== undefined)
      throw unknown(call, `${path}shape`, checkString(call, `${path}shape`, shape), NAMES);
    if (this.strict) this.refuseStrays(options, path, extra, shape);
    if (!form) throw this.unnamed(options, path);
    if (form.read) {
      if (depth && (C.DIM === 2 || shape !== 'solid'))
        throw new TypeError(`${call}: ${path.slice(0, -1)} is a ${shape}, which cannot be a part. Add it by itself.`);
      if (C.DIM === 2) this.ownFields = [];
      return form.read(call, options, (part, path, extra) => this.part(part, path, extra, 1));
    }
    switch (form.kind) {
      case C.SHAPE_BALL:
        return { shape, radius: this.size(`${path}radius`, options.radius) };
      case C.SHAPE_CAPSULE:
        return this.rod(shape, options, path);
      case C.SHAPE_POLYTOPE:
        if (C.DIM === 2 && options.patches) return this.patched(options.patches, path);
        return this.region(
          { shape, points: this.points(shape, `${path}points`, options.points, C.DIM + 1) },
          options,
          path,
        );
      case C.SHAPE_CHAIN: {
        const loop = options.loop !== undefined && checkBoolean(call, `${path}loop`, options.loop);
        return { shape, points: this.points(shape, `${path}points`, options.points, 2), loop };
      }
      case C.SHAPE_COMPOUND:
        return { shape, parts: this.parts(options.parts, path, depth) };
    }
    if (C.DIM === 2 || form.kind === C.SHAPE_BOX) return this.region(this.sized(shape, options, path), options, path);
    return {
      shape,
      radius: this.size(`${path}radius`, options.radius),
      height: this.size(`${path}height`, options.height),
    };
  }

  /**
   * One coordinate of a shape's origin. Where a game's object has both, the corner leaves no doubt and so is used.
   * @param {number} axis
   * @param {unknown} centre
   * @param {unknown} corner
   * @param {number | undefined} size undefined for a shape with no corner
   * @param {string} path
   */
  coordinate(axis, centre, corner, size, path) {
    const { call } = this;
    if (corner === undefined || size === undefined)
      return centre === undefined ? 0 : checkNumber(call, path + AXES[axis], centre);
    if (this.strict && centre !== undefined) {
      throw new TypeError(`${call}: give ${path}${AXES[axis]} or ${path}${CORNER[axis]}, but not both.`);
    }
    const field = path + CORNER[axis];
    return checkNumber(call, field, corner, -C.MAX_COORDINATE, C.MAX_COORDINATE - size / 2) + size / 2;
  }

  /**
   * @param {Geometry} options
   * @param {string} path
   * @param {Geometry} geometry
   */
  pose(options, path, { width, height, depth, kinds }) {
    const place = this.place(options, path);
    const x = this.coordinate(0, place.x, options.left, kinds ? 0 : width, path);
    const y = this.coordinate(1, place.y, options.top, kinds ? 0 : width === undefined ? width : height, path);
    const turn = readTurn(this.call, options, path);
    if (C.DIM === 2) return [x, y, turn[0]];
    return [x, y, this.coordinate(2, place.z, options.front, depth, path), turn[0], turn[1], turn[2], turn[3]];
  }

  /**
   * What holds a shape's coordinates: itself, or its `position` or the like.
   * @param {Geometry} options
   * @param {string} path
   */
  place(options, path) {
    const name = this.strict ? PLACES.find((field) => options[field] !== undefined) : placeName(options);
    if (!name) return options;
    const rival = this.strict && [...AXES, ...PLACES].find((field) => field !== name && options[field] !== undefined);
    if (rival) throw new TypeError(`${this.call}: give ${path}${rival} or ${path}${name}, but not both.`);
    return pointOf(checkPoint(this.call, path + name, options[name]));
  }
}
