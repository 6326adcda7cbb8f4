// Lists the wheels of vehicles among the pieces to paint.
import { pointOf } from '../../geometry/shapes.js';
import { cross } from '../../world/3d/vehicle-options.js';
import { placement } from './pieces.js';

/** A wheel is painted as a prism, whose sides show that it turns. */
const SIDES = 12;
/** As a share of its radius. */
const HALF_WIDTH = 0.35;
const STYLE = { fill: '#565e6b' };

/** @type {WeakMap<object, {shape: string, points: object[], size: number}>} */
const prisms = new WeakMap();

/**
 * @param {import('../../world/3d/vehicles.js').Vehicle} vehicle
 * @param {import('../../world/3d/vehicles.js').Wheel} wheel
 */
function prismOf(vehicle, wheel) {
  const [known, size] = [prisms.get(wheel), wheel.radius];
  if (known?.size === size) return known;
  const [axle, up] = [vehicle.axle, vehicle.up].map(Object.values);
  const ahead = cross(axle, up);
  const points = Array.from({ length: 2 * SIDES }, (_, i) => {
    const [angle, side] = [(2 * Math.PI * i) / SIDES, i < SIDES ? HALF_WIDTH : -HALF_WIDTH];
    return pointOf(axle.map((part, k) => size * (side * part + Math.cos(angle) * up[k] + Math.sin(angle) * ahead[k])));
  });
  const prism = { shape: 'hull', points, size };
  prisms.set(wheel, prism);
  return prism;
}

/**
 * @param {import('./pieces.js').Pieces} pieces
 * @param {import('../paint.js').World} world
 */
export function addWheels(pieces, world) {
  for (const vehicle of world.vehicles) {
    if (/** @type {any} */ (vehicle.chassis).enabled === false) continue;
    for (const wheel of vehicle.wheels) {
      placement.set([wheel.drawPosition, wheel.drawRotation].flatMap(Object.values));
      pieces.add(prismOf(vehicle, wheel), vehicle.chassis.index, STYLE);
    }
  }
}
