// What joints read out, and the parts of machines: servos, stops, cones, gears and pulleys.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { hingeIn } from '../support/joints.js';
import { below, inBoth, near, SPACES, steps } from '../support/spaces.js';

const G = 1000;

inBoth('machines', (space) => {
  const { World, dim, vec, ball, box, spin, spinOf } = space;
  const hinge = hingeIn(space);
  const falling = () => new World({ gravity: vec(0, G) });
  const arm = (world, more) => world.add(box({ x: 50, width: 100, height: 10, depth: 10, mass: 2, ...more }));

  test("a rod's force is the weight on it, with its sign, awake and asleep", () => {
    const world = falling();
    const rods = [100, -100].map((y, i) =>
      world.join(world.add(ball({ x: 99 * i, y, radius: 5, mass: 3 })), null, { type: 'distance', to: vec(99 * i, 0) }),
    );
    for (const count of [5, 120]) {
      steps(world, count);
      near(rods[0].force / (3 * G), 1, 0.02, 'tension');
      near(rods[1].force / (3 * G), -1, 0.02, 'compression');
    }
    assert.ok(rods[0].a.sleeping);
    near(rods[0].position, 100, 0.01);
  });

  test('a weld bears the torque of its arm, and breaks past breakTorque', () => {
    const world = falling();
    const [weak, strong] = [0.95, 1.05].map((share, i) =>
      world.join(arm(world, { y: 99 * i }), null, { type: 'weld', at: vec(0, 99 * i), breakTorque: share * 100 * G }),
    );
    steps(world, 10);
    assert.deepEqual([weak.removed, strong.removed], [true, false]);
    near(strong.torque / (100 * G), 1, 0.02, 'torque');
    near(strong.force / (2 * G), 1, 0.02, 'force');
  });

  test("a hinge's angle counts whole turns, and a slider reads its position and speed", () => {
    const world = new World();
    const turning = world.join(world.add(ball({ radius: 10, ...spin(7) })), null, hinge(0, 0));
    const cart = world.add(ball({ x: 100, radius: 5, vx: 30 }));
    const sliding = world.join(cart, null, { type: 'slider', axis: vec(1, 0) });
    steps(world, 180);
    [21, 7, 90, 30].forEach((right, i) =>
      near([turning.angle, turning.speed, sliding.position, sliding.speed][i], right, 0.01),
    );
    assert.throws(() => (turning.angle = 1), /read-only/);
  });

  test('a servo goes to its target, unless motorForce is too little or motorSpeed overrides it', () => {
    const world = falling();
    const joint = world.join(arm(world), null, hinge(0, 0, { target: -1, frequency: 10, dampingRatio: 1 }));
    steps(world, 60);
    near(joint.angle, -1, 0.01);
    joint.motorForce = 10 * G;
    steps(world, 50);
    below(1.4, joint.angle, 'it falls, so its angle');
    Object.assign(joint, { motorForce: Infinity, motorSpeed: 2 });
    steps(world, 5);
    near(joint.speed, 2, 0.01);
  });

  test("a slider's spring has its frequency", () => {
    const world = falling();
    const options = { type: 'slider', axis: vec(0, 1), target: 20, frequency: 2, dampingRatio: 1 };
    const joint = world.join(world.add(ball({ radius: 5 })), null, options);
    steps(world, 120);
    near(joint.position, 20 + G / (4 * Math.PI) ** 2, 0.1);
  });

  test('a weld with a frequency bends, by a quarter as much at twice the frequency', () => {
    const [soft, stiff] = [5, 10].map((frequency) => {
      const world = falling();
      const body = arm(world);
      world.join(body, null, { type: 'weld', at: vec(0, 0), frequency });
      steps(world, 120);
      return body.y;
    });
    below(0.5, soft, 'sag');
    near(soft / stiff, 4, 0.2);
  });

  for (const ratio of [1, 2.5, -0.5]) {
    test(`gears of ratio ${ratio} slip under 0.05 radians in 100 turns against a brake`, () => {
      const world = new World();
      const [a, b] = [0, 100].map((x) => world.add(ball({ x, radius: 20, mass: 1 })));
      const braked = world.join(a, null, hinge(0, 0, { motorForce: 5000 }));
      const driven = world.join(b, null, hinge(100, 0, { motorSpeed: 10 * Math.PI }));
      world.join(a, b, { type: 'gear', ratio });
      steps(world, 1200);
      near(driven.angle, 200 * Math.PI, 0.5);
      near(braked.angle, -ratio * driven.angle, 0.05);
      near(spinOf(a), -ratio * spinOf(b), 0.01);
    });
  }

  for (const ratio of [1, 2]) {
    test(`Atwood's machine with ratio ${ratio} has the textbook acceleration, and its cord can go slack`, () => {
      const world = falling();
      const [a, b] = [3, 2].map((mass, i) => world.add(ball({ x: 100 * i, y: 300, radius: 5, mass })));
      const cord = world.join(a, b, { type: 'pulley', over: [vec(0, 0), vec(100, 0)], ratio });
      steps(world, 30);
      const fall = (G * (3 - 2 / ratio)) / (3 + 2 / ratio ** 2);
      near(a.vy / (fall / 2), 1, 0.02, 'acceleration');
      near(cord.force / (3 * (G - fall)), 1, 0.02, 'tension');
      a.vy = b.vy = -300;
      steps(world, 6);
      near(a.vy, -200, 0.1, 'free flight');
    });
  }

  test('a machine that is stored and loaded goes on as it was', () => {
    const world = falling();
    const [a, b, c, d] = [0, 100, 200, 300].map((x) => world.add(ball({ x, y: 100, radius: 20, mass: 1 + x })));
    world.join(a, null, hinge(0, 100, { target: 9, frequency: 0.5, color: 'red', data: { name: 'servo' } }));
    world.join(b, null, hinge(100, 100, { breakTorque: 1e9, color: null }));
    world.join(a, b, { type: 'gear', ratio: 3 });
    world.join(c, d, { type: 'pulley', over: [vec(200, 0), vec(300, 0)], ratio: 1.4 });
    steps(world, 30);
    const copy = World.fromJSON(JSON.stringify(world));
    assert.equal(JSON.stringify(copy), JSON.stringify(world));
    assert.deepEqual([copy.joints[0].data, copy.joints[1].color], [{ name: 'servo' }, null]);
    for (const each of [world, copy]) steps(each, 30);
    near(copy.joints[1].angle, world.joints[1].angle, 1e-3);
    near(copy.bodies[3].y, d.y, 1e-2);
  });

  test('an option that does not suit the type, or a machine that makes no sense, is refused by name', () => {
    const world = new World();
    const [a, b] = [0, 100].map((x) => world.add(ball({ x, radius: 5 })));
    for (const [other, options, message] of [
      [b, { type: 'hinge', ratio: 2 }, /unknown hinge option "ratio"/],
      [b, { type: 'weld', target: 1 }, /unknown weld option "target"/],
      [b, { type: 'gear', ratio: 0 }, /ratio must be a number other than 0/],
      [null, { type: 'gear' }, /gear/],
      [b, { type: 'pulley' }, /over/],
      [b, { type: 'pulley', over: [vec(0, 0)] }, /over must be two points/],
      [b, { type: 'pulley', over: [vec(0, -9), vec(9, -9)], ratio: -1 }, /ratio/],
    ]) {
      assert.throws(() => world.join(a, other, options), message);
    }
    assert.deepEqual(world.joints, []);
  });

  if (dim === 2) {
    test("a wheel's travel ends at its stops", () => {
      const world = falling();
      const options = { type: 'wheel', axis: [0, 1], frequency: 0.5, min: -5, max: 8 };
      const joint = world.join(world.add({ radius: 10 }), null, options);
      steps(world, 60);
      near(joint.position, 8, 0.05);
      world.gravity = [0, -G];
      steps(world, 60);
      near(joint.position, -5, 0.05);
    });
  }
});

describe('machines, 3D only', () => {
  const { World, rotate, axisAngle } = SPACES[3];
  const limb = (world, more) => world.add({ shape: 'box', z: 0.5, width: 0.2, height: 0.2, depth: 1, ...more });
  const leanOf = (body) => Math.acos(rotate([0, 0, 1], body.rotation).z);

  test('a ball joint keeps to its cone and its twist', () => {
    const world = new World({ gravity: [0, -9.81, 0] });
    const body = limb(world, { spinZ: 10, vx: 2 });
    const joint = world.join(body, null, { type: 'ball', at: [0, 0, 0], swing: 0.5, min: -0.3, max: 0.4 });
    steps(world, 300, () => {
      below(leanOf(body), 0.53, 'swing');
      near(joint.angle, 0.05, 0.38, 'twist');
    });
    near(leanOf(body), 0.5, 0.01);
  });

  test("a ball joint's spring turns it to its target, and with no spring motorForce is friction", () => {
    const world = new World();
    const [sprung, braked] = [limb(world), world.add({ shape: 'sphere', x: 5, radius: 1, mass: 2.5, spinY: 3 })];
    world.join(sprung, null, { type: 'ball', at: [0, 0, 0], target: axisAngle([1, 0, 0], 1), frequency: 3 });
    world.join(braked, null, { type: 'ball', motorForce: 1 });
    steps(world, 120);
    near(rotate([0, 0, 1], sprung.rotation).y, -Math.sin(1), 0.01);
    near(braked.spinY, 1, 0.02);
  });

  test('gears turn about axes of their own', () => {
    const world = new World();
    const [a, b] = [0, 5].map((x) => world.add({ shape: 'sphere', x, radius: 1 }));
    world.join(a, null, { type: 'hinge', axis: [1, 0, 0] });
    world.join(b, null, { type: 'hinge', axis: [0, 1, 0], motorSpeed: 2 });
    world.join(a, b, { type: 'gear', axis: [1, 0, 0], otherAxis: [0, 1, 0], ratio: 3 });
    steps(world, 30);
    near(a.spinX, -6, 0.01);
  });

  test('a rope hangs a weight, which a drag along a ray lifts at the distance where it was grabbed', () => {
    const world = new World({ gravity: [0, -9.81, 0] });
    const weight = world.add({ shape: 'sphere', y: -3.3, radius: 0.3, mass: 50 });
    world.rope(null, weight, { from: [0, 0, 0], to: [0, -3, 0], links: 12 });
    steps(world, 60);
    near(weight.y, -3.3, 0.01);
    assert.equal(world.drag([5, 0, 10], [5, 0, -10]), null);
    assert.equal(world.drag([0, -3.3, 10], [0, -3.3, -10]), weight);
    world.drag([1, -1, 10], [1, -1, -10]);
    steps(world, 120);
    near(Math.hypot(weight.x - 1, weight.y + 1, weight.z - 0.3), 0.3, 0.05);
    world.drag(null);
    steps(world, 30);
    below(weight.y, -2);
  });
});
