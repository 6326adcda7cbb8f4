// Shared by the builds of Jolt.
import { PX, isElastic, walls } from './common.js';

/** @import { Body, Create } from '../../types.js' */

const [STATIC, MOVING] = [0, 1];

/**
 * @param {any} J
 * @param {number} count
 */
function settingsFor(J, count) {
  const pairs = new J.ObjectLayerPairFilterTable(2);
  pairs.EnableCollision(STATIC, MOVING);
  pairs.EnableCollision(MOVING, MOVING);
  const trees = new J.BroadPhaseLayerInterfaceTable(2, 2);
  for (const layer of [STATIC, MOVING]) trees.MapObjectToBroadPhaseLayer(layer, new J.BroadPhaseLayer(layer));
  return Object.assign(new J.JoltSettings(), {
    mMaxWorkerThreads: 0,
    mMaxBodies: count + 6,
    mMaxBodyPairs: Math.max(65536, 2 * count),
    mMaxContactConstraints: 16384, // more than these scenes reach; contacts beyond it would be dropped
    mObjectLayerPairFilter: pairs,
    mBroadPhaseLayerInterface: trees,
    mObjectVsBroadPhaseLayerFilter: new J.ObjectVsBroadPhaseLayerFilterTable(trees, 2, pairs, 2),
  });
}

/**
 * Adapter for a loaded Jolt build: one collision step, default iterations, no damping, no worker threads.
 * @param {any} J
 * @returns {Create}
 */
export const adapter = (J) => async (scene) => {
  const jolt = new J.JoltInterface(settingsFor(J, scene.bodies.length));
  const system = jolt.GetPhysicsSystem();
  const api = system.GetBodyInterface();
  const [vector, place, upright] = [new J.Vec3(), new J.RVec3(), new J.Quat(0, 0, 0, 1)];
  /**
   * @param {any} target
   * @param {number} x
   * @param {number} y
   * @param {number} z
   */
  const metres = (target, x, y, z) => (target.Set(x / PX, y / PX, z / PX), target);

  system.SetGravity(metres(vector, scene.gravity[0], scene.gravity[1], scene.gravity[2]));
  const tuning = system.GetPhysicsSettings();
  tuning.mAllowSleeping = scene.sleep;
  if (isElastic(scene)) tuning.mMinVelocityForRestitution = 0;
  system.SetPhysicsSettings(tuning);

  /** @param {Body} b */
  function add(b) {
    const shape = b.radius
      ? new J.SphereShape(b.radius / PX)
      : new J.BoxShape(metres(vector, b.width / 2, b.height / 2, b.depth / 2), 0.05);
    const [motion, layer] = b.type === 'static' ? [J.EMotionType_Static, STATIC] : [J.EMotionType_Dynamic, MOVING];
    const settings = Object.assign(
      new J.BodyCreationSettings(shape, metres(place, b.x, b.y, b.z), upright, motion, layer),
      {
        mLinearVelocity: metres(vector, b.vx, b.vy, b.vz),
        mLinearDamping: 0,
        mAngularDamping: 0,
        mRestitution: b.restitution,
        mFriction: b.friction,
      },
    );
    const body = api.CreateBody(settings);
    J.destroy(settings);
    api.AddBody(body.GetID(), J.EActivation_Activate);
    return body;
  }

  const bodies = scene.bodies.map(add);
  walls(scene).forEach(add);
  system.OptimizeBroadPhase();
  return {
    step: (dt) => jolt.Step(dt, 1),
    read(out) {
      for (let i = 0, k = 0; i < bodies.length; i++) {
        const p = bodies[i].GetPosition();
        out[k++] = p.GetX() * PX;
        out[k++] = p.GetY() * PX;
        out[k++] = p.GetZ() * PX;
        const q = bodies[i].GetRotation();
        out[k++] = q.GetX();
        out[k++] = q.GetY();
        out[k++] = q.GetZ();
        out[k++] = q.GetW();
      }
    },
    velocities(out) {
      bodies.forEach((body, i) => {
        const v = body.GetLinearVelocity();
        out.set([v.GetX() * PX, v.GetY() * PX, v.GetZ() * PX], 3 * i);
      });
    },
    destroy: () => J.destroy(jolt),
  };
};
