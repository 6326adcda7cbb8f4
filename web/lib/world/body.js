// A body: a handle that reads and writes one index of a world.
import * as C from '#built/constants.js';
import { BALL, SIZES } from '#dim/geometry/forms.js';
import { checkTurn, TURN_FIELD, TURN_FLOATS, turnOf } from '#dim/geometry/turn.js';
import { checkNumber, checkPoint, checkString } from '../core/check.js';
import { core, inbox, sendFloats } from '../core/instance.js';
import { shapeError, writeRecipe } from '../geometry/recipe.js';
import { GEOMETRY, resize } from '../geometry/shapes.js';
import { setSparse } from './lists.js';
import { checkFit, checkLabel, OPTIONS } from './options.js';
import { readContacts, readIndices } from './results.js';
import { COLUMNS, DRAW_COLUMNS, limitOf, POSE_COLUMNS } from './state.js';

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
 */
/**
 * @typedef {import('./types.js').BodySettings & import('#dim/world/columns.js').Pose & import('#dim/world/columns.js').Sizes &
 *   Readonly<import('#dim/world/columns.js').DrawPose & ShapeFields>} BodyProperties
 */
/**
 * @typedef {object} Property how one property of a live body is read and written
 * @property {(engine: Engine, index: number) => any} get
 * @property {(call: string, value: unknown) => any} [check] gives what `set` takes; a property with none is read-only
 * @property {(engine: Engine, index: number, value: any, call: string) => void} [set]
 */

/**
 * @param {Engine} engine
 * @param {number} index
 * @param {number} id
 */
const optionOf = (engine, index, id) => core.carom_get_option(engine.address, index, id);

/**
 * @param {Engine} engine
 * @param {number} index
 */
function geometryOf({ looks }, index) {
  const geometry = looks.geometries[index];
  return geometry.shape === BALL ? { shape: BALL, radius: looks.radii[index] } : geometry;
}

/**
 * @param {Engine} engine
 * @param {number} index
 * @param {number} column the first that has been written
 */
function takeIn({ state }, index, column) {
  if (state.takeInBody(index) && column >= POSE_COLUMNS.length + C.DIM) state.giveOutVelocity(index);
  if (column < POSE_COLUMNS.length) state.snapBody(index);
}

/** @type {Record<string | symbol, Property>} */
const PROPERTIES = { [GEOMETRY]: { get: geometryOf } };

[...COLUMNS, ...DRAW_COLUMNS].forEach((name, column) => {
  /** @type {Property} */
  const property = (PROPERTIES[name] = { get: (engine, index) => engine.state.columns[column][index] });
  if (column >= COLUMNS.length || name[0] === 'q') return;
  property.check = (call, value) => checkNumber(call, name, value, -limitOf(column), limitOf(column));
  property.set = (engine, index, value) => {
    engine.state.columns[column][index] = value;
    takeIn(engine, index, column);
  };
});

if (TURN_FLOATS > 1) {
  PROPERTIES[TURN_FIELD] = {
    get: ({ state }, index) =>
      turnOf(
        POSE_COLUMNS.map((_, column) => state.columns[column][index]),
        C.DIM,
      ),
    check: (call, value) => checkTurn(call, TURN_FIELD, value),
    set(engine, index, /** @type {number[]} */ turn) {
      turn.forEach((number, i) => (engine.state.columns[C.DIM + i][index] = number));
      takeIn(engine, index, C.DIM);
    },
  };
}

for (const [name, { id, encode, decode }] of Object.entries(OPTIONS)) {
  PROPERTIES[name] = {
    get: (engine, index) => decode(optionOf(engine, index, id)),
    check: (call, value) => encode(call, name, value),
    set(engine, index, value, call) {
      const type = id === C.OPTION_TYPE ? value : optionOf(engine, index, C.OPTION_TYPE);
      const hasMass =
        id === C.OPTION_MASS || (id !== C.OPTION_DENSITY && optionOf(engine, index, C.OPTION_MASS_GIVEN) > 0);
      checkFit(call, engine.looks.geometries[index], type, hasMass);
      const taken = engine.state.takeInBody(index);
      core.carom_set_option(engine.address, index, id, value);
      if (taken) engine.state.giveOutVelocity(index);
      engine.setKind(index, type, optionOf(engine, index, C.OPTION_SENSOR));
    },
  };
}

for (const name of ['shape', 'points', 'parts', 'loop']) {
  PROPERTIES[name] = { get: (engine, index) => engine.looks.geometries[index][name] };
}

for (const name of ['radius', ...SIZES]) {
  PROPERTIES[name] = {
    get: ({ looks }, index) => (name === 'radius' && looks.radii[index]) || looks.geometries[index][name],
    check: (call, value) => checkNumber(call, name, value, C.MIN_SIZE, C.MAX_SIZE),
    set(engine, index, value, call) {
      const geometry = resize(call, geometryOf(engine, index), name, value);
      const floats = writeRecipe(geometry, 0);
      if (!core.carom_reshape(engine.address, index, inbox(0), floats)) throw shapeError(call, geometry);
      engine.setGeometry(index, geometry);
    },
  };
}

Object.assign(
  PROPERTIES,
  /** @type {Record<string, Property>} */ ({
    sleeping: { get: (engine, index) => optionOf(engine, index, C.OPTION_SLEEPING) > 0 },
    tag: {
      get: (engine, index) => engine.tags[index],
      check: (call, value) => checkLabel(call, 'tag', value),
      set(engine, index, tag) {
        core.carom_set_option(engine.address, index, C.OPTION_TAG, engine.tagId(tag));
        setSparse(engine.tags, index, tag);
      },
    },
    color: {
      get: (engine, index) => engine.looks.colors[index],
      check: (call, value) => checkLabel(call, 'color', value),
      set({ looks }, index, color) {
        setSparse(looks.colors, index, color);
        looks.revision++;
      },
    },
    data: {
      get: (engine, index) => engine.data[index],
      check: (_, value) => value,
      set: (engine, index, value) => setSparse(engine.data, index, value),
    },
  }),
);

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
    bodyAccess.engineOf = (body) => body.#engine;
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
          return this.#record ? this.#record[name] : get(this.#engine, this.#index);
        },
        /** @this {Body} */
        set(value) {
          if (!check || !set) throw new TypeError(`${call}: this is read-only.`);
          const checked = check(call, value);
          if (!this.#record) set(this.#engine, this.#index, checked, call);
          else if (name === 'color' || (name === 'data' && this.#index >= 0)) this.#record[name] = checked;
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
  }

  /** Its place in the columns of `world.state`. A wall's is negative. */
  get index() {
    return this.#index;
  }

  get removed() {
    return this.#record !== undefined && this.#index >= 0;
  }

  /** Takes it out of its world. It keeps its last values. */
  remove() {
    if (!this.#record) this.#engine.remove(this.#index);
  }

  /**
   * @param {string} call
   * @param {string} field
   * @param {(...numbers: number[]) => number} apply
   * @param {unknown} vector
   * @param {unknown} point
   */
  #push(call, field, apply, vector, point) {
    const numbers = checkPoint(call, field, vector, C.MAX_MASS);
    if (point !== undefined) numbers.push(...checkPoint(call, 'point', point));
    if (this.#record) return;
    const { state, address } = this.#engine;
    const taken = state.takeInBody(this.#index);
    const floats = sendFloats(numbers);
    apply(address, this.#index, floats, point === undefined ? 0 : floats + 4 * C.DIM);
    if (taken) state.giveOutVelocity(this.#index);
  }

  /**
   * Changes its momentum at once.
   * @param {Point} impulse
   * @param {Point} [point] in the world; its centre of mass by default
   */
  applyImpulse(impulse, point) {
    this.#push('body.applyImpulse', 'impulse', core.carom_apply_impulse, impulse, point);
  }

  /**
   * Pushes it through the next `step` or `update` call or, from a 'step' listener, through that one step.
   * @param {Point} force
   * @param {Point} [point] in the world; its centre of mass by default
   */
  applyForce(force, point) {
    this.#push('body.applyForce', 'force', core.carom_apply_force, force, point);
  }

  /**
   * Makes a kinematic body travel there in the next step, pushing what it meets, and then stop.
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
    if (!this.#record) core.carom_move_to(this.#engine.address, this.#index, sendFloats(pose));
  }

  /**
   * The bodies that touched it at the end of the last step.
   * @param {string} [tag]
   * @returns {Body[]}
   */
  touching(tag) {
    if (tag !== undefined) checkString('body.touching', 'tag', tag);
    if (this.#record) return [];
    const bodies = readIndices(this.#engine, core.carom_touching(this.#engine.address, this.#index));
    return tag === undefined ? bodies : bodies.filter((body) => body.tag === tag);
  }

  /**
   * Where they touch it, with normals toward this body.
   * @returns {import('./types.js').BodyContact[]}
   */
  contacts() {
    return this.#record ? [] : readContacts(this.#engine, core.carom_contacts(this.#engine.address, this.#index));
  }

  /** What a console shows. */
  [Symbol.for('nodejs.util.inspect.custom')]() {
    const values = Object.entries(this.#record ?? bodyAccess.record(this));
    return Object.fromEntries([['index', this.#index], ...values.filter(([, value]) => value !== undefined)]);
  }
}

/**
 * Gives every body the members of a class from a later folder.
 * @param {Function} members
 */
export const extendBody = (members) => void Object.setPrototypeOf(Body.prototype, members.prototype);
