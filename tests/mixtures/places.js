// The laws of where bodies may be, as checks for watch.js.
import { build } from './build.js';
import { gravityOf, recently, REEL_SECONDS } from './conservation.js';
import { isRod } from './edits.js';
import { roomNormals } from './shapes.js';
import { dot, length, minus, short, toList, turned } from './vectors.js';

const first = (list, complaint) => list.map(complaint).find(Boolean);

export function containment(trial) {
  const { scene, bodies } = trial;
  if (scene.room.kind === 'none') return;
  const walls = bodies.get(scene.items.find(({ isRoom }) => isRoom)) ?? { x: 0, y: 0 };
  const normals = roomNormals(scene.dim, scene.room.sides);
  return () =>
    first(trial.movers, ({ item, name, centre }) => {
      const local = turned(walls, minus(centre, toList(walls)), -1);
      const past = Math.max(...normals.map((normal) => dot(normal, local))) - scene.room.half;
      return !item.isRoom && past > 0 && `the centre of ${name} is ${short(past)} past a wall`;
    });
}

/** Between two looks a body may bounce there and back, so this judges only spells in which its velocity is steady. */
export function travel(trial) {
  const spells = new Map();
  const isReeled = recently(trial, ({ set }) => set === 'length', REEL_SECONDS);
  return (seconds, step) => {
    if (isReeled(seconds, step)) spells.clear(); // A new length may be reached by position alone.
    return first(trial.movers, ({ item, name, centre, velocity }) => {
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
  };
}

const joins = ({ a, b }, p, q) => (a === p && b === q) || (a === q && b === p);

/** Whether two bodies pass through each other: as ghosts, as parts of one rope, or by a joint. */
function passes({ world, named }, [p, a], [q, b]) {
  const isOn = (rope, item, body) => rope && (item.rope === rope || named[rope.a] === body || named[rope.b] === body);
  if ((a.tag === 'ghost' && b.tag === 'ghost') || isOn(p.rope, q, b) || isOn(q.rope, p, a)) return true;
  return world.joints.some((joint) => !joint.collide && joins(joint, a, b));
}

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
export function overlap(trial) {
  const { space, world, bodies } = trial;
  const entries = new Map([...bodies].map((entry) => [entry[1].index, entry]));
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
      const pair = [pairs[i], pairs[i + 1]].sort((a, b) => a - b).map((index) => entries.get(index));
      const [[p, a], [q, b]] = pair;
      if (passes(trial, ...pair) || (a.type !== 'dynamic' && b.type !== 'dynamic')) continue;
      depths.push([`${p.name} and ${q.name}`, -space.distance(a, b) / Math.min(p.thickness, q.thickness)]);
    }
    const deep = depths.filter(([, share]) => share > 0.5);
    before = new Map(deep.map(([pair]) => [pair, (before.get(pair) ?? 0) + 1]));
    return first(deep, ([pair, share]) => before.get(pair) >= 5 && `${pair} stay ${short(share)} of a thickness deep`);
  });
}

/** Under gravity, touches and joints must lead from each sleeper to something fixed. */
export function support(trial) {
  const { space, scene, world } = trial;
  if (!gravityOf(scene)) return;
  let cleared;
  return every(0.25, () => {
    const sleepers = trial.movers.filter(({ body }) => body.sleeping);
    const roll = `${trial.movers.length} ${sleepers.map(({ name }) => name)}`;
    if (!sleepers.length || (roll === cleared && sleepers.length === trial.movers.length)) return;
    const reach = ({ item }) => 0.1 * item.size;
    const { joints } = world;
    const hangs = ({ a, b, type }, body) => (a === body || b === body) && (!b || type === 'pulley');
    const isPinned = ({ item, body }) =>
      item.options.fixedPosition?.includes('y') || joints.some((j) => hangs(j, body));
    let loose = trial.movers.filter((mover) => clearance(trial, mover.body) > reach(mover) && !isPinned(mover));
    const borne = world.bodies.filter((body) => !loose.some((mover) => mover.body === body));
    for (const base of borne) {
      const rests = (mover) =>
        joints.some((joint) => joins(joint, base, mover.body)) || space.distance(base, mover.body) <= reach(mover);
      const resting = loose.filter(rests);
      loose = loose.filter((mover) => !resting.includes(mover));
      borne.push(...resting.map(({ body }) => body));
    }
    cleared = roll;
    return first(loose, ({ body, name }) => body.sleeping && `${name} sleeps with nothing to bear it`);
  });
}

/** A twin of the world, which also has the distant bodies, must agree with it to the last bit. */
export function locality(trial) {
  if (!trial.scene.distant.length) return;
  const twin = build(trial.scene, trial.scene.distant);
  trial.worlds.push(twin.world);
  return (_, step) => {
    twin.advance(step);
    return first(trial.movers, ({ body, name }) => {
      const other = twin.world.body(body.index);
      const field = ['x', 'y', 'z', 'vx', 'vy', 'vz'].find((key) => body[key] !== other[key]);
      return field && `${name}.${field} is ${body[field]}, but ${other[field]} with the distant bodies`;
    });
  };
}

/** How far a joint is from what it must hold. A spring along a line and a gear hold no points. */
function opening(made, joint) {
  const { type, over, ratio, max = Infinity } = made.options;
  const { ax, ay, az = 0, bx, by, bz = 0 } = joint.anchors();
  const [a, b] = [
    [ax, ay, az],
    [bx, by, bz],
  ];
  const gap = length(minus(a, b));
  if (type === 'gear') return 0;
  if (type === 'distance') return isRod(made) ? Math.abs(gap - joint.length) : gap - max;
  if (type === 'slider' || type === 'wheel') return Math.sqrt(Math.max(gap ** 2 - joint.position ** 2, 0));
  if (type !== 'pulley') return gap;
  const cord = (p, q) => length(minus(p, toList(over[0]))) + ratio * length(minus(q, toList(over[1])));
  return (cord(a, b) - cord(toList(made.options.from), toList(made.options.to))) / Math.max(ratio, 1);
}

/** A joint may give a tenth of its larger body's size, which is 3 px on a ragdoll. */
export function anchors({ scene, named, bodies, world }) {
  const sizes = new Map([...bodies].map(([{ size }, body]) => [body, size]));
  const own = scene.joints.map((made) => [made, named[made.name]]);
  const inRopes = world.joints.filter((joint) => !own.some(([, other]) => other === joint));
  const all = [
    ...own,
    ...inRopes.map((joint) => [{ name: 'a joint of a rope', options: { type: joint.type } }, joint]),
  ];
  return () =>
    first(all, ([made, joint]) => {
      const share = joint.removed ? 0 : opening(made, joint) / Math.max(sizes.get(joint.a), sizes.get(joint.b) ?? 0);
      return share > 0.1 && `${made.name}, a ${joint.type}, is open by ${short(share)} of its larger body's size`;
    });
}
