// Level ground of every kind, with y up and its top at y = 0.
import { SPACES, times } from './spaces.js';

/** How far the solid kinds go down, in cells. */
const DEEP = 2;

function sheet(across, cell) {
  const side = across + 1;
  const firsts = times(across * across, (i) => i + Math.floor(i / across));
  return {
    points: times(side * side, (i) => [(i % side) * cell, 0, Math.floor(i / side) * cell]).flat(),
    indices: firsts.flatMap((i) => [i, i + side, i + 1, i + 1, i + side, i + side + 1]),
  };
}

/** Each gives a piece of `across` cells on a side, from its least corner `x, z`. */
export const GROUNDS = {
  2: {
    rect: (x, _, across, cell) => ({
      shape: 'rect',
      left: x,
      top: -DEEP * cell,
      width: across * cell,
      height: DEEP * cell,
    }),
    chain: (x, _, across, cell) => ({ shape: 'chain', x, points: times(across + 1, (i) => [i * cell, 0]) }),
    // The teeth of its underside cut it into many parts.
    polygon(x, _, across, cell) {
      const teeth = times(2 * across + 1, (i) => [(i * cell) / 2, -cell * (i % 2 ? DEEP : DEEP / 2)]);
      return { shape: 'polygon', x, points: [...teeth, [across * cell, 0], [0, 0]] };
    },
    tilemap(left, _, across, cell) {
      return { shape: 'tilemap', left, top: -DEEP * cell, tileSize: cell, rows: times(DEEP, () => '#'.repeat(across)) };
    },
  },
  3: {
    box(x, z, across, cell) {
      const [width, height] = [across * cell, DEEP * cell];
      return { shape: 'box', x: x + width / 2, y: -height / 2, z: z + width / 2, width, height, depth: width };
    },
    mesh: (x, z, across, cell) => ({ shape: 'mesh', x, z, ...sheet(across, cell) }),
    heightfield(x, z, across, cellSize) {
      return { shape: 'heightfield', x, z, heights: times((across + 1) ** 2, () => 0), columns: across + 1, cellSize };
    },
    voxels(x, z, across, cellSize) {
      const cells = { runs: [DEEP * across * across, 1] };
      return { shape: 'voxels', x, y: -DEEP * cellSize, z, cells, columns: across, rowCount: DEEP, cellSize };
    },
  },
};

/** The bodies of a ground that is `width` wide about the origin, in `chunks` along each side. */
export function ground(dim, kind, { width, cell, chunks = 1, ...options }) {
  const across = Math.ceil(width / chunks / cell);
  const start = (i) => (i - chunks / 2) * across * cell;
  return times(chunks ** (dim - 1), (i) => ({
    ...GROUNDS[dim][kind](start(i % chunks), start(Math.floor(i / chunks)), across, cell),
    type: 'static',
    ...options,
  }));
}

/** One thick box in its place. */
export const slab = (dim, width) => SPACES[dim].box({ y: -width / 2, width, height: width });

export const PYRAMID = { shape: 'hull', points: [-0.3, 0, -0.3, 0.3, 0, -0.3, 0.3, 0, 0.3, -0.3, 0, 0.3, 0, 1, 0] };
