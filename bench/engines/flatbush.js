// Rebuilds the index every frame, then searches once per circle.
import Flatbush from 'flatbush';

/** @import { Create } from '../types.js' */

export const files = ['node_modules/flatbush/flatbush.js']; // not minified

/** @type {Create} */
export async function create({ bodies }) {
  const radii = Float32Array.from(bodies, (b) => b.radius);
  return {
    pairs(xy, out) {
      const index = new Flatbush(radii.length);
      for (let i = 0; i < radii.length; i++) {
        const x = xy[2 * i],
          y = xy[2 * i + 1],
          r = radii[i];
        index.add(x - r, y - r, x + r, y + r);
      }
      index.finish();
      let k = 0;
      for (let i = 0; i < radii.length; i++) {
        const x = xy[2 * i],
          y = xy[2 * i + 1],
          r = radii[i];
        for (const j of index.search(x - r, y - r, x + r, y + r)) {
          const dx = xy[2 * j] - x,
            dy = xy[2 * j + 1] - y,
            reach = r + radii[j];
          if (j > i && dx * dx + dy * dy < reach * reach) {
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
