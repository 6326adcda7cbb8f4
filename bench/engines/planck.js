// Planck, a port of Box2D 2, at 8 velocity and 3 position iterations.
import { Box, Circle, Polygon, Settings, World } from 'planck';
import { PX, isElastic, walls } from './shared/common.js';

/** @import { Body, Create } from '../types.js' */

export const files = ['node_modules/planck/dist/planck.min.js'];

/**
 * @param {number} x
 * @param {number} y
 */
const metres = (x, y) => ({ x: x / PX, y: y / PX });

/** @param {Body} b */
function shape(b) {
  if (b.shape === 'circle') return new Circle(b.radius / PX);
  if (b.shape === 'rect') return new Box(b.width / 2 / PX, b.height / 2 / PX);
  return new Polygon(b.points.map((/** @type {number[]} */ [x, y]) => metres(x, y)));
}

/** @type {Create} */
export async function create(scene) {
  Settings.velocityThreshold = isElastic(scene) ? 0 : 1;
  Settings.maxTranslation = 8; // metres per step: about Box2D v3's speed limit
  const world = new World({ gravity: metres(scene.gravity[0], scene.gravity[1]), allowSleep: scene.sleep });

  /** @param {Body} b */
  function add(b) {
    const body = world.createBody({
      type: b.type,
      position: metres(b.x, b.y),
      angle: b.angle ?? 0,
      linearVelocity: metres(b.vx, b.vy),
      fixedRotation: Boolean(b.fixedRotation),
    });
    body.createFixture(shape(b), { density: 1, friction: b.friction, restitution: b.restitution });
    return body;
  }

  const bodies = scene.bodies.map(add);
  walls(scene).forEach(add);
  return {
    step: (dt) => world.step(dt, 8, 3),
    read(out) {
      for (let i = 0; i < bodies.length; i++) {
        const p = bodies[i].getPosition();
        out[3 * i] = p.x * PX;
        out[3 * i + 1] = p.y * PX;
        out[3 * i + 2] = bodies[i].getAngle();
      }
    },
    velocities: (out) => out.set(bodies.map((body) => body.getLinearVelocity()).flatMap((v) => [v.x * PX, v.y * PX])),
    destroy() {},
  };
}
