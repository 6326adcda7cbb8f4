// The part of a stored world that lets it go on bit for bit.
import * as C from '#built/constants.js';
import { checkInteger, checkNumber, checkObject, refusal } from '../core/check.js';
import { core, heap, inbox } from '../core/instance.js';
import { initialNumbers } from './joint-options.js';

/** @typedef {import('./engine.js').Engine} Engine */
/** @typedef {{build: number, slots: number, owed: number, vacantJoints: number[], words: number[]}} Resume */

const LOAD = 'World.fromJSON';

/** @param {number} count */
const found = (count) => Array.from(heap.u32.subarray(core.carom_found() >>> 2).subarray(0, count));

/**
 * @param {Engine} engine
 * @returns {Resume}
 */
export function resumeToJSON({ address, state, owed, joints }) {
  const vacantJoints = found(core.carom_vacant_joints(address));
  if (joints.drag?.removed === false) vacantJoints.unshift(joints.all.indexOf(joints.drag));
  return { build: C.BUILD, slots: state.count, owed, vacantJoints, words: found(core.carom_memories(address)) };
}

/**
 * @param {string} name
 * @param {unknown} list
 * @param {number} most
 */
function checkWords(name, list, most) {
  if (!Array.isArray(list)) throw refusal(LOAD, `resume.${name}`, 'a list', list);
  const bad = list.findIndex((word) => !Number.isInteger(word) || word < 0 || word > most);
  if (bad >= 0) checkInteger(LOAD, `resume.${name}[${bad}]`, list[bad], 0, most);
  return list;
}

/**
 * The checked part, or nothing where there is none or another version wrote it.
 * @param {unknown} given
 * @param {number} joints how many are stored
 * @returns {Resume | undefined}
 */
export function readResume(given, joints) {
  if (given === undefined) return;
  const { build, slots, owed, vacantJoints, words } = checkObject(LOAD, 'resume', given);
  if (build !== C.BUILD) return;
  checkWords('words', words, 0xffffffff);
  checkWords('vacantJoints', vacantJoints, joints + (vacantJoints?.length ?? 0) - 1);
  if (new Set(vacantJoints).size < vacantJoints.length)
    throw refusal(LOAD, 'resume.vacantJoints', 'a list with no id twice', vacantJoints);
  checkInteger(LOAD, 'resume.slots', slots, 0, words.length);
  return { build, slots, owed: checkNumber(LOAD, 'resume.owed', owed, -1, C.MAX_STEP), vacantJoints, words };
}

/**
 * Makes the stored joints with the ids that they had, and leaves the same ids free.
 * @param {Engine} engine
 * @param {number[]} vacant
 * @param {number} index of any body, to hold those ids meanwhile
 * @param {(makeRoom: () => void) => void} makeJoints which calls `makeRoom` before each
 */
export function keepJointIds(engine, vacant, index, makeJoints) {
  const { joints } = engine;
  const isVacant = new Set(vacant);
  const makeRoom = () => {
    while (isVacant.has(joints.all.length)) joints.add(engine.handle(index), null, initialNumbers('weld'), 0);
  };
  makeJoints(makeRoom);
  makeRoom();
  for (const id of [...vacant].reverse()) joints.all[id]?.remove();
}

/**
 * @param {Engine} engine
 * @param {Resume} resume
 */
export function resumeFromJSON(engine, { owed, words }) {
  const address = inbox(4 * words.length);
  heap.u32.set(words, address >>> 2);
  if (!core.carom_resume(engine.address, address, words.length)) {
    throw new RangeError(
      `${LOAD}: resume.words is cut off, altered or of another world. Leave "resume" out to open it.`,
    );
  }
  engine.owed = owed;
}
