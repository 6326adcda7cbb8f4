// Where matter shows, and in what style. It reads the draw pose alone, since a look at `state.x` makes each step copy that in.
import { DIM } from '#built/constants.js';
import { CORNER } from '#dim/geometry/forms.js';
import { shifterOf } from '../../render/images.js';
import { withRoom } from '../../render/room.js';
import { styleOf } from '../../render/style.js';
import { periodOf } from '../../world/bounds.js';
import { insideOf } from '../matter.js';

/** @import { Matters } from '../matters.js' */
/** @typedef {import('../../render/paint.js').CommonDrawOptions['style']} Style */
/**
 * A soft body or some particles, as one frame shows it.
 * @typedef {object} Shown
 * @property {any} matter
 * @property {number} kind
 * @property {any} fill a colour, gradient or pattern, or nothing
 * @property {Record<string, any>} [style]
 */

/** The kinds, in the order that 2D paints them. */
export const [SAND, LIQUID, CLOTH, SOLID] = [0, 1, 2, 3];
const COLORS = ['#d9b26a', '#3d8fe8', '#e5568a', '#5cb85c'];

/**
 * @param {Matters} matters
 * @param {Style} ask
 * @returns {Shown[]}
 */
export function listShown({ byId }, ask) {
  const shown = [...byId.values()].map((/** @type {any} */ matter) => {
    const kind = matter.indices ? (matter.isCloth ? CLOTH : SOLID) : matter.friction ? SAND : LIQUID;
    const style = ask && !matter.removed ? { ...styleOf(matter, ask) } : undefined;
    return { matter, kind, style, fill: style?.fill === undefined ? (matter.color ?? COLORS[kind]) : style.fill };
  });
  return shown.filter(({ matter }) => !matter.removed).sort((a, b) => a.kind - b.kind);
}

/** @type {(matter: any) => Float32Array[]} its draw pose, by axis */
export const columnsOf = (matter) => insideOf(matter).points.columns.slice(2 * DIM);

/** @type {(matter: any) => any} those of its world */
export const boundsOf = (matter) => insideOf(matter).engine.settings.bounds;

/**
 * The middle of the box around its points, and half its sides, which are below 0 if it has none.
 * @param {any} matter
 */
export function boxOf(matter) {
  const { alive, count } = insideOf(matter).points;
  const ends = columnsOf(matter).map((column) => {
    let [low, high] = [Infinity, -Infinity];
    for (let i = 0; i < count; i++) {
      if (alive[i] && column[i] < low) low = column[i];
      if (alive[i] && column[i] > high) high = column[i];
    }
    return [low, high];
  });
  return [1, -1].map((sign) => ends.map(([low, high]) => (high + sign * low) / 2));
}

/**
 * The shifts at which a soft body shows: none at all, and one for each of its images where the bounds wrap.
 * @param {any} soft
 */
export function shiftsOf(soft) {
  const shifter = shifterOf(/** @type {any} */ ({ bounds: boundsOf(soft) }));
  const box = shifter && boxOf(soft);
  return [[0, 0, 0], ...(box ? shifter(box[0], box[1]) : [])];
}

/** A spot is a particle's place, and then a number that it keeps, which looks random. */
export const SPOT = DIM + 1;
/** What `listSpots` last found. */
export let spots = new Float32Array(0);

/**
 * Lists the live particles in `spots`. One that is near an edge that wraps is listed again, beyond the opposite one.
 * @param {any} particles
 * @param {number} reach what counts as near
 * @returns {number} where the list ends
 */
export function listSpots(particles, reach) {
  const { alive, count } = insideOf(particles).points;
  const bounds = boundsOf(particles);
  let end = 0;
  spots = withRoom(spots, SPOT * count);
  columnsOf(particles).forEach((column, axis) => {
    const list = spots;
    let at = 0;
    for (let i = 0; i < count; i++) {
      if (!alive[i]) continue;
      list[at + axis] = column[i];
      list[at + DIM] = Math.imul(Math.imul(i, 0x9e3779b1) >>> 15, i + 0x85ebca6b) >>> 16;
      at += SPOT;
    }
    end = at;
  });
  periodOf(bounds)?.forEach((size, axis) => {
    const middle = bounds[CORNER[axis]] + size / 2;
    for (let at = 0, last = size && end; at < last; at += SPOT) {
      const away = spots[at + axis] - middle;
      if (Math.abs(away) < size / 2 - reach) continue;
      (spots = withRoom(spots, end + SPOT)).copyWithin(end, at, at + SPOT);
      spots[end + axis] -= Math.sign(away) * size;
      end += SPOT;
    }
  });
  return end;
}
