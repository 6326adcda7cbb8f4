// Rapier 3D with SIMD.
import Rapier from '@dimforge/rapier3d-simd-compat';
import { rotate } from '../../../web/dist/carom-3d.mjs';
import { FRICTION, local, origin } from '../parts.js';

/** @import { Body } from '../types.js' */

/** @type {Record<string, string>} */
const TYPES = { static: 'fixed', kinematic: 'kinematicVelocityBased' };

/** @type {import('../types.js').Create} */
export async function create(scene) {
  /** @type {any} */
  const R = Rapier;
  await R.init();
  /** @param {number[]} point */
  const xyz = ([x, y, z]) => ({ x, y, z });
  const world = new R.World(xyz([0, -scene.gravity, 0]));
  /** @param {Body} shape */
  const describe = ({ shape, width, height, depth, radius, points }) =>
    shape === 'box'
      ? R.ColliderDesc.cuboid(width / 2, height / 2, depth / 2)
      : shape === 'sphere'
        ? R.ColliderDesc.ball(radius)
        : R.ColliderDesc.convexHull(Float32Array.from(points.flat()));
  const bodies = scene.bodies.map((body) => {
    const desc = R.RigidBodyDesc[TYPES[body.type] ?? 'dynamic']();
    desc
      .setTranslation(...origin(body))
      .setLinvel(body.vx ?? 0, 0, 0)
      .setAngvel(xyz([0, 0, body.spinZ ?? 0]))
      .setCanSleep(scene.sleep);
    const made = world.createRigidBody(desc);
    for (const part of body.parts ?? [body]) {
      const collider = describe(part)
        .setFriction(body.friction ?? FRICTION)
        .setDensity(body.density ?? 1);
      if (body.restitution)
        collider.setRestitution(body.restitution).setRestitutionCombineRule(R.CoefficientCombineRule.Max);
      if (body.parts) collider.setTranslation(...origin(part));
      if (scene.apart.includes(body.tag)) collider.setCollisionGroups(0x00020001);
      world.createCollider(collider, made);
    }
    return made;
  });
  for (const { a, b, at } of scene.balls) {
    world.createImpulseJoint(
      R.JointData.spherical(xyz(local(scene.bodies[a], at)), xyz(local(scene.bodies[b ?? -1], at))),
      bodies[a],
      bodies[b ?? -1],
      true,
    );
  }
  return {
    step: () => world.step(),
    drive: (velocity) => bodies.at(-1).setLinvel(xyz(velocity), true),
    point(i, at) {
      const [arm, place] = [rotate(xyz(at), bodies[i].rotation()), bodies[i].translation()];
      return [arm.x + place.x, arm.y + place.y, arm.z + place.z];
    },
  };
}
