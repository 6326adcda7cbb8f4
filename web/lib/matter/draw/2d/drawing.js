// Paints the matter of a 2D world. Renderers find this as `looks.matter`.
import { LINE_WIDTH, usable } from '../../../render/looks.js';
import { TURN } from '../../../render/paint.js';
import { periodOf } from '../../../world/bounds.js';
import { boundsOf, boxOf, LIQUID, listShown, listSpots, shiftsOf, SPOT, spots } from '../places.js';
import { FULL, tonesOf } from '../tones.js';
import { paintSoft } from './soft.js';
import { addLiquid, REACH } from './surface.js';

/** @import { Context } from '../../../render/paint.js' */
/** @import { Grains } from '../../../render/frame.js' */
/** @import { Shown, Style } from '../places.js' */
/**
 * A renderer that shows grains in its own way, and the rest on a layer.
 * @typedef {object} Sink
 * @property {(grains: Grains) => void} addGrains
 * @property {() => void} open saves the context, and makes it ready to be painted on
 */

/** A grain's radius, in spacings: enough to close the gaps of a square lattice nearly. */
const GRAIN = 0.65;
/** A grain keeps its tone, which shows how a heap flows. */
const GRAIN_TONES = [FULL - 11, FULL - 5, FULL, FULL + 10, FULL - 2];
const BED_TONE = FULL - 15;
/** A grain of a smaller radius, in CSS pixels, is a square, which is several times quicker. */
const MIN_ROUND = 2.5;

/** @type {(ctx: Context, shown: Shown, pixel: number) => Grains} */
function grainsOf(ctx, { matter, fill }, pixel) {
  const radius = GRAIN * matter.spacing;
  const end = listSpots(matter, radius);
  return { spots, end, radius, isRound: radius > MIN_ROUND * pixel, colors: GRAIN_TONES.map(tonesOf(ctx, fill)) };
}

/** @type {(ctx: Context, shown: Shown, pixel: number) => void} */
function paintSand(ctx, shown, pixel) {
  const { spots, end, radius, isRound, colors } = grainsOf(ctx, shown, pixel);
  colors.forEach((color, tone) => {
    ctx.fillStyle = color;
    for (let at = 0; at < end; at += SPOT) {
      if ((spots[at + 2] | 0) % colors.length !== tone) continue;
      if (isRound) {
        ctx.beginPath();
        ctx.arc(spots[at], spots[at + 1], radius, 0, TURN);
        ctx.fill();
      } else ctx.fillRect(spots[at] - radius, spots[at + 1] - radius, 2 * radius, 2 * radius);
    }
  });
}

/** @type {(ctx: Context, shown: Shown) => void} */
function paintLiquid(ctx, { matter, fill, style }) {
  const bounds = boundsOf(matter);
  const period = periodOf(bounds);
  if (period) {
    // It goes on a little way past an edge that wraps, so that its surface meets that edge level.
    const [middle, half] = boxOf(matter);
    const reach = half.map((part) => part + REACH * matter.spacing);
    const [left, top] = [bounds.left, bounds.top].map((side, k) => (period[k] ? side : middle[k] - reach[k]));
    ctx.beginPath();
    ctx.rect(left, top, period[0] || 2 * reach[0], period[1] || 2 * reach[1]);
    ctx.clip();
  }
  ctx.beginPath();
  addLiquid(ctx, matter);
  // The outline lies under the fill, which hides it where drops run into the rest.
  if (style?.stroke) {
    ctx.strokeStyle = usable(ctx, style.stroke);
    if (fill) ctx.lineWidth *= 2;
    ctx.stroke();
  }
  if (!fill) return;
  ctx.fillStyle = usable(ctx, fill);
  ctx.fill();
}

export class Drawing {
  /** @param {import('../../matters.js').Matters} matters */
  constructor(matters) {
    this.matters = matters;
  }

  /**
   * @param {Context} ctx
   * @param {Style} style
   * @param {number} pixel the length in the world of one CSS pixel
   * @param {Sink} [sink]
   */
  paint(ctx, style, pixel, sink) {
    /** @type {(painter: typeof paintSand, shown: Shown, shift?: number[]) => void} */
    function paintWith(painter, shown, [x, y] = []) {
      if (sink) sink.open();
      else ctx.save();
      try {
        if (x || y) ctx.translate(x, y);
        ctx.lineWidth = LINE_WIDTH * pixel;
        ctx.lineJoin = 'round';
        painter(ctx, shown, pixel);
      } finally {
        ctx.restore();
      }
    }
    for (const shown of listShown(this.matters, style)) {
      const { matter, kind, fill } = shown;
      if (kind > LIQUID) for (const shift of shiftsOf(matter)) paintWith(paintSoft, shown, shift);
      else if (kind === LIQUID) paintWith(paintLiquid, shown);
      else if (fill) {
        paintWith(paintLiquid, { matter, kind, fill: tonesOf(ctx, fill)(BED_TONE) });
        if (sink && typeof fill === 'string') sink.addGrains(grainsOf(ctx, shown, pixel));
        else paintWith(paintSand, shown);
      }
    }
  }
}
