// Shared by the flavours of Box2D.
import { PX, isElastic, walls } from './common.js';

/** @import { Body, Create } from '../../types.js' */

/**
 * Box2D v3 adapter for a loaded flavour of box2d3-wasm: 4 substeps, no worker threads.
 * @param {any} B
 * @returns {Create}
 */
export const adapter = (B) => async (scene) => {
  const worldDef = B.b2DefaultWorldDef();
  worldDef.gravity.Set(scene.gravity[0] / PX, scene.gravity[1] / PX);
  worldDef.enableSleep = scene.sleep;
  if (isElastic(scene)) worldDef.restitutionThreshold = 0;
  const world = B.b2CreateWorld(worldDef);

  const [bodyDef, shapeDef, circle] = [B.b2DefaultBodyDef(), B.b2DefaultShapeDef(), new B.b2Circle()];
  const { position, rotation, linearVelocity, motionLocks } = bodyDef;
  const { material } = shapeDef;

  /** @param {Body} b */
  function polygon(b) {
    if (b.shape === 'rect') return B.b2MakeBox(b.width / 2 / PX, b.height / 2 / PX);
    const points = b.points.map((/** @type {number[]} */ [x, y]) => new B.b2Vec2(x / PX, y / PX));
    const hull = B.b2ComputeHull(points);
    const made = B.b2MakePolygon(hull, 0);
    for (const handle of [hull, ...points]) handle.delete();
    return made;
  }

  /** @param {Body} b */
  function add(b) {
    bodyDef.type = b.type === 'static' ? B.b2BodyType.b2_staticBody : B.b2BodyType.b2_dynamicBody;
    position.Set(b.x / PX, b.y / PX);
    rotation.SetAngle(b.angle ?? 0);
    linearVelocity.Set(b.vx / PX, b.vy / PX);
    motionLocks.angularZ = Boolean(b.fixedRotation) || b.type === 'crowd';
    material.friction = b.friction;
    material.restitution = b.restitution;
    const id = B.b2CreateBody(world, bodyDef);
    if (b.shape === 'circle') {
      circle.radius = b.radius / PX;
      B.b2CreateCircleShape(id, shapeDef, circle);
    } else {
      const shape = polygon(b);
      B.b2CreatePolygonShape(id, shapeDef, shape);
      shape.delete();
    }
    return id;
  }

  const ids = scene.bodies.map(add);
  walls(scene).forEach(add);
  if (scene.rays) B.b2World_RebuildStaticTree(world);
  const [origin, translation, filter] = [new B.b2Vec2(0, 0), new B.b2Vec2(0, 0), B.b2DefaultQueryFilter()];

  return {
    step: (dt) => B.b2World_Step(world, dt, 4),
    read(out) {
      for (let i = 0; i < ids.length; i++) {
        const p = B.b2Body_GetPosition(ids[i]);
        const q = B.b2Body_GetRotation(ids[i]);
        out[3 * i] = p.x * PX;
        out[3 * i + 1] = p.y * PX;
        out[3 * i + 2] = q.GetAngle();
        p.delete();
        q.delete();
      }
    },
    velocities(out) {
      ids.forEach((id, i) => {
        const v = B.b2Body_GetLinearVelocity(id);
        out.set([v.x * PX, v.y * PX], 2 * i);
        v.delete();
      });
    },
    chase(x, y, speed) {
      for (const id of ids) {
        const p = B.b2Body_GetPosition(id);
        const dx = x / PX - p.x,
          dy = y / PX - p.y;
        const scale = speed / PX / (Math.sqrt(dx * dx + dy * dy) || 1);
        translation.Set(dx * scale, dy * scale);
        B.b2Body_SetLinearVelocity(id, translation);
        p.delete();
      }
    },
    castRays(rays, out) {
      for (let i = 0; i < out.length; i++) {
        origin.Set(rays[4 * i] / PX, rays[4 * i + 1] / PX);
        translation.Set(rays[4 * i + 2] / PX, rays[4 * i + 3] / PX);
        const result = B.b2World_CastRayClosest(world, origin, translation, filter);
        out[i] = result.hit ? result.fraction : -1;
        result.delete();
      }
    },
    destroy: () => B.b2DestroyWorld(world),
  };
};
