// The entry 'carom/3d'.
import { GameBody } from '../game/3d/body.js';
import { extendBody } from '../world/body.js';
import { facesOf } from '../render/3d/faces.js';
import { World } from '../world/world.js';

extendBody(GameBody);
// For carom/three, which has no core of its own.
Object.defineProperty(World.prototype, Symbol.for('carom.faces'), { value: facesOf });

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
} from '../geometry/questions.js';
export { axisAngle } from '../geometry/3d/axis-angle.js';
export * from '../geometry/3d/types.js';
export { run } from '../render/run.js';
export { draw, trace } from '../render/3d/draw.js';
export { project } from '../render/3d/camera.js';

/** @typedef {import('../render/3d/camera.js').Camera} Camera */
/** @typedef {import('../render/3d/draw.js').DrawOptions} DrawOptions */
/** @typedef {import('../render/looks.js').BodyStyle} BodyStyle */
/** @typedef {import('../render/run.js').RunOptions} RunOptions */
/** @typedef {import('../render/run.js').Loop} Loop */
export { World } from '../world/world.js';
export * from '../world/types.js';
