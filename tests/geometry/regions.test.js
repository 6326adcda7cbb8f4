// Round corners and holes, and shapes as other libraries give them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { boundingBox, contains, distance, raycast, trace, World } from 'carom';
import * as Carom3D from 'carom/3d';
import { below, inBoth, near, seeded, speedOf, steps, times, worstOverlap } from '../support/spaces.js';

const { PI } = Math;
const square = (left, top, side) => [left, top, left + side, top, left + side, top + side, left, top + side];
const polygon = (points, more) => ({ shape: 'polygon', points, ...more });

/** An area, with its first moments and its second about the origin, from its centre and its inertia about that. */
const moments = (area, x, y, inertia) => [area, area * x, area * y, inertia + area * (x * x + y * y)];
const rect = (left, top, width, height) =>
  moments(width * height, left + width / 2, top + height / 2, (width * height * (width ** 2 + height ** 2)) / 12);
const less = (whole, ...cuts) => whole.map((sum, i) => cuts.reduce((left, cut) => left - cut[i], sum));

/** What rounding takes from a square corner at x, y, whose solid lies toward dx, dy. */
function offcut(x, y, dx, dy, radius) {
  const [area, arm] = [(PI * radius ** 2) / 4, (4 * radius) / (3 * PI)];
  const quarter = moments(
    area,
    x + dx * (radius - arm),
    y + dy * (radius - arm),
    area * (radius ** 2 / 2 - 2 * arm ** 2),
  );
  return less(rect(Math.min(x, x + dx * radius), Math.min(y, y + dy * radius), radius, radius), quarter);
}

const offcuts = (width, height, radius) =>
  [0, 1, 2, 3].map((i) => offcut((i & 1) * width, (i >> 1) * height, i & 1 ? -1 : 1, i >> 1 ? -1 : 1, radius));

/** Blows along each axis show a body's centre and inertia. */
function checkMass(shape, [area, firstX, firstY, second]) {
  const [x, y] = [firstX / area, firstY / area];
  const inertia = second - area * (x * x + y * y);
  for (const [impulse, point] of [
    [
      [0, area],
      [x + 50, 0],
    ],
    [
      [area, 0],
      [0, y - 50],
    ],
  ]) {
    const body = new World().add(shape);
    near(body.mass / area, 1, 2e-6, 'mass');
    body.applyImpulse(impulse, point);
    near((body.spin * inertia) / (50 * area), 1, 1e-5, 'spin');
  }
}

test('mass, centre and inertia are exact for round corners and holes', () => {
  const slab = [0, 0, 120, 0, 120, 60, 0, 60];
  const holes = [square(10, 10, 20), [50, 5, 50, 45, 60, 45, 60, 5]];
  const drilled = less(rect(0, 0, 120, 60), rect(10, 10, 20, 20), rect(50, 5, 10, 40));
  checkMass(polygon(slab, { holes }), drilled);
  checkMass(polygon(slab, { holes, cornerRadius: 20 }), less(drilled, ...offcuts(120, 60, 20)));
  for (const cornerRadius of [1e-3, 12, 30, 9999]) {
    const expected = less(rect(0, 0, 120, 60), ...offcuts(120, 60, Math.min(cornerRadius, 30)));
    checkMass(polygon(slab, { cornerRadius }), expected);
    checkMass({ shape: 'compound', parts: [{ left: 0, top: 0, width: 120, height: 60, cornerRadius }] }, expected);
  }
  const ell = [0, 0, 100, 0, 100, 20, 20, 20, 20, 80, 0, 80];
  const cuts = [
    [0, 0, 1, 1],
    [100, 0, -1, 1],
    [100, 20, -1, -1],
    [20, 80, -1, -1],
    [0, 80, 1, -1],
  ];
  const whole = less(rect(0, 0, 100, 80), rect(20, 20, 80, 60));
  checkMass(polygon(ell, { cornerRadius: 8 }), less(whole, ...cuts.map((cut) => offcut(...cut, 8))));
  // The arms are too narrow for this radius, and the elbow is not.
  const radii = [25, 10, 10, 10, 10];
  checkMass(polygon(ell, { cornerRadius: 25 }), less(whole, ...cuts.map((cut, i) => offcut(...cut, radii[i]))));
});

test('too large a radius leaves a triangle its incircle', () => {
  const shape = polygon([0, 0, 40, 0, 0, 30], { cornerRadius: 1e9 });
  checkMass(shape, moments(100 * PI, 10, 10, 5000 * PI));
  near(distance(shape, [-20, -30]), 40, 1e-4);
});

test('the arcs of a concave polygon are true to 0.1% of their radius', () => {
  const frame = polygon(square(0, 0, 100), { holes: [square(10, 10, 80)], cornerRadius: 20 });
  for (let angle = 0; angle <= PI / 2; angle += 0.05) {
    near(distance(frame, [80 + 30 * Math.cos(angle), 80 + 30 * Math.sin(angle)]), 10.01, 0.0101);
  }
  near(raycast(frame, [50, 50], [200, 50]).distance, 40, 1e-4);
  assert.ok(!contains(frame, [89.5, 89.5]) && contains(frame, [91, 91]));
});

test('a plate with many holes keeps them all', () => {
  const holes = times(900, (i) => square(10 * (i % 30) + 2, 10 * Math.floor(i / 30) + 2, 6));
  const plate = new World().add(polygon(square(0, 0, 300), { holes }));
  near(plate.mass, 300 ** 2 - 900 * 36, 0.1);
  assert.equal(plate.holes.length, 900);
  assert.ok(!contains(plate, [155, 155]) && contains(plate, [150, 150]));
});

test('bad corners and holes are refused by name, and change nothing', () => {
  const world = new World();
  const good = square(10, 10, 30);
  const cases = [
    [{ cornerRadius: -1 }, /cornerRadius must be from 0/],
    [{ cornerRadius: '4' }, /cornerRadius must be a number/],
    [{ holes: 3 }, /holes must be a list of outlines/],
    [{ holes: good }, /holes\[0\] must be a list of points/],
    [{ holes: [[1, 1, 2, 2]] }, /holes\[0\] has 2/],
    [{ holes: [good, [50, 50, 60, 60, 70, 70]] }, /no area: its holes\[1\]/],
    [{ holes: [good, [50, 50, 70, 70, 70, 50, 50, 80]] }, /crosses itself: the edge from holes\[1\]\[0\]/],
    ...[
      [-50, 0, 10],
      [200, 0, 10],
      [100, 0, 10],
      [90, 50, 20],
      [20, 20, 5],
      [30, 30, 30],
      [10, 10, 30],
    ].map((hole) => [
      { holes: [good, square(...hole)] },
      /holes\[1\] reaches outside the outline, or into another hole/,
    ]),
    [{ holes: [square(-10, -10, 200)] }, /holes\[0\] reaches outside/],
    [{ holes: [square(0, 0, 100)] }, /its holes fill it/],
    [{ holes: [square(2, 2, 30)], cornerRadius: 40 }, /cornerRadius 40 cuts through/],
  ];
  for (const [fields, message] of cases) {
    const shape = polygon(square(0, 0, 100), fields);
    assert.throws(() => world.add(shape), message);
    assert.throws(() => distance(shape, [0, 0]), message);
    assert.throws(() => world.add({ shape: 'compound', parts: [{ radius: 1 }, shape] }), /parts\[1\]\./);
  }
  assert.throws(() => world.add({ shape: 'ellipse', width: 4, height: 2, cornerRadius: 1 }), /takes no "cornerRadius"/);
  assert.equal(world.bodies.length, 0);
});

test('corners can be changed, and they and holes are stored and traced', () => {
  const world = new World();
  const card = world.add({ shape: 'rect', width: 40, height: 20 });
  card.cornerRadius = 5;
  card.width = 60;
  near(card.mass, 1200 - (4 - PI) * 25, 1e-3);
  const ring = world.add(polygon(square(0, 0, 9), { x: 100, holes: [square(3, 3, 3)], cornerRadius: 1 }));
  const copies = World.fromJSON(JSON.parse(JSON.stringify(world))).bodies;
  assert.deepEqual(
    copies.map(({ mass }) => mass),
    [card.mass, ring.mass],
  );
  const calls = [];
  trace(new Proxy({}, { get: (_, name) => () => calls.push(name) }), ring);
  assert.deepEqual(
    ['arc', 'closePath'].map((name) => calls.filter((call) => call === name).length),
    [4, 2],
  );
});

test('rounded boxes stack, and a ball stays in the hole of a spinning ring', () => {
  const world = new World({ gravity: [0, 1000], bounds: { width: 800, height: 600 } });
  const stack = times(10, (i) =>
    world.add({ shape: 'rect', x: 100, y: 585 - 30 * i, width: 60, height: 30, cornerRadius: 8 }),
  );
  const ring = world.add(
    polygon(square(-60, -60, 120), { x: 500, y: 300, spin: 5, holes: [square(-40, -40, 80)], cornerRadius: 30 }),
  );
  const ball = world.add({ x: 500, y: 300, radius: 6, vx: 3000 });
  steps(world, 400, () => below(Math.hypot(ball.x - ring.x, ball.y - ring.y), 52));
  near(stack[9].x, 100, 0.5);
  near(stack[9].y, 315, 1.5);
  assert.ok(stack[9].sleeping);
});

test('a heap of rounded polygons settles', () => {
  const world = new World({ gravity: [0, 1000], bounds: { width: 200, height: 900 } });
  const random = seeded(3);
  const outlines = [[-18, 12, 18, 12, 0, -20], square(-14, -14, 28), [-15, -15, 15, -15, 15, 0, 0, 0, 0, 15, -15, 15]];
  const bodies = times(45, (i) =>
    world.add(
      polygon(outlines[i % 3], {
        x: 30 + 45 * (i % 4),
        y: 850 - 12 * i,
        angle: random(0, 6),
        cornerRadius: random(1, 6),
      }),
    ),
  );
  steps(world, 400);
  below(worstOverlap({ distance }, world), 1);
  below(Math.max(...bodies.map(speedOf)), 1);
});

inBoth('shapes from other libraries', ({ vec, ball, box, dim, ...api }) => {
  test('position, pos or center places a shape that has no x or y', () => {
    const origin = vec(0, 0);
    for (const name of ['position', 'pos', 'center']) {
      for (const place of [vec(30, 0), [30, 0, 0].slice(0, dim)]) {
        const shapes = [{ radius: 5 }, box({ width: 10, height: 10 }), { shape: 'compound', parts: [{ radius: 5 }] }];
        for (const shape of shapes) assert.equal(api.distance({ ...shape, [name]: place }, origin), 25);
        assert.equal(api.distance({ [name]: place }, origin), 30);
        assert.equal(api.distance({ shape: 'compound', parts: [{ radius: 5, [name]: place }] }, origin), 25);
        assert.equal(api.distance(ball({ ...vec(10, 0), radius: 5, [name]: place }), origin), 5);
        assert.equal(new api.World().add({ radius: 5, [name]: place }).x, 30);
      }
      assert.throws(() => api.distance({ radius: 1, [name]: vec(NaN, 0) }, origin), new RegExp(`${name}.x must be`));
    }
    assert.equal(api.distance(ball({ radius: 5, position: 'absolute' }), vec(9, 0)), 4);
  });
});

test('points may be a BufferAttribute, also with a stride', () => {
  const array = Float32Array.of(0, 0, 0, 4, 0, 0, 0, 3, 0, 0, 0, 5);
  const solid = { array, itemSize: 3, count: 4 };
  near(new Carom3D.World().add({ shape: 'hull', points: solid }).mass, 10, 1e-5);
  assert.equal(boundingBox(polygon({ ...solid, count: 3 })).height, 3);
  const [getX, getY] = [0, 1].map((axis) => (i) => array[3 * i + axis]);
  assert.equal(boundingBox(polygon({ array, itemSize: 2, count: 3, getX, getY })).width, 4);
  assert.throws(() => Carom3D.boundingBox({ shape: 'hull', points: { array, itemSize: 2 } }), /points.itemSize/);
});

test('a 3D capsule may be given by its height', () => {
  const world = new Carom3D.World();
  const capsule = world.add({ shape: 'capsule', radius: 1, height: 5 });
  near(capsule.mass, PI * (3 + 4 / 3), 1e-5);
  capsule.height = 3;
  assert.deepEqual(Carom3D.boundingBox(capsule), Carom3D.boundingBox({ shape: 'box', width: 2, height: 3, depth: 2 }));
  assert.throws(() => (capsule.radius = 2), /height is from tip to tip/);
  assert.equal(Carom3D.World.fromJSON(world.toJSON()).bodies[0].height, 3);
  const { parts } = world.add({ shape: 'compound', parts: [{ shape: 'capsule', radius: 1, height: 3 }] });
  assert.equal(world.add({ shape: 'compound', parts }).mass, capsule.mass);
});

test('a rect that names no shape has its round corners, in geometry as in a world', () => {
  const pill = { left: 0, top: 0, width: 40, height: 20, cornerRadius: 10 };
  near(distance(pill, [0, 0]), 10 * Math.SQRT2 - 10, 1e-4);
  near(distance(new World().add(pill), [0, 0]), 10 * Math.SQRT2 - 10, 1e-4);
});
