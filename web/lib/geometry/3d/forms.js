// The shapes of 3D.
import * as C from '#built/constants.js';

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
]);
