// Divides a large polygon into patches, and finds which of them hang together.
import { BLUR, clip } from './clip.js';
import { shapeOf } from './outline.js';
import { areaIn, before, boxOf, halve, meet, perimeterOf, sum, widthOf } from './rings.js';

/** @import { Box, Polygon, Ring } from './rings.js' */
/** @typedef {Record<string, any>} Patch a polygon, with its `points` and `holes` */
/** @typedef {{rings: Polygon, box: Box, extent: number, area: number, perimeter: number, sides: number[][][]}} Facts */
/** @typedef {{patches: Patch[], done: number, area: number, perimeter: number}} Group `done` have been looked beyond */

/** A patch has about as many points as two craters: with fewer there are more to look through, and with more to cut. */
const PATCH_POINTS = 128;

/** @type {WeakMap<Patch, Facts>} */
const known = new WeakMap();

/**
 * Its `sides` are the stretches of each side of its box that its edges run along.
 * @param {Patch} patch
 */
export function factsOf(patch) {
  let facts = known.get(patch);
  if (facts) return facts;
  /** @type {Polygon} */
  const rings = [patch.points, ...(patch.holes ?? [])];
  const box = boxOf(rings);
  const sides = box.map((place, side) => {
    const [across, along] = /** @type {('x' | 'y')[]} */ (side % 2 ? ['y', 'x'] : ['x', 'y']);
    return rings[0].flatMap((b, i) => {
      const a = before(rings[0], i);
      return a[across] === place && b[across] === place ? [[a[along], b[along]].sort((p, q) => p - q)] : [];
    });
  });
  known.set(
    patch,
    (facts = {
      rings,
      box,
      extent: Math.max(...box.map(Math.abs)),
      area: areaIn(rings),
      perimeter: perimeterOf(rings),
      sides,
    }),
  );
  return facts;
}

/**
 * Puts back on the sides of a box the points that rounding has moved off them, so that seams stay straight.
 * @param {Polygon} polygon
 * @param {Box} box
 * @param {number} cell
 */
export function pinned(polygon, [left, top, right, bottom], cell) {
  /** @type {(place: number, low: number, high: number) => number} */
  const pin = (place, low, high) => (place - low < BLUR * cell ? low : high - place < BLUR * cell ? high : place);
  return polygon.map((ring) => ring.map(({ x, y }) => ({ x: pin(x, left, right), y: pin(y, top, bottom) })));
}

/**
 * Halves some rings again and again, until each half has few points.
 * @param {Ring[]} rings
 * @param {number} cell
 * @param {boolean} [isClean] whether they are one polygon, on the grid
 * @returns {Patch[]}
 */
export function divide(rings, cell, isClean) {
  const box = boxOf(rings);
  const [left, top, right, bottom] = box;
  const inner = rings.flat().filter(({ x, y }) => x > left && x < right && y > top && y < bottom);
  if (inner.length > PATCH_POINTS) {
    const [low, high] = [0, 2].map((at) => boxOf([inner]).slice(at));
    const axis = +(high[1] - low[1] > high[0] - low[0]);
    const places = Float64Array.from(inner, ({ x, y }) => (axis ? y : x)).sort();
    const middle = Math.round(places[inner.length >> 1] / cell) * cell;
    if (middle > box[axis] && middle < box[axis + 2]) {
      return [1, -1].flatMap((way) => divide(halve(rings, way * (1 - axis), way * axis, way * middle), cell));
    }
  }
  return (isClean ? [rings] : clip(cell, rings)).map(shapeOf);
}

/**
 * The length along which two patches meet.
 * @param {Facts} a
 * @param {Facts} b
 */
const seamOf = (a, b) =>
  sum(a.sides, (stretches, side) =>
    a.box[side] === b.box[side ^ 2]
      ? sum(stretches, (p) => sum(b.sides[side ^ 2], (q) => Math.max(0, Math.min(p[1], q[1]) - Math.max(p[0], q[0]))))
      : 0,
  );

/**
 * Spreads from each of some patches to its neighbours, always from the least group. It stops once a single group is
 * still spreading and is sure to stay, so that it seldom looks far.
 * @param {Patch[]} all of one island, before it was cut
 * @param {Patch[]} seeds those beside the cut
 * @param {number} least how thin a group may be
 * @returns {{patches: Patch[], isThick: boolean}[]} those that have come off
 */
export function looseGroups(all, seeds, least) {
  const facts = all.map(factsOf);
  /** @type {Map<Patch, Group>} */
  const owners = new Map();
  /** @type {Group[]} */
  const closed = [];
  /** @type {(patch: Patch, group?: Group) => Group} */
  const enrol = (patch, group = { patches: [], done: 0, area: 0, perimeter: 0 }) => {
    owners.set(patch, group);
    group.patches.push(patch);
    group.area += factsOf(patch).area;
    group.perimeter += factsOf(patch).perimeter;
    return group;
  };
  /** @param {Group} group */
  const isThick = ({ area, perimeter }) => widthOf(area, perimeter) >= least;
  /** @param {Group} group */
  const stays = (group) => isThick(group) && closed.every((other) => other.area < group.area || !isThick(other));
  const open = new Set(seeds.map((seed) => enrol(seed)));
  const seen = new Set();
  while (open.size) {
    const group = [...open].reduce((a, b) => (b.area < a.area ? b : a));
    if (open.size === 1 && stays(group)) break;
    while (seen.has(group.patches[group.done])) group.done++;
    const patch = group.patches[group.done];
    if (!patch) {
      open.delete(group);
      closed.push(group);
      continue;
    }
    seen.add(patch);
    const own = factsOf(patch);
    for (let i = 0; i < all.length; i++) {
      const seam = meet(own.box, facts[i].box) && seamOf(own, facts[i]);
      if (!seam) continue;
      const other = owners.get(all[i]);
      group.perimeter -= seam;
      if (!other) enrol(all[i], group);
      else if (other !== group) {
        const perimeter = group.perimeter + other.perimeter;
        for (const member of other.patches) enrol(member, group);
        group.perimeter = perimeter;
        open.delete(other);
      }
    }
  }
  const kept = open.size ? null : closed.sort((a, b) => b.area - a.area).find(isThick);
  return closed.filter((group) => group !== kept).map((group) => ({ patches: group.patches, isThick: isThick(group) }));
}
