// How liquids and sand flow and stand, against the formulas.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { G, inLabs, labFor, LABS, mean, METRES, untilAsleep } from '../support/liquids.js';
import { below, near, steps, times } from '../support/spaces.js';

const FLAT = LABS.slice(0, 2);
const top = (points) => Math.max(...points.map(({ y }) => y));

inLabs(
  'water',
  ({ layers, box, sheet, tank, pointsOf, pour }) => {
    test('keeps its volume 100 spacings deep', () => {
      const world = tank(8, 120, { sleep: false });
      const water = pour(world, box(0, 1, 8, 100));
      steps(world, 90);
      near(2 * mean(pointsOf(water), ({ y }) => y), 100, 1);
    });

    for (const [width, tolerance] of [
      [12, 0.1],
      [10, 0.1],
      [6, 0.15],
    ]) {
      test(`leaves a hole ${width} spacings wide at the speed of a fall from its surface`, () => {
        const world = tank(90, 80);
        world.add({
          type: 'static',
          ...sheet([
            [0, 20],
            [50, 20],
            [50, 34 - width / 2],
          ]),
        });
        world.add({
          type: 'static',
          ...sheet([
            [50, 34 + width / 2],
            [50, 80],
          ]),
        });
        const water = pour(world, box(0, 20, 50, 44));
        steps(world, 40);
        const points = pointsOf(water);
        const level =
          points
            .filter(({ x }) => x < 40)
            .map(({ y }) => y)
            .sort((a, b) => b - a)[20 * layers] + 0.5;
        const jet = points.filter(({ x }) => x > 56 && x < 72);
        near(
          mean(jet, ({ y, speed }) => speed / Math.sqrt(2 * G * (level - y))),
          1,
          tolerance,
        );
      });
    }

    test('has its highest particles half a spacing under its level, after waves', () => {
      const world = tank(40, 40);
      const water = pour(world, box(0, 0, 25, 16));
      below(untilAsleep(world, water), 30);
      const points = pointsOf(water)
        .map(({ y }) => y)
        .sort((a, b) => b - a);
      near(
        mean(points.slice(0, 40 * layers), (y) => y),
        (25 * 16) / 40 - 0.5,
        0.2,
      );
    });

    test('finds one level in joined vessels', () => {
      const world = tank(30, 50);
      world.add({
        type: 'static',
        ...sheet([
          [18.3, 6],
          [18.3, 50],
        ]),
      });
      const water = pour(world, box(0, 0, 18, 26));
      below(untilAsleep(world, water), 30);
      const level = (side) =>
        2 *
        mean(
          pointsOf(water).filter(({ x }) => (x - 18.3) * side > 0),
          ({ y }) => y,
        );
      const [left, right] = [level(-1), level(1)];
      near(left, right, 1);
    });

    test('lies under oil that started below it', () => {
      const world = tank(16, 40);
      const oil = pour(world, box(0, 0, 16, 8), { density: 0.7 });
      const water = pour(world, box(0, 8, 10, 13));
      below(untilAsleep(world, water), 30);
      near(
        mean(pointsOf(water), ({ y }) => y),
        130 / 16 / 2,
        0.3,
      );
      near(
        mean(pointsOf(oil), ({ y }) => y),
        130 / 16 + 4,
        0.5,
      );
    });

    test('never gains energy', () => {
      const world = tank(50, 60);
      const water = pour(world, box(0, 0, 16, 24));
      const energy = () => mean(pointsOf(water), ({ y, speed }) => G * y + speed ** 2 / 2);
      const first = energy();
      let lowest = first;
      steps(world, 200, (step) => {
        if (step % 4) return;
        below(energy(), lowest + 0.01 * first);
        lowest = Math.min(lowest, energy());
      });
    });
  },
  [LABS[0], LABS[2]],
);

inLabs(
  'honey',
  ({ dim, spacing, at, box, tank, pointsOf, pour }) => {
    test('runs down a slope as a viscous film does, through bounds that wrap', () => {
      const world = tank(16, 30, {
        gravity: at(100, -G),
        edges: { left: 'wrap', right: 'wrap', ...(dim === 3 && { front: 'wrap', back: 'wrap' }) },
      });
      const honey = pour(world, box(0, 0, 16, 10), { viscosity: 300 * spacing ** 2 });
      steps(world, 90);
      near(mean(pointsOf(honey), ({ vx }) => vx) / ((100 * 10 ** 2) / (3 * 300)), 1, 0.1);
    });
  },
  [LABS[0], labFor(3, METRES, 8)],
);

inLabs(
  'a tank 100 spacings wide',
  ({ at, box, tank, pointsOf, pour }) => {
    test('sloshes at its period, and keeps 0.8 of the height', () => {
      const world = tank(100, 60);
      const water = pour(world);
      const places = times(4400, (i) => [(i % 100) + 0.5, Math.floor(i / 100) + 0.5])
        .filter(([x, y]) => y <= 40 + 4 * Math.cos((Math.PI * x) / 100))
        .map(([x, y]) => at(x, y));
      water.emit({ x: places.map(({ x }) => x), y: places.map(({ y }) => y) });
      const lean = () => water.state.x.reduce((sum, x) => sum + x) / water.count() / at(1, 0).x - 50;
      const leans = [lean()];
      steps(world, 160, () => leans.push(lean() / leans[0]));
      const period = (60 * 2 * Math.PI) / Math.sqrt(((G * Math.PI) / 100) * Math.tanh(0.4 * Math.PI));
      const crest = leans.indexOf(Math.max(...leans.slice(100)));
      near(crest / period, 1, 0.02);
      assert.ok(leans[crest] > 0.8 && leans[crest] < 1);
    });

    for (const friction of [0, 0.6]) {
      test(`is asleep within 30 s of a dam's break, with a friction of ${friction}`, () => {
        const world = tank(100, 60);
        const liquid = pour(world, box(0, 0, 30, 36), { friction });
        below(untilAsleep(world, liquid), 30);
        const before = pointsOf(liquid);
        steps(world, 5);
        assert.deepEqual(pointsOf(liquid), before);
      });
    }
  },
  FLAT,
);

inLabs(
  'sand',
  ({ up, spacing, box, sheet, tank, pointsOf, pour }) => {
    for (const friction of up < 0 ? [0.4] : [0.7, 0.85]) {
      test(`stands at the angle of a friction of ${friction}`, () => {
        const world = tank(140, 80);
        const sand = pour(world, null, { friction });
        steps(world, 450, (step) => sand.fill(box(68, 20 + step / 30, 4, 3), { vy: -40 * spacing * up }));
        steps(world, 120);
        const height = (at) => top(pointsOf(sand).filter(({ x }) => Math.abs(x - at) < 1.5));
        const slope = (height(62) - height(44) + height(78) - height(96)) / 36;
        near(Math.atan(slope), Math.atan(friction), (5 * Math.PI) / 180);
      });
    }

    test('runs from an hourglass at a steady rate', () => {
      const world = tank(60, 130);
      for (const side of [-1, 1])
        world.add({
          type: 'static',
          ...sheet([
            [30 + 14 * side, 130],
            [30 + 14 * side, 60],
            [30 + 4 * side, 44],
          ]),
        });
      const sand = pour(world, box(16, 60, 28, 60), { friction: 0.6 });
      const fallen = times(9, () => (steps(world, 50), sand.count(box(0, 0, 60, 42))));
      const rates = [1, 3, 5].map((i) => fallen[i + 2] - fallen[i]);
      below(Math.max(...rates) / Math.min(...rates), 1.15);
      assert.ok(rates[0] > 200);
    });
  },
  FLAT,
);
