// A body: a handle that reads and writes one index of a world.
import * as C from '#built/constants.js';
import { checkTurn, TURN_FIELD } from '#dim/geometry/turn.js';
import { checkNumber, checkPoint, checkString } from '../core/check.js';
import { core, sendFloats } from '../core/instance.js';
import { fitted, readShape } from '../geometry/shapes.js';
import { edit, isMassGiven, optionOf } from './extras.js';
import { toLocal, toWorld, velocityAt } from './frames.js';
import { keepSelf, nameKind, unwrap } from './handle.js';
import { checkFit } from './options.js';
import { PROPERTIES } from './properties.js';
import { reshape } from './reshape.js';
import { readContacts, readIndices } from './results.js';
import { warnIfUnmoved } from './unmoved.js';

/** @typedef {import('./engine.js').Engine} Engine */
/** @typedef {import('#dim/geometry/types.js').Point} Point */
/** @typedef {Record<string | symbol, any>} BodyRecord a body's values, by property */
/**
 * @typedef {object} ShapeFields
 * @property {string} shape
 * @property {readonly import('#dim/geometry/types.js').Vector[] | undefined} points
 * @property {readonly import('#dim/geometry/types.js').Shape[] | undefined} parts
 * @property {boolean | undefined} loop
 * @property {boolean} sleeping
 * @property {Readonly<import('#dim/geometry/types.js').Vector>} drawPosition
 */
/**
 * @typedef {import('./types.js').BodySettings & import('#dim/world/columns.js').Pose & import('#dim/world/columns.js').Sizes &
 *   Readonly<import('#dim/world/columns.js').DrawPose & import('#dim/world/columns.js').DrawTurn & ShapeFields> &
 *   import('./vectors.js').VectorProperties} BodyProperties
 */

/**
 * @typedef {object} BodyAccess
 * @property {(engine: Engine, index: number, record?: BodyRecord) => Body} create
 * @property {(body: Body) => Engine} engineOf
 * @property {(body: Body, record: BodyRecord | undefined) => BodyRecord | undefined} swapRecord gives the one it had
 * @property {(body: Body) => BodyRecord} record
 * @property {(body: Body, record?: BodyRecord) => void} retire makes it `removed`, with its last values
 */

/**
 * Lets the rest of the shim do to a body what users may not.
 * @type {BodyAccess}
 */
export const bodyAccess = {
  create: (engine, index, record) => new Body(bodyAccess, engine, index, record),
  engineOf: Object,
  swapRecord: Object,
  record(body) {
    const [engine, record] = [bodyAccess.engineOf(body), /** @type {BodyRecord} */ ({})];
    for (const name of NAMES) record[name] = PROPERTIES[name].get(engine, body.index);
    return record;
  },
  retire: (body, record = bodyAccess.record(body)) => void bodyAccess.swapRecord(body, record),
};

/** @type {(body: Body) => Body} the body itself, given it or a Proxy of it */
let self;

const NAMES = Reflect.ownKeys(PROPERTIES);

/** Carries the table's properties, and those that `extendBody` adds, to the type checker. */
const WithProperties = /** @type {new () => BodyProperties & import('#dim/game/body.js').GameBody} */ (
  /** @type {unknown} */ (class {})
);

export class Body extends WithProperties {
  /** @type {any} */
  #engine;
  #index;
  /** @type {BodyRecord | undefined} its last values once it is removed; a wall's values */
  #record;

  static {
    self = (body) => (#index in body ? body : unwrap(body));
    nameKind(this, 'Body');
    bodyAccess.engineOf = (body) => self(body).#engine;
    bodyAccess.swapRecord = (body, record) => {
      const before = body.#record;
      body.#record = record;
      return before;
    };
    for (const name of NAMES) {
      const { get, check, set } = PROPERTIES[name];
      const call = `body.${String(name)}`;
      Object.defineProperty(this.prototype, name, {
        /** @this {Body} */
        get() {
          const body = self(this);
          return body.#record ? body.#record[name] : get(body.#engine, body.#index);
        },
        /** @this {Body} */
        set(value) {
          if (!check || !set) throw new TypeError(`${call}: this is read-only.`);
          const checked = check(call, value);
          const body = self(this);
          if (!body.#record) set(body.#engine, body.#index, checked, call);
          else if (name === 'color' || (name === 'data' && body.#index >= 0)) body.#record[name] = checked;
        },
      });
    }
  }

  /**
   * Bodies come from `world.add`.
   * @param {unknown} key
   * @param {unknown} engine
   * @param {number} index
   * @param {BodyRecord} [record]
   */
  constructor(key, engine, index, record) {
    super();
    if (key !== bodyAccess) throw new TypeError('new Body: a body belongs to a world. Call world.add(options).');
    this.#engine = engine;
    this.#index = index;
    this.#record = record;
    keepSelf(this);
  }

  /** Its place in the columns of `world.state`. A wall's is negative. */
  get index() {
    return self(this).#index;
  }

  get removed() {
    return self(this).#record !== undefined && self(this).#index >= 0;
  }

  /** Takes it out of its world. It keeps its last values. */
  remove() {
    if (!self(this).#record) self(this).#engine.removeAll([self(this).#index]);
  }

  /**
   * Static, since a private method of its own would take room in every body.
   * @param {Body} body
   * @param {string} call
   * @param {string} field
   * @param {(...numbers: number[]) => number} apply
   * @param {unknown} vector
   * @param {unknown} point
   */
  static #push(body, call, field, apply, vector, point) {
    const numbers = checkPoint(call, field, vector, C.MAX_MASS);
    if (point !== undefined) numbers.push(...checkPoint(call, 'point', point));
    if (body.#record) return;
    warnIfUnmoved(call, body.#engine, body);
    const { state, address } = body.#engine;
    const taken = state.takeInBody(body.#index);
    const floats = sendFloats(numbers);
    apply(address, body.#index, floats, point === undefined ? 0 : floats + 4 * C.DIM);
    if (taken) state.giveOutVelocity(body.#index);
  }

  /**
   * Changes its momentum at once.
   * @param {Point} impulse
   * @param {Point} [point] in the world; its centre of mass by default
   */
  applyImpulse(impulse, point) {
    Body.#push(self(this), 'body.applyImpulse', 'impulse', core.carom_apply_impulse, impulse, point);
  }

  /**
   * Pushes it through the next `step` or `update` call or, from a 'step' listener, through that one step.
   * @param {Point} force
   * @param {Point} [point] in the world; its centre of mass by default
   */
  applyForce(force, point) {
    Body.#push(self(this), 'body.applyForce', 'force', core.carom_apply_force, force, point);
  }

  /**
   * @param {Body} body
   * @param {string} call
   * @param {string} field
   * @param {(...numbers: number[]) => number} apply
   * @param {unknown} value
   */
  static #turn(body, call, field, apply, value) {
    const numbers =
      C.DIM > 2
        ? checkPoint(call, field, value, C.MAX_MASS)
        : [checkNumber(call, field, value, -C.MAX_MASS, C.MAX_MASS)];
    if (!body.#record) edit(body.#engine, body.#index, apply, () => [sendFloats(numbers)]);
  }

  /**
   * Changes its angular momentum at once.
   * @param {import('#dim/world/columns.js').Torque} impulse
   */
  applySpinImpulse(impulse) {
    Body.#turn(self(this), 'body.applySpinImpulse', 'impulse', core.carom_apply_spin_impulse, impulse);
  }

  /**
   * Turns it for as long as `applyForce` would push it.
   * @param {import('#dim/world/columns.js').Torque} torque
   */
  applyTorque(torque) {
    Body.#turn(self(this), 'body.applyTorque', 'torque', core.carom_apply_torque, torque);
  }

  /**
   * Swaps its shape, and keeps all else. The shape's own place and turn are passed over.
   * @param {import('#dim/geometry/types.js').Shape} shape
   */
  setShape(shape) {
    const call = 'body.setShape';
    const { geometry } = readShape(call, shape, [], 'shape');
    const body = self(this);
    if (body.#record) return;
    const [engine, index] = [body.#engine, body.#index];
    const type = optionOf(engine, index, C.OPTION_TYPE);
    checkFit(call, geometry, type, isMassGiven(engine, index));
    reshape(engine, call, index, fitted(geometry, type));
  }

  /**
   * Makes a kinematic body travel there over the next `step` or `update`, pushing what it meets, and then stop.
   * @param {Point} point
   * @param {import('#dim/geometry/types.js').Turn} [turn]
   */
  moveTo(point, turn) {
    const call = 'body.moveTo';
    const current = /** @type {any} */ (this)[TURN_FIELD];
    const pose = [
      ...checkPoint(call, 'point', point),
      ...checkTurn(call, TURN_FIELD, turn === undefined ? current : turn),
    ];
    if (this.type !== 'kinematic') {
      throw new TypeError(`${call}: this body is ${this.type}. Set its type to 'kinematic', or assign its position.`);
    }
    if (!self(this).#record) core.carom_move_to(self(this).#engine.address, self(this).#index, sendFloats(pose));
  }

  /**
   * A point of its own frame, in the world.
   * @param {Point} point
   */
  toWorld(point) {
    return toWorld(this, checkPoint('body.toWorld', 'point', point));
  }

  /**
   * A point of the world, in its own frame.
   * @param {Point} point
   */
  toLocal(point) {
    return toLocal(this, self(this).#engine.beside(this, checkPoint('body.toLocal', 'point', point)));
  }

  /**
   * The velocity of the bit of it that is at this point of the world.
   * @param {Point} point
   */
  velocityAt(point) {
    return velocityAt(this, self(this).#engine.beside(this, checkPoint('body.velocityAt', 'point', point)));
  }

  /**
   * The bodies that touched it at the end of the last step.
   * @param {string} [tag]
   * @returns {Body[]}
   */
  touching(tag) {
    if (tag !== undefined) checkString('body.touching', 'tag', tag);
    if (self(this).#record) return [];
    const [engine, index] = [self(this).#engine, self(this).#index];
    const bodies = readIndices(engine, core.carom_touching(engine.address, index));
    if (tag === undefined) return bodies;
    return bodies.filter(
      (body) =>
        body.tag === tag ||
        body.tags.includes(tag) ||
        core.carom_touches_part(engine.address, index, body.index, engine.knownTagId(tag)),
    );
  }

  /**
   * Where they touch it, with normals toward this body.
   * @returns {import('./types.js').BodyContact[]}
   */
  contacts() {
    return self(this).#record
      ? []
      : readContacts(self(this).#engine, core.carom_contacts(self(this).#engine.address, self(this).#index));
  }

  /** What a console shows. */
  [Symbol.for('nodejs.util.inspect.custom')]() {
    const values = Object.entries(self(this).#record ?? bodyAccess.record(this));
    return Object.fromEntries([['index', self(this).#index], ...values.filter(([, value]) => value !== undefined)]);
  }
}

/**
 * Gives every body the members of a class from a later folder.
 * @param {Function} members
 */
export const extendBody = (members) => void Object.setPrototypeOf(Body.prototype, members.prototype);
