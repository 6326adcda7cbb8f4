// Carving, in small bodies and in large ones that are kept as patches.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { contains, World } from 'carom';
import { area, carve, outline, slice } from 'carom/cut';
import { near, steps } from '../support/spaces.js';
import { assertKept, COMB, dice, hills, MOVING, rock, totalsOf } from './support.js';

const ROUNDS = Number(process.env.CUT_ROUNDS ?? 36);
const GRAVITY = { gravity: [0, 980] };

/** How much of a body lies in a shape, by the areas of each and of both. */
const overlapOf = (body, shape) =>
  area(body) + area(shape) - area({ shape: 'compound', parts: [...outline(body), shape] });

test('carving takes away just what lies in the shape, also along edges and through corners', () => {
  for (let seed = 0; seed < ROUNDS; seed++) {
    const [world, random] = [new World(), dice(seed)];
    const body = world.add(seed % 2 ? { ...rock(random), angle: random(0, 7) } : COMB);
    const step = () => 10 * Math.floor(random(0, 9));
    for (let round = 0; round < 5 && !body.removed; round++) {
      const place = { x: step(), y: step() };
      const tool = [
        { ...place, radius: 20 },
        { ...COMB, ...place },
        { left: step(), top: step(), width: 30, height: 10 },
      ][(seed + round) % 3];
      const [before, taken] = [area(body), overlapOf(body, tool)];
      const pieces = carve(world, body, tool, { minSize: 0 });
      const left = [...pieces, body].reduce((sum, piece) => sum + (piece.removed ? 0 : piece.mass), 0);
      near(left, before - taken, 1e-3 * before, `seed ${seed}: what is left`);
      assert.ok(pieces.every((piece) => piece.mass <= body.mass * 1.001));
    }
    world.destroy();
  }
});

test('a moving body and what comes off it go on as those bits did, at the same density', () => {
  const parts = [
    { left: -100, top: -10, width: 200, height: 20 },
    { radius: 30, x: 90, density: 5 },
  ];
  for (const shape of [
    parts[0],
    { shape: 'compound', parts },
    { shape: 'compound', parts, mass: 7, density: undefined },
  ]) {
    const world = new World();
    const body = world.add({ ...MOVING, ...shape });
    const totals = totalsOf([body]);
    const gone = world.add({ ...MOVING, shape: 'rect', width: 20, height: 20, x: -30, density: body.density });
    gone.velocity = body.velocityAt(gone);
    const [piece, ...more] = carve(world, body, { shape: 'rect', x: -30, width: 20, height: 99 });
    assert.deepEqual([Math.round(piece.x), more], [-70, []]);
    assertKept(totals, totalsOf(world.bodies));
  }
});

test('a hole that a crater just touches stays a hole', () => {
  const world = new World();
  const body = world.add(COMB);
  carve(world, body, { y: 60, radius: 20 });
  near(body.mass, 5200 - 200 * Math.PI, 0.1);
});

test('joints go with their piece, or are lost with what held them', () => {
  const world = new World();
  const body = world.add({ shape: 'rect', width: 200, height: 20 });
  const [left, middle, right] = [-90, -30, 90].map((x) => world.join(body, null, { type: 'weld', at: [x, 0] }));
  const [piece] = carve(world, body, { x: -30, radius: 20 });
  assert.deepEqual([left.a === piece, middle.removed, right.a === body], [true, true, true]);
});

test('a miss changes nothing, and a body with nothing left is removed', () => {
  const world = new World();
  const body = world.add({ radius: 50 });
  const before = world.checksum();
  for (const x of [50, 500]) assert.deepEqual(carve(world, body, { x, y: 50, radius: 10 }), []);
  assert.deepEqual([world.checksum(), body.shape], [before, 'circle']);
  assert.deepEqual([carve(world, body, { radius: 1e6 }), body.removed], [[], true]);
});

test('islands stay with their body until they are split', () => {
  const world = new World();
  const far = { ...COMB, y: -500 };
  const land = world.add({
    shape: 'compound',
    type: 'static',
    parts: [{ ...hills(1000), type: undefined }, far].map(({ type: _, ...part }) => part),
  });
  assert.deepEqual(carve(world, land, { x: 500, y: 150, radius: 30 }), []);
  assert.equal(carve(world, land, { left: -5, top: -480, width: 30, height: 5 }).length, 1);
  assert.deepEqual(
    land.parts.map(({ holes }) => holes.length),
    [1, 1],
  );
  assert.deepEqual(
    [10, 500].map((x) => world.raycast([x + 40, -900], [x + 40, 900]).part),
    [1, 0],
  );
});

test('500 craters leave just the land that none of them covers, and debris that falls asleep on a floor', () => {
  const [world, random, shape] = [new World(GRAVITY), dice(Number(process.env.CUT_SEED ?? 7)), hills(1000)];
  world.add({ type: 'static', left: -5000, top: 300, width: 12000, height: 100 });
  const [land, craters, pieces] = [world.add(shape), [], []];
  while (craters.length < 500) {
    craters.push({ x: random(0, 2000), y: random(-40, 220), radius: random(8, 30) });
    pieces.push(...carve(world, land, craters.at(-1), { minSize: 0 }).filter((piece) => !piece.remove()));
  }
  const union = (parts) => area({ shape: 'compound', parts });
  const expected = union([shape, ...craters]) - union(craters);
  const lost = pieces.reduce((sum, piece) => sum + piece.mass, 0);
  assert.ok(land.mass + lost >= expected * 0.999 && land.mass < expected && pieces.length > 10);
  near(area(land), land.mass, 1e-4 * land.mass);
  near(new World().add({ shape: 'polygon', points: land.points, holes: land.holes }).mass, land.mass, 1e-4 * land.mass);
  for (let i = 0; i < 300; i++) {
    const point = [random(0, 2000), random(-40, 300)];
    const isFound = world.query(point).includes(land);
    if (craters.some((crater) => contains({ ...crater, radius: crater.radius - 0.1 }, point))) assert.ok(!isFound);
    assert.equal(isFound, contains(land, point));
  }
  const debris = pieces.filter(({ mass }) => mass > 20 && mass < 5000).map((piece) => world.add(piece));
  for (const piece of debris) piece.type = 'dynamic';
  land.remove();
  steps(world, 600);
  assert.ok(debris.length > 5 && debris.every(({ sleeping }) => sleeping));
});

function settled(count) {
  const world = new World(GRAVITY);
  const land = world.add(hills(count));
  carve(world, land, { left: 100, top: -99, width: 250, height: 199 });
  const crates = [150, 300].map((x) => world.add({ shape: 'rect', x, y: 89, width: 20, height: 20 }));
  steps(world, 90);
  assert.ok(crates.every(({ sleeping }) => sleeping));
  return { world, land, crates };
}

for (const count of [200, 2000]) {
  test(`only what lies near a crater wakes, in land of ${count} points`, () => {
    const { world, land, crates } = settled(count);
    let events = 0;
    for (const type of ['begin', 'end']) world.on(type, crates[1], () => events++);
    carve(world, land, { x: 150, y: 100, radius: 40 });
    steps(world, 30, () => assert.ok(crates[1].sleeping));
    assert.ok(crates[0].y > 115);
    assert.deepEqual([events, crates[1].touching()], [0, [land]]);
  });

  test(`craters repeat after a rollback and in a stored copy, in land of ${count} points`, () => {
    const { world, land } = settled(count);
    const [moment, copy] = [world.snapshot(), World.fromJSON(JSON.stringify(world.toJSON({ resume: true })))];
    const play = (own) => {
      steps(own, 40, (i) => i % 4 || carve(own, own.body(land.index), { x: 140 + 4 * i, y: 110, radius: 25 }));
      return own.checksum();
    };
    const first = play(world);
    world.restore(moment);
    assert.deepEqual([play(world), play(copy)], [first, first]);
  });
}

test('land in patches can be cut in two, sliced, copied and scaled', () => {
  const world = new World();
  const land = world.add(hills(2000));
  const [piece] = carve(world, land, { left: 1000, top: -99, width: 10, height: 999 });
  near(piece.x, 500, 20);
  near(world.add(land).mass, land.mass, 1);
  const { mass } = land;
  land.scale = 2;
  near(land.mass, 4 * mass, mass * 1e-4);
  const halves = slice(world, land, [5000, -999], [5000, 999]);
  near(halves[0].mass + halves[1].mass, 4 * mass, mass * 1e-3);
});
