// The same physics told in another way. A twin that lies elsewhere has `drift` or `turn`, which say how to map it back.
import { SPACES } from '../support/spaces.js';
import { diceFor, randomTurn, randomVector } from './dice.js';
import { withOptions } from './variants.js';
import { plus, scaled, spinOf, toList, turned, turnedPose, velocityOf } from './vectors.js';

const asVelocity = (dim, [vx, vy, vz]) => (dim === 2 ? { vx, vy } : { vx, vy, vz });
const asSpin = (dim, [spinX, spinY, spinZ]) => (dim === 2 ? { spin: spinZ } : { spinX, spinY, spinZ });

export const moving = (scene) => ({ ...scene, drift: asVelocity(scene.dim, toList(scene.frame.velocity)) });

export function turning(scene) {
  const { dim, world, frame } = scene;
  const { vec } = SPACES[dim];
  const point = (vector) => vec(...turned(frame.turn, toList(vector)));
  const body = (options) => ({
    ...options,
    ...point(options),
    ...turnedPose(frame.turn, options),
    ...asVelocity(dim, turned(frame.turn, velocityOf(options))),
    ...asSpin(dim, turned(frame.turn, spinOf(options))),
  });
  const tie = (options) => {
    const keys = ['at', 'from', 'to', 'axis', 'otherAxis'].filter((key) => options[key]);
    const points = Object.fromEntries(keys.map((key) => [key, point(options[key])]));
    return { ...options, ...points, ...(options.over && { over: options.over.map(point) }) };
  };
  return {
    ...scene,
    turn: frame.turn,
    world: { ...world, ...(world.gravity && { gravity: point(world.gravity) }) },
    items: withOptions(scene.items, body),
    joints: withOptions(scene.joints, tie),
    ropes: withOptions(scene.ropes, tie),
    edits: scene.edits.map((edit) => (edit.call && edit.value ? { ...edit, value: point(edit.value) } : edit)),
  };
}

/** A joint's angle and position are `a`'s relative to `b`, so they change sign. A distance does not. */
function swappedOptions(options) {
  const { type, from, to, min, max, motorSpeed, ratio, over } = options;
  return {
    ...options,
    ...(from && { from: to, to: from }),
    ...(type !== 'distance' && min !== undefined && { min: -max, max: -min }),
    ...(motorSpeed && { motorSpeed: -motorSpeed }),
    ...(ratio && { ratio: 1 / ratio }),
    ...(over && { over: [over[1], over[0]] }),
  };
}

/** A wheel differs from its chassis, and the world is never a joint's `a`. Those stay as they are. */
export function swapped(scene) {
  const swap = (tie) => ({ ...tie, a: tie.b, b: tie.a, options: swappedOptions(tie.options) });
  const names = scene.joints.filter(({ b, options }) => b && options.type !== 'wheel').map(({ name }) => name);
  const isReversed = ({ set, target }) => set === 'motorSpeed' && names.includes(target);
  return {
    ...scene,
    joints: scene.joints.map((joint) => (names.includes(joint.name) ? swap(joint) : joint)),
    ropes: scene.ropes.map(swap),
    edits: scene.edits.map((edit) => (isReversed(edit) ? { ...edit, value: -edit.value } : edit)),
  };
}

export function reordered(scene) {
  const backward = (list) => [...list].reverse();
  return { ...scene, items: backward(scene.items), joints: backward(scene.joints), ropes: backward(scene.ropes) };
}

/** In bounds that wrap, with a corner at one of its bodies. They are too wide for it to meet itself. */
export function wrapped(scene) {
  const period = 16 * scene.room.half;
  const [left, top, front] = toList(scene.items.find(({ options }) => !options.type)?.options ?? {});
  const bounds = { left, top, width: period, height: period, ...(scene.dim === 3 && { front, depth: period }) };
  return { ...scene, period, world: { ...scene.world, bounds: { ...bounds, edges: 'wrap' } } };
}

export const finer = (scene) => ({ ...scene, world: { ...scene.world, timeStep: 1 / 60 / 20 } });

/** With one more body, which comes first and is too far off to meet any. */
export function withFarBody(scene) {
  const size = scene.room.half / 5;
  const options = SPACES[scene.dim].ball({ x: -5000 * size, radius: size / 2 });
  return { ...scene, items: [{ name: 'far', options, size, thickness: size, centre: [0, 0, 0] }, ...scene.items] };
}

/** Moves, turns and speeds each free body by one part in 100,000. */
export function nudged(scene, seed) {
  const [space, dice, part] = [SPACES[scene.dim], diceFor(seed), 1e-5];
  const stretch = (vector) => scaled(vector, 1 + dice.pick([-part, part]));
  const nudge = (options) => ({
    ...options,
    ...space.vec(...plus(toList(options), toList(randomVector(space, dice, part * scene.room.half)))),
    ...turnedPose(randomTurn(space, dice, part), options),
    ...asVelocity(scene.dim, stretch(velocityOf(options))),
    ...asSpin(scene.dim, stretch(spinOf(options))),
  });
  return { ...scene, items: withOptions(scene.items, (options) => (options.type ? options : nudge(options))) };
}
