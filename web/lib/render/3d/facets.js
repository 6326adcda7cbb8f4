// Lists the flat faces that show a mesh, a height field or voxels. It imports nothing, so any bundle may hold it.

/** @import { Outline } from '../looks.js' */
/**
 * What is wanted of a surface: a box in its own frame, and about how many cells along that box's longest side.
 * @typedef {{low: number[], high: number[], cells: number}} Window
 */
/** @typedef {number[][]} Corners anticlockwise from outside, where the shape has an inside */

/**
 * The range of cells in a window along each axis, and the stride that keeps their number within what it wants.
 * @param {Window} window
 * @param {number} cellSize
 * @param {number[]} counts
 */
function cellsIn({ low, high, cells }, cellSize, counts) {
  const [firsts, ends] = [low, high].map((corner, end) =>
    counts.map((count, axis) => Math.max(0, Math.min(Math.floor(corner[axis] / cellSize) + end, count))),
  );
  const longest = Math.max(...ends.map((end, axis) => end - firsts[axis]), cells);
  const stride = 2 ** Math.ceil(Math.log2(longest / cells));
  return { firsts: firsts.map((first) => first - (first % stride)), ends, stride };
}

/** @type {Record<string, (geometry: Outline, window: Window) => Generator<Corners>>} */
const LISTERS = {
  *mesh({ vertices, indices }, { low, high }) {
    for (let i = 0; i < indices.length; i += 3) {
      const corners = [0, 1, 2].map((k) => [0, 1, 2].map((axis) => vertices[3 * indices[i + k] + axis]));
      const isOut = low.some(
        (least, axis) => corners.every((at) => at[axis] < least) || corners.every((at) => at[axis] > high[axis]),
      );
      if (!isOut) yield corners;
    }
  },

  *heightfield({ heights, columns, rowCount, cellSize }, window) {
    const { firsts, ends, stride } = cellsIn(window, cellSize, [columns - 1, 0, rowCount - 1]);
    /** @type {(column: number, row: number) => number[]} */
    const at = (column, row) => [column * cellSize, heights[row * columns + column], row * cellSize];
    for (let row = firsts[2]; row < ends[2]; row += stride) {
      for (let column = firsts[0]; column < ends[0]; column += stride) {
        const [right, below] = [Math.min(column + stride, columns - 1), Math.min(row + stride, rowCount - 1)];
        const halves = [
          [at(column, row), at(column, below), at(right, row)],
          [at(right, below), at(right, row), at(column, below)],
        ];
        yield* halves.filter((corners) => !corners.some(([, y]) => Number.isNaN(y)));
      }
    }
  },

  *voxels({ cells, columns, rowCount, layers, cellSize }, window) {
    const counts = [columns, rowCount, layers];
    const { firsts, ends, stride } = cellsIn(window, cellSize, counts);
    /** @type {(cell: number[]) => unknown} */
    const isSolid = (cell) =>
      cell.every((at, axis) => at >= firsts[axis] && at < ends[axis]) &&
      cells[cell[0] + columns * (cell[1] + rowCount * cell[2])];
    for (let k = firsts[2]; k < ends[2]; k += stride) {
      for (let j = firsts[1]; j < ends[1]; j += stride) {
        for (let i = firsts[0]; i < ends[0]; i += stride) {
          if (!cells[i + columns * (j + rowCount * k)]) continue;
          for (let face = 0; face < 6; face++) {
            const [axis, side, beyond] = [face >> 1, face & 1, [i, j, k]];
            beyond[axis] += side ? stride : -stride;
            if (!isSolid(beyond)) yield squareOf([i, j, k], axis, side, stride, cellSize);
          }
        }
      }
    }
  },
};

LISTERS.solid = LISTERS.mesh;

/**
 * @param {number[]} cell
 * @param {number} axis across the face
 * @param {number} side 0 or 1
 * @param {number} stride
 * @param {number} cellSize
 * @returns {Corners}
 */
const squareOf = (cell, axis, side, stride, cellSize) =>
  (side ? [0, 1, 3, 2] : [0, 2, 3, 1]).map((bits) =>
    cell.map((at, i) => (at + stride * [side, bits & 1, bits >> 1][(i + 3 - axis) % 3]) * cellSize),
  );

/** @param {Outline} geometry */
export const isSurface = ({ shape }) => shape in LISTERS;

/** @type {(geometry: Outline, window: Window) => Generator<Corners>} */
export const facetsOf = (geometry, window) => LISTERS[geometry.shape](geometry, window);
