// Paints soft bodies and cloth.
import { perGeometry, usable } from '../../../render/looks.js';
import { CLOTH, columnsOf } from '../places.js';
import { paintImage } from './image.js';

/** @import { Context } from '../../../render/paint.js' */

/** Triangles or threads in one path. A path costs more than linear time to paint. */
const BATCH = 8;
/** An outline that turns by less than the first of these cosines is a curve there, and by more than the second a corner. */
const [CURVE, CORNER] = [0.8, 0.5];
/** The opacity of a cloth between its threads, through which its folds show. */
const WEAVE = 0.55;

/** An outline's pairs, joined into rings of points. */
const ringsOf = perGeometry((pairs) => {
  /** @type {Map<number, number[]>} where two rings touch, a point has two ways on */
  const ways = new Map();
  for (let i = 0; i < pairs.length; i += 2) ways.set(pairs[i], [...(ways.get(pairs[i]) ?? []), pairs[i + 1]]);
  return Array.from(ways.keys(), (point) => {
    const ring = [];
    for (let next; (next = ways.get(point)?.pop()) !== undefined;) ring.push((point = next));
    return ring;
  }).filter((ring) => ring.length);
});

/** @type {(ctx: Context, soft: any) => void} */
function addRings(ctx, soft) {
  const [xs, ys] = columnsOf(soft);
  for (const ring of ringsOf(soft.indices)) {
    for (let i = 0, last = ring[ring.length - 1]; i < ring.length; last = ring[i++]) {
      const next = ring[(i + 1) % ring.length];
      const x = xs[ring[i]];
      const y = ys[ring[i]];
      const inX = x - xs[last];
      const inY = y - ys[last];
      const outX = xs[next] - x;
      const outY = ys[next] - y;
      const cos = (inX * outX + inY * outY) / Math.sqrt((inX * inX + inY * inY) * (outX * outX + outY * outY));
      const share = cos > CORNER ? Math.min(1, (cos - CORNER) / (CURVE - CORNER)) / 2 : 0;
      ctx[i ? 'lineTo' : 'moveTo'](x - inX * share, y - inY * share);
      ctx.quadraticCurveTo(x, y, x + outX * share, y + outY * share);
    }
    ctx.closePath();
  }
}

/**
 * Fills triangles, or strokes threads.
 * @param {Context} ctx
 * @param {any} cloth
 * @param {ArrayLike<number>} list
 * @param {number} size the points in each
 */
function paintEach(ctx, cloth, list, size) {
  const [xs, ys] = columnsOf(cloth);
  for (let at = 0; at < list.length;) {
    ctx.beginPath();
    for (let n = 0; n < BATCH && at < list.length; n++, at += size) {
      const a = list[at];
      const b = list[at + 1];
      const c = list[at + size - 1];
      // All are wound one way, or a fold would cut a hole in what it lies on.
      const isBack = (xs[b] - xs[a]) * (ys[c] - ys[a]) < (ys[b] - ys[a]) * (xs[c] - xs[a]);
      ctx.moveTo(xs[a], ys[a]);
      ctx.lineTo(xs[isBack ? c : b], ys[isBack ? c : b]);
      if (size > 2) ctx.lineTo(xs[isBack ? b : c], ys[isBack ? b : c]);
    }
    ctx[size > 2 ? 'fill' : 'stroke']();
  }
}

/**
 * @param {Context} ctx
 * @param {import('../places.js').Shown} shown
 * @param {number} pixel
 */
export function paintSoft(ctx, { matter, kind, fill, style = {} }, pixel) {
  const { globalAlpha } = ctx;
  const isCloth = kind === CLOTH;
  if (style.image) fill = style.fill;
  const stroke = isCloth && !style.image && style.stroke === undefined ? fill : style.stroke;
  /** @type {(list: ArrayLike<number>, size: number) => void} */
  function paint(list, size) {
    if (isCloth) return paintEach(ctx, matter, list, size);
    ctx.beginPath();
    addRings(ctx, matter);
    ctx[size > 2 ? 'fill' : 'stroke']();
  }
  if (isCloth) Object.assign(ctx, { lineWidth: pixel, lineCap: 'butt' });
  if (fill) {
    if (isCloth && !style.fill) ctx.globalAlpha *= WEAVE;
    ctx.fillStyle = usable(ctx, fill);
    paint(matter.cells, 3);
    ctx.globalAlpha = globalAlpha;
  }
  if (style.image) paintImage(ctx, matter, style, pixel);
  if (!stroke) return;
  ctx.strokeStyle = usable(ctx, stroke);
  paint(matter.indices, 2);
}
