// Cuts a body along a segment or a plane.
import { Cut } from './cut.js';
import { Flat } from './flat.js';
import { Solid } from './solid.js';

/**
 * Removes the body and gives its pieces, or gives the body alone if the cut misses.
 * @template {import('./types.js').Cuttable} Body
 * @param {import('./types.js').World} world
 * @param {Body} body
 * @param {import('./types.js').Point} from in 3D, a point of the plane
 * @param {import('./types.js').Point} to in 3D, its normal
 * @param {import('./types.js').CutOptions} [options]
 * @returns {Body[]}
 */
export function slice(world, body, from, to, options = {}) {
  const cut = new Cut('slice', world, body, options);
  const isFlat = cut.axes.length === 2;
  const [first, second] = [cut.read(isFlat ? 'from' : 'point', from), cut.read(isFlat ? 'to' : 'normal', to)];
  if (!isFlat && !second.some(Boolean)) throw new RangeError('slice: normal has no length. Give a direction.');
  const [start, end = second] = cut.beside(isFlat ? [first, second] : [first]);
  return body.removed ? [] : cut.replace(new (isFlat ? Flat : Solid)(cut).slice(start, end));
}
