// The laws of rules, fields, water and ground friction. Each retells a scene with them, or dresses it in them by dice of
// its own, so the scenes of the other laws stay as they are.
import { SPACES } from '../support/spaces.js';
import { build } from './build.js';
import { compare } from './compare.js';
import { energy, momentumKept, spinKept } from './conservation.js';
import { diceFor, randomVector, rounded } from './dice.js';
import { containment } from './places.js';
import { firstSecond, free, omit, withOptions, without } from './variants.js';

const isLoose = ({ options, isRoom }) => !options.type && !isRoom;
const unroped = (scene) => without(scene, scene.ropes);
const TEAMS = ['red', 'green', 'blue'];

/** An item's dice go by its name, so that it stays the same as a scene is shrunk. */
const diceOf = (scene, name) =>
  diceFor([...name].reduce((sum, letter) => 31 * sum + letter.charCodeAt(0), scene.seed) | 0);
const changed = (scene, change) => ({
  ...scene,
  items: withOptions(scene.items, (options, item) => ({ ...options, ...change(item, diceOf(scene, item.name)) })),
});
const tagged = (scene, tagOf, rules) => ({ ...changed(scene, (...given) => ({ tags: [tagOf(...given)] })), rules });

/** With a field or water, which by default holds all that the scene can reach. */
function withZone(scene, name, options, size = 400 * scene.room.half) {
  const zone = SPACES[scene.dim].box({ width: size, height: size, type: 'static', ...options });
  return {
    ...scene,
    items: [...scene.items, { name, options: rounded(zone), size, thickness: size, centre: [0, 0, 0] }],
  };
}

/** Its loose bodies are in teams, with any rule between two that keeps momentum. With `moves`, any at all. */
function inTeams(scene, moves) {
  const { pick, between, spread, chance } = diceOf(scene, 'teams');
  const blow = scene.pace * (scene.room.half / 3) ** scene.dim;
  const rules = TEAMS.flatMap((a, i) =>
    TEAMS.slice(i).map((b) => {
      const limit = { maxImpulse: blow * spread(0.01, 3) };
      const material = { friction: between(), restitution: pick([0, 1, between()]) };
      const options = pick([material, material, limit, { ...limit, ...material }, { solid: false }]);
      return [a, b, rounded(moves && a !== b && chance(0.5) ? { ...options, moves: pick(['a', 'b']) } : options)];
    }),
  );
  return tagged(scene, (item, dice) => (isLoose(item) ? dice.pick(TEAMS) : 'room'), rules);
}

/** Some of its bodies have ground friction, and still water with no weight fills half of its room. */
function resisted(scene) {
  const { half } = scene.room;
  const friction = (item, dice) =>
    !item.options.type && dice.chance(0.6) && dice.spread(0.03, 3) * (scene.pace ** 2 / half);
  const dry = changed(scene, (item, dice) => rounded({ groundFriction: friction(item, dice) || 0 }));
  const water = { density: 0, drag: diceOf(scene, 'drag').spread(0.5, 200) };
  return withZone(dry, 'water', { y: -4 * half, water }, 8 * half);
}

/** With everything at once. */
function dressed(scene) {
  const [space, dice] = [SPACES[scene.dim], diceOf(scene, 'zones')];
  const { half } = scene.room;
  const flow = randomVector(space, dice, scene.pace / 2);
  const wet = withZone(
    inTeams(resisted(scene), true),
    'sea',
    { y: -half, water: { density: dice.spread(0.3, 30), flow } },
    2 * half,
  );
  return withZone(wet, 'field', { x: half / 2, field: { pull: scene.pace ** 2, falloff: 1 } }, 2 * half);
}

/** Laws that watch one run, after the form of the scene that they share. */
export const WATCHED = [
  [(scene) => inTeams(scene), { 'rules/energy': energy, 'rules/containment': containment }],
  [
    (scene) => inTeams(firstSecond(free(scene))),
    { 'rules/momentum': momentumKept(0.03), 'rules/spin': spinKept(0.03) },
  ],
  [resisted, { 'rules/resistance': energy }],
];

/** Each pair has from a rule what its bodies gave it. */
function byRules(scene) {
  const sides = scene.items.map(({ name, options }) => ({ name, friction: 0.3, restitution: 0, ...options }));
  const rules = sides.flatMap((a, i) => [
    [a.name, 'bounds', { friction: a.friction, restitution: a.restitution }],
    ...sides.slice(0, i).map((b) => {
      return [
        a.name,
        b.name,
        { friction: Math.sqrt(a.friction * b.friction), restitution: Math.max(a.restitution, b.restitution) },
      ];
    }),
  ]);
  return tagged(
    changed(scene, () => ({ friction: 0, restitution: 0 })),
    ({ name }) => name,
    rules,
  );
}

/** A body that the rest cannot move goes as it would with none of them. */
function firm(whole) {
  const scene = without(whole, [...whole.joints, ...whole.ropes]);
  const [hero, ...rest] = scene.items.filter(isLoose);
  if (!rest.length || scene.room.kind === 'dynamic') return;
  const among = tagged(scene, (item) => (item === hero ? 'hero' : rest.includes(item) ? 'rest' : 'room'), [
    ['hero', 'rest', { moves: 'b' }],
  ]);
  return compare(among, without(scene, rest));
}

/** Deep under water, a body falls as if it were lighter, and is damped. */
function sunken(whole) {
  const scene = without(whole, [...whole.ropes, ...whole.edits.filter(({ set }) => set === 'density')]);
  if (scene.items.some(({ options }) => options.mass)) return;
  const { spread } = diceOf(scene, 'deep');
  const water = rounded({ density: spread(0.05, 0.5), drag: spread(0.2, 4) });
  const lighter = ({ options: { type, density = 1 } }) =>
    !type && { gravityScale: 1 - water.density / density, damping: water.drag, spinDamping: water.drag };
  return compare(changed(scene, lighter), withZone(scene, 'water', { water }));
}

/** A snapshot and a stored copy from half way both go on as the world did. */
function rollback(whole) {
  const scene = { ...dressed(whole), edits: [] };
  const { world } = build(scene);
  const middle = scene.lengths.length >> 1;
  const play = (one, from, to) => (
    scene.lengths.slice(from, to).forEach((seconds) => one.step(seconds)),
    one.checksum()
  );
  play(world, 0, middle);
  const [moment, copy] = [
    world.snapshot(),
    SPACES[scene.dim].World.fromJSON(JSON.stringify(world.toJSON({ resume: true }))),
  ];
  const first = play(world, middle);
  world.restore(moment);
  const astray = play(world, middle) !== first ? 'restored' : play(copy, middle) !== first && 'resumed';
  [world, copy].forEach((one) => one.destroy());
  return (
    astray && { step: scene.lengths.length - 1, message: `${astray} from step ${middle}, it differs`, runs: [scene] }
  );
}

const weightless = (scene) => ({ ...scene, world: omit(scene.world, ['gravity']) });

/** Laws that compare two runs. Each takes the opening of the scene. */
export const COMPARED = {
  'rules/materials': (scene) => compare(unroped(scene), byRules(unroped(scene))),
  'rules/unbroken': (scene) =>
    compare(
      scene,
      tagged(scene, () => 'all', [['all', 'all', { maxImpulse: 1e25 }]]),
    ),
  'rules/firm': firm,
  'rules/field': (scene) =>
    scene.world.gravity &&
    compare(scene, withZone(weightless(scene), 'field', { field: { gravity: scene.world.gravity } })),
  'rules/gravity': (scene) =>
    scene.world.gravity &&
    compare(
      unroped(scene),
      changed(weightless(unroped(scene)), () => ({ gravity: scene.world.gravity })),
    ),
  'rules/water': sunken,
  'rules/rollback': rollback,
};
