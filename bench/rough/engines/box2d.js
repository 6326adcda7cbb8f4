// Box2D 3 with SIMD: 4 substeps, and no worker threads.
import load from 'box2d3-wasm';
import { FRICTION, local, origin } from '../parts.js';

/** @import { Body } from '../types.js' */

/** @type {import('../types.js').Create} */
export async function create(scene) {
  /** @type {any} */
  const B = await load({ pthreadCount: 0 });
  /** @param {number[]} point */
  const vec = ([x, y]) => new B.b2Vec2(x, y);
  const worldDef = B.b2DefaultWorldDef();
  worldDef.gravity.Set(0, -scene.gravity);
  worldDef.enableSleep = scene.sleep;
  const world = B.b2CreateWorld(worldDef);
  const [bodyDef, shapeDef] = [B.b2DefaultBodyDef(), B.b2DefaultShapeDef()];

  /** @type {(id: unknown, shape: Body, place: number[]) => unknown} */
  function attach(id, shape, [x, y]) {
    const points = shape.points?.map((/** @type {number[]} */ [px, py]) => vec([px + x, py + y]));
    /** @type {(Type: any, fields: object) => unknown} */
    const make = (Type, fields) => Object.assign(new Type(), fields);
    if (shape.parts) return shape.parts.forEach((/** @type {Body} */ part) => attach(id, part, origin(part)));
    if (shape.shape === 'circle')
      return B.b2CreateCircleShape(id, shapeDef, make(B.b2Circle, { center: vec([x, y]), radius: shape.radius }));
    if (shape.shape === 'capsule')
      return B.b2CreateCapsuleShape(
        id,
        shapeDef,
        make(B.b2Capsule, { center1: points[0], center2: points[1], radius: shape.radius }),
      );
    if (shape.shape === 'segment')
      return B.b2CreateSegmentShape(id, shapeDef, make(B.b2Segment, { point1: points[0], point2: points[1] }));
    if (shape.shape === 'chain') {
      const chain = Object.assign(B.b2DefaultChainDef(), { isLoop: true });
      chain.SetPoints(shape.points.map((/** @type {number[]} */ [x, y]) => ({ x, y })));
      chain.SetMaterials([shapeDef.material]);
      return B.b2CreateChain(id, chain);
    }
    const polygon = points
      ? B.b2MakePolygon(B.b2ComputeHull(points), 0)
      : B.b2MakeOffsetBox(shape.width / 2, shape.height / 2, vec([x, y]), B.b2MakeRot(0));
    B.b2CreatePolygonShape(id, shapeDef, polygon);
    polygon.delete();
  }

  const ids = scene.bodies.map((body) => {
    bodyDef.type = B.b2BodyType[`b2_${body.type ?? 'dynamic'}Body`];
    bodyDef.position.Set(body.x ?? 0, body.y ?? 0);
    bodyDef.rotation.SetAngle(body.angle ?? 0);
    bodyDef.linearVelocity.Set(body.vx ?? 0, body.vy ?? 0);
    Object.assign(bodyDef, { angularVelocity: body.spin ?? 0, isAwake: !body.asleep });
    Object.assign(shapeDef.material, { friction: body.friction ?? FRICTION, restitution: body.restitution ?? 0 });
    shapeDef.density = body.density ?? 1;
    shapeDef.filter.groupIndex = -1 - scene.apart.indexOf(body.tag);
    const id = B.b2CreateBody(world, bodyDef);
    attach(id, body, [0, 0]);
    return id;
  });
  const ground = B.b2CreateBody(world, B.b2DefaultBodyDef());
  for (const { a, b, at, min, max, friction, motorSpeed = 0, motorForce = friction } of scene.hinges) {
    const def = B.b2DefaultRevoluteJointDef();
    Object.assign(def.base, { bodyIdA: ids[b ?? -1] ?? ground, bodyIdB: ids[a] });
    def.base.localFrameA.p.Set(...local(scene.bodies[b ?? -1], at));
    def.base.localFrameB.p.Set(...local(scene.bodies[a], at));
    if (min !== undefined) Object.assign(def, { enableLimit: true, lowerAngle: min, upperAngle: max });
    if (motorForce) Object.assign(def, { enableMotor: true, motorSpeed, maxMotorTorque: motorForce });
    B.b2CreateRevoluteJoint(world, def);
    def.delete();
  }
  return {
    step: () => B.b2World_Step(world, 1 / 60, 4),
    drive: (velocity) => B.b2Body_SetLinearVelocity(ids.at(-1), vec(velocity)),
    point(i, at) {
      const from = vec(at);
      const to = B.b2Body_GetWorldPoint(ids[i], from);
      const point = [to.x, to.y, 0];
      for (const handle of [from, to]) handle.delete();
      return point;
    },
  };
}
