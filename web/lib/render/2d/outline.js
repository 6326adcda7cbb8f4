// Adds shapes to a context's path. Every area is wound one way, so that areas in one path never cut holes in each other.
import { core, heap, inbox } from '../../core/instance.js';
import { areaOf } from '../../geometry/2d/patches.js';
import { boundingBox } from '../../geometry/questions.js';
import { cornersOf, isRegion, shapeError, writeRecipe } from '../../geometry/recipe.js';
import { perGeometry } from '../looks.js';
import { transformOf, TURN } from '../paint.js';

/** @typedef {import('../paint.js').Context} Context */
/** @typedef {import('../looks.js').Outline} Outline */

/** Areas are filled, and lines (segments and chains) are stroked. A compound or a tilemap may hold both. */
export const AREAS = 1;
export const LINES = 2;

/** A one-way tile stops a body at its top alone, so only this share of it is shown. */
const LEDGE = 0.3;

/** Where the shape that is being added lies. Numbers kept here cost no allocation, where arguments might. */
export const place = { x: 0, y: 0, angle: 0 };

/** The box around a geometry, or a part as it is placed. */
export const boxOf = perGeometry((geometry) =>
  geometry.cells
    ? { left: 0, top: 0, width: geometry.columns * geometry.tileWidth, height: geometry.rowCount * geometry.tileHeight }
    : boundingBox(/** @type {any} */ (geometry)),
);

const isBackward = perGeometry(({ points }) => areaOf(points) < 0);

/**
 * @param {Context} ctx
 * @param {Outline[]} points
 * @param {boolean} closed
 * @param {boolean} backward
 */
function addPoints(ctx, points, closed, backward) {
  const { x, y, angle } = place;
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  for (let i = 0; i < points.length; i++) {
    const point = points[backward ? points.length - 1 - i : i];
    const pointX = x + cos * point.x - sin * point.y;
    const pointY = y + sin * point.x + cos * point.y;
    if (i) ctx.lineTo(pointX, pointY);
    else ctx.moveTo(pointX, pointY);
  }
  if (closed) ctx.closePath();
}

const rectCornersOf = perGeometry(cornersOf);

/** The outlines of a shape with round corners or holes. An arc is x, y, radius, first angle and turn. */
const arcsOf = perGeometry((geometry) => {
  const floats = writeRecipe({ ...geometry, scale: undefined }, 0);
  let at = core.carom_arcs(inbox(0), floats) >>> 2;
  if (!at) throw shapeError('trace', geometry);
  return Array.from({ length: heap.f32[at++] }, () => {
    const count = heap.f32[at++];
    return heap.f32.slice(at, (at += 5 * count));
  });
});

/** A capsule's outline, likewise. */
const capsOf = perGeometry(({ points: [a, b], radius }) => {
  const start = Math.atan2(b.y - a.y, b.x - a.x) + TURN / 4;
  return [Float64Array.of(a.x, a.y, radius, start, TURN / 2, b.x, b.y, radius, start - TURN / 2, TURN / 2)];
});

/**
 * @param {Context} ctx
 * @param {ArrayLike<number>[]} outlines
 */
function addArcs(ctx, outlines) {
  const { x, y, angle } = place;
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  for (const arcs of outlines) {
    for (let i = 0; i < arcs.length; i += 5) {
      const centreX = x + cos * arcs[i] - sin * arcs[i + 1];
      const centreY = y + sin * arcs[i] + cos * arcs[i + 1];
      const radius = arcs[i + 2];
      const start = angle + arcs[i + 3];
      if (!i) ctx.moveTo(centreX + radius * Math.cos(start), centreY + radius * Math.sin(start));
      if (radius) ctx.arc(centreX, centreY, radius, start, start + arcs[i + 4]);
      else if (i) ctx.lineTo(centreX, centreY);
    }
    ctx.closePath();
  }
}

/**
 * The cells along one axis that lie between the least and the greatest of some coordinates.
 * @param {number[]} coordinates
 * @param {number} margin
 * @param {number} size
 * @param {number} count
 */
const cellRange = (coordinates, margin, size, count) => [
  Math.max(0, Math.floor((Math.min(...coordinates) - margin) / size)),
  Math.min(count, Math.ceil((Math.max(...coordinates) + margin) / size)),
];

/**
 * The first and end column, and the first and end row, that can show on the canvas.
 * @param {Context} ctx
 * @param {Outline} tilemap
 */
function cellsInView(ctx, { columns, rowCount, tileWidth, tileHeight, kinds }) {
  const { width, height } = ctx.canvas ?? {};
  if (!width || !ctx.getTransform) return [0, columns, 0, rowCount];
  let margin = 0; // How far any tile's shape reaches out of its cell.
  for (const { part } of kinds) {
    const { left, top, width, height } = boxOf(part);
    margin = Math.max(margin, -left, -top, left + width - tileWidth, top + height - tileHeight);
  }
  const [a, b, c, d, e, f] = transformOf(ctx);
  const corners = [0, 1, 2, 3].map((i) => [(i & 1) * width - e, (i >> 1) * height - f]);
  const xs = corners.map(([x, y]) => (d * x - c * y) / (a * d - b * c) - place.x);
  const ys = corners.map(([x, y]) => (a * y - b * x) / (a * d - b * c) - place.y);
  return [...cellRange(xs, margin, tileWidth, columns), ...cellRange(ys, margin, tileHeight, rowCount)];
}

const shownPart = perGeometry(({ oneWay, part }) =>
  oneWay && part.shape === 'rect' && !part.angle
    ? { ...part, height: part.height * LEDGE, y: part.y - (part.height * (1 - LEDGE)) / 2 }
    : part,
);

/**
 * @param {Context} ctx
 * @param {Outline} tilemap
 * @param {number} wanted
 */
function addTiles(ctx, tilemap, wanted) {
  const { columns, tileWidth, tileHeight, cells, kinds } = tilemap;
  const { x, y } = place;
  const [left, right, top, bottom] = cellsInView(ctx, tilemap);
  let found = 0;
  for (let row = top; row < bottom; row++) {
    for (let column = left; column < right; column++) {
      const cell = cells[row * columns + column];
      if (!cell) continue;
      const part = shownPart(kinds[cell - 1]);
      place.x = x + column * tileWidth + (part.x ?? 0);
      place.y = y + row * tileHeight + (part.y ?? 0);
      place.angle = part.angle ?? 0;
      found |= addOutline(ctx, part, wanted);
    }
  }
  return found;
}

/**
 * @param {Context} ctx
 * @param {Outline[]} parts
 * @param {number} wanted
 */
function addParts(ctx, parts, wanted) {
  const { x, y, angle } = place;
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  let found = 0;
  for (let i = 0; i < parts.length; i++) {
    const { x: partX = 0, y: partY = 0, angle: partAngle = 0 } = parts[i];
    place.x = x + cos * partX - sin * partY;
    place.y = y + sin * partX + cos * partY;
    place.angle = angle + partAngle;
    found |= addOutline(ctx, parts[i], wanted);
  }
  return found;
}

/**
 * Adds a geometry that lies at `place`, which it may change.
 * @param {Context} ctx
 * @param {Outline} geometry
 * @param {number} wanted AREAS, LINES or both
 * @returns {number} which of the two it holds
 */
export function addOutline(ctx, geometry, wanted) {
  const { shape } = geometry;
  if (shape === 'compound') return addParts(ctx, geometry.parts, wanted);
  if (shape === 'tilemap') return place.angle ? addScaled(ctx, geometry, wanted, 1) : addTiles(ctx, geometry, wanted);
  const kind = shape === 'segment' || shape === 'chain' ? LINES : AREAS;
  if (!(wanted & kind)) return kind;
  const { x, y, angle } = place;
  if (kind === LINES) addPoints(ctx, geometry.points, geometry.loop, false);
  else if (geometry.patches) for (const ring of [geometry.points, ...geometry.holes]) addPoints(ctx, ring, true, false);
  else if (isRegion(geometry)) addArcs(ctx, arcsOf(geometry));
  else if (shape === 'polygon') addPoints(ctx, geometry.points, true, isBackward(geometry));
  else if (shape === 'rect' && !angle)
    ctx.rect(x - geometry.width / 2, y - geometry.height / 2, geometry.width, geometry.height);
  else if (shape === 'rect') addPoints(ctx, rectCornersOf(geometry), true, false);
  else if (shape === 'capsule') addArcs(ctx, capsOf(geometry));
  else if (shape === 'ellipse') {
    const half = geometry.width / 2;
    ctx.moveTo(x + half * Math.cos(angle), y + half * Math.sin(angle));
    ctx.ellipse(x, y, half, geometry.height / 2, angle, 0, TURN);
  } else {
    ctx.moveTo(x + geometry.radius, y);
    ctx.arc(x, y, geometry.radius, 0, TURN);
  }
  return kind;
}

/**
 * As `addOutline`, for a body that is scaled about `place`, or a tilemap that is turned.
 * @param {Context} ctx
 * @param {Outline} geometry
 * @param {number} wanted
 * @param {number} scale
 */
export function addScaled(ctx, geometry, wanted, scale) {
  ctx.save();
  try {
    ctx.translate(place.x, place.y);
    ctx.scale(scale, scale);
    if (place.angle) ctx.rotate(place.angle);
    place.x = place.y = place.angle = 0;
    return addOutline(ctx, geometry, wanted);
  } finally {
    ctx.restore();
  }
}
