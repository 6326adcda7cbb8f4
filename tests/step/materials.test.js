// Blows, contact forces, belts, rolling friction, mass, and the parts of a compound.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { below, inBoth, near, SPACES, steps, times } from '../support/spaces.js';
import { cube, onFloor } from '../support/step-cases.js';

const forceOn = (body) => body.contacts().reduce((sum, { force }) => sum + force, 0);

function logOf(world, ...selectors) {
  const log = [];
  world.on(...selectors, (...given) => log.push(given));
  return log;
}

inBoth('blows and forces', (space) => {
  const { ball, box, dim } = space;

  test("a resting box's contact forces add up to its weight, awake and asleep", () => {
    const world = onFloor(space);
    const body = world.add(cube(space, 40, { y: -20, mass: 3 }));
    for (const count of [15, 100]) {
      steps(world, count);
      near(forceOn(body) / 3000, 1, 0.02, 'the share of its weight');
    }
    assert.ok(body.sleeping);
  });

  test('a settled pile and a rolling ball fire no hit', () => {
    const world = onFloor(space, { sleep: false });
    times(10, (i) => world.add(cube(space, 20, { x: 21 * (i % 5) + 10 * (i > 4), y: i > 4 ? -30 : -10 })));
    world.add(ball({ x: 300, y: -10, radius: 10, vx: 200 }));
    steps(world, 60);
    const hits = logOf(world, 'hit');
    steps(world, 200);
    assert.deepEqual(hits, []);
  });

  test('a plank that topples hits the floor that it already touches', () => {
    const world = onFloor(space);
    const plank = world.add(box({ y: -50.5, width: 8, height: 100, depth: 40, friction: 1, ...space.turn(0.2) }));
    steps(world, 10);
    const hits = logOf(world, 'hit');
    steps(world, 120);
    near(Math.abs(space.angleOf(plank)), Math.PI / 2, 0.01);
    // A rod that falls about its foot lands its tip at the root of 3 g L.
    near(Math.max(...hits.map(([, , { speed }]) => speed)) / Math.sqrt(3e5), 1, 0.15, 'the share of that speed');
  });

  test('a first touch is a hit, and entering a sensor is not', () => {
    const world = onFloor(space);
    world.add(cube(space, 40, { y: -60, type: 'static', sensor: true }));
    world.add(ball({ y: -135, radius: 10, mass: 2 }));
    const hits = logOf(world, 'hit');
    steps(world, 90);
    assert.equal(hits.length, 1);
    near(hits[0][2].speed, 500, 2);
    near(hits[0][2].impulse, 1000, 40);
  });

  test('a rock that lands on a plank has no event with the block under that', () => {
    const world = onFloor(space);
    world.add(cube(space, 60, { y: -30, tag: 'block' }));
    world.add(box({ y: -65, width: 120, height: 10, depth: 60 }));
    steps(world, 10);
    world.add(ball({ y: -410, radius: 20, density: 3, tag: 'rock' }));
    const logs = ['begin', 'hit'].map((name) => logOf(world, name, 'rock', 'block'));
    steps(world, 120);
    assert.deepEqual(logs, [[], []]);
  });

  test('sleep and wake are announced once each, by tag', () => {
    const world = onFloor(space);
    const [body] = ['crate', 'other'].map((tag, i) => world.add(cube(space, 20, { x: 50 * i, y: -10, tag })));
    const [slept, woke] = ['sleep', 'wake'].map((name) => logOf(world, name, 'crate'));
    steps(world, 90);
    body.vy = -100;
    steps(world, 2);
    assert.deepEqual([slept, woke], [[[body]], [[body]]]);
  });

  test('rolling friction stops a ball in the textbook distance, and leaves its spin alone in the air', () => {
    const world = onFloor(space);
    const rolling = { radius: 10, vx: 200, ...space.spin(20), rollingFriction: 0.05 };
    const [roller, flier] = [-10, -1e5].map((y) => world.add(ball({ y, ...rolling })));
    steps(world, 420);
    near(roller.x / (dim === 2 ? 600 : 560), 1, 0.03, 'the share of that distance');
    assert.equal(space.spinOf(flier), 20);
  });

  test('a belt carries a box at the speed along its surface, and stays where it is', () => {
    const world = onFloor(space);
    const belt = world.add(
      box({ y: -50, width: 900, height: 10, type: 'static', surfaceVelocity: space.vec(80, -99) }),
    );
    const body = world.add(cube(space, 20, { y: -65 }));
    steps(world, 120);
    near(body.vx, 80, 0.1);
    near(body.y, -65, 0.1);
    belt.surfaceVelocity = space.vec(0, 0);
    steps(world, 90);
    assert.ok(body.sleeping && belt.x === 0);
  });
});

inBoth('mass', (space) => {
  const { World, ball, box, vec, dim } = space;
  const aboutZ = ({ inertia }) => inertia.z ?? inertia;

  test('parts of different density have the exact mass, centre and inertia', () => {
    const parts = [box({ width: 2, height: 2, depth: 1, density: 3 }), box({ x: 4, width: 2, height: 2, depth: 1 })];
    const body = new World().add({ shape: 'compound', parts });
    near(body.mass, 16, 1e-5);
    near(body.centerOfMass.x, 1, 1e-6);
    near(aboutZ(body), (16 * 8) / 12 + 12 + 4 * 9, 1e-4);
  });

  test('a low centre of mass rights a ball, and null puts it back', () => {
    const world = onFloor(space);
    const body = world.add(ball({ y: -20, radius: 20, centerOfMass: vec(0, 10), spinDamping: 2, ...space.turn(2) }));
    steps(world, 900);
    near(Math.sin(space.angleOf(body) / 2), 0, 0.02);
    body.centerOfMass = null;
    assert.equal(body.centerOfMass.y, 0);
  });

  test('a torque and a spin impulse turn a body by its inertia', () => {
    const world = new World();
    const about = (size) => (dim === 2 ? size : vec(0, 0, size));
    const body = world.add(cube(space, 10, { inertia: dim === 2 ? 50 : vec(50, 50, 50) }));
    body.applySpinImpulse(about(100));
    body.applyTorque(about(600));
    steps(world, 2);
    near(space.spinOf(body), 2.2, 1e-5);
  });

  test('scale grows a body with its mass and its anchors, and sizes read back as they were', () => {
    const world = onFloor(space);
    const body = world.add(cube(space, 20, { y: -10 }));
    const hung = world.add(ball({ x: 200, y: -200, radius: 10 }));
    const joint = world.join(hung, null, { type: 'hinge', at: vec(200, -210) });
    const { mass } = body;
    body.scale = hung.scale = 2;
    steps(world, 60);
    assert.deepEqual([body.width, body.mass / mass], [20, 2 ** dim]);
    near(body.y, -20, 0.1);
    near(hung.y - joint.anchors().by, 20, 0.1);
  });

  test('a fixed axis holds against gravity, blows and joints', () => {
    const world = onFloor(space);
    const bead = world.add(cube(space, 20, { y: -100, fixedPosition: ['y'] }));
    world.add(ball({ x: -60, y: -160, vx: 300, vy: 200, radius: 10, density: 9 }));
    world.join(world.add(ball({ y: -50, radius: 5 })), bead, { type: 'distance' });
    steps(world, 60, () => assert.equal(bead.y, -100));
    below(20, bead.x);
  });

  test('a disabled body is out of steps and queries with its joints, and comes back as it was', () => {
    const world = onFloor(space);
    const body = world.add(ball({ y: -100, radius: 10, vx: 5 }));
    const hung = world.add(ball({ y: -50, radius: 5 }));
    world.join(hung, body, { type: 'distance' });
    body.enabled = false;
    steps(world, 60);
    assert.deepEqual([world.query(vec(0, -100)), body.x, body.y, body.vx], [[], 0, -100, 5]);
    near(hung.y, -5, 0.1);
    body.enabled = true;
    steps(world, 120);
    near(Math.hypot(body.x - hung.x, body.y - hung.y), 50, 0.5);
  });

  test('setShape keeps the body, its joints and its listeners', () => {
    const world = onFloor(space);
    const body = world.add(ball({ y: -100, radius: 5 }));
    const joint = world.join(body, null, { type: 'distance', to: vec(0, -200), max: 500 });
    const begun = logOf(world, 'begin', body);
    body.setShape(cube(space, 40));
    steps(world, 90);
    near(body.y, -20, 0.1);
    assert.deepEqual([body.width, body.radius, joint.removed, begun.length], [40, undefined, false, 1]);
  });

  test('bad values are refused by name, and change nothing', () => {
    const world = new World();
    const body = world.add(cube(space, 10));
    const before = world.checksum();
    for (const [name, value] of [
      ['inertia', dim === 2 ? -1 : vec(1, -1, 1)],
      ['fixedPosition', ['w']],
      ['centerOfMass', vec(NaN, 0)],
      ['rollingFriction', -1],
      ['scale', 0],
      ['surfaceVelocity', 3],
      ['enabled', 'no'],
    ]) {
      assert.throws(() => (body[name] = value), new RegExp(name));
      assert.throws(() => world.add(cube(space, 10, { [name]: value })), new RegExp(name));
    }
    assert.equal(world.checksum(), before);
  });

  if (dim === 3) {
    test('a body with two fixed axes of rotation turns only about the third', () => {
      const world = onFloor(space);
      const body = world.add(cube(space, 20, { y: -50, fixedRotation: ['x', 'z'], spinX: 3, spinY: 2, vx: 300 }));
      steps(world, 60);
      assert.deepEqual([body.rotation.x, body.rotation.z].map(Math.abs), [0, 0]);
      below(0.1, body.rotation.y);
    });
  }
});

test('a plank that slides askew keeps to its line, in 3D', () => {
  const { World, box } = SPACES[3];
  const world = new World({ gravity: [0, -10, 0] });
  world.add(box({ type: 'static', y: -0.5, width: 100, height: 1, depth: 100 }));
  const rotation = { x: 0, y: Math.sin(0.3), z: 0, w: Math.cos(0.3) };
  const plank = world.add(box({ y: 0.25, width: 4, height: 0.5, depth: 1, rotation, vx: 6.4, vz: 4.8, friction: 0.5 }));
  steps(world, 150);
  near(Math.atan2(plank.z, plank.x), Math.atan2(4.8, 6.4), 0.005);
});
