// A world's joints, by their ids in the core.
import * as C from '#built/constants.js';
import { core, heap, sendFloats } from '../core/instance.js';
import { Joint, jointAccess } from './joint.js';
import { KINDS, READINGS_AT } from './joint-options.js';

/** @typedef {import('./body.js').Body} Body */

export class Joints {
  /** @type {(Joint | undefined)[]} the live ones, by id */
  all = [];
  /** @type {Joint | undefined} what `world.drag` last made */
  drag;
  /** In 3D, how far along the ray it holds its body. */
  dragDistance = 0;
  /** @type {Map<number, number>} the groups of the ropes that have been loaded, by their stored numbers */
  loadedRopes = new Map();
  /** @type {(Joint | undefined)[]} during a load: those that there were. One that is made again keeps its handle */
  heirs = [];
  /** @type {ReadonlyMap<Joint, (Body | null)[]>} the ends of those that a cut has passed on. Snapshots share it */
  passed = new Map();

  /** @param {import('./engine.js').Engine} engine */
  constructor(engine) {
    this.engine = engine;
  }

  /** Those that users see. */
  list() {
    return /** @type {Joint[]} */ (this.all.filter((joint) => joint && joint !== this.drag));
  }

  /**
   * A view that is good until the next call into the core.
   * @param {number} id
   */
  read(id) {
    const at = core.carom_joint(this.engine.address, id) >>> 2;
    return heap.f32.subarray(at, at + READINGS_AT);
  }

  /**
   * @param {number} id
   * @param {number} reading a CaromReading
   */
  reading(id, reading) {
    return core.carom_joint_reading(this.engine.address, id, reading) + 0;
  }

  /**
   * Gives a handle to a joint that the core has made.
   * @param {number} id
   * @param {number} type a CaromJointType
   * @param {Body} a
   * @param {Body | null} b
   */
  adopt(id, type, a, b) {
    const old = this.heirs[id];
    if (old?.type !== KINDS[type] || old.a !== a || old.b !== b)
      return (this.all[id] = new Joint(jointAccess, this, id, KINDS[type], a, b));
    jointAccess.setRecord(old, undefined);
    return (this.all[id] = old);
  }

  /**
   * All must have been checked.
   * @param {Body} a
   * @param {Body | null} b
   * @param {number[]} numbers
   * @param {number} placed CaromPlaced bits
   */
  add(a, b, numbers, placed) {
    this.takeIn(a, b);
    const id = core.carom_join(this.engine.address, a.index, b?.index ?? C.NO_BODY, sendFloats(numbers), placed);
    return this.adopt(id, numbers[C.FIELD_TYPE], a, b);
  }

  /**
   * Anchors are placed by the poses that users see, which they may have written to the state.
   * @param {(Body | null)[]} bodies
   */
  takeIn(...bodies) {
    for (const body of bodies) if (body) this.engine.state.takeInBody(body.index);
  }

  /**
   * Makes a joint `removed`, with its last values.
   * @param {number} id
   */
  retire(id) {
    const joint = /** @type {Joint} */ (this.all[id]);
    const readings = Array.from({ length: C.READING_COUNT }, (_, reading) => this.reading(id, reading));
    jointAccess.setRecord(joint, Float32Array.of(...this.read(id), ...readings));
    this.all[id] = undefined;
    return joint;
  }

  /**
   * The ids of a body's joints.
   * @param {number} index
   */
  idsOf(index) {
    const ids = [];
    for (let id = C.NO_JOINT; (id = core.carom_next_joint(this.engine.address, index, id)) !== C.NO_JOINT;)
      ids.push(id);
    return ids;
  }

  /**
   * For a body that the core is about to remove, with its joints.
   * @param {number} index
   */
  retireOf(index) {
    if (this.all.length) for (const id of this.idsOf(index)) this.retire(id);
  }

  /**
   * Retires those that broke in a step, before any listener can reuse their ids, and gives them last first.
   * @param {number} first where the events are, in words
   * @param {number} count
   */
  retireBroken(first, count) {
    const broken = [];
    for (let at = first + (count - 1) * C.EVENT_WORDS; at >= first && this.all.length; at -= C.EVENT_WORDS) {
      if (heap.u32[at] === C.EVENT_BREAK) broken.push(this.retire(heap.u32[at + 1]));
    }
    return broken;
  }

  save() {
    return { all: this.all.slice(), drag: this.drag, dragDistance: this.dragDistance, passed: this.passed };
  }

  /**
   * Call before the core goes back to that moment or, with none, before it is destroyed.
   * @param {{all: (Joint | undefined)[], drag?: Joint, dragDistance?: number, passed?: Joints['passed']}} [saved]
   */
  restore({ all, drag, dragDistance = 0, passed = this.passed } = { all: [] }) {
    this.all.forEach((joint, id) => joint && joint !== all[id] && this.retire(id));
    for (const joint of all) if (joint) jointAccess.setRecord(joint, undefined);
    this.all = all.slice();
    this.drag = drag;
    this.dragDistance = dragDistance;
    this.passed = passed;
  }
}
