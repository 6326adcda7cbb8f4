// Paints a world's bodies and joints from far to near, with a 2D context alone.
import { isShown, looksOf } from '../looks.js';
import { paintSpans } from '../paint.js';
import { addJoints } from './joints.js';
import { inOrder } from './order.js';
import { addLine } from './perspective.js';
import { bodyAdder, piecesOf, placement } from './pieces.js';
import { addPiece, paintPiece } from './shading.js';
import { wheelsOf } from './wheels.js';

/** @import { Context, Pen, Surface, World } from '../paint.js' */
/** @import { Lens } from './camera.js' */
/** @import { Styles } from './draw.js' */
/** @import { Easel } from './shading.js' */
/** @import { Silhouette } from './silhouette.js' */

/**
 * Keeps what is painted next off a piece.
 * @param {Easel} easel
 * @param {Silhouette} cover
 * @param {number} reach of the canvas from its centre, at most
 */
function spare({ ctx, lens, looks }, { piece, hull }, reach) {
  ctx.beginPath();
  ctx.rect(-reach, -reach, 2 * reach, 2 * reach);
  if (piece.isRound) addPiece(ctx, lens, piece, looks.radii);
  else for (let i = 0; i < hull.length; i += 2) ctx[i ? 'lineTo' : 'moveTo'](hull.points[i], hull.points[i + 1]);
  ctx.clip('evenodd');
}

/**
 * @param {Context} ctx
 * @param {World} world
 * @param {Lens} lens
 * @param {Styles | undefined} styles
 * @param {Surface} surface
 */
export function paintBodies(ctx, world, lens, styles, surface) {
  const { pixel } = surface;
  const [looks, pieces] = [looksOf(world), piecesOf(world)];
  const addBody = bodyAdder(pieces, world);
  pieces.begin(lens, surface);
  for (let i = 0, { state } = world; i < state.count; i++) {
    if (isShown(state, looks, i)) addBody(i, styles?.[i]);
  }
  for (const { geometry, index, pose } of wheelsOf(world)) {
    placement.set(pose);
    pieces.add(geometry, index, undefined);
  }
  addJoints(pieces, world, lens, pixel);
  const easel = { ctx, lens, looks, pixel, alpha: ctx.globalAlpha ?? 1 };
  const reach = 8 * Math.max(surface.width, surface.height, lens.focalLength);
  /** @type {Pen['line']} */
  const line = (ax, ay, az, bx, by, bz) => addLine(ctx, lens, [ax, ay, az], [bx, by, bz]);
  ctx.lineJoin = 'round';
  inOrder(easel, pieces, looks.matter?.listSpecks(easel, surface) ?? [], (next) => {
    const { piece, covers } = next;
    if (covers) ctx.save();
    try {
      covers?.forEach((cover) => spare(easel, cover, reach));
      if (next.paint) next.paint(easel);
      else if (piece.geometry.span) paintSpans(ctx, [piece.geometry.span], line, pixel);
      else paintPiece(easel, piece);
    } finally {
      if (covers) ctx.restore();
    }
  });
}
