// The soft bodies and particles of one world, and their part in its steps, events, snapshots and files.
import * as C from '#built/constants.js';
import { Drawing } from '#dim/draw/drawing.js';
import { checkChoice, checkInteger, checkObject } from '../core/check.js';
import { core, heap } from '../core/instance.js';
import { ask } from '../game/character.js';
import { allTags } from '../world/events.js';
import { unwrap } from '../world/handle.js';
import { ignore, rule } from '../world/ignore.js';
import { at as within, LOAD } from '../world/places.js';
import { Inside, insideOf, Matter, readCommon } from './matter.js';
import { STORED_PARTICLES } from './particles.js';
import { pointsFromJSON } from './points.js';
import { STORED_SOFT } from './soft-stored.js';

/** @typedef {import('../world/engine.js').Engine} Engine */
/** @typedef {Record<string, any>} Fields */
/** @typedef {new (inside: unknown) => Matter} Kind */
/**
 * @typedef {object} StoredKind how one kind is stored, beyond its points and the options that all matter has
 * @property {Kind} Class
 * @property {(matter: Matter) => unknown} keep caches what a handle still tells once the core has let it go
 * @property {(inside: Inside) => Fields} write
 * @property {(engine: Engine, call: string, fields: Fields, points: Float32Array[], friction: number) => number} read
 *   checks the fields, and makes it in the core, with those points. Gives its id
 */

/** @type {Record<string, StoredKind>} */
const STORED = { soft: STORED_SOFT, particles: STORED_PARTICLES };

/** @param {Matter} matter */
const kindOf = (matter) =>
  /** @type {string} */ (Object.keys(STORED).find((kind) => matter instanceof STORED[kind].Class));
/** @param {Matter} matter which is about to go */
const keep = (matter) => STORED[kindOf(matter)].keep(matter);

export class Matters {
  /** @type {Map<number, Matter>} by id, in the order that they were added */
  byId = new Map();
  /** @type {Map<number, Matter>} those removed since the last step, whose touches are yet to end */
  leaving = new Map();
  /** @type {Map<number, Matter>} since the world was last emptied for a load: the handles that may go on */
  heirs = new Map();
  /** During a load: the id of the last that was read. */
  lastLoaded = 0;
  /** @type {import('./soft.js').SoftBody | undefined} what `world.drag` holds */
  held;

  /** @param {Engine} engine */
  constructor(engine) {
    this.engine = engine;
    Object.assign(engine.looks, { matter: new Drawing(this) });
  }

  /**
   * @param {number} id
   * @returns {Matter | undefined}
   */
  find(id) {
    return this.byId.get(id);
  }

  /**
   * @param {unknown} body
   * @returns {any} the soft body that a character stands on
   */
  under(body) {
    return this.find(ask(body, core.carom_soft_under) ?? C.NO_MATTER);
  }

  /**
   * @template {Matter} T
   * @param {new (inside: unknown) => T} Class
   */
  list(Class) {
    return /** @type {T[]} */ ([...this.byId.values()].filter((matter) => matter instanceof Class));
  }

  /**
   * The handle of what the core has just made.
   * @template {Matter} T
   * @param {new (inside: unknown) => T} Class
   * @param {number} id
   * @param {import('./matter.js').Common} common
   * @returns {T}
   */
  adopt(Class, id, common) {
    const heir = this.heirs.get(id);
    const matter = heir instanceof Class ? heir : new Class(new Inside(this.engine, id, common));
    const inside = Object.assign(insideOf(matter), { common, cache: {}, isNamed: false });
    this.byId.set(id, matter);
    inside.sendTags();
    inside.points.giveOut();
    this.engine.looks.revision++;
    return matter;
  }

  /** @param {Matter} matter */
  remove(matter) {
    const { engine } = this;
    const { id, isNamed, ownTag } = insideOf(matter);
    for (const [a, b, options] of isNamed ? [...engine.ignored.values()] : []) {
      if (a !== ownTag && b !== ownTag) continue;
      if (options) rule(engine, a, b, null);
      else ignore(engine, a, b, false);
    }
    keep(matter);
    core.carom_matter_remove(engine.address, id);
    this.byId.delete(id);
    if (engine.events.channels[C.EVENT_END].count) this.leaving.set(id, matter);
    engine.looks.revision++;
  }

  /**
   * Call before the core destroys the world or, given a moment, goes back to that.
   * @param {ReturnType<Matters['save']>} [saved]
   */
  forget(saved) {
    this.byId.forEach((matter, id) => saved?.members.get(id)?.matter === matter || keep(matter));
    this.held = saved?.held;
    this.heirs = this.byId;
    this.byId = new Map();
    this.leaving.clear();
    this.lastLoaded = 0;
  }

  /**
   * @param {string} call
   * @param {Matter} matter which must be of this world
   * @param {string} [field]
   */
  idOf(call, matter, field = 'a soft body or liquid in it') {
    if (matter instanceof Matter && insideOf(matter).engine === this.engine) return insideOf(matter).id;
    throw new TypeError(`${call}: ${field} is of another world. Give one of this world's.`);
  }

  /**
   * What stands for a value where a tag or a body is wanted, if it is matter.
   * @param {string} call
   * @param {string} field
   * @param {unknown} value
   * @returns {any}
   */
  selector(call, field, value) {
    if (!(value instanceof Matter)) return;
    this.idOf(call, value, field);
    const inside = insideOf(value);
    if (call === 'world.on') return unwrap(value);
    if (!inside.isNamed && !inside.isRemoved) Object.assign(inside, { isNamed: true }).sendTags();
    return inside.ownTag;
  }

  /** @param {(points: import('./points.js').Points, inside: Inside) => void} visit */
  each(visit) {
    this.byId.forEach((matter) => visit(insideOf(matter).points, insideOf(matter)));
  }

  /** @param {string} call */
  takeIn(call) {
    this.each((points) => points.takeIn(call));
  }

  /** @param {number} share */
  blend(share) {
    this.each((points) => points.blend(share));
  }

  /** Reads what a step has changed. */
  giveOutChanges() {
    this.each((points, inside) => (inside.fact(C.MATTER_MOVED) ? points.giveOut(true) : points.rest()));
  }

  /** @param {number} start the world's time when the step began */
  deliver(start) {
    const { engine, leaving } = this;
    const { events } = engine;
    const count = engine.address ? core.carom_matter_event_count(engine.address) : 0;
    const first = count && core.carom_matter_events(engine.address) >>> 2;
    this.leaving = new Map();
    for (let at = first; at < first + count * C.EVENT_WORDS && engine.address; at += C.EVENT_WORDS) {
      const [kind, id, index] = [heap.u32[at], heap.u32[at + C.EVENT_AT_A], heap.u32[at + C.EVENT_AT_B] | 0];
      const isEnd = kind === C.EVENT_END;
      const matter = this.find(id) ?? (isEnd && (leaving.get(id) ?? this.leaving.get(id)));
      const isKnown = index < 0 || engine.state.alive[index] || (isEnd && engine.handles[index]);
      if (!matter || !isKnown || !events.channels[kind].count) continue;
      const [a, b] = [/** @type {any} */ (matter), engine.handle(index)];
      events.dispatch(kind, { a, b, tagA: allTags(a), tagB: allTags(b) }, undefined, Infinity, at, start);
    }
  }

  save() {
    const members = new Map();
    this.byId.forEach((matter, id) => {
      const { common, isNamed } = insideOf(matter);
      const { tag, tags, friction } = common;
      members.set(id, { matter, isNamed, labels: { tag, tags, friction } });
    });
    return { members, held: this.held };
  }

  /** @param {ReturnType<Matters['save']>} saved which `forget` has been given */
  restore({ members }) {
    for (const [id, { matter, isNamed, labels }] of members) {
      const inside = Object.assign(insideOf(matter), { isNamed, cache: {} });
      Object.assign(inside.common, labels);
      this.byId.set(id, matter);
      inside.points.giveOut();
    }
    this.heirs.clear();
  }

  /**
   * Its fields of a stored world.
   * @param {(owner: string, data: unknown) => Fields} dataOf
   */
  toJSON(dataOf) {
    const matter = Array.from(this.byId.values(), (one) => {
      const inside = insideOf(one);
      const { id, points, common } = inside;
      const kind = kindOf(one);
      const tags = inside.allTags().slice(common.tag === undefined ? 0 : 1);
      const labels = JSON.parse(
        JSON.stringify({ tag: common.tag, color: common.color, tags: tags.length ? tags : undefined }),
      );
      return {
        kind,
        id,
        ...labels,
        friction: common.friction,
        ...dataOf(`matter ${id}`, common.data),
        ...STORED[kind].write(inside),
        state: points.toJSON(),
      };
    });
    return matter.length ? { matter } : {};
  }

  /**
   * Adds one from its stored form, but for its data.
   * @param {string} place
   * @param {unknown} stored
   */
  fromJSON(place, stored) {
    const { engine } = this;
    const { kind, id, state, tag, tags, color, data, friction, ...fields } = checkObject(LOAD, place, stored);
    return within(LOAD, place, () => {
      const { Class, read } = STORED[checkChoice(LOAD, 'kind', kind, Object.keys(STORED))];
      const common = readCommon(LOAD, { tag, tags, color, data, friction }, 0);
      const points = within(LOAD, 'state', () => pointsFromJSON(LOAD, checkObject(LOAD, 'state', state)));
      if (id !== undefined)
        core.carom_matter_skip_to(engine.address, checkInteger(LOAD, 'id', id, this.lastLoaded + 1, C.LABEL));
      const matter = this.adopt(Class, (this.lastLoaded = read(engine, LOAD, fields, points, common.friction)), common);
      const inside = insideOf(matter);
      inside.isNamed = common.tags.includes(inside.ownTag);
      common.tags = Object.freeze(common.tags.filter((one) => one !== inside.ownTag));
      return matter;
    });
  }
}
