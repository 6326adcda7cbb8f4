// Ties places to a soft body: each to the nearest of its tetrahedra, or else of its triangles.
import { finderOf } from './nearest.js';

/** An element's first corner, and its three edges from there. A triangle's third is its normal. */
const FRAME = 12;
/** How far the place in hand lies along each edge of an element. */
const shares = new Float64Array(3);

/**
 * Writes the cross product of two vectors of a list.
 * @type {(out: Float64Array, at: number, list: Float64Array, a: number, b: number) => void}
 */
function cross(out, at, list, a, b) {
  for (let k = 0, i = 1, j = 2; k < 3; i = j, j = k++)
    out[at + k] = list[a + i] * list[b + j] - list[a + j] * list[b + i];
}

/**
 * Sets `shares`, and gives about the square of the place's distance from the element: 0 within it, and NaN if it is flat.
 * @param {Float64Array} frames
 * @param {Float64Array} duals for each edge, the cross product of the other two
 * @param {number} at where the element starts in both
 * @param {number} edges how many of its edges lie in it
 * @param {Float64Array} place
 */
function locate(frames, duals, at, edges, place) {
  let volume = 0;
  let rest = 1;
  let sum = 0;
  let gap = 0;
  shares[0] = shares[1] = shares[2] = 0;
  for (let k = 0; k < 3; k++) {
    volume += frames[at + 3 + k] * duals[at + 3 + k];
    for (let e = 0; e < 3; e++) shares[e] += (place[k] - frames[at + k]) * duals[at + 3 + 3 * e + k];
  }
  for (let e = 0; e < 3; e++) shares[e] /= volume;
  for (let e = 0; e < edges; e++) {
    rest -= shares[e];
    sum += Math.max(shares[e], 0);
  }
  sum += Math.max(rest, 0);
  for (let k = 0; k < 3; k++) {
    let beyond = place[k] - frames[at + k];
    for (let e = 0; e < edges; e++) beyond -= (Math.max(shares[e], 0) / sum) * frames[at + 3 + 3 * e + k];
    gap += beyond * beyond;
  }
  return volume ? gap : NaN;
}

export class Binding {
  /**
   * @param {any} soft
   * @param {Float64Array} places x, y and z of each, as the soft body lies now
   */
  constructor(soft, places) {
    const { drawX, drawY, drawZ, count } = soft.state;
    const size = (this.size = soft.cells.length ? 4 : 3);
    this.corners = Uint32Array.from(size > 3 ? soft.cells : soft.indices);
    this.frames = new Float64Array((FRAME * this.corners.length) / size);
    /** For each place: where its element starts in `frames`, and its shares. */
    this.starts = new Uint32Array(places.length / 3);
    this.shares = new Float64Array(places.length);
    const frames = this.#measure([drawX, drawY, drawZ]);
    const duals = frames.slice();
    for (let at = 3; at < frames.length; at += FRAME) {
      for (let e = 0; e < 9; e += 3) cross(duals, at + e, frames, at + ((e + 3) % 9), at + ((e + 6) % 9));
    }
    /** @type {number[][]} by point */
    const around = Array.from({ length: count }, () => []);
    this.corners.forEach((point, i) => around[point].push(FRAME * Math.floor(i / size)));
    const find = finderOf([drawX, drawY, drawZ], [...new Set(this.corners)]);
    for (let i = 0; i < this.starts.length; i++) {
      const place = places.subarray(3 * i, 3 * i + 3);
      let least = Infinity;
      for (const point of find(place)) {
        for (const start of around[point]) {
          const gap = locate(frames, duals, start, size - 1, place);
          if (!(gap < least)) continue;
          least = gap;
          this.starts[i] = start;
          this.shares.set(shares, 3 * i);
        }
      }
    }
  }

  /** @param {Float32Array[]} columns */
  #measure(columns) {
    const { corners, frames, size } = this;
    for (let first = 0, at = 0; first < corners.length; first += size, at += FRAME) {
      for (let k = 0; k < 3; k++) {
        const column = columns[k];
        const origin = (frames[at + k] = column[corners[first]]);
        for (let e = 1; e < size; e++) frames[at + 3 * e + k] = column[corners[first + e]] - origin;
      }
      if (size > 3) continue;
      cross(frames, at + 9, frames, at + 3, at + 6);
      const length = Math.sqrt(frames[at + 9] ** 2 + frames[at + 10] ** 2 + frames[at + 11] ** 2) || 1;
      for (let k = 9; k < FRAME; k++) frames[at + k] /= length;
    }
    return frames;
  }

  /**
   * Writes where the places lie now.
   * @param {Float32Array} out
   * @param {Float32Array[]} columns the soft body's draw pose
   * @param {number[]} matrix from the world to the frame of `out`, by columns
   */
  write(out, columns, matrix) {
    const { starts, shares } = this;
    const frames = this.#measure(columns);
    for (let i = 0; i < out.length; i += 3) {
      const at = starts[i / 3];
      const u = shares[i];
      const v = shares[i + 1];
      const w = shares[i + 2];
      const x = frames[at] + u * frames[at + 3] + v * frames[at + 6] + w * frames[at + 9];
      const y = frames[at + 1] + u * frames[at + 4] + v * frames[at + 7] + w * frames[at + 10];
      const z = frames[at + 2] + u * frames[at + 5] + v * frames[at + 8] + w * frames[at + 11];
      for (let k = 0; k < 3; k++) out[i + k] = matrix[k] * x + matrix[4 + k] * y + matrix[8 + k] * z + matrix[12 + k];
    }
  }
}
