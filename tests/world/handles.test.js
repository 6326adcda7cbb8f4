// A body's vectors and frames, a world's clock and checksum, and both inside a Proxy.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { axisAngle, World as World3D } from 'carom/3d';
import { inBoth, near, steps } from '../support/spaces.js';

const nearPoint = (actual, expected) => Object.keys(expected).forEach((k) => near(actual[k], expected[k], 1e-4, k));

/** Wraps all that is got from an object too, as reactive state does. */
const deep = (object) =>
  new Proxy(object, {
    get(target, key, receiver) {
      const value = Reflect.get(target, key, receiver);
      return typeof value === 'object' && value && !Object.isFrozen(value) ? deep(value) : value;
    },
  });

inBoth('handles', ({ World, vec, ball, box, turn, spin }) => {
  test('position and velocity are options and properties, and read back frozen', () => {
    const world = new World();
    const body = world.add(ball({ radius: 1, position: vec(3, 4), velocity: Object.values(vec(60, 0)) }));
    assert.deepEqual([body.x, body.y, body.vx], [3, 4, 60]);
    body.position = vec(10, 20);
    body.velocity = vec(0, 120);
    world.update(1.5 / 60);
    nearPoint(body.position, vec(10, 22));
    nearPoint(body.drawPosition, vec(10, 21));
    assert.deepEqual(body.velocity, vec(0, 120));
    assert.throws(() => (body.position.x = 1), TypeError);
    assert.throws(() => (body.drawPosition = vec(0, 0)), /read-only/);
    assert.throws(() => (body.position = vec(1, NaN)), /position\.y must be a finite/);
    assert.equal(body.x, 10);
    assert.throws(() => world.add({ radius: 1, x: 1, position: vec(0, 0) }), /give x or position, but not both/);
  });

  test('points map between a body and the world', () => {
    const body = new World().add(box({ width: 4, height: 2, x: 10, y: 20, vx: 1, ...turn(Math.PI / 2), ...spin(3) }));
    nearPoint(body.toWorld(vec(2, 1)), vec(9, 22));
    nearPoint(body.toLocal(vec(9, 22)), vec(2, 1));
    nearPoint(body.velocityAt(vec(9, 22)), vec(1 - 3 * 2, -3));
    body.remove();
    nearPoint(body.toWorld(vec(2, 1)), vec(9, 22));
  });

  test('timeScale multiplies the time of update, and not of step', () => {
    const world = new World({ timeScale: 0.5 });
    assert.equal(world.update(0.2), 6);
    world.timeScale = 0;
    assert.equal(world.update(0.2), 0);
    world.step(1);
    near(world.time, 1.1, 1e-9);
    world.timeScale = 10;
    assert.equal(world.update(0.1), 60);
    assert.equal(World.fromJSON(world.toJSON()).timeScale, 10);
    assert.throws(() => (world.timeScale = -1), /timeScale must be from 0/);
  });

  test('checksums tell ignored tags and the clock apart, but not the order in which tags were first used', () => {
    const sum = (options, ...rules) => {
      const world = new World(options);
      for (const rule of rules) world.ignore(...rule);
      world.addMany({ radius: 1, x: [0, 5, 10], tag: ['a', 'b', 'c'] });
      return world.checksum();
    };
    const sums = [sum({}), sum({}, 'ab'), sum({}, 'ac'), sum({}, 'ax'), sum({}, 'ay'), sum({ timeStep: 0.01 })];
    sums.push(sum({ timeScale: 2 }));
    assert.equal(new Set(sums).size, sums.length);
    assert.equal(sum({}, 'ab', 'cc'), sum({}, 'cc', 'ba'));
  });

  test("a listener that is added while a pair touches gets no 'end' without a 'begin'", () => {
    const world = new World({ gravity: vec(0, 1000) });
    world.add(box({ width: 100, height: 10, y: 5, type: 'static' }));
    const body = world.add(ball({ radius: 5, y: -6 }));
    const [early, late] = [[], []];
    const listen = (log) => ['begin', 'end'].forEach((type) => world.on(type, () => log.push(type)));
    listen(early);
    steps(world, 20);
    listen(late);
    for (let jumps = 2; jumps--; steps(world, 40)) body.vy = -200;
    assert.deepEqual(early, ['begin', 'end', 'begin', 'end', 'begin']);
    assert.deepEqual(late, ['begin', 'end', 'begin']);
  });

  test('a world and a body work inside a Proxy', () => {
    const world = deep(new World());
    const body = deep(world.add(ball({ radius: 1, mass: 1 })));
    const other = world.add(ball({ radius: 1, x: 5 }));
    const met = [];
    world.on('begin', body, (_, second) => met.push(second));
    body.applyImpulse(vec(5, 0));
    body.tag = 'held';
    world.step(1);
    assert.deepEqual([met.length, met[0] === other, body.tag], [1, true, 'held']);
    assert.equal(world.query(body).length, 0);
    world.remove(body);
    assert.deepEqual([body.removed, world.bodies.length], [true, 1]);
  });

  test("another engine's word for an option is answered with Carom's", () => {
    const answers = { frictionAir: '"damping"', isStatic: "type: 'static'", xv: '"vx"' };
    for (const [word, answer] of Object.entries(answers))
      assert.throws(() => new World().add({ radius: 1, [word]: 1 }), new RegExp(`Did you mean ${answer}\\?`));
  });
});

test('addMany takes the columns of rotations in 3D, and drawRotation is blended', () => {
  const world = new World3D();
  world.addMany({ shape: 'box', width: 1, height: 1, depth: 1, x: [0, 5], qz: [0, 1], qw: 1, spinZ: 6 });
  nearPoint(world.body(1).rotation, axisAngle([0, 0, 1], Math.PI / 2));
  world.update(1.5 / 60);
  nearPoint(world.body(0).drawRotation, axisAngle([0, 0, 1], 0.05));
  assert.throws(() => world.addMany({ radius: 1, qw: [1, 0] }), /body 1: rotation has length 0/);
  assert.equal(world.bodies.length, 2);
});
