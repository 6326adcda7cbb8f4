// Gives a scene what a game does between steps. An edit is `{step, target, call, value?}` or `{step, target, set, value}`.
import { times } from '../support/spaces.js';
import { randomVector, rounded } from './dice.js';
import { massOf } from './masses.js';
import { length, minus, toList } from './vectors.js';

export const isSprung = ({ options }) => (options.frequency ?? (options.type === 'wheel' ? 4 : 0)) > 0;
export const isRod = (joint) => joint.options.type === 'distance' && !isSprung(joint) && !('max' in joint.options);

/** A rod shortens by up to a third, and in each step by less than two poses may differ. */
function reel({ name, options }, step, bodies) {
  const span = length(minus(toList(options.from), toList(options.to)));
  const pull = Math.min(span / 60, ...bodies.map(({ size }) => 0.03 * size));
  return times(20, (i) => ({ step: step + i, target: name, set: 'length', value: span - pull * (i + 1) }));
}

export function addEdits(scene, { space, dice, pace, half }, bodies, isTree) {
  const { joints, lengths, brief, ghosts } = scene;
  const when = () => Math.floor(dice.chance(0.5) ? dice.between(1, brief) : dice.between(0.2, 0.9) * lengths.length);
  const some = (list, share, make) => list.filter(() => dice.chance(share)).forEach((one) => add(one, make(one)));
  const add = ({ name }, edit) => scene.edits.push(rounded({ step: when(), target: name, ...edit }));
  const push = (item, reach) => randomVector(space, dice, massOf(space.dim, item) * reach);
  const axles = joints.flatMap(({ needs = [] }) => needs);
  const inGears = joints.filter(({ name }) => axles.includes(name)).flatMap(({ a, b }) => [a, b]);

  if (dice.chance(0.5)) {
    some(bodies, 0.2, (item) => ({ call: 'applyImpulse', value: push(item, pace) }));
    const motors = joints.filter(({ options }) => options.motorSpeed);
    some(motors, 0.5, ({ options }) => ({ set: 'motorSpeed', value: dice.pick([0, -options.motorSpeed]) }));
    // Bodies that have passed into each other would start to collide there.
    const cuttable = joints.filter(({ name, options }) => (ghosts || options.collide) && !axles.includes(name));
    some(cuttable, 0.1, () => ({ call: 'remove' }));
    // The energy in a spring cannot be read, so neither could what these do to it.
    if (!joints.some(isSprung)) {
      some(bodies, 0.1, (item) => ({ call: 'applyForce', value: push(item, (10 * pace ** 2) / half) }));
      some(bodies, 0.1, () => ({ set: 'density', value: dice.spread(0.2, 5) }));
    }
  }
  // Among ghosts, nothing can be caught between a rod's ends.
  const rods = isTree && ghosts && !scene.items.some(isPeg) && !joints.some(isSprung) ? joints.filter(isRod) : [];
  if (rods.length) scene.edits.push(...rounded(reel(dice.pick(rods), Math.ceil(brief / 4), bodies)));
  const removable = bodies.filter(({ name }) => !inGears.includes(name));
  some(removable, 0.05, () => ({ call: 'remove' }));
}

const isPeg = ({ options, isRoom }) => options.type && !isRoom;
