// The law of floors: a body that is thrown on level ground of any kind, whole or in chunks, behaves as on one box.
import { ground, GROUNDS, PYRAMID, slab } from '../support/grounds.js';
import { SPACES, times } from '../support/spaces.js';
import { build } from './build.js';
import { compare } from './compare.js';
import { diceFor, randomTurn, randomVector, rounded } from './dice.js';
import { SHAPES } from './shapes.js';
import { short } from './vectors.js';

/** No throw goes off its edge within a second and a half. */
const WIDTH = 32;
export const THROWS = 50;
/** The share of its thickness that a body may sink. The engine lets the corner of a whirling one go nearly that deep. */
const DEEPEST = 0.5;

const pyramid = (_, __, size) => ({
  shape: { shape: 'hull', points: PYRAMID.points.map((part) => part * size) },
  thickness: 0.4 * size,
  centre: [0, size / 4, 0],
});

const fixed = (options, i) => ({ name: `floor${i}`, options, size: WIDTH, thickness: WIDTH, centre: [0, 0, 0] });

/** Every six seeds in a row hold each kind of ground, whole and in chunks that meet where the bodies land. */
function floorFor(dim, seed, dice) {
  const kind = Object.keys(GROUNDS[dim])[1 + (seed % 3)];
  const plan = { width: WIDTH, cell: dice.pick([dim === 2 ? 0.1 : 0.4, 1, 4, WIDTH]), chunks: 1 + (seed % 2) };
  return {
    about: `${kind} in ${plan.chunks ** (dim - 1)} with cells of ${plan.cell}`,
    bodies: ground(dim, kind, plan),
  };
}

function throwOf(space, dice, name) {
  const size = dice.spread(0.3, 1.2);
  const makers = [...Object.values(SHAPES[space.dim]), ...(space.dim === 3 ? [pyramid] : [])];
  const { shape, thickness, centre = [0, 0, 0] } = dice.pick(makers)(space, dice, size);
  const [speed, whirl] = [4, 8].map((reach) => randomVector(space, dice, reach));
  const options = {
    ...shape,
    ...randomVector(space, dice, 1),
    y: 1.6 * size + dice.between(0, 0.3),
    ...randomTurn(space, dice),
    vx: speed.x,
    vy: -dice.between(0, 10),
    ...(space.dim === 2 ? { spin: whirl.x } : { vz: speed.z, spinX: whirl.x, spinY: whirl.y, spinZ: whirl.z }),
    friction: dice.pick([0, 0.3, 0.8]),
    restitution: dice.pick([0, 0, 0.5]),
    tag: 'ghost',
  };
  return rounded({ name, options, size, thickness, centre });
}

function sceneOf(dim, floor, thrown, steps) {
  const [world, items] = [{ gravity: SPACES[dim].vec(0, -9.81) }, [...floor.map(fixed), ...thrown]];
  return {
    dim,
    world,
    room: { half: 1 },
    ghosts: true,
    items,
    joints: [],
    ropes: [],
    edits: [],
    lengths: times(steps, () => 1 / 60),
  };
}

/** One throw, beside the same on a box. */
export function compareFloors(dim, seed) {
  const dice = diceFor(seed + 0x51ab);
  const { about, bodies } = floorFor(dim, seed, dice);
  const thrown = [throwOf(SPACES[dim], dice, 'b')];
  const [onBox, onFloor] = [[{ ...slab(dim, WIDTH), type: 'static' }], bodies].map((floor) =>
    sceneOf(dim, floor, thrown, 40),
  );
  const breach = compare(onBox, onFloor);
  return breach && { ...breach, message: `on a box and on ${about}, ${breach.message}` };
}

/** Many throws at once, which pass through each other. None is passed over. */
export function holdThrows(dim, seed) {
  const [space, dice] = [SPACES[dim], diceFor(seed + 0x601d)];
  const { about, bodies: floor } = floorFor(dim, seed, dice);
  const thrown = times(THROWS, (i) => throwOf(space, dice, `b${i}`));
  const { world, named, advance } = build(sceneOf(dim, floor, thrown, 75));
  const earth = world.add({ ...slab(dim, 2 * WIDTH), enabled: false });
  try {
    for (let step = 0; step < 75; step++) {
      advance(step);
      for (const item of thrown) {
        const sunk = -space.distance(named[item.name], earth) / item.thickness;
        if (sunk <= DEEPEST) continue;
        const message = `${item.name} is ${short(sunk)} of its thickness deep in ${about}`;
        return { step, message, runs: [sceneOf(dim, floor, [item], 75)] };
      }
    }
  } finally {
    world.destroy();
  }
}
