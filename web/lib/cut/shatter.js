// Breaks a body into cells.
import { checkInteger } from '../core/check.js';
import { Cut } from './cut.js';
import { Flat } from './flat.js';
import { sum } from './rings.js';
import { Solid } from './solid.js';

/**
 * @typedef {object} ShatterOptions
 * @property {import('./types.js').Point} [at] where the pieces are smallest, in the world; by default its centre of mass
 * @property {number} [pieces] how many cells; 12 by default
 * @property {number} [seed] a whole number. The same one breaks the same body in the same way
 * @property {number} [minSize] thinner pieces are dropped
 */

const MAX_PIECES = 1000;
/** Each site is the loneliest of this many, which keeps the cells from being slivers (Mitchell, 1991). */
const CANDIDATES = 3;
/** Enough to find a point in a body that fills a thousandth of its box. */
const TRIES = 4000;

/** @param {number} seed */
function dice(seed) {
  let state = seed | 0;
  return () => {
    let bits = (state = (state + 0x9e3779b9) | 0);
    for (let i = 0; i < 2; i++) bits = Math.imul(bits ^ (bits >>> 16), 0x45d9f3b);
    return ((bits ^ (bits >>> 16)) >>> 0) / 0x100000000;
  };
}

/**
 * Points inside the body. Each is drawn from its box shrunk toward `at`, the first the most.
 * @param {Flat | Solid} form
 * @param {number[]} at
 * @param {number} count
 * @param {() => number} random
 */
function scatter(form, at, count, random) {
  const [low, high] = [form.box.slice(0, at.length), form.box.slice(at.length)];
  const focus = at.map((place, axis) => Math.min(Math.max(place, low[axis]), high[axis]));
  /** @type {number[][]} */
  const sites = [];
  /** @param {number[]} point */
  const roomAt = (point) => Math.min(...sites.map((site) => sum(site, (x, i) => (x - point[i]) * (x - point[i]))));
  for (let i = 1; i <= count; i++) {
    const found = [];
    for (let tries = 0; tries < TRIES && found.length < CANDIDATES; tries++) {
      const share = Math.min(1, i / count + (4 * tries) / TRIES); // There may be none of the body near `at`.
      const point = focus.map((x, axis) => x + (low[axis] + (high[axis] - low[axis]) * random() - x) * share);
      if (form.holds(point)) found.push(point);
    }
    if (found.length) sites.push(found.reduce((best, point) => (roomAt(point) > roomAt(best) ? point : best)));
  }
  return sites;
}

/**
 * Removes the body and gives its pieces, which are smaller near `at`.
 * @template {import('./types.js').Cuttable} Body
 * @param {import('./types.js').World} world
 * @param {Body} body
 * @param {ShatterOptions} [options]
 * @returns {Body[]}
 */
export function shatter(world, body, options = {}) {
  const call = 'shatter';
  const cut = new Cut(call, world, body, options, ['at', 'pieces', 'seed']);
  const { at = cut.body.toWorld(cut.body.centerOfMass), pieces = 12, seed = 0 } = options;
  const [point] = cut.beside([cut.read('at', at)]);
  checkInteger(call, 'pieces', pieces, 1, MAX_PIECES);
  checkInteger(call, 'seed', seed, -Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
  if (body.removed) return [];
  const form = new (point.length === 2 ? Flat : Solid)(cut);
  const sites = scatter(form, form.local(point), pieces, dice(seed));
  return cut.replace(sites.length > 1 ? form.shatter(sites) : null);
}
