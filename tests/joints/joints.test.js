// Joints, ropes and dragging, against what physics says of each scene.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import * as flat from 'carom';
import * as solid from 'carom/3d';
import { gapOf, hingeIn, ragdoll } from '../support/joints.js';
import { below, fastest, inBoth, near, seeded, speedOf, steps, times } from '../support/spaces.js';

const G = 500;

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const stateOf = (world) => world.bodies.map((body) => [body.index, body.x, body.y, body.vx, body.vy, body.sleeping]);

/** The mean time between the moments at which a value rises through zero. */
function periodOf(world, count, read) {
  const crossings = [];
  let before = read();
  steps(world, count, () => {
    const value = read();
    if (before < 0 && value >= 0) crossings.push(world.time - (world.timeStep * value) / (value - before));
    before = value;
  });
  return (crossings.at(-1) - crossings[0]) / (crossings.length - 1);
}

inBoth('joints', (space) => {
  const { World, dim, vec, ball, box, spin, spinOf, angleOf, turn } = space;
  const falling = (scale = 1, more = {}) => new World({ gravity: vec(0, G * scale), ...more });
  const hinge = hingeIn(space);
  const plank = (x, y, width, height, more) => box({ x, y, width, height, depth: 20, ...more });
  const floor = (world, y) => world.add(box({ type: 'static', x: 0, y: y + 20, width: 2000, height: 40 }));

  function chainOf(world, count, last) {
    const links = times(count, (i) => world.add(plank(10 + 20 * i, 0, 20, 6, { mass: 1 })));
    const joints = links.map((link, i) => world.join(link, links[i - 1] ?? null, hinge(20 * i, 0)));
    if (last !== undefined) joints.push(world.join(links.at(-1), last, hinge(20 * count, 0)));
    return { links, joints };
  }

  for (const scale of [0.02, 1, 100]) {
    for (const type of ['distance', 'hinge']) {
      test(`a pendulum on a ${type} keeps time and energy at scale ${scale}`, () => {
        const [length, angle] = [200 * scale, 0.5];
        const world = falling(scale);
        const bob = world.add(ball({ x: length * Math.sin(angle), y: length * Math.cos(angle), radius: 5 * scale }));
        world.join(bob, null, type === 'hinge' ? hinge(0, 0) : { type, to: vec(0, 0) });
        const period = 2 * Math.PI * Math.sqrt(200 / G) * (1 + angle ** 2 / 16 + (11 * angle ** 4) / 3072);
        near(periodOf(world, 1200, () => bob.x) / period, 1, 0.002, 'period');
        const energy = world.stats.kineticEnergy / bob.mass + G * scale * (length - bob.y);
        near(energy / (G * scale * length * (1 - Math.cos(angle))), 1, 0.02, 'energy after 20 s');
        near(Math.hypot(bob.x, bob.y) / length, 1, 1e-3, 'length');
      });
    }
  }

  test('a pendulum that barely swings does not fall asleep at the end of a swing', () => {
    const world = falling();
    const bob = world.add(ball({ x: 4, y: 400, radius: 20 }));
    world.join(bob, null, { type: 'distance', to: vec(0, 0) });
    near(periodOf(world, 1500, () => bob.x) / (2 * Math.PI * Math.sqrt(400 / G)), 1, 0.01, 'period');
  });

  test("Newton's cradle passes one ball through, again and again", () => {
    const world = falling();
    const balls = times(5, (i) => {
      const [x, y] = i ? [40 * i, 200] : [-200 * Math.sin(0.6), 200 * Math.cos(0.6)];
      const bob = world.add(ball({ x, y, radius: 20, restitution: 1 }));
      world.join(bob, null, { type: 'distance', to: vec(40 * i, 0) });
      return bob;
    });
    for (let swing = 0; swing < 4; swing++) {
      const mover = swing % 2 ? 0 : 4;
      let [farthest, stirred] = [0, 0];
      if (!swing) steps(world, 61);
      steps(world, 122, () => {
        farthest = Math.max(farthest, Math.abs(balls[mover].x - 40 * mover));
        stirred = Math.max(stirred, ...[1, 2, 3].map((i) => Math.abs(balls[i].x - 40 * i)));
      });
      near(farthest / (200 * Math.sin(0.6)), 1, 0.03, `swing ${swing}`);
      below(stirred, 2, 'the middle balls');
    }
  });

  test('a spring has its frequency, and its damping ratio', () => {
    for (const dampingRatio of [0, 0.1]) {
      const world = new World();
      const body = world.add(ball({ x: 120, radius: 5 }));
      world.join(body, null, { type: 'distance', to: vec(0, 0), length: 100, frequency: 2, dampingRatio });
      near(periodOf(world, 120, () => body.x - 100) * 2 * Math.sqrt(1 - dampingRatio ** 2), 1, 0.01, 'period');
      const amplitude = Math.hypot(body.x - 100, body.vx / (4 * Math.PI));
      near(amplitude / (20 * Math.exp(-dampingRatio * 8 * Math.PI)), 1, 0.06, 'amplitude');
    }
  });

  test('a distance with limits is slack between them, and a length can be assigned', () => {
    const world = falling();
    const [slack, rod] = [0, 100].map((x) => world.add(ball({ x, y: 50, radius: 5 })));
    world.join(slack, null, { type: 'distance', to: vec(0, 0), min: 20, max: 150 });
    const joint = world.join(rod, null, { type: 'distance', to: vec(100, 0) });
    steps(world, 30);
    near(slack.y, 50 + G / 8, 1, 'free fall');
    steps(world, 90);
    near(slack.y, 150, 0.05);
    assert.ok(rod.sleeping && joint.length === 50);
    joint.length = 80;
    world.gravity = vec(0, -G);
    steps(world, 60);
    near(slack.y, 20, 0.05);
    near(rod.y, 80, 0.05);
  });

  test('a motor turns a relative to b, and its force sets the acceleration', () => {
    const world = new World();
    const [a, b] = [0, 0].map((x) => world.add(ball({ x, radius: 10 })));
    world.join(a, b, hinge(0, 0, { motorSpeed: 4 }));
    const arm = world.add(ball({ x: 300, radius: 1, mass: 2 }));
    world.join(arm, null, hinge(200, 0, { motorSpeed: 50, motorForce: 20000 }));
    steps(world, 60);
    near(spinOf(a), 2, 1e-3);
    near(spinOf(b), -2, 1e-3);
    near(spinOf(arm), 20000 / (2 * 100 ** 2), 0.01);
  });

  test('hinge limits hold beyond one turn, and when the angle has wrapped', () => {
    const world = new World();
    const rotor = world.add(plank(0, 0, 40, 10, turn(400)));
    const joint = world.join(rotor, null, hinge(0, 0, { min: -8, max: 10, motorSpeed: 6 }));
    let turned = 0;
    const run = () => steps(world, 240, () => (turned += spinOf(rotor) / 60));
    for (const limit of [10, -8]) {
      run();
      near(turned, limit, 0.2, 'turn');
      near(Math.sin(angleOf(rotor) - 400 - limit), 0, 0.005, 'angle');
      joint.motorSpeed = -6;
    }
    joint.motorSpeed = null;
    Object.assign(rotor, spin(30));
    steps(world, 120);
    near(Math.sin(angleOf(rotor) - 410), 0, 0.005, 'angle');
  });

  test('a slider runs along its axis alone, as far as its limit, and its motor lifts what it can', () => {
    const world = falling();
    const body = world.add(plank(0, 0, 20, 20, { mass: 1, ...spin(3) }));
    const joint = world.join(body, null, { type: 'slider', at: vec(10, 0), axis: vec(3, 4), min: 0, max: 100 });
    steps(world, 30);
    near(body.x, (0.6 * 0.8 * G) / 8, 0.3);
    near(body.y, (0.8 * 0.8 * G) / 8, 0.4);
    near(angleOf(body), 0, 1e-3);
    Object.assign(joint, { motorSpeed: -50, motorForce: 0.75 * G });
    steps(world, 240);
    near(body.y, 80, 0.05);
    joint.motorForce = G;
    steps(world, 60);
    near(speedOf(body), 50, 0.1);
  });

  test('welded bodies move as one, and keep their momentum', () => {
    const world = new World();
    const a = world.add(plank(0, 0, 20, 20, { mass: 1, vy: 300, ...turn(1) }));
    const b = world.add(plank(40, 0, 20, 20, { mass: 2 }));
    const joint = world.join(a, b, { type: 'weld', at: vec(20, 0) });
    steps(world, 200);
    near(a.vy + 2 * b.vy, 300, 0.1);
    near(Math.sin(angleOf(a) - angleOf(b) - 1), 0, 1e-3);
    below(gapOf(joint), 0.02);
    // The angular momentum about the centre of mass, over the inertia.
    near(spinOf(b), (-300 * 80) / 3 / (200 + (80 / 3) ** 2 + 2 * (40 / 3) ** 2), 0.05);
  });

  test('joined bodies collide only when asked to', () => {
    const world = new World();
    const [a, b] = [0, 10].map((x) => world.add(ball({ x, radius: 10 })));
    const joint = world.join(a, b, { type: 'distance', max: 50 });
    steps(world, 20);
    assert.equal(b.x - a.x, 10);
    joint.collide = true;
    steps(world, 20);
    near(b.x - a.x, 20, 0.1);
    joint.collide = false;
    joint.remove();
    b.x = a.x + 10;
    steps(world, 20);
    near(b.x - a.x, 20, 0.1);
  });

  test('a joint breaks when its load passes breakForce, and says so once', () => {
    const world = falling();
    const broken = [];
    const joints = [0.95, 1.05, 0.5].map((share, i) => {
      const body = world.add(ball({ x: 100 * i, y: 50, radius: 5, mass: 3 }));
      return world.join(body, null, hinge(100 * i, 0, { breakForce: share * 3 * G }));
    });
    world.on('break', (joint) => {
      broken.push(joints.indexOf(joint));
      world.join(world.add(ball({ x: -100 * broken.length, radius: 5 })), null, { type: 'weld' });
    });
    steps(world, 60);
    assert.deepEqual(broken, [0, 2]);
    assert.deepEqual(
      joints.map((joint) => joint.removed),
      [true, false, true],
    );
    assert.equal(world.joints.length, 3);
    assert.ok(joints[0].a.y > 250);
  });

  test('removing a body removes its joints, and drops what hung from it', () => {
    const world = falling();
    const peg = world.add(ball({ type: 'static', radius: 5 }));
    const hung = times(3, (i) => world.add(ball({ y: 100 + 50 * i, radius: 5 })));
    const joints = hung.map((body) => world.join(body, peg, { type: 'distance' }));
    steps(world, 60);
    assert.ok(hung.every((body) => body.sleeping));
    joints[1].remove();
    peg.remove();
    assert.deepEqual(world.joints, []);
    joints[0].length = 7;
    joints[0].remove();
    assert.ok(joints[0].removed && joints[0].length === 100);
    steps(world, 60);
    hung.forEach((body) => near(body.vy, G, 1));
  });

  test('an anchor that is moved takes a sleeper with it', () => {
    for (const type of ['static', 'kinematic']) {
      const world = falling();
      const peg = world.add(ball({ type, radius: 5 }));
      const bob = world.add(ball({ y: 100, radius: 5 }));
      const joint = world.join(bob, peg, { type: 'distance' });
      steps(world, 60);
      assert.ok(bob.sleeping);
      Object.assign(peg, type === 'static' ? { y: -30 } : { vy: -0.5 });
      steps(world, 3);
      steps(world, 120, () => near(gapOf(joint), 100, 0.05));
      near(bob.y - peg.y, 100, 0.05);
    }
  });

  test('a bridge bears a load', () => {
    const world = falling();
    const { joints } = chainOf(world, 20, null);
    const crates = times(4, (i) => world.add(plank(140 + 40 * i, -30, 30, 30, { mass: 10 })));
    steps(world, 600);
    below(sum(joints.map(gapOf)), 4, 'stretch');
    for (const crate of crates) below(crate.y, 20, 'sag');
    below(fastest(world.bodies), 5, 'speed');
  });

  for (const mass of [100, 1000]) {
    test(`a chain swings a weight of ${mass} links, and gains no energy`, () => {
      const world = falling();
      const weight = world.add(ball({ x: 220, radius: 20, mass }));
      const { joints } = chainOf(world, 10, weight);
      steps(world, 600, () => {
        const fallen = sum(world.bodies.map((body) => body.mass * G * body.y));
        below(world.stats.kineticEnergy - fallen, 0.01 * mass * G * 220, 'energy');
        below(sum(joints.map(gapOf)), 0.05 * 200, 'stretch');
      });
    });
  }

  test('a ragdoll comes to rest, in one piece, and sleeps', () => {
    const world = falling();
    floor(world, 200);
    const [torso] = ragdoll(space, world, 0, 0);
    Object.assign(torso, { vx: 74, ...spin(4) });
    steps(world, 600);
    assert.equal(world.stats.awake, 0);
    below(Math.max(...world.joints.map(gapOf)), 0.1);
    below(150, torso.y);
  });

  test('steps repeat bit for bit after a restore, whatever became of the joints', () => {
    const world = falling();
    floor(world, 150);
    const { links, joints } = chainOf(world, 8);
    joints[4].breakForce = 6 * G;
    steps(world, 10);
    const moment = world.snapshot();
    const play = () => {
      steps(world, 30);
      joints[6].remove();
      joints[1].motorSpeed = 1;
      const added = world.join(links[7], links[6], { type: 'distance', frequency: 3 });
      steps(world, 100);
      links[2].remove();
      steps(world, 100);
      return { added, result: [stateOf(world), joints.map((joint) => joint.removed)] };
    };
    const first = play();
    assert.ok(joints[4].removed);
    world.restore(moment);
    assert.ok(first.added.removed && joints[1].motorSpeed === null);
    assert.ok(world.joints.length === 8 && world.joints.every((joint, i) => joint === joints[i] && !joint.removed));
    assert.deepEqual(play().result, first.result);
  });

  test('what cannot be joined is refused by name, and changes nothing', () => {
    const world = new World();
    const [a, b, gone] = times(3, (i) => world.add(ball({ x: 50 * i, radius: 5 })));
    gone.remove();
    const weld = { type: 'weld' };
    for (const [first, second, options, message] of [
      [a, a, weld, /world.join: a and b are the same body/],
      [a, gone, weld, /b has been removed/],
      [new World().add(ball({ radius: 1 })), b, weld, /a is a body of another world/],
      [null, b, weld, /a must be a body/],
      [a, undefined, weld, /b must be a body, or null/],
      [a, b, { type: 'hing' }, /Did you mean "hinge"/],
      [a, b, { type: dim === 2 ? 'ball' : 'wheel' }, /D only/],
      [a, b, { type: 'weld', length: 3 }, /unknown weld option "length"/],
      [a, b, { type: 'slider', axis: vec(0, 0) }, /axis has no length/],
      [a, b, hinge(0, 0, { min: 1, max: 0 }), /min, 1, is above max/],
      [a, b, hinge(NaN, 0), /at.x must be a finite number/],
      [a, b, { type: 'distance', max: -1 }, /max must be from 0/],
      [a, null, { type: 'distance' }, /needs "to"/],
    ]) {
      assert.throws(() => world.join(first, second, options), message);
    }
    assert.deepEqual(world.joints, []);
    const joint = world.join(a, b, hinge(0, 0, { max: 1 }));
    assert.throws(() => (joint.min = 2), /joint.min: min, 2, is above max/);
    assert.throws(() => (joint.motorSpeed = '3'), /motorSpeed must be a number/);
    assert.throws(() => (joint.length = 3), /unknown hinge option "length"/);
    assert.deepEqual([joint.min, joint.max, joint.motorSpeed, joint.motorForce], [-Infinity, 1, null, Infinity]);
  });
});

describe('joints, 2D only', () => {
  const { World } = flat;

  function hang(scale) {
    const world = new World({ gravity: [0, G * scale] });
    const weight = world.add({ y: 320 * scale, radius: 20 * scale });
    const rope = world.rope(null, weight, { from: [0, 0], to: [0, 300 * scale], links: 20, radius: 3 * scale });
    weight.mass = 50 * rope.bodies[0].mass;
    return { world, weight, ...rope };
  }

  for (const scale of [0.02, 1, 100]) {
    test(`a rope stretches under 2% while its weight is dragged hard, at scale ${scale}`, () => {
      const { world, weight, bodies, joints } = hang(scale);
      assert.deepEqual([bodies.length, joints.length, world.joints.length], [20, 21, 21]);
      assert.equal(world.drag(weight), weight);
      const random = seeded(3);
      steps(world, 600, (i) => {
        if (i % 25 === 0) world.drag([random(-900, 900) * scale, random(-900, 900) * scale]);
        if (i > 500) world.drag(null);
        below(sum(joints.map(gapOf)) / (300 * scale), 0.02, `stretch at step ${i}`);
      });
    });
  }

  test('a stored rope keeps its hidden limits, and still passes through its weight', () => {
    const world = World.fromJSON(JSON.stringify(hang(1).world));
    const [weight] = world.bodies;
    weight.mass *= 1000;
    steps(world, 120);
    near(weight.y, 320, 0.1);
    assert.deepEqual(weight.touching(), []);
  });

  test('a rope that is cut, or that breaks, lets its weight fall', () => {
    for (const cut of [
      ({ joints }) => joints[7].remove(),
      ({ bodies }) => bodies[19].remove(),
      ({ joints, weight }) => (joints[3].breakForce = weight.mass * G),
    ]) {
      const scene = hang(1);
      steps(scene.world, 120);
      assert.ok(scene.weight.sleeping);
      cut(scene);
      steps(scene.world, 60);
      near(scene.weight.vy, G, 40);
    }
  });

  test("a rope's links pass through each other and its ends, and nothing else", () => {
    const world = new World({ gravity: [0, G] });
    const [a, b] = [0, 200].map((x) => world.add({ type: 'static', x, radius: 30 }));
    const { bodies } = world.rope(a, b, { links: 12, tag: 'rope' });
    const load = world.add({ x: 100, y: -30, radius: 12 });
    world.on('begin', (...pair) => assert.ok(pair.includes(load)));
    steps(world, 120);
    assert.ok(load.touching('rope').length && bodies.every((link) => link.tag === 'rope'));
    assert.throws(() => world.rope(null, a), /world.rope: from must be a point/);
    assert.throws(() => world.rope(a, b, { links: 0 }), /links must be from 1/);
    assert.throws(() => world.rope(a, b, { to: [0, 0] }), /at one place/);
    assert.equal(world.bodies.length, 15);
  });

  test('a drag brings a body to the point, not through a wall, and lets go', () => {
    const world = new World({ gravity: [0, G] });
    world.add({ type: 'static', shape: 'rect', x: 305, width: 10, height: 2000 });
    const crate = world.add({ shape: 'rect', width: 30, height: 30 });
    assert.equal(world.drag([305, 0]), null);
    assert.equal(world.drag([0, 0]), crate);
    world.drag([200, -100]);
    steps(world, 90, () => below(crate.x, 201));
    near(Math.hypot(crate.x - 200, crate.y + 100), 0, 0.1);
    assert.ok(!crate.sleeping && !world.joints.length);
    world.drag([900, -100]);
    steps(world, 90);
    near(crate.x, 285, 1);
    assert.equal(world.drag(null), null);
    world.drag(crate);
    crate.remove();
    assert.equal(world.drag([0, 0]), null);
  });

  test('a drag on a light link lifts all that hangs from it', () => {
    const { world, weight, bodies, joints } = hang(1);
    joints[0].remove();
    world.drag(bodies[0]);
    world.drag([0, -200]);
    steps(world, 120);
    near(bodies[0].y, -200, 1);
    below(weight.y, 115);
  });

  test('a car drives over a chain at the speed of its wheels', () => {
    const world = new World({ gravity: [0, G] });
    const points = times(80, (i) => [50 * i - 200, 40 + (i > 8 ? 12 * Math.sin(i / 2) : 0)]);
    world.add({ shape: 'chain', points, friction: 1 });
    const chassis = world.add({ shape: 'rect', width: 100, height: 20 });
    const joints = [-35, 35].map((x) => {
      const wheel = world.add({ x, y: 22, radius: 15, friction: 1 });
      return world.join(wheel, chassis, { type: 'wheel', axis: [0, 1], motorSpeed: 10, motorForce: 1e7 });
    });
    steps(world, 600, () => below(Math.abs(chassis.angle), 0.4));
    near(chassis.x, 1500, 100);
    for (const joint of joints) below(gapOf(joint), 8, 'suspension');
    for (const joint of joints) joint.motorSpeed = 0;
    steps(world, 400);
    assert.ok(chassis.sleeping);
  });
});

describe('joints, 3D only', () => {
  const { World, rotate } = solid;

  test('a ball joint swings a conical pendulum at its speed', () => {
    const world = new World({ gravity: [0, G, 0] });
    const rate = Math.sqrt(G / 80);
    const bob = world.add({ shape: 'sphere', x: 60, y: 80, radius: 2, vz: 60 * rate, spinY: -rate });
    world.join(bob, null, { type: 'ball', at: [0, 0, 0] });
    steps(world, 300, () => near(bob.y, 80, 0.5));
  });

  test('a hinge keeps a slanted axis, whatever spins its bodies', () => {
    const world = new World();
    const size = { shape: 'box', width: 30, height: 10, depth: 20 };
    const [a, b] = [world.add({ ...size, spinX: 5, spinY: -3 }), world.add({ ...size, x: 40, spinZ: 4 })];
    const axis = [1 / 3, 2 / 3, 2 / 3];
    const joint = world.join(a, b, { type: 'hinge', at: [20, 0, 0], axis });
    const energy = world.stats.kineticEnergy;
    steps(world, 300, () => {
      const [p, q] = [a, b].map((body) => rotate(axis, body.rotation));
      below(Math.hypot(p.x - q.x, p.y - q.y, p.z - q.z), 0.01, 'tilt');
      below(gapOf(joint), 0.1);
      below(world.stats.kineticEnergy, energy);
    });
  });
});

test('a flipper stays on its hinge while it throws a ball', () => {
  for (const along of [10, 20, 30, 40, 50, 60]) {
    const world = new flat.World({ gravity: [0, 900] });
    const flipper = world.add({ shape: 'capsule', angle: 0.5, points: [0, 0, 70, 0], radius: 8 });
    world.join(flipper, null, { type: 'hinge', min: -1, max: 0, motorSpeed: -20, motorForce: flipper.mass * 5e6 });
    const [cos, sin] = [Math.cos(0.5), Math.sin(0.5)];
    const ball = world.add({ x: along * cos + 18 * sin, y: along * sin - 18 * cos, radius: 10, restitution: 0.3 });
    for (let i = 0; i < 6; i++) {
      world.step();
      assert.ok(Math.hypot(flipper.x, flipper.y) < 0.5, `the pivot is at ${flipper.x}, ${flipper.y}`);
    }
    assert.ok(Math.hypot(ball.vx, ball.vy) > 10 * along, 'the ball leaves with at least half the speed of the surface');
  }
});
