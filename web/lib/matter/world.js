// The world of the soft entries, which holds soft bodies and particles too.
import { optional } from '../world/engine.js';
import { engineOf, opened, World as PlainWorld } from '../world/world.js';
import { Matters } from './matters.js';
import { addParticles, Particles } from './particles.js';
import { addSoft, SoftBody } from './soft.js';
import { drag, raycast } from './soft-queries.js';

/** @typedef {import('#dim/geometry/types.js').Point} Point */
/** @typedef {import('../world/types.js').Filter & {soft?: boolean}} SoftFilter */
/**
 * @template F
 * @typedef {import('./soft-queries.js').BodyHit | (F extends {soft: boolean} ? import('./soft-queries.js').SoftHit : never)} HitFor
 */

optional.Matters = Matters;

/** @param {World} world */
const mattersOf = (world) => /** @type {Matters} */ (engineOf(world).matter);

export class World extends PlainWorld {
  /**
   * Adds a jelly, a balloon or a cloth.
   * @param {import('./soft.js').SoftOptions} options
   * @returns {SoftBody}
   */
  addSoft(options) {
    return addSoft(engineOf(this), options);
  }

  /** A new array of the live soft bodies. */
  get softBodies() {
    return mattersOf(this).list(SoftBody);
  }

  /**
   * Adds a liquid or sand, which has no particles until it is filled.
   * @param {import('./particles.js').ParticlesOptions} options
   * @returns {Particles}
   */
  addParticles(options) {
    return addParticles(engineOf(this), options);
  }

  /** A new array of the live liquids and sands. */
  get particles() {
    return mattersOf(this).list(Particles);
  }

  /**
   * The first hit. With `soft: true` in the filter it may be of a soft body, and then has `soft`, and null as `body`.
   * @template {SoftFilter} [F={}]
   * @param {Point} from
   * @param {Point} to
   * @param {F} [filter]
   * @returns {HitFor<F> | null}
   */
  raycast(from, to, filter) {
    return /** @type {any} */ (raycast(engineOf(this), false, from, to, filter)[0] ?? null);
  }

  /**
   * The first hit of each, nearest first.
   * @template {SoftFilter} [F={}]
   * @param {Point} from
   * @param {Point} to
   * @param {F} [filter]
   * @returns {HitFor<F>[]}
   */
  raycastAll(from, to, filter) {
    return /** @type {any} */ (raycast(engineOf(this), true, from, to, filter));
  }

  /**
   * Drags the body or the soft body that is under a point, or in 3D first on a ray, and gives that. `null` lets go.
   * @param {Point | null} point
   * @param {Point} [to]
   * @returns {any}
   */
  drag(point, to) {
    return drag(engineOf(this), point, to);
  }

  /** Removes every body, soft body and liquid. */
  clear() {
    mattersOf(this).byId.forEach((matter) => matter.remove());
    super.clear();
  }

  /** @type {PlainWorld['explode']} */
  explode(options, filter) {
    const bodies = super.explode(options, filter);
    mattersOf(this).each((points) => points.giveOut());
    return bodies;
  }

  /** @type {PlainWorld['shift']} */
  shift(vector) {
    super.shift(vector);
    mattersOf(this).each((points) => points.giveOut());
  }

  /** @type {PlainWorld['load']} */
  load(stored) {
    super.load(stored);
    mattersOf(this).heirs.clear();
  }

  /**
   * A new world, from what `toJSON` gave or from its text.
   * @param {string | object} stored
   */
  static fromJSON(stored) {
    return opened(World, stored);
  }
}
