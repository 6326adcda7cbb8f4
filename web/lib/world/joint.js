// A joint: a handle on one id of a world. Also how one is made, and how it is stored.
import * as C from '#built/constants.js';
import {
  AXES,
  checkBoolean,
  checkChoice,
  checkInteger,
  checkNumber,
  checkObject,
  checkOptions,
  isList,
  refusal,
  unknown,
} from '../check.js';
import { core } from '../core.js';
import { sendFloats } from './engine.js';
import {
  AXIS_AT,
  initialNumbers,
  JOINT_OPTIONS,
  optionsOf,
  PLACED_AT,
  REST_AT,
  setOptions,
  TYPES,
  vectorAt,
} from './joint-options.js';
import { isLinkOf, newRope, tieToRope } from './rope.js';

/** @typedef {import('./body.js').Body} Body */
/** @typedef {import('./engine.js').Engine} Engine */
/** @typedef {import('./joints.js').Joints} Joints */
/** @typedef {import('#dim/types.js').Vector} Vector */
/** @typedef {import('#dim/columns.js').JointType} JointType */
/**
 * @typedef {object} JointSettings each type has only some of these
 * @property {number} length
 * @property {number} min
 * @property {number} max
 * @property {number} frequency in hertz; 0 for no spring
 * @property {number} dampingRatio
 * @property {number | null} motorSpeed null for no motor
 * @property {number} motorForce
 * @property {number} breakForce
 * @property {boolean} collide
 */
/** @typedef {'from' | 'to' | 'at' | 'axis'} JointVector */
/** @typedef {{type: JointType} & Partial<JointSettings & Record<JointVector, import('#dim/types.js').Point>>} JointOptions */

/** Lets the rest of the shim do to a joint what users may not. */
export const jointAccess = {
  /** @type {(joint: Joint, record: Float32Array | undefined) => void} with a record, it is `removed` */
  setRecord: Object,
  /** @type {(joint: Joint) => Float32Array} */
  read: Object,
  /** @type {(joint: Joint, numbers: number[], placed: number) => void} */
  write: Object,
};

/** Carries the table's properties to the type checker. */
const WithOptions = /** @type {new () => JointSettings & Record<JointVector, Vector>} */ (
  /** @type {unknown} */ (class {})
);

export class Joint extends WithOptions {
  /** @type {any} */
  #joints;
  #id;
  /** @type {Float32Array | undefined} its last numbers once it is removed */
  #record;

  static {
    jointAccess.setRecord = (joint, record) => (joint.#record = record);
    jointAccess.read = (joint) => joint.#record ?? joint.#joints.read(joint.#id);
    jointAccess.write = (joint, numbers, placed) => {
      if (joint.#record) return;
      if (placed) joint.#joints.takeIn(joint.a, joint.b);
      core.carom_set_joint(joint.#joints.engine.address, joint.#id, sendFloats(numbers), placed);
    };
    for (const [name, { get }] of Object.entries(JOINT_OPTIONS)) {
      const call = `joint.${name}`;
      Object.defineProperty(this.prototype, name, {
        /** @this {Joint} */
        get() {
          return optionsOf(this.type).includes(name) ? get(jointAccess.read(this)) : undefined;
        },
        /** @this {Joint} */
        set(value) {
          const known = optionsOf(this.type);
          if (!known.includes(name)) throw unknown(call, `${this.type} option`, name, known);
          if (value === undefined) throw refusal(call, name, 'a value', value);
          const numbers = [...jointAccess.read(this)];
          const before = String(numbers);
          const placed = setOptions(call, numbers, { [name]: value });
          // A game may set a motor's speed in every frame. The same speed again lets its bodies sleep.
          if (placed || String(numbers) !== before) jointAccess.write(this, numbers, placed);
        },
      });
    }
  }

  /**
   * Joints come from `world.join`.
   * @param {unknown} key
   * @param {unknown} joints
   * @param {number} id
   * @param {string} type
   * @param {Body} a
   * @param {Body | null} b
   */
  constructor(key, joints, id, type, a, b) {
    super();
    if (key !== jointAccess)
      throw new TypeError('new Joint: a joint belongs to a world. Call world.join(a, b, options).');
    this.#joints = joints;
    this.#id = id;
    /** @readonly */
    this.type = /** @type {JointType} */ (type);
    /** @readonly */
    this.a = a;
    /** @readonly null for the world */
    this.b = b;
    for (const name of ['type', 'a', 'b']) Object.defineProperty(this, name, { writable: false });
  }

  get removed() {
    return this.#record !== undefined;
  }

  /** Takes it out of its world. It keeps its last values. */
  remove() {
    if (this.#record) return;
    core.carom_unjoin(this.#joints.engine.address, this.#id);
    this.#joints.retire(this.#id);
  }

  /**
   * Where it holds each body, in the world.
   * @returns {{[K in keyof Vector as `${'a' | 'b'}${K}`]: number}}
   */
  anchors() {
    const numbers = jointAccess.read(this);
    /** @type {any} */
    const anchors = {};
    ANCHOR_NAMES.forEach((name, i) => (anchors[name] = numbers[PLACED_AT + i]));
    return anchors;
  }
}

const ANCHOR_NAMES = ['a', 'b'].flatMap((side) => AXES.map((axis) => side + axis));

/**
 * Refuses what cannot be joined. Null stands for the world.
 * @param {Engine} engine
 * @param {string} call
 * @param {unknown[]} given a and b
 */
export function checkEnds(engine, call, given) {
  engine.open(call);
  const [a, b] = given.map((value, side) => {
    if (value === null) return null;
    const body = engine.checkBody(call, 'ab'[side], value, 'a body, or null for the world');
    if (!body.removed && body.index >= 0) return body;
    const problem = body.removed ? 'has been removed. Give a live body' : 'is a wall. Give null, for the world';
    throw new TypeError(`${call}: ${'ab'[side]} ${problem}.`);
  });
  if (a && a === b) throw new TypeError(`${call}: a and b are the same body, which cannot be joined to itself.`);
  return [a, b];
}

/** @param {Body} body */
export const positionOf = (body) => AXES.map((axis) => /** @type {any} */ (body)[axis]);

/**
 * @param {string} call
 * @param {unknown} given
 * @param {(type: string) => string[]} fieldsOf
 */
function readType(call, given, fieldsOf) {
  const type = checkChoice(call, 'type', checkObject(call, 'options', given).type, Object.keys(TYPES));
  return { type, options: checkOptions(call, type, given, ['type', ...fieldsOf(type)]), numbers: initialNumbers(type) };
}

/**
 * @param {Engine} engine
 * @param {unknown} first
 * @param {unknown} second
 * @param {unknown} given
 */
export function join(engine, first, second, given) {
  const call = 'world.join';
  const { type, options, numbers } = readType(call, given, optionsOf);
  const [a, b] = checkEnds(engine, call, [first, second]);
  if (!a) throw refusal(call, 'a', 'a body (only b may be the world)', a);
  if (type === 'distance' && !b && options.to === undefined) {
    throw new TypeError(`${call}: a distance joint to the world needs "to", the point that it hangs from.`);
  }
  setOptions(call, numbers, { from: positionOf(a), to: positionOf(b && type === 'distance' ? b : a) });
  setOptions(call, numbers, options);
  if (options.length === undefined) {
    const [from, to] = [0, C.DIM].map((at) => vectorAt(numbers, C.FIELD_VECTORS + at));
    numbers[C.FIELD_LENGTH] = Math.sqrt(from.reduce((sum, part, i) => sum + (part - to[i]) * (part - to[i]), 0));
  }
  return engine.joints.add(a, b, numbers, PLACED_ALL);
}

export const PLACED_ALL = C.PLACED_A | C.PLACED_B | C.PLACED_AXIS | C.PLACED_TURN;

/** @type {Record<string, number[]>} the lists of a stored joint, by where they start and end among its numbers */
const STORED = {
  anchorA: [C.FIELD_VECTORS, C.FIELD_VECTORS + C.DIM],
  anchorB: [C.FIELD_VECTORS + C.DIM, AXIS_AT],
  axisB: [AXIS_AT, REST_AT],
  rest: [REST_AT, PLACED_AT],
};

/** @param {string} type */
const storedOptionsOf = (type) => optionsOf(type).filter((name) => !['from', 'to', 'at', 'axis'].includes(name));

/**
 * A joint in the stored format. What is unlimited or off is left out.
 * @param {Joint} joint
 */
export function jointToJSON(joint) {
  const { type, a, b } = joint;
  const numbers = [...jointAccess.read(joint)].map((number) => number + 0);
  /** @type {Record<string, any>} */
  const json = { type, a: a.index, b: b && b.index };
  for (const name of storedOptionsOf(type)) {
    const value = JOINT_OPTIONS[name].get(numbers);
    if (value !== null && Math.abs(value) < Infinity) json[name] = value;
  }
  for (const name in STORED) json[name] = numbers.slice(...STORED[name]);
  if (type === 'hinge') json.angle = numbers[C.FIELD_ANGLE];
  const rope = numbers[C.FIELD_ROPE];
  if (C.DIM === 2 && rope) json.rope = { id: rope, a: isLinkOf(rope, a), b: isLinkOf(rope, b) };
  return json;
}

/**
 * Makes a stored joint, between bodies that have their stored indices.
 * @param {Engine} engine
 * @param {unknown} json
 * @param {string} [call] how errors begin
 */
export function jointFromJSON(engine, json, call = 'World.fromJSON') {
  const more = ['a', 'b', 'angle', ...Object.keys(STORED), ...(C.DIM === 2 ? ['rope'] : [])];
  const { options, numbers } = readType(call, json, (type) => [...storedOptionsOf(type), ...more]);
  const bodies = ['a', 'b'].map((side) => {
    const index = options[side];
    if (side === 'b' && index === null) return null;
    if (engine.state.alive[checkInteger(call, side, index, 0, C.MAX_BODIES)]) return engine.handle(index);
    throw refusal(call, side, "a stored body's index", index, RangeError);
  });
  const [a, b] = checkEnds(engine, call, bodies);
  setOptions(call, numbers, options);
  for (const [name, [start, end]] of Object.entries(STORED)) {
    const [list, far] = [options[name], 4 * C.MAX_COORDINATE];
    if (!isList(list) || list.length !== end - start) throw refusal(call, name, `a list of ${end - start}`, list);
    for (let i = 0; i < list.length; i++) numbers[start + i] = checkNumber(call, `${name}[${i}]`, list[i], -far, far);
  }
  numbers[C.FIELD_ANGLE] = checkNumber(call, 'angle', options.angle ?? 0, -C.MAX_MASS, C.MAX_MASS);
  if (C.DIM === 2 && options.rope !== undefined) {
    const rope = checkOptions(call, 'rope', options.rope, ['id', 'a', 'b']);
    const id = checkInteger(call, 'rope.id', rope.id, 1, C.MAX_LABEL);
    const group = (numbers[C.FIELD_ROPE] = engine.joints.loadedRopes.get(id) ?? newRope(engine));
    engine.joints.loadedRopes.set(id, group);
    tieToRope(engine, group, a, checkBoolean(call, 'rope.a', rope.a));
    tieToRope(engine, group, b, checkBoolean(call, 'rope.b', rope.b));
  }
  return engine.joints.add(/** @type {Body} */ (a), b, numbers, 0);
}
