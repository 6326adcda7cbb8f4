// The entry 'carom'.
import { GameBody } from '../game/2d/body.js';
import { extendBody } from '../world/body.js';

extendBody(GameBody);

export * from './geometry.js';
export { run } from '../render/run.js';
export { draw } from '../render/2d/draw.js';

/** @typedef {import('../render/2d/draw.js').View} View */
/** @typedef {import('../render/2d/draw.js').DrawOptions} DrawOptions */
/** @typedef {import('../render/looks.js').BodyStyle} BodyStyle */
/** @typedef {import('../render/run.js').RunOptions} RunOptions */
/** @typedef {import('../render/run.js').Loop} Loop */
export { World } from '../world/world.js';
export * from '../world/types.js';
