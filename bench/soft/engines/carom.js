// Carom on its defaults, through the public API alone.
import * as solids from '../../../web/dist/carom-3d-soft.mjs';
import * as flats from '../../../web/dist/carom-soft.mjs';
import { GRAVITY, SPACING, binWalls, clothMesh, heapCentres, paddleSpeed, waterPoints } from '../scenes.js';

/** @import { Box, Create } from '../types.js' */

/** @type {(matter: any, axes: string) => Float32Array} */
function pointsOf({ state }, axes) {
  return Float32Array.from(
    { length: axes.length * state.count },
    (_, k) => state[axes[k % axes.length]][Math.floor(k / axes.length)],
  );
}

/** @type {Create} */
async function liquid(scene) {
  /** @type {any} */
  const world = new flats.World({ gravity: [0, -GRAVITY], bounds: scene.tank, sleep: false });
  /** @type {Box[]} */
  const boxes = scene.boxes;
  const bodies = boxes.map(({ swing: _, ...box }) => world.add({ shape: 'rect', ...box }));
  const water = world.addParticles({ spacing: SPACING, friction: scene.friction ?? 0 });
  const [x, y] = [0, 1].map((axis) => waterPoints(scene).filter((_, k) => k % 2 === axis));
  water.emit({ x, y });
  return {
    step(time) {
      boxes.forEach(({ swing }, b) => swing && (bodies[b].vx = paddleSpeed(swing, time)));
      world.step();
    },
    positions: () => pointsOf(water, 'xy'),
    poses: () => bodies.map(({ x, y, angle }) => ({ x, y, angle })),
  };
}

/** @type {Create} */
async function solid(scene) {
  /** @type {any} */
  const world = new solids.World({ gravity: [0, -GRAVITY, 0], sleep: false });
  const { friction, size } = scene;
  /** @type {(centre: number[], sizes: number[]) => object} */
  const box = ([x, y, z], [width, height, depth]) => ({ shape: 'box', x, y, z, width, height, depth, friction });
  /** @type {any[]} */
  let bodies;
  if (scene.kind === 'cloth') {
    const { points, triangles } = clothMesh(scene);
    world.add({ type: 'static', radius: scene.sphereRadius, friction });
    bodies = [world.addSoft({ shape: 'mesh', points, indices: triangles.flat(), friction })];
  } else {
    for (const [centre, half] of binWalls(scene))
      world.add({
        type: 'static',
        ...box(
          centre,
          half.map((h) => 2 * h),
        ),
      });
    bodies = heapCentres(scene).map((centre) =>
      world.addSoft({ ...box(centre, [size, size, size]), spacing: size / (scene.count - 1), frequency: 10 }),
    );
  }
  return {
    step: () => world.step(),
    positions: () => Float32Array.from(bodies.flatMap((body) => [...pointsOf(body, 'xyz')])),
    meshes: () => bodies.map((body) => ({ points: pointsOf(body, 'xyz'), cells: body.cells })),
  };
}

/** @type {Create} */
export const create = (scene) => (scene.kind === 'liquid' ? liquid : solid)(scene);
