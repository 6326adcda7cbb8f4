// Cuts a scene that breaks a law down to a small one that still does, and prints it as a program.
import { inspect } from 'node:util';
import { breaches } from './laws.js';

const OPTIONAL = [['vx', 'vy', 'vz'], ['spin', 'spinX', 'spinY', 'spinZ'], ['density'], ['restitution'], ['friction']];

function withoutItems(scene, gone) {
  const stays = (item) => !gone.includes(item);
  return {
    ...scene,
    items: scene.items.filter(stays),
    joints: scene.joints.filter(({ a, b }) => stays(a) && stays(b)),
  };
}

function withItem(scene, index, change) {
  const changed = { ...scene.items[index], ...change };
  const swap = (item) => (item === scene.items[index] ? changed : item);
  const joints = scene.joints.map((joint) => ({ ...joint, a: swap(joint.a), b: swap(joint.b) }));
  return { ...scene, items: scene.items.map(swap), joints };
}

/** Scenes a little simpler than this one, the boldest first. None moves a shape, so none starts with an overlap. */
function* simpler(scene) {
  const loose = scene.items.filter(({ isRoom }) => !isRoom);
  for (let size = loose.length >> 1 || 1; size > 0; size >>= 1)
    for (let i = 0; i < loose.length; i += size) yield withoutItems(scene, loose.slice(i, i + size));
  for (const list of ['joints', 'distant'])
    for (const gone of scene[list]) yield { ...scene, [list]: scene[list].filter((entry) => entry !== gone) };
  if (scene.lengths.some((seconds) => seconds !== 1 / 60)) yield { ...scene, lengths: scene.lengths.map(() => 1 / 60) };
  for (const [index, { options, removeAt }] of scene.items.entries()) {
    if (removeAt) yield withItem(scene, index, { removeAt: undefined });
    for (const keys of OPTIONAL.filter((group) => group.some((key) => key in options))) {
      const kept = Object.entries(options).filter(([key]) => !keys.includes(key));
      yield withItem(scene, index, { options: Object.fromEntries(kept) });
    }
  }
}

/** Returns the smallest scene that it finds in that many seconds, which ends at its breach, and that breach. */
export function shrink(scene, law, seconds = 20) {
  const breachOf = (tried) => breaches(tried, [law]).find((breach) => breach.law === law);
  const deadline = Date.now() + 1000 * seconds;
  let breach = breachOf(scene);
  for (let progress = true; progress;) {
    progress = false;
    for (const tried of simpler(scene)) {
      if (Date.now() > deadline) break;
      const found = breachOf(tried);
      if (!found) continue;
      [scene, breach, progress] = [tried, found, true];
      break;
    }
  }
  return { scene: { ...scene, lengths: scene.lengths.slice(0, breach.step + 1) }, breach };
}

export function asCode({ dim, world, items, joints, distant, lengths }) {
  const show = (value) => inspect(value, { depth: null, compact: true, breakLength: Infinity, maxArrayLength: null });
  const name = (item) => (item ? `b${items.indexOf(item)}` : 'null');
  const isEven = lengths.every((seconds) => seconds === 1 / 60);
  const removed = items.filter(({ removeAt }) => removeAt < lengths.length);
  return [
    `import { World } from '${dim === 2 ? 'carom' : 'carom/3d'}';`,
    `const world = new World(${show(world)});`,
    ...items.map((item) => `const ${name(item)} = world.add(${show(item.options)});`),
    ...distant.map((options) => `world.add(${show(options)}); // Distant.`),
    ...joints.map(({ a, b, options }) => `world.join(${name(a)}, ${name(b)}, ${show(options)});`),
    ...(isEven ? [] : [`const lengths = ${show(lengths).replaceAll(String(1 / 60), '1 / 60')};`]),
    `for (let i = 0; i < ${lengths.length}; i++) {`,
    ...removed.map((item) => `  if (i === ${item.removeAt}) ${name(item)}.remove();`),
    `  world.step(${isEven ? '' : 'lengths[i]'});`,
    '}',
  ].join('\n');
}
