// Craters in land, and the making of solids.
import { random, times } from '../scenes.js';
import { median, time, timeInTurn } from '../timing.js';

/** @type {(path: string) => Promise<any>} */
const load = (path) => import(new URL(`../../${path}`, import.meta.url).href);

/**
 * The time of a crater and of the step after it, at the surface of hills with a point every 2 pixels.
 * @param {{sizes: number[], seed: number}} options
 */
export async function craters({ sizes, seed }) {
  const [{ World }, { carve }, { hills }] = await Promise.all(
    ['web/dist/carom.mjs', 'web/dist/carom-cut.mjs', 'tests/cut/support.js'].map(load),
  );
  const next = random(seed);
  const diggers = sizes.map((count) => {
    const world = new World({ gravity: [0, 980] });
    const land = world.add(hills(count));
    return () => {
      const x = 20 + next() * (2 * count - 50);
      carve(world, land, { x, y: world.raycast([x, -99], [x, 400])?.y ?? 0, radius: 20 });
      world.step();
    };
  });
  const firsts = diggers.map(time);
  return { firsts, ms: timeInTurn(300, ...diggers) };
}

/** @type {Record<string, () => Promise<(points: Float32Array, indices: Uint32Array) => any>>} each gives a caster of rays */
const MAKERS = {
  async carom() {
    const { World } = await load('web/dist/carom-3d.mjs');
    return (points, indices) => {
      const world = new World();
      world.add({ shape: 'solid', points, indices });
      return (/** @type {number[]} */ from, /** @type {number[]} */ to) => world.raycast(from, to)?.fraction;
    };
  },

  async rapier3d() {
    const { default: R } = await import('@dimforge/rapier3d-simd-compat');
    await R.init();
    return (points, indices) => {
      const world = new R.World({ x: 0, y: 0, z: 0 });
      const collider = world.createCollider(/** @type {any} */ (R.ColliderDesc).convexDecomposition(points, indices));
      return (/** @type {number[]} */ [x, y, z], /** @type {number[]} */ to) =>
        Math.max(0, collider.castRay(new R.Ray({ x, y, z }, { x: to[0] - x, y: to[1] - y, z: to[2] - z }), 1, true));
    };
  },
};

/**
 * The time to make a body of a mesh, and how far that stands off from the mesh.
 * @param {{engine: string, name: string}} options
 */
export async function solid({ engine, name }) {
  const [Carom3D, { SOLIDS, misfitOf }] = await Promise.all(
    ['web/dist/carom-3d.mjs', 'tests/support/solids.js'].map(load),
  );
  const [make, mesh] = [await MAKERS[engine](), SOLIDS[name]];
  /** @type {unknown} */
  let cast;
  // Each is a hair smaller than the last, since Carom remembers the solids that it has made.
  const copies = times(3, (i) => Float32Array.from(mesh.points, (length) => Number(length) * (1 + (2 - i) / 1e4)));
  const ms = median(copies.map((points) => time(() => (cast = make(points, Uint32Array.from(mesh.indices))))));
  return { ms, ...misfitOf(Carom3D, mesh, cast, 1000) };
}
