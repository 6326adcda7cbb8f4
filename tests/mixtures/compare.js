// Runs two scenes that physics says are alike, and measures how far apart they come.
import { build } from './build.js';
import { nudged } from './twins.js';
import { AXES, centreOf, length, minus, plus, scaled, short, turned, velocityOf } from './vectors.js';

const POSE_TOLERANCE = 0.1;
const ENERGY_TOLERANCE = 0.03;

/** Points half a body's size from its centre on each of its axes, in the frame of the scene that this is a twin of. */
function marksOf(scene, item, body, time) {
  const pose = {
    x: body.x,
    y: body.y,
    z: body.z,
    ...(scene.dim === 2 ? { angle: body.angle } : { rotation: body.rotation }),
  };
  const shift = plus(scaled(velocityOf(scene.drift ?? {}), time), item.shift ?? [0, 0, 0]);
  const back = (vector) => turned(scene.turn ?? {}, vector, -1);
  const arms = AXES.slice(0, scene.dim).map((axis) => back(turned(pose, scaled(axis, item.size / 2))));
  return { size: item.size, centre: back(minus(centreOf(item, pose), shift)), arms };
}

const records = new WeakMap();

/** For each step, the kinetic energy and the marks of the free bodies by name. */
function record(scene) {
  if (records.has(scene)) return records.get(scene);
  const { world, bodies, advance } = build(scene);
  const watched = [...bodies].filter(([item]) => !item.options.type && !item.rope);
  const start = world.stats.kineticEnergy;
  let time = 0;
  try {
    const frames = scene.lengths.map((seconds, step) => {
      advance(step);
      time += seconds;
      const live = watched.filter(([, body]) => !body.removed);
      const marks = new Map(live.map(([item, body]) => [item.name, marksOf(scene, item, body, time)]));
      return { marks, period: scene.period, kept: world.stats.kineticEnergy / start };
    });
    records.set(scene, frames);
    return frames;
  } finally {
    world.destroy();
  }
}

/** Each gap is between two frames, and is `{excess, message}`. An excess over 1 is too far. */
function poseGap(one, other) {
  let [worst, which] = [0, ''];
  for (const [name, p] of one.marks) {
    const q = other.marks.get(name);
    if (!q) continue;
    const period = one.period ?? other.period;
    const move = minus(p.centre, q.centre).map((part) => (period ? part - period * Math.round(part / period) : part));
    const swings = p.arms.map((arm, axis) => minus(arm, q.arms[axis]));
    const gap = Math.max(...swings.flatMap((swing) => [length(plus(move, swing)), length(minus(move, swing))]));
    if (!(gap / p.size <= worst)) [worst, which] = [gap / p.size, name];
  }
  return { excess: worst / POSE_TOLERANCE, message: `the poses of ${which} are ${short(worst)} of its size apart` };
}

export const energyGap = (one, other) => ({
  excess: Math.abs(one.kept - other.kept) / ENERGY_TOLERANCE,
  message: `they keep ${short(one.kept)} and ${short(other.kept)} of their energy`,
});

export function widest(one, other, gapOf = poseGap) {
  const [first, second] = [record(one), record(other)];
  const gaps = first.map((frame, step) => ({ ...gapOf(frame, second[step]), step }));
  return gaps.reduce((most, gap) => (gap.excess <= most.excess ? most : gap));
}

const nudges = new WeakMap();

/** The same object each time, so that the laws of one scene share its record. */
function nudgeOf(scene, seed) {
  if (!nudges.has(scene)) nudges.set(scene, []);
  return (nudges.get(scene)[seed] ??= nudged(scene, seed));
}

/** Returns nothing if they agree. Otherwise it is a breach, which `isPassedOver` if a nudge to either does as much. */
export function compare(one, other) {
  const { excess, step, message } = widest(one, other);
  if (excess <= 1) return;
  const isTouchy = (scene, seeds) => seeds.some((seed) => widest(scene, nudgeOf(scene, seed)).excess > 1);
  return { step, message, runs: [one, other], isPassedOver: isTouchy(one, [0, 1, 2, 3]) || isTouchy(other, [4]) };
}
