// The meshes of soft bodies on their way to the core: a flat cloth, a user's triangles, and the stored form.
import * as C from '#built/constants.js';
import { core, heap, inbox } from '../core/instance.js';

/** @typedef {{rest: ArrayLike<number>, masses?: ArrayLike<number>, indices?: ArrayLike<number>, cells?: ArrayLike<number>}} SoftMesh */

/** By CaromSoftRefusal. */
const REFUSALS = [
  'its mass, or that of one of its points, is out of range, or it reaches past the limit of coordinates',
  `it would have more than ${C.MAX_SOFT_POINTS} points. Give a larger spacing`,
  'this shape cannot be filled: it has no inside, or is too thin for the spacing. Give a solid shape, or a smaller spacing',
  'a face or a cell names a point that there is not, or one point twice',
  'one of its cells is flat or inside out',
  'the skin of a balloon must be closed, and face outward',
];

/**
 * The id that the core has given, unless that is a refusal.
 * @param {string} call
 * @param {number} id
 */
export function accepted(call, id) {
  if (id < 0) throw new RangeError(`${call}: ${REFUSALS[-id - 1]}.`);
  return id;
}

/**
 * @param {string} call
 * @param {number} world
 * @param {number[]} options
 * @param {SoftMesh} mesh
 * @param {number[]} pose
 */
export function addMesh(call, world, options, { rest, masses = [], indices = [], cells = [] }, pose) {
  const lists = [rest, masses, indices, cells, options, pose];
  const start = inbox(4 * lists.reduce((sum, { length }) => sum + length, 7));
  let next = (start >>> 2) + 7;
  const places = lists.map((list, i) => {
    (i === 2 || i === 3 ? heap.u32 : heap.f32).set(list, next);
    return 4 * ((next += list.length) - list.length);
  });
  const counts = [rest.length / C.DIM, indices.length / C.DIM, cells.length / (C.DIM + 1)];
  heap.u32.set([...counts, places[0], masses.length && places[1], places[2], places[3]], start >>> 2);
  return accepted(call, core.carom_soft_add(world, places[4], start, places[5]));
}

/**
 * A grid of points about the origin, row by row.
 * @param {string} call
 * @param {number} width
 * @param {number} height
 * @param {number} spacing
 * @returns {SoftMesh}
 */
export function flatCloth(call, width, height, spacing) {
  const [across, down] = [width, height].map((side) => Math.max(1, Math.round(side / spacing)));
  if ((across + 1) * (down + 1) > C.MAX_SOFT_POINTS) accepted(call, -C.SOFT_TOO_FINE);
  /** @type {number[][]} */
  const [rest, threads, triangles] = [[], [], []];
  for (let row = 0, point = 0; row <= down; row++) {
    for (let column = 0; column <= across; column++, point++) {
      const [left, above] = [point - 1, point - across - 1];
      rest.push(width * (column / across - 0.5), height * (row / down - 0.5));
      if (C.DIM > 2) rest.push(0);
      if (column) threads.push(left, point);
      if (row) threads.push(above, point);
      if (!row || !column) continue;
      if ((row + column) % 2) triangles.push(above - 1, above, left, above, point, left);
      else triangles.push(above - 1, above, point, above - 1, point, left);
    }
  }
  return C.DIM > 2 ? { rest, indices: triangles } : { rest, indices: threads, cells: triangles };
}

/**
 * Whether triangles have no rim, if points at one place are taken as one.
 * @param {Record<string, any>} mesh
 */
export function isClosed({ vertices, indices }) {
  const [firsts, rim] = [new Map(), new Set()];
  const welded = Array.from({ length: vertices.length / 3 }, (_, i) => {
    // To within the rounding of a seam that was worked out twice.
    const key = Array.from(vertices.subarray(3 * i, 3 * i + 3), (x) => Math.round(x / C.MIN_SIZE)).join();
    return firsts.get(key) ?? firsts.set(key, i).get(key);
  });
  for (let i = 0; i < indices.length; i++) {
    const [a, b] = [welded[indices[i]], welded[indices[i % 3 < 2 ? i + 1 : i - 2]]];
    const edge = Math.min(a, b) * welded.length + Math.max(a, b);
    if (a !== b && !rim.delete(edge)) rim.add(edge);
  }
  return !rim.size;
}
