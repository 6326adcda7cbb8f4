// A crowd as a game maker would write it: typed arrays, a grid of linked lists, and overlapping circles pushed apart.
import { steer } from './shared/common.js';

/** @import { Bounds, Create } from '../types.js' */

/** With one pass a frame, a crowd that presses inward collapses into itself. */
const PASSES = 2;

/** @type {Create} */
export async function create({ bodies, bounds }) {
  const { width, height } = /** @type {Bounds} */ (bounds);
  const [x, y, vx, vy, radius] = ['x', 'y', 'vx', 'vy', 'radius'].map((key) =>
    Float32Array.from(bodies, (b) => b[key]),
  );
  const count = bodies.length;
  const size = 2 * radius.reduce((a, b) => Math.max(a, b));
  const columns = Math.ceil(width / size) + 2; // An empty border spares tests for the edge.
  const first = new Int32Array(columns * (Math.ceil(height / size) + 2));
  const next = new Int32Array(count);

  /**
   * @param {number} i
   * @param {number} j
   */
  function part(i, j) {
    const dx = x[j] - x[i],
      dy = y[j] - y[i],
      reach = radius[i] + radius[j];
    const squared = dx * dx + dy * dy;
    if (squared >= reach * reach || squared === 0) return;
    const share = (reach / Math.sqrt(squared) - 1) / 2;
    x[i] -= dx * share;
    y[i] -= dy * share;
    x[j] += dx * share;
    y[j] += dy * share;
  }

  /** Each body meets those already in the grid and then joins it, so a pair is seen once. */
  function separate() {
    first.fill(-1);
    for (let i = 0; i < count; i++) {
      x[i] = Math.min(Math.max(x[i], radius[i]), width - radius[i]);
      y[i] = Math.min(Math.max(y[i], radius[i]), height - radius[i]);
      const cell = (((y[i] / size) | 0) + 1) * columns + ((x[i] / size) | 0) + 1;
      for (let row = cell - columns; row <= cell + columns; row += columns) {
        for (let near = row - 1; near <= row + 1; near++) {
          for (let j = first[near]; j >= 0; j = next[j]) part(i, j);
        }
      }
      next[i] = first[cell];
      first[cell] = i;
    }
  }

  return {
    chase: (targetX, targetY, speed) => steer({ x, y, vx, vy }, count, targetX, targetY, speed),
    step(dt) {
      for (let i = 0; i < count; i++) {
        x[i] += vx[i] * dt;
        y[i] += vy[i] * dt;
      }
      for (let pass = 0; pass < PASSES; pass++) separate();
    },
    read(out) {
      for (let i = 0; i < count; i++) {
        out[3 * i] = x[i];
        out[3 * i + 1] = y[i];
      }
    },
    velocities: (out) => out.set(bodies.flatMap((_, i) => [vx[i], vy[i]])),
    destroy() {},
  };
}
