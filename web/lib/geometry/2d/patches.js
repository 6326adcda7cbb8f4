// A polygon that is kept as patches, so that a cut changes only those that it meets. They meet along x and y.

/** @import { Geometry } from '../shapes.js' */
/** @import { Vector } from './types.js' */

/** @type {(lists: Map<string, any[]>, key: string, ...items: any[]) => unknown} */
const file = (lists, key, ...items) => lists.get(key)?.push(...items) ?? lists.set(key, items);

/** @param {Vector} point */
const keyOf = ({ x, y }) => `${x} ${y}`;

/** @param {readonly Vector[]} ring */
export const areaOf = (ring) =>
  ring.reduce((sum, b, i) => {
    const [{ x, y }, a] = [ring[0], ring[i && i - 1]];
    return sum + ((a.x - x) * (b.y - y) - (a.y - y) * (b.x - x)) / 2;
  }, 0);

/**
 * The stretches of outline that are left once the edges which run both ways have cancelled, by where they start.
 * @param {Geometry[]} patches
 */
function stretchesOf(patches) {
  const [stretches, lines] = [new Map(), new Map()];
  for (const ring of patches.flatMap(({ points, holes = [] }) => [points, ...holes])) {
    let [a, stretch] = [ring.at(-1), /** @type {Vector[] | null} */ (null)];
    for (const b of ring) {
      const line = a.x === b.x ? `x${a.x}` : a.y === b.y && `y${a.y}`;
      if (line) file(lines, line, [a, 1], [b, -1]);
      if (line) stretch = null;
      else if (stretch) stretch.push(b);
      else file(stretches, keyOf(a), (stretch = [b]));
      a = b;
    }
  }
  for (const ends of lines.values()) {
    let [a, way] = [ends[0][0], 0];
    for (const [b, change] of ends.sort((/** @type {any} */ [p], /** @type {any} */ [q]) => p.x - q.x || p.y - q.y)) {
      if (way && keyOf(a) !== keyOf(b)) file(stretches, keyOf(way > 0 ? a : b), [way > 0 ? b : a]);
      [a, way] = [b, way + change];
    }
  }
  return stretches;
}

/**
 * The outline of them all, and then its holes.
 * @param {Geometry[]} patches
 */
function ringsOf(patches) {
  const [stretches, rings] = [stretchesOf(patches), /** @type {(readonly Vector[])[]} */ ([])];
  for (const first of stretches.values()) {
    while (first.length) {
      const ring = [];
      for (let next = first; next?.length && !(ring.length && next === first);) {
        next = stretches.get(keyOf(ring[ring.push(next.pop()) - 1].at(-1)));
      }
      rings.push(Object.freeze(ring.flat()));
    }
  }
  const areas = new Map(rings.map((ring) => [ring, areaOf(ring)]));
  return rings.sort((a, b) => Number(areas.get(b)) - Number(areas.get(a)));
}

/**
 * Its `points` and `holes` are worked out when they are first read.
 * @param {readonly Geometry[]} patches
 * @returns {Geometry}
 */
export function patchedPolygon(patches) {
  /** @type {(readonly Vector[])[]} */
  let rings;
  const all = () => (rings ??= ringsOf(/** @type {Geometry[]} */ (patches)));
  return {
    shape: 'polygon',
    patches,
    get points() {
      return all()[0] ?? patches[0].points;
    },
    get holes() {
      return all().slice(1);
    },
  };
}
