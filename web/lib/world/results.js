// Reads what the core has listed in answer to a query.
import * as C from '#built/constants.js';
import { locate } from '#dim/geometry/forms.js';
import { AXES } from '../core/check.js';
import { core, heap } from '../core/instance.js';
import { pointOf } from '../geometry/shapes.js';

/** @typedef {import('./engine.js').Engine} Engine */

/**
 * The bodies whose indices the core has just listed.
 * @param {Engine} engine
 * @param {number} count
 */
export function readIndices(engine, count) {
  const at = core.carom_found() >>> 2;
  const bodies = [];
  for (let i = 0; i < count; i++) bodies.push(engine.handle(heap.u32[at + i] | 0));
  return bodies;
}

/**
 * The hits that the core has just listed.
 * @param {{handle(index: number): unknown}} engine or whatever else knows what was hit
 * @param {number} count
 * @param {number} [span] the length of the cast, if it was one
 * @returns {any[]}
 */
export function readContacts(engine, count, span) {
  const { f64, u32 } = heap;
  const hits = [];
  for (let i = 0, at = core.carom_found() >>> 3; i < count; i++, at += C.HIT_WORDS / 2) {
    const words = 2 * at;
    const hit = pointOf(f64, at + C.HIT_AT_POINT / 2);
    AXES.forEach((axis, k) => (hit[`n${axis}`] = f64[at + C.HIT_AT_NORMAL / 2 + k] + 0));
    if (span !== undefined) Object.assign(hit, { distance: f64[at] * span + 0, fraction: f64[at] + 0 });
    else hit.force = f64[at];
    locate(hit, u32[words + C.HIT_AT_COLUMN] | 0, u32[words + C.HIT_AT_ROW] | 0);
    if ((u32[words + C.HIT_AT_PART] | 0) >= 0) hit.part = u32[words + C.HIT_AT_PART];
    hit.body = engine.handle(u32[words + C.HIT_AT_BODY] | 0);
    hits.push(hit);
  }
  return hits;
}
