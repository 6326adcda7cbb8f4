// Small scenes of joints under strain, each standing for a kind of fault.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gapOf, hingeIn, ragdoll, widestGap } from '../support/joints.js';
import { below, fastest, inBoth, near, seeded, SPACES, speedOf, steps, times } from '../support/spaces.js';
import { energyOf, onFloor } from '../support/step-cases.js';

inBoth('joints under strain', (space) => {
  const { World, dim, vec, ball, box, spin } = space;
  const hinge = hingeIn(space);
  const falling = (gravity = 1000) => new World({ gravity: vec(0, gravity) });

  /** Steps a world whose floor is at y = 0, and holds it to its first energy and its hinges to a gap. */
  function land(world, gap) {
    const start = energyOf(world);
    steps(world, 180, (i) => {
      below(energyOf(world) / start, 1.02, `after step ${i + 1}, the share of energy`);
      below(widestGap(world), gap, `after step ${i + 1}, the gap`);
    });
  }

  test('two hinged bodies that bounce make no energy', () => {
    const world = onFloor(space);
    const limb = dim === 2 ? { width: 8, height: 28 } : { radius: 4, height: 28 };
    const torso = world.add(box({ y: -174, width: 30, height: 40, restitution: 0.1 }));
    world.join(torso, world.add({ shape: 'capsule', y: -140, ...limb, restitution: 0.1 }), hinge(0, -152));
    land(world, 1);
  });

  for (const [vx, vy] of [
    [0, 1500],
    [900, 1200],
    [1400, 500],
  ]) {
    test(`a bouncy ragdoll that is thrown at the floor at ${vx}, ${vy} stays whole`, () => {
      const world = onFloor(space, {}, 20000);
      ragdoll(space, world, 0, -300, { vx, vy, restitution: 0.5 });
      land(world, 3);
    });
  }

  test('a bouncy ragdoll that is dragged through another stays whole', () => {
    const world = onFloor(space);
    const [torso] = ragdoll(space, world, -200, -80, { restitution: 0.5 });
    ragdoll(space, world, 0, -80, { restitution: 0.5 });
    const drag = (x, y) => (dim === 2 ? world.drag([x, y]) : world.drag([x, y, -500], [x, y, 500]));
    assert.equal(drag(-200, -80), torso);
    steps(world, 240, (i) => {
      drag(-200 * Math.cos(i / 15), -40);
      below(widestGap(world), 3, `after step ${i + 1}, the gap`);
    });
  });

  test('a ragdoll with no damping falls asleep on a floor', () => {
    for (const vx of [0, 100, 300]) {
      const world = onFloor(space);
      ragdoll(space, world, 0, -150, { vx, ...spin(2) });
      // On its back its thin limbs hang clear of the floor, and with no friction they would swing for ever.
      if (dim === 3) for (const joint of world.joints) joint.motorForce = (joint.a.mass * 1000 * 13) / 20;
      steps(world, 600);
      assert.equal(world.stats.awake, 0, `thrown at ${vx}`);
    }
  });

  test('a flipper shoots as it does with steps of 1/2400 s', () => {
    const [usual, fine] = [1, 40].map((cuts) => {
      const world = new World({ gravity: vec(0, 900), timeStep: 1 / 60 / cuts });
      const flipper = world.add(box({ x: 40, width: 80, height: 14, depth: 20, density: 4 }));
      const motorForce = flipper.mass * 75 ** 2 * 1000;
      const joint = world.join(flipper, null, hinge(0, 0, { min: -0.9, max: 0, motorSpeed: 0, motorForce }));
      const shot = world.add(ball({ x: 35, y: -17, radius: 10, restitution: 0.3, friction: 0.1 }));
      steps(world, 30 * cuts);
      joint.motorSpeed = -25;
      steps(world, 8 * cuts);
      return { speed: speedOf(shot), lean: (Math.atan2(-shot.vx, -shot.vy) * 180) / Math.PI };
    });
    for (const right of dim === 2 ? [fine, { speed: 1590, lean: 27 }] : [fine]) {
      near(usual.speed / right.speed, 1, 0.1, `at ${usual.lean} degrees, the share of the speed`);
      near(usual.lean, right.lean, 6, 'lean');
    }
  });

  test('a beam of ten welds is stiff, and sleeps', () => {
    const world = falling();
    const beam = times(10, (i) => world.add(box({ x: 10 + 20 * i, width: 20, height: 6, depth: 6 })));
    beam.forEach((part, i) => world.join(part, beam[i - 1] ?? null, { type: 'weld', at: vec(20 * i, 0) }));
    steps(world, 120, () => below(Math.abs(beam[9].y), 2, 'sag'));
    assert.ok(beam[9].sleeping);
  });

  test('a spring with no damping keeps its amplitude', () => {
    const world = new World();
    const body = world.add(ball({ x: 130, radius: 5 }));
    world.join(body, null, { type: 'distance', to: vec(0, 0), length: 100, frequency: 5, dampingRatio: 0 });
    steps(world, 600);
    near(Math.hypot(body.x - 100, body.vx / (10 * Math.PI)), 30, 3, 'amplitude');
  });

  test('a joint with a breakForce of 0 breaks under any weight', () => {
    const world = falling();
    const joint = world.join(world.add(ball({ y: 50, radius: 5 })), null, hinge(0, 0, { breakForce: 0 }));
    steps(world, 2);
    assert.ok(joint.removed);
  });

  test('a chain of 50 hinges that swings 1,000 times the mass of a link stretches under 1%', () => {
    const world = falling();
    const links = times(50, (i) => world.add(box({ x: 5 + 10 * i, width: 10, height: 3, depth: 3, mass: 1 })));
    links.push(world.add(ball({ x: 520, radius: 20, mass: 1000 })));
    const joints = links.map((link, i) => world.join(link, links[i - 1] ?? null, hinge(10 * i, 0)));
    const stretch = () => joints.reduce((sum, joint) => sum + gapOf(joint), 0);
    steps(world, 600, (i) => below(stretch(), 5, `after step ${i + 1}, the stretch`));
  });

  for (const type of ['hinge', 'distance']) {
    test(`a double pendulum on ${type} joints keeps 99% of its energy for a minute`, () => {
      const world = falling();
      const bobs = [100, 200].map((x) => world.add(ball({ x, radius: 8, mass: 1 })));
      bobs.forEach((bob, i) =>
        world.join(bob, bobs[i - 1] ?? null, type === 'hinge' ? hinge(100 * i, 0) : { type, to: vec(100 * i, 0) }),
      );
      world.ignore(...bobs);
      steps(world, 3600);
      near(energyOf(world) / (1000 * 300), 0, 0.01, 'the change, as a share of the fall');
    });
  }

  for (const rate of [20, 60, 160]) {
    test(`a rotor that turns off its centre at ${rate} rad/s gains no energy`, () => {
      const world = new World();
      const rotor = world.add(box({ x: 30, width: 60, height: 8, depth: 8, vy: 30 * rate, ...spin(rate) }));
      world.join(rotor, null, hinge(0, 0));
      const start = world.stats.kineticEnergy;
      steps(world, 600, () => below(world.stats.kineticEnergy / start, 1.002, 'the share of energy'));
      near(world.stats.kineticEnergy / start, 1, 0.05, 'the last share');
    });
  }

  test('a net that hangs by a few knots makes no energy', () => {
    const world = new World({ gravity: vec(0, 10), sleep: false });
    const [side, knots] = [50, []];
    for (let i = 0; i < side * side; i++) {
      const [x, y] = [i % side, Math.floor(i / side)];
      const type = y === 0 && Math.abs(x - side / 2) < 2 ? 'static' : 'dynamic';
      const pin = (other, dx, dy) =>
        world.join(knots[i], knots[other], { type: dim === 2 ? 'hinge' : 'ball', at: vec(x - dx, y - dy) });
      knots.push(world.add(ball({ x, y, radius: 0.4, type })));
      if (x) pin(i - 1, 0.5, 0);
      if (y) pin(i - side, 0, 0.5);
    }
    const start = energyOf(world);
    steps(world, 400);
    below(energyOf(world), start, 'energy');
    below(fastest(knots), 5, 'speed');
  });

  test('joints that contradict each other settle on a compromise', () => {
    const types = ['distance', 'hinge', 'slider', 'weld', dim === 2 ? 'wheel' : 'ball'];
    // The last two tear loops that are under great strain.
    for (const seed of [...times(60, (i) => i + 1), 70, 424]) {
      const [random, hasMotors] = [seeded(Math.ceil(seed / 2)), seed % 2];
      const pick = (list) => list[Math.floor(random(0, list.length))];
      const point = () => vec(random(-200, 200), random(-200, 200), random(-200, 200));
      const world = falling(500);
      const bodies = times(6, () => {
        const options = { ...point(), mass: 10 ** random(-3, 3), fixedRotation: random() < 0.2 };
        return world.add(box({ ...options, width: random(1, 40), height: random(1, 40) }));
      });
      steps(world, 60, (step) => {
        const [a, b, type] = [pick(bodies), pick([null, ...bodies]), pick(types)];
        if (a !== b && step < 10) {
          const joint = world.join(a, b, type === 'distance' ? { type, to: point() } : { type, at: point() });
          if (hasMotors && joint.motorSpeed === null) joint.motorSpeed = random(-20, 20);
        }
        if (step % 10 === 5) Object.assign(a, point());
        // A body is put up to 700 away in one step, and may swing others on a lever. A motor that whirls a wheel's spring has no such limit.
        for (const body of bodies) {
          assert.ok(Number.isFinite(speedOf(body) + body.x + space.spinOf(body)), `seed ${seed}`);
          if (!hasMotors) below(speedOf(body), 2 * 700 * 60, `seed ${seed}: speed`);
        }
      });
    }
  });

  test('ropes that are made and removed leave nothing behind', () => {
    const world = falling();
    const bytesAfter = (count) => {
      for (let i = 0; i < count; i++) {
        const { bodies } = world.rope(null, null, { from: vec(0, 0), to: vec(50, 0), links: 2 });
        bodies.forEach((link) => link.remove());
        if (i % 10 === 9) world.step();
      }
      return world.stats.bytes;
    };
    const few = bytesAfter(300);
    below(bytesAfter(29700), few + 1, 'bytes');
  });
});

test('3D: a spinning wheel on a ball joint precesses, and does not dip', () => {
  const world = new SPACES[3].World({ gravity: [0, -9.81, 0] });
  const wheel = world.add({ shape: 'box', x: 0.3, width: 0.1, height: 1, depth: 1, spinX: 50 });
  world.join(wheel, null, { type: 'ball', at: [0, 0, 0] });
  steps(world, 600, () => below((Math.asin(-wheel.y / 0.3) * 180) / Math.PI, 4, 'dip'));
  const turn = (10 * 9.81 * 0.3) / (50 / 6);
  near(Math.hypot(wheel.x - 0.3 * Math.cos(turn), Math.abs(wheel.z) - 0.3 * Math.abs(Math.sin(turn))), 0, 0.03, 'miss');
});

for (const motorSpeed of [40, 60]) {
  test(`2D: wheels that drive over hills at ${motorSpeed} rad/s stay on their axes`, () => {
    const world = new SPACES[2].World({ gravity: [0, 1000] });
    const points = times(400, (i) => [40 * i - 200, 50 + (i > 10 ? 30 * Math.sin((i - 10) / 3) : 0)]);
    world.add({ shape: 'chain', points, friction: 1 });
    const chassis = world.add({ shape: 'rect', width: 120, height: 20 });
    const wheels = [-45, 45].map((x) => {
      const wheel = world.add({ x, y: 28, radius: 20, friction: 1 });
      world.join(wheel, chassis, { type: 'wheel', axis: [0, 1], motorSpeed, motorForce: 3e7 });
      return [wheel, x];
    });
    steps(world, 600, () => wheels.forEach(([wheel, x]) => near(chassis.toLocal(wheel).x, x, 2, 'place')));
    assert.ok(chassis.x > 1000, `it got to ${chassis.x}`);
  });
}
