// The outlines of 2D shapes.
import { areaOf } from '../geometry/2d/patches.js';
import { circle, fillet, roundCorners, turnOf, unit } from './arcs.js';
import { cellFor, clip } from './clip.js';
import { readShape } from './read.js';
import { areaIn, boxOf, cornersOf, gap, shifted } from './rings.js';

/** @import { Geometry } from '../geometry/shapes.js' */
/** @import { Polygon, Ring, Vector } from './rings.js' */
/** @typedef {import('../geometry/2d/types.js').ShapeLike} ShapeLike */
/** @typedef {import('./types.js').Outline} Outline */
/**
 * @typedef {object} Layer a shape that is no compound, in the frame of the whole
 * @property {Ring[]} rings none for a line
 * @property {Geometry} part as it could stand in a compound
 * @property {Geometry} own what it has or inherits of a part's own fields
 */

const CIRCLE = circle();
const OWN_FIELDS = ['density', 'friction', 'restitution', 'sensor', 'tag', 'color'];

/**
 * @param {Geometry} part
 * @param {Geometry} inherited
 */
export const ownOf = (part, inherited) => ({
  ...inherited,
  ...Object.fromEntries(OWN_FIELDS.flatMap((name) => (part[name] === undefined ? [] : [[name, part[name]]]))),
});

/**
 * @param {Geometry} geometry
 * @returns {Ring[]}
 */
function ringsOf({ shape, radius, width, height, points, holes = [], cornerRadius }) {
  if (shape === 'segment' || shape === 'chain') return [];
  if (shape === 'capsule' && gap(points[0], points[1])) {
    const { x, y } = unit(points[1].y - points[0].y, points[0].x - points[1].x);
    return [
      [1, -1].flatMap((way, i) => fillet(points[1 - i], radius, unit(way * x, way * y), unit(-way * x, -way * y))),
    ];
  }
  if (shape === 'ellipse' || radius !== undefined) {
    const { x, y } = points?.[0] ?? { x: 0, y: 0 };
    return [CIRCLE.map((out) => ({ x: x + out.x * (radius ?? width / 2), y: y + out.y * (radius ?? height / 2) }))];
  }
  return [points ?? cornersOf([-width / 2, -height / 2, width / 2, height / 2]), ...holes].map((given, i) => {
    const ring = areaOf(given) < 0 === !i ? [...given].reverse() : given;
    return cornerRadius ? roundCorners(ring, cornerRadius, !holes.length) : ring;
  });
}

/**
 * A function that takes points out of a frame.
 * @param {Geometry} frame
 * @returns {(point: Geometry) => Vector}
 */
export function placer({ x = 0, y = 0, angle = 0, scale = 1 }) {
  const { x: cos, y: sin } = turnOf(angle);
  return ({ x: u = 0, y: v = 0 }) => ({ x: x + (cos * u - sin * v) * scale, y: y + (sin * u + cos * v) * scale });
}

/**
 * A tilemap's tiles, as parts.
 * @param {Geometry} tilemap
 */
const tilesOf = ({ cells, kinds, columns, tileWidth, tileHeight }) =>
  [...cells].flatMap((kind, i) => {
    const [x, y] = [(i % columns) * tileWidth, Math.floor(i / columns) * tileHeight];
    return kind ? [{ parts: [kinds[kind - 1].part], x, y, angle: 0 }] : [];
  });

/**
 * @param {Geometry} geometry
 * @param {Geometry} [frame] where it lies
 * @param {Geometry} [own]
 * @returns {Layer[]}
 */
export function layersOf(geometry, frame = { x: 0, y: 0, angle: 0 }, own = {}) {
  const [place, parts] = [placer(frame), geometry.cells ? tilesOf(geometry) : geometry.parts];
  if (!parts)
    return [{ rings: ringsOf(geometry).map((ring) => ring.map(place)), part: { ...geometry, ...frame }, own }];
  return parts.flatMap((/** @type {Geometry} */ part) =>
    layersOf(part, { ...frame, ...place(part), angle: frame.angle + part.angle }, ownOf(part, own)),
  );
}

/**
 * The layers of a user's shape, in the world.
 * @param {string} call
 * @param {unknown} shape
 */
export function readLayers(call, shape) {
  const { x, y, angle, scale, ...geometry } = readShape(call, shape);
  return layersOf(geometry, { x, y, angle, scale });
}

/**
 * @param {string} call
 * @param {unknown} shape
 * @returns {Polygon[]}
 */
function polygonsOf(call, shape) {
  const polygons = readLayers(call, shape)
    .map(({ rings }) => rings)
    .filter((rings) => areaIn(rings) > 0);
  if (polygons.length < 2) return polygons;
  const [left, top, right, bottom] = boxOf(polygons.flat());
  const cell = cellFor([right - left, bottom - top]);
  const [x, y] = [left, top].map((side) => Math.round(side / cell) * cell);
  return clip(cell, shifted(polygons.flat(), -x, -y)).map((rings) => shifted(rings, x, y));
}

/** @type {(polygon: Polygon) => Outline} */
export const shapeOf = ([points, ...holes]) => /** @type {Outline} */ ({ shape: 'polygon', points, holes });

/**
 * What a shape or body covers, as polygons with holes, in world coordinates.
 * @param {ShapeLike} shape
 */
export const outline = (shape) => polygonsOf('outline', shape).map(shapeOf);

/**
 * The area that a shape or body covers.
 * @param {ShapeLike} shape
 */
export const area = (shape) => areaIn(polygonsOf('area', shape).flat());
