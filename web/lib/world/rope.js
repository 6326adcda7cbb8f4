// Ropes, which are 2D only.
import * as C from '#built/constants.js';
import { checkInteger, checkNumber, checkOptions, checkPoint } from '../core/check.js';
import { core } from '../core/instance.js';
import { addPlanned, planBody } from './add.js';
import { bodyAccess } from './body.js';
import { checkEnds, PLACED_ALL, positionOf } from './join.js';
import { initialNumbers } from './joint-options.js';

/** @typedef {import('./body.js').Body} Body */
/** @typedef {import('./engine.js').Engine} Engine */
/**
 * @typedef {{from?: import('#dim/geometry/types.js').Point, to?: import('#dim/geometry/types.js').Point, links?: number, radius?: number} &
 *   Partial<Pick<import('./types.js').Material, 'density' | 'friction' | 'damping' | 'tag' | 'color'>>} RopeOptions
 */

const MAX_LINKS = 10000;

/**
 * A group, whose bodies pass through each other.
 * @param {Engine} engine
 */
export function newRope(engine) {
  const group = engine.newLabel();
  core.carom_ignore(engine.address, C.LABEL + group, C.LABEL + group, 1);
  return group;
}

/**
 * Makes a body one of a rope's links, or else one that they pass through.
 * @param {Engine} engine
 * @param {number} group
 * @param {Body | null} body
 * @param {boolean} isLink
 */
export function tieToRope({ address }, group, body, isLink) {
  if (body && isLink) core.carom_set_option(address, body.index, C.OPTION_GROUP, group);
  else if (body) core.carom_ignore(address, C.LABEL + group, body.index, 1);
}

/**
 * @param {number} group
 * @param {Body | null} body
 */
export const isLinkOf = (group, body) =>
  !!body && core.carom_get_option(bodyAccess.engineOf(body).address, body.index, C.OPTION_GROUP) === group;

/**
 * @param {Engine} engine
 * @param {unknown} first
 * @param {unknown} second
 * @param {unknown} given
 */
export function rope(engine, first, second, given) {
  const call = 'world.rope';
  const known = ['from', 'to', 'links', 'radius', 'density', 'friction', 'damping', 'tag', 'color'];
  const { from, to, links = 20, radius, ...material } = checkOptions(call, 'options', given, known);
  const ends = checkEnds(engine, call, [first, second]);
  const [[x, y], [endX, endY]] = [from, to].map((point, side) => {
    const body = ends[side];
    return checkPoint(call, known[side], point === undefined && body ? positionOf(body) : point);
  });
  checkInteger(call, 'links', links, 1, MAX_LINKS);
  const [dx, dy] = [(endX - x) / links / 2, (endY - y) / links / 2];
  const half = Math.sqrt(dx * dx + dy * dy);
  if (half < 4 * C.MIN_SIZE) throw new RangeError(`${call}: from and to are at one place. Move them apart.`);
  const thickness = radius === undefined ? half / 2 : checkNumber(call, 'radius', radius, C.MIN_SIZE, C.MAX_SIZE);
  const plan = planBody(call, { ...material, shape: 'capsule', points: [-dx, -dy, dx, dy], radius: thickness });
  /** @param {number} halves of a link */
  const pointAt = (halves) => [x + dx * halves, y + dy * halves];
  engine.reserve(links);
  const group = newRope(engine);
  for (const end of ends) tieToRope(engine, group, end, false);
  plan.numbers[C.OPTION_GROUP - C.OPTION_COUNT + plan.numbers.length] = group;
  const bodies = Array.from({ length: links }, (_, i) => {
    plan.numbers.splice(0, 2, ...pointAt(2 * i + 1));
    return engine.handle(addPlanned(engine, call, plan));
  });
  const joints = [ends[0], ...bodies.slice(0, -1), ends[1]].map((other, i) => {
    const numbers = initialNumbers('hinge');
    numbers[C.FIELD_ROPE] = group;
    numbers.splice(C.FIELD_VECTORS, 4, ...pointAt(2 * i), ...pointAt(2 * i));
    return engine.joints.add(bodies[Math.min(i, links - 1)], other, numbers, PLACED_ALL);
  });
  return { bodies, joints };
}
