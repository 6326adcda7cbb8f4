// Matter works in pixels and milliseconds, with velocities in pixels per 1/60 s. Its circles are polygons.
import Matter from 'matter-js';
import { isElastic, walls } from './shared/common.js';

/** @import { Body as SceneBody, Create } from '../types.js' */

const { Bodies, Body, Composite, Engine, Resolver } = Matter;
export const files = ['node_modules/matter-js/build/matter.min.js'];

/**
 * @param {SceneBody} b
 * @param {Matter.IChamferableBodyDefinition} options
 */
function shaped(b, options) {
  if (b.shape === 'circle') return Bodies.circle(b.x, b.y, b.radius, options);
  if (b.shape === 'rect') return Bodies.rectangle(b.x, b.y, b.width, b.height, options);
  return Body.create({
    ...options,
    position: { x: b.x, y: b.y },
    vertices: b.points.map((/** @type {number[]} */ [x, y]) => ({ x, y })),
  });
}

/** @param {SceneBody} b */
function make(b) {
  const { restitution, friction, angle = 0 } = b;
  const body = shaped(b, { isStatic: b.type === 'static', angle, restitution, friction, frictionAir: 0 });
  if (b.fixedRotation) Body.setInertia(body, Infinity);
  Body.setVelocity(body, { x: b.vx / 60, y: b.vy / 60 });
  return body;
}

/** @type {Create} */
export async function create(scene) {
  /** @type {any} */ (Resolver)._restingThresh = isElastic(scene) ? 0.001 : 2; // private, but the only restitution threshold
  const [x, y] = scene.gravity;
  const engine = Engine.create({ enableSleeping: scene.sleep, gravity: { x, y, scale: 1e-6 } });
  const bodies = scene.bodies.map(make);
  Composite.add(engine.world, [...bodies, ...walls(scene).map(make)]);
  return {
    step: (dt) => Engine.update(engine, dt * 1000),
    read(out) {
      for (let i = 0; i < bodies.length; i++) {
        out[3 * i] = bodies[i].position.x;
        out[3 * i + 1] = bodies[i].position.y;
        out[3 * i + 2] = bodies[i].angle;
      }
    },
    velocities: (out) => out.set(bodies.map(Body.getVelocity).flatMap((v) => [v.x * 60, v.y * 60])),
    destroy: () => Engine.clear(engine),
  };
}
