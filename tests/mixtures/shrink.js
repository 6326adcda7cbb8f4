// Cuts a scene that breaks a law down to a small one that still does.
import { breaches } from './laws.js';
import { omit, without } from './variants.js';

const OPTIONAL = {
  items: [
    ['vx', 'vy', 'vz'],
    ['spin', 'spinX', 'spinY', 'spinZ'],
    ['density'],
    ['restitution'],
    ['friction'],
    ['fixedPosition'],
    ['fixedRotation'],
  ],
  joints: [['min', 'max'], ['swing'], ['frequency', 'dampingRatio']],
};

/** Scenes a little simpler than this one, the boldest first. None moves a shape, so none starts with an overlap. */
function* simpler(scene) {
  const loose = scene.items.filter(({ isRoom }) => !isRoom);
  const reeling = scene.edits.filter(({ set }) => set === 'length');
  for (const list of [loose, scene.edits.filter((edit) => !reeling.includes(edit)), scene.ropes, scene.joints])
    for (let size = list.length >> 1 || 1; size > 0; size >>= 1)
      for (let i = 0; i < list.length; i += size) yield without(scene, list.slice(i, i + size));
  if (reeling.length) yield without(scene, reeling);
  for (const gone of scene.distant) yield { ...scene, distant: scene.distant.filter((entry) => entry !== gone) };
  if (scene.lengths.some((seconds) => seconds !== 1 / 60)) {
    const brief = Math.ceil(60 * scene.lengths.slice(0, scene.brief).reduce((total, seconds) => total + seconds));
    yield { ...scene, brief: Math.min(brief, 60), lengths: scene.lengths.map(() => 1 / 60) };
  }
  for (const [list, groups] of Object.entries(OPTIONAL)) {
    for (const entry of scene[list]) {
      for (const keys of groups.filter((group) => group.some((key) => key in entry.options))) {
        const plainer = { ...entry, options: omit(entry.options, keys) };
        yield { ...scene, [list]: scene[list].map((other) => (other === entry ? plainer : other)) };
      }
    }
  }
}

/** Returns the breach of the smallest scene that it finds in that many seconds. */
export function shrink(scene, law, seconds = 20) {
  const breachOf = (tried) => breaches(tried, [law]).find(({ isPassedOver }) => !isPassedOver);
  const deadline = Date.now() + 1000 * seconds;
  let breach = breachOf(scene);
  // The scenes of a family, a floor or a game do not come from this one.
  for (let progress = !/^(size\/count|floors|games)/.test(law); progress;) {
    progress = false;
    for (const tried of simpler(scene)) {
      if (Date.now() > deadline) break;
      const found = breachOf(tried);
      if (!found) continue;
      [scene, breach, progress] = [tried, found, true];
      break;
    }
  }
  return breach;
}
