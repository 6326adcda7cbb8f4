// Listeners, sensors and ignored pairs.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inBoth, near, steps, times } from '../support/spaces.js';

function logOf(world) {
  const log = [];
  for (const type of ['begin', 'end']) world.on(type, (a, b) => log.push(`${type} ${[a.tag, b.tag].sort().join(' ')}`));
  return log;
}

inBoth('events', ({ World, vec, box, bounds }) => {
  const headOn = (options) => {
    const world = new World();
    const a = world.add({ radius: 10, mass: 2, vx: 100, restitution: 1, tag: 'a' });
    return { world, a, b: world.add({ radius: 10, mass: 2, x: 62.5, tag: 'b', ...options }) };
  };
  const resting = () => {
    const world = new World({ gravity: vec(0, 1000) });
    const floor = world.add(box({ y: 20, width: 200, height: 20, type: 'static', tag: 'floor' }));
    return { world, floor, crate: world.add(box({ y: -5, width: 20, height: 20, tag: 'crate' })) };
  };

  test("a 'begin' tells the place, normal, speed, impulse and time, in the order of the tags", () => {
    const { world, a, b } = headOn();
    const calls = [];
    for (const selectors of [['a', 'b'], ['b', 'a'], [b], [a, 'b'], ['a', 'a'], ['c']])
      world.on('begin', ...selectors, (...call) => calls.push(call));
    steps(world, 60);
    assert.deepEqual(
      calls.map(([first, second, { nx }]) => [first.tag, second.tag, nx]),
      [
        ['a', 'b', 1],
        ['b', 'a', -1],
        ['b', 'a', -1],
        ['a', 'b', 1],
      ],
    );
    for (const [name, value] of Object.entries({ x: 52.5, y: 0, ny: 0, speed: 100, impulse: 200, time: 0.425 }))
      near(calls[0][2][name], value, 1e-3, name);
  });

  test('each bounce within one step has its begin and end, in time order', () => {
    const world = new World({ bounds: bounds({ width: 100, height: 100 }) });
    world.add({ radius: 10, x: 50, y: 50, vx: 24000, restitution: 1, tag: 'ball' });
    const [log, moments] = [logOf(world), []];
    world.on('begin', (_, wall, { time }) => moments.push([wall.data, Math.round(time * 24000)]));
    world.step();
    assert.deepEqual(
      moments,
      times(5, (i) => [i % 2 ? 'left' : 'right', 40 + 80 * i]),
    );
    assert.deepEqual(
      log,
      times(10, (i) => `${i % 2 ? 'end' : 'begin'} ball bounds`),
    );
  });

  test('falling asleep is not parting, and removal is', () => {
    const { world, floor, crate } = resting();
    const log = logOf(world);
    steps(world, 200);
    assert.ok(crate.sleeping);
    assert.deepEqual([log, crate.touching(), crate.touching('other')], [['begin crate floor'], [floor], []]);
    assert.ok(crate.contacts().length > 0);
    for (const { body, y, ny } of crate.contacts()) {
      assert.equal(body, floor);
      near(y, 10, 0.2);
      near(ny, -1, 1e-4);
    }
    crate.remove();
    world.step();
    assert.deepEqual([log.slice(1), floor.touching()], [['end crate floor'], []]);
  });

  test("an 'end' after clear gives bodies that nobody had asked for, with their last values", () => {
    const world = new World();
    world.addMany({ radius: 5, x: [0, 8], sensor: true, tag: ['a', 'b'] });
    world.step();
    const ends = [];
    world.on('end', 'a', 'b', (a, b) => ends.push([a.removed, b.x, b.radius, b.sensor]));
    world.clear();
    world.step();
    assert.deepEqual(ends, [[true, 8, 5, true]]);
  });

  test('a listener stops when it is unsubscribed, even by another in the same event', () => {
    const { world } = headOn();
    let calls = 0;
    world.on('begin', () => (stop(), stop()));
    const stop = world.on('begin', () => calls++);
    steps(world, 60);
    assert.equal(calls, 0);
  });

  test('a bullet that is removed on its first hit hits once', () => {
    const world = new World();
    const bullet = world.add({ radius: 1, vx: 6000, sensor: true, tag: 'bullet' });
    const targets = [30, 60].map((x) => world.add({ radius: 5, x, tag: 'target' }));
    const log = logOf(world);
    world.on('begin', 'bullet', 'target', (a, b) => (a.remove(), b.remove()));
    steps(world, 3);
    assert.deepEqual(log, ['begin bullet target', 'end bullet target']);
    assert.deepEqual([bullet.removed, world.query({ radius: 1000 }, { sensors: true })], [true, [targets[1]]]);
  });

  test('a listener may add, clear and query, but not step, snapshot or restore', () => {
    const { world } = headOn();
    const start = world.snapshot();
    world.on('begin', () => {
      for (const call of [
        () => world.step(),
        () => world.update(1),
        () => world.snapshot(),
        () => world.restore(start),
      ])
        assert.throws(call, /a listener may not/);
      world.clear();
      world.addMany({ radius: 1, x: times(3000, (i) => 5 * i) });
      assert.equal(world.query(vec(0, 0)).length, 1);
    });
    steps(world, 60);
    assert.equal(world.bodies.length, 3000);
  });

  test('when a listener throws, the rest run, and the completed step throws that error', () => {
    const { world, b } = headOn();
    const problem = new Error('from the game');
    world.on('begin', () => {
      throw problem;
    });
    const log = logOf(world);
    assert.throws(
      () => world.step(0.5),
      (error) => error === problem,
    );
    assert.deepEqual([log, world.time, b.vx], [['begin a b', 'end a b'], 0.5, 100]);
    world.step();
  });

  test("'step' comes before each fixed step", () => {
    const world = new World();
    const calls = [];
    world.on('step', (seconds) => calls.push([seconds, world.time]));
    world.update(2 / 60);
    assert.deepEqual(calls, [
      [1 / 60, 0],
      [1 / 60, 1 / 60],
    ]);
    assert.throws(() => world.on('begn', () => {}), /Did you mean "begin"/);
    assert.throws(() => world.on('step', 'a', () => {}), /no tag/);
  });

  test('a sensor pushes nothing, and reports a body that crosses it within one step', () => {
    for (const seconds of [1 / 60, 1]) {
      const { world, a, b } = headOn({ sensor: true });
      a.vx = 100 / seconds;
      const log = logOf(world);
      world.step(seconds);
      assert.deepEqual([log, b.x, b.vx], [['begin a b', 'end a b'], 62.5, 0]);
      near(a.x, 100, 1e-3);
    }
  });

  test('a sensor reports every type of body, sensors too, unless both are static', () => {
    const types = ['dynamic', 'static', 'kinematic'];
    for (const [own, other, sensor] of types.flatMap((a) =>
      types.flatMap((b) => [
        [a, b, false],
        [a, b, true],
      ]),
    )) {
      const world = new World();
      const log = logOf(world);
      const zone = world.add({ radius: 10, type: own, sensor: true, tag: 'a' });
      world.add({ radius: 10, x: 5, type: other, sensor, tag: 'b' });
      steps(world, 100);
      const expected = own === 'static' && other === 'static' ? [] : ['begin a b', 'end a b'];
      assert.deepEqual(log, expected.slice(0, 1), `${own} and ${other}`);
      zone.x = 100;
      world.step();
      assert.deepEqual(log, expected, `${own} and ${other}`);
    }
  });

  test('a sensor that is put on a sleeping body reports it', () => {
    const { world } = resting();
    steps(world, 200);
    const log = logOf(world);
    world.add({ radius: 3, type: 'static', sensor: true, tag: 'zone' });
    steps(world, 2);
    assert.deepEqual(log, ['begin crate zone']);
  });

  test('ignored tags and bodies pass through each other with no events, until that is turned off', () => {
    for (const pick of [() => ['a', 'b'], (a) => ['b', a], (a, b) => [a, b]]) {
      const { world, a, b } = headOn();
      const log = logOf(world);
      times(2, () => world.ignore(...pick(a, b)));
      steps(world, 60);
      assert.deepEqual([log, a.vx], [[], 100]);
      world.ignore(...pick(a, b).reverse(), false);
      a.vx = -100;
      steps(world, 60);
      assert.deepEqual([log.length, b.vx], [2, -100]);
    }
  });

  test("a rule follows a tag to bodies that get it later, and does not pass to a removed body's heir", () => {
    const { world, a, b } = headOn();
    world.ignore(a, b);
    world.ignore('a', 'ghost');
    b.remove();
    world.step();
    const [heir, ghost] = [world.add({ radius: 10, mass: 2, x: 80 }), world.add({ radius: 10, x: 30 })];
    ghost.tag = 'ghost';
    steps(world, 60);
    assert.deepEqual([heir.index, heir.vx, ghost.vx], [b.index, 100, 0]);
  });

  test('a sensor notices when it starts or stops ignoring a kinematic body at rest', () => {
    for (const byTag of [false, true]) {
      const world = new World();
      const pair = [
        { type: 'kinematic', tag: 'door' },
        { type: 'static', sensor: true, tag: 'zone' },
      ].map((options) => world.add({ radius: 9, ...options }));
      const log = logOf(world);
      for (const on of [false, true, false, true]) {
        world.ignore(...pair.map((body) => (byTag ? body.tag : body)), on);
        steps(world, 3);
      }
      assert.deepEqual(log, ['begin door zone', 'end door zone', 'begin door zone', 'end door zone']);
    }
  });

  test('ignoring a pair that touches ends it', () => {
    const { world, crate } = resting();
    const log = logOf(world);
    steps(world, 200);
    world.ignore('crate', 'floor');
    steps(world, 30);
    assert.deepEqual(log, ['begin crate floor', 'end crate floor']);
    assert.ok(crate.y > 100);
  });
});
