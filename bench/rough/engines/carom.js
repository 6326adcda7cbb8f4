// Carom on its defaults, through the public API alone.
import { FRICTION } from '../parts.js';

/** @type {import('../types.js').Create} */
export async function create(scene) {
  const { World, rotate } = await import(`../../../web/dist/carom${scene.dim === 3 ? '-3d' : ''}.mjs`);
  const world = new World({ gravity: [0, -scene.gravity, 0].slice(0, scene.dim), sleep: scene.sleep });
  const bodies = scene.bodies.map(({ asleep: _, ...body }) => world.add({ friction: FRICTION, ...body }));
  for (const tag of scene.apart) world.ignore(tag, tag);
  for (const { a, b, friction, ...joint } of scene.hinges) {
    world.join(bodies[a], bodies[b ?? -1] ?? null, {
      type: 'hinge',
      ...joint,
      ...(friction && { motorForce: friction }),
    });
  }
  for (const { a, b, at } of scene.balls) world.join(bodies[a], bodies[b ?? -1], { type: 'ball', at });
  return {
    step: () => world.step(),
    drive: ([vx, vy, vz]) => Object.assign(bodies.at(-1), { vx, vy }, scene.dim === 3 && { vz }),
    point(i, at) {
      const { x, y, z = 0 } = rotate(at.slice(0, scene.dim), bodies[i].rotation ?? bodies[i].angle);
      return [x + bodies[i].x, y + bodies[i].y, z + (bodies[i].z ?? 0)];
    },
    held: () => world.stats.held,
  };
}
