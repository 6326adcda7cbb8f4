// Gives a scene its joints, ropes and fixed axes. All are made where the bodies stand, so none contradicts another.
import { randomVector, rounded } from './dice.js';
import { massOf } from './masses.js';
import { centreOf, length, minus, nearestTo, plus, scaled } from './vectors.js';

/** The options of each type of joint between two points, in forms that are plain, limited, sprung or driven. */
function forms({ space, dice, pace, half }, a, from, to) {
  const { dim, vec } = space;
  const span = length(minus(from, to));
  const [at, ends] = [vec(...scaled(plus(from, to), 0.5)), { from: vec(...from), to: vec(...to) }];
  const axis = randomVector(space, dice, 1);
  const weight = (massOf(dim, a) * pace ** 2) / half;
  const limits = (unit) => ({ min: -unit * dice.between(0.1, 1), max: unit * dice.between(0.1, 1) });
  const spring = { frequency: dice.between(1, 5), dampingRatio: dice.between(0.1, 1) };
  const motor = (unit) => ({
    motorSpeed: dice.pick([0, 1, -1]) * unit * Math.min(pace / half, 10),
    motorForce: (dice.spread(0.2, 3) * weight * a.size) / unit,
  });
  const form = (options, ...extras) => ({ ...options, ...dice.pick([{}, ...extras]) });
  const hinge = { type: 'hinge', at, ...(dim === 3 && { axis }) };
  const ball = { type: 'ball', at, axis };
  return {
    plain: [hinge, dim === 2 ? hinge : ball, { type: 'distance', ...ends }],
    all: [
      form(hinge, limits(1)),
      form(hinge, limits(1), spring, motor(1)),
      form({ type: 'distance', ...ends }, {}),
      form({ type: 'distance', ...ends }, { max: span * dice.between(1.01, 1.3) }, spring),
      form({ type: 'weld', at }, {}, spring),
      form({ type: 'slider', at, axis, ...limits(a.size) }, spring, motor(a.size)),
      dim === 2
        ? form({ type: 'wheel', at: vec(...from), axis }, limits(a.size), motor(1))
        : form(ball, { swing: dice.between(0.3, 1.5) }, { swing: dice.between(0.3, 1.5), ...limits(1) }, spring),
    ],
  };
}

function join(scene, a, b, options, more) {
  const joint = { name: `j${scene.joints.length}`, a: a.name, b: b?.name ?? null, options: rounded(options), ...more };
  scene.joints.push(joint);
  return joint;
}

/** Lays a rope, unless something is in its way. */
function addRope(scene, { space, dice }, a, b, [from, to]) {
  const [links, span] = [dice.pick([3, 5, 8]), length(minus(from, to))];
  const ends = { from: space.vec(...from), to: space.vec(...to) };
  const radius = span / links / 4;
  const line = { shape: 'capsule', points: Object.values(ends), radius };
  const others = scene.items.filter((item) => item !== a && item !== b && !item.options.tag);
  const inTheWay = [...others.map(({ options }) => options), ...(scene.ghosts ? [] : scene.ropes.map((r) => r.line))];
  if (inTheWay.some((shape) => space.distance(shape, line) < 0.1 * radius)) return;
  if (scene.room.kind === 'bounds' && [...from, ...to].some((part) => Math.abs(part) + radius > scene.room.half))
    return;
  const options = rounded({ ...ends, links, radius, ...(scene.ghosts && { tag: 'ghost' }) });
  scene.ropes.push({ name: `r${scene.ropes.length}`, a: a.name, b: b?.name ?? null, options, line });
}

/** Two gears on axles in one frame, which is a body or the world. */
function addGears(scene, { space, dice }, a, b, frame) {
  const axis = space.dim === 3 ? { axis: randomVector(space, dice, 1) } : {};
  const axle = (gear) => join(scene, gear, frame, { type: 'hinge', at: space.vec(...centreOf(gear)), ...axis }).name;
  const options = { type: 'gear', ratio: dice.pick([1, 2, 0.4, -1.5]), ...axis, otherAxis: axis.axis };
  join(scene, a, b, options, { needs: [axle(a), axle(b)] });
}

/** Its wheels are far above the room, where neither body can reach them. */
function addPulley(scene, { space: { vec }, dice, half }, a, b) {
  const [from, to] = [a, b].map((item) => centreOf(item));
  const over = [from, to].map(([x, , z]) => vec(x, 4 * half, z));
  join(scene, a, b, { type: 'pulley', from: vec(...from), to: vec(...to), over, ratio: dice.pick([1, 2, 0.5]) });
}

/** Ties a body to its nearest earlier one, or to the world, which makes trees. */
function addBranch(scene, plan, a, earlier, canPin) {
  const { dice } = plan;
  const [b = null] = dice.chance(0.8) ? nearestTo(a, earlier) : [];
  if (!b && !(canPin && dice.chance(0.5))) return;
  const from = centreOf(a);
  const to = b ? centreOf(b) : plus(from, [from[0] > 0 ? -a.size : a.size, 0, 0]);
  if (dice.chance(0.08)) return addRope(scene, plan, a, b, [from, to]);
  const collide = b && !scene.ghosts && dice.chance(0.2);
  join(scene, a, b, { ...dice.pick(forms(plan, a, from, to).all), ...(collide && { collide }) });
}

function addLoops(scene, plan, bodies) {
  const isTied = (p, q) =>
    [...scene.joints, ...scene.ropes].some(({ a, b }) => [a, b].includes(p) && [a, b].includes(q));
  for (const a of bodies.filter(() => plan.dice.chance(0.4))) {
    const [b] = nearestTo(a, bodies).filter((q) => q !== a && !isTied(a.name, q.name));
    if (b) join(scene, a, b, plan.dice.pick(forms(plan, a, centreOf(a), centreOf(b)).plain));
  }
}

/** A body starts with no motion along what is fixed. */
function fixAxes({ space: { dim }, dice }, { options }, canPin) {
  if (canPin && dice.chance(0.6)) {
    options.fixedPosition = dice.pick([['x'], ['y'], ['y'], ['x', 'y'], ...(dim === 3 ? [['z']] : [])]);
    for (const axis of options.fixedPosition) delete options[`v${axis}`];
  } else {
    options.fixedRotation = dim === 2 || dice.pick([true, ['x', 'z'], ['x', 'y']]);
    for (const key of ['spin', 'spinX', 'spinY', 'spinZ']) delete options[key];
  }
}

/** Returns whether the joints are plain trees, in which a rod can be shortened whatever the rest does. */
export function addJoints(scene, plan, loose) {
  const { dice } = plan;
  // Outward from the first, so that each has a near one before it.
  const bodies = nearestTo(loose[0], loose);
  const [isJoined, hasLoops, hasFixed] = [0.7, 0.3, 0.2].map(dice.chance);
  // Walls that move would crush what is held to the world.
  const canPin = ['bounds', 'static', 'none'].includes(scene.room.kind);
  // So would walls that turn about a long body that cannot.
  if (hasFixed && scene.room.kind !== 'turning')
    bodies.forEach((item) => dice.chance(0.4) && fixAxes(plan, item, canPin));
  if (!isJoined) return false;
  scene.ghosts = dice.chance(0.4);
  if (scene.ghosts) bodies.forEach(({ options }) => (options.tag = 'ghost'));

  const machine = dice.pick(['gears', 'pulley', null, null, null]);
  const gears = [];
  let taken = 0;
  if (machine === 'gears' && bodies.length >= (canPin ? 2 : 3)) {
    taken = canPin && (bodies.length < 3 || dice.chance(0.4)) ? 2 : 3;
    const [a, b, frame] = bodies.slice(0, taken).sort((p, q) => p.size - q.size);
    addGears(scene, plan, a, b, frame);
    gears.push(a, b);
  } else if (machine === 'pulley' && bodies.length >= 2 && canPin && scene.room.kind !== 'none') {
    addPulley(scene, plan, bodies[0], bodies[1]);
    taken = 2;
  }
  bodies.forEach((a, i) => i >= taken && addBranch(scene, plan, a, bodies.slice(0, i), canPin));
  // A second body that is hinged to both gears would leave it open which is their frame.
  const others = bodies.filter((item) => !gears.includes(item));
  if (hasLoops) addLoops(scene, plan, others);
  return !hasLoops && !hasFixed && !taken;
}
