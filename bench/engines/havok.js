// Havok, with no damping.
import { readFileSync } from 'node:fs';
import load from '@babylonjs/havok';
import { PX, walls } from './shared/common.js';

/** @import { Body, Create } from '../types.js' */

export const files = ['HavokPhysics_es.js', 'HavokPhysics.wasm'].map(
  (f) => `node_modules/@babylonjs/havok/lib/esm/${f}`,
);
/** @type {any} Its declarations leave out the heap. */
const H = await load({ wasmBinary: new Uint8Array(readFileSync(new URL(`../${files[1]}`, import.meta.url))).buffer });

/**
 * @param {number[]} pixels
 * @returns {any}
 */
const metres = (...pixels) => pixels.map((c) => c / PX);

/** @type {Create} */
export async function create(scene) {
  const [, world] = H.HP_World_Create();
  H.HP_World_SetGravity(world, metres(...scene.gravity));

  /** @param {Body} b */
  function add(b) {
    const [, shape] = b.radius
      ? H.HP_Shape_CreateSphere([0, 0, 0], b.radius / PX)
      : H.HP_Shape_CreateBox([0, 0, 0], [0, 0, 0, 1], metres(b.width, b.height, b.depth));
    H.HP_Shape_SetMaterial(shape, [
      b.friction,
      b.friction,
      b.restitution,
      H.MaterialCombine.MINIMUM,
      H.MaterialCombine.MAXIMUM,
    ]);
    const [, body] = H.HP_Body_Create();
    H.HP_Body_SetShape(body, shape);
    H.HP_Body_SetQTransform(body, [metres(b.x, b.y, b.z), [0, 0, 0, 1]]);
    H.HP_Body_SetMotionType(body, b.type === 'static' ? H.MotionType.STATIC : H.MotionType.DYNAMIC);
    H.HP_World_AddBody(world, body, false);
    if (b.type === 'static') return body;
    H.HP_Body_SetMassProperties(body, H.HP_Shape_BuildMassProperties(shape)[1]);
    H.HP_Body_SetLinearDamping(body, 0);
    H.HP_Body_SetAngularDamping(body, 0);
    H.HP_Body_SetLinearVelocity(body, metres(b.vx, b.vy, b.vz));
    if (!scene.sleep) H.HP_Body_SetActivationControl(body, H.ActivationControl.ALWAYS_ACTIVE);
    return body;
  }

  const bodies = scene.bodies.map(add);
  walls(scene).forEach(add);
  const offsets = bodies.map((body) => Number(H.HP_Body_GetWorldTransformOffset(body)[1]));
  return {
    step(dt) {
      H.HP_World_SetIdealStepTime(world, dt);
      H.HP_World_Step(world, dt);
    },
    // The body buffer holds one column-major 4x4 matrix per body, turned here into a quaternion.
    read(out) {
      const base = Number(H.HP_World_GetBodyBuffer(world)[1]);
      const heap = H.HEAPF32;
      /**
       * @param {number} square
       * @param {number} sign
       */
      const part = (square, sign) => (sign < 0 ? -0.5 : 0.5) * Math.sqrt(Math.max(0, square));
      for (let i = 0, k = 0; i < offsets.length; i++) {
        const m = (base + offsets[i]) >> 2;
        const xx = heap[m],
          yy = heap[m + 5],
          zz = heap[m + 10];
        out[k++] = heap[m + 12] * PX;
        out[k++] = heap[m + 13] * PX;
        out[k++] = heap[m + 14] * PX;
        out[k++] = part(1 + xx - yy - zz, heap[m + 6] - heap[m + 9]);
        out[k++] = part(1 - xx + yy - zz, heap[m + 8] - heap[m + 2]);
        out[k++] = part(1 - xx - yy + zz, heap[m + 1] - heap[m + 4]);
        out[k++] = part(1 + xx + yy + zz, 1);
      }
    },
    velocities: (out) =>
      out.set(bodies.flatMap((body) => H.HP_Body_GetLinearVelocity(body)[1].map((/** @type {number} */ c) => c * PX))),
    destroy: () => H.HP_World_Release(world),
  };
}
