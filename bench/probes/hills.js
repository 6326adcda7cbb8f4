// The terrain of the benchmarks on meshes, in metres with y up.
import { times } from '../scenes.js';

/** Its side. */
export const WIDTH = 100;
export const GRAVITY = 9.81;

/** @typedef {{points: Float32Array, indices: Uint32Array}} Mesh */

/** @type {(x: number, z: number) => number} nowhere steeper than 35 degrees */
export const hills = (x, z) => 2 * Math.sin(x / 6) * Math.cos(z / 7) + 0.25 * Math.sin(x + 0.6 * z);

/**
 * @param {number} cells along each side. Each is two triangles
 * @param {typeof hills} heightAt
 * @returns {Mesh}
 */
export function meshOf(cells, heightAt = hills) {
  const side = cells + 1;
  const corners = times(side * side, (i) => [i % side, Math.floor(i / side)].map((k) => (k * WIDTH) / cells));
  const firsts = times(cells * cells, (i) => i + Math.floor(i / cells));
  return {
    points: Float32Array.from(corners.flatMap(([x, z]) => [x, heightAt(x, z), z])),
    indices: Uint32Array.from(firsts.flatMap((i) => [i, i + side, i + 1, i + 1, i + side, i + side + 1])),
  };
}

/** @param {Mesh} mesh */
export async function caromOn({ points, indices }) {
  const { World } = await import('../../web/dist/carom-3d.mjs');
  return () => {
    const world = new World({ gravity: [0, -GRAVITY, 0] });
    world.add({ shape: 'mesh', points, indices, friction: 0.5 });
    return world;
  };
}

/** @param {Mesh} mesh */
export async function rapierOn({ points, indices }) {
  const { default: R } = await import('@dimforge/rapier3d-simd-compat');
  await R.init();
  return () => {
    const world = new R.World({ x: 0, y: -GRAVITY, z: 0 });
    world.createCollider(R.ColliderDesc.trimesh(points, indices).setFriction(0.5));
    return { R, world };
  };
}
