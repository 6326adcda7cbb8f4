import assert from 'node:assert/strict';
import { test } from 'node:test';
import { below, inBoth, near, speedOf, steps, times } from '../support/spaces.js';

inBoth('gravity', ({ World, vec, ball, box }) => {
  test("a body's own gravity takes the place of the world's, and obeys its scale", () => {
    const world = new World({ gravity: vec(0, 10) });
    const body = world.add(ball({ radius: 1, gravity: vec(4, 0), gravityScale: 0.5 }));
    steps(world, 60);
    near(body.x, 1, 1e-4);
    assert.deepEqual([body.y, body.gravity], [0, vec(4, 0)]);
    body.gravity = null;
    steps(world, 60);
    near(body.vy, 5, 1e-4);
    assert.equal(body.gravity, null);
  });

  test('fields add to gravity for what has its centre inside, unless it ignores them', () => {
    const world = new World({ gravity: vec(0, 1) });
    const field = world.add(box({ type: 'static', width: 20, height: 20, field: { gravity: vec(2, 0) } }));
    world.add(ball({ type: 'static', radius: 5, field: { gravity: vec(0, 3) } }));
    const [both, one, edge, aloof] = [0, -8, 10.2, 3].map((x) => world.add(ball({ x, radius: 0.5 })));
    world.ignore(field, aloof);
    steps(world, 30);
    const expected = [1, 2, 1, 0.5, 0, 0.5, 0, 2];
    [both, one, edge, aloof].flatMap(({ vx, vy }) => [vx, vy]).forEach((v, i) => near(v, expected[i], 1e-5));
    assert.equal(field.sensor, true);
  });

  test('a pull falls off by any power of the distance from the origin of its field', () => {
    for (const falloff of [0, 1, 2, 1.3, -1]) {
      const world = new World();
      world.add(ball({ type: 'static', x: 5, radius: 20, field: { pull: 7, falloff } }));
      const body = world.add(ball({ x: 5, y: 3, radius: 0.1 }));
      world.step();
      near(body.vy * 60, -7 / 3 ** falloff, 1e-4, `the pull at ${falloff}`);
    }
  });

  test('an orbit keeps its radius for 100 turns, and is predicted exactly', () => {
    const world = new World();
    const [radius, speed] = [100, 100 * Math.PI];
    world.add(ball({ type: 'static', radius: 400, field: { pull: speed ** 2 * radius, falloff: 2 } }));
    const moon = world.add(ball({ x: radius, vy: speed, radius: 3 }));
    const { path } = world.predict(moon, { seconds: 10 });
    steps(world, 100 * 120, (i) => {
      near(Math.hypot(moon.x, moon.y), radius, radius / 100, 'the radius');
      if (i < 600) assert.equal(moon.x, path[(i * path.length) / 600]);
    });
  });

  test('boxes come to sleep all round a planet, and wake when its field changes, moves or goes', () => {
    const changes = [
      (field) => (field.field = { pull: -5 }),
      (field) => (field.field = null),
      (field) => (field.x = 100),
      (field) => field.remove(),
      (field) => (field.vx = 1),
    ];
    for (const change of changes) {
      const world = new World();
      world.add(ball({ type: 'static', radius: 5 }));
      const field = world.add(ball({ radius: 20, field: { pull: 10 } }));
      const places = times(4, (i) => vec(6 * Math.round(Math.cos(i * 1.57)), 6 * Math.round(Math.sin(i * 1.57))));
      const boxes = places.map((position) => world.add(box({ position, width: 1, height: 1 })));
      steps(world, 120);
      for (const { sleeping, x, y } of boxes) assert.ok(sleeping && Math.abs(Math.hypot(x, y) - 5.5) < 0.02);
      change(field);
      world.step();
      assert.ok(boxes.every(({ sleeping }) => !sleeping));
    }
  });

  test('a one-way body blocks against the gravity at what comes, or on the side that it is given', () => {
    const passes = (oneWay, vy, gravity = null) => {
      const world = new World({ gravity: vec(0, 0.1) });
      world.add(box({ type: 'static', width: 10, height: 0.5, oneWay }));
      const body = world.add(ball({ y: -2 * Math.sign(vy), vy, radius: 0.5, gravity }));
      steps(world, 60);
      return body.y * vy > 0;
    };
    for (const speed of [5, 500]) {
      assert.deepEqual([passes(true, speed), passes(true, -speed)], [false, true]);
      assert.deepEqual([passes(true, speed, vec(0, -0.1)), passes(true, -speed, vec(0, -0.1))], [true, false]);
      assert.deepEqual([passes(vec(0, 3), speed), passes(vec(0, 3), -speed)], [true, false]);
    }
  });
});

inBoth('a one-way side', ({ World, vec, ball, box, turn }) => {
  test('turns with its body, and is stored', () => {
    const first = new World();
    first.add(box({ type: 'static', width: 0.5, height: 10, oneWay: vec(1, 0), ...turn(Math.PI) }));
    first.add(ball({ x: -2, y: -2, vx: 5, radius: 0.5 }));
    first.add(ball({ x: 2, y: 2, vx: -5, radius: 0.5 }));
    const world = World.fromJSON(JSON.stringify(first));
    steps(world, 60);
    const [shield, stopped, passed] = world.bodies;
    assert.deepEqual(shield.oneWay, vec(1, 0));
    below(speedOf(stopped), 1e-3);
    near(passed.vx, -5, 1e-6);
  });
});
