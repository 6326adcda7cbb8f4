// What every renderer reads from a world besides its state buffer. It imports nothing, so any bundle may hold it.

/**
 * A shape's checked description, in the public field names. As a part, it also has a placement.
 * @typedef {Record<string, any>} Outline
 */
/**
 * By body index. `radii` is for circles and spheres, whose geometry is shared.
 * @typedef {object} Looks
 * @property {Outline[]} geometries
 * @property {Float32Array} radii
 * @property {(string | undefined)[]} colors
 * @property {(number | undefined)[]} scales
 * @property {Uint8Array} types
 * @property {number} revision counts the changes to these
 * @property {any} [matter] what draws its soft bodies and particles, in the soft entries
 * @property {boolean} destroyed whether the world is
 */
/** @typedef {{color: string | undefined, geometry: Outline}} Coat */
/**
 * How to paint one body. A field that is left out keeps its default.
 * @typedef {object} BodyStyle
 * @property {string | object | null} [fill] a CSS colour, gradient or pattern, or null for none
 * @property {string | object | null} [stroke] an outline, likewise
 * @property {object | null} [image] whatever `drawImage` takes, stretched over the shape's box in place of the fill
 * @property {boolean} [clip] cuts the image to the shape
 * @property {ArrayLike<number> | null} [frame] `[x, y, width, height]`, the part of the image to show
 * @property {ArrayLike<number> | null} [size] `[width, height]` about the body's origin, in place of the shape's box
 * @property {boolean} [flipX] mirrors the image
 */

/** In CSS pixels: segments, chains, joints and outlines. */
export const LINE_WIDTH = 2;

const SENSOR = 8;
const DISABLED = 16;
// Mid-tones, which show on white and on black.
const BY_TYPE = ['#f08a3c', '#7f8b9b', '#22a699', '#4c8dff', '#e5568a'];
const SENSOR_COLOR = '#e6b42266';
// Flat sides meet with no gap, so neighbours in a stack need tones of their own.
const TONES = ['#f08a3c', '#d9622b', '#f5b04c', '#e4753a', '#c98a2e'];

/**
 * @param {object} world
 * @returns {Looks}
 */
export const looksOf = (world) => /** @type {any} */ (world)?.[Symbol.for('carom.looks')];

/** @type {(state: {alive: ArrayLike<number>}, looks: Looks, index: number) => unknown} */
export const isShown = ({ alive }, { types }, index) => alive[index] && !(types[index] & DISABLED);

/**
 * @param {Looks} looks
 * @param {number} index
 */
export function colorOf({ colors, types, geometries }, index) {
  const color = colors[index];
  if (color) return color;
  const type = types[index];
  if (type) return type & SENSOR ? SENSOR_COLOR : BY_TYPE[type];
  const { shape } = geometries[index];
  return shape === 'circle' || shape === 'sphere' ? BY_TYPE[0] : TONES[index % TONES.length];
}

/**
 * The colour that a compound's part has of its own, if any.
 * @param {Outline} part
 * @returns {string | undefined}
 */
export const colorOfPart = ({ color, sensor }) => color ?? (sensor ? SENSOR_COLOR : undefined);

/**
 * A compound's parts, each as a compound that holds it alone, with the colour that it has or inherits.
 * @param {Outline} geometry
 * @param {string} [inherited]
 * @returns {Coat[]}
 */
const splitByPart = (geometry, inherited) =>
  geometry.parts?.flatMap((/** @type {Outline} */ part) =>
    splitByPart(part, colorOfPart(part) ?? inherited).map((coat) => ({
      color: coat.color,
      geometry: { ...geometry, parts: [coat.geometry] },
    })),
  ) ?? [{ color: inherited, geometry }];

/** A shape in coats of one colour each, or null where all of it has its body's. */
export const coatsOf = perGeometry((geometry) => {
  const coats = splitByPart(geometry);
  return coats.some(({ color }) => color) ? coats : null;
});

/** A program that makes new colours on every frame stops paying for their check after this many. */
const MAX_CHECKED_COLORS = 4096;
/** @type {Map<unknown, boolean>} */
const checkedColors = new Map();

/**
 * A fill or a stroke as it is, or else the default colour, with a warning, once: a canvas would pass over it in silence.
 * @param {{shadowColor: string}} ctx
 * @param {any} color
 */
export function usable(ctx, color) {
  let isValid = typeof color !== 'string' || checkedColors.get(color);
  if (isValid === undefined && checkedColors.size < MAX_CHECKED_COLORS) {
    const { shadowColor } = ctx;
    const [a, b] = ['red', 'blue'].map((other) => {
      ctx.shadowColor = other;
      ctx.shadowColor = color;
      return ctx.shadowColor;
    });
    ctx.shadowColor = shadowColor;
    checkedColors.set(color, (isValid = a === b));
    if (!isValid) console.warn(`Carom: ${JSON.stringify(color)} is not a CSS colour, so the default is drawn.`);
  }
  return isValid === false ? BY_TYPE[0] : color;
}

/**
 * A function of a geometry that runs once for each.
 * @template T
 * @param {(geometry: Outline) => T} compute
 */
export function perGeometry(compute) {
  /** @type {WeakMap<Outline, T>} */
  const known = new WeakMap();
  return (/** @type {Outline} */ geometry) => {
    let value = known.get(geometry);
    if (value === undefined) known.set(geometry, (value = compute(geometry)));
    return value;
  };
}
