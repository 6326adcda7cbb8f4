// Characters that walk in circles over a mesh of hills: Carom's, and Rapier's KinematicCharacterController.
import { random, times } from '../scenes.js';
import { DT, time } from '../timing.js';
import { caromOn, GRAVITY, hills, meshOf, rapierOn, WIDTH } from './hills.js';

const [RADIUS, HEIGHT, STEP, SLOPE] = [0.3, 1.8, 0.3, (50 * Math.PI) / 180];
const SPEED = 3;
const [WARMUP, STEPS] = [240, 360];

/** @typedef {{x: number, y: number, z: number}} Place */
/** @typedef {{step(velocities: number[][]): void, read(): (Place & {grounded: boolean})[]}} Walkers */
/** @typedef {(mesh: import('./hills.js').Mesh, starts: Place[]) => Promise<Walkers>} Engine */

/** @type {Record<string, Engine>} */
const ENGINES = {
  async carom(mesh, starts) {
    const world = (await caromOn(mesh))();
    const walker = { radius: RADIUS, height: HEIGHT, stepHeight: STEP, maxSlope: SLOPE };
    const bodies = starts.map((start) => world.add({ shape: 'capsule', type: 'character', ...walker, ...start }));
    return {
      step(velocities) {
        bodies.forEach((body, i) => ([body.vx, body.vz] = velocities[i]));
        world.step();
      },
      read: () => bodies.map(({ x, y, z, grounded }) => ({ x, y, z, grounded })),
    };
  },

  // As Rapier's guide has it: kinematic bodies, one controller, and gravity added by the game.
  async rapier3d(mesh, starts) {
    const { R, world } = (await rapierOn(mesh))();
    const controller = world.createCharacterController(0.01);
    controller.enableAutostep(STEP, RADIUS / 2, false);
    controller.enableSnapToGround(STEP);
    controller.setMaxSlopeClimbAngle(SLOPE);
    controller.setMinSlopeSlideAngle(SLOPE);
    const walkers = starts.map(({ x, y, z }) => {
      const body = world.createRigidBody(R.RigidBodyDesc.kinematicPositionBased().setTranslation(x, y, z));
      const collider = world.createCollider(R.ColliderDesc.capsule(HEIGHT / 2 - RADIUS, RADIUS), body);
      return { body, collider, vy: 0, grounded: false };
    });
    return {
      step(velocities) {
        walkers.forEach((walker, i) => {
          const [vx, vz] = velocities[i];
          walker.vy = (walker.grounded ? 0 : walker.vy) - GRAVITY * DT;
          controller.computeColliderMovement(walker.collider, { x: vx * DT, y: walker.vy * DT, z: vz * DT });
          const [{ x, y, z }, move] = [walker.body.translation(), controller.computedMovement()];
          walker.body.setNextKinematicTranslation({ x: x + move.x, y: y + move.y, z: z + move.z });
          walker.grounded = controller.computedGrounded();
        });
        world.step();
      },
      read: () => walkers.map(({ body, grounded }) => ({ ...body.translation(), grounded })),
    };
  },
};

/**
 * Gives the mean time of a step, the share of steps spent on the ground, the share of the wanted way that was walked,
 * and how many ended up under the ground.
 * @param {{engine: string, n: number, seed: number}} options
 */
export async function walk({ engine, n, seed }) {
  const [rand, across] = [random(seed), Math.ceil(Math.sqrt(n))];
  const starts = times(n, (i) => {
    const [x, z] = [i % across, Math.floor(i / across)].map((k) => WIDTH * (0.15 + (0.7 * (k + 0.5)) / across));
    return { x, y: hills(x, z) + HEIGHT, z };
  });
  const courses = times(n, () => [rand(0, 2 * Math.PI), rand(0.5, 1)]);
  const walkers = await ENGINES[engine](meshOf(200), starts);
  let [ms, grounded, way, before] = [0, 0, 0, walkers.read()];
  for (let step = -WARMUP; step < STEPS; step++) {
    const velocities = courses.map(([first, rate]) =>
      [Math.cos, Math.sin].map((f) => SPEED * f(first + rate * step * DT)),
    );
    const taken = time(() => walkers.step(velocities));
    const now = walkers.read();
    for (let i = 0; i < n && step >= 0; i++) {
      grounded += +now[i].grounded;
      way += Math.hypot(now[i].x - before[i].x, now[i].z - before[i].z) / (SPEED * DT);
    }
    if (step >= 0) ms += taken;
    before = now;
  }
  const lost = before.filter(({ x, y, z }) => y < hills(x, z)).length;
  return { ms: ms / STEPS, grounded: grounded / (n * STEPS), way: way / (n * STEPS), lost };
}
