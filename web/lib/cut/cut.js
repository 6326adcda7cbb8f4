// One cut of one body: checks the call, and makes bodies of the pieces.
import { MAX_SIZE } from '#built/constants.js';
import { checkNumber, checkOptions, isList, isObject, refusal } from '../core/check.js';
import { GEOMETRY } from './read.js';

/** @import { Geometry } from '../geometry/shapes.js' */
/** @typedef {{origin: number[], shape: Geometry}} Piece the shape lies about `origin`, a point of the body's frame */
/** @import { Point } from './types.js' */

const UNCUT = ['segment', 'chain', 'tilemap', 'mesh', 'heightfield', 'voxels'];
/** The usual `minSize`, as a share of the side of a square or cube that is as large. */
const SLIVER = 0.01;

/**
 * Copies plain objects, arrays, maps and sets at every depth. Anything else is shared, as a sprite or a body must be.
 * @param {any} value
 * @param {Map<unknown, unknown>} copies
 * @returns {any}
 */
function copyOf(value, copies = new Map()) {
  const Kind = isObject(value) && Object.getPrototypeOf(value)?.constructor;
  if (![Object, Array, Map, Set].includes(Kind)) return ArrayBuffer.isView(value) ? structuredClone(value) : value;
  if (copies.has(value)) return copies.get(value);
  const copy = Kind === Object ? { ...value } : new Kind();
  copies.set(value, copy);
  if (Kind === Map) for (const [key, item] of value) copy.set(key, copyOf(item, copies));
  else if (Kind === Set) for (const item of value) copy.add(copyOf(item, copies));
  else for (const name of Object.keys(value)) copy[name] = copyOf(value[name], copies);
  return copy;
}

export class Cut {
  /**
   * @param {string} call
   * @param {any} world
   * @param {unknown} body
   * @param {unknown} options
   * @param {string[]} [fields] that they may have beside `minSize`
   */
  constructor(call, world, body, options, fields = []) {
    /** @type {ReturnType<typeof import('../world/cutting.js').cutting>} */
    this.engine = world?.[Symbol.for('carom.cut')]?.(call, body);
    if (!this.engine) throw refusal(call, 'world', 'a World', world);
    this.call = call;
    this.world = world;
    /** @type {any} */
    this.body = this.engine.body;
    if (this.body.index < 0) throw new TypeError(`${call}: a wall of the bounds cannot be cut. Give a body.`);
    this.axes = 'z' in this.body ? ['x', 'y', 'z'] : ['x', 'y'];
    /** @type {Geometry} */
    this.geometry = this.body[GEOMETRY];
    this.refuseLines(this.geometry);
    this.options = checkOptions(call, 'options', options, ['minSize', ...fields]);
    if (this.options.minSize !== undefined) checkNumber(call, 'minSize', this.options.minSize, 0, MAX_SIZE);
  }

  /** @param {Geometry} geometry */
  refuseLines({ shape, parts = [] }) {
    if (UNCUT.includes(shape)) {
      const remedy = { tilemap: 'Use setTile', voxels: 'Use setVoxel', mesh: "Make it a 'solid'" }[String(shape)];
      throw new TypeError(`${this.call}: the shape "${shape}" cannot be cut. ${remedy ?? 'Give one with an inside'}.`);
    }
    for (const part of parts) this.refuseLines(part);
  }

  /**
   * @param {string} field
   * @param {any} value a point or vector
   */
  read(field, value) {
    const { axes, call } = this;
    const listed = isList(value);
    if (!isObject(value) || (listed && value.length !== axes.length)) {
      throw refusal(call, field, `a point, {${axes.join(', ')}} or [${axes.join(', ')}]`, value);
    }
    const numbers = /** @type {any} */ (value);
    return axes.map((axis, i) => checkNumber(call, `${field}.${axis}`, numbers[listed ? i : axis]));
  }

  /**
   * Where the bounds wrap: moves some points alike, until their middle is on the body's side of the seam.
   * @param {number[][]} points
   */
  beside(points) {
    const laps = this.engine.lapsFrom(points[0].map((part, axis) => (part + points[points.length - 1][axis]) / 2));
    return points.map((point) => point.map((part, axis) => part + laps[axis]));
  }

  /**
   * In the body's frame.
   * @param {number} size the side of a square or cube as large as what is cut, or as what carves
   */
  minSize(size) {
    const { minSize } = this.options;
    return minSize === undefined ? SLIVER * size : minSize / this.body.scale;
  }

  /**
   * Throws where the core would refuse one.
   * @param {Piece[]} pieces
   */
  check(pieces) {
    for (const { shape, origin } of pieces) this.engine.distance(/** @type {any} */ (shape), origin);
    return pieces;
  }

  /**
   * Adds the pieces, each moving as that bit of the body does. It adds all or none.
   * @param {Piece[]} pieces
   * @param {(point: Point) => unknown} velocityAt
   * @param {Geometry} options of the body as it was
   */
  add(pieces, velocityAt, options) {
    const { body, world } = this;
    /** @type {any[]} */
    const added = [];
    const { mass, density = mass && body.density, type, ...rest } = options;
    for (const name of ['centerOfMass', 'inertia', ...this.axes.flatMap((axis) => [axis, `v${axis}`])])
      delete rest[name];
    const kind = ['character', 'crowd'].includes(type) ? 'dynamic' : type;
    try {
      for (const { shape, origin } of pieces) {
        const position = body.toWorld(origin);
        const velocity = velocityAt(position);
        const given = { ...rest, ...(mass ? weighed(shape, density) : shape), type: kind, density, position, velocity };
        const piece = world.add({ ...given, data: copyOf(body.data) });
        added.push(piece);
        if (shape.parts) piece.velocity = velocityAt(piece.toWorld(piece.centerOfMass));
      }
    } catch (error) {
      for (const piece of added) piece.remove();
      throw error;
    }
    return added;
  }

  /**
   * Gives each of the body's joints to what lies nearest to its anchor.
   * @param {Piece[]} pieces
   * @param {any[]} added their bodies, and then the body itself if it stays
   * @param {(anchor: any) => boolean} [isLost] whether what held it has been taken away
   */
  passJoints(pieces, added, isLost) {
    const { body, engine } = this;
    for (const joint of engine.joints()) {
      const anchors = /** @type {Record<string, number>} */ (joint.anchors());
      const anchor = this.axes.map((axis) => anchors[(joint.a === body ? 'a' : 'b') + axis]);
      const gaps = added.map((piece) => (added.length > 1 ? engine.distance(piece, anchor) : 0));
      const nearest = gaps.indexOf(Math.min(...gaps));
      const offset = pieces[nearest]?.origin.map((length) => length * body.scale);
      if (isLost?.(body.toLocal(anchor))) joint.remove();
      else if (offset) engine.pass(joint, added[nearest], offset);
    }
  }

  /**
   * Puts the pieces in the body's place.
   * @param {Piece[] | null} pieces null where the cut has missed
   */
  replace(pieces) {
    const { body } = this;
    if (!pieces) return [body];
    const added = this.add(pieces, (point) => body.velocityAt(point), this.engine.options());
    this.passJoints(pieces, added);
    body.remove();
    return added;
  }
}

/**
 * Where a body's mass was given, the densities of its parts are only shares. This makes them true.
 * @param {Geometry} shape
 * @param {number} density the body's
 * @returns {Geometry}
 */
export const weighed = (shape, density) =>
  shape.parts
    ? {
        ...shape,
        parts: shape.parts.map((/** @type {Geometry} */ part) =>
          part.density ? { ...part, density: part.density * density } : part,
        ),
      }
    : shape;
