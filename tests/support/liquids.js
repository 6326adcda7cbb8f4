// Scenes of particles, written in spacings with y up, and played in either dimension and in pixels or metres.
import { describe } from 'node:test';
import * as flat from 'carom/soft';
import * as solid from 'carom/3d/soft';
import { SPACES } from './spaces.js';

/** In spacings: that of 4 px under 1,000, or of 4 cm under 10. */
export const G = 250;
export const PIXELS = { name: 'pixels', spacing: 4, up: -1 };
export const METRES = { name: 'metres', spacing: 0.04, up: 1 };

/** In 3D, all is `depth` spacings deep, about z = 0. */
export function labFor(dim, { spacing, up }, depth = 4) {
  const [space, { World }] = [SPACES[dim], dim === 2 ? flat : solid];
  const at = (x, y) => space.vec(x * spacing, y * spacing * up);
  const box = (left, bottom, width, height, more) =>
    space.box({
      ...at(left + width / 2, bottom + height / 2),
      width: width * spacing,
      height: height * spacing,
      depth: depth * spacing,
      ...more,
    });
  /** A chain, or the mesh that it sweeps along z. */
  const sheet = (corners) => {
    const points = corners.map(([x, y]) => at(x, y));
    if (dim === 2) return { shape: 'chain', points };
    return {
      shape: 'mesh',
      points: points.flatMap((point) => [-1, 1].map((side) => ({ ...point, z: side * depth * spacing }))),
      indices: points.slice(1).flatMap((_, i) => [0, 1, 2, 2, 1, 3].map((k) => 2 * i + k)),
    };
  };
  const tank = (width, height, { edges, ...more } = {}) => {
    const deep = dim === 3 && { front: (-depth / 2) * spacing, depth: depth * spacing };
    const top = up < 0 ? -height * spacing : 0;
    const bounds = { top, width: width * spacing, height: height * spacing, edges, ...deep };
    return new World({ gravity: at(0, -G), bounds, ...more });
  };
  /** Each particle's place and velocity, in spacings. */
  const pointsOf = ({ state: { x, y, vx, vy, vz, alive, count } }) =>
    Array.from({ length: count }, (_, i) => ({
      x: x[i] / spacing,
      y: (y[i] / spacing) * up,
      vx: vx[i] / spacing,
      speed: Math.hypot(vx[i], vy[i], vz?.[i] ?? 0) / spacing,
    })).filter((_, i) => alive[i]);
  const pour = (world, shape, options) => {
    const liquid = world.addParticles({ spacing, ...options });
    if (shape) liquid.fill(shape);
    return liquid;
  };
  const heightOf = (body) => (body.y / spacing) * up;
  const layers = dim === 3 ? depth : 1;
  return { ...space, World, spacing, up, layers, at, box, sheet, tank, pointsOf, pour, heightOf };
}

export const LABS = [labFor(2, PIXELS), labFor(2, METRES), labFor(3, METRES)];

export const inLabs = (name, suite, labs = LABS) =>
  labs.forEach((lab) => describe(`${name}, ${lab.dim}D, ${lab.up < 0 ? 'pixels' : 'metres'}`, () => suite(lab)));

export const mean = (list, term) => list.reduce((sum, item) => sum + term(item), 0) / list.length;

/** Steps until it sleeps, and gives the seconds that took, or Infinity past the limit. */
export function untilAsleep(world, liquid, limit = 30) {
  for (let step = 1; step <= 60 * limit; step++) {
    world.step();
    if (liquid.sleeping) return step / 60;
  }
  return Infinity;
}
