// Every circle against every other, over typed arrays.

/** @import { Create } from '../types.js' */

/** @type {Create} */
export async function create({ bodies }) {
  const radii = Float32Array.from(bodies, (b) => b.radius);
  return {
    pairs(xy, out) {
      let k = 0;
      for (let i = 0; i < radii.length; i++) {
        const x = xy[2 * i],
          y = xy[2 * i + 1],
          r = radii[i];
        for (let j = i + 1; j < radii.length; j++) {
          const dx = xy[2 * j] - x,
            dy = xy[2 * j + 1] - y,
            reach = r + radii[j];
          if (dx * dx + dy * dy < reach * reach) {
            out[k++] = i;
            out[k++] = j;
          }
        }
      }
      return k / 2;
    },
    destroy() {},
  };
}
