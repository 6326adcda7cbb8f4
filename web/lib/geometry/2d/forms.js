// The shapes of 2D.
import * as C from '#built/constants.js';
import { readTilemap, tilemapToJSON } from './tiles.js';

export const BALL = 'circle';
export const BOX = 'rect';
export const POLYTOPE = 'polygon';
export const SIZES = ['width', 'height'];
export const CORNER = ['left', 'top'];

const PLACED = ['shape', 'x', 'y', 'angle'];
const BOXED = [...PLACED, ...SIZES, ...CORNER];

/** @type {Map<unknown, import('../shapes.js').Form>} */
export const FORMS = new Map([
  [BALL, { kind: C.SHAPE_BALL, fields: [...PLACED, 'radius'] }],
  [BOX, { kind: C.SHAPE_BOX, fields: [...BOXED, 'cornerRadius'] }],
  ['ellipse', { kind: C.SHAPE_ELLIPSE, fields: BOXED }],
  ['capsule', { kind: C.SHAPE_CAPSULE, fields: [...BOXED, 'points', 'radius'] }],
  ['segment', { kind: C.SHAPE_CAPSULE, fields: [...PLACED, 'points'] }],
  [POLYTOPE, { kind: C.SHAPE_POLYTOPE, fields: [...PLACED, 'points', 'holes', 'cornerRadius', 'patches'] }],
  ['chain', { kind: C.SHAPE_CHAIN, fields: [...PLACED, 'points', 'loop'] }],
  ['compound', { kind: C.SHAPE_COMPOUND, fields: [...PLACED, 'parts'] }],
  [
    'tilemap',
    {
      kind: C.SHAPE_TILEMAP,
      fields: [...PLACED, ...CORNER, 'tileSize', 'rows', 'tiles'],
      read: readTilemap,
      toJSON: tilemapToJSON,
    },
  ],
]);

/**
 * Adds to a hit where on its shape it lies, from the core's column and row.
 * @param {Record<string, any>} hit
 * @param {number} column
 * @param {number} row
 */
export function locate(hit, column, row) {
  if (column >= 0) Object.assign(hit, { column, row });
}
