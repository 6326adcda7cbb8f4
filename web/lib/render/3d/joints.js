// Lists joints among the pieces to paint, so that solids hide them.
import { rotate } from '../../geometry/questions.js';
import { pointOf } from '../../geometry/shapes.js';
import { spansOf } from '../paint.js';
import { mix } from './camera.js';
import { placement } from './pieces.js';

/** @import { Pen, World } from '../paint.js' */
/** @import { Lens } from './camera.js' */
/** @import { Pieces } from './pieces.js' */

/** @type {Pen['carry']} */
export function carry(body, point) {
  const { rotation, drawPosition } = body;
  const local = rotate(mix(point, 1, [body.x, body.y, body.z], -1), { ...rotation, w: -rotation.w });
  const offset = rotate(local, body.drawRotation);
  return [drawPosition.x + offset.x, drawPosition.y + offset.y, drawPosition.z + offset.z];
}

/**
 * Each is ordered as a capsule that is as thick as its line.
 * @param {Pieces} pieces
 * @param {World} world
 * @param {Lens} lens
 * @param {number} pixel
 */
export function addJoints(pieces, world, lens, pixel) {
  placement.set([0, 0, 0, 0, 0, 0, 1]);
  for (const span of spansOf(world, carry)) {
    const { joint, from, to } = span;
    const radius = (pixel * Math.max(lens.see(mix(from, 0.5, to, 0.5))[2], lens.near)) / lens.focalLength;
    // Its ends lie inside the bodies that it joins.
    const holders = [joint.a, joint.b].map((body) => body?.type === 'dynamic' && body.index);
    pieces.add({ shape: 'capsule', points: [pointOf(from), pointOf(to)], radius, span, holders }, -1, undefined);
  }
}
