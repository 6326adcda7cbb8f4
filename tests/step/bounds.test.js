// Solid, wrapping and open edges.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inBoth, near, steps, times } from '../support/spaces.js';

inBoth('bounds', ({ World, dim, vec, box, bounds }) => {
  const boxed = (edges, options) => new World({ bounds: bounds({ width: 100, height: 100, edges }), ...options });

  test("a wall bounces a body by the body's own restitution, and is named in the event", () => {
    const world = boxed();
    const body = world.add({ radius: 5, x: 50, y: 50, vx: 90, restitution: 0.5 });
    const hits = [];
    world.on('begin', 'bounds', body, (wall, _, { nx }) => hits.push([wall.type, wall.tag, wall.data, nx]));
    steps(world, 60);
    assert.deepEqual(hits, [['static', 'bounds', 'right', -1]]);
    near(body.vx, -45, 1e-3);
    near(body.x, 72.5, 1e-2);
  });

  test("a wall rubs a body by the body's own friction", () => {
    const world = new World({ gravity: vec(0, 1000), bounds: bounds({ width: 1000, height: 100 }) });
    const body = world.add(box({ x: 50, y: 95, width: 40, height: 10, vx: 200, friction: 0.2 }));
    steps(world, 90);
    near(body.x, 50 + 200 ** 2 / (2 * 0.2 * 1000), 2);
    assert.deepEqual(
      body.touching('bounds').map(({ data }) => data),
      ['bottom'],
    );
  });

  test('a body passes through walls that it ignores, and is not pulled back when it heeds them again', () => {
    const world = boxed();
    const body = world.add({ radius: 5, x: 50, y: 50, vx: 120, vy: -120 });
    world.ignore(body, 'bounds');
    steps(world, 60);
    body.vx = body.vy = 0;
    world.ignore(body, 'bounds', false);
    steps(world, 10);
    near(body.x, 170, 0.01);
    near(body.y, -70, 0.01);
  });

  test('walls are in no list and no query', () => {
    const world = boxed();
    assert.deepEqual([world.bodies, world.state.count, world.query({ radius: 500 })], [[], 0, []]);
    assert.equal(world.raycast(vec(50, 50), vec(500, 50)), null);
    assert.equal(world.add({ radius: 1 }).index, 0);
  });

  test('a body outside may come in, and bounces where it is rather than go farther out', () => {
    const world = boxed();
    const coming = world.add({ radius: 5, x: 160, y: 20, vx: -60, restitution: 1 });
    const going = world.add({ radius: 5, x: 160, y: 80, vx: 60, restitution: 1 });
    steps(world, 120, () => assert.ok(going.x < 160.01));
    for (const body of [coming, going]) near(body.x, 40, 0.1);
  });

  test('a body wraps when its centre crosses', () => {
    const world = boxed('wrap');
    const body = world.add({ radius: 5, x: 98.5, y: 20, vx: 60 });
    world.step();
    near(body.x, 99.5, 1e-4);
    world.step();
    near(body.x, 0.5, 1e-4);
    assert.throws(() => boxed({ left: 'wrap' }), /right must be too/);
  });

  test('a body escapes once, when it is wholly past an open edge, and the other sides stay solid', () => {
    const world = boxed({ bottom: 'open' });
    const body = world.add({ radius: 5, x: 50, y: 50.5, vx: 600, vy: 60, restitution: 1, tag: 'ball' });
    const escapes = [];
    world.on('escape', 'ball', (one) => escapes.push([one, Math.round(one.y * 2) / 2]));
    steps(world, 200);
    assert.deepEqual(escapes, [[body, 105.5]]);
    assert.ok(!body.removed && body.x > 0 && body.x < 100);
  });

  test('a body escapes at the coordinate limit, where it is stopped', () => {
    const world = new World();
    const body = world.add({ radius: 5, vx: 1e10 });
    let escapes = 0;
    world.on('escape', () => escapes++);
    steps(world, 20);
    assert.deepEqual([escapes, body.x, body.vx], [1, 1e9, 0]);
  });

  test('a sensor obeys them', () => {
    const world = boxed();
    const body = world.add({ radius: 5, x: 50, y: 50, vx: 90, restitution: 1, sensor: true });
    steps(world, 60);
    near(body.x, 50, 0.01);
  });

  test('they can be assigned, moved and taken away', () => {
    const world = new World({ gravity: vec(0, 1000) });
    const body = world.add({ radius: 5, x: 50, y: 50 });
    for (const height of [100, 200]) {
      world.bounds = bounds({ width: 100, height });
      steps(world, 120);
      near(body.y, height - 5, 0.1);
    }
    assert.throws(() => (world.bounds = bounds({ width: 100, height: -1 })), /bounds.height/);
    assert.deepEqual([world.bounds.left, world.bounds.height, world.bounds.edges.top], [0, 200, 'solid']);
    world.bounds = null;
    steps(world, 60);
    near(body.y, 695, 0.2);
  });

  test('a hundred squares on one diagonal, most of them outside, all end up inside', () => {
    const world = new World({ bounds: bounds({ width: 500, height: 500 }) });
    const square = (at, size) =>
      world.add(
        box({ left: at, top: at, width: size, height: size, vx: 300, vy: 300, restitution: 1, fixedRotation: true }),
      );
    const squares = [...times(100, (i) => square(20 * i, 10)), square(0, 20)];
    const energy = world.stats.kineticEnergy;
    steps(world, 3600);
    const outside = squares.filter(
      ({ x, y, width }) => Math.max(Math.abs(x - 250), Math.abs(y - 250)) > 250.05 - width / 2,
    );
    assert.equal(outside.length, 0, `${outside.length} are outside in ${dim}D`);
    near(world.stats.kineticEnergy / energy, 1, 0.001);
  });
});
