// Checks what `world.rope` is given, and gives handles to what the core makes of it.
import * as C from '#built/constants.js';
import { checkInteger, checkNumber, checkOptions, checkPoint } from '../core/check.js';
import { core, found, sendDoubles } from '../core/instance.js';
import { distanceOf } from '../geometry/vectors.js';
import { adopt, planBody } from './add.js';
import { checkEnds, positionOf } from './join.js';
import { COLUMNS } from './state.js';

/** @typedef {import('./engine.js').Engine} Engine */
/**
 * @typedef {{from?: import('#dim/geometry/types.js').Point, to?: import('#dim/geometry/types.js').Point, links?: number, radius?: number} &
 *   Partial<Pick<import('./types.js').Material, 'density' | 'friction' | 'damping' | 'tag' | 'color'>>} RopeOptions
 */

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
  const [start, end] = [from, to].map((point, side) => {
    const body = ends[side];
    return checkPoint(call, known[side], point === undefined && body ? positionOf(body) : point);
  });
  checkInteger(call, 'links', links, 1, C.MAX_LINKS);
  const half = distanceOf(start, end) / links / 2;
  if (half < 4 * C.MIN_SIZE) throw new RangeError(`${call}: from and to are at one place. Move them apart.`);
  const thickness = radius === undefined ? half / 2 : checkNumber(call, 'radius', radius, C.MIN_SIZE, C.MAX_SIZE);
  const points = [-1, 1].flatMap((sign) => start.map((part, i) => (sign * (end[i] - part)) / links / 2));
  const plan = planBody(call, { ...material, shape: 'capsule', points, radius: thickness });
  engine.reserve(links);
  engine.joints.takeIn(...ends);
  const options = plan.numbers.slice(COLUMNS.length);
  options[C.OPTION_TAG] = engine.tagId(plan.tag);
  options[C.OPTION_GROUP] = core.carom_rope_group(engine.address, 0) || engine.newLabel();
  const [endsAt, optionsAt] = sendDoubles([...start, ...end], options, 'f32');
  const [a, b] = ends.map((body) => body?.index ?? C.NO_BODY);
  if (!core.carom_rope(engine.address, a, b, endsAt, links, thickness, optionsAt)) {
    throw new RangeError(`${call}: a link is too large. Keep its size within ${C.MAX_SIZE}.`);
  }
  const made = found(2 * links + 1);
  const bodies = Array.from(made.subarray(0, links), (index) => engine.handle(adopt(engine, index, plan, 1)));
  const joints = [ends[0], ...bodies.slice(0, -1), ends[1]].map((other, i) =>
    engine.joints.adopt(
      made[links + i],
      C.DIM === 2 ? C.JOINT_HINGE : C.JOINT_BALL,
      bodies[Math.min(i, links - 1)],
      other,
    ),
  );
  engine.events.tell([], made.subarray(0, links));
  return { bodies, joints };
}
