// Finds the points of a soft body that lie near a place.

/** Sides of the grid in which they are looked up, at most. */
const MOST_CELLS = 64;
/** The nearest element nearly always has a corner among this many. */
const WANTED = 3;

/**
 * Gives a function that lists the nearest points in the cells about a place. Its list lasts until the next call.
 * @param {Float32Array[]} columns
 * @param {number[]} points those that count
 * @returns {(place: ArrayLike<number>) => number[]}
 */
export function finderOf(columns, points) {
  const [low, high] = [Math.min, Math.max].map((pick) =>
    columns.map((column) => points.reduce((best, point) => pick(best, column[point]), column[points[0]])),
  );
  const sides = Math.min(Math.ceil(Math.sqrt(points.length) / 2), MOST_CELLS);
  const size = Math.max(...high.map((end, k) => end - low[k])) / sides || 1;
  /** @type {(at: number, k: number) => number} */
  const cellOf = (at, k) => Math.floor((Math.max(low[k], Math.min(at, high[k])) - low[k]) / size);
  const [across, down, deep] = high.map((end, k) => cellOf(end, k) + 1);
  const firsts = new Int32Array(across * down * deep).fill(-1);
  const nexts = new Int32Array(columns[0].length);
  const [xs, ys, zs] = columns;
  for (const point of points) {
    const cell = cellOf(xs[point], 0) + across * (cellOf(ys[point], 1) + down * cellOf(zs[point], 2));
    nexts[point] = firsts[cell];
    firsts[cell] = point;
  }
  const [found, gaps] = [0, 1].map(() => points.slice(0, WANTED));

  /** @type {(cell: number, place: ArrayLike<number>) => void} */
  function search(cell, place) {
    for (let point = firsts[cell]; point >= 0; point = nexts[point]) {
      const gap = (xs[point] - place[0]) ** 2 + (ys[point] - place[1]) ** 2 + (zs[point] - place[2]) ** 2;
      let worst = 0;
      for (let i = 1; i < gaps.length; i++) if (gaps[i] > gaps[worst]) worst = i;
      if (gap >= gaps[worst]) continue;
      gaps[worst] = gap;
      found[worst] = point;
    }
  }

  return (place) => {
    const [x, y, z] = [cellOf(place[0], 0), cellOf(place[1], 1), cellOf(place[2], 2)];
    for (let reach = 1; reach <= 2 * MOST_CELLS; reach *= 2) {
      gaps.fill(Infinity);
      for (let k = Math.max(z - reach, 0); k <= z + reach && k < deep; k++) {
        for (let j = Math.max(y - reach, 0); j <= y + reach && j < down; j++) {
          for (let i = Math.max(x - reach, 0); i <= x + reach && i < across; i++)
            search(i + across * (j + down * k), place);
        }
      }
      if (!gaps.includes(Infinity)) break;
    }
    return found;
  };
}
