// Paints a style's image on a soft body. It covers the box of the shape at rest, and each triangle carries its part.
import { SOFT_REST } from '#built/constants.js';
import { perGeometry } from '../../../render/looks.js';
import { paintSprite } from '../../../render/style.js';
import { insideOf } from '../../matter.js';
import { floatsOf } from '../../soft.js';
import { columnsOf } from '../places.js';

/** Its points at rest, by axis, about the middle of their box; and the sides of that. */
const restOf = perGeometry((/** @type {any} */ soft) => {
  const rest = floatsOf(insideOf(soft), SOFT_REST);
  return [0, 1].map((axis) => {
    const column = rest.filter((_, i) => i % 2 === axis);
    const [low, high] = [Math.min, Math.max].map((pick) => column.reduce((a, b) => pick(a, b)));
    return { column: column.map((at) => at - (low + high) / 2), side: high - low };
  });
});

/** @type {(column: Float32Array, count: number) => number} */
const meanOf = (column, count) => column.subarray(0, count).reduce((sum, at) => sum + at / count, 0);

/** The triangle in hand: x, y, and x and y at rest, each of its first corner and of two edges. */
const t = new Float64Array(12);

/**
 * Clips to that triangle, with each side moved out, or the page would show through the seams.
 * @param {import('../../../render/paint.js').Context} ctx
 * @param {number} margin which is below 0 if the triangle is wound backward
 */
function clip(ctx, margin) {
  ctx.beginPath();
  for (let i = 1, x = t[0], y = t[3]; i < 4; i++) {
    const alongX = t[0] + (i < 3 ? t[i] : 0) - x;
    const alongY = t[3] + (i < 3 ? t[3 + i] : 0) - y;
    const out = margin / Math.sqrt(alongX * alongX + alongY * alongY);
    ctx.lineTo(x + alongY * out, y - alongX * out);
    ctx.lineTo((x += alongX) + alongY * out, (y += alongY) - alongX * out);
  }
  ctx.clip();
}

/**
 * A balloon's triangles meet at its middle.
 * @param {import('../../../render/paint.js').Context} ctx
 * @param {any} soft
 * @param {Record<string, any>} style
 * @param {number} pixel
 */
export function paintImage(ctx, soft, style, pixel) {
  const rest = restOf(soft);
  const columns = [...columnsOf(soft), ...rest.map(({ column }) => column)];
  const means = columns.map((column) => meanOf(column, rest[0].column.length));
  const [list, size] = soft.inflation ? [soft.indices, 2] : [soft.cells, 3];
  const { 0: width, 1: height } = style.size ?? rest.map(({ side }) => side);
  for (let at = 0; at < list.length; at += size) {
    for (let k = 0; k < 4; k++) {
      t[3 * k] = size > 2 ? columns[k][list[at + 2]] : means[k];
      for (let edge = 0; edge < 2; edge++) t[3 * k + 1 + edge] = columns[k][list[at + edge]] - t[3 * k];
    }
    const area = t[7] * t[11] - t[8] * t[10];
    const now = t[1] * t[5] - t[2] * t[4];
    if (!now) continue;
    ctx.save();
    try {
      clip(ctx, Math.sign(now) * pixel);
      ctx.transform(t[1], t[4], t[2], t[5], t[0], t[3]);
      ctx.transform(t[11] / area, -t[10] / area, -t[8] / area, t[7] / area, 0, 0);
      ctx.translate(-t[6], -t[9]);
      paintSprite(ctx, style, 0, 0, width, height);
    } finally {
      ctx.restore();
    }
  }
}
