// The body that a camera follows, and what stands between the two.
import { MAX_COORDINATE } from '#built/constants.js';
import { refusal } from '../../core/check.js';
import { Body, bodyAccess } from '../../world/body.js';
import { raycast } from '../../world/queries.js';
import { looksOf } from '../looks.js';

/** The camera stops this share of the way to what is between, which keeps that out of its near plane. */
const SHORT_OF = 0.9;
/** It comes no nearer than this share of its distance. */
const NEAREST = 0.01;

/**
 * @param {string} call
 * @param {unknown} value
 */
export function checkFollowed(call, value) {
  if (value != null && !(value instanceof Body)) throw refusal(call, 'camera.follow', 'a body or null', value);
  return value ?? undefined;
}

/**
 * @param {string} call
 * @param {Body | null | undefined} body
 * @param {object} world
 */
export function checkOwner(call, body, world) {
  if (body && bodyAccess.engineOf(body).looks.geometries !== looksOf(world).geometries) {
    throw new TypeError(`${call}: camera.follow is a body of another world. Give one of this world's.`);
  }
}

/**
 * How much of the way from a body to a camera is free of static bodies. One that holds the body's origin does not count.
 * @param {Body} body
 * @param {number[]} from
 * @param {number[]} to
 */
export function freeShare(body, from, to) {
  const engine = bodyAccess.engineOf(body);
  if (!engine.address || !to.every((at) => Math.abs(at) <= MAX_COORDINATE)) return 1;
  const hit = raycast(engine, true, from, to, { exclude: body }).find(
    (each) => each.body.type === 'static' && each.body.index >= 0 && each.fraction > 0,
  );
  return hit ? Math.max(NEAREST, SHORT_OF * hit.fraction) : 1;
}
