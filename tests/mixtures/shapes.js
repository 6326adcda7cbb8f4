// Random shapes for mixtures. Each comes with what the laws must know of it, worked out here and not by the engine.
import { times } from '../support/spaces.js';
import { prism, regular } from '../support/step-cases.js';

/** Each takes the space, the dice and a length, and gives `{shape, thickness, centre?}`. The centre is that of mass. */
const COMMON = {
  ball: ({ ball }, _, size) => ({ shape: ball({ radius: size / 2 }), thickness: size }),
  box({ box }, { between }, size) {
    const [height, depth] = times(2, () => size * between(0.5, 1));
    return { shape: box({ width: size, height, depth }), thickness: Math.min(height, depth) };
  },
  thin({ box }, { between, pick }, size) {
    const height = size / between(8, 15);
    return { shape: box({ width: size, height, depth: pick([height, size / 2]) }), thickness: height };
  },
  capsule({ vec }, { between }, size) {
    const radius = size * between(0.05, 0.3);
    const points = [-1, 1].map((side) => vec(side * (size / 2 - radius), 0));
    return { shape: { shape: 'capsule', points, radius }, thickness: 2 * radius };
  },
  prism(space, { between, pick }, size) {
    const depth = size * between(0.1, 0.7);
    const shape = prism(space, regular(pick([3, 5, 6, 12]), size / 2), depth);
    return { shape, thickness: Math.min(0.75 * size, space.dim === 2 ? Infinity : depth) };
  },
  /** A ball or a box that lies off its body's origin. */
  offset(space, dice, size) {
    const { shape, thickness } = COMMON[dice.pick(['ball', 'box'])](space, dice, size);
    return { shape: { shape: 'compound', parts: [{ ...shape, x: size }] }, thickness, centre: [size, 0, 0] };
  },
  /** Two equal bars that make an L. */
  corner({ box }, { between }, size) {
    const bar = size * between(0.1, 0.3);
    const long = size - bar;
    const parts = [
      box({ x: size / 2, width: long, height: bar, depth: bar }),
      box({ y: long / 2 - bar / 2, width: bar, height: long, depth: bar }),
    ];
    return { shape: { shape: 'compound', parts }, thickness: bar, centre: [size / 4, (long - bar) / 4, 0] };
  },
  dumbbell({ ball, box }, { between }, size) {
    const bar = size * between(0.06, 0.15);
    const ends = [-1, 1].map((side) => ball({ x: side * 0.35 * size, radius: 0.15 * size }));
    const parts = [...ends, box({ width: 0.4 * size, height: bar, depth: bar })];
    return { shape: { shape: 'compound', parts }, thickness: bar };
  },
};

const FLAT = {
  ellipse(_, { between }, size) {
    const height = size * between(0.2, 0.8);
    return { shape: { shape: 'ellipse', width: size, height }, thickness: height };
  },
  star(_, { between, pick }, size) {
    const inner = between(0.3, 0.55);
    const points = regular(pick([8, 10, 12]), size / 2).map((tip, i) => tip.map((part) => part * (i % 2 ? inner : 1)));
    return { shape: { shape: 'polygon', points }, thickness: (inner * size) / 2 };
  },
};

const SOLID = {
  round(_, { between, pick }, size) {
    const [shape, height] = [pick(['cylinder', 'cone']), size * between(0.2, 0.7)];
    const centre = [0, shape === 'cone' ? -height / 4 : 0, 0];
    return { shape: { shape, radius: 0.35 * size, height }, thickness: height / (shape === 'cone' ? 2 : 1), centre };
  },
  tetrahedron(_, __, size) {
    const corners = [1, 1, 1, 1, -1, -1, -1, 1, -1, -1, -1, 1];
    return { shape: { shape: 'hull', points: corners.map((part) => 0.3 * size * part) }, thickness: 0.6 * size };
  },
  jack({ box }, { between }, size) {
    const bar = size * between(0.1, 0.25);
    const parts = ['width', 'height', 'depth'].map((long) =>
      box({ width: bar, height: bar, depth: bar, [long]: size }),
    );
    return { shape: { shape: 'compound', parts }, thickness: bar };
  },
};

export const SHAPES = { 2: { ...COMMON, ...FLAT }, 3: { ...COMMON, ...SOLID } };

/** The outward normals of a room: a regular polygon with a level floor, and in 3D a front and a back. */
export function roomNormals(dim, sides) {
  const around = regular(sides, 1).map(([x, y]) => [y, -x, 0]);
  return dim === 2 ? around : [...around, [0, 0, -1], [0, 0, 1]];
}

/** The walls of that room, whose faces are `half` from its middle. With no thickness, they are a chain. */
export function roomWalls({ dim, box, turn }, { sides, half, wall }) {
  const slice = Math.PI / sides;
  const corner = (half + wall) / Math.cos(slice);
  if (wall === 0) {
    const points = times(sides, (i) => [Math.sin((2 * i + 1) * slice), -Math.cos((2 * i + 1) * slice)]);
    return { shape: 'chain', loop: true, points: points.map((point) => point.map((part) => part * corner)) };
  }
  const parts = roomNormals(dim, sides).map((normal) => {
    const [x, y, z] = normal.map((part) => part * (half + wall / 2));
    if (z) return box({ z, width: 2 * corner, height: 2 * corner, depth: wall });
    const size = { width: wall, height: 2 * corner * Math.sin(slice), depth: 2 * half };
    return box({ x, y, ...size, ...turn(Math.atan2(y, x)) });
  });
  return { shape: 'compound', parts };
}
