// The part of a stored world that lets it go on bit for bit.
import * as C from '#built/constants.js';
import { checkInteger, checkNumber, checkObject, refusal } from '../core/check.js';
import { core, found, sendFloats, sendWords } from '../core/instance.js';
import { DROPPED } from './events.js';
import { initialNumbers, PLACED_AT } from './joint-options.js';
import { LOAD } from './places.js';

/** @typedef {import('./engine.js').Engine} Engine */
/**
 * @typedef {object} Resume
 * @property {number} slots
 * @property {number} owed
 * @property {number[]} vacantJoints
 * @property {number[]} words the core's memories
 * @property {(string | null)[]} tags by the numbers that those know them by
 * @property {any[][]} touches for each, its key and then a Touch
 * @property {Record<string, any>[]} removed the stored bodies whose ends are yet to be heard
 * @property {number[]} drag nothing, or its id and body, and the bits of its numbers
 * @property {number} dragDistance
 */

/**
 * The removed bodies that have a touch which is yet to end.
 * @param {Engine} engine
 */
export const leaving = ({ events, handles }) =>
  [...new Set([...events.begun.values()].flatMap(([a, b]) => [a, b]))].flatMap((index) =>
    handles[index]?.removed ? handles[index] : [],
  );

/** @param {Engine} engine */
export function resumeToJSON({ address, state, owed, joints, events, tagNames }) {
  const id = joints.drag ? joints.all.indexOf(joints.drag) : -1;
  const bits = id < 0 ? [] : new Uint32Array(joints.read(id).slice(0, PLACED_AT).buffer);
  return {
    build: C.BUILD,
    slots: state.count,
    owed,
    vacantJoints: Array.from(found(core.carom_vacant_joints(address))),
    words: Array.from(found(core.carom_memories(address))),
    tags: Array.from(tagNames, (name) => name ?? null),
    touches: [...events.begun].map(([key, touch]) => [key, ...touch.map((one) => one ?? null)]),
    drag: id < 0 ? [] : [id, joints.drag?.a.index, ...bits],
    dragDistance: joints.dragDistance,
  };
}

/** @param {string} name */
const altered = (name) =>
  new RangeError(`${LOAD}: resume.${name} is cut off, altered or of another world. Leave "resume" out to open it.`);

/**
 * The checked part, or nothing where there is none or another build wrote it.
 * @param {unknown} given
 * @param {number} joints how many are stored
 * @returns {Resume | undefined}
 */
export function readResume(given, joints) {
  if (given === undefined) return;
  const resume = /** @type {Resume & Record<string, any>} */ (checkObject(LOAD, 'resume', given));
  if (resume.build !== C.BUILD) {
    console.warn(
      `${LOAD}: another build of Carom wrote "resume", so this world will not go on exactly as that one did.`,
    );
    return;
  }
  const { slots, owed, vacantJoints, words, drag, dragDistance } = resume;
  const isWord = (/** @type {any} */ word) => typeof word === 'number' && word === word >>> 0;
  /** @type {Record<string, (item: any) => boolean>} */
  const checks = {
    words: isWord,
    drag: isWord,
    vacantJoints: (id) => isWord(id) && id < joints + vacantJoints.length + Math.sign(drag.length),
    tags: (tag) => tag === null || typeof tag === 'string',
    touches: (touch) => Array.isArray(touch),
    removed: (body) => isWord(body?.index),
  };
  for (const name in checks) {
    if (!Array.isArray(resume[name])) throw refusal(LOAD, `resume.${name}`, 'a list', resume[name]);
    if (resume[name].findIndex((item) => !checks[name](item)) >= 0) throw altered(name);
  }
  if (new Set(vacantJoints).size < vacantJoints.length) throw altered('vacantJoints');
  checkInteger(LOAD, 'resume.slots', slots, vacantJoints.length ? 1 : 0, words.length);
  checkNumber(LOAD, 'resume.owed', owed, -1, C.MAX_STEP);
  checkNumber(LOAD, 'resume.dragDistance', dragDistance, 0, Number.MAX_VALUE);
  return resume;
}

/**
 * Gives tags the numbers that they had.
 * @param {Engine} engine
 * @param {Resume} resume
 */
export function takeTags(engine, { tags }) {
  for (const tag of tags.slice(C.BOUNDS_TAG + 1)) {
    if (tag === null) engine.newLabel();
    else engine.tagId(tag);
  }
}

/**
 * Makes the stored joints and the drag with the ids that they had, and leaves the same ids free.
 * @param {Engine} engine
 * @param {Resume | undefined} resume
 * @param {(makeRoom: () => void) => void} makeJoints which calls `makeRoom` before each
 */
export function keepJointIds(engine, resume, makeJoints) {
  const { joints, address } = engine;
  const { vacantJoints = [], drag: [dragId, dragged, ...bits] = [] } = resume ?? {};
  const isVacant = new Set(vacantJoints);
  function makeRoom() {
    for (let id; (id = joints.all.length) === dragId || isVacant.has(id);) {
      // The first slot holds the free ids meanwhile.
      const [index, numbers] =
        id === dragId ? [dragged, new Float32Array(Uint32Array.from(bits).buffer)] : [0, initialNumbers('drag')];
      const isWhole = numbers.length === PLACED_AT && numbers[C.FIELD_TYPE] === C.JOINT_DRAG;
      if (!isWhole || core.carom_join(address, index, C.NO_BODY, sendFloats(numbers), 0) !== id) throw altered('drag');
      if (id === dragId) joints.drag = joints.adopt(id, C.JOINT_DRAG, engine.handle(index), null);
      else joints.all[id] = undefined;
    }
  }
  makeJoints(makeRoom);
  makeRoom();
  for (const id of [...vacantJoints].reverse()) if (!joints.all[id]) core.carom_unjoin(address, id);
}

/**
 * @param {Engine} engine
 * @param {Resume} resume
 */
export function resumeFromJSON(engine, { owed, words, touches, dragDistance }) {
  if (!core.carom_resume(engine.address, sendWords(words), words.length)) throw altered('words');
  for (const [key, a, b, tagA, tagB, known] of touches)
    engine.events.begun.set(key, [a, b, tagA, tagB, known === DROPPED ? known : undefined]);
  engine.joints.dragDistance = dragDistance;
  Object.assign(engine, { owed, resumed: true });
}
