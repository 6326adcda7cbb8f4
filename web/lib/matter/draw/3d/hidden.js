// Finds the drops that others hide, which are most of a pool's, with a coarse depth buffer.
import { withRoom } from '../../../render/room.js';

/** Between samples, in CSS pixels. */
const STEP = 1.5;

let depths = new Float32Array(0);

/**
 * Moves those that show at some sample to the start of their part of a list.
 * @param {{x: number, y: number, radius: number, far: number}[]} drops about the canvas's centre
 * @param {number} first
 * @param {number} end
 * @param {number[]} halves of the canvas's width and height
 * @param {number} pixel
 * @returns {number} where they end
 */
export function dropHidden(drops, first, end, halves, pixel) {
  const scale = 1 / (STEP * pixel);
  const [columns, rows] = halves.map((half) => 2 * Math.ceil(half * scale));
  if (!(columns * rows < Infinity)) return end;
  const all = (depths = withRoom(depths, columns * rows)).fill(Infinity, 0, columns * rows);
  let kept = first;
  for (let pass = 0; pass < 2; pass++) {
    for (let i = first; i < end; i++) {
      const drop = drops[i];
      const x = drop.x * scale + columns / 2;
      const y = drop.y * scale + rows / 2;
      const radius = drop.radius * scale;
      const far = Math.fround(drop.far);
      let shows = radius < 1;
      for (let row = Math.max(0, Math.ceil(y - radius)); row < y + radius && row < rows; row++) {
        const half = Math.sqrt(radius * radius - (row - y) * (row - y));
        const last = row * columns + Math.min(Math.floor(x + half), columns - 1);
        for (let at = row * columns + Math.max(0, Math.ceil(x - half)); at <= last; at++) {
          if (far > all[at]) continue;
          all[at] = far;
          shows = true;
        }
      }
      if (!pass || !shows) continue;
      drops[i] = drops[kept];
      drops[kept++] = drop;
    }
  }
  return kept;
}
