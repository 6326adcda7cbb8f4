// The entry 'carom/soft'.
export * from './index.js';
export { World } from '../matter/world.js';

/** @typedef {import('../matter/soft.js').SoftBody} SoftBody */
/** @typedef {import('../matter/soft.js').SoftOptions} SoftOptions */
/** @typedef {import('../matter/particles.js').Particles} Particles */
/** @typedef {import('../matter/particles.js').ParticlesOptions} ParticlesOptions */
/** @typedef {import('../matter/points.js').PointState} PointState */
