// check2d, formerly detect-collisions: a tree of boxes with SAT.js behind it.
import { System } from 'check2d';

/** @import { Create } from '../types.js' */

/** @type {Create} */
export async function create(scene) {
  const system = new System();
  const bodies = scene.bodies.map((b, index) => {
    const options = { isStatic: b.type === 'static', userData: { index } };
    if (b.shape === 'circle') return system.createCircle({ x: b.x, y: b.y }, b.radius, options);
    return system.createBox({ x: b.x, y: b.y }, b.width, b.height, { ...options, isCentered: true, angle: b.angle });
  });
  return {
    pairs(xy, out) {
      for (let i = 0; i < bodies.length; i++) bodies[i].setPosition(xy[2 * i], xy[2 * i + 1], false);
      system.update();
      let k = 0;
      system.checkAll(({ a, b }) => {
        if (a.userData.index > b.userData.index) return;
        out[k++] = a.userData.index;
        out[k++] = b.userData.index;
      });
      return k / 2;
    },
    castRays(rays, out) {
      for (let i = 0; i < out.length; i++) {
        const x = rays[4 * i],
          y = rays[4 * i + 1],
          dx = rays[4 * i + 2],
          dy = rays[4 * i + 3];
        const hit = system.raycast({ x, y }, { x: x + dx, y: y + dy });
        out[i] = hit ? Math.hypot(hit.point.x - x, hit.point.y - y) / Math.hypot(dx, dy) : -1;
      }
    },
    destroy: () => system.clear(),
  };
}
