// What several adapters need.

/** @import { Body, Scene } from '../../types.js' */

/** Pixels per metre. */
export const PX = 50;

/** @param {Scene} scene */
export const isElastic = (scene) => scene.bodies[0].restitution > 0;

/**
 * The scene's bounds as thick static boxes made of the first body's material.
 * @param {Scene} scene
 * @returns {Body[]}
 */
export function walls({ dim, bounds, bodies: [{ restitution, friction }] }) {
  if (!bounds) return [];
  const thickness = 200;
  const axes = /** @type {const} */ ([
    ['x', 'width'],
    ['y', 'height'],
    ['z', 'depth'],
  ]).slice(0, dim);
  const slab = { shape: dim === 2 ? 'rect' : 'box', type: 'static', vx: 0, vy: 0, vz: 0, restitution, friction };
  for (const [axis, size] of axes)
    Object.assign(slab, { [axis]: Number(bounds[size]) / 2, [size]: Number(bounds[size]) + 2 * thickness });
  return axes.flatMap(([axis, size]) =>
    [-thickness / 2, Number(bounds[size]) + thickness / 2].map((centre) => ({
      ...slab,
      [axis]: centre,
      [size]: thickness,
    })),
  );
}

/**
 * Points every velocity at a target.
 * @param {Record<'x' | 'y' | 'vx' | 'vy', Float32Array>} columns
 * @param {number} count
 * @param {number} targetX
 * @param {number} targetY
 * @param {number} speed
 */
export function steer({ x, y, vx, vy }, count, targetX, targetY, speed) {
  for (let i = 0; i < count; i++) {
    const dx = targetX - x[i],
      dy = targetY - y[i];
    const scale = speed / (Math.sqrt(dx * dx + dy * dy) || 1);
    vx[i] = dx * scale;
    vy[i] = dy * scale;
  }
}
