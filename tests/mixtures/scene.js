// Makes a random scene from a seed, as plain data. Up is +y.
//
// A scene has `dim`, `world` (its options), `lengths` (of its steps), `room`, `items`, `joints`, `ropes`, `edits` and
// `distant`. An item is `{name, options, size, thickness, centre, isRoom?}`. A joint or a rope is `{name, a, b, options}`,
// with the names of items, or null for the world. With `ghosts`, the free bodies pass through each other.
// `brief` is the count of steps over which twins are compared, and `frame` has the velocity and turn of two of them.
import { SPACES } from '../support/spaces.js';
import { diceFor, randomTurn, randomVector, rounded } from './dice.js';
import { addEdits } from './edits.js';
import { addJoints } from './joints.js';
import { roomNormals, roomWalls, SHAPES } from './shapes.js';
import { centreOf, dot, length, turned, velocityOf } from './vectors.js';

function randomMotion(space, dice, speed, size) {
  if (speed === 0) return {};
  const [{ x, y, z }, spin] = [speed, Math.min(speed / size, 60)].map((reach) => randomVector(space, dice, reach));
  if (space.dim === 2) return { vx: x, vy: y, spin: spin.x };
  return { vx: x, vy: y, vz: z, spinX: spin.x, spinY: spin.y, spinZ: spin.z };
}

/** A maker of materials. A scene's are all dead, all elastic, all alike or all different. */
function materials({ between, pick, spread }) {
  const alike = { restitution: between(), friction: pick([0, 0.3, between()]) };
  return pick([
    () => ({ friction: alike.friction }),
    () => ({ restitution: 1, friction: 0 }),
    () => alike,
    () => alike,
    () => ({ restitution: pick([0, between(), 1]), friction: pick([0, between()]), density: spread(0.2, 5) }),
  ]);
}

function stepLengths({ pick, spread }, seconds) {
  const next = pick([
    () => 1 / 60,
    () => 1 / 60,
    () => 1 / 60,
    () => pick([1 / 60, 1 / 60, 1 / 144, 1 / 30]),
    () => pick([1 / 60, Number(spread(1e-5, 0.04).toPrecision(2))]),
  ]);
  const lengths = [];
  for (let time = 0; time < seconds; time += lengths.at(-1)) lengths.push(next());
  return lengths;
}

const fixture = (options, size, thickness) => ({ options: rounded(options), size, thickness, centre: [0, 0, 0] });

/** Gives the scene its room: bounds, or walls that stand, turn or tumble on a floor, or none at all. */
function addRoom(scene, { space, dice, unit, half, material, pace }) {
  const { dim, box } = space;
  const falls = 'gravity' in scene.world;
  const kind = dice.pick(['bounds', 'static', 'static', 'turning', 'dynamic', 'none']);
  const sides = kind === 'bounds' ? 4 : dice.pick([4, 4, 5, dim === 2 ? 48 : 12]);
  scene.room = { kind, sides, half };
  if (kind === 'bounds')
    scene.world.bounds = space.bounds({ left: -half, top: -half, width: 2 * half, height: 2 * half });
  if (kind === 'bounds' || kind === 'none') return;

  const wall = dim === 2 && kind !== 'dynamic' && dice.chance(0.5) ? 0 : unit * dice.pick([0.15, 0.4, 1]);
  const pose = dice.chance(0.5) ? randomTurn(space, dice) : {};
  const motion = {
    static: { type: 'static' },
    turning: { type: 'kinematic', ...space.spin(Math.min((dice.between(0.2, 2) * pace) / half, 10)) },
    dynamic: randomMotion(space, dice, pace / 2, 2 * half),
  }[kind];
  const options = { ...roomWalls(space, { sides, half, wall }), ...pose, ...material(), ...motion };
  scene.items.push({ ...fixture(options, 2 * half, wall || Infinity), isRoom: true });
  if (kind !== 'dynamic' || !falls) return;
  const floor = box({ y: -4 * half, width: 400 * half, height: 2 * half, type: 'static', ...material() });
  scene.items.push(fixture(floor, 400 * half, 2 * half));
}

/** Adds bodies that overlap nothing, so that none starts with energy hidden in an overlap. */
function addBodies(scene, { space, dice, unit, half, material, pace }) {
  const makers = Object.values(SHAPES[space.dim]);
  const kinds = dice.pick([makers, makers, [dice.pick(makers)], [dice.pick(makers), makers[0]]]);
  const count = dice.pick([1, 2, 3, 6, 12, space.dim === 2 ? 30 : 16]);
  const [speed, variety] = [pace * dice.pick([0.3, 1, 4, 'gravity' in scene.world ? 0 : 1]), dice.pick([1, 1.5, 3])];
  const walls = scene.items.find(({ isRoom }) => isRoom)?.options ?? {};
  const normals = roomNormals(space.dim, scene.room.sides).map((normal) => turned(walls, normal));
  const hasPegs = ['bounds', 'static'].includes(scene.room.kind);
  const placed = [];
  for (let tries = 0; placed.length < count && tries < 20 * count; tries++) {
    const size = unit * dice.spread(1 / variety, variety);
    const { shape, thickness, centre = [0, 0, 0] } = dice.pick(kinds)(space, dice, size);
    const motion = hasPegs && dice.chance(0.08) ? { type: 'static' } : randomMotion(space, dice, speed, size);
    const pose = { ...randomVector(space, dice, half), ...(dice.chance(0.8) && randomTurn(space, dice)) };
    const item = { options: rounded({ ...shape, ...pose, ...material(), ...motion }), size, thickness, centre };
    if (normals.some((normal) => dot(normal, centreOf(item)) > half - 0.8 * size)) continue;
    if (placed.some((other) => space.distance(other.options, item.options) < 0.02 * unit)) continue;
    placed.push(item);
  }
  scene.items.push(...placed);
  return placed.filter(({ options }) => !options.type);
}

/** Chaos grows with each blow, so twins run only until the fastest body could have crossed the room, or for a second. */
function briefSteps({ items, lengths }, { half, pace }) {
  const speed = Math.max(pace, ...items.map(({ options }) => length(velocityOf(options))));
  const seconds = Math.min(Math.max((2 * half) / speed, 0.05), 1);
  let time = 0;
  return lengths.filter((lasts) => (time += lasts) <= seconds + 1e-9).length;
}

/** Far from the room, what would make an engine take more care: a great weight on a speck, and a bullet. */
function distantBodies({ space: { ball, box }, unit, half }) {
  const x = 1000 * half;
  return rounded([
    box({ x, y: -unit, width: 20 * unit, height: 2 * unit, type: 'static' }),
    box({ x, y: 0.1 * unit, width: unit, height: 0.2 * unit }),
    box({ x, y: 3 * unit, width: unit, height: unit, density: 200 }),
    ball({ x: x + 5 * unit, y: 5 * unit, radius: 0.05 * unit, vy: -500 * unit, restitution: 0.8 }),
  ]);
}

export function mixture(dim, seed) {
  const [space, dice] = [SPACES[dim], diceFor(seed)];
  // In pixels, or in metres from a chip to a house.
  const [typical, gravity] = dice.pick([
    [dice.spread(15, 80), 1000],
    [dice.spread(0.04, 10), 9.81],
  ]);
  const [unit, half] = [typical, typical * dice.between(2, 5)].map((value) => Number(value.toPrecision(2)));
  const pace = Math.sqrt(gravity * half);
  const world = dice.chance(0.8) ? { gravity: space.vec(0, -gravity) } : {};
  const lengths = stepLengths(dice, Math.min(Math.max((12 * half) / pace, 2), 4));
  const scene = { dim, seed, pace, world, lengths, items: [], joints: [], ropes: [], edits: [], distant: [] };
  const plan = { space, dice, unit, half, pace, material: materials(dice) };
  addRoom(scene, plan);
  const bodies = addBodies(scene, plan);
  if (scene.room.kind !== 'bounds' && dice.chance(0.3)) scene.distant = distantBodies(plan);
  scene.items.forEach((item, i) => (item.name = `b${i}`));
  scene.brief = briefSteps(scene, plan);
  addEdits(scene, plan, bodies, addJoints(scene, plan, bodies));
  const velocity = randomVector(space, dice, pace * dice.pick([1, 3, 10]));
  scene.frame = rounded({ velocity, turn: randomTurn(space, dice) });
  return scene;
}
