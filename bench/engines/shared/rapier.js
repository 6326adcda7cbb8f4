// Shared by the builds of Rapier.
import { PX, walls } from './common.js';

/** @import { Body, Create } from '../../types.js' */

/**
 * @param {number} x
 * @param {number} y
 */
const metres = (x, y, z = 0) => ({ x: x / PX, y: y / PX, z: z / PX });

/**
 * Adapter for any initialised 2D or 3D Rapier build, at default settings.
 * @param {any} R
 * @returns {Create}
 */
export const adapter = (R) => async (scene) => {
  const { dim } = scene;
  const world = new R.World(metres(scene.gravity[0], scene.gravity[1], scene.gravity[2]));

  /** @param {Body} b */
  function collider(b) {
    if (b.radius) return R.ColliderDesc.ball(b.radius / PX);
    if (b.points) return R.ColliderDesc.convexHull(Float32Array.from(b.points.flat(), (c) => Number(c) / PX));
    return R.ColliderDesc.cuboid(b.width / 2 / PX, b.height / 2 / PX, b.depth / 2 / PX);
  }

  /** @param {Body} b */
  function add(b) {
    const desc = b.type === 'static' ? R.RigidBodyDesc.fixed() : R.RigidBodyDesc.dynamic();
    desc
      .setTranslation(b.x / PX, b.y / PX, b.z / PX)
      .setLinvel(b.vx / PX, b.vy / PX, b.vz / PX)
      .setCanSleep(scene.sleep);
    if (b.angle) desc.setRotation(b.angle);
    if (b.fixedRotation) desc.lockRotations();
    const body = world.createRigidBody(desc);
    world.createCollider(collider(b).setRestitution(b.restitution).setFriction(b.friction), body);
    return body;
  }

  const bodies = scene.bodies.map(add);
  walls(scene).forEach(add);
  // Since 0.21 the getters fill these; older builds ignore them and allocate.
  const [vector, quaternion] = [
    { x: 0, y: 0, z: 0 },
    { x: 0, y: 0, z: 0, w: 1 },
  ];

  /** @param {Float32Array} out */
  function read2d(out) {
    for (let i = 0; i < bodies.length; i++) {
      const p = bodies[i].translation(vector);
      out[3 * i] = p.x * PX;
      out[3 * i + 1] = p.y * PX;
      out[3 * i + 2] = bodies[i].rotation();
    }
  }

  /** @param {Float32Array} out */
  function read3d(out) {
    for (let i = 0, k = 0; i < bodies.length; i++) {
      const p = bodies[i].translation(vector);
      const q = bodies[i].rotation(quaternion);
      out[k++] = p.x * PX;
      out[k++] = p.y * PX;
      out[k++] = p.z * PX;
      out[k++] = q.x;
      out[k++] = q.y;
      out[k++] = q.z;
      out[k++] = q.w;
    }
  }

  return {
    step(dt) {
      world.timestep = dt;
      world.step();
    },
    read: dim === 2 ? read2d : read3d,
    velocities(out) {
      bodies.forEach((body, i) => {
        const v = body.linvel();
        out.set([v.x * PX, v.y * PX, v.z * PX].slice(0, dim), dim * i);
      });
    },
    castRays(rays, out) {
      const ray = new R.Ray({ x: 0, y: 0 }, { x: 0, y: 0 });
      for (let i = 0; i < out.length; i++) {
        ray.origin.x = rays[4 * i] / PX;
        ray.origin.y = rays[4 * i + 1] / PX;
        ray.dir.x = rays[4 * i + 2] / PX;
        ray.dir.y = rays[4 * i + 3] / PX;
        out[i] = world.castRay(ray, 1, true)?.timeOfImpact ?? -1;
      }
    },
    snapshot: () => world.takeSnapshot(),
    restore: (snapshot) => R.World.restoreSnapshot(snapshot).free(),
    destroy: () => world.free(),
  };
};
