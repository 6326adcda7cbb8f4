// The entry 'carom/geometry': the calls of 'carom' that need no world.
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
} from '../geometry/questions.js';
export * from '../geometry/2d/types.js';
export { trace } from '../render/2d/draw.js';
