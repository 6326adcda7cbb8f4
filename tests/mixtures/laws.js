// The laws that every mixture obeys, and the loop that holds a scene to them.
//
// A law takes a trial at its start. It returns nothing if it does not apply, or else a check to call after each step,
// which returns a sentence if the law is broken. The trial's `movers` are its live dynamic bodies, as
// `{item, body, name, centre, velocity}`.
import { SPACES } from '../support/spaces.js';
import { build, centreOf, dot, toList, turned } from './scene.js';
import { roomNormals } from './shapes.js';

const minus = (a, b) => a.map((part, axis) => part - b[axis]);
const length = (vector) => Math.sqrt(dot(vector, vector));
const sum = (list, term) => list.reduce((total, entry) => total + term(entry), 0);
const short = (value) => Number(value.toPrecision(3));
const first = (list, complaint) => list.map(complaint).find(Boolean);
const gravityOf = (scene) => -(scene.world.gravity?.y ?? 0);

/** Looks at the energy, counted from the lowest place that a body can reach. */
function energyMeter(trial) {
  const { scene, world } = trial;
  const floor = -scene.room.half * (scene.room.kind === 'dynamic' ? 3 : 1);
  const potential = ({ body, centre }) => body.mass * gravityOf(scene) * (centre[1] - floor);
  const read = () => world.stats.kineticEnergy + sum(trial.movers, potential);
  // Contacts give a little, and that store of energy cannot be read: allow each body a twentieth of its thickness.
  const give = sum(trial.movers, ({ body, item }) => (body.mass * gravityOf(scene) * item.thickness) / 20);
  return { read, start: read(), give };
}

function energy(trial) {
  if (trial.scene.room.kind === 'turning') return;
  const { read, start, give } = energyMeter(trial);
  let [least, count] = [start, trial.movers.length];
  return () => {
    const now = read();
    // In the low corner of a tilted room, a body that is removed takes less than nothing with it.
    least = trial.movers.length < count ? now : Math.min(least, now);
    count = trial.movers.length;
    if (now - least > 0.03 * start + give) return `energy rose by ${short((now - least) / start)} of its first value`;
  };
}

function elasticity(trial) {
  const { items, joints, room } = trial.scene;
  const isElastic = ({ options, removeAt }) => options.restitution === 1 && options.friction === 0 && !removeAt;
  if (room.kind === 'turning' || joints.length || !items.every(isElastic)) return;
  const { read, start, give } = energyMeter(trial);
  return () => read() < 0.9 * start - give && `elastic bodies have ${short(read() / start)} of their energy left`;
}

function containment(trial) {
  const { space, scene, bodies } = trial;
  if (scene.room.kind === 'none') return;
  const walls = bodies.get(scene.items.find(({ isRoom }) => isRoom)) ?? { x: 0, y: 0 };
  const normals = roomNormals(scene.dim, scene.room.sides);
  return () => {
    const back = scene.dim === 2 ? { angle: -walls.angle } : walls.rotation && { rotation: { ...walls.rotation } };
    if (back?.rotation) back.rotation.w *= -1;
    return first(trial.movers, ({ item, name, centre }) => {
      const local = turned(space, back ?? {}, minus(centre, toList(walls)));
      const past = Math.max(...normals.map((normal) => dot(normal, local))) - scene.room.half;
      return !item.isRoom && past > 0 && `the centre of ${name} is ${short(past)} past a wall`;
    });
  };
}

/** Between two looks a body may bounce there and back, so this judges only spells in which its velocity is steady. */
function travel(trial) {
  const spells = new Map();
  return (seconds) =>
    first(trial.movers, ({ item, name, centre, velocity }) => {
      const spell = spells.get(item);
      if (spell && length(minus(velocity, spell.first)) <= 0.3 * length(spell.first)) {
        spell.said = spell.said.map((part, axis) => part + (seconds * (velocity[axis] + spell.last[axis])) / 2);
        spell.last = velocity;
        if (seconds < 1 / 150 || ++spell.steps < 6) return;
        const [said, went] = [spell.said, minus(centre, spell.from)];
        if (length(minus(said, went)) > 0.25 * (length(said) + item.size))
          return `${name} went ${went.map(short)} while its velocity said ${said.map(short)}`;
      }
      spells.set(item, { from: centre, first: velocity, last: velocity, said: [0, 0, 0], steps: 0 });
    });
}

const areJoined = ({ joints }, p, q) =>
  joints.some(({ a, b, removed }) => !removed && ((a === p && b === q) || (a === q && b === p)));

/** How far a body is inside the bounds, or minus how far it sticks out. */
function clearance({ space, scene }, body) {
  if (scene.room.kind !== 'bounds') return Infinity;
  const { left, right, top, bottom, front = 0, back = 0 } = space.boundingBox(body);
  return scene.room.half - Math.max(-left, right, -top, bottom, -front, back);
}

/** Calls a check at most once in that many seconds. */
function every(period, check) {
  let waited = 0;
  return (seconds) => (waited += seconds) >= period && ((waited = 0), check());
}

/** Deep is half the thickness of the thinner body, and to stay is to be so at five looks running, over 0.3 s. */
function overlap(trial) {
  const { space, scene, world } = trial;
  let before = new Map();
  let looks = 0;
  return every(0.075, () => {
    if (!before.size && ++looks % 6) return; // The depth of concave shapes is slow to find.
    const depths = trial.movers.map(({ item, body, name }) => [
      `${name} and the bounds`,
      -clearance(trial, body) / item.thickness,
    ]);
    const pairs = world.pairs();
    for (let i = 0; i < pairs.length; i += 2) {
      const indices = [pairs[i], pairs[i + 1]].sort((a, b) => a - b);
      const [a, b] = indices.map((index) => world.body(index));
      if (areJoined(trial, a, b) || (a.type !== 'dynamic' && b.type !== 'dynamic')) continue;
      const thickness = Math.min(...indices.map((index) => scene.items[index].thickness));
      depths.push([`b${a.index} and b${b.index}`, -space.distance(a, b) / thickness]);
    }
    const deep = depths.filter(([, share]) => share > 0.5);
    before = new Map(deep.map(([pair]) => [pair, (before.get(pair) ?? 0) + 1]));
    return first(deep, ([pair, share]) => before.get(pair) >= 5 && `${pair} stay ${short(share)} of a thickness deep`);
  });
}

/** Under gravity, touches and joints must lead from each sleeper to something fixed. */
function support(trial) {
  const { space, scene, world, joints } = trial;
  if (!gravityOf(scene)) return;
  let cleared;
  return every(0.25, () => {
    const sleepers = trial.movers.filter(({ body }) => body.sleeping);
    const roll = `${trial.movers.length} ${sleepers.map(({ name }) => name)}`;
    if (!sleepers.length || (roll === cleared && sleepers.length === trial.movers.length)) return;
    const reach = ({ item }) => 0.1 * item.size;
    const isPinned = ({ body }) => joints.some(({ a, b, removed }) => !removed && a === body && !b);
    let loose = trial.movers.filter((mover) => clearance(trial, mover.body) > reach(mover) && !isPinned(mover));
    const borne = world.bodies.filter((body) => !loose.some((mover) => mover.body === body));
    for (const base of borne) {
      const rests = (mover) => areJoined(trial, base, mover.body) || space.distance(base, mover.body) <= reach(mover);
      const resting = loose.filter(rests);
      loose = loose.filter((mover) => !resting.includes(mover));
      borne.push(...resting.map(({ body }) => body));
    }
    cleared = roll;
    return first(loose, ({ body, name }) => body.sleeping && `${name} sleeps with nothing to bear it`);
  });
}

/** A twin of the world, which also has the distant bodies, must agree with it to the last bit. */
function locality(trial) {
  if (!trial.scene.distant.length) return;
  const twin = build(trial.scene, trial.scene.distant);
  trial.worlds.push(twin.world);
  let step = 0;
  return () => {
    twin.advance(step++);
    return first(trial.movers, ({ item, body, name }) => {
      const other = twin.bodies.get(item);
      const field = ['x', 'y', 'z', 'vx', 'vy', 'vz'].find((key) => body[key] !== other[key]);
      return field && `${name}.${field} is ${body[field]}, but ${other[field]} with the distant bodies`;
    });
  };
}

/** A joint may give a tenth of its larger body's size, which is 3 px on a ragdoll. */
function anchors({ scene, joints }) {
  const gap = (joint) => {
    const { ax, ay, az = 0, bx, by, bz = 0 } = joint.anchors();
    return Math.hypot(ax - bx, ay - by, az - bz);
  };
  const atStart = joints.map(gap);
  return () =>
    first(scene.joints, ({ a, b, options }, i) => {
      const opening = joints[i].removed ? 0 : Math.abs(gap(joints[i]) - atStart[i]);
      return (
        opening > 0.1 * Math.max(a.size, b?.size ?? 0) && `joint ${i}, a ${options.type}, is ${short(opening)} open`
      );
    });
}

/** With no gravity and nothing fixed, momentum is kept. */
function momentum(trial) {
  const { scene } = trial;
  const isFree = ({ options, removeAt }) => !options.type && !removeAt;
  if (gravityOf(scene) || scene.room.kind === 'bounds' || !scene.items.every(isFree)) return;
  if (scene.joints.some(({ b }) => !b)) return;
  const read = () => [0, 1, 2].map((axis) => sum(trial.movers, ({ body, velocity }) => body.mass * velocity[axis]));
  const start = read();
  const scale = Math.sqrt(2 * trial.world.stats.kineticEnergy * sum(trial.movers, ({ body }) => body.mass));
  return () => {
    const change = length(minus(read(), start));
    return change > 0.01 * scale && `momentum changed by ${short(change / scale)} of the most that it could be`;
  };
}

export const LAWS = { energy, elasticity, containment, travel, overlap, support, locality, anchors, momentum };

function moversOf({ space, bodies }) {
  return [...bodies]
    .filter(([item, body]) => !body.removed && !item.options.type)
    .map(([item, body]) => ({
      item,
      body,
      name: `b${body.index}`,
      centre: centreOf(space, item, body),
      velocity: [body.vx, body.vy, body.vz ?? 0],
    }));
}

/** Runs a scene until a step breaks any of the named laws, and returns those breaches as `{law, step, message}`. */
export function breaches(scene, names = Object.keys(LAWS)) {
  const trial = { scene, space: SPACES[scene.dim], ...build(scene) };
  let [step, found] = [0, []];
  trial.worlds = [trial.world];
  try {
    trial.movers = moversOf(trial);
    const checks = names.map((law) => LAWS[law]?.(trial));
    for (; step < scene.lengths.length && !found.length; step++) {
      trial.advance(step);
      trial.movers = moversOf(trial);
      const verdicts = checks.map((check, i) => ({ law: names[i], step, message: check?.(scene.lengths[step]) }));
      found = verdicts.filter(({ message }) => message);
    }
  } catch (error) {
    found = [{ law: 'throws', step, message: String(error) }];
  }
  trial.worlds.forEach((world) => world.destroy());
  return found;
}
