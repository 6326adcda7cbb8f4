// Soft bodies.
import { Matter } from './matter.js';

/** @typedef {import('./matter.js').MatterOptions} SoftOptions */

export class SoftBody extends Matter {}

/**
 * @param {import('../world/engine.js').Engine} engine
 * @param {unknown} options
 * @returns {SoftBody}
 */
export function addSoft(engine, options) {
  throw new Error(`Not built: ${engine} ${options}`);
}

/** @type {import('./matters.js').StoredKind} */
export const STORED_SOFT = { Class: SoftBody, write: () => ({}), read: () => 0 };
