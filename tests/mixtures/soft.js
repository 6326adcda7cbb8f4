// Random heaps of soft bodies and bodies, with dice of their own, and the laws that they obey.
import { SOFT_SPACES } from '../support/soft.js';
import { times } from '../support/spaces.js';
import { diceFor, randomTurn, randomVector } from './dice.js';

const GRAVITY = 10;
const AXES = ['x', 'y', 'z'];

/** Things about a metre across, apart in a column. `isFree` leaves out gravity and the room. */
function build(space, seed, isFree) {
  const dice = diceFor(seed + 0x50f7);
  const unit = dice.pick([1, 100]);
  const { vec, cube, ball, sheet, dim } = space;
  const room = space.bounds({ left: -1.5 * unit, width: 3 * unit, height: 20 * unit });
  const world = space.open(isFree ? { gravity: vec(0, 0) } : { bounds: room }, unit);
  const things = times(dice.pick([2, 3, 4]), (i) => {
    const size = dice.between(0.6, 1) * unit;
    const { x, z } = randomVector(space, dice, 0.3 * unit);
    const drift = randomVector(space, dice, unit);
    const common = {
      ...vec(x, (1 + 1.8 * i) * unit, z),
      ...randomTurn(space, dice),
      vx: drift.x,
      vy: drift.y - (isFree ? 3 * i * unit : 0),
      mass: dice.spread(0.3, 3),
      friction: dice.between(0.3, 0.9),
    };
    const soft = { ...common, spacing: size / dice.pick([3, 4]), frequency: dice.between(3, 7) };
    const kind = dice.pick(i ? ['cube', 'ball', 'balloon', 'cloth', 'crate', 'crate'] : ['cube', 'cube', 'cloth']);
    if (kind === 'crate') return world.add(cube(0.7 * size, common));
    if (kind === 'cloth')
      return world.addSoft({ ...sheet(size, size / 5, dim === 2 && { height: size }), ...soft, spacing: size / 5 });
    if (kind === 'cube') return world.addSoft(cube(size, soft));
    // What is round would roll for ever.
    return world.addSoft(
      ball({ ...soft, radius: size / 2, damping: isFree ? 0 : 1, ...(kind === 'balloon' && { inflation: 1 }) }),
    );
  });
  return { world, things, unit };
}

/** Calls `visit` with the mass, the height and the velocity of each point and body. */
function eachMass({ world, things }, masses, visit) {
  for (const body of things.filter((thing) => !thing.state)) visit(body.mass, body.y, (axis) => body[`v${axis}`] ?? 0);
  world.softBodies.forEach(({ state }, k) =>
    masses[k].forEach((mass, i) => visit(mass, state.y[i], (axis) => state[`v${axis}`]?.[i] ?? 0)),
  );
}

const massesOf = ({ world }) => world.toJSON().matter.map(({ masses }) => masses);

/** Each gives a message where it is broken. */
export const SOFT_LAWS = {
  'soft-momentum'(space, seed) {
    const scene = build(space, seed, true);
    const masses = massesOf(scene);
    let scale = 0;
    eachMass(scene, masses, (mass, _, speed) => (scale += mass * Math.hypot(...AXES.map(speed))));
    const momentum = () => {
      const sum = [0, 0, 0];
      eachMass(scene, masses, (mass, _, speed) => AXES.forEach((axis, k) => (sum[k] += mass * speed(axis))));
      return sum;
    };
    const first = momentum();
    for (let step = 0; step < 60; step++) scene.world.step();
    const drift = Math.hypot(...momentum().map((part, k) => part - first[k])) / scale;
    if (!(drift < 0.01)) return `the momentum changed by ${drift} of itself`;
  },

  // What is stored in strain is not counted, so the sum may fall and come back, but never pass what it began with.
  'soft-energy'(space, seed) {
    const scene = build(space, seed, false);
    const masses = massesOf(scene);
    const energy = () => {
      let sum = scene.world.stats.kineticEnergy;
      eachMass(scene, masses, (mass, height) => (sum += mass * GRAVITY * scene.unit * height));
      return sum;
    };
    const first = energy();
    for (let step = 0; step < 150; step++) {
      scene.world.step();
      if (!(energy() < 1.001 * first)) return `the energy is ${energy() / first} of the first at step ${step}`;
    }
  },

  'soft-sleep'(space, seed) {
    const { world, things } = build(space, seed, false);
    for (let step = 0; step < 1800; step++) {
      world.step();
      if (things.every(({ sleeping }) => sleeping)) return;
    }
    return 'it is awake after 30 seconds';
  },

  'soft-replay'(space, seed) {
    const { world } = build(space, seed, false);
    const after = (one, steps) => {
      for (let step = 0; step < steps; step++) one.step();
      return one.checksum();
    };
    after(world, 50);
    const [snapshot, file] = [world.snapshot(), JSON.stringify(world.toJSON({ resume: true }))];
    const sum = after(world, 15);
    world.restore(snapshot);
    if (after(world, 15) !== sum) return 'a snapshot went another way';
    if (after(space.World.fromJSON(file), 15) !== sum) return 'a file went another way';
  },
};

/** A line for each of these laws that a seed breaks. */
export const softBreaches = (dim, seed, laws = Object.keys(SOFT_LAWS)) =>
  laws.flatMap((law) => {
    const message = SOFT_LAWS[law](SOFT_SPACES[dim], seed);
    return message ? [`${dim}D seed ${seed} ${law}: ${message}`] : [];
  });
