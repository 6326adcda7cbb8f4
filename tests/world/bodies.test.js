// Adding, changing and removing bodies, and the state buffer.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inBoth, near, steps, times } from '../support/spaces.js';

inBoth('a body', ({ World, dim, vec, ball, box, spin, spinOf, turn, angleOf }) => {
  const measure = (radius) => (dim === 2 ? Math.PI * radius ** 2 : (4 / 3) * Math.PI * radius ** 3);

  test('flies on in a step that wakes one neighbour in the list and follows the removal of another', () => {
    const world = new World();
    const [, striker, gone, sleeper, flyer] = [
      { x: -500 },
      { x: -300, restitution: 1, density: 3 },
      { y: 900 },
      {},
      { y: 500 },
    ].map((options) => world.add({ radius: 10, ...options }));
    steps(world, 40);
    Object.assign(world.body(0), { x: 0, y: -20.3, vy: -10 });
    Object.assign(striker, { x: -21, vx: 300 });
    gone.vx = flyer.vx = 600;
    gone.remove();
    assert.ok(sleeper.sleeping);
    world.step();
    assert.ok(!sleeper.sleeping);
    near(flyer.x, 10, 1e-4);
  });

  test('has the documented defaults', () => {
    const body = new World().add({ radius: 2 });
    const zeros = ['x', 'y', 'vx', 'vy', 'restitution', 'damping', 'spinDamping', 'index'];
    for (const name of zeros) assert.equal(body[name], 0, name);
    for (const name of ['fixedRotation', 'sensor', 'sleeping', 'removed']) assert.equal(body[name], false, name);
    assert.deepEqual([body.type, body.density, body.gravityScale, body.tag], ['dynamic', 1, 1, undefined]);
    assert.equal(body.friction, Math.fround(0.3));
    near(body.mass, measure(2), 1e-4);
  });

  test('is frictionless when added elastic, and weightless when added as a sensor, unless told otherwise', () => {
    const world = new World();
    assert.equal(world.add({ radius: 1, restitution: 1 }).friction, 0);
    assert.equal(world.add({ radius: 1, restitution: 1, friction: 0.5 }).friction, 0.5);
    assert.equal(world.add({ radius: 1, sensor: true }).gravityScale, 0);
    assert.equal(world.add({ radius: 1, sensor: true, gravityScale: 2 }).gravityScale, 2);
  });

  test('reads back what is assigned', () => {
    const body = new World().add(box({ width: 4, height: 6 }));
    const values = { x: 1, y: 2, vx: 3, vy: 4, ...spin(5), mass: 6, restitution: 0.5, friction: 0.25, damping: 2 };
    Object.assign(values, { spinDamping: 3, gravityScale: -1, sensor: true, tag: 'a', color: 'red', data: {} });
    Object.assign(values, { width: 8, height: 9, type: 'kinematic', fixedRotation: true });
    Object.assign(body, values, turn(0.5));
    for (const name in values) assert.equal(body[name], values[name], name);
    near(angleOf(body), 0.5, 1e-6);
  });

  test('keeps whichever of mass and density was set last when it is resized', () => {
    const body = new World().add({ radius: 1, mass: 5 });
    body.radius = 2;
    assert.equal(body.mass, 5);
    near(body.density, 5 / measure(2), 1e-6);
    body.density = 3;
    body.radius = 4;
    assert.equal(body.density, 3);
    near(body.mass, 3 * measure(4), 1e-3);
  });

  test('is placed by its corner', () => {
    const body = new World().add(box({ left: 10, top: 20, width: 4, height: 6 }));
    assert.deepEqual([body.x, body.y], [12, 23]);
  });

  test('refuses bad values by name, and keeps what it had', () => {
    const world = new World();
    const body = world.add({ radius: 1, x: 3 });
    const before = world.checksum();
    assert.throws(() => world.add({ raduis: 1 }), /world.add: unknown option "raduis". Did you mean "radius"\?/);
    assert.throws(() => world.add({ radius: 1, vx: NaN }), { name: 'RangeError', message: /vx.*NaN/ });
    assert.throws(() => world.add({ x: 0, y: 0, width: 1, height: 1 }), /centre or the corner/);
    assert.throws(() => (body.x = '5'), { name: 'TypeError', message: /body.x.*"5"/ });
    assert.throws(() => (body.radius = -1), { name: 'RangeError', message: /radius.*-1/ });
    assert.throws(() => (body.restitution = 2), RangeError);
    assert.throws(() => (body.type = 'statc'), /Did you mean "static"/);
    assert.throws(() => (body.width = 3), /has no width/);
    assert.throws(() => body.applyImpulse(vec(Infinity, 0)), /applyImpulse: impulse.x/);
    for (const name of ['index', 'shape', 'sleeping', 'removed', 'drawX'])
      assert.throws(() => (body[name] = 1), TypeError);
    assert.throws(() => new World().remove(body), /another world/);
    assert.equal(world.checksum(), before);
  });

  test('slows as e^(-damping t)', () => {
    const world = new World();
    const body = world.add({ radius: 5, vx: 100, ...spin(10), damping: 2, spinDamping: 1 });
    steps(world, 60);
    near(body.vx, 100 * Math.exp(-2), 0.01);
    near(spinOf(body), 10 * Math.exp(-1), 0.001);
    near(body.x, 50 * (1 - Math.exp(-2)), 0.05);
  });

  test('falls by its gravity scale, under a gravity that is assigned later', () => {
    const world = new World();
    const bodies = [1, 0.5, 0, -1].map((gravityScale, i) => world.add({ radius: 1, x: 10 * i, gravityScale }));
    steps(world, 60);
    world.gravity = vec(0, 1000);
    steps(world, 60);
    for (const body of bodies) near(body.y, 500 * body.gravityScale, 0.01);
  });

  test('takes an impulse over its mass, and turns about its centre', () => {
    const world = new World();
    const body = world.add(box({ width: 6, height: 6, mass: 2 }));
    body.applyImpulse(vec(0, 12), vec(3, 0));
    assert.equal(body.vy, 6);
    near(spinOf(body), 36 / ((2 * 72) / 12), 1e-5);
    const fixed = world.add(box({ x: 50, width: 6, height: 6, fixedRotation: true }));
    fixed.applyImpulse(vec(0, 12), vec(53, 0));
    assert.equal(spinOf(fixed), 0);
  });

  test('feels a force through the next call alone, however many steps that takes', () => {
    for (const advance of [(world) => world.step(0.1), (world) => world.update(0.1)]) {
      const world = new World();
      const body = world.add({ radius: 1, mass: 2 });
      body.applyForce(vec(200, 0));
      advance(world);
      near(body.vx, 10, 1e-4);
      near(body.x, 0.5, 1e-4);
      advance(world);
      near(body.vx, 10, 1e-4);
    }
  });

  test("feels a 'step' listener's force for that one step", () => {
    const world = new World();
    const body = world.add({ radius: 1, mass: 2 });
    world.on('step', () => body.applyForce(vec(200, 0)));
    world.update(0.1);
    near(body.vx, 10, 1e-4);
  });

  test('travels by moveTo in one step, pushing what it meets, and stops', () => {
    const world = new World();
    const paddle = world.add(box({ width: 10, height: 60, type: 'kinematic' }));
    const puck = world.add({ radius: 5, x: 30 });
    paddle.moveTo(vec(100, 0));
    world.step();
    assert.deepEqual([paddle.x, paddle.vx], [100, 0]);
    assert.ok(puck.x >= 109.9 && puck.vx > 0, `the puck is at ${puck.x}`);
    paddle.moveTo(vec(100, 0), Object.values(turn(1))[0]);
    steps(world, 2);
    near(angleOf(paddle), 1, 1e-6);
    assert.throws(() => puck.moveTo(vec(0, 0)), /kinematic/);
  });

  test('passes through static and kinematic bodies if it is one itself', () => {
    const world = new World({ gravity: vec(0, 1000) });
    const [mover, post] = [
      world.add({ radius: 5, vx: 60, type: 'kinematic' }),
      world.add({ radius: 5, x: 30, type: 'static' }),
    ];
    steps(world, 60);
    near(mover.x, 60, 1e-3);
    assert.deepEqual([mover.y, post.x, post.y], [0, 30, 0]);
  });

  test('sleeps once supported, and wakes on an assignment, an impulse or lost support', () => {
    const wakers = [
      (body) => (body.vx = 1),
      (body) => (body.friction = 1),
      (body) => body.applyImpulse(vec(1, 0)),
      (_, floor) => floor.remove(),
      (_, floor) => (floor.y += 50),
      (body, floor, world) => world.ignore(body, floor),
      (_, __, world) => (world.gravity = vec(0, -10)),
    ];
    for (const wake of wakers) {
      const world = new World({ gravity: vec(0, 1000) });
      const floor = world.add(box({ y: 20, width: 200, height: 20, type: 'static' }));
      const body = world.add(box({ width: 20, height: 20 }));
      steps(world, 120);
      assert.ok(body.sleeping);
      assert.equal(world.stats.awake, 0);
      wake(body, floor, world);
      world.step();
      assert.ok(!body.sleeping, String(wake));
    }
  });

  test('stays awake while it drifts, however slowly, and in a world with no sleep', () => {
    const [world, restless] = [new World(), new World({ sleep: false })];
    const [drifter, still] = [world.add({ radius: 10, vx: 0.01 }), restless.add({ radius: 10 })];
    for (const one of [world, restless]) steps(one, 600);
    near(drifter.x, 0.1, 1e-4);
    assert.ok(!drifter.sleeping && !still.sleeping);
  });

  test('keeps its last values once removed, and gives up its index after the next step', () => {
    const world = new World();
    const body = world.add(ball({ radius: 2, x: 3, vx: 4, tag: 'old', data: 7 }));
    world.step();
    body.x = 3;
    body.remove();
    world.remove(body);
    assert.equal(world.add({ radius: 1, x: 50 }).index, 1);
    world.step();
    const heir = world.add({ radius: 1, x: 9 });
    Object.assign(body, { x: 100, radius: 50, tag: 'new' }).applyImpulse(vec(5, 0));
    body.remove();
    assert.deepEqual([body.removed, body.x, body.vx, body.radius, body.data], [true, 3, 4, 2, 7]);
    assert.deepEqual(
      [heir.index, heir.x, heir.vx, heir.radius, heir.tag, heir.data],
      [0, 9, 0, 1, undefined, undefined],
    );
    assert.equal(world.body(0), heir);
  });

  test('is still there after memory has grown', () => {
    const world = new World();
    const body = world.add({ radius: 1, x: 3, y: 4 });
    world.addMany({ radius: 1, x: Float32Array.from({ length: 50000 }, (_, i) => 10 + 3 * i) });
    assert.deepEqual([body.x, body.y], [3, 4]);
    body.vy = 60;
    world.step();
    near(body.y, 5, 1e-5);
    world.destroy();
  });
});

inBoth('a world', ({ World, vec, box }) => {
  test('adds many bodies as it would add each', () => {
    for (const shape of [
      { radius: [1, 2, 3] },
      box({ width: 2, height: 2 }),
      { ...box({ width: 2, height: 2 }), width: [1, 2, 3] },
    ]) {
      const options = {
        ...shape,
        x: Float32Array.of(0, 10, 20),
        vy: 5,
        restitution: [0, 1, 0.5],
        mass: [1, 2, 3],
        tag: 'a',
      };
      const [many, each] = [new World(), new World()];
      assert.deepEqual(many.addMany(options), Uint32Array.of(0, 1, 2));
      const pick = (i) => Object.entries(options).map(([name, value]) => [name, value.map ? value[i] : value]);
      times(3, (i) => each.add(Object.fromEntries(pick(i))));
      assert.deepEqual(many.toJSON(), each.toJSON());
    }
  });

  test('adds none of many if one is bad', () => {
    const world = new World();
    assert.throws(() => world.addMany({ radius: [1, 2, -3] }), /body 2: radius.*-3/);
    assert.throws(() => world.addMany({ radius: 1, x: [1, NaN] }), /x\[1\]/);
    assert.throws(() => world.addMany({ radius: [1, 2], x: [1] }), /x must be a list of 2/);
    assert.equal(world.state.count, 0);
  });

  test('lists its live bodies, and clears them', () => {
    const world = new World();
    const bodies = ['a', 'b', 'a', 'a'].map((tag, x) => world.add({ radius: 0.1, x, tag }));
    bodies[2].remove();
    assert.deepEqual(
      world.bodies.map(({ index }) => index),
      [0, 1, 3],
    );
    assert.deepEqual(world.indices('a'), Uint32Array.of(0, 3));
    assert.equal(world.body(2), undefined);
    world.clear();
    world.clear();
    assert.ok(bodies.every((body) => body.removed) && !world.bodies.length);
  });

  test('counts its bodies, contacts and energy', () => {
    const world = new World({ gravity: vec(0, 1000) });
    world.add(box({ y: 20, width: 200, height: 20, type: 'static' }));
    world.add(box({ width: 20, height: 20 }));
    world.add({ radius: 1, x: 500, mass: 2, vx: 30, gravityScale: 0 });
    steps(world, 10);
    const { bytes, kineticEnergy, ...counts } = world.stats;
    assert.deepEqual(counts, { bodies: 3, awake: 2, contacts: 1, impacts: 0, held: 0 });
    near(kineticEnergy, 900, 5);
    assert.ok(bytes > world.state.buffer.byteLength);
  });

  test('says so when it is used after destroy, which is safe twice and from a listener', () => {
    const world = new World();
    const body = world.add({ radius: 1, x: 3, vx: 60 });
    world.add({ radius: 1, x: 5.5 });
    world.on('begin', () => world.destroy());
    world.update(0.1);
    world.destroy();
    assert.ok(body.removed && body.x > 3);
    const calls = ['step', 'sync', 'snapshot', 'checksum', 'toJSON'].map((name) => () => world[name]());
    for (const call of [...calls, () => world.add({ radius: 1 }), () => world.query(vec(0, 0))])
      assert.throws(call, /destroyed/);
  });
});

inBoth('the state buffer', ({ World, vec }) => {
  test('is one buffer, and the same storage as the properties', () => {
    const world = new World();
    const [gone, body] = [world.add({ radius: 1 }), world.add({ radius: 1, x: 5 })];
    const { buffer, count: _, ...columns } = world.state;
    assert.ok(Object.values(columns).every((column) => column.buffer === buffer));
    gone.remove();
    assert.deepEqual([world.state.count, ...columns.alive.subarray(0, 2)], [2, 0, 1]);
    body.y = 7;
    columns.vx[1] = 60;
    assert.deepEqual([columns.y[1], body.vx], [7, 60]);
    world.step();
    assert.deepEqual([columns.x[1], columns.drawX[1]], [6, 6]);
  });

  test('keeps its columns until adding outgrows the capacity', () => {
    const world = new World({ capacity: 3 });
    const { x } = world.state;
    times(3, (i) => world.add({ radius: 1, x: 5 * i, vx: 60 }));
    const other = new World();
    other.addMany({ radius: 1, x: new Float32Array(100000) });
    other.destroy();
    world.step();
    assert.equal(world.state.x, x);
    assert.deepEqual([...x], [1, 6, 11]);
    world.add({ radius: 1, x: 20 });
    assert.deepEqual([...world.state.x.subarray(0, 4)], [1, 6, 11, 20]);
  });

  test("is seen by queries after sync, and by a 'step' listener", () => {
    const world = new World();
    const body = world.add({ radius: 1 });
    world.state.x[0] = 50;
    world.sync();
    assert.deepEqual([world.query(vec(50, 0)), body.drawX], [[body], 50]);
    let seen;
    world.on('step', () => (seen = world.query(vec(90, 0))));
    world.state.x[0] = 90;
    world.step();
    assert.deepEqual(seen, [body]);
  });

  test('moves hundreds of bodies just as assigning to each does', () => {
    const [written, assigned] = times(2, () => new World());
    for (const world of [written, assigned]) {
      times(400, (i) => world.add({ radius: 2, x: 9 * i, vx: i % 7, type: i % 50 ? 'dynamic' : 'static' }));
      world.body(333).remove();
      world.step();
    }
    for (const body of assigned.bodies.filter(({ index }) => index % 5))
      written.state.x[body.index] = body.x = 3 * body.index;
    written.state.x[301] = Infinity;
    assert.throws(() => written.sync(), /x\[301\].*Infinity/);
    written.state.x[301] = 903;
    for (const world of [written, assigned]) steps(world, 5);
    assert.equal(written.checksum(), assigned.checksum());
  });

  test('puts back a number that is not finite, names it, and does not advance', () => {
    for (const call of [(world) => world.step(), (world) => world.update(0.02), (world) => world.sync()]) {
      const world = new World();
      times(6, (i) => world.add({ radius: 1, x: 5 * i, vy: 60 }));
      world.on('step', () => assert.fail('it stepped'));
      const before = world.checksum();
      world.state.vy[4] = NaN;
      assert.throws(() => call(world), { name: 'RangeError', message: /vy\[4\].*NaN/ });
      assert.deepEqual([world.state.vy[4], world.time, world.checksum()], [60, 0, before]);
    }
  });
});

inBoth('addMany', ({ World }) => {
  test('gives each character the step that add would give it', () => {
    const [world, radius] = [new World(), [0.3, 3]];
    const many = Array.from(world.addMany({ type: 'character', radius }), (index) => world.body(index).stepHeight);
    const single = radius.map((one) => world.add({ type: 'character', radius: one }).stepHeight);
    assert.deepEqual(many, single);
  });
});
