// What the step's small cases share. Scenes in pixels have y down, and those in metres have y up.
import { times } from './spaces.js';

/** A world in pixels whose static floor has its top at y = 0. */
export function onFloor({ World, box, vec }, options = {}, width = 4000) {
  const world = new World({ gravity: vec(0, 1000), ...options });
  world.add(box({ y: 50, width, height: 100, type: 'static' }));
  return world;
}

/** A world in metres whose static table has its top at y = 0. */
export function onTable({ World, box, vec }, material = {}, gravity = 9.81, width = 20) {
  const world = new World({ gravity: vec(0, -gravity) });
  world.add(box({ y: -0.5, width, height: 1, type: 'static', ...material }));
  return world;
}

export const cube = ({ box }, size, options) => box({ width: size, height: size, ...options });

/** The corners of a regular polygon, the first on +x. */
export const regular = (count, radius) =>
  times(count, (i) => [Math.cos, Math.sin].map((wave) => radius * wave((2 * Math.PI * i) / count)));

/** A convex outline as a polygon, or in 3D as a prism along z. */
export function prism({ dim }, outline, depth) {
  if (dim === 2) return { shape: 'polygon', points: outline };
  return { shape: 'hull', points: outline.flatMap(([x, y]) => [-depth / 2, depth / 2].map((z) => [x, y, z])) };
}

/** A closed box of one wall for each side, with that much room inside. */
export function hollowBox({ dim, box }, inside, wall) {
  const sizes = ['width', 'height', 'depth'].slice(0, dim);
  const parts = sizes.flatMap((thin, axis) =>
    [-1, 1].map((side) =>
      box({
        ...Object.fromEntries(sizes.map((size, other) => [size, other < axis ? inside : inside + 2 * wall])),
        [thin]: wall,
        ['xyz'[axis]]: (side * (inside + wall)) / 2,
      }),
    ),
  );
  return { shape: 'compound', parts };
}

/** How far a body's origin is from a box's middle, along the box's own axis on which it is farthest. */
export function reachIn({ dim, rotate }, box, body) {
  const offset = ['x', 'y', 'z'].slice(0, dim).map((axis) => body[axis] - box[axis]);
  const back = dim === 2 ? -box.angle : { ...box.rotation, w: -box.rotation.w };
  return Math.max(...Object.values(rotate(offset, back)).map(Math.abs));
}

/** Kinetic energy, and potential energy above y = 0. */
export const energyOf = (world) =>
  world.bodies
    .filter(({ type }) => type === 'dynamic')
    .reduce((sum, { mass, y }) => sum - mass * world.gravity.y * y, world.stats.kineticEnergy);
