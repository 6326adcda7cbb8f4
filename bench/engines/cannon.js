// cannon-es, with its sweep-and-prune broad phase.
import { Body, Box, Material, ObjectCollisionMatrix, SAPBroadphase, Sphere, Vec3, World } from 'cannon-es';
import { measure } from '../scenes.js';
import { PX, walls } from './shared/common.js';

/** @import { Body as SceneBody, Create } from '../types.js' */

export const files = ['node_modules/cannon-es/dist/cannon-es.js']; // not minified

/**
 * @param {number} x
 * @param {number} y
 * @param {number} z
 */
const metres = (x, y, z) => new Vec3(x / PX, y / PX, z / PX);

/** @type {Create} */
export async function create(scene) {
  const world = new World({
    gravity: metres(scene.gravity[0], scene.gravity[1], scene.gravity[2]),
    allowSleep: scene.sleep,
  });
  // The default broad phase and collision matrices are both quadratic in the body count.
  world.broadphase = Object.assign(new SAPBroadphase(world), { useBoundingBoxes: true });
  world.collisionMatrix = /** @type {any} */ (new ObjectCollisionMatrix());
  world.collisionMatrixPrevious = /** @type {any} */ (new ObjectCollisionMatrix());

  /** @param {SceneBody} b */
  function add(b) {
    const body = new Body({
      mass: b.type === 'static' ? 0 : measure(b) / PX ** 3,
      shape: b.radius ? new Sphere(b.radius / PX) : new Box(metres(b.width / 2, b.height / 2, b.depth / 2)),
      position: metres(b.x, b.y, b.z),
      velocity: metres(b.vx, b.vy, b.vz),
      linearDamping: 0,
      angularDamping: 0,
      material: new Material({ friction: Math.sqrt(b.friction), restitution: Math.sqrt(b.restitution) }), // pairs multiply
    });
    world.addBody(body);
    return body;
  }

  const bodies = scene.bodies.map(add);
  walls(scene).forEach(add);
  return {
    step: (dt) => world.step(dt),
    read(out) {
      for (let i = 0, k = 0; i < bodies.length; i++) {
        const { position: p, quaternion: q } = bodies[i];
        out[k++] = p.x * PX;
        out[k++] = p.y * PX;
        out[k++] = p.z * PX;
        out[k++] = q.x;
        out[k++] = q.y;
        out[k++] = q.z;
        out[k++] = q.w;
      }
    },
    velocities: (out) => out.set(bodies.flatMap((body) => body.velocity.scale(PX).toArray())),
    destroy() {},
  };
}
