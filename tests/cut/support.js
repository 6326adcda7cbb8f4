// Shapes to cut, and what a cut must keep.
import { near } from '../support/spaces.js';

export function dice(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1) >>> 1 || 1;
  return (low = 0, high = 1) => low + ((high - low) * (state = (state * 48271) % 2147483647)) / 2147483647;
}

const star = (random, count, low, high, x = 0) =>
  Array.from({ length: count }, (_, i) => {
    const [angle, radius] = [(2 * Math.PI * (i + random(0, 0.5))) / count, random(low, high)];
    return { x: x + radius * Math.cos(angle), y: radius * Math.sin(angle) };
  });

/** Concave, with two holes, and about 200 across. */
export const rock = (random) => ({
  shape: 'polygon',
  points: star(random, Math.floor(random(10, 40)), 55, 100),
  holes: [-22, 22].map((x) => star(random, 6, 5, 20, x)),
});

/** A comb with a window, all of whose corners lie on a grid of 10. */
export const COMB = {
  shape: 'polygon',
  points: [0, 0, 20, 0, 20, 40, 40, 40, 40, 0, 60, 0, 60, 40, 80, 40, 80, 0, 100, 0, 100, 80, 0, 80],
  holes: [[20, 50, 80, 50, 80, 70, 20, 70]],
};

/** Hills with a point every 2 along x, on ground that is about 300 deep. */
export function hills(count) {
  const top = Array.from({ length: count - 2 }, (_, i) => [2 * i, 40 * Math.sin(i / 37) + 6 * Math.sin(i / 3)]);
  return { shape: 'polygon', type: 'static', points: [...top, [2 * count - 6, 300], [0, 300]] };
}

/** Mass, momentum, and angular momentum about the origin, in 2D. */
export function totalsOf(bodies) {
  const totals = [0, 0, 0, 0];
  for (const body of bodies) {
    const [{ x, y }, { mass, vx, vy }] = [body.toWorld(body.centerOfMass), body];
    [mass, mass * vx, mass * vy, body.inertia * body.spin + mass * (x * vy - y * vx)].forEach(
      (n, i) => (totals[i] += n),
    );
  }
  return totals;
}

export const MOVING = { vx: 30, vy: -20, spin: 2, density: 3 };

export function assertKept(before, after, what = '') {
  before.forEach((total, i) => near(after[i], total, 1e-3 * Math.abs(total), `${what} total ${i}`));
}
