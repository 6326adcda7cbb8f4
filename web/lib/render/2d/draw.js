// Draws a 2D world on a canvas.
import { checkNumber, checkOptions } from '../../core/check.js';
import { rotate } from '../../geometry/questions.js';
import { imagerOf } from '../images.js';
import { coatsOf, colorOf, isShown, LINE_WIDTH, looksOf, usable } from '../looks.js';
import { checkContext, checkDrawing, paint, paintDebug, paintSpans, spansOf, TURN } from '../paint.js';
import { paintSprite, styleOf } from '../style.js';
import { readShape } from '../../geometry/shapes.js';
import { addOutline, addScaled, AREAS, boxOf, LINES, place } from './outline.js';

/** @import { Context, CommonDrawOptions, Pen, Picture, Span, Surface, World } from '../paint.js' */
/** @import { Coat, Looks, Outline } from '../looks.js' */
/**
 * `x, y` is the point of the world that shows at the canvas's centre.
 * @typedef {{x?: number, y?: number, zoom?: number}} View
 */
/** @typedef {CommonDrawOptions & {view?: View}} DrawOptions */

const DRAW_OPTIONS = ['view', 'debug', 'style'];
/** Bodies in one path. A fill costs more than linear time in its path, so the gain from batching ends near here. */
const BATCH = 32;
const MIN_ZOOM = 1e-9;

/**
 * @param {string} call
 * @param {World} world
 * @param {DrawOptions} options
 * @param {string[]} [more] further known options
 */
export function check(call, world, options, more = []) {
  checkDrawing(call, world, options, [...DRAW_OPTIONS, ...more]);
  if (options.view === undefined) return;
  const { x = 0, y = 0, zoom = 1 } = checkOptions(call, 'view', options.view, ['x', 'y', 'zoom']);
  checkNumber(call, 'view.x', x);
  checkNumber(call, 'view.y', y);
  checkNumber(call, 'view.zoom', zoom, MIN_ZOOM);
}

/**
 * Adds a body to the path, at its draw pose.
 * @param {Context} ctx
 * @param {World['state']} state
 * @param {Looks} looks
 * @param {number} index
 * @param {number} wanted
 * @param {boolean} isFirst whether it begins a new path
 * @param {Outline} [geometry] a piece of it
 */
function addBody(ctx, { drawX, drawY, drawAngle }, looks, index, wanted, isFirst, geometry = looks.geometries[index]) {
  if (isFirst) ctx.beginPath();
  const x = drawX[index];
  const y = drawY[index];
  const scale = looks.scales[index];
  if (geometry.shape === 'circle') {
    const radius = looks.radii[index] * (scale ?? 1);
    if (!isFirst) ctx.moveTo(x + radius, y); // Browsers have a quick way for a path that is one arc alone.
    ctx.arc(x, y, radius, 0, TURN);
    return AREAS;
  }
  place.x = x;
  place.y = y;
  place.angle = drawAngle[index];
  return scale ? addScaled(ctx, geometry, wanted, scale) : addOutline(ctx, geometry, wanted);
}

/**
 * Paints a compound whose parts have colours of their own.
 * @param {Context} ctx
 * @param {World['state']} state
 * @param {Looks} looks
 * @param {number} index
 * @param {Coat[]} coats
 */
function paintCoats(ctx, state, looks, index, coats) {
  for (const { color = colorOf(looks, index), geometry } of coats) {
    ctx.fillStyle = ctx.strokeStyle = usable(ctx, color);
    if (addBody(ctx, state, looks, index, AREAS | LINES, true, geometry) === AREAS) ctx.fill();
    else ctx.stroke();
  }
}

/**
 * @param {Context} ctx
 * @param {World['state']} state
 * @param {Looks} looks
 * @param {number} index
 * @param {number} wanted
 * @param {any} color
 */
function strokeBody(ctx, state, looks, index, wanted, color) {
  addBody(ctx, state, looks, index, wanted, true);
  ctx.strokeStyle = usable(ctx, color);
  ctx.stroke();
}

/**
 * @param {Context} ctx
 * @param {World['state']} state
 * @param {Looks} looks
 * @param {number} index
 * @param {Record<string, any>} style
 */
function paintImage(ctx, state, looks, index, style) {
  const { drawX, drawY, drawAngle } = state;
  const { geometries } = looks;
  const radius = looks.radii[index];
  const scale = looks.scales[index];
  ctx.save();
  try {
    if (style.clip) {
      addBody(ctx, state, looks, index, AREAS, true);
      ctx.clip();
    }
    ctx.translate(drawX[index], drawY[index]);
    ctx.rotate(drawAngle[index]);
    if (scale) ctx.scale(scale, scale);
    if (style.size) return paintSprite(ctx, style, 0, 0, style.size[0], style.size[1]);
    if (geometries[index].shape === 'circle') return paintSprite(ctx, style, 0, 0, 2 * radius, 2 * radius);
    const { left, top, width, height } = boxOf(geometries[index]);
    paintSprite(ctx, style, left + width / 2, top + height / 2, width, height);
  } finally {
    ctx.restore();
  }
}

/**
 * Paints bodies in the order of their indices. Neighbours of one colour share a path and a fill.
 * @param {Context} ctx
 * @param {World} world
 * @param {DrawOptions['style']} style
 * @param {number} first
 * @param {number} end
 * @param {import('../images.js').Imager} [imager]
 */
function paintBodies(ctx, world, style, first, end, imager) {
  const { state: all } = world;
  const looks = looksOf(world);
  let batchFill;
  let waiting = 0;
  // A body has a turn for each of its images, with a stand-in for the state.
  for (let i = first, state = all, own, images; i < end; state = images?.pop() ?? (i++, all)) {
    if (state === all) {
      own = style && isShown(all, looks, i) ? styleOf(world.body(i), style) : undefined;
      if (!isShown(all, looks, i)) continue;
      images = imager?.(i, own);
    }
    const isOwnFill = own?.fill !== undefined || own?.image;
    const coats = !isOwnFill && looks.geometries[i].parts && coatsOf(looks.geometries[i]);
    const fill = isOwnFill || coats ? own?.fill : colorOf(looks, i);
    if (waiting && (fill !== batchFill || waiting === BATCH)) {
      ctx.fill();
      waiting = 0;
    }
    if (coats) {
      paintCoats(ctx, state, looks, i, coats);
      batchFill = undefined;
    }
    let hasLines = false;
    if (fill) {
      if (fill !== batchFill) ctx.fillStyle = usable(ctx, (batchFill = fill));
      hasLines = addBody(ctx, state, looks, i, AREAS, !waiting++) >= LINES;
    }
    if (!hasLines && !own?.image && !own?.stroke) continue;
    if (waiting) ctx.fill();
    waiting = 0;
    if (own?.image) paintImage(ctx, state, looks, i, own);
    if (own?.stroke) strokeBody(ctx, state, looks, i, AREAS | LINES, own.stroke);
    else if (hasLines) strokeBody(ctx, state, looks, i, LINES, fill);
  }
  if (waiting) ctx.fill();
}

/**
 * @param {World} world
 * @param {DrawOptions} options
 * @param {Surface} surface
 * @returns {Picture}
 */
export function compose(world, { view = {}, debug, style }, { width, height, pixel }) {
  const { x = width / 2, y = height / 2, zoom = 1 } = view;
  const unit = pixel / zoom;
  const imager = imagerOf(world, boxOf);
  return {
    x: width / 2 - x * zoom,
    y: height / 2 - y * zoom,
    zoom,
    boxOf,
    imager,
    bodies(ctx, first = 0, end) {
      if (!end) looksOf(world).matter?.paint(ctx, style, unit);
      ctx.lineWidth = LINE_WIDTH * unit;
      ctx.lineCap = ctx.lineJoin = 'round';
      paintBodies(ctx, world, style, first, end ?? world.state.count, imager);
    },
    marks(ctx) {
      /** @type {Pen} */
      const pen = {
        line(ax, ay, _az, bx, by) {
          ctx.moveTo(ax, ay);
          ctx.lineTo(bx + unit / 100, by); // A line of no length is dropped, where it should show as a dot.
        },
        box: ({ left, top, width, height }) => ctx.rect(left, top, width, height),
        carry(body, [x, y]) {
          const offset = rotate([x - body.x, y - body.y], body.drawAngle - body.angle);
          return [body.drawX + offset.x, body.drawY + offset.y];
        },
      };
      /** @type {Map<string, Span[]>} */
      const byColor = new Map();
      for (const span of spansOf(world, pen.carry)) {
        if (!byColor.get(span.color)?.push(span)) byColor.set(span.color, [span]);
      }
      for (const spans of byColor.values()) paintSpans(ctx, spans, pen.line, unit);
      if (debug) paintDebug(ctx, world, pen, unit, unit);
    },
  };
}

/**
 * Paints a world, at its draw pose. It never clears, honours the current transform and restores the context.
 * @param {Context} ctx
 * @param {World} world
 * @param {DrawOptions} [options]
 */
export function draw(ctx, world, options = {}) {
  checkContext('draw', ctx);
  check('draw', world, options);
  paint(ctx, (surface) => compose(world, options, surface));
}

/**
 * Adds a shape, or a body at its draw pose, to the current path. It neither begins the path nor paints it.
 * @param {Context} ctx
 * @param {import('../../geometry/2d/types.js').ShapeLike} shape
 */
export function trace(ctx, shape) {
  checkContext('trace', ctx);
  const { geometry, pose } = readShape('trace', shape);
  const { drawX: x = pose[0], drawY: y = pose[1], drawAngle: angle = pose[2] } = /** @type {any} */ (shape);
  Object.assign(place, { x, y, angle });
  const { scale = 1 } = geometry;
  if (scale === 1) addOutline(ctx, geometry, AREAS | LINES);
  else addScaled(ctx, geometry, AREAS | LINES, scale);
}
