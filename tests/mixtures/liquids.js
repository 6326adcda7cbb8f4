// Scenes of water, oil, honey and sand among thin walls, paddles and loose bodies, and the laws that suit them.
import { G, labFor, mean, METRES, PIXELS, untilAsleep } from '../support/liquids.js';
import { speedOf, steps, times } from '../support/spaces.js';
import { diceFor } from './dice.js';

const [WIDTH, HEIGHT] = [44, 50];

/** A bent sheet parts the tank, and all that moves starts to the left of it. With `moving`, it swings to and fro. */
function build(dim, seed, moving = false) {
  const { between, pick, chance, spread } = diceFor(2 ** 21 + seed);
  const lab = labFor(dim, pick([PIXELS, METRES]), 6);
  const { spacing, at, box, ball, sheet, tank, pour } = lab;
  const world = tank(WIDTH, HEIGHT);
  const corners = [-2, between(5, 20), between(25, 40), HEIGHT + 2].map((y) => [between(28, 38), y]);
  const wall = world.add({ type: moving ? 'kinematic' : 'static', ...sheet(corners) });
  const bodies = times(Math.floor(between(0, 4)), (i) => {
    const [size, density] = [spread(1.5, 5.5), spread(0.1, 5)];
    const round = ball({ ...at(4 + 7 * i, 30), radius: (size / 2) * spacing });
    return { ...pick([round, box(1 + 7 * i, 30, size, size / 2, { depth: size * spacing })]), density };
  }).map((options) => world.add(options));
  const liquids = times(chance(0.4) ? 2 : 1, (i) => {
    const kind = pick([
      {},
      {},
      { density: spread(0.5, 2) },
      { friction: between(0.3, 0.8) },
      { viscosity: spread(10, 1000) * spacing ** 2 },
    ]);
    return pour(world, box(13 * i, between(0, 6), between(8, 13), between(8, 20)), kind);
  });
  const [swing, start] = [between(10, 40), wall.x];
  const step = () => {
    if (moving) wall.vx = -swing * spacing * Math.sin(6 * world.time);
    world.step();
  };
  const isBeyond = ({ x, y }) => {
    const i = corners.findIndex(([, top]) => top > y);
    const [[x0, y0], [x1, y1]] = [corners[i - 1] ?? corners[0], corners.at(i)];
    return !(x > 0 && y > 0 && x - (wall.x - start) / spacing < x0 + ((x1 - x0) * (y - y0)) / (y1 - y0));
  };
  return { ...lab, world, bodies, liquids, step, isBeyond };
}

/** No particle passes the sheet or the bounds, whether that stands or moves. */
function containment(dim, seed) {
  const { liquids, step, isBeyond, pointsOf } = build(dim, seed, seed % 2 === 1);
  for (let i = 0; i < 120; i++) {
    step();
    const passed = i % 10 === 9 && liquids.flatMap(pointsOf).filter(isBeyond).length;
    if (passed) return { step: i, message: `${passed} particles have passed a wall` };
  }
}

/** The energy of particles and bodies does not rise. What is in spins is left out. */
function energy(dim, seed) {
  const { liquids, bodies, spacing, step, pointsOf, heightOf } = build(dim, seed);
  const total = () =>
    liquids.reduce(
      (sum, one) => sum + one.density * one.count() * mean(pointsOf(one), ({ y, speed }) => G * y + speed ** 2 / 2),
      0,
    ) +
    bodies.reduce(
      (sum, body) => sum + (body.mass / spacing ** dim) * (G * heightOf(body) + (speedOf(body) / spacing) ** 2 / 2),
      0,
    );
  const first = total();
  for (let i = 0; i < 120; i++) {
    step();
    if (i % 4 === 0 && !(total() < 1.03 * first))
      return { step: i, message: `energy is ${total() / first} of the first` };
  }
}

/** Left alone, it all sleeps within 30 s. */
function rest(dim, seed) {
  const { world, liquids } = build(dim, seed);
  const all = {
    get sleeping() {
      return liquids.every((one) => one.sleeping);
    },
  };
  if (untilAsleep(world, all) > 30) return { step: 1800, message: 'it is still awake' };
}

/** A snapshot and a stored copy go on bit for bit. */
function rollback(dim, seed) {
  const { World, world } = build(dim, seed);
  steps(world, 30);
  const [snapshot, copy] = [world.snapshot(), World.fromJSON(JSON.stringify(world.toJSON({ resume: true })))];
  const play = (one) => (steps(one, 20), one.checksum());
  const sums = [play(world), play(copy), (world.restore(snapshot), play(world))];
  if (new Set(sums).size > 1) return { step: 50, message: `the checksums are ${sums}` };
}

/** Each takes the dimension and the seed. */
export const LIQUID_LAWS = Object.fromEntries(
  Object.entries({ containment, energy, rest, rollback }).map(([name, judge]) => [
    `liquid/${name}`,
    ({ dim, seed }) => {
      const breach = judge(dim, seed);
      return breach && { ...breach, runs: [] };
    },
  ]),
);
