// Makes a random scene from a seed, as plain data, and builds its world. Up is +y.
//
// A scene has `dim`, `world` (its options), `lengths` (of its steps), `room`, `items`, `joints` and `distant`.
// An item is `{options, size, thickness, centre, isRoom?, removeAt?}`. A joint is `{a, b, options}`, with items or null.
import { seeded, SPACES, times } from '../support/spaces.js';
import { roomNormals, roomWalls, SHAPES } from './shapes.js';

function diceFor(seed) {
  const between = seeded(Math.imul(seed + 1, 0x9e3779b1));
  const pick = (list) => list[Math.floor(between(0, list.length))];
  return {
    between,
    pick,
    chance: (share) => between() < share,
    spread: (low, high) => low * (high / low) ** between(),
  };
}

/** Keeps printed scenes short. */
const rounded = (data) =>
  JSON.parse(JSON.stringify(data, (_, value) => (typeof value === 'number' ? Number(value.toPrecision(5)) : value)));

const randomVector = ({ vec }, { between }, reach) => vec(...times(3, () => between(-reach, reach)));

function randomTurn(space, dice) {
  const angle = dice.between(-Math.PI, Math.PI);
  return space.dim === 2 ? { angle } : { rotation: space.axisAngle(randomVector(space, dice, 1), angle) };
}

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
  const kind = dice.pick(['bounds', 'static', 'static', 'turning', 'dynamic', ...(falls ? [] : ['none'])]);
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

export const toList = ({ x, y, z = 0 }) => [x, y, z];
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/** Turns a list of three numbers as a body or a shape is turned. */
export function turned({ dim, rotate }, { angle, rotation }, vector) {
  const turn = dim === 2 ? angle : rotation;
  return turn ? toList(rotate(vector.slice(0, dim), turn)) : vector;
}

/** Where an item's centre of mass is, given its body or its options. */
export function centreOf(space, item, pose = item.options) {
  const offset = item.centre.some(Boolean) ? turned(space, pose, item.centre) : item.centre;
  return [pose.x ?? 0, pose.y ?? 0, pose.z ?? 0].map((part, axis) => part + offset[axis]);
}

/** Adds bodies that overlap nothing, so that none starts with energy hidden in an overlap. */
function addBodies(scene, { space, dice, unit, half, material, pace }) {
  const makers = Object.values(SHAPES[space.dim]);
  const kinds = dice.pick([makers, makers, [dice.pick(makers)], [dice.pick(makers), makers[0]]]);
  const count = dice.pick([1, 2, 3, 6, 12, space.dim === 2 ? 30 : 16]);
  const [speed, variety] = [pace * dice.pick([0.3, 1, 4, 'gravity' in scene.world ? 0 : 1]), dice.pick([1, 1.5, 3])];
  const walls = scene.items.find(({ isRoom }) => isRoom)?.options ?? {};
  const normals = roomNormals(space.dim, scene.room.sides).map((normal) => turned(space, walls, normal));
  const hasPegs = ['bounds', 'static'].includes(scene.room.kind);
  const placed = [];
  for (let tries = 0; placed.length < count && tries < 20 * count; tries++) {
    const size = unit * dice.spread(1 / variety, variety);
    const { shape, thickness, centre = [0, 0, 0] } = dice.pick(kinds)(space, dice, size);
    const motion = hasPegs && dice.chance(0.08) ? { type: 'static' } : randomMotion(space, dice, speed, size);
    const pose = { ...randomVector(space, dice, half), ...(dice.chance(0.8) && randomTurn(space, dice)) };
    const item = { options: rounded({ ...shape, ...pose, ...material(), ...motion }), size, thickness, centre };
    if (normals.some((normal) => dot(normal, centreOf(space, item)) > half - 0.8 * size)) continue;
    if (placed.some((other) => space.distance(other.options, item.options) < 0.02 * unit)) continue;
    if (dice.chance(0.05)) item.removeAt = Math.floor(dice.between(0.5, 0.9) * scene.lengths.length);
    placed.push(item);
  }
  scene.items.push(...placed);
  return placed.filter(({ options }) => !options.type);
}

/** Joins bodies to their nearest earlier one, or to the world. That makes trees, whose joints cannot contradict. */
function addJoints(scene, { space, dice }, bodies) {
  const apart = (a, b) => Math.hypot(...centreOf(space, a).map((part, axis) => part - centreOf(space, b)[axis]));
  const canPin = ['bounds', 'static'].includes(scene.room.kind);
  bodies.forEach((a, i) => {
    const [b = null] = dice.chance(0.8) ? bodies.slice(0, i).sort((p, q) => apart(a, p) - apart(a, q)) : [];
    if (!b && !(canPin && dice.chance(0.4))) return;
    const from = centreOf(space, a);
    const to = b ? centreOf(space, b) : from.map((part, axis) => part + (axis ? 0 : a.size));
    const at = space.vec(...from.map((part, axis) => (part + to[axis]) / 2));
    const axis = space.dim === 3 && { axis: randomVector(space, dice, 1) };
    const options = dice.pick([
      { type: 'hinge', at, ...axis },
      { type: 'hinge', at, ...axis, min: -dice.between(0.1, 1), max: dice.between(0.1, 1) },
      { type: space.dim === 2 ? 'hinge' : 'ball', at },
      { type: 'weld', at },
      { type: 'distance', from: space.vec(...from), to: space.vec(...to) },
    ]);
    scene.joints.push({ a, b, options: rounded(options) });
  });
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

export function mixture(dim, seed, { joints = false } = {}) {
  const [space, dice] = [SPACES[dim], diceFor(seed)];
  // In pixels, or in metres from a chip to a house.
  const [length, gravity] = dice.pick([
    [dice.spread(15, 80), 1000],
    [dice.spread(0.04, 10), 9.81],
  ]);
  const [unit, half] = [length, length * dice.between(2, 5)].map((value) => Number(value.toPrecision(2)));
  const pace = Math.sqrt(gravity * half);
  const world = dice.chance(0.8) ? { gravity: space.vec(0, -gravity) } : {};
  const lengths = stepLengths(dice, Math.min(Math.max((12 * half) / pace, 2), 6));
  const scene = { dim, world, lengths, items: [], joints: [], distant: [] };
  const plan = { space, dice, unit, half, pace, material: materials(dice) };
  addRoom(scene, plan);
  const bodies = addBodies(scene, plan);
  if (scene.room.kind !== 'bounds' && dice.chance(0.3)) scene.distant = distantBodies(plan);
  if (joints) addJoints(scene, plan, bodies);
  return scene;
}

/** The scene's world, with a body for each item and a joint for each of its joints. */
export function build(scene, extras = []) {
  const world = new SPACES[scene.dim].World(scene.world);
  const bodies = new Map(scene.items.map((item) => [item, world.add(item.options)]));
  extras.forEach((options) => world.add(options));
  const joints = scene.joints.map(({ a, b, options }) => world.join(bodies.get(a), b && bodies.get(b), options));
  const advance = (step) => {
    bodies.forEach((body, { removeAt }) => removeAt === step && body.remove());
    world.step(scene.lengths[step]);
  };
  return { world, bodies, joints, advance };
}
