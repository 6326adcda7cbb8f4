// A scene with things left out: those that physics itself would break a law with.
import { SPACES } from '../support/spaces.js';
import { roomWalls } from './shapes.js';
import { nearestTo } from './vectors.js';

const TWIN_BODIES = 6;

export const omit = (object, keys) => Object.fromEntries(Object.entries(object).filter(([key]) => !keys.includes(key)));

export const withOptions = (list, change) => list.map((entry) => ({ ...entry, options: change(entry.options, entry) }));

/** Leaves out those items, joints, ropes and edits, and whatever needs them. */
export function without(scene, gone) {
  const names = new Set(gone.map(({ name }) => name).filter(Boolean));
  const stays = (entry) => {
    const { name, a, b, target, needs = [] } = entry;
    const isLost = gone.includes(entry) || [a, b, target, ...needs].some((other) => names.has(other));
    if (isLost && name) names.add(name);
    return !isLost;
  };
  // Each entry is listed after those that it needs.
  const lists = ['items', 'joints', 'ropes', 'edits'].map((list) => [list, scene[list].filter(stays)]);
  return { ...scene, ...Object.fromEntries(lists) };
}

/** Chaos grows with each blow, so twins have only a few neighbours, and their brief steps. */
export function opening(scene) {
  const loose = scene.items.filter(({ options, isRoom }) => !options.type && !isRoom);
  return {
    ...without(scene, nearestTo(loose[0], loose).slice(TWIN_BODIES)),
    lengths: scene.lengths.slice(0, scene.brief),
  };
}

export function firstSecond(scene) {
  let time = 0;
  return { ...scene, lengths: scene.lengths.filter((seconds) => (time += seconds) <= 1 + 1e-9) };
}

const pulleys = (scene) => scene.joints.filter(({ options }) => options.type === 'pulley');

const withoutFixedAxes = (scene, keys = ['fixedPosition', 'fixedRotation']) => ({
  ...scene,
  items: withOptions(scene.items, (options) => omit(options, keys)),
});

const fixture = (name, options, size) => ({ name, options, size, thickness: size, centre: [0, 0, 0] });

/** Bounds can neither turn nor move, so walls take their place. */
function walled(scene) {
  const { dim, room, world, items } = scene;
  if (room.kind !== 'bounds') return scene;
  const options = { ...roomWalls(SPACES[dim], { ...room, wall: room.half }), type: 'static' };
  const walls = { ...fixture('walls', options, 2 * room.half), isRoom: true };
  return { ...scene, room: { ...room, kind: 'static' }, world: omit(world, ['bounds']), items: [walls, ...items] };
}

/** With no ground so wide that it would overlap its own images. */
export function wrappable(scene) {
  const most = 8 * scene.room.half;
  const cut = (options) => ({ ...options, width: most, ...(options.depth && { depth: most }) });
  return walled({
    ...scene,
    items: withOptions(scene.items, (options) => (options.width > most ? cut(options) : options)),
  });
}

/** With nothing that is tied to the world's axes. */
export const turnable = (scene) => withoutFixedAxes(walled(scene));

/** With nothing that is tied to the world's rest: what stood still is kinematic, and a post bears what the world did. */
export function movable(whole) {
  const scene = withoutFixedAxes(walled(without(whole, pulleys(whole))), ['fixedPosition']);
  const size = scene.room.half;
  const post = fixture('post', SPACES[scene.dim].ball({ radius: size / 10, type: 'kinematic', sensor: true }), size);
  const items = withOptions(scene.items, (options) => (options.type ? { ...options, type: 'kinematic' } : options));
  const hasPins = [...scene.joints, ...scene.ropes].some(({ b }) => !b);
  const onPost = (tie) => ({ ...tie, b: tie.b ?? 'post' });
  return {
    ...scene,
    world: { ...scene.world, sleep: false },
    items: hasPins ? [...items, post] : items,
    joints: scene.joints.map(onPost),
    ropes: scene.ropes.map(onPost),
  };
}

/** With no gravity, nothing fixed and no force from outside. */
export function free(scene) {
  const fixed = scene.items.filter(({ options }) => options.type);
  const pins = [...scene.joints, ...scene.ropes].filter(({ b }) => !b);
  const forces = scene.edits.filter(({ call }) => call === 'applyForce');
  const room = { ...scene.room, kind: scene.room.kind === 'dynamic' ? 'dynamic' : 'none' };
  return { ...withoutFixedAxes(without(scene, [...fixed, ...pins, ...pulleys(scene), ...forces])), world: {}, room };
}

/** With no friction, damping, motor or moving wall, and no limit or cord that stops a body dead. */
export function lossless(whole) {
  const motorEdits = whole.edits.filter(({ set }) => set === 'motorSpeed');
  const scene = without(whole, [...whole.ropes, ...pulleys(whole), ...motorEdits]);
  const lossy = ['min', 'max', 'swing', 'frequency', 'dampingRatio', 'motorSpeed', 'motorForce'];
  const still = (options) => (options.type ? { ...omit(options, ['spin', 'spinZ']), type: 'static' } : options);
  const unsprung = ({ type }) => type === 'wheel' && { frequency: 0 };
  return {
    ...scene,
    room: { ...scene.room, kind: scene.room.kind === 'turning' ? 'static' : scene.room.kind },
    items: withOptions(scene.items, (options) => ({ ...still(options), restitution: 1, friction: 0 })),
    joints: withOptions(scene.joints, (options) => ({ ...omit(options, lossy), ...unsprung(options) })),
  };
}
