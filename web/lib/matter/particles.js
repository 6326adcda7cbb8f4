// Liquids and sand.
import { Matter } from './matter.js';

/** @typedef {import('./matter.js').MatterOptions} ParticlesOptions */

export class Particles extends Matter {}

/**
 * @param {import('../world/engine.js').Engine} engine
 * @param {unknown} options
 * @returns {Particles}
 */
export function addParticles(engine, options) {
  throw new Error(`Not built: ${engine} ${options}`);
}

/** @type {import('./matters.js').StoredKind} */
export const STORED_PARTICLES = { Class: Particles, write: () => ({}), read: () => 0 };
