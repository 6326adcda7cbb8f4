export {
  boundingBall as boundingCircle,
  boundingBox,
  closest,
  contact,
  contains,
  distance,
  overlaps,
  raycast,
  rotate,
  sweep,
} from '../geometry.js';
export * from './types.js';
export { run } from '../run.js';
export { draw, trace } from './draw.js';

/** @typedef {import('./draw.js').View} View */
/** @typedef {import('./draw.js').DrawOptions} DrawOptions */
/** @typedef {import('../looks.js').BodyStyle} BodyStyle */
/** @typedef {import('../run.js').RunOptions} RunOptions */
/** @typedef {import('../run.js').Loop} Loop */
export { World } from '../world/world.js';
export * from '../world/types.js';
