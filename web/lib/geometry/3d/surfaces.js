// Reads meshes, height fields and voxels. They are large, so their numbers are kept in typed arrays, and those that can
// change in a journal.
import * as C from '#built/constants.js';
import { checkInteger, checkNumber, checkPoint, isCoordinate, isList, isObject, refusal } from '../../core/check.js';
import { flatPoints } from '../foreign.js';
import { Journal } from '../journal.js';

/** @typedef {import('../shapes.js').Geometry} Geometry */
/** @typedef {Omit<import('../shapes.js').Form, 'fields'>} SurfaceForm */

export const MAX_VOXEL = 65535;

/**
 * A list of numbers, which may come in a `BufferAttribute`.
 * @param {string} call
 * @param {string} field
 * @param {any} value
 * @returns {ArrayLike<any>}
 */
function listIn(call, field, value) {
  const list = value?.itemSize === 1 ? value.array : value;
  if (!isList(list)) throw refusal(call, field, 'a flat list of numbers', value);
  return list;
}

/**
 * Copies numbers that must be coordinates or, given `most`, whole numbers from 0 to that.
 * @template {Float32Array | Uint32Array | Uint16Array} T
 * @param {string} call
 * @param {string} field
 * @param {ArrayLike<any>} list
 * @param {T} copy
 * @param {number} [most]
 */
function checked(call, field, list, copy, most) {
  for (let i = 0, { length } = list; i < length; i++) {
    const value = list[i];
    if (most === undefined) {
      if (!isCoordinate(value)) checkNumber(call, `${field}[${i}]`, value);
    } else if (typeof value !== 'number' || value >>> 0 !== value || value > most) {
      checkInteger(call, `${field}[${i}]`, value, 0, most);
    }
    copy[i] = value;
  }
  return copy;
}

/**
 * How many groups of `size` fill a list.
 * @param {string} call
 * @param {string} field
 * @param {number} length
 * @param {number} size
 * @param {string} group what one is, with an s
 * @param {number} least
 * @param {number} most
 */
function countGroups(call, field, length, size, group, least, most) {
  const count = length / size;
  if (count % 1)
    throw new RangeError(`${call}: ${field} has a length of ${length}, which does not fill ${group} of ${size}.`);
  if (count < least || count > most) {
    const bound = count < least ? `least is ${least}` : `most is ${Math.floor(most)}. Share them among several bodies`;
    throw new RangeError(`${call}: ${field} makes ${count} ${group}, and the ${bound}.`);
  }
  return count;
}

/**
 * @param {string} call
 * @param {unknown} cellSize
 * @param {number[]} sides in cells
 */
const checkCellSize = (call, cellSize, ...sides) =>
  checkNumber(call, 'cellSize', cellSize, C.MIN_SIZE, C.MAX_SIZE / Math.max(...sides));

/** @param {Float32Array} floats as a plain list, with no more digits than it takes to read them back */
const shortly = (floats) =>
  Array.from(floats, (value) => {
    if (Number.isNaN(value)) return null;
    const short = value % 1 ? +value.toPrecision(7) : value + 0;
    return Math.fround(short) === value ? short : +value.toPrecision(9);
  });

/** @type {SurfaceForm} */
export const MESH = {
  kind: C.SHAPE_MESH,
  read(call, options) {
    const points = flatPoints(call, 'points', options.points);
    if (!isList(points)) throw refusal(call, 'points', 'a list of points, or one flat list of numbers', points);
    const flat = !isObject(points[0]);
    const count = countGroups(call, 'points', points.length, flat ? 3 : 1, 'points', 3, C.MAX_MESH_POINTS);
    const given = (options.indices ?? undefined) === undefined ? undefined : listIn(call, 'indices', options.indices);
    const field = given ? 'indices' : 'points, with no indices,';
    countGroups(call, field, given?.length ?? count, 3, 'triangles', 1, C.MAX_TRIANGLES);
    const vertices = new Float32Array(3 * count);
    if (flat) checked(call, 'points', points, vertices);
    else for (let i = 0; i < count; i++) vertices.set(checkPoint(call, `points[${i}]`, points[i]), 3 * i);
    const indices = given
      ? checked(call, 'indices', given, new Uint32Array(given.length), count - 1)
      : new Uint32Array(count).map((_, i) => i);
    return { shape: 'mesh', vertices, indices, isIndexed: !!given };
  },
  recipe: ({ vertices, indices }) => [[vertices.length / 3, indices.length / 3], vertices, indices],
  toJSON: ({ vertices, indices, isIndexed }) => ({
    points: shortly(vertices),
    ...(isIndexed && { indices: Array.from(indices) }),
  }),
};

/** @type {(call: string, field: string, value: unknown) => number} gives NaN for a hole */
export const checkHeight = (call, field, value) =>
  value === null || Number.isNaN(value) ? NaN : checkNumber(call, field, value);

/** @type {SurfaceForm} */
export const HEIGHTFIELD = {
  kind: C.SHAPE_HEIGHTFIELD,
  read(call, options) {
    const list = listIn(call, 'heights', options.heights);
    const columns = checkInteger(call, 'columns', options.columns, 2, C.MAX_HEIGHTS / 2);
    const rowCount = countGroups(call, 'heights', list.length, columns, 'rows', 2, C.MAX_HEIGHTS / columns);
    const cellSize = checkCellSize(call, options.cellSize, columns, rowCount);
    const heights = new Float32Array(list.length);
    for (let i = 0; i < list.length; i++)
      heights[i] = isCoordinate(list[i]) ? list[i] : checkHeight(call, `heights[${i}]`, list[i]);
    return { shape: 'heightfield', heights, columns, rowCount, cellSize, journal: new Journal(heights) };
  },
  recipe: ({ columns, rowCount, cellSize, heights }) => [[columns, rowCount, cellSize], heights],
  toJSON: ({ heights, columns, cellSize }) => ({ heights: shortly(heights), columns, cellSize }),
};

/**
 * The cells as `{runs: [count, value, ...]}`, unless a plain list is shorter.
 * @param {Uint16Array} cells
 */
function cellsToJSON(cells) {
  const runs = [];
  for (let start = 0, end = 0; start < cells.length; start = end) {
    while (cells[end] === cells[start]) end++;
    if (runs.push(end - start, cells[start]) > cells.length / 2) return Array.from(cells);
  }
  return { runs };
}

/** @type {SurfaceForm} */
export const VOXELS = {
  kind: C.SHAPE_VOXELS,
  read(call, options) {
    const runs = options.cells?.runs === undefined ? undefined : listIn(call, 'cells.runs', options.cells.runs);
    const list = runs ?? listIn(call, 'cells', options.cells);
    const columns = checkInteger(call, 'columns', options.columns, 1, C.MAX_VOXEL_SIDE);
    const rowCount = checkInteger(call, 'rowCount', options.rowCount, 1, C.MAX_VOXEL_SIDE);
    let length = runs ? 0 : list.length;
    for (let i = 0; runs && i < runs.length; i += 2) {
      length += checkInteger(call, `cells.runs[${i}]`, runs[i], 0, C.MAX_VOXELS);
      checkInteger(call, `cells.runs[${i + 1}]`, runs[i + 1], 0, MAX_VOXEL);
    }
    const most = Math.min(C.MAX_VOXELS / (columns * rowCount), C.MAX_VOXEL_SIDE);
    const layers = countGroups(call, 'cells', length, columns * rowCount, 'layers', 1, most);
    const cellSize = checkCellSize(call, options.cellSize, columns, rowCount, layers);
    const cells = new Uint16Array(length);
    if (runs) for (let i = 0, at = 0; i < runs.length; i += 2) cells.fill(runs[i + 1], at, (at += runs[i]));
    else if (list instanceof Uint8Array || list instanceof Uint16Array) cells.set(list);
    else checked(call, 'cells', list, cells, MAX_VOXEL);
    return { shape: 'voxels', cells, columns, rowCount, layers, cellSize, journal: new Journal(cells) };
  },
  recipe: ({ columns, rowCount, layers, cellSize }) => [[columns, rowCount, layers, cellSize]],
  toJSON: ({ cells, columns, rowCount, cellSize }) => ({ cells: cellsToJSON(cells), columns, rowCount, cellSize }),
};
