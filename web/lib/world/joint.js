// A joint: a handle on one id of a world.
import { AXES, checkString, refusal, unknown } from '../core/check.js';
import { core, sendFloats } from '../core/instance.js';
import { keepSelf, nameKind, unwrap } from './handle.js';
import { JOINT_OPTIONS, optionsOf, PLACED_AT, READINGS, READINGS_AT, setOptions } from './joint-options.js';

/** @typedef {import('./body.js').Body} Body */
/** @typedef {import('./joints.js').Joints} Joints */
/** @typedef {import('#dim/geometry/types.js').Vector} Vector */
/** @typedef {import('#dim/world/columns.js').JointType} JointType */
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
 * @property {number} breakTorque
 * @property {boolean} collide
 * @property {import('#dim/world/columns.js').Target} target of a spring
 * @property {number} swing the half angle of a ball joint's cone
 * @property {number} ratio
 */
/** @typedef {import('#dim/geometry/types.js').Point} Point */
/** @typedef {'from' | 'to' | 'at' | 'axis' | 'otherAxis'} JointVector */
/** @typedef {{type: JointType} & Partial<JointSettings & Record<JointVector, Point> & {over: readonly Point[], color: string | null, data: any}>} JointOptions */
/** @typedef {Readonly<Record<'force' | 'torque' | 'angle' | 'position' | 'speed', number>>} JointReadings */

/** Lets the rest of the shim do to a joint what users may not. */
export const jointAccess = {
  /** @type {(joint: Joint, record: Float32Array | undefined) => void} with a record, it is `removed` */
  setRecord: Object,
  /** @type {(joint: Joint) => Float32Array} */
  read: Object,
  /** @type {(joint: Joint, numbers: number[], placed: number) => void} */
  write: Object,
};

/** @type {(call: string, value: unknown) => string | null | undefined} */
export const checkColor = (call, value) =>
  value === undefined || value === null ? value : checkString(call, 'color', value);

/** Carries the table's properties to the type checker. */
const WithOptions =
  /** @type {new () => JointSettings & JointReadings & Record<JointVector, Vector> & {over: Vector[]}} */ (
    /** @type {unknown} */ (class {})
  );

/** @type {(joint: Joint) => Joint} the joint itself, given it or a Proxy of it */
let self;

/**
 * Whether limits alone hold a distance joint, so that a length at rest would mean nothing.
 * @param {Joint} joint
 */
const isSlack = (joint) =>
  joint.type === 'distance' && !joint.frequency && (joint.max < Infinity || joint.min > -Infinity);

/** @param {Joint} joint */
const isString = (joint) => isSlack(joint) && joint.max < Infinity && joint.min <= 0;

export class Joint extends WithOptions {
  /** @type {any} */
  #joints;
  #id;
  #ends;
  /** @type {Float32Array | undefined} its last numbers once it is removed */
  #record;
  /** @type {string | null | undefined} */
  #color;
  /** @type {any} yours */
  data;

  static {
    self = (joint) => (#id in joint ? joint : unwrap(joint));
    nameKind(this, 'Joint');
    jointAccess.setRecord = (joint, record) => (joint.#record = record);
    jointAccess.read = (joint) => joint.#record ?? joint.#joints.read(joint.#id);
    jointAccess.write = (joint, numbers, placed) => {
      if (joint.#record) return;
      if (placed) joint.#joints.takeIn(joint.a, joint.b);
      core.carom_set_joint(joint.#joints.engine.address, joint.#id, sendFloats(numbers), placed);
    };
    Object.entries(READINGS).forEach(([name, types], reading) => {
      Object.defineProperty(this.prototype, name, {
        /** @this {Joint} */
        get() {
          if (types && !types.includes(this.type)) return undefined;
          const joint = self(this);
          return joint.#record?.[READINGS_AT + reading] ?? joint.#joints.reading(joint.#id, reading);
        },
        set() {
          throw new TypeError(`joint.${name}: this is read-only.`);
        },
      });
    });
    for (const [name, { get }] of Object.entries(JOINT_OPTIONS)) {
      const call = `joint.${name}`;
      Object.defineProperty(this.prototype, name, {
        /** @this {Joint} */
        get() {
          if (name === 'length' && isString(this)) return this.max;
          return optionsOf(this.type).includes(name) ? get(jointAccess.read(self(this))) : undefined;
        },
        /** @this {Joint} */
        set(value) {
          const known = optionsOf(this.type);
          if (!known.includes(name)) throw unknown(call, `${this.type} option`, name, known);
          if (value === undefined) throw refusal(call, name, 'a value', value);
          const numbers = [...jointAccess.read(self(this))];
          const before = String(numbers);
          const isIdle = name === 'length' && isSlack(this);
          if (isIdle && !isString(this))
            throw new TypeError(`${call}: only min and max hold this joint. Set those, or give it a frequency first.`);
          const placed = setOptions(call, numbers, { [name]: value, ...(isIdle && { max: value }) });
          // A game may set a motor's speed in every frame. The same speed again lets its bodies sleep.
          if (placed || String(numbers) !== before) jointAccess.write(self(this), numbers, placed);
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
    this.#ends = [a, b];
    Object.defineProperty(this, 'type', { writable: false });
    keepSelf(this);
  }

  /** @returns {Body} */
  get a() {
    return (self(this).#joints.passed.get(self(this)) ?? self(this).#ends)[0];
  }

  /** @returns {Body | null} null for the world */
  get b() {
    return (self(this).#joints.passed.get(self(this)) ?? self(this).#ends)[1];
  }

  /** @returns {string | null | undefined} null for a joint that is not drawn */
  get color() {
    return self(this).#color;
  }

  set color(value) {
    self(this).#color = checkColor('joint.color', value);
  }

  get removed() {
    return self(this).#record !== undefined;
  }

  /** Takes it out of its world. It keeps its last values. */
  remove() {
    const joint = self(this);
    if (joint.#record) return;
    core.carom_unjoin(joint.#joints.engine.address, joint.#id);
    joint.#joints.retire(joint.#id);
  }

  /**
   * Where it holds each body, in the world.
   * @returns {{[K in keyof Vector as `${'a' | 'b'}${K}`]: number}}
   */
  anchors() {
    const numbers = jointAccess.read(self(this));
    /** @type {any} */
    const anchors = {};
    ANCHOR_NAMES.forEach((name, i) => (anchors[name] = numbers[PLACED_AT + i]));
    return anchors;
  }
}

const ANCHOR_NAMES = ['a', 'b'].flatMap((side) => AXES.map((axis) => side + axis));
