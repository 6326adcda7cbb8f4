// Rapier's SIMD build on its defaults, with its own generator of cubes.
import R from '@dimforge/rapier3d-simd-compat';
import { binWalls, GRAVITY, heapCentres } from '../scenes.js';

/** @param {number[]} numbers */
const vector = ([x, y, z]) => ({ x, y, z });

/** @type {import('../types.js').Create} */
export async function create(scene) {
  await R.init();
  const world = new R.World(vector([0, -GRAVITY, 0]));
  for (const [[x, y, z], [a, b, c]] of binWalls(scene))
    world.createCollider(R.ColliderDesc.cuboid(a, b, c).setTranslation(x, y, z).setFriction(scene.friction));
  const [half, n] = [vector(Array(3).fill(scene.size / 2)), scene.count];
  const bodies = heapCentres(scene).map((centre) =>
    world.createSoftBody(R.SoftBodyDesc.cuboid(vector(centre), half, n, n, n).setCanSleep(false)),
  );
  return {
    step: () => world.step(),
    positions: () => Float32Array.from(bodies.flatMap((body) => [...body.particlePositions()])),
    meshes: () => bodies.map((body) => ({ points: body.particlePositions(), cells: body.cells() })),
  };
}
