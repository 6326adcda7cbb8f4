// Scenes of characters, cars, sensor parts and scaled bodies, in metres, and the laws that suit them.
import { SPACES, speedOf, times } from '../support/spaces.js';
import { diceFor, randomTurn } from './dice.js';

const G = 10;
const WALK = 3;
const LENGTHS = ['radius', 'width', 'height', 'depth'];

/** Each thing has a plot of its own, 4 wide, and what drops on it starts well above. */
function sceneFor(dim, seed) {
  const [space, dice] = [SPACES[dim], diceFor(2 ** 20 + seed)];
  const { between, pick, chance, spread } = dice;
  const { ball, box } = space;
  const near = (x, reach) => ({ x: x + between(-reach, reach), ...(dim === 3 && { z: between(-reach, reach) }) });
  const loose = (size) =>
    pick([ball({ radius: size / 2 }), box({ width: size, height: size / 2 }), box({ width: 2 * size, height: 0.1 })]);
  const scene = { fixed: [], things: [], heroes: [], cars: [] };
  for (const x of [-4, 0, 4]) {
    const step = box({ ...near(x, 1), width: between(0.5, 2), height: between(0.1, 0.5) });
    if (chance(0.6)) scene.fixed.push({ ...step, ...randomTurn(space, dice, pick([0, 0.3])) });
    for (const y of [0.9, 1.7].filter(() => chance(0.7)))
      scene.things.push({ ...loose(between(0.2, 0.7)), ...near(x, 0.4), y, density: spread(0.2, 200) });
    const hero = { type: 'character', ...near(x, 0.4), y: between(3.1, 4), mass: spread(1, 100), stepHeight: 0.3 };
    const capsule = { shape: 'capsule', height: 1.8, ...(dim === 2 ? { width: 0.6 } : { radius: 0.3 }) };
    const shape = pick([capsule, box({ width: 0.6, height: 1.8, depth: 0.6 })]);
    const moves = times(6, () => ({ heading: between(0, 2 * Math.PI), jump: chance(0.3) }));
    if (chance(0.6)) scene.heroes.push({ options: { ...hero, ...shape, physical: chance(0.7) }, moves });
  }
  if (dim === 3 && chance(0.6)) {
    const options = box({ ...near(-8, 0.5), y: between(1, 3), width: 3, height: 0.5, depth: 1.6, vx: between(0, 8) });
    const wheel = { radius: between(0.25, 0.5), brake: pick([0, 0, 3]) };
    const wheels = [1.2, -1.2].flatMap((x) => [0.8, -0.8].map((z) => ({ at: [x, -0.4, z], ...wheel })));
    scene.cars.push({ options: { ...options, mass: spread(100, 2000) }, wheels, steer: between(-0.1, 0.1) });
  }
  return { ...scene, space };
}

/** `form` retells a shape, and is told whether that is a character's. */
function build({ space, fixed, things, heroes, cars }, form = (options) => options) {
  const world = new space.World({ gravity: space.vec(0, -G) });
  const scenery = [space.box({ y: -1, width: 400, height: 2 }), ...fixed];
  const statics = scenery.map((options) => world.add({ type: 'static', ...form(options) }));
  const made = {
    things: things.map((options) => world.add(form(options))),
    heroes: heroes.map(({ options }) => world.add(form(options, true))),
    cars: cars.map(({ options, ...vehicle }) => world.vehicle(world.add(form(options)), vehicle).chassis),
  };
  return { world, statics, ...made, movers: Object.values(made).flat() };
}

function play({ heroes }, run, step) {
  run.heroes.forEach((hero, i) => {
    const { heading, jump } = heroes[i].moves[Math.floor(step / 30)];
    hero.vx = WALK * Math.cos(heading);
    if ('vz' in hero) hero.vz = WALK * Math.sin(heading);
    if (jump && hero.grounded && step % 30 === 0) hero.vy = 4;
  });
  run.world.step();
}

const placeOf = ({ x, y, z = 0 }) => [x, y, z];
const between = (a, b) => Math.hypot(...a.map((part, i) => part - b[i]));
const sum = (list, term) => list.reduce((total, entry) => total + term(entry), 0);
const limp = (scene) => ({ ...scene, heroes: scene.heroes.filter(({ options }) => options.physical) });

/** With no one walking or driving, energy does not rise. What is in spins and springs is left out. */
function energy(scene) {
  const { world, movers } = build(limp(scene));
  const total = () => sum(movers, (body) => body.mass * (speedOf(body) ** 2 / 2 + G * body.y));
  const first = total();
  for (let step = 0; step < 180; step++) {
    world.step();
    if (total() > 1.03 * first) return { step, message: `energy is ${total() / first} of what it was` };
  }
}

/** A character goes sideways no faster than its fall, its walk and the cars could make it, and stays out of the scenery. */
function pace(scene) {
  const run = build(scene);
  const most = Math.sqrt(2 * G * 4) + WALK + 2 * sum(run.cars, speedOf);
  for (let step = 0; step < 180; step++) {
    const before = run.heroes.map(placeOf);
    play(scene, run, step);
    for (const [i, hero] of run.heroes.entries()) {
      const speed = 60 * between(before[i], placeOf(hero).with(1, before[i][1]));
      if (speed > most) return { step, message: `character ${i} goes at ${speed}` };
      const depth = -Math.min(...run.statics.map((body) => scene.space.distance(hero, body)));
      if (depth > 0.01 && !hero.crushed) return { step, message: `character ${i} is ${depth} deep in the scenery` };
    }
  }
}

/** Once all is asleep, the scenery bears the weight of everything. Friction bears some on a slope, so there is none. */
function weight(scene) {
  const { world, statics, movers, things, cars, heroes } = build({ ...limp(scene), fixed: [] });
  const isResting = () => [...things, ...cars].every(({ sleeping }) => sleeping);
  for (let step = 0; step < 90 || (step < 360 && !isResting()); step++) world.step();
  // A character holds up for nothing what leans on it.
  if (!isResting() || heroes.some((hero) => hero.touching().length > 1)) return;
  const share = sum(statics[0].contacts(), ({ force }) => force) / (G * sum(movers, ({ mass }) => mass));
  if (Math.abs(share - 1) > 0.03) return { step: 60 * world.time, message: `the floor bears ${share} of the weight` };
}

const twin = (form) => (scene) => {
  const runs = [build(scene), build(scene, form(scene.space))];
  for (let step = 0; step < 90; step++) {
    for (const run of runs) play(scene, run, step);
    const gaps = runs[0].movers.map((body, i) => between(placeOf(body), placeOf(runs[1].movers[i])));
    if (Math.max(...gaps) > 0.02) return { step, message: `a body is ${Math.max(...gaps)} from its twin` };
  }
};

/** Half the size, at a scale of 2. */
const halved = () => (options) => {
  const lengths = LENGTHS.filter((name) => name in options).map((name) => [name, options[name] / 2]);
  return { ...options, ...Object.fromEntries(lengths), scale: 2 };
};

/** A compound, with a sensor of this radius about it. */
const cloaked = (radius) => (space) => (options, isHero) => {
  if (isHero) return options;
  const isShape = ([name]) => name === 'shape' || LENGTHS.includes(name);
  const [part, rest] = [true, false].map((is) => Object.entries(options).filter((entry) => isShape(entry) === is));
  const parts = [Object.fromEntries(part), space.ball({ radius, sensor: true })];
  return { ...Object.fromEntries(rest), shape: 'compound', parts };
};

/** Sensor parts of any size leave characters and cars on the same ways through the scenery. */
const sensors = (scene) => twin(cloaked(2.5))({ ...scene, things: [], heroes: scene.cars.length ? [] : scene.heroes });

const JUDGES = { energy, pace, weight, sensors, scale: twin(halved) };

/** Each takes the dimension and the seed. */
export const GAME_LAWS = Object.fromEntries(
  Object.entries(JUDGES).map(([name, judge]) => [
    `games/${name}`,
    ({ dim, seed }) => {
      const breach = judge(sceneFor(dim, seed));
      return breach && { ...breach, runs: [] };
    },
  ]),
);
