// The table of laws, and the judging of a scene by them.
import { compare } from './compare.js';
import { energy, energyKept, momentumKept, spinKept } from './conservation.js';
import { compareCounts, pairFor } from './families.js';
import { compareFloors, holdThrows } from './floors.js';
import { GAME_LAWS } from './games.js';
import { LIQUID_LAWS } from './liquids.js';
import { anchors, containment, locality, overlap, support, travel } from './places.js';
import * as rules from './rules.js';
import { finer, moving, reordered, swapped, turning, withFarBody, wrapped } from './twins.js';
import { firstSecond, free, lossless, movable, opening, turnable, wrappable } from './variants.js';
import { watch } from './watch.js';

/** These two watch a whole run, where the scene is elastic or free as it stands. */
function elasticity(trial) {
  const { items, joints, ropes, room } = trial.scene;
  const isElastic = items.every(({ options }) => options.restitution === 1 && options.friction === 0);
  return isElastic && room.kind !== 'turning' && !joints.length && !ropes.length && energyKept(0.1)(trial);
}

function momentum(trial) {
  const { world, items, joints, ropes, edits } = trial.scene;
  const freed = free(trial.scene);
  const isWhole = Object.entries({ items, joints, ropes, edits }).every(
    ([key, list]) => freed[key].length === list.length,
  );
  const isHeld = world.gravity || world.bounds || items.some(({ options }) => options.fixedPosition);
  return isWhole && !isHeld && momentumKept(0.01)(trial);
}

/** Laws that watch one run, after the form of the scene that they share. */
const WATCHED = [
  [(scene) => scene, { energy, elasticity, containment, travel, overlap, support, locality, anchors, momentum }],
  [(scene) => firstSecond(lossless(scene)), { 'conservation/energy': energyKept(0.03) }],
  [
    (scene) => firstSecond(free(scene)),
    { 'conservation/momentum': momentumKept(0.03), 'conservation/spin': spinKept(0.03) },
  ],
  ...rules.WATCHED,
];

const against = (twin, scene) => compare(scene, twin(scene));

/** Laws that compare two runs. Each takes the opening of the scene. */
const COMPARED = {
  'frame/moving': (scene) => against(moving, movable(scene)),
  'frame/turned': (scene) => against(turning, turnable(scene)),
  'frame/wrapped': (scene) => against(wrapped, wrappable(scene)),
  'names/swapped': (scene) => scene.joints.length + scene.ropes.length > 0 && against(swapped, scene),
  'names/reordered': (scene) => against(reordered, scene),
  steps: (scene) => against(finer, scene),
  'size/far': (scene) => !scene.world.bounds && against(withFarBody, scene),
  'size/count': ({ dim, seed }) => compareCounts(dim, pairFor(seed)),
  'floors/alike': ({ dim, seed }) => compareFloors(dim, seed),
  'floors/hold': ({ dim, seed }) => holdThrows(dim, seed),
  ...rules.COMPARED,
  ...GAME_LAWS,
  ...LIQUID_LAWS,
};

const ALL = [...WATCHED.flatMap(([, laws]) => Object.keys(laws)), ...Object.keys(COMPARED)];

/** Those that are judged unless others are named. */
export const LAWS = ALL.filter((law) => !/^(rules|liquid)\//.test(law));

/** The laws of that name, or in that group. */
export const lawsNamed = (name) => ALL.filter((law) => law === name || law.startsWith(`${name}/`));

/** A throw is a breach of the first law that was being judged. */
function caught(law, scene, judge) {
  try {
    return judge();
  } catch (error) {
    return [{ law, step: scene.lengths.length - 1, message: `it throws ${error}`, runs: [scene] }];
  }
}

/** Returns a `{law, step, message, runs, isPassedOver?}` for each of the named laws that the scene breaks. */
export function breaches(scene, names = LAWS) {
  const chosen = (laws) => Object.entries(laws).filter(([law]) => names.includes(law));
  const watched = WATCHED.flatMap(([form, all]) => {
    const laws = chosen(all);
    const formed = laws.length && form(scene);
    return laws.length ? caught(laws[0][0], formed, () => watch(formed, laws)) : [];
  });
  const brief = opening(scene);
  const compared = chosen(COMPARED).flatMap(([law, judge]) =>
    caught(law, brief, () => [judge(brief)].filter(Boolean).map((breach) => ({ law, ...breach }))),
  );
  return [...watched, ...compared];
}
