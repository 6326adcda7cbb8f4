export {
  boundingBall as boundingSphere,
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
export { axisAngle } from './axis-angle.js';
export * from './types.js';
