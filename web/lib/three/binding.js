// Ties points to a soft body: each to the nearest of its tetrahedra, or else of its triangles.

/** Sides of the grid in which its points are looked up, at most. */
const MOST_CELLS = 64;

/**
 * Gives a function that lists the four nearest points in the cells about a place.
 * @param {Float32Array[]} columns
 * @param {number[]} points those that count
 */
function finderOf(columns, points) {
  const [low, high] = [Math.min, Math.max].map((pick) =>
    columns.map((column) => points.reduce((best, point) => pick(best, column[point]), column[points[0]])),
  );
  const sides = Math.min(Math.ceil(Math.sqrt(points.length) / 2), MOST_CELLS);
  const size = Math.max(...high.map((end, k) => end - low[k])) / sides || 1;
  /** @type {(at: number[]) => number[]} */
  const cellOf = (at) => at.map((part, k) => Math.floor((Math.max(low[k], Math.min(part, high[k])) - low[k]) / size));
  /** @type {(i: number, j: number, k: number) => number} */
  const keyOf = (i, j, k) => (i << 16) + (j << 8) + k;
  /** @type {Map<number, number[]>} */
  const grid = new Map();
  for (const point of points) {
    const [i, j, k] = cellOf(columns.map((column) => column[point]));
    if (!grid.get(keyOf(i, j, k))?.push(point)) grid.set(keyOf(i, j, k), [point]);
  }
  const last = cellOf(high);
  return (/** @type {number[]} */ at) => {
    const cell = cellOf(at);
    /** @type {number[]} */
    const found = [];
    for (let reach = 1; found.length < Math.min(4, points.length); reach *= 2) {
      const from = cell.map((part) => Math.max(part - reach, 0));
      const to = cell.map((part, k) => Math.min(part + reach, last[k]));
      found.length = 0;
      for (let i = from[0]; i <= to[0]; i++) {
        for (let j = from[1]; j <= to[1]; j++) {
          for (let k = from[2]; k <= to[2]; k++) grid.get(keyOf(i, j, k))?.forEach((point) => found.push(point));
        }
      }
    }
    /** @param {number} point */
    const gap = (point) => columns.reduce((sum, column, k) => sum + (column[point] - at[k]) ** 2, 0);
    return found.sort((a, b) => gap(a) - gap(b)).slice(0, 4);
  };
}

export class Binding {
  /** The first corner of the last element that `measure` took, and its three edges. A triangle's third is its normal. */
  #frame = new Float64Array(12);

  /**
   * @param {any} soft
   * @param {Float64Array} places x, y and z of each, as the soft body lies now
   * @param {any} matrix any Matrix4, which it changes
   * @param {any} vector any Vector3, likewise
   */
  constructor(soft, places, matrix, vector) {
    const { drawX, drawY, drawZ } = soft.state;
    const columns = [drawX, drawY, drawZ];
    this.size = soft.cells.length ? 4 : 3;
    this.elements = Uint32Array.from(soft.cells.length ? soft.cells : soft.indices);
    /** For each place: where its element starts, and how far it lies along each edge of that. */
    this.starts = new Uint32Array(places.length / 3);
    this.shares = new Float64Array(places.length);
    /** @type {Map<number, number[]>} by point */
    const around = new Map();
    this.elements.forEach((point, at) => {
      const start = at - (at % this.size);
      if (!around.get(point)?.push(start)) around.set(point, [start]);
    });
    const find = finderOf(columns, [...around.keys()]);
    for (let i = 0; i < this.starts.length; i++) {
      const place = [...places.subarray(3 * i, 3 * i + 3)];
      let least = Infinity;
      for (const start of new Set(find(place).flatMap((point) => around.get(point) ?? []))) {
        const [x, y, z, ...e] = this.#measure(columns, start);
        matrix.set(e[0], e[3], e[6], x, e[1], e[4], e[7], y, e[2], e[5], e[8], z, 0, 0, 0, 1);
        if (!matrix.determinant()) continue;
        const shares = vector.fromArray(place).applyMatrix4(matrix.invert()).toArray();
        const gap = this.#gapTo(shares);
        if (!(gap < least)) continue;
        least = gap;
        this.starts[i] = start;
        this.shares.set(shares, 3 * i);
      }
    }
  }

  /** @type {(columns: Float32Array[], start: number) => Float64Array} */
  #measure(columns, start) {
    const { elements, size } = this;
    const frame = this.#frame;
    for (let k = 0; k < 3; k++) {
      frame[k] = columns[k][elements[start]];
      for (let edge = 1; edge < size; edge++) frame[3 * edge + k] = columns[k][elements[start + edge]] - frame[k];
    }
    if (size === 4) return frame;
    for (let k = 0, i = 1, j = 2; k < 3; i = j, j = k++) {
      frame[9 + k] = frame[3 + i] * frame[6 + j] - frame[3 + j] * frame[6 + i];
    }
    const length = Math.sqrt(frame[9] ** 2 + frame[10] ** 2 + frame[11] ** 2) || 1;
    for (let k = 9; k < 12; k++) frame[k] /= length;
    return frame;
  }

  /**
   * About how far a place lies from the element that was last measured: 0 within it.
   * @param {number[]} shares
   */
  #gapTo(shares) {
    const weights = shares.slice(0, this.size - 1);
    weights.push(weights.reduce((rest, weight) => rest - weight, 1));
    const sum = weights.reduce((sum, weight) => sum + Math.max(weight, 0), 0);
    const beyond = shares.map((share, edge) => share - (edge < this.size - 1 ? Math.max(share, 0) / sum : 0));
    return Math.hypot(
      ...[3, 4, 5].map((k) => beyond.reduce((along, share, edge) => along + share * this.#frame[3 * edge + k], 0)),
    );
  }

  /**
   * Sets a vector to where one of the places lies now.
   * @param {any} vector
   * @param {Float32Array[]} columns the soft body's draw pose
   * @param {number} i
   */
  read(vector, columns, i) {
    const frame = this.#measure(columns, this.starts[i]);
    const u = this.shares[3 * i];
    const v = this.shares[3 * i + 1];
    const w = this.shares[3 * i + 2];
    vector.x = frame[0] + u * frame[3] + v * frame[6] + w * frame[9];
    vector.y = frame[1] + u * frame[4] + v * frame[7] + w * frame[10];
    vector.z = frame[2] + u * frame[5] + v * frame[8] + w * frame[11];
    return vector;
  }
}
