// The triangles of meshes, height fields and voxels, whole. A grid is cut into chunks, so that an edit makes only a few
// anew, and those out of sight are not drawn.

/** @import { Outline } from '../../looks.js' */
/** @import { Mesh, Mould } from './meshes.js' */
/** @typedef {Pick<Mesh, 'vertices' | 'indices'>} Triangles */

/** Cells along a chunk's side. */
const HEIGHTS_SIDE = 128;
const VOXELS_SIDE = 32;

/**
 * @param {Outline} geometry
 * @param {number[]} low the chunk's least cell
 * @returns {Triangles}
 */
function heightsIn({ heights, columns, rowCount, cellSize }, [left, front]) {
  const [across, deep] = [columns - left, rowCount - front].map((rest) => Math.min(rest, HEIGHTS_SIDE + 1));
  const vertices = new Float32Array(3 * across * deep);
  const indices = new Uint16Array(6 * across * deep);
  let count = 0;
  /** @type {(a: number, b: number, c: number) => void} */
  function add(a, b, c) {
    if (Number.isNaN(vertices[3 * a + 1] + vertices[3 * b + 1] + vertices[3 * c + 1])) return;
    indices[count++] = a;
    indices[count++] = b;
    indices[count++] = c;
  }
  for (let row = 0, at = 0; row < deep; row++) {
    for (let column = 0; column < across; column++, at++) {
      vertices[3 * at] = (left + column) * cellSize;
      vertices[3 * at + 1] = heights[(front + row) * columns + left + column];
      vertices[3 * at + 2] = (front + row) * cellSize;
      if (!row || !column) continue;
      add(at - across - 1, at - 1, at - across);
      add(at, at - across, at - 1);
    }
  }
  return { vertices, indices: indices.subarray(0, count) };
}

/** @type {typeof heightsIn} */
function voxelsIn({ cells, columns, rowCount, layers, cellSize }, low) {
  const counts = [columns, rowCount, layers];
  const strides = [1, columns, columns * rowCount];
  const high = low.map((first, axis) => Math.min(first + VOXELS_SIDE, counts[axis]));
  /** @type {number[][]} */
  const [vertices, indices, cell] = [[], [], [0, 0, 0]];
  /** @type {(axis: number, side: number) => void} */
  function addSquare(axis, side) {
    const at = vertices.length / 3;
    for (let bits = 0; bits < 4; bits++) {
      const steps = side | (bits << 1);
      for (let k = 0; k < 3; k++) vertices.push((cell[k] + ((steps >> ((k + 3 - axis) % 3)) & 1)) * cellSize);
    }
    indices.push(at, at + 2 - side, at + 3, at, at + 3, at + 1 + side);
  }
  for (cell[2] = low[2]; cell[2] < high[2]; cell[2]++) {
    for (cell[1] = low[1]; cell[1] < high[1]; cell[1]++) {
      for (cell[0] = low[0]; cell[0] < high[0]; cell[0]++) {
        const at = cell[0] + strides[1] * cell[1] + strides[2] * cell[2];
        for (let axis = 0; cells[at] && axis < 3; axis++) {
          if (!cell[axis] || !cells[at - strides[axis]]) addSquare(axis, 0);
          if (cell[axis] + 1 === counts[axis] || !cells[at + strides[axis]]) addSquare(axis, 1);
        }
      }
    }
  }
  return { vertices: Float32Array.from(vertices), indices: Uint32Array.from(indices) };
}

/**
 * The centre and radius of a ball around some vertices.
 * @param {Float32Array} vertices
 */
function ballAround(vertices) {
  const [low, high] = [Infinity, -Infinity].map((start) => [start, start, start]);
  for (let i = 0; i < vertices.length; i++) {
    if (vertices[i] < low[i % 3]) low[i % 3] = vertices[i];
    if (vertices[i] > high[i % 3]) high[i % 3] = vertices[i];
  }
  const halves = low.map((least, axis) => (high[axis] - least) / 2);
  return [...low.map((least, axis) => least + halves[axis]), Math.hypot(...halves)];
}

/**
 * @param {Outline} geometry a height field or voxels
 * @returns {Mould}
 */
function chunksOf(geometry) {
  const { columns, rowCount, layers = 1, journal, heights, cellSize } = geometry;
  const grid = [1 / cellSize, heights ? 0 : 1 / cellSize, 1 / cellSize];
  const [side, build] = heights ? [HEIGHTS_SIDE, heightsIn] : [VOXELS_SIDE, voxelsIn];
  const counts = [columns, rowCount, layers].map((cells) => Math.ceil(cells / side));
  /** @type {Mesh[]} */
  const meshes = [];
  const stale = new Set(Array(counts[0] * counts[1] * counts[2]).keys());
  // Heights are compared by their bits, since a hole equals nothing.
  const values = heights ? new Uint32Array(heights.buffer, heights.byteOffset, heights.length) : geometry.cells;
  const seen = values.slice();
  let { revision } = journal;

  /** @param {number} at a value that has changed, which shows in the cells around it too */
  function note(at) {
    const cell = [at % columns, Math.floor(at / columns) % rowCount, Math.floor(at / columns / rowCount)];
    for (let bits = 0; bits < 8; bits++) {
      const [i, j, k] = cell.map((place, axis) =>
        Math.max(0, Math.min(Math.floor((place + ((bits >> axis) & 1 ? 1 : -1)) / side), counts[axis] - 1)),
      );
      stale.add(i + counts[0] * (j + counts[1] * k));
    }
    seen[at] = values[at];
  }

  function update() {
    if (revision !== journal.revision) for (let at = 0; at < seen.length; at++) if (seen[at] !== values[at]) note(at);
    revision = journal.revision;
    for (const chunk of stale) {
      const place = [chunk % counts[0], (chunk / counts[0]) % counts[1], chunk / counts[0] / counts[1]];
      const triangles = build(
        geometry,
        place.map((at) => side * Math.floor(at)),
      );
      const ball = ballAround(triangles.vertices);
      meshes[chunk] = Object.assign(meshes[chunk] ?? {}, triangles, { ball, grid, revision, hasBack: !!heights });
    }
    stale.clear();
  }

  update();
  return { meshes, update };
}

/**
 * @param {Outline} geometry
 * @returns {Mould & {reach: number}} and how far it goes from its origin
 */
export function terrainOf(geometry) {
  const { vertices, indices, columns, rowCount, layers = 0, cellSize } = geometry;
  const mould = vertices
    ? { meshes: [{ vertices, indices, hasBack: true, ball: ballAround(vertices) }] }
    : chunksOf(geometry);
  const reach = mould.meshes.reduce(
    (most, { ball = [] }) => Math.max(most, Math.hypot(...ball.slice(0, 3)) + ball[3] || 0),
    vertices ? 0 : cellSize * Math.hypot(columns, rowCount, layers),
  );
  return { ...mould, reach };
}
