// The private side of a world: its place in the core, and what JavaScript keeps for each body.
import * as C from '#built/constants.js';
import { BALL } from '#dim/geometry/forms.js';
import { isObject, refusal } from '../core/check.js';
import { core, found, heap, sendFloats, sendWords } from '../core/instance.js';
import { pointOf } from '../geometry/shapes.js';
import { Body, bodyAccess } from './body.js';
import { periodOf, wallRecord } from './bounds.js';
import { Events } from './events.js';
import { unwrap } from './handle.js';
import { Joints } from './joints.js';
import { grown, setSparse } from './lists.js';
import { StateBuffer } from './state.js';

/** @typedef {import('../geometry/shapes.js').Geometry} Geometry */

/** The geometry that all balls share; their radii are kept apart. */
const ANY_BALL = Object.freeze({ shape: BALL });

const dropped = new FinalizationRegistry(core.carom_world_destroy);

/** @type {WeakMap<object, number>} by the tables of tags that are not in use */
const lastLabels = new WeakMap();

/** @type {{Matters?: new (engine: Engine) => import('../matter/matters.js').Matters}} the soft entries fill this in */
export const optional = {};

/** @type {(call: string) => never} */
export const refuseMatter = (call) => {
  throw new TypeError(
    `${call}: soft bodies and particles need the entry "carom/${C.DIM > 2 ? '3d/' : ''}soft". Import that instead.`,
  );
};

export class Engine {
  /** @type {(Body | undefined)[]} by index; made when first asked for, and kept until the index is reused */
  handles = [];
  /** @type {(string | undefined)[]} */
  tags = [];
  /** @type {unknown[]} */
  data = [];
  /** What renderers need beyond the state. */
  looks = {
    /** @type {Geometry[]} */
    geometries: [],
    /** @type {(string | undefined)[]} */
    colors: [],
    /** @type {(number | undefined)[]} of those that are scaled. Geometries and radii are not */
    scales: [],
    radii: new Float32Array(0),
    types: new Uint8Array(0),
    revision: 0,
    destroyed: false,
  };
  /** @type {Body[]} by side */
  walls = [];
  /** @type {Map<string, number>} */
  tagIds = new Map([['bounds', C.BOUNDS_TAG]]);
  /** @type {(string | undefined)[]} by their numbers */
  tagNames = [];
  lastLabel = C.BOUNDS_TAG;
  /** @type {Map<string, any[]>} the user's rules; see ignore.js */
  ignored = new Map();
  /** The size at which the rules of removed bodies are next dropped from those. */
  ignoredLimit = 0;
  events = new Events(this);
  joints = new Joints(this);
  matter = optional.Matters && new optional.Matters(this);
  /** What the user has set, as it reads back. The values are frozen. */
  settings = {
    gravity: Object.freeze(pointOf([0, 0, 0])),
    /** @type {Readonly<Record<string, any>> | null} */
    bounds: null,
    timeStep: 1 / 60,
    timeScale: 1,
    sleep: true,
  };
  /** The time that `update` has been given and has not yet stepped. */
  owed = 0;
  /** Whether it was loaded with all that it needs to go on bit for bit. */
  resumed = false;
  /** Whether a step's listeners are running. */
  busy = false;
  /** @type {(Body | undefined)[]} during a load: the handles that go on, by index */
  heirs = [];

  /** @param {number} capacity */
  constructor(capacity) {
    /** The world in the core, or 0 once it is destroyed. */
    this.address = core.carom_world_create();
    dropped.register(this, this.address, this);
    this.events.listen();
    this.state = new StateBuffer(this.address, 0);
    this.grow(capacity);
  }

  /**
   * The address, for a call that needs the world to exist.
   * @param {string} call
   */
  open(call) {
    if (!this.address) throw new TypeError(`${call}: this world has been destroyed. Make a new one.`);
    return this.address;
  }

  /**
   * The same, for a call that a listener may not make.
   * @param {string} call
   */
  openIdle(call) {
    if (this.busy) throw new TypeError(`${call}: a listener may not call this. Call it after the step has returned.`);
    return this.open(call);
  }

  destroy() {
    if (!this.address) return;
    this.handles.forEach((body) => body && !body.removed && bodyAccess.retire(body));
    this.joints.restore();
    this.matter?.forget();
    dropped.unregister(this);
    core.carom_world_destroy(this.address);
    this.address = 0;
    this.state.alive.fill(0);
    this.state.mirror();
    this.state.setCount(0);
    this.handles = [];
    this.looks.destroyed = true;
    this.looks.revision++;
  }

  /** Makes it a new world, but for its listeners and what users may hold. Its bodies and joints must have been retired. */
  empty() {
    const { address, state, looks, events, joints, walls, matter } = this;
    const blank = new Engine(0);
    this.takeLabels(blank);
    matter?.forget();
    for (const engine of [this, blank]) dropped.unregister(engine);
    core.carom_world_destroy(address);
    Object.assign(this, blank, { state, looks, events, joints, walls, matter });
    dropped.register(this, (state.world = this.address), this);
    Object.assign(looks, { geometries: [], colors: [], scales: [], revision: looks.revision + 1 });
    state.alive.fill(0);
    state.setCount(0);
    state.giveOut();
    joints.loadedRopes.clear();
    events.begun = new Map();
    events.founders = undefined;
    events.listen();
  }

  /**
   * A load numbers the tags anew, and a snapshot from before it has the old numbers.
   * @param {Pick<Engine, 'tagIds' | 'tagNames'>} other
   */
  takeLabels({ tagIds, tagNames }) {
    lastLabels.set(this.tagIds, this.lastLabel);
    Object.assign(this, { tagIds, tagNames, lastLabel: lastLabels.get(tagIds) ?? C.BOUNDS_TAG });
  }

  /**
   * The bodies that are about to go, with their last values, as far as anyone could come to see them.
   * @param {(index: number) => unknown} stays
   */
  leaving(stays) {
    const leaving = [];
    for (let index = 0; index < this.state.count; index++) {
      if (!this.state.alive[index] || stays(index)) continue;
      const body = this.events.hearsRemovals ? this.handle(index) : this.handles[index];
      if (body) leaving.push({ body, record: bodyAccess.record(body) });
    }
    return leaving;
  }

  /** @param {number} capacity */
  grow(capacity) {
    this.looks.radii = grown(this.looks.radii, capacity);
    this.looks.types = grown(this.looks.types, capacity);
    this.state.resize(capacity);
  }

  /**
   * Makes room for more bodies, in the core and here.
   * @param {number} count
   */
  reserve(count) {
    const { state } = this;
    state.origins.length = 0;
    const needed = core.carom_reserve(this.address, count);
    if (needed <= state.alive.length) return;
    // Buffers that users may have kept are brought up to date, and by doubling they add up to less than the new one.
    const roomy = Math.ceil((state.isShown ? 2 : 1.25) * state.alive.length);
    this.grow(Math.min(Math.max(needed, roomy), C.MAX_BODIES));
  }

  /** A number for a new tag or group. */
  newLabel() {
    if (this.lastLabel + 1 >= C.MAX_LABEL) {
      throw new RangeError(`Carom: a world holds at most ${C.MAX_LABEL} different tags. Keep what differs in data.`);
    }
    return ++this.lastLabel;
  }

  /** @param {string | undefined} tag */
  tagId(tag) {
    if (tag === undefined) return 0;
    let id = this.tagIds.get(tag);
    if (!id) this.tagIds.set(tag, (id = this.newLabel()));
    this.tagNames[id] = tag;
    return id;
  }

  /**
   * Puts the numbers of some tags in the inbox, and gives their address.
   * @param {readonly string[]} tags
   */
  sendTags(tags) {
    return sendWords(tags.map((tag) => this.tagId(tag)));
  }

  /**
   * The number of a tag, for a question: a tag that is new matches nothing.
   * @param {string} tag
   */
  knownTagId(tag) {
    return this.tagIds.get(tag) ?? C.MAX_LABEL;
  }

  /**
   * A live body's `tags`.
   * @param {number} index
   */
  moreTags(index) {
    return Array.from(found(core.carom_tags(this.address, index)), (id) => /** @type {string} */ (this.tagNames[id]));
  }

  /**
   * A function that gives a live body's tag, or a list of all its tags where it has more.
   * @returns {(index: number) => import('./channel.js').Named}
   */
  tagReader() {
    const any = this.address && core.carom_tags(this.address, C.NO_BODY);
    return (index) =>
      any && core.carom_tags(this.address, index) ? [this.tags[index], ...this.moreTags(index)] : this.tags[index];
  }

  /**
   * The body that has this index or last had it, or a wall.
   * @param {number} index
   */
  handle(index) {
    if (index < 0) {
      const side = index + C.WALLS;
      return (this.walls[side] ??= bodyAccess.create(this, index, wallRecord(this.settings.bounds, side)));
    }
    return (this.handles[index] ??= this.heirs[index] ?? bodyAccess.create(this, index));
  }

  /**
   * The image of a point that is on a body's side of the seam, where the bounds wrap.
   * @param {Body} body
   * @param {number[]} point
   */
  beside({ index, removed }, point) {
    if (removed || !periodOf(this.settings.bounds)) return point;
    const address = sendFloats(point);
    core.carom_laps_to(this.address, index, address);
    return point.map((part, axis) => part + heap.f32[(address >>> 2) + axis]);
  }

  /** @param {Readonly<Record<string, any>> | null} bounds */
  placeWalls(bounds) {
    this.walls.forEach((wall, side) => bodyAccess.swapRecord(wall, wallRecord(bounds, side)));
  }

  /**
   * One of this world's bodies, which may have been removed.
   * @param {string} call
   * @param {string} field
   * @param {unknown} value
   * @param {string} [wanted]
   */
  checkBody(call, field, value, wanted = 'a body') {
    if (value instanceof Body && bodyAccess.engineOf(value) === this) return unwrap(value);
    if (!isObject(value) || !(Symbol.for('carom.geometry') in value)) throw refusal(call, field, wanted, value);
    throw new TypeError(`${call}: ${field} is a body of another world. Give one of this world's.`);
  }

  /**
   * One of its bodies that is still in it.
   * @param {string} call
   * @param {string} field
   * @param {unknown} value
   */
  checkLive(call, field, value) {
    const body = this.checkBody(call, field, value);
    if (!body.removed && body.index >= 0) return body;
    throw new TypeError(`${call}: ${field} is removed, or is a wall. Give one of world.bodies.`);
  }

  /**
   * @param {string} call
   * @param {string} field
   * @param {unknown} value
   * @returns {string | Body}
   */
  checkSelector(call, field, value) {
    return typeof value === 'string'
      ? value
      : (this.matter?.selector(call, field, value) ?? this.checkBody(call, field, value, 'a tag or a body'));
  }

  /**
   * @param {number} index
   * @param {Geometry} geometry
   * @param {number} scale
   */
  setGeometry(index, geometry, scale) {
    setSparse(this.looks.scales, index, scale === 1 ? undefined : scale);
    const isBall = geometry.shape === BALL;
    this.looks.geometries[index] = isBall ? ANY_BALL : geometry;
    this.looks.radii[index] = isBall ? geometry.radius : 0;
    this.looks.revision++;
  }

  /**
   * @param {number} index
   * @param {number} type
   * @param {number} sensor
   */
  setKind(index, type, sensor) {
    this.looks.types[index] = type + 8 * sensor;
    this.looks.revision++;
  }

  /**
   * Removes bodies, and then tells the listeners.
   * @param {Iterable<number>} indices
   */
  removeAll(indices) {
    const gone = this.events.hearsRemovals && Array.from(indices, (index) => this.handle(index));
    for (const index of indices) this.remove(index);
    if (gone) this.events.tell(gone, []);
  }

  /** @param {number} index */
  remove(index) {
    // Last values take far more memory than a body does, so they are kept only where someone can come to see them.
    const body = this.events.channels[C.EVENT_END].count ? this.handle(index) : this.handles[index];
    const record = body && bodyAccess.record(body);
    this.joints.retireOf(index);
    core.carom_remove(this.address, index);
    if (body) bodyAccess.retire(body, record);
    else setSparse(this.data, index, undefined);
    this.state.alive[index] = 0;
    this.state.mirrorBody(index);
    this.looks.revision++;
  }
}
