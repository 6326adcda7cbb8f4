// The light, and the two boxes about the camera's target in which it casts shadows.
import { cross, dot } from '../../../geometry/vectors.js';
import { mix, unit } from '../camera.js';
import { SHADOW_FADE, SHADOW_SIDE, SHOT } from './shaders.js';

/** @import { Lens } from '../camera.js' */

/** Toward the sun, as a camera with no yaw or pitch sees it: to the left, up and behind. It stays put as that turns. */
const SUN = [-0.36, 0.8, -0.48];
/** The far box is this many times as wide as the near one. */
const FAR = 5;
/** And each is this many times as long, toward the sun, as it is wide. */
const LENGTH = 10;

/**
 * Writes the light into the shaders' list, with the matrix of each box, from the eye, and the width of its texels.
 * @param {Float32Array} shot
 * @param {Lens} lens
 * @param {number} slope how far to the side the canvas shows for each unit of depth
 * @param {number} extent how far what casts shadows goes from the target
 * @returns {number} how many boxes that needs
 */
export function placeSun(shot, { level, axes, eye, range, distance }, slope, extent) {
  const sun = mix(mix(level[0], SUN[0], level[1], SUN[1]), 1, level[2], SUN[2]);
  const side = unit(cross(level[1], sun));
  const rows = [side, cross(sun, side), sun];
  const near = range * Math.max(1.5 * slope, 0.5);
  const count = extent > SHADOW_FADE * near ? 2 : extent ? 1 : 0;
  shot.set(sun, SHOT.sun);
  shot.set(level[1], SHOT.up);
  shot.set(axes[2], SHOT.ahead);
  for (let box = 0; box < 2; box++) {
    const half = box ? FAR * near : near;
    const texel = (2 * half) / SHADOW_SIDE;
    shot[SHOT.texels + box] = box < count ? texel : 0;
    for (let k = 0; box < count && k < 3; k++) {
      const at = SHOT.maps + 16 * box + 4 * k;
      const scale = k < 2 ? 1 / half : -1 / (LENGTH * half);
      const start = dot(rows[k], eye);
      // It moves by whole texels, or the edges of shadows would crawl.
      const middle = Math.round((start + dot(rows[k], axes[2]) * distance) / texel) * texel;
      for (let i = 0; i < 3; i++) shot[at + i] = rows[k][i] * scale;
      shot[at + 3] = (start - middle) * scale;
    }
    shot[SHOT.maps + 16 * box + 15] = 1;
  }
  return count;
}
