// Takes a shape apart into props: moulds that are stretched, turned and placed in its body's frame.
import { product } from '../../../geometry/vectors.js';
import { colorOfPart, perGeometry } from '../../looks.js';
import { mix } from '../camera.js';
import { isSurface } from '../facets.js';
import { placementOf } from '../pieces.js';
import { turned, turnToward } from '../turns.js';
import { mouldOf } from './meshes.js';
import { terrainOf } from './terrain.js';

/** @import { Outline } from '../../looks.js' */
/**
 * @typedef {object} Prop
 * @property {import('./meshes.js').Mould} mould
 * @property {number[]} position
 * @property {number[]} turn a quaternion
 * @property {number[]} size along each axis; for a ball, its radius, half its axis and 0
 * @property {number} reach how far it goes from the body's origin, at most
 * @property {string | undefined} color its part's
 */

/**
 * Where a shape lies in its own frame, and its size. A capsule is turned so that y runs between its ends.
 * @param {Outline} geometry
 * @returns {number[][]} as a placement, and as a prop has it
 */
function formOf({ shape, points, radius = 1, width, height, depth }) {
  const still = [0, 0, 0, 0, 0, 0, 1];
  if (shape === 'box') return [still, [width / 2, height / 2, depth / 2]];
  if (shape === 'sphere') return [still, [radius, 0, 0]];
  if (shape === 'hull') return [still, [1, 1, 1]];
  if (!points) return [still, [radius, height / 2 || 1, radius]];
  const [from, to] = points.map((/** @type {Outline} */ { x, y, z }) => [x, y, z]);
  const half = mix(to, 0.5, from, -0.5);
  return [
    [...mix(from, 1, half, 1), ...turnToward(half)],
    [radius, Math.hypot(...half), 0],
  ];
}

/** @type {(outer: number[], inner: number[]) => number[]} a placement within another */
const within = (outer, inner) => [
  ...mix(turned(outer.slice(3), inner.slice(0, 3)), 1, outer, 1),
  ...product(outer.slice(3), inner.slice(3)),
];

/**
 * @param {Outline} geometry
 * @param {number[]} placement
 * @param {string} [color]
 * @returns {Prop[]}
 */
function open(geometry, placement, color) {
  const { parts, shape, points } = geometry;
  if (parts) {
    return parts.flatMap((/** @type {Outline} */ part) =>
      open(part, within(placement, [...placementOf(part)]), colorOfPart(part) ?? color),
    );
  }
  const [own, size] = formOf(geometry);
  const pose = within(placement, own);
  const position = pose.slice(0, 3);
  const terrain = isSurface(geometry) ? terrainOf(geometry) : undefined;
  let radius = terrain?.reach ?? (size[2] ? Math.hypot(...size) : size[0] + size[1]);
  if (shape === 'hull') {
    radius = points.reduce(
      (/** @type {number} */ most, /** @type {Outline} */ { x, y, z }) => Math.max(most, Math.hypot(x, y, z)),
      0,
    );
  }
  const mould = terrain ?? mouldOf(geometry);
  return [{ mould, position, turn: pose.slice(3), size, reach: Math.hypot(...position) + radius, color }];
}

/** A ball whose geometry is shared has a radius of 1 here. */
export const propsOf = perGeometry((geometry) => open(geometry, [0, 0, 0, 0, 0, 0, 1]));
