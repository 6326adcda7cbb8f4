// Jolt's multithread build, the only published one with SIMD, with no worker threads. On its defaults the cloth diverges.
import load from 'jolt-physics/wasm-multithread';
import { clothMesh, DT, GRAVITY } from '../scenes.js';

const TUNED = { iterations: 20, stretch: 1e-6, shear: 1e-3, vertexRadius: 0.005 };
const [STATIC, MOVING] = [0, 1];

/** @param {any} J */
function createInterface(J) {
  const pairs = new J.ObjectLayerPairFilterTable(2);
  pairs.EnableCollision(STATIC, MOVING);
  pairs.EnableCollision(MOVING, MOVING);
  const trees = new J.BroadPhaseLayerInterfaceTable(2, 2);
  for (const layer of [STATIC, MOVING]) trees.MapObjectToBroadPhaseLayer(layer, new J.BroadPhaseLayer(layer));
  return new J.JoltInterface(
    Object.assign(new J.JoltSettings(), {
      mMaxWorkerThreads: 0,
      mObjectLayerPairFilter: pairs,
      mBroadPhaseLayerInterface: trees,
      mObjectVsBroadPhaseLayerFilter: new J.ObjectVsBroadPhaseLayerFilterTable(trees, 2, pairs, 2),
    }),
  );
}

/** @type {import('../types.js').Create} */
export async function create(scene) {
  /** @type {any} */
  const J = await load();
  const jolt = createInterface(J);
  const api = jolt.GetPhysicsSystem().GetBodyInterface();
  const [origin, upright] = [new J.RVec3(0, 0, 0), new J.Quat(0, 0, 0, 1)];
  jolt.GetPhysicsSystem().SetGravity(new J.Vec3(0, -GRAVITY, 0));
  const sphere = new J.BodyCreationSettings(
    new J.SphereShape(scene.sphereRadius),
    origin,
    upright,
    J.EMotionType_Static,
    STATIC,
  );
  api.CreateAndAddBody(Object.assign(sphere, { mFriction: scene.friction }), J.EActivation_DontActivate);

  const { points, triangles } = clothMesh(scene);
  const shared = new J.SoftBodySharedSettings();
  for (const point of points)
    shared.mVertices.push_back(
      Object.assign(new J.SoftBodySharedSettingsVertex(), { mPosition: new J.Float3(...point) }),
    );
  for (const triangle of triangles) shared.AddFace(new J.SoftBodySharedSettingsFace(...triangle, 0));
  const compliances = { mCompliance: TUNED.stretch, mShearCompliance: TUNED.shear };
  shared.CreateConstraints(Object.assign(new J.SoftBodySharedSettingsVertexAttributes(), compliances), 1);
  shared.Optimize();
  const body = api.CreateSoftBody(
    Object.assign(new J.SoftBodyCreationSettings(shared, origin, upright, MOVING), {
      mFriction: scene.friction,
      mAllowSleeping: false,
      mNumIterations: TUNED.iterations,
      mVertexRadius: TUNED.vertexRadius,
    }),
  );
  api.AddBody(body.GetID(), J.EActivation_Activate);

  /** @type {(vector: any) => number[]} */
  const read = (v) => [v.GetX(), v.GetY(), v.GetZ()];
  return {
    step: () => jolt.Step(DT, 1),
    positions() {
      const motion = J.castObject(body.GetMotionProperties(), J.SoftBodyMotionProperties);
      const centre = read(body.GetCenterOfMassPosition());
      return Float32Array.from(
        points.flatMap((_, k) => read(motion.GetVertex(k).mPosition).map((v, axis) => v + centre[axis])),
      );
    },
  };
}
