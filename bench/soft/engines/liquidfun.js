// liquidfun-wasm's SIMD build, with the particle iterations that it recommends.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { DT, GRAVITY, SPACING, paddleSpeed, tankWalls, waterPoints } from '../scenes.js';

/** @import { Box, Create } from '../types.js' */

const require = createRequire(import.meta.url);
const FILE = fileURLToPath(new URL('../../node_modules/liquidfun-wasm/dist/umd/Box2D.simd', import.meta.url));
const RADIUS = SPACING / 1.5; // Its particles rest at 0.75 diameters.
/** As b2CalculateParticleIterations. */
const ITERATIONS = Math.min(8, Math.ceil(Math.sqrt(GRAVITY / (0.01 * RADIUS)) * DT));

/** @type {Create} */
export async function create(scene) {
  /** @type {Box[]} */
  const boxes = scene.boxes;
  const B = await require(`${FILE}.js`)({ wasmBinary: readFileSync(`${FILE}.wasm`) });
  const world = new B.b2World(new B.b2Vec2(0, -GRAVITY));
  const bodies = [...boxes, ...tankWalls(scene)].map((box) => {
    const place = { position: new B.b2Vec2(box.x, box.y), angle: box.angle ?? 0 };
    const body = world.CreateBody(
      Object.assign(new B.b2BodyDef(), place, { type: B[`b2_${box.type}Body`], allowSleep: false }),
    );
    const shape = new B.b2PolygonShape();
    shape.SetAsBox(box.width / 2, box.height / 2);
    body.CreateFixture(shape, box.density ?? 0);
    return body;
  });

  const system = world.CreateParticleSystem(Object.assign(new B.b2ParticleSystemDef(), { radius: RADIUS }));
  const [points, particle, vector] = [waterPoints(scene), new B.b2ParticleDef(), new B.b2Vec2(0, 0)];
  for (let k = 0; k < points.length; k += 2) {
    vector.Set(points[k], points[k + 1]);
    particle.position = vector;
    system.CreateParticle(particle);
  }

  return {
    step(time) {
      boxes.forEach(
        ({ swing }, b) => swing && (vector.Set(paddleSpeed(swing, time), 0), bodies[b].SetLinearVelocity(vector)),
      );
      world.Step(DT, 8, 3, ITERATIONS);
    },
    positions() {
      const start = B.getPointer(system.GetPositionBuffer()) / 4;
      return B.HEAPF32.slice(start, start + points.length);
    },
    poses: () =>
      boxes.map((_, b) => ({
        x: bodies[b].GetPosition().x,
        y: bodies[b].GetPosition().y,
        angle: bodies[b].GetAngle(),
      })),
  };
}
