// The shapes that show the wheels of vehicles.
import { shifterOf } from '../images.js';
import { turnToward } from './turns.js';

/** @import { Outline } from '../looks.js' */
/** @import { Vehicle, Wheel } from '../../world/3d/vehicles.js' */

/** As a share of its radius. */
const HALF_WIDTH = 0.35;

/** @type {WeakMap<Wheel, Outline>} */
const known = new WeakMap();

/**
 * A tyre, with a spoke on each side that shows it turn.
 * @param {Vehicle} vehicle
 * @param {Wheel} wheel
 */
function geometryOf(vehicle, wheel) {
  const { radius } = wheel;
  if (known.get(wheel)?.radius !== radius) {
    const [x, y, z, w] = turnToward(Object.values(vehicle.axle));
    const spoke = { shape: 'box', width: 1.4 * radius, height: radius / 50, depth: radius / 4, color: '#c9d1dc' };
    const parts = [
      { shape: 'cylinder', radius, height: 2 * HALF_WIDTH * radius, color: '#565e6b' },
      ...[-1, 1].map((side) => ({ ...spoke, y: side * (HALF_WIDTH * radius + spoke.height / 2) })),
    ];
    known.set(wheel, { radius, parts: [{ parts, rotation: { x, y, z, w } }] });
  }
  return /** @type {Outline} */ (known.get(wheel));
}

/**
 * @param {import('../paint.js').World} world
 * @returns {{geometry: Outline, index: number, pose: number[]}[]} each with its chassis's index, and its draw pose
 */
export const wheelsOf = (world) =>
  world.vehicles.flatMap((/** @type {Vehicle} */ vehicle) => {
    const { index, enabled } = vehicle.chassis;
    return (enabled ? vehicle.wheels : []).flatMap((/** @type {Wheel} */ wheel) => {
      const pose = [wheel.drawPosition, wheel.drawRotation].flatMap(Object.values);
      const geometry = geometryOf(vehicle, wheel);
      const shifts = shifterOf(world)?.(pose, [wheel.radius, wheel.radius, wheel.radius]) ?? [];
      return [[], ...shifts].map((shift) => ({ geometry, index, pose: pose.map((part, i) => part + (shift[i] ?? 0)) }));
    });
  });
