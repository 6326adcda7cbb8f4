// The shapes of 3D.
import * as C from '#built/constants.js';
import { SOLID } from './solids.js';
import { HEIGHTFIELD, MESH, VOXELS } from './surfaces.js';

export const BALL = 'sphere';
export const BOX = 'box';
export const POLYTOPE = 'hull';
export const SIZES = ['width', 'height', 'depth'];
export const CORNER = ['left', 'top', 'front'];

const PLACED = ['shape', 'x', 'y', 'z', 'rotation'];

/** @type {Map<unknown, import('../shapes.js').Form>} */
export const FORMS = new Map([
  [BALL, { kind: C.SHAPE_BALL, fields: [...PLACED, 'radius'] }],
  [BOX, { kind: C.SHAPE_BOX, fields: [...PLACED, ...SIZES, ...CORNER] }],
  ['capsule', { kind: C.SHAPE_CAPSULE, fields: [...PLACED, 'points', 'radius', 'height'] }],
  [POLYTOPE, { kind: C.SHAPE_POLYTOPE, fields: [...PLACED, 'points'] }],
  ['compound', { kind: C.SHAPE_COMPOUND, fields: [...PLACED, 'parts'] }],
  ['cylinder', { kind: C.SHAPE_CYLINDER, fields: [...PLACED, 'radius', 'height'] }],
  ['cone', { kind: C.SHAPE_CONE, fields: [...PLACED, 'radius', 'height'] }],
  ['solid', { ...SOLID, fields: [...PLACED, 'points', 'indices'] }],
  ['mesh', { ...MESH, fields: [...PLACED, 'points', 'indices'] }],
  ['heightfield', { ...HEIGHTFIELD, fields: [...PLACED, 'heights', 'columns', 'cellSize'] }],
  ['voxels', { ...VOXELS, fields: [...PLACED, 'cells', 'columns', 'rowCount', 'cellSize'] }],
]);

/**
 * Adds to a hit where on its shape it lies, from the core's column and row.
 * @param {Record<string, any>} hit
 * @param {number} column
 * @param {number} row
 */
export function locate(hit, column, row) {
  if (column < 0) return;
  if (row < 0) hit.triangle = column;
  else hit.cell = { x: column, y: row % C.MAX_VOXEL_SIDE, z: Math.floor(row / C.MAX_VOXEL_SIDE) };
}
