// Adding a mesh, casting rays on it, tumbling down it, and editing voxels and heights.
import { random, times } from '../scenes.js';
import { mean, median, time, timeInTurn } from '../timing.js';
import { caromOn, hills, meshOf, rapierOn, WIDTH } from './hills.js';

/** @import { Mesh } from './hills.js' */

/** 224 by 224 cells are 100,352 triangles. */
const FINE = 224;

/**
 * The time until the mesh has answered one ray, so that no engine can put its tree off.
 * @param {{engine: string}} options
 */
export async function add({ engine }) {
  const mesh = meshOf(FINE);
  const down = Float32Array.of(50, 10, 50, 50, -10, 50);
  const make = await CASTERS[engine](mesh);
  const ms = median(times(7, () => time(() => make()(down, new Float32Array(1)))));
  const triangles = mesh.indices.length / 3;
  if (engine !== 'carom') return { ms, triangles };
  // The shim keeps the points and indices too.
  const bytes = (await caromOn(mesh))().stats.bytes + mesh.points.byteLength + mesh.indices.byteLength;
  return { ms, triangles, bytes: bytes / triangles };
}

/** @typedef {(rays: Float32Array, fractions: Float32Array) => void} Cast writes -1 for a miss */

/** @type {Record<string, (mesh: Mesh) => Promise<() => Cast>>} */
const CASTERS = {
  async carom(mesh) {
    const make = await caromOn(mesh);
    return () => {
      const world = make();
      return (rays, fractions) => fractions.set(world.castRays(rays).fraction);
    };
  },

  async rapier3d(mesh) {
    const make = await rapierOn(mesh);
    return () => {
      const { R, world } = make();
      world.step(); // Its queries see a collider only after a step.
      const ray = new R.Ray({ x: 0, y: 0, z: 0 }, { x: 0, y: 0, z: 0 });
      return (rays, fractions) => {
        const { origin, dir } = ray;
        for (let i = 0, at = 0; at < rays.length; i++, at += 6) {
          origin.x = rays[at];
          origin.y = rays[at + 1];
          origin.z = rays[at + 2];
          dir.x = rays[at + 3] - origin.x;
          dir.y = rays[at + 4] - origin.y;
          dir.z = rays[at + 5] - origin.z;
          fractions[i] = world.castRay(ray, 1, true)?.timeOfImpact ?? -1;
        }
      };
    };
  },

  async bvh({ points, indices }) {
    /** @type {any[]} */
    const [THREE, { MeshBVH }] = await Promise.all(['three', 'three-mesh-bvh'].map((name) => import(name)));
    return () => {
      const geometry = new THREE.BufferGeometry().setAttribute('position', new THREE.BufferAttribute(points, 3));
      const tree = new MeshBVH(geometry.setIndex(new THREE.BufferAttribute(indices.slice(), 1)));
      const ray = new THREE.Ray();
      return (rays, fractions) => {
        for (let i = 0, at = 0; at < rays.length; i++, at += 6) {
          ray.origin.fromArray(rays, at);
          const length = ray.direction
            .fromArray(rays, at + 3)
            .sub(ray.origin)
            .length();
          ray.direction.divideScalar(length);
          const hit = tree.raycastFirst(ray, THREE.DoubleSide, 0, length);
          fractions[i] = hit ? hit.distance / length : -1;
        }
      };
    };
  },
};

/**
 * Rays from above the hills to anywhere at or below them.
 * @param {{engine: string, n: number, seed: number}} options
 */
export async function cast({ engine, n, seed }) {
  const rand = random(seed);
  const point = (/** @type {number} */ y) => [rand(0, WIDTH), y, rand(0, WIDTH)];
  const rays = Float32Array.from(times(n, () => [...point(rand(3, 20)), ...point(rand(-5, 2))]).flat());
  const [castAll, fractions] = [(await CASTERS[engine](meshOf(FINE)))(), new Float32Array(n)];
  const [ms] = timeInTurn(30, () => castAll(rays, fractions));
  return { ms, fractions: Array.from(fractions) };
}

/** @type {(x: number, z: number) => number} a bumpy bowl */
const bowl = (x, z) => hills(x, z) / 3 + ((x - 50) ** 2 + (z - 50) ** 2) / 160;

/** @typedef {{kind: number, x: number, y: number, z: number}} Start */
/** @typedef {{step(): void, places(): {x: number, y: number, z: number}[]}} Tumble */

/** An octahedron. */
const ROCK = [0.55, 0, 0, -0.45, 0, 0, 0, 0.5, 0, 0, -0.4, 0, 0, 0, 0.6, 0, 0, -0.5];

/** @type {Record<string, (mesh: Mesh, starts: Start[]) => Promise<Tumble>>} */
const TUMBLERS = {
  async carom(mesh, starts) {
    const world = (await caromOn(mesh))();
    const shapes = /** @type {const} */ ([
      { shape: 'sphere', radius: 0.4 },
      { shape: 'box', width: 0.8, height: 0.6, depth: 0.7 },
      { shape: 'capsule', radius: 0.25, height: 1.1 },
      { shape: 'hull', points: ROCK },
    ]);
    const bodies = starts.map(({ kind, ...place }) => world.add({ ...shapes[kind], ...place, friction: 0.5 }));
    return { step: () => world.step(), places: () => bodies };
  },

  async rapier3d(mesh, starts) {
    const { R, world } = (await rapierOn(mesh))();
    const { ColliderDesc: Shape } = R;
    const rock = /** @type {ReturnType<typeof Shape.ball>} */ (Shape.convexHull(Float32Array.from(ROCK)));
    const shapes = [Shape.ball(0.4), Shape.cuboid(0.4, 0.3, 0.35), Shape.capsule(0.3, 0.25), rock];
    const bodies = starts.map(({ kind, x, y, z }) => {
      const body = world.createRigidBody(R.RigidBodyDesc.dynamic().setTranslation(x, y, z));
      world.createCollider(shapes[kind].setFriction(0.5), body);
      return body;
    });
    return { step: () => world.step(), places: () => bodies.map((body) => body.translation()) };
  },
};

/**
 * Balls, boxes, capsules and rocks are dropped around the side of a bowl.
 * @param {{engine: string, n: number, seed: number}} options
 */
export async function tumble({ engine, n, seed }) {
  const rand = random(seed);
  const starts = times(n, (i) => {
    // A sunflower's spiral spreads them evenly.
    const [radius, angle] = [Math.sqrt(25 ** 2 + (i / n) * (45 ** 2 - 25 ** 2)), 2.39996 * i];
    const [x, z] = [Math.cos, Math.sin].map((part) => 50 + radius * part(angle));
    return { kind: i % 4, x, y: bowl(x, z) + rand(1, 4), z };
  });
  const world = await TUMBLERS[engine](meshOf(200, bowl), starts);
  const ms = mean(times(600, () => time(world.step)));
  const places = world.places();
  return { ms, lost: places.filter(({ x, y, z }) => y < bowl(x, z) - 0.1).length };
}

/** The time of one edit, in a small shape and in a large one. */
export async function edit() {
  const { World } = await import('../../web/dist/carom-3d.mjs');
  const EDITS = 2000;
  /** @type {(shape: any, change: (body: any, i: number) => void) => () => void} */
  function editor(shape, change) {
    const body = new World().add({ ...shape, cellSize: 1 });
    let count = 0;
    return () => times(EDITS, () => change(body, count++));
  }
  const voxels = [16, 256].map((side) =>
    editor({ shape: 'voxels', cells: new Uint8Array(side ** 3).fill(1), columns: side, rowCount: side }, (body, i) =>
      body.setVoxel(i % 16, (i >> 4) % 16, 7, (i >> 8) % 2),
    ),
  );
  const heights = [32, 2048].map((side) =>
    editor({ shape: 'heightfield', heights: new Float32Array(side ** 2), columns: side }, (body, i) =>
      body.setHeight(i % 32, (i >> 5) % 32, i % 7),
    ),
  );
  const each = (/** @type {(() => void)[]} */ edits) => timeInTurn(30, ...edits).map((ms) => ms / EDITS);
  return { setVoxel: each(voxels), setHeight: each(heights) };
}
