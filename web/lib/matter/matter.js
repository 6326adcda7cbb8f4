// What soft bodies and particles have in common.
import * as C from '#built/constants.js';
import { checkNumber, checkPoint } from '../core/check.js';
import { core, sendFloats } from '../core/instance.js';
import { keepSelf, nameKind, unwrap } from '../world/handle.js';
import { checkLabel, checkTags } from '../world/options.js';
import { probe } from '../world/queries.js';
import { Points } from './points.js';

/** @typedef {import('../world/engine.js').Engine} Engine */
/**
 * @typedef {object} MatterOptions
 * @property {string} [tag]
 * @property {readonly string[]} [tags] more, which match wherever its tag does
 * @property {string} [color]
 * @property {any} [data]
 * @property {number} [friction]
 */
/** @typedef {{tag?: string, tags: readonly string[], color?: string, data: any, friction: number}} Common those, checked */

export const MATTER_OPTIONS = ['tag', 'tags', 'color', 'data', 'friction'];

/** @type {(call: string, value: unknown) => number} */
const checkFriction = (call, value) => checkNumber(call, 'friction', value, 0, C.MAX_FACTOR);

/**
 * @param {string} call
 * @param {Record<string, any>} options
 * @param {number} usualFriction
 * @returns {Common}
 */
export const readCommon = (call, { tag, tags, color, data, friction }, usualFriction) => ({
  tag: checkLabel(call, 'tag', tag),
  tags: checkTags(call, tags),
  color: checkLabel(call, 'color', color),
  data,
  friction: checkFriction(call, friction === undefined ? usualFriction : friction),
});

/** The private side of a soft body or a liquid. */
export class Inside {
  /** Whether a rule or a filter has named it, for which it has a tag of its own. */
  isNamed = false;
  /** @type {Record<string, any>} what its kind has read from the core. It is emptied when the core may have another */
  cache = {};

  /**
   * @param {Engine} engine
   * @param {number} id
   * @param {Common} common
   */
  constructor(engine, id, common) {
    this.engine = engine;
    this.id = id;
    this.common = common;
    this.points = new Points(engine, id);
  }

  get ownTag() {
    return `$carom:${this.id}`;
  }

  /** @returns {boolean} */
  get isRemoved() {
    const handle = this.engine.matter?.find(this.id);
    return !handle || insideOf(handle) !== this;
  }

  allTags() {
    const { tag, tags } = this.common;
    return [...(tag === undefined ? [] : [tag]), ...tags, ...(this.isNamed ? [this.ownTag] : [])];
  }

  sendTags() {
    const [{ engine }, tags] = [this, this.allTags()];
    core.carom_matter_set_tags(engine.address, this.id, engine.sendTags(tags), tags.length);
  }

  /** @param {number} which a CaromMatterFact */
  fact(which) {
    return this.isRemoved ? 0 : core.carom_matter_fact(this.engine.address, this.id, which);
  }

  /**
   * Does some work that changes its points in the core, unless it has been removed.
   * @template T
   * @param {string} call
   * @param {(world: number) => T} work
   */
  edit(call, work) {
    if (this.isRemoved) return;
    this.points.takeIn(call);
    const result = work(this.engine.address);
    this.points.giveOut();
    return result;
  }
}

/** @type {(matter: Matter) => Inside} also of a Proxy of one */
export let insideOf;

export class Matter {
  /** @type {any} */
  #inside;

  static {
    insideOf = (matter) => (#inside in matter ? matter : unwrap(matter)).#inside;
    nameKind(this, 'Matter');
  }

  /** @param {unknown} inside */
  constructor(inside) {
    if (!(inside instanceof Inside))
      throw new TypeError('Soft bodies and particles belong to a world. Call world.addSoft or world.addParticles.');
    this.#inside = inside;
    keepSelf(this);
  }

  /** @returns {import('./points.js').PointState} the live columns, by point */
  get state() {
    return insideOf(this).points.public;
  }

  /** @returns {string | undefined} */
  get tag() {
    return insideOf(this).common.tag;
  }

  set tag(value) {
    relabel(this, { tag: checkLabel('tag', 'tag', value) });
  }

  /** @returns {readonly string[]} more, which match wherever its tag does */
  get tags() {
    return insideOf(this).common.tags;
  }

  set tags(value) {
    relabel(this, { tags: checkTags('tags', value) });
  }

  /** @returns {string | undefined} */
  get color() {
    return insideOf(this).common.color;
  }

  set color(value) {
    const { common, engine } = insideOf(this);
    common.color = checkLabel('color', 'color', value);
    engine.looks.revision++;
  }

  /** @returns {any} */
  get data() {
    return insideOf(this).common.data;
  }

  set data(value) {
    insideOf(this).common.data = value;
  }

  /** @returns {number} */
  get friction() {
    return insideOf(this).common.friction;
  }

  set friction(value) {
    const friction = checkFriction('friction', value);
    const { isRemoved, engine, id, common } = insideOf(this);
    if (!isRemoved) core.carom_matter_set_friction(engine.address, id, (common.friction = friction));
  }

  get sleeping() {
    return insideOf(this).fact(C.MATTER_SLEEPING) > 0;
  }

  get removed() {
    return insideOf(this).isRemoved;
  }

  /** Takes it out of its world. It keeps its last state. */
  remove() {
    if (!this.removed) insideOf(this).engine.matter?.remove(unwrap(this));
  }

  /**
   * Gives all its points, or those within a shape, one change of velocity that adds up to this impulse.
   * @param {import('#dim/geometry/types.js').Point} impulse
   * @param {import('#dim/geometry/types.js').ShapeLike} [shape]
   */
  applyImpulse(impulse, shape) {
    const call = 'applyImpulse';
    const vector = checkPoint(call, 'impulse', impulse, C.MAX_MASS);
    const inside = insideOf(this);
    inside.edit(call, (world) => {
      if (shape !== undefined) probe(inside.engine, call, shape, undefined);
      core.carom_matter_apply_impulse(world, inside.id, sendFloats(vector), +(shape !== undefined));
    });
  }
}

/** @type {(matter: Matter, labels: Partial<Common>) => void} */
function relabel(matter, labels) {
  const inside = insideOf(matter);
  if (inside.isRemoved) return;
  Object.assign(inside.common, labels);
  inside.sendTags();
}
