// The public face of a world.
import * as C from '#built/constants.js';
import { addVehicle, listVehicles } from '#dim/world/vehicles.js';
import { checkBoolean, checkInteger, checkNumber, checkOptions, checkPoint, checkString } from '../core/check.js';
import { core, sendFloats } from '../core/instance.js';
import { pointOf } from '../geometry/shapes.js';
import { addBody, addMany } from './add.js';
import { boundsFloats, readBounds } from './bounds.js';
import { hasTag } from './channel.js';
import { checksum } from './checksum.js';
import { cutting } from './cutting.js';
import { drag } from './drag.js';
import { Engine, refuseMatter } from './engine.js';
import { keepSelf, nameKind, unwrap } from './handle.js';
import { ignore, rule } from './ignore.js';
import { join } from './join.js';
import { LOAD } from './places.js';
import { predict } from './predict.js';
import { GIVEN } from './properties.js';
import * as queries from './queries.js';
import { reload } from './reload.js';
import { rope } from './rope.js';
import { shift } from './shift.js';
import { restore, snapshot } from './snapshot.js';
import { blend, step, sync, update } from './stepping.js';
import { load, readHeader, toJSON } from './stored.js';
import { bodyToJSON } from './stored-bodies.js';

/** @typedef {import('./body.js').Body} Body */
/** @typedef {import('#dim/geometry/types.js').Point} Point */
/** @typedef {import('#dim/geometry/types.js').ShapeLike} ShapeLike */
/** @typedef {import('./types.js').Filter} Filter */
/** @typedef {import('./types.js').Selector} Selector */
/** @typedef {import('./types.js').Listeners} Listeners */

const DEFAULT_CAPACITY = 1024;
/** By CaromStat. */
const STATS = ['bodies', 'awake', 'contacts', 'impacts', 'held', 'kineticEnergy', 'bytes'];

/** @type {Record<string, (engine: Engine, call: string, value: unknown) => void>} */
const SETTERS = {
  gravity(engine, call, value) {
    const gravity = checkPoint(call, 'gravity', value, C.MAX_SPEED);
    core.carom_set_gravity(engine.open(call), sendFloats(gravity));
    engine.settings.gravity = Object.freeze(pointOf(gravity));
  },
  bounds(engine, call, value) {
    const bounds = readBounds(call, value);
    const floats = boundsFloats(bounds);
    if (`${floats}` === `${boundsFloats(engine.settings.bounds)}`) return void engine.open(call);
    sync(engine, call);
    core.carom_set_bounds(engine.address, sendFloats(floats));
    engine.state.giveOut();
    engine.placeWalls((engine.settings.bounds = bounds));
  },
  timeStep(engine, call, value) {
    engine.settings.timeStep = checkNumber(call, 'timeStep', value, C.MIN_STEP, C.MAX_STEP);
  },
  timeScale(engine, call, value) {
    engine.settings.timeScale = checkNumber(call, 'timeScale', value, 0, C.MAX_FACTOR);
  },
  sleep(engine, call, value) {
    const sleep = checkBoolean(call, 'sleep', value);
    core.carom_set_sleep(engine.open(call), +sleep);
    engine.settings.sleep = sleep;
  },
};

/**
 * @param {Engine} engine
 * @param {string} call
 * @param {Record<string, unknown>} options
 */
function configure(engine, call, options) {
  for (const name in SETTERS) if (options[name] !== undefined) SETTERS[name](engine, call, options[name]);
}

/** @type {(engine: Engine, json: Record<string, any>) => void} fills a new world from a stored one */
function fill(engine, json) {
  configure(engine, LOAD, json);
  load(engine, json);
}

/** @type {(world: World) => Engine} also of a Proxy of one */
export let engineOf;

/**
 * A new world of a class, from a stored one.
 * @template {World} T
 * @param {new () => T} Class
 * @param {unknown} stored
 */
export function opened(Class, stored) {
  const json = readHeader(stored);
  const world = new Class();
  try {
    fill(engineOf(world), json);
  } catch (error) {
    world.destroy();
    throw error;
  }
  return world;
}

export class World {
  #engine;

  static {
    engineOf = (world) => (#engine in world ? world : unwrap(world)).#engine;
    nameKind(this, 'World');
    for (const name of ['addSoft', 'addParticles'])
      Object.defineProperty(this.prototype, name, { value: () => refuseMatter(`world.${name}`), writable: true });
    Object.defineProperty(this.prototype, Symbol.for('carom.cut'), {
      value(/** @type {string} */ call, /** @type {unknown} */ body) {
        return cutting(engineOf(this), call, body);
      },
    });
  }

  /** @param {import('./types.js').WorldOptions} [options] */
  constructor(options = {}) {
    const call = 'new World';
    const given = checkOptions(call, 'options', options, [...Object.keys(SETTERS), 'capacity']);
    const { capacity = DEFAULT_CAPACITY } = given;
    const engine = (this.#engine = new Engine(checkInteger(call, 'capacity', capacity, 0, C.MAX_BODIES)));
    configure(engine, call, given);
    Object.defineProperty(this, Symbol.for('carom.looks'), { value: engine.looks, configurable: true });
    keepSelf(this);
  }

  /** @returns {Readonly<import('#dim/geometry/types.js').Vector>} */
  get gravity() {
    return /** @type {any} */ (engineOf(this).settings.gravity);
  }

  /** @param {Point} value */
  set gravity(value) {
    SETTERS.gravity(engineOf(this), 'world.gravity', value);
  }

  /** @returns {Readonly<Required<import('#dim/world/columns.js').Extent> & {edges: Record<import('./types.js').Side, import('./types.js').Edge>}> | null} */
  get bounds() {
    return /** @type {any} */ (engineOf(this).settings.bounds);
  }

  /** @param {import('./types.js').Bounds | null} value */
  set bounds(value) {
    SETTERS.bounds(engineOf(this), 'world.bounds', value);
  }

  /** The length of a fixed step, in seconds. */
  get timeStep() {
    return engineOf(this).settings.timeStep;
  }

  set timeStep(value) {
    SETTERS.timeStep(engineOf(this), 'world.timeStep', value);
  }

  /** Multiplies the time that `update` is given. 0 pauses. */
  get timeScale() {
    return engineOf(this).settings.timeScale;
  }

  set timeScale(value) {
    SETTERS.timeScale(engineOf(this), 'world.timeScale', value);
  }

  /** Whether bodies at rest fall asleep. */
  get sleep() {
    return engineOf(this).settings.sleep;
  }

  set sleep(value) {
    SETTERS.sleep(engineOf(this), 'world.sleep', value);
  }

  /** All the time that has been stepped, in seconds. */
  get time() {
    return core.carom_stat(engineOf(this).open('world.time'), C.STAT_TIME);
  }

  /** The live columns, by `body.index`. */
  get state() {
    return /** @type {import('./types.js').State} */ (engineOf(this).state.public);
  }

  /** @returns {import('./types.js').Stats} */
  get stats() {
    const world = engineOf(this).open('world.stats');
    const stats = Object.fromEntries(STATS.map((name, stat) => [name, core.carom_stat(world, stat)]));
    stats.bytes += engineOf(this).state.alive.buffer.byteLength;
    return /** @type {any} */ (stats);
  }

  /** A new array of the live bodies. */
  get bodies() {
    return Array.from(this.indices(), (index) => engineOf(this).handle(index));
  }

  /**
   * The live body with this index, if there is one.
   * @param {number} index
   */
  body(index) {
    checkInteger('world.body', 'index', index, -Number.MAX_VALUE, Number.MAX_VALUE);
    return engineOf(this).state.alive[index] ? engineOf(this).handle(index) : undefined;
  }

  /**
   * The indices of the live bodies with this tag, or of all.
   * @param {string} [tag]
   */
  indices(tag) {
    if (tag !== undefined) checkString('world.indices', 'tag', tag);
    const engine = engineOf(this);
    const { state } = engine;
    const tagsOf = engine.tagReader();
    const indices = new Uint32Array(state.count);
    let count = 0;
    for (let i = 0; i < state.count; i++)
      if (state.alive[i] && (tag === undefined || hasTag(tagsOf(i), tag))) indices[count++] = i;
    return indices.slice(0, count);
  }

  /** @param {import('./types.js').BodyOptions | Body} options or a body to copy */
  add(options) {
    const call = 'world.add';
    const engine = engineOf(this);
    const isBody = /** @type {any} */ (options)?.[GIVEN];
    const index = addBody(engine, call, isBody ? { ...bodyToJSON(options), data: options.data } : options);
    const body = engine.handle(index);
    engine.events.tell([], [index]);
    return body;
  }

  /**
   * Adds a body for each place in the options that are lists, and gives their indices.
   * @param {import('./types.js').ManyOptions} options
   */
  addMany(options) {
    const indices = addMany(engineOf(this), options);
    engineOf(this).events.tell([], indices);
    return indices;
  }

  /** @param {Body} body */
  remove(body) {
    engineOf(this).checkBody('world.remove', 'body', body).remove();
  }

  /** Removes every body. */
  clear() {
    engineOf(this).removeAll(this.indices());
  }

  /**
   * Advances by exactly this long, and then delivers the events.
   * @param {number} [seconds]
   */
  step(seconds = this.timeStep) {
    step(engineOf(this), seconds);
  }

  /**
   * For animation frames: takes the fixed steps that are due, sets the draw pose, and gives the number of steps.
   * @param {number} seconds since the last frame
   */
  update(seconds) {
    return update(engineOf(this), seconds);
  }

  /**
   * For a loop of your own: sets the draw pose between the last two steps.
   * @param {number} fraction of the way, from 0 to 1
   */
  blend(fraction) {
    blend(engineOf(this), fraction);
  }

  /** Takes in what has been written to `state` at once, so that queries see it. */
  sync() {
    sync(engineOf(this), 'world.sync');
  }

  /**
   * Lets two tags or bodies pass through each other, with no events.
   * @param {Selector} a
   * @param {Selector} b
   * @param {boolean} [on]
   */
  ignore(a, b, on = true) {
    ignore(engineOf(this), a, b, on);
  }

  /**
   * Says how two tags or bodies meet, in place of what was said of those two before. Null removes the rule.
   * @param {Selector} a
   * @param {Selector} b
   * @param {import('./types.js').Rule | null} options
   */
  rule(a, b, options) {
    rule(engineOf(this), a, b, options);
  }

  /** A new array of the live joints. */
  get joints() {
    return engineOf(this).joints.list();
  }

  /**
   * Joins two bodies, or a body and the world. Anchors are given in world coordinates.
   * @param {Body} a
   * @param {Body | null} b
   * @param {import('./types.js').JointOptions} options
   */
  join(a, b, options) {
    return join(engineOf(this), a, b, options);
  }

  /**
   * Puts a body on cast wheels, to drive as a car. 3D only.
   * @param {Body} chassis
   * @param {import('./types.js').VehicleOptions} options
   * @returns {import('./types.js').Vehicle}
   */
  vehicle(chassis, options) {
    return addVehicle(engineOf(this), 'world.vehicle', chassis, options);
  }

  /** A new array of the live vehicles. */
  get vehicles() {
    return listVehicles(engineOf(this));
  }

  /**
   * Hangs a rope between two bodies. An end that is null is pinned to the world.
   * @param {Body | null} a
   * @param {Body | null} b
   * @param {import('./types.js').RopeOptions} [options]
   */
  rope(a, b, options = {}) {
    return rope(engineOf(this), a, b, options);
  }

  /**
   * Grabs the dynamic body under the point, or pulls the one that is held, and gives it. Null lets go. In 3D it grabs
   * along a ray, and holds the body at that distance along later ones.
   * @param {Point | null} point in 3D, where the ray starts
   * @param {Point} [to] in 3D, where it ends
   */
  drag(point, to) {
    return drag(engineOf(this), point, to);
  }

  /**
   * Listens for a type of event, of any bodies or only of those with the tags given. Gives a function that stops it.
   * @template {keyof Listeners} T
   * @param {T} type
   * @param {[Listeners[T]] | [Selector, Listeners[T]] | [Selector, Selector, Listeners[T]]} rest
   */
  on(type, ...rest) {
    return engineOf(this).events.on(type, rest);
  }

  /**
   * The bodies that overlap a shape or a point.
   * @param {ShapeLike} shape
   * @param {Filter} [filter]
   */
  query(shape, filter) {
    return queries.query(engineOf(this), shape, filter);
  }

  /**
   * @param {ShapeLike} shape
   * @param {Filter} [filter]
   */
  nearest(shape, filter) {
    return queries.nearest(engineOf(this), shape, filter);
  }

  /**
   * @param {Point} from
   * @param {Point} to
   * @param {Filter} [filter]
   * @returns {import('./types.js').BodyHit | null}
   */
  raycast(from, to, filter) {
    return queries.raycast(engineOf(this), false, from, to, filter)[0] ?? null;
  }

  /**
   * Each body's first hit, nearest first.
   * @param {Point} from
   * @param {Point} to
   * @param {Filter} [filter]
   */
  raycastAll(from, to, filter) {
    return queries.raycast(engineOf(this), true, from, to, filter);
  }

  /**
   * @param {ShapeLike} shape
   * @param {Point} move
   * @param {Filter} [filter]
   */
  sweep(shape, move, filter) {
    return queries.sweep(engineOf(this), shape, move, filter);
  }

  /**
   * Many rays at once. Both results are -1 for a miss.
   * @param {ArrayLike<number>} rays flat: from, to, from, to
   * @param {Filter} [filter]
   */
  castRays(rays, filter) {
    return queries.castRays(engineOf(this), rays, filter);
  }

  /**
   * Every overlapping pair, once, as a flat list of indices in the order of the tags.
   * @param {string} [tagA]
   * @param {string} [tagB]
   * @param {{within?: number}} [options] `within` adds the pairs whose gap is under that
   */
  pairs(tagA, tagB, options = {}) {
    return queries.pairs(engineOf(this), tagA, tagB, options);
  }

  /**
   * Pushes the dynamic bodies within `radius` away from a point, and gives them. One at the point gains `speed`.
   * @param {Partial<import('#dim/geometry/types.js').Vector> & {radius: number, speed: number}} options
   * @param {Filter} [filter]
   */
  explode(options, filter) {
    return queries.explode(engineOf(this), options, filter);
  }

  /**
   * Where a body will be after each of the next fixed steps, and what it will hit. The world is left as it is.
   * @param {Body} body
   * @param {import('./predict.js').PredictOptions} [options] how far to look, and velocities to try in place of its own
   */
  predict(body, options = {}) {
    return predict(engineOf(this), body, options);
  }

  /**
   * Moves everything, with the bounds and the joints to the world. Nothing wakes, and no event fires.
   * @param {Point} vector
   */
  shift(vector) {
    shift(engineOf(this), vector);
  }

  /** Whether it was loaded with all that it needs to go on bit for bit. */
  get resumed() {
    return engineOf(this).resumed;
  }

  /**
   * @param {{data?: boolean}} [options] `data` also keeps a clone of every `data`
   * @returns {import('./snapshot.js').Snapshot} this moment, in memory, for `restore`
   */
  snapshot(options = {}) {
    return snapshot(engineOf(this), options);
  }

  /**
   * Goes back to a snapshot, from which later steps repeat bit for bit.
   * @param {import('./snapshot.js').Snapshot} moment
   */
  restore(moment) {
    restore(engineOf(this), moment);
  }

  /** 16 hexadecimal digits that are equal for equal simulations, on every machine. */
  checksum() {
    return checksum(engineOf(this));
  }

  /**
   * The world in the stored format, for `JSON.stringify` and `World.fromJSON`.
   * @param {{resume?: boolean}} [options] `resume` adds what a copy needs to go on bit for bit
   */
  toJSON(options) {
    return toJSON(engineOf(this), options);
  }

  /**
   * A new world, from what `toJSON` gave or from its text.
   * @param {string | object} stored
   */
  static fromJSON(stored) {
    return opened(World, stored);
  }

  /**
   * As `World.fromJSON`, but in place. Listeners stay, and so does the body of each index that is in both.
   * @param {string | object} stored
   */
  load(stored) {
    const engine = engineOf(this);
    engine.openIdle('world.load');
    let json, trial;
    try {
      trial = World.fromJSON((json = readHeader(stored)));
    } catch (error) {
      if (error instanceof Error) error.message = error.message.replace(LOAD, 'world.load');
      throw error;
    }
    const good = trial.resumed ? json : { ...json, resume: undefined }; // The trial has given the warning.
    reload(engine, trial.#engine, () => fill(engine, good));
  }

  /** Frees its memory now, and not at garbage collection. */
  destroy() {
    engineOf(this).destroy();
  }
}
