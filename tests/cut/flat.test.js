// Slicing and shattering in 2D.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { contains, distance, World } from 'carom';
import { area, carve, outline, shatter, slice } from 'carom/cut';
import { below, inBoth, near, steps } from '../support/spaces.js';
import { assertKept, COMB, dice, MOVING, rock, totalsOf } from './support.js';

const ROUNDS = Number(process.env.CUT_ROUNDS ?? 36);
const SQUARE = { shape: 'rect', width: 100, height: 100 };
const ALL = { minSize: 0 };
const areaOf = (bodies) => bodies.reduce((sum, body) => sum + area(body), 0);

test('cuts at random, through corners and along edges keep area, mass and both momenta', () => {
  for (let seed = 0; seed < ROUNDS; seed++) {
    const [world, random] = [new World(), dice(seed)];
    const shape = seed % 3 ? rock(random) : COMB;
    const body = world.add({ ...shape, ...MOVING, angle: seed % 2 ? random(0, 7) : 0 });
    const [totals, covered] = [totalsOf([body]), area(body)];
    const pick = (list) => list[Math.floor(random(0, list.length))];
    for (let round = 0; round < 6; round++) {
      const target = pick(world.bodies);
      const corners = outline(target).flatMap(({ points, holes }) => [points, ...holes].flat());
      const first = Math.floor(random(0, corners.length));
      const [a, b] = [corners[first], round % 2 ? corners[(first + 1) % corners.length] : pick(corners)];
      const beyond = (share) => [a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share];
      if (round === 4) shatter(world, target, { at: a, seed, ...ALL });
      else slice(world, target, ...(round % 3 ? [beyond(-50), beyond(50)] : [a, b]), ALL);
    }
    assert.ok(world.bodies.length > 1);
    assertKept([...totals, covered], [...totalsOf(world.bodies), areaOf(world.bodies)], `seed ${seed}`);
    world.destroy();
  }
});

const PARTS = [
  { shape: 'rect', width: 120, height: 20, angle: 0.3 },
  { radius: 25, x: 50, y: 20, density: 9, color: 'red' },
  { shape: 'capsule', width: 40, height: 20, x: -55, y: -20, tag: 'grip' },
];
const SHAPES = {
  circle: { radius: 50 },
  ellipse: { shape: 'ellipse', width: 150, height: 40 },
  capsule: { shape: 'capsule', points: [-30, -10, 40, 20], radius: 20 },
  pill: { shape: 'rect', width: 120, height: 40, cornerRadius: 999 },
  'round triangle': { shape: 'polygon', points: [-60, 40, 70, 40, 75, 35, 0, -70], cornerRadius: 25 },
  'round comb': { ...COMB, cornerRadius: 30, x: -40, y: -45 },
  'scaled rect': { ...SQUARE, scale: 0.01 },
  compound: { shape: 'compound', parts: PARTS },
  'compound of given mass': { shape: 'compound', parts: PARTS, mass: 5, density: undefined },
};
for (const [name, shape] of Object.entries(SHAPES)) {
  test(`the pieces of a ${name} keep its mass and both momenta`, () => {
    for (const cut of [(...of) => slice(...of, [-200, -190], [200, 190]), (...of) => shatter(...of, ALL)]) {
      const world = new World();
      const body = world.add({ ...MOVING, ...shape });
      const totals = totalsOf([body]);
      assert.ok(cut(world, body).length > 1 && body.removed);
      assertKept(totals, totalsOf(world.bodies));
    }
  });
}

test('a part that is not cut stays as it is, with what is its own', () => {
  const world = new World();
  const pieces = slice(world, world.add(SHAPES.compound), [0, -99], [0, 99]).sort((a, b) => a.x - b.x);
  const described = pieces.map(({ parts }) => parts.map((part) => `${part.shape} ${part.tag ?? part.color}`));
  assert.deepEqual(described, [
    ['polygon undefined', 'capsule grip'],
    ['polygon undefined', 'circle red'],
  ]);
});

test('a blade cuts only where it passes right through', () => {
  const count = (shape, from, to) => {
    const world = new World();
    const body = world.add(shape);
    const pieces = slice(world, body, from, to);
    assert.equal(body.removed, pieces[0] !== body);
    return pieces.length;
  };
  assert.equal(count(SQUARE, [60, -99], [60, 99]), 1);
  assert.equal(count(SQUARE, [0, -99], [0, 40]), 1);
  assert.equal(count(SQUARE, [0, 0], [0, 0]), 1);
  assert.equal(count(SQUARE, [50, -99], [50, 99]), 1);
  assert.equal(count(SQUARE, [0, -50], [0, 50]), 2);
  assert.equal(count(SQUARE, [-50, -50], [50, 50]), 2);
  assert.equal(count(COMB, [-9, 20], [109, 20]), 4);
  assert.equal(count(COMB, [-9, 40], [109, 40]), 4);
  assert.equal(count(COMB, [-9, 20], [50, 20]), 2);
  assert.equal(count(COMB, [-9, 60], [50, 60]), 1);
});

test('slivers are dropped, but not the pieces of a thin pane', () => {
  const count = (shape, x, options, world = new World()) =>
    slice(world, world.add(shape), [x, -99], [x, 99], options).length;
  assert.deepEqual([count(SQUARE, 49.5), count(SQUARE, 48.5)], [1, 2]);
  assert.deepEqual([count(SQUARE, 41, { minSize: 10 }), count(SQUARE, 39, { minSize: 10 })], [1, 2]);
  assert.equal(count({ ...SQUARE, width: 1000, height: 2 }, 0), 2);
});

test('shattering gives as many cells as were asked for, smaller near the blow, and the same for a seed', () => {
  const broken = (seed, world = new World()) => shatter(world, world.add(SQUARE), { at: [30, 30], pieces: 20, seed });
  for (let seed = 0; seed < 5; seed++) {
    const pieces = broken(seed).sort((a, b) => Math.hypot(a.x - 30, a.y - 30) - Math.hypot(b.x - 30, b.y - 30));
    assert.equal(pieces.length, 20);
    below(areaOf(pieces.slice(0, 5)), areaOf(pieces.slice(-5)) / 2);
  }
  const places = (seed) => broken(seed).map(({ x }) => x);
  assert.deepEqual(places(1), places(1));
  assert.notDeepEqual(places(1), places(2));
});

inBoth('a cut', ({ World, box, vec, dim }) => {
  const block = box({ width: 100, height: 100 });
  const halve = (world, body) =>
    slice(world, body, ...(dim === 2 ? [vec(0, -999), vec(0, 999)] : [vec(0, 0), vec(1, 0)])).sort((a, b) => a.x - b.x);

  test('gives its pieces the material, tag and colour, and data of their own', () => {
    const world = new World();
    const [sprite, options] = [
      new Date(),
      { friction: 0.75, restitution: 0.5, damping: 2, tag: 'ice', tags: ['cold'], color: 'red' },
    ];
    const body = world.add({ ...block, ...options, mass: 8, data: { list: [1], sprite } });
    for (const piece of halve(world, body)) {
      for (const name in options) assert.deepEqual(piece[name], options[name]);
      near(piece.mass, 4, 1e-4);
      assert.deepEqual(piece.data, body.data);
      assert.ok(piece.data.list !== body.data.list && piece.data.sprite === sprite);
    }
    assert.deepEqual(halve(world, body), []);
  });

  test('passes each joint to the piece that it is anchored in, and a rollback takes it back', () => {
    const world = new World({ gravity: vec(0, 100) });
    const body = world.add({ ...block, scale: 2 });
    const weight = world.add(box({ width: 20, height: 20, x: 80, y: 150 }));
    const hinge = world.join(body, null, { type: 'hinge', at: vec(-80, -80) });
    const cord = world.join(weight, body, { type: 'distance', to: vec(80, 90) });
    const moment = world.snapshot();
    const [left, right] = halve(world, body);
    assert.deepEqual([hinge.a === left, cord.b === right, world.joints.length], [true, true, 2]);
    near(cord.anchors().bx, 80, 1e-3);
    steps(world, 60);
    near(hinge.anchors().ax, -80, 0.5);
    near(hinge.anchors().ay, -80, 0.5);
    world.restore(moment);
    assert.ok(hinge.a === body && cord.b === body && !body.removed && !hinge.removed);
  });

  test('leaves pieces that fall asleep, and repeats after a rollback and in a stored copy', () => {
    const world = new World({ gravity: vec(0, 980) });
    world.add(box({ type: 'static', y: 150, width: 4000, height: 100 }));
    const body = world.add({ ...block, vx: 20 });
    steps(world, 5);
    const [moment, copy] = [world.snapshot(), World.fromJSON(JSON.stringify(world.toJSON({ resume: true })))];
    const play = (own) => {
      halve(own, own.body(body.index)).forEach((piece) => shatter(own, piece, { pieces: 6 }));
      steps(own, 400);
      return own.checksum();
    };
    const first = play(world);
    assert.ok(world.bodies.length > 10 && world.stats.awake === 0);
    world.restore(moment);
    assert.deepEqual([play(world), play(copy)], [first, first]);
  });

  test('refuses bad input by name, and changes nothing', () => {
    const world = new World();
    const body = world.add(block);
    const sheet = world.add({ shape: dim === 2 ? 'chain' : 'mesh', points: [vec(0, 0), vec(9, 0), vec(0, 9)] });
    const before = world.checksum();
    assert.throws(() => shatter(body, body), /shatter: world must be a World/);
    assert.throws(() => shatter(new World(), body), /shatter: body is a body of another world/);
    assert.throws(() => shatter(world, sheet), /"(chain|mesh)" cannot be cut/);
    assert.throws(() => shatter(world, body, { peices: 3 }), /Did you mean "pieces"/);
    assert.throws(() => shatter(world, body, { pieces: 0 }), /pieces must be from 1 to 1000/);
    assert.throws(() => shatter(world, body, { minSize: -1 }), /minSize must be/);
    assert.throws(() => slice(world, body, vec(0, NaN), vec(1, 1)), /\.y must be a finite number/);
    assert.throws(() => carve(world, body, { radius: -1 }), dim === 2 ? /radius must be/ : /2D only/);
    assert.equal(world.checksum(), before);
  });
});

test('an outline covers what the shape does, and has its area', () => {
  const random = dice(1);
  const tiles = { shape: 'tilemap', tileSize: 20, rows: ['###', '# #', '###'] };
  const boxed = [
    { left: 5, top: -30, width: 40, height: 90, angle: 1 },
    { position: [20, 0], radius: 30 },
  ];
  for (const shape of [...Object.values(SHAPES), ...boxed, tiles]) {
    const body = new World().add({ ...shape, mass: undefined });
    for (const given of shape === tiles || shape.scale ? [body] : [shape, body]) {
      const polygons = outline(given);
      const points = Array.from({ length: 200 }, () => [random(-80, 80), random(-80, 80)]).filter(
        (point) => Math.abs(distance(body, point)) > 0.2,
      );
      const wrong = points.filter((point) => contains(body, point) !== polygons.some((one) => contains(one, point)));
      assert.deepEqual(wrong, [], JSON.stringify(shape));
      if (!shape.parts) near(area(given), shape === tiles ? 3200 : body.mass, 2e-5 * area(given));
    }
  }
  near(area({ shape: 'compound', parts: [SQUARE, { ...SQUARE, x: 50 }] }), 15000, 0.01);
  assert.deepEqual(outline({ shape: 'segment', points: [0, 0, 1, 1] }), []);
});
