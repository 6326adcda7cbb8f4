// Lists joints among the pieces to paint, so that solids hide them.
import { rotate } from '../../geometry/questions.js';
import { spansOf } from '../paint.js';
import { mix } from './camera.js';
import { BEHIND } from './order.js';
import { placement } from './pieces.js';

/** @import { Pen, World } from '../paint.js' */
/** @import { Pieces } from './pieces.js' */

/** @type {Pen['carry']} */
export function carry(body, point) {
  const { rotation, drawPosition } = body;
  const local = rotate(mix(point, 1, [body.x, body.y, body.z], -1), { ...rotation, w: -rotation.w });
  const offset = rotate(local, body.drawRotation);
  return [drawPosition.x + offset.x, drawPosition.y + offset.y, drawPosition.z + offset.z];
}

/**
 * Each goes behind the dynamic bodies that it joins, since its ends lie inside them.
 * @param {Pieces} pieces which has the bodies already
 * @param {World} world
 */
export function addJoints(pieces, world) {
  const spans = spansOf(world, carry);
  /** @type {number[]} */
  const farthest = [];
  for (let i = 0; spans.length && i < pieces.count; i++) {
    const { index, depth } = pieces.items[i];
    farthest[index] = Math.max(farthest[index] ?? 0, depth);
  }
  placement.set([0, 0, 0, 0, 0, 0, 1]);
  for (const span of spans) {
    const { a, b } = span.joint;
    pieces.add({ shape: 'span', span, middle: mix(span.from, 0.5, span.to, 0.5), size: 0 }, a.index, undefined);
    const piece = pieces.items[pieces.count - 1];
    const depths = [a, b].map((body) => (body?.type === 'dynamic' ? farthest[body.index] : 0) ?? 0);
    piece.depth = Math.max(piece.depth, ...depths) * BEHIND;
  }
}
