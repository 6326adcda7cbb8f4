// Carom on its defaults, through the public API alone.
import { steer } from './common.js';

/** @import { Create } from '../../types.js' */

/**
 * @param {any} World of either dimension
 * @param {string[]} poseColumns
 * @param {string[]} velocityColumns
 * @returns {Create}
 */
export const adapter =
  (World, poseColumns, velocityColumns) =>
  async ({ gravity, bounds, sleep, bodies }) => {
    const world = new World({ gravity, bounds, sleep });
    for (const body of bodies) world.add(body);
    const { state } = world;
    const count = bodies.length;

    /** @param {string[]} names */
    const interleave = (names) => (/** @type {Float32Array} */ out) => {
      names.forEach((name, k) => {
        const column = state[name];
        for (let i = 0; i < count; i++) out[i * names.length + k] = column[i];
      });
    };

    /** @type {Float32Array | undefined} */
    let ends;
    return {
      step: (dt) => world.step(dt),
      read: interleave(poseColumns),
      velocities: interleave(velocityColumns),
      pairs(xy, out) {
        const { x, y } = state;
        for (let i = 0; i < count; i++) {
          x[i] = xy[2 * i];
          y[i] = xy[2 * i + 1];
        }
        world.sync();
        const found = world.pairs();
        out.set(found);
        return found.length / 2;
      },
      castRays(rays, out) {
        ends ??= rays.map((value, i) => (i & 2 ? rays[i - 2] + value : value));
        out.set(world.castRays(ends).fraction);
      },
      chase: (x, y, speed) => steer(state, count, x, y, speed),
      snapshot: () => world.snapshot(),
      restore: (snapshot) => world.restore(snapshot),
      destroy: () => world.destroy(),
    };
  };
