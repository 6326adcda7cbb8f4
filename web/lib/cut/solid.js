// A 3D body as convex solids, and the pieces that planes make of it.
import { dot, product } from '../geometry/vectors.js';
import { ownOf } from './outline.js';
import { add, cloudOf, faceOf, halve, isThick, triple, turn, unit, volumeOf, weigh } from './polytopes.js';

/** @import { Geometry } from '../geometry/shapes.js' */
/** @import { Cut, Piece } from './cut.js' */
/** @import { Face, Triple } from './polytopes.js' */
/** @typedef {{faces: Face[], own: Geometry, part?: Geometry}} Convex one that has not been cut has its `part` */
/** @typedef {[Triple, number]} Plane */

/** As shares of the body's extent: how far rounding may move a corner, and how near two parts touch. */
const [BLUR, REACH] = [2e-6, 1e-3];
const STILL = { x: 0, y: 0, z: 0, rotation: { x: 0, y: 0, z: 0, w: 1 } };

/** @type {(points: Triple[]) => number[]} the least corner of their box, and then the greatest */
const boxOf = (points) =>
  [Math.min, Math.max].flatMap((pick) =>
    [0, 1, 2].map((axis) => points.reduce((end, point) => pick(end, point[axis]), points[0][axis])),
  );

/** @type {(faces: Face[]) => Triple[]} */
const cornersOf = (faces) => [...new Set(faces.flatMap(({ corners }) => corners))];

/** @param {number} volume Math.cbrt differs by browser, so this finds the root as the limit of square roots */
function sideOf(volume) {
  let side = 1;
  for (let i = 0; i < 20; i++) side = Math.sqrt(Math.sqrt(side * volume));
  return side;
}

/**
 * The convex pieces of a 'solid', as parts.
 * @param {ArrayLike<number>} recipe what follows its kind
 */
function hullsIn(recipe) {
  let at = 2;
  const next = () => recipe[at++];
  if (!recipe[1]) throw new RangeError('carom/cut: the solid has no inside, since its triangles do not close up.');
  return Array.from({ length: recipe[1] }, () => ({
    ...STILL,
    shape: 'hull',
    fullness: next(),
    points: Array.from({ length: next() }, () => ({ x: next(), y: next(), z: next() })),
  }));
}

export class Solid {
  /** @param {Cut} cut */
  constructor(cut) {
    this.cut = cut;
    /** The density that a part has if it has none of its own. With a mass given, that is a share. */
    this.density = cut.engine.options().mass ? 1 : cut.body.density;
    this.convexes = this.convexesOf(cut.geometry, [0, 0, 0], STILL.rotation, {});
    this.box = boxOf(this.convexes.flatMap(({ faces }) => cornersOf(faces)));
    this.extent = Math.max(...this.box.map(Math.abs));
  }

  /**
   * @param {Geometry} geometry
   * @param {Triple} place
   * @param {Geometry} rotation
   * @param {Geometry} own
   * @returns {Convex[]}
   */
  convexesOf(geometry, place, rotation, own) {
    const parts = geometry.shape === 'solid' ? hullsIn(this.cut.engine.recipeOf(geometry)) : geometry.parts;
    if (parts) {
      return parts.flatMap((/** @type {Geometry} */ part) => {
        const [p, q] = [rotation, part.rotation].map(({ x, y, z, w }) => [x, y, z, w]);
        const [x, y, z, w] = product(p, q);
        const thinned = part.fullness < 1 && { density: part.fullness * (own.density ?? this.density) };
        return this.convexesOf(
          part,
          add(place, turn(rotation, triple(part))),
          { x, y, z, w },
          ownOf(thinned || part, own),
        );
      });
    }
    const cloud = cloudOf(geometry);
    const blur = BLUR * Math.max(...boxOf(cloud).map(Math.abs));
    const hull = { shape: 'hull', points: cloud.map(([x, y, z]) => ({ x, y, z })) };
    const placed = cloud.map((point) => add(place, turn(rotation, point)));
    // The core lists only some corners of a face that has very many, so they are found again here.
    const faces = this.cut.world[Symbol.for('carom.faces')](hull).map((/** @type {Face} */ { normal, offset }) => {
      const out = turn(rotation, normal);
      const corners = placed.filter((_, i) => dot(cloud[i], normal) > offset - blur);
      return faceOf(corners, out, offset + dot(out, place));
    });
    return [
      {
        faces: faces.filter((/** @type {Face} */ face) => face.corners.length > 2),
        own,
        part: { geometry, place, rotation },
      },
    ];
  }

  /** @param {Triple} point of the world */
  local(point) {
    return triple(this.cut.body.toLocal(point));
  }

  /** @param {Triple} point */
  holds(point) {
    return this.convexes.some(({ faces }) => faces.every(({ normal, offset }) => dot(point, normal) < offset));
  }

  /**
   * @param {Convex} convex
   * @param {Triple} origin
   * @returns {any}
   */
  shapeOf({ faces, part }, origin) {
    if (!part) return { shape: 'hull', points: cornersOf(faces).flatMap((point) => add(point, origin, -1)) };
    const { shape, points, radius, width, height, depth } = part.geometry;
    const [x, y, z] = add(part.place, origin, -1);
    return { shape, points, radius, width, height, depth, x, y, z, rotation: part.rotation };
  }

  /**
   * Sorts solids into those that touch.
   * @param {Convex[]} convexes
   */
  groupsOf(convexes) {
    const reach = REACH * this.extent;
    const rest = new Set(
      convexes.map((convex) => ({
        convex,
        box: boxOf(cornersOf(convex.faces)),
        shape: this.shapeOf(convex, [0, 0, 0]),
      })),
    );
    const groups = [];
    for (const first of rest) {
      const group = [first];
      rest.delete(first);
      for (const a of group) {
        for (const b of rest) {
          const isNear = [0, 1, 2].every((k) => Math.max(a.box[k] - b.box[k + 3], b.box[k] - a.box[k + 3]) < reach);
          if (isNear && this.cut.engine.distance(a.shape, b.shape) < reach && rest.delete(b)) group.push(b);
        }
      }
      groups.push(group.map(({ convex }) => convex));
    }
    return groups;
  }

  /**
   * @param {Convex[]} group
   * @returns {Piece}
   */
  pieceOf(group) {
    const volume = volumeOf(group);
    const origin = group.reduce((centre, { faces }) => add(centre, weigh(faces).moment, 1 / volume), [0, 0, 0]);
    const parts = group.map((convex) => ({ ...this.shapeOf(convex, origin), ...convex.own }));
    const isPlain = parts.length === 1 && !group[0].part && !Object.keys(group[0].own).length;
    return { origin, shape: isPlain ? parts[0] : { shape: 'compound', parts } };
  }

  /**
   * @param {Plane[][]} cells each lies behind its planes
   * @returns {Piece[] | null} null where the body lies in one
   */
  pieces(cells) {
    const [blur, least] = [BLUR * this.extent, this.cut.minSize(sideOf(volumeOf(this.convexes)))];
    const contents = cells.map((planes) =>
      this.convexes.flatMap((convex) => {
        const faces = planes.reduce((left, [normal, offset]) => halve(left, normal, offset, blur), convex.faces);
        if (faces === convex.faces) return [convex];
        return isThick(faces, 8 * blur) ? [{ faces, own: convex.own }] : []; // The core would find it flat.
      }),
    );
    if (contents.filter(({ length }) => length).length < 2) return null;
    return contents
      .flatMap((convexes) => this.groupsOf(convexes))
      .filter((group) =>
        isThick(
          group.flatMap(({ faces }) => faces),
          least,
        ),
      )
      .map((group) => this.pieceOf(group));
  }

  /**
   * @param {Triple} point in the world
   * @param {Triple} direction
   */
  slice(point, direction) {
    const { rotation } = this.cut.body;
    const normal = unit(turn({ ...rotation, w: -rotation.w }, direction));
    const offset = dot(normal, this.local(point));
    return this.pieces([-1, 1].map((side) => [[normal.map((part) => side * part), side * offset]]));
  }

  /**
   * Into the Voronoi cells of some points.
   * @param {Triple[]} sites
   */
  shatter(sites) {
    /** @type {(site: Triple) => Plane[]} the nearest first, since they leave the least for the rest to cut */
    const planesOf = (site) =>
      sites
        .map((other) => add(other, site, -1))
        .filter((way) => way.some(Boolean))
        .sort((a, b) => dot(a, a) - dot(b, b))
        .map((way) => [unit(way), dot(unit(way), add(site, way, 0.5))]);
    return this.pieces(sites.map(planesOf));
  }
}
