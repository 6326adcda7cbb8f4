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
