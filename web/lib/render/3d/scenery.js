// Turns the part of a surface that lies about the camera's target into shapes of one face each.
import { cross, dot } from '../../geometry/vectors.js';
import { mix } from './camera.js';
import { facetsOf } from './facets.js';

/** @import { Outline } from '../looks.js' */
/** @import { Corners } from './facets.js' */

/** A surface is drawn to at least this many times the camera's distance from its target. */
const REACH = 3;
/** A canvas fills a few thousand faces in a frame. Finer grids are sampled, and of a finer mesh the nearest are kept. */
const MOST_CELLS = 64;
const MOST_FACETS = 30000;

/** @type {WeakMap<Outline, {key: string, facets: Outline[]}>} */
const known = new WeakMap();

/**
 * @param {Corners} corners
 * @param {boolean} hasBack
 * @returns {Outline}
 */
function facetOf(corners, hasBack) {
  const middle = corners.reduce((sum, corner) => mix(sum, 1, corner, 1 / corners.length), [0, 0, 0]);
  const across = cross(mix(corners[1], 1, corners[0], -1), mix(corners[2], 1, corners[0], -1));
  const faces = (hasBack ? [1, -1] : [1]).map((sign) => {
    const normal = across.map((part) => (sign * part) / Math.hypot(...across));
    return { normal, offset: dot(normal, middle), corners: sign > 0 ? corners : [...corners].reverse() };
  });
  const size = Math.max(...corners.map((corner) => Math.hypot(...mix(corner, 1, middle, -1))));
  return { shape: 'facet', faces, middle, size };
}

/**
 * @param {Outline} geometry
 * @param {number[]} target in the surface's own frame
 * @param {number} distance of the camera from it
 * @returns {Outline[]}
 */
export function sceneryOf(geometry, target, distance) {
  // The window moves and grows by jumps, so that most frames find their faces made.
  const reach = 2 ** Math.ceil(Math.log2(REACH * distance));
  const centre = target.map((at) => (Math.round((4 * at) / reach) * reach) / 4);
  const key = `${centre} ${reach} ${geometry.journal?.revision}`;
  const last = known.get(geometry);
  if (last?.key === key) return last.facets;
  const [low, high] = [-reach, reach].map((way) => centre.map((at) => at + way));
  /** @param {Outline} facet */
  const farness = ({ middle, size }) => Math.hypot(...mix(middle, 1, centre, -1)) - size;
  /** @type {Outline[]} */
  let facets = [];
  const keepNearest = () => (facets = facets.sort((a, b) => farness(a) - farness(b)).slice(0, MOST_FACETS));
  for (const corners of facetsOf(geometry, { low, high, cells: MOST_CELLS })) {
    if (facets.push(facetOf(corners, geometry.shape !== 'voxels')) > 2 * MOST_FACETS) keepNearest();
  }
  if (facets.length > MOST_FACETS) keepNearest();
  known.set(geometry, { key, facets });
  return facets;
}
