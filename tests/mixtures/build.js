// Builds a scene's world, and plays its edits and steps. print.js writes the same as a program.
import { SPACES } from '../support/spaces.js';

/** A rope's links as items, so that the laws can treat them as they do other bodies. */
function linkItems(rope, { bodies }) {
  const { radius } = rope.options;
  const measures = { size: 6 * radius, thickness: 2 * radius, centre: [0, 0, 0] };
  const options = { shape: 'capsule', points: bodies[0].points, radius };
  return bodies.map((body, i) => [{ name: `${rope.name}.bodies[${i}]`, options, ...measures, rope }, body]);
}

/** Returns the `world`, its `bodies` by item, its bodies and joints by name, and the two halves of a step. */
export function build(scene, extras = []) {
  const world = new SPACES[scene.dim].World({ capacity: 64, ...scene.world });
  if (scene.ghosts) world.ignore('ghost', 'ghost');
  for (const rule of scene.rules ?? []) world.rule(...rule);
  const bodies = new Map(scene.items.map((item) => [item, world.add(item.options)]));
  const named = Object.fromEntries([...bodies].map(([{ name }, body]) => [name, body]));
  for (const { name, a, b, options } of scene.joints) named[name] = world.join(named[a], b && named[b], options);
  for (const rope of scene.ropes) {
    const laid = world.rope(rope.a && named[rope.a], rope.b && named[rope.b], rope.options);
    for (const [item, body] of linkItems(rope, laid)) bodies.set(item, body);
  }
  extras.forEach((options) => world.add(options));
  for (const [key, value] of Object.entries(scene.drift ?? {})) world.bodies.forEach((body) => (body[key] += value));

  const editsAt = (step) => scene.edits.filter((edit) => edit.step === step);
  const edit = (step) => {
    for (const { target, call, set, value } of editsAt(step)) {
      if (named[target].removed) continue;
      if (set) named[target][set] = value;
      else named[target][call](...(value ? [value] : []));
    }
  };
  const advance = (step) => {
    edit(step);
    world.step(scene.lengths[step]);
  };
  return { world, bodies, named, editsAt, edit, advance };
}
