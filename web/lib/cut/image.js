// Traces the opaque pixels of an image.
import { contours } from 'd3-contour';
import { checkInteger, checkNumber, checkOptions, isList, isObject, refusal } from '../core/check.js';
import { cellFor, clip } from './clip.js';
import { shapeOf } from './outline.js';
import { areaIn, before, gap, perimeterOf, shifted } from './rings.js';

/** @import { Ring } from './rings.js' */
/** @typedef {import('./types.js').Outline} Outline */
/**
 * @typedef {object} ImageOptions
 * @property {number} [threshold] the least opacity that is solid; 0.5 by default
 * @property {number} [tolerance] how many pixels the outline may stray by; 1 by default
 * @property {ArrayLike<number>} [frame] x, y, width and height of the part to trace
 */

const CALL = 'shapeFromImage';

/** @type {(image: any) => [number, number]} */
const sizesOf = (image) => [
  image?.naturalWidth ?? image?.videoWidth ?? image?.width,
  image?.naturalHeight ?? image?.videoHeight ?? image?.height,
];

/**
 * @param {any} image
 * @param {unknown} given
 */
function readFrame(image, given) {
  const sizes = sizesOf(image);
  if (!isObject(image) || !sizes.every(Number.isInteger)) {
    throw refusal(CALL, 'image', 'an image, a canvas or an ImageData', image);
  }
  if (image.complete === false || sizes.some((size) => size <= 0))
    throw new RangeError(`${CALL}: the image is empty. Has it loaded yet?`);
  if (image.data && image.data.length !== 4 * sizes[0] * sizes[1]) {
    throw refusal(CALL, 'image.data', 'four numbers for each pixel', image.data, RangeError);
  }
  const frame = given ?? [0, 0, ...sizes];
  if (!isList(frame) || frame.length !== 4) throw refusal(CALL, 'frame', '[x, y, width, height]', frame);
  return Array.from(frame, (value, i) =>
    checkInteger(CALL, `frame[${i}]`, value, i >> 1, sizes[i % 2] - (i < 2 ? 1 : frame[i - 2])),
  );
}

/**
 * @param {any} image
 * @param {number[]} frame
 * @returns {Uint8ClampedArray}
 */
function opacitiesOf(image, [x, y, width, height]) {
  if (!image.data) {
    const ctx = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(width, height).getContext('2d'));
    ctx.drawImage(image.canvas ?? image, -x, -y, ...sizesOf(image)); // A p5.js image holds a canvas.
    return opacitiesOf(ctx.getImageData(0, 0, width, height), [0, 0, width, height]);
  }
  const [{ data, width: stride }, opacities] = [image, new Uint8ClampedArray(width * height)];
  // Opaque is 1 in an ImageData of floats, and 65,535 in a PNG of 16 bits that a library has decoded.
  const kind = data[Symbol.toStringTag];
  const scale = /^Float/.test(kind) ? 255 : kind === 'Uint16Array' ? 255 / 65535 : 1;
  for (let row = 0, at = 0; row < height; row++) {
    for (let column = 0; column < width; column++)
      opacities[at++] = scale * data[4 * ((y + row) * stride + x + column) + 3];
  }
  return opacities;
}

/**
 * Marching squares cut every corner off. This puts back those between a level edge and an upright one.
 * @param {Ring} ring
 */
function squared(ring) {
  return ring.flatMap((c, i) => {
    const [a, b, d] = [ring[(i + ring.length - 2) % ring.length], before(ring, i), ring[(i + 1) % ring.length]];
    if (b.x === c.x || b.y === c.y) return [c];
    if (a.y === b.y && c.x === d.x) return [{ x: c.x, y: b.y }, c];
    return a.x === b.x && c.y === d.y ? [{ x: b.x, y: c.y }, c] : [c];
  });
}

/**
 * Keeps only the points that matter (Douglas and Peucker, 1973).
 * @param {Ring} ring
 * @param {number} tolerance
 */
function simplified(ring, tolerance) {
  // The point that it starts at is kept, so that is a corner.
  const first = ring.reduce((best, { x, y }, i) => (x + y < ring[best].x + ring[best].y ? i : best), 0);
  const [points, kept] = [[...ring.slice(first), ...ring.slice(0, first + 1)], /** @type {Ring[number][]} */ ([])];
  for (let start = 0, ends = [ring.length]; ends.length;) {
    const end = ends[ends.length - 1];
    const [a, b] = [points[start], points[end]];
    const [dx, dy] = [b.x - a.x, b.y - a.y];
    let [farthest, most] = [end, tolerance];
    for (let i = start + 1; i < end; i++) {
      const along = ((points[i].x - a.x) * dx + (points[i].y - a.y) * dy) / (dx * dx + dy * dy || 1);
      const share = Math.min(Math.max(along, 0), 1);
      const stray = gap(points[i], { x: a.x + dx * share, y: a.y + dy * share });
      if (stray > most) [farthest, most] = [i, stray];
    }
    if (farthest < end) ends.push(farthest);
    else kept.push(points[(start = Number(ends.pop()))]);
  }
  return kept;
}

/**
 * The shape of an image's opaque pixels, with its holes and islands, about the centre of the image or frame.
 * @param {CanvasImageSource | {width: number, height: number, data: ArrayLike<number>}} image
 * @param {ImageOptions} [options]
 * @returns {Outline | {shape: 'compound', parts: Outline[]}}
 */
export function shapeFromImage(image, options = {}) {
  const { threshold = 0.5, tolerance = 1 } = checkOptions(CALL, 'options', options, [
    'threshold',
    'tolerance',
    'frame',
  ]);
  checkNumber(CALL, 'threshold', threshold, 0, 1);
  checkNumber(CALL, 'tolerance', tolerance, 0);
  const frame = readFrame(image, options.frame);
  const [, , width, height] = frame;
  const level = Math.max(1, Math.ceil(255 * threshold)) - 0.5;
  const { coordinates } = contours()
    .size([width, height])
    .contour(/** @type {any} */ (opacitiesOf(image, frame)), level);
  if (!coordinates.length) {
    throw new RangeError(
      `${CALL}: the image is wholly clear, with no pixel as opaque as the threshold of ${threshold}.`,
    );
  }
  const traced = coordinates.flat().map((ring) =>
    squared(
      ring
        .slice(1)
        .map(([x, y]) => ({ x, y }))
        .reverse(),
    ),
  );
  /** @param {Ring[]} rings which may cross once they are simplified */
  const joined = (rings) => clip(cellFor([width, height]), shifted(rings, -width / 2, -height / 2));
  // What is thinner than the tolerance would vanish, or lose most of itself, so it is followed more closely.
  const parts = joined(
    traced.map((ring) => simplified(ring, Math.min(tolerance, Math.abs(areaIn([ring])) / perimeterOf([ring])))),
  ).map(shapeOf);
  if (!parts.length) throw new RangeError(`${CALL}: the opaque pixels have no area. Lower the threshold.`);
  return parts.length > 1 ? { shape: 'compound', parts } : parts[0];
}
