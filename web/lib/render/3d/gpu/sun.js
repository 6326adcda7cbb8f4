// The light, and the two boxes about the camera's target in which it casts shadows.
import { cross, dot, mix, unit } from '../camera.js';
import { SHADOW_FADE, SHADOW_SIDE } from './shaders.js';

/** @import { Lens } from '../camera.js' */
/** @typedef {{matrix: number[], texel: number}} Box from the eye to clip space, by rows; and the width of a texel */

/** Toward the sun, as a camera with no yaw or pitch sees it: to the left, up and behind. It stays put as that turns. */
const SUN = [-0.36, 0.8, -0.48];
/** The far box is this many times as wide as the near one. */
const FAR = 5;
/** And each is this many times as long, toward the sun, as it is wide. */
const LENGTH = 10;

/** @type {(lens: Lens) => number[]} */
export const sunOf = ({ level }) => mix(mix(level[0], SUN[0], level[1], SUN[1]), 1, level[2], SUN[2]);

/**
 * @param {Lens} lens
 * @param {number} slope how far to the side the canvas shows for each unit of depth
 * @param {number} extent how far the world goes from the target
 * @returns {Box[]} the far one only if it is needed
 */
export function boxesOf(lens, slope, extent) {
  const sun = sunOf(lens);
  const side = unit(cross(sun, lens.level[1]));
  const axes = [side, cross(side, sun), sun];
  const near = lens.range * Math.max(1.5 * slope, 0.5);
  return (extent > SHADOW_FADE * near ? [near, FAR * near] : [near]).map((half) => {
    const texel = (2 * half) / SHADOW_SIDE;
    const rows = axes.flatMap((axis, k) => {
      // It moves by whole texels, or the edges of shadows would crawl.
      const middle = Math.round((dot(axis, lens.eye) + dot(axis, lens.axes[2]) * lens.distance) / texel) * texel;
      return [...axis, dot(axis, lens.eye) - middle].map((part) => part / (k < 2 ? half : -LENGTH * half));
    });
    return { matrix: [...rows, 0, 0, 0, 1], texel };
  });
}
