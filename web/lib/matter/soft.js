// Soft bodies: jelly, balloons and cloth.
import * as C from '#built/constants.js';
import { BOX } from '#dim/geometry/forms.js';
import { AXES, checkNumber, checkObject, checkPoint, isList, isObject } from '../core/check.js';
import { core, found, sendFloats } from '../core/instance.js';
import { isBare, pointOf, readShape } from '../geometry/shapes.js';
import { Body } from '../world/body.js';
import { probe } from '../world/queries.js';
import { insideOf, Matter, MATTER_OPTIONS, readCommon } from './matter.js';
import { SPEEDS } from './points.js';
import { accepted, addMesh, flatCloth, isClosed } from './soft-mesh.js';

/** @typedef {import('../world/engine.js').Engine} Engine */
/** @typedef {import('./matter.js').Inside} Inside */
/** @typedef {import('#dim/geometry/types.js').Point} Point */
/** @typedef {import('#dim/geometry/types.js').Vector} Vector */
/** @typedef {import('#dim/geometry/types.js').ShapeLike} ShapeLike */
/**
 * @typedef {object} SoftMaterial
 * @property {number} [spacing] between its points
 * @property {number} [density]
 * @property {number} [mass]
 * @property {number} [damping]
 * @property {number} [frequency] of its slowest wobble, in hertz
 * @property {number} [dampingRatio] of that wobble
 * @property {number} [inflation] makes it a hollow skin, which holds this many times its first volume
 * @property {Point | null} [wind] the velocity of the air about a cloth
 * @property {number} [tear] the stretch, as a share of its length, at which a cloth's thread parts
 */
/** @typedef {{shape: 'cloth', width: number, height: number} & Record<string, any>} ClothShape */
/**
 * @typedef {(import('#dim/geometry/types.js').Shape | ClothShape) & SoftMaterial & import('./matter.js').MatterOptions &
 *   Partial<Record<`v${keyof Vector}`, number>>} SoftOptions
 */

/** @type {Record<string, number[]>} each number's place among the core's, its default, its least and its greatest */
export const NUMBERS = {
  spacing: [C.SOFT_SPACING, 0, C.MIN_SIZE, C.MAX_SIZE],
  density: [C.SOFT_DENSITY, 1, C.MIN_MASS, C.MAX_MASS],
  mass: [C.SOFT_MASS, 0, C.MIN_MASS, C.MAX_MASS],
  frequency: [C.SOFT_FREQUENCY, 5, 0.001, C.MAX_FACTOR],
  dampingRatio: [C.SOFT_DAMPING_RATIO, 0.3, 0, C.MAX_FACTOR],
  damping: [C.SOFT_DAMPING, 0, 0, C.MAX_FACTOR],
  inflation: [C.SOFT_INFLATION, 0, 0.001, 1000],
  tear: [C.SOFT_TEAR, 0, 0.001, C.MAX_FACTOR],
};
const OWN = [...Object.keys(NUMBERS), 'wind', ...SPEEDS, ...MATTER_OPTIONS];

/** @type {(call: string, name: string, isCloth: boolean) => void} */
function checkKind(call, name, isCloth) {
  if (isCloth ? name === 'inflation' : name === 'tear' || name === 'wind')
    throw new TypeError(
      `${call}: ${name} is for ${isCloth ? 'a solid shape, and this is a cloth' : 'a cloth'}. Leave it out.`,
    );
}

/** @type {(call: string, name: string, value: unknown) => number} */
const checkOption = (call, name, value) =>
  name === 'tear' && value === Infinity ? 0 : checkNumber(call, name, value, NUMBERS[name][2], NUMBERS[name][3]);

/** @type {(call: string, wind: unknown) => number[]} from SOFT_AIR on */
const checkWind = (call, wind) =>
  wind === null ? [0, ...AXES.map(() => 0)] : [1, ...checkPoint(call, 'wind', wind, C.MAX_SPEED)];

/**
 * The options as the core takes them.
 * @param {string} call
 * @param {Record<string, any>} given
 * @param {boolean} isCloth
 * @param {number} friction
 */
export function readNumbers(call, given, isCloth, friction) {
  const numbers = [...new Array(C.SOFT_AIR).fill(0), ...checkWind(call, given.wind ?? null)];
  if (numbers[C.SOFT_AIR]) checkKind(call, 'wind', isCloth);
  for (const [name, [place, usual]] of Object.entries(NUMBERS)) {
    if (given[name] !== undefined) checkKind(call, name, isCloth);
    numbers[place] = given[name] === undefined ? usual : checkOption(call, name, given[name]);
  }
  return Object.assign(numbers, { [C.SOFT_CLOTH]: +isCloth, [C.SOFT_FRICTION]: friction });
}

/**
 * A copy of one of its lists in the core.
 * @param {Inside} inside
 * @param {number} which a CaromSoftList
 */
export const listOf = ({ engine, id, isRemoved }, which) =>
  found(isRemoved ? 0 : core.carom_soft_list(engine.address, id, which));

/** @type {(inside: Inside, which: number) => Float32Array} */
export const floatsOf = (inside, which) => new Float32Array(listOf(inside, which).buffer);

/** @type {(soft: SoftBody) => Float32Array} */
const optionsOf = (soft) => (insideOf(soft).cache.options ??= floatsOf(insideOf(soft), C.SOFT_OPTIONS));

/** @type {(soft: SoftBody, first: number, values: number[]) => void} */
function setOptions(soft, first, values) {
  const { engine, id, isRemoved } = insideOf(soft);
  if (isRemoved) return;
  optionsOf(soft).set(values, first);
  values.forEach((value, i) => core.carom_soft_set(engine.address, id, first + i, value));
}

/** @type {(soft: SoftBody, name: string, value: unknown) => void} */
function setNumber(soft, name, value) {
  checkKind(name, name, soft.isCloth);
  if (name === 'inflation' && !soft.inflation)
    throw new TypeError('inflation: this is a jelly. Give inflation to addSoft to make a balloon.');
  setOptions(soft, NUMBERS[name][0], [checkOption(name, name, value)]);
}

/** @type {(soft: SoftBody) => {indices: Uint32Array, cells: Uint32Array}} A mesh changes only by losing faces. */
function meshOf(soft) {
  const inside = insideOf(soft);
  const { cache, engine, id, isRemoved } = inside;
  if (
    !cache.mesh ||
    (!isRemoved && cache.mesh.indices.length !== C.DIM * core.carom_soft_face_count(engine.address, id))
  )
    cache.mesh = { indices: listOf(inside, C.SOFT_FACES), cells: listOf(inside, C.SOFT_CELLS) };
  return cache.mesh;
}

/** @type {(soft: SoftBody, call: string) => Float32Array} */
function measure(soft, call) {
  const inside = insideOf(soft);
  if (inside.isRemoved) return inside.cache.measures;
  inside.points.takeIn(call);
  return floatsOf(inside, C.SOFT_MEASURES);
}

/** @param {any} soft which is about to go, and will still tell what was last true of it */
export function keep(soft) {
  const inside = insideOf(soft);
  optionsOf(soft);
  meshOf(soft);
  inside.cache.measures = floatsOf(inside, C.SOFT_MEASURES);
}

/** @type {(floats: Float32Array, first: number) => any} */
const vectorOf = (floats, first) => Object.freeze(pointOf(floats, first));

/** The last name that was given to pins. No two calls share one, so a function that lets go never finds another's. */
export const pinNames = { last: 0 };

export class SoftBody extends Matter {
  get isCloth() {
    return optionsOf(this)[C.SOFT_CLOTH] > 0;
  }

  get spacing() {
    return optionsOf(this)[C.SOFT_SPACING];
  }

  get mass() {
    return insideOf(this).fact(C.MATTER_MASS);
  }

  get frequency() {
    return optionsOf(this)[C.SOFT_FREQUENCY];
  }

  set frequency(value) {
    setNumber(this, 'frequency', value);
  }

  get dampingRatio() {
    return optionsOf(this)[C.SOFT_DAMPING_RATIO];
  }

  set dampingRatio(value) {
    setNumber(this, 'dampingRatio', value);
  }

  get damping() {
    return optionsOf(this)[C.SOFT_DAMPING];
  }

  set damping(value) {
    setNumber(this, 'damping', value);
  }

  /** 0 unless it is a balloon. */
  get inflation() {
    return optionsOf(this)[C.SOFT_INFLATION];
  }

  set inflation(value) {
    setNumber(this, 'inflation', value);
  }

  get tear() {
    return optionsOf(this)[C.SOFT_TEAR] || Infinity;
  }

  set tear(value) {
    setNumber(this, 'tear', value);
  }

  /** @returns {Readonly<Vector> | null} null where there is no air */
  get wind() {
    const options = optionsOf(this);
    return options[C.SOFT_AIR] ? vectorOf(options, C.SOFT_WIND) : null;
  }

  /** @param {Point | null} value */
  set wind(value) {
    checkKind('wind', 'wind', this.isCloth);
    setOptions(this, C.SOFT_AIR, checkWind('wind', value));
  }

  /** Its outline or threads as pairs of points, or in 3D its triangles. It is the same array until the mesh changes. */
  get indices() {
    return meshOf(this).indices;
  }

  /** Its inner triangles or tetrahedra. */
  get cells() {
    return meshOf(this).cells;
  }

  /** Its area or volume now. */
  get volume() {
    return measure(this, 'volume')[C.DIM];
  }

  /** @returns {Readonly<Vector>} its centre of mass */
  get position() {
    return vectorOf(measure(this, 'position'), 0);
  }

  /**
   * Ties the nearest point, or all within a shape, to a body or the world. Gives a function that lets go.
   * @param {Point | ShapeLike} where
   * @param {Body | null} [body]
   * @returns {() => void}
   */
  pin(where, body = null) {
    const call = 'pin';
    const inside = insideOf(this);
    const { engine, id } = inside;
    const holder = body === null ? null : engine.checkBody(call, 'body', body, 'a body or null');
    if (holder?.removed) throw new TypeError(`${call}: the body has been removed. Give one of world.bodies.`);
    const isPoint = !isObject(where) || isList(where) || (!(where instanceof Body) && isBare(where));
    const near = isPoint && readShape(call, where, undefined, 'where').pose;
    const name = ++pinNames.last;
    inside.edit(call, (world) => {
      engine.state.takeIn(call);
      if (!near) probe(engine, call, where, undefined);
      const index = holder && holder.index >= 0 ? holder.index : C.NO_BODY;
      if (!core.carom_soft_pin(world, id, near ? sendFloats(near) : 0, index, name))
        throw new RangeError(`${call}: the shape holds none of its points. Give a larger one, or a point.`);
    });
    return () => void (inside.isRemoved || core.carom_soft_unpin(engine.address, id, name));
  }
}

/**
 * @param {Engine} engine
 * @param {unknown} options
 * @returns {SoftBody}
 */
export function addSoft(engine, options) {
  const call = 'world.addSoft';
  const world = engine.open(call);
  const given = checkObject(call, 'options', options);
  const isFlat = given.shape === 'cloth';
  if (isFlat && C.DIM > 2 && given.depth !== undefined)
    throw new TypeError(`${call}: a cloth has no depth. Leave it out.`);
  const shape = isFlat ? { ...given, shape: BOX, ...(C.DIM > 2 && { depth: C.MIN_SIZE }) } : given;
  const { geometry, pose } = readShape(call, shape, OWN);
  if (given.mass !== undefined && given.density !== undefined)
    throw new TypeError(`${call}: give density or mass, but not both.`);
  const isCloth = isFlat || (C.DIM > 2 && geometry.shape === 'mesh' && !isClosed(geometry));
  const common = readCommon(call, given, 0.3);
  const numbers = readNumbers(call, given, isCloth, common.friction);
  const velocity = SPEEDS.map((name) =>
    checkNumber(call, name, given[name] === undefined ? 0 : given[name], -C.MAX_SPEED, C.MAX_SPEED),
  );
  let id;
  if (isCloth) {
    const { width, height, vertices, indices } = geometry;
    const spacing = numbers[C.SOFT_SPACING] || Math.max(width, height) / 32;
    numbers[C.SOFT_SPACING] = 0;
    id = addMesh(
      call,
      world,
      numbers,
      isFlat ? flatCloth(call, width, height, spacing) : { rest: vertices, indices },
      pose,
    );
  } else {
    // The triangles of a solid are truer than its convex pieces.
    probe(engine, call, C.DIM > 2 && given.shape === 'solid' ? { ...given, shape: 'mesh' } : given, undefined);
    id = accepted(call, core.carom_soft_fill(world, sendFloats(numbers)));
  }
  const soft = /** @type {import('./matters.js').Matters} */ (engine.matter).adopt(SoftBody, id, common);
  const { points } = insideOf(soft);
  velocity.forEach((speed, axis) => points.columns[C.DIM + axis].fill(speed));
  points.send(call);
  return soft;
}
