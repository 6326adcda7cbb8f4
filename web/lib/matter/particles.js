// Liquids and sand.
import * as C from '#built/constants.js';
import { AXES, checkNumber, checkOptions, isList, refusal } from '../core/check.js';
import { core, found, heap, inbox, sendFloats } from '../core/instance.js';
import { probe } from '../world/queries.js';
import { short } from '../world/stored-bodies.js';
import { insideOf, Matter, MATTER_OPTIONS, readCommon } from './matter.js';
import { POINT_COLUMNS, SPEEDS } from './points.js';

/** @typedef {import('../world/engine.js').Engine} Engine */
/** @typedef {import('./matter.js').Inside} Inside */
/** @typedef {import('#dim/geometry/types.js').ShapeLike} ShapeLike */
/** @typedef {import('./points.js').Axis} Axis */
/**
 * @typedef {object} OwnOptions
 * @property {number} spacing between particles. All of a world's have the same
 * @property {number} [density]
 * @property {number} [viscosity] kinematic, as an area in each second
 */
/** @typedef {import('./matter.js').MatterOptions & OwnOptions} ParticlesOptions */

/** In the order of CaromParticlesOption, each with its range and its default. @type {[string, number, number, number?][]} */
const NUMBERS = [
  ['spacing', C.MIN_SIZE, C.MAX_SIZE],
  ['density', C.MIN_MASS, C.MAX_MASS, 1],
  ['viscosity', 0, C.MAX_SPEED, 0],
];
const NAMES = NUMBERS.map(([name]) => name);

/** @type {(call: string, options: Record<string, any>) => number[]} */
function readNumbers(call, options) {
  const numbers = NUMBERS.map(([name, low, high, usual]) =>
    checkNumber(call, name, options[name] === undefined ? usual : options[name], low, high),
  );
  checkNumber(call, "a particle's mass", numbers[1] * numbers[0] ** C.DIM, 2 * C.MIN_MASS, C.MAX_MASS / 2);
  return numbers;
}

/** @type {(inside: Inside) => Record<string, number>}  */
const numbersOf = (inside) =>
  (inside.cache.numbers ??= Object.fromEntries(
    NAMES.map((name, i) => [name, short(core.carom_particles_get(inside.engine.address, inside.id, i))]),
  ));

/** @type {(liquid: Particles, option: number, value: unknown) => void} */
function setNumber(liquid, option, value) {
  const inside = insideOf(liquid);
  const name = NAMES[option];
  const number = readNumbers(name, { ...numbersOf(inside), [name]: value ?? null })[option];
  if (inside.isRemoved) return;
  core.carom_particles_set(inside.engine.address, inside.id, option, number);
  numbersOf(inside)[name] = short(Math.fround(number));
}

/** @type {(call: string, count: number) => number} what the core has made */
function checkMade(call, count) {
  if (count >= 0) return count;
  const box = call === 'fill' ? ` One fill spans at most ${C.MAX_FILL} places.` : '';
  throw new RangeError(
    `${call}: a world holds at most ${C.MAX_PARTICLES} particles, within ${C.PARTICLE_RANGE} spacings of the origin.${box} Add fewer, drain some, or use a larger spacing.`,
  );
}

/** @type {(call: string, world: number, id: number, count: number, columns: (number | ArrayLike<number>)[]) => number} */
function send(call, world, id, count, columns) {
  if (count > C.MAX_PARTICLES) checkMade(call, -1);
  const address = inbox(4 * count * columns.length);
  columns.forEach((column, k) => {
    const first = (address >>> 2) + k * count;
    if (typeof column === 'number') heap.f32.fill(column, first, first + count);
    else heap.f32.set(column, first);
  });
  return checkMade(call, core.carom_particles_emit(world, id, count, address));
}

/**
 * Does some work that makes or removes particles, and reads back just those. Gives how many.
 * @param {Particles} liquid
 * @param {(world: number, id: number) => number} work
 */
function change(liquid, work) {
  const { isRemoved, engine, id, points } = insideOf(liquid);
  if (isRemoved) return 0;
  const count = work(engine.address, id);
  if (count) points.giveOutSome(found(count));
  return count;
}

export class Particles extends Matter {
  /** @returns {number} between its particles */
  get spacing() {
    return numbersOf(insideOf(this)).spacing;
  }

  /** @returns {number} */
  get density() {
    return numbersOf(insideOf(this)).density;
  }

  set density(value) {
    setNumber(this, C.PARTICLES_DENSITY, value);
  }

  /** @returns {number} kinematic, as an area in each second */
  get viscosity() {
    return numbersOf(insideOf(this)).viscosity;
  }

  set viscosity(value) {
    setNumber(this, C.PARTICLES_VISCOSITY, value);
  }

  /**
   * Fills what is free of a shape or a sensor, so that it is also a tap. Returns how many particles it made.
   * @param {ShapeLike} shape
   * @param {Partial<Record<`v${Axis}`, number>>} [velocity]
   */
  fill(shape, velocity = {}) {
    const given = checkOptions('fill', 'velocity', velocity, SPEEDS);
    const vector = SPEEDS.map((name) => checkNumber('fill', name, given[name] ?? 0, -C.MAX_SPEED, C.MAX_SPEED));
    return change(this, (world, id) => {
      const { engine } = insideOf(this);
      engine.matter?.takeIn('fill');
      probe(engine, 'fill', shape, undefined);
      return checkMade('fill', core.carom_particles_fill(world, id, sendFloats(vector)));
    });
  }

  /**
   * Adds particles. Each value is a number for them all, or a list with one for each. Returns how many it made.
   * @param {Partial<Record<Axis | `v${Axis}`, number | ArrayLike<number>>>} options
   */
  emit(options) {
    const given = checkOptions('emit', 'options', options, POINT_COLUMNS);
    const first = POINT_COLUMNS.find((name) => isList(given[name]));
    const count = first ? given[first].length : 1;
    if (count > C.MAX_PARTICLES) checkMade('emit', -1);
    const columns = POINT_COLUMNS.map((name, k) => {
      const value = given[name] === undefined ? 0 : given[name];
      const limit = k < AXES.length ? Math.min(C.PARTICLE_RANGE * this.spacing, C.MAX_COORDINATE) : C.MAX_SPEED;
      if (!isList(value)) return checkNumber('emit', name, value, -limit, limit);
      if (value.length !== count) throw refusal('emit', name, `a list of ${count}, as ${first} is`, value, RangeError);
      for (let i = 0; i < count; i++)
        if (typeof value[i] !== 'number' || !(Math.abs(value[i]) <= limit))
          checkNumber('emit', `${name}[${i}]`, value[i], -limit, limit);
      return value;
    });
    return change(this, (world, id) => send('emit', world, id, count, columns));
  }

  /**
   * Removes the particles in a shape or a body. Returns how many.
   * @param {ShapeLike} shape
   */
  drain(shape) {
    return change(this, (world, id) => {
      aim(this, 'drain', shape);
      return core.carom_particles_drain(world, id);
    });
  }

  /**
   * How many particles it has, or how many of them are in a shape or a body.
   * @param {ShapeLike} [shape]
   */
  count(shape) {
    const { isRemoved, engine, id } = insideOf(this);
    if (isRemoved) return 0;
    if (shape !== undefined) aim(this, 'count', shape);
    return core.carom_particles_count(engine.address, id, +(shape !== undefined));
  }
}

/** @type {(liquid: Particles, call: string, shape: unknown) => void} */
function aim(liquid, call, shape) {
  const { engine, points } = insideOf(liquid);
  points.takeIn(call);
  probe(engine, call, shape, undefined);
}

/** @type {(engine: Engine, call: string, options: Record<string, any>, friction: number) => number} its id */
function make(engine, call, options, friction) {
  const [spacing, density, viscosity] = readNumbers(call, options);
  const id = core.carom_particles_add(engine.address, spacing, density, viscosity, friction);
  if (id) return id;
  const [{ spacing: shared }, ...others] = engine.matter?.list(Particles) ?? [];
  checkNumber(call, 'the number of liquids and sands', others.length + 2, 0, C.MAX_LIQUIDS);
  throw refusal(call, 'spacing', `${shared}, as the world's other particles have`, spacing, RangeError);
}

/**
 * @param {Engine} engine
 * @param {unknown} options
 * @returns {Particles}
 */
export function addParticles(engine, options) {
  const call = 'world.addParticles';
  const given = checkOptions(call, 'options', options, [...NAMES, ...MATTER_OPTIONS]);
  const common = readCommon(call, given, 0);
  engine.open(call);
  const matters = /** @type {import('./matters.js').Matters} */ (engine.matter);
  return matters.adopt(Particles, make(engine, call, given, common.friction), common);
}

/** @type {import('./matters.js').StoredKind} */
export const STORED_PARTICLES = {
  Class: Particles,
  keep: (liquid) => numbersOf(insideOf(liquid)),
  write: numbersOf,
  read(engine, call, fields, points, friction) {
    const id = make(engine, call, checkOptions(call, 'options', fields, NAMES), friction);
    send(call, engine.address, id, points[0].length, points);
    return id;
  },
};
