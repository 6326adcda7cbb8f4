// Questions about shapes with no world, on cases that can be worked out by hand.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  boundingBox,
  boundingCircle,
  closest,
  contact,
  contains,
  distance,
  overlaps,
  raycast,
  rotate,
  sweep,
} from 'carom';
import * as Carom3D from 'carom/3d';

/** Compares a number, or the listed fields of a result. */
function near(actual, expected, tolerance = 1e-4) {
  if (typeof expected === 'number') return near({ value: actual }, { value: expected }, tolerance);
  assert.ok(actual, `expected ${JSON.stringify(expected)}, not ${actual}`);
  for (const [name, value] of Object.entries(expected)) {
    assert.ok(Math.abs(actual[name] - value) <= tolerance, `${name} is ${actual[name]}, not ${value}`);
  }
}

const polygon = (...points) => ({ shape: 'polygon', points });
const rect = (x, y, width, height) => ({ shape: 'rect', x, y, width, height });
const circle = (x, y, radius) => ({ x, y, radius });
const ELL = polygon(0, 0, 20, 0, 20, 40, 60, 40, 60, 60, 0, 60, 0, 0);

test('a triangle is as far from a circle in either winding', () => {
  near(distance(polygon(0, 0, 40, 0, 0, 30), circle(40, 30, 10)), 14);
  near(distance(polygon(0, 30, 40, 0, 0, 0), circle(40, 30, 10)), 14);
});

test('a concave outline with its first point repeated keeps its notch', () => {
  assert.equal(contains(ELL, [10, 10]), true);
  assert.equal(contains(ELL, [30, 30]), false);
  near(distance(ELL, circle(32, 28, 5)), 7);
});

test("a polygon's points are relative to x, y, and are not re-centred", () => {
  const triangle = { ...polygon(0, 0, 90, 0, 0, 60), x: 100, y: 100 };
  for (const corner of [
    [100, 100],
    [190, 100],
    [100, 160],
  ])
    assert.equal(distance(triangle, corner), 0);
  assert.deepEqual(boundingBox(triangle), { left: 100, top: 100, right: 190, bottom: 160, width: 90, height: 60 });
  near(boundingBox({ ...triangle, angle: Math.PI / 2 }), { left: 40, top: 100, right: 100, bottom: 190 });
});

test("a capsule across a triangle's tip leaves by the shortest way", () => {
  const capsule = { shape: 'capsule', points: [-30, 0, 30, 0], radius: 5 };
  near(contact(polygon(0, -4, 20, 40, -20, 40), capsule), { depth: 9, nx: 0, ny: -1 });
});

test('rays hit a long thin rect all along it', () => {
  for (const y of [-190, 0, 190])
    near(raycast(rect(50, 0, 4, 400), [0, y], [100, y]), { distance: 48, y, nx: -1, ny: 0 });
});

test('a ray hits a circle off centre', () => {
  near(raycast(circle(50, 3, 5), [0, 0], [100, 0]), { distance: 46, fraction: 0.46, x: 46, y: 0, nx: -0.8, ny: -0.6 });
});

test('coincident circles part along a unit normal, the same each time', () => {
  const first = contact(circle(5, 5, 10), circle(5, 5, 6));
  assert.equal(first.depth, 16);
  near(Math.hypot(first.nx, first.ny), 1);
  assert.deepEqual(contact(circle(5, 5, 10), circle(5, 5, 6)), first);
});

test('whole-number shapes that touch are at exactly 0 and do not overlap, however far out', () => {
  for (const at of [0, 1e6, -987654321]) {
    for (const [a, b] of [
      [circle(at, at, 2), circle(at + 3, at + 4, 3)],
      [rect(at, at, 10, 10), rect(at + 10, at + 3, 10, 10)],
      [rect(at, at, 10, 10), rect(at + 10, at + 10, 10, 10)],
      [rect(at, at, 10, 10), circle(at + 8, at + 9, 5)],
      [polygon(at, at, at + 40, at, at, at + 30), circle(at + 40, at + 30, 24)],
      [{ ...ELL, x: at, y: at }, rect(at + 30, at + 30, 20, 20)],
      [{ shape: 'capsule', x: at, y: at, width: 20, height: 10 }, [at + 8, at + 4]],
    ]) {
      assert.equal(distance(a, b), 0, JSON.stringify([a, b]));
      assert.equal(overlaps(a, b), false);
      assert.equal(contact(a, b), null);
    }
  }
});

test('seams inside a shape count as inside', () => {
  for (let x = 1; x < 60; x++) {
    for (let y = 1; y < 60; y++) assert.equal(contains(ELL, [x, y]), x < 20 || y > 40, `${x}, ${y}`);
  }
  near(distance(ELL, [10, 50]), -10);
  const pair = { shape: 'compound', parts: [rect(-5, 0, 10, 8), rect(5, 0, 10, 8)] };
  assert.equal(contains(pair, [0, 0]), true);
  near(contact(pair, circle(0, 1, 1)), { depth: 4, nx: 0, ny: 1 });
  assert.equal(raycast(pair, [-5, 0], [50, 0]), null);
});

test('a ray counts only a surface that it enters', () => {
  for (const shape of [circle(0, 0, 5), rect(0, 0, 10, 10), { shape: 'capsule', width: 10, height: 20 }]) {
    assert.equal(raycast(shape, [1, 1], [50, 0]), null);
    assert.equal(raycast(shape, [5, 0], [50, 0]), null);
    assert.equal(raycast(shape, [9, 0], [9, 0]), null);
    near(raycast(shape, [5, 0], [-50, 0]), { fraction: 0, nx: 1 });
  }
  near(raycast(ELL, [10, 10], [60, 60]), { x: 40, y: 40, nx: 0, ny: -1 });
});

test('a very long ray finds a small shape precisely', () => {
  near(raycast(circle(0, 0.003, 0.005), [-1e6, 0], [1e6, 0]), { x: -0.004, y: 0 }, 1e-7);
  near(sweep(rect(-1e6, 0, 0.01, 0.01), [2e6, 0], rect(0, 0, 0.01, 0.01)), { distance: 1e6 - 0.01 }, 1e-7);
});

test('from touching or overlapping, only a sweep inward hits', () => {
  const floor = rect(0, 10, 100, 10);
  for (const y of [0, 2]) {
    for (const mover of [rect(0, y, 10, 10), circle(0, y, 5)]) {
      near(sweep(mover, [3, 1], floor), { fraction: 0, distance: 0, nx: 0, ny: -1 });
      for (const move of [
        [20, 0],
        [3, -1],
        [0, 0],
      ])
        assert.equal(sweep(mover, move, floor), null);
    }
  }
});

test('a tip that is sunk in a floor slides past its seams, and stops at a wall', () => {
  const map = { shape: 'tilemap', tileSize: 10, top: -10, rows: ['   #', '####'] };
  for (const mover of [polygon(0, -20, 4, -20, 8, 2), { shape: 'segment', points: [8, -20, 8, 2] }]) {
    assert.equal(sweep(mover, [15, 0], map), null);
    near(sweep(mover, [40, 0], map), { x: 30 });
  }
});

test('results have the documented fields, and no -0', () => {
  assert.deepEqual(contact(circle(0, 0, 10), circle(-15, -0, 10)), { x: -7.5, y: 0, nx: -1, ny: 0, depth: 5 });
  assert.deepEqual(closest(circle(0, 0, 1), rect(5, 0, 2, 2)), { ax: 1, ay: 0, bx: 4, by: 0, distance: 3 });
  assert.deepEqual(raycast(rect(5, 0, 2, 2), [0, -0], [8, -0]), {
    x: 4,
    y: 0,
    nx: -1,
    ny: 0,
    distance: 4,
    fraction: 0.5,
  });
  assert.deepEqual(boundingCircle(rect(-0, 0, 6, 8)), { shape: 'circle', x: 0, y: 0, radius: 5 });
  assert.deepEqual(rotate([-0, -0], 2), { x: 0, y: 0 });
});

test("a turned ellipse's box is exact", () => {
  const [angle, a, b] = [0.6, 50, 20];
  const half = (along, across) => Math.hypot(along * Math.cos(angle), across * Math.sin(angle));
  near(
    boundingBox({ shape: 'ellipse', width: 2 * a, height: 2 * b, angle }),
    { right: half(a, b), bottom: half(b, a) },
    1e-3,
  );
});

test('the bounding circle is found where one line touches all that hold it', () => {
  const parts = [circle(0, 0, 4), { shape: 'segment', points: [-4, 4, 4, 4] }];
  near(boundingCircle({ shape: 'compound', parts }), { x: 0, y: 1, radius: 5 });
});

test('a point far in front of a small face is measured square to it', () => {
  for (const far of [50, 100, 1000, 1e6])
    near(closest(rect(0, 0, 1, 1), [0.4, far]), { ax: 0.4, distance: far - 0.5 }, 1e-5);
});

test('every way to write a shape gives the same answer', () => {
  const corners = [
    [10, 20],
    [40, 20],
    [40, 60],
    [10, 60],
  ];
  for (const shape of [
    { left: 10, top: 20, width: 30, height: 40 },
    { x: 10, y: 20, left: 10, top: 20, width: 30, height: 40 },
    { shape: 'rect', left: 10, y: 40, width: 30, height: 40, lives: 3, radius: 99 },
    { ...rect(25, 40, 40, 30), angle: Math.PI / 2 + 2e6 * Math.PI },
    polygon(...corners),
    polygon(...corners.map(([x, y]) => ({ x, y }))),
    { shape: 'polygon', points: new Float32Array(corners.flat()) },
    { shape: 'chain', points: corners, loop: true },
    { shape: 'compound', y: 40, parts: [{ shape: 'compound', x: 25, parts: [rect(0, 0, 30, 40)] }] },
    { shape: 'tilemap', left: -20, top: 20, tileSize: { width: 30, height: 20 }, rows: [' #', [0, 7]] },
  ]) {
    near(closest(shape, [43, 64]), { ax: 40, ay: 60, distance: 5 });
    near(distance({ radius: 1, y: 30 }, shape), 9);
  }
});

test('answers follow changes to the same objects', () => {
  const triangle = polygon({ x: 0, y: 0 }, { x: 10, y: 0 }, { x: 0, y: 10 });
  assert.equal(contains(triangle, [8, 8]), false);
  triangle.points[1].y = triangle.points[1].x = 20;
  triangle.points[0].x = 5;
  assert.equal(contains(triangle, [8, 8]), true);
  const map = { shape: 'tilemap', tileSize: 10, rows: [[1, 0]] };
  assert.equal(contains(map, [15, 5]), false);
  map.rows[0][1] = 1;
  assert.equal(contains(map, [15, 5]), true);
});

test("a getter on a game's object may itself ask a question", () => {
  const hero = {
    shape: 'polygon',
    get points() {
      return [
        [0, 0],
        [10, 0],
        [0, 10],
      ].map((point) => rotate(point, Math.PI, [50, 0]));
    },
  };
  near(distance(rect(110, 0, 4, 4), hero), 8);
});

test("a flat box, and a point's bounding circle, can be asked about", () => {
  assert.equal(overlaps(boundingBox({ shape: 'segment', points: [-9, 0, 9, 0] }), circle(0, 0, 1)), true);
  near(distance(boundingCircle([3, 4]), [0, 0]), 5);
});

test('tiles have their shapes, and a hit names its tile', () => {
  const map = { shape: 'tilemap', left: 100, top: 0, tileSize: 10, rows: ['', '/#\\'] };
  near(raycast(map, [102, 0], [102, 30]), { y: 18, column: 0, row: 1 });
  near(raycast(map, [115, 0], [115, 30]), { y: 10, column: 1, row: 1 });
  near(raycast(map, [122, 0], [122, 30]), { y: 12, column: 2, row: 1 });
  const trees = { shape: 'tilemap', tileSize: 10, rows: ['🌲#🌲'], tiles: { '🌲': circle(5, 5, 2) } };
  near(sweep(circle(10, 5, 1), [30, 0], trees), { distance: 12, column: 2, row: 0 });
});

test('a positive angle turns +x toward +y', () => {
  near(rotate([1, 0], Math.PI / 2), { x: 0, y: 1 }, 1e-12);
  near(rotate({ x: 1e6 + 2, y: 1 }, Math.PI, [1e6, 0]), { x: 1e6 - 2, y: -1 }, 1e-9);
});

test('3D: a positive angle about each axis turns the next axis toward the last', () => {
  const units = [
    [2, 0, 0],
    [0, 2, 0],
    [0, 0, 2],
  ];
  units.forEach((axis, i) => {
    const [x, y, z] = units[(i + 2) % 3];
    near(Carom3D.rotate(units[(i + 1) % 3], Carom3D.axisAngle(axis, Math.PI / 2)), { x, y, z }, 1e-12);
  });
});

test('3D: repeated rotation keeps a length', () => {
  const rotation = Carom3D.axisAngle([1, 2, 3], 0.01);
  let point = { x: 3, y: 4, z: 12 };
  for (let i = 0; i < 10000; i++) point = Carom3D.rotate(point, rotation);
  near(Math.hypot(point.x, point.y, point.z), 13, 1e-9);
});

test('3D: results have a third axis', () => {
  const box = { left: -1, top: -2, front: -2, width: 2, height: 4, depth: 4 };
  assert.deepEqual(Carom3D.boundingBox(box), { ...box, right: 1, bottom: 2, back: 2 });
  assert.deepEqual(Carom3D.boundingSphere(box), { shape: 'sphere', x: 0, y: 0, z: 0, radius: 3 });
  assert.deepEqual(Carom3D.closest(box, [0, 0, 5]), { ax: 0, ay: 0, az: 2, bx: 0, by: 0, bz: 5, distance: 3 });
  assert.deepEqual(Carom3D.contact(box, { z: 3, radius: 2 }), { x: 0, y: 0, z: 1.5, nx: 0, ny: 0, nz: 1, depth: 1 });
  near(Carom3D.raycast(box, [0, 0, 10], [0, 0, 0]), { z: 2, nz: 1, distance: 8 });
  assert.equal(Carom3D.distance({ radius: 3 }, { x: 2, y: 3, z: 6, radius: 4 }), 0);
});

test('the depth of two concave shapes is the same from either side', () => {
  const balls = { shape: 'compound', parts: [6, -6].map((x) => ({ x, radius: 4 })) };
  const chain = { shape: 'chain', points: [-10, 0, 0, 8, 10, 0, 12, -9] };
  const club = {
    shape: 'compound',
    parts: [
      { x: 8, radius: 4 },
      { shape: 'rect', x: -4, width: 14, height: 3 },
    ],
  };
  for (const [a, b] of [
    [
      { ...balls, angle: 4.7 },
      { ...club, x: -2, y: -1, angle: 2.7 },
    ],
    [
      { ...chain, x: 8, y: -3, angle: 0.9 },
      { ...club, x: 5, y: -5, angle: 2.6 },
    ],
  ]) {
    assert.ok(overlaps(a, b));
    near(distance(a, b), distance(b, a), 23 * 1e-5);
  }
});
