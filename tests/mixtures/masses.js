// An item's mass and inertia, as a body that is alone in a world shows them.
import { SPACES } from '../support/spaces.js';
import { AXES, cross, dot, scaled, spinOf, turned } from './vectors.js';

function alone(dim, { options }, measure) {
  const world = new SPACES[dim].World({ capacity: 1 });
  const result = measure(world.add(options));
  world.destroy();
  return result;
}

export const massOf = (dim, item) => alone(dim, item, (body) => body.mass);

/** The rows of the inertia for a mass of 1, in the body's frame. `inertia` has no products, so this twists a copy. */
export function unitInertiaOf(dim, item, body) {
  if (dim === 2) return AXES.map((axis) => scaled(axis, body.inertia / body.mass));
  const [a, b, c] = alone(dim, item, (copy) =>
    AXES.map((axis) => {
      copy.spinX = copy.spinY = copy.spinZ = 0;
      copy.applySpinImpulse(turned(copy, scaled(axis, copy.mass)));
      return turned(copy, spinOf(copy), -1);
    }),
  );
  return [cross(b, c), cross(c, a), cross(a, b)].map((row) => scaled(row, 1 / dot(a, cross(b, c))));
}
