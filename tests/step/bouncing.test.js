import assert from 'node:assert/strict';
import { test } from 'node:test';
import { below, fastest, inBoth, near, seeded, speedOf, steps, times, worstOverlap } from '../support/spaces.js';

inBoth('bouncing', (space) => {
  const { World, ball, box, vec, bounds, dim } = space;
  const elastic = (options) => ball({ radius: 10, restitution: 1, ...options });

  function gas(make, scale = 1) {
    const random = seeded(1);
    const depth = dim === 3 ? { front: -30 * scale, depth: 60 * scale } : {};
    const world = new World({ bounds: { width: 500 * scale, height: 500 * scale, ...depth } });
    for (let i = 0; i < 100; i++) {
      const heading = random(0, 2 * Math.PI);
      const place = { x: (25 + 50 * (i % 10)) * scale, y: (25 + 50 * Math.floor(i / 10)) * scale };
      const velocity = { vx: 300 * scale * Math.cos(heading), vy: 300 * scale * Math.sin(heading) };
      world.add({
        ...make(scale),
        ...place,
        ...velocity,
        ...(dim === 3 && { vz: random(-50, 50) * scale }),
        restitution: 1,
      });
    }
    return world;
  }

  const GASES = [
    ['balls', (scale) => ball({ radius: 8 * scale }), 0.001],
    ['squares that do not turn', (scale) => box({ width: 16 * scale, height: 16 * scale, fixedRotation: true }), 0.001],
    ['squares that turn', (scale) => box({ width: 16 * scale, height: 16 * scale }), 0.01],
  ];
  for (const [name, make, tolerance] of GASES) {
    test(`a gas of ${name} keeps its energy and never overlaps`, () => {
      const world = gas(make);
      const energy = world.stats.kineticEnergy;
      steps(world, 10000, (i) => i % 10 || below(worstOverlap(space, world), 0.05, `overlap at step ${i}`));
      near(world.stats.kineticEnergy / energy, 1, tolerance, 'energy');
      for (const body of world.bodies) assert.ok(body.x > 0 && body.x < 500 && body.y > 0 && body.y < 500);
    });

    test(`a gas of ${name} behaves the same at any scale`, () => {
      const [small, usual, large] = [0.02, 1, 100].map((scale) => {
        const world = gas(make, scale);
        steps(world, 12);
        return world.bodies.map((body) => body.x / scale);
      });
      usual.forEach((x, i) => [small, large].forEach((other) => near(other[i], x, 0.5, `x of body ${i}`)));
    });
  }

  test('no body of an ordinary gas is held', () => {
    const world = gas(GASES[0][1]);
    steps(world, 1000, () => assert.equal(world.stats.held, 0));
  });

  test('a gas under gravity keeps its energy', () => {
    const world = gas(GASES[0][1]);
    world.gravity = vec(0, 500);
    const energy = () =>
      world.bodies.reduce((sum, body) => sum + body.mass * 500 * (500 - body.y), world.stats.kineticEnergy);
    const before = energy();
    steps(world, 1800);
    near(energy() / before, 1, 0.01, 'energy');
  });

  test('momentum is kept among unequal, rough, partly elastic bodies', () => {
    const random = seeded(2);
    const world = new World();
    const bodies = times(40, (i) => {
      const [x, y] = [60 * (i % 8) - 210, 60 * Math.floor(i / 8) - 120];
      const shape = i % 2 ? ball({ radius: random(5, 20) }) : box({ width: random(8, 30), height: random(8, 30) });
      return world.add({ ...shape, x, y, vx: 40 - x, vy: -y, restitution: random() < 0.5 ? 0 : random() });
    });
    const momentum = (axis) => bodies.reduce((sum, body) => sum + body.mass * body[axis], 0);
    const [before, energy] = [[momentum('vx'), momentum('vy')], world.stats.kineticEnergy];
    steps(world, 240, () => below(world.stats.kineticEnergy, energy * 1.0001, 'energy'));
    ['vx', 'vy'].forEach((axis, i) =>
      near(momentum(axis), before[i], 1e-4 * Math.abs(before[0]), `momentum in ${axis}`),
    );
    below(world.stats.kineticEnergy, energy * 0.9, 'energy');
  });

  test('a 30 degree cut sends the ball off at 30 degrees, and the striker at a right angle to it', () => {
    const world = new World();
    const striker = world.add(elastic({ x: -100, y: -10, vx: 700 }));
    const target = world.add(elastic({}));
    steps(world, 30);
    near((Math.atan2(target.vy, target.vx) * 180) / Math.PI, 30, 0.1);
    near((Math.atan2(striker.vy, striker.vx) * 180) / Math.PI, -60, 0.1);
  });

  for (const wait of [0, 60]) {
    test(`Newton's cradle passes one ball through, after ${wait} steps at rest`, () => {
      const world = new World();
      const row = times(4, (i) => world.add(elastic({ x: 20 * i })));
      steps(world, wait);
      const striker = world.add(elastic({ x: -53, vx: 200 }));
      steps(world, 60);
      [striker, ...row].forEach((body, i) => near(body.vx, i === 4 ? 200 : 0, 0.01, `speed of ball ${i}`));
      near(row[3].x, 60 + 200 - 33, 0.05);
    });
  }

  for (const speed of [10, 500]) {
    test(`a ball at ${speed} that hits two touching balls symmetrically comes back at a fifth of its speed`, () => {
      const world = new World();
      const striker = world.add(elastic({ x: 170, y: 300, vx: speed }));
      const [upper, lower] = [290, 310].map((y) => world.add(elastic({ x: 200, y })));
      steps(world, 120);
      near(striker.vx, -speed / 5, speed * 1e-3);
      near(striker.vy, 0, speed * 1e-3);
      near(upper.vy, -lower.vy, speed * 1e-3);
    });
  }

  for (const speed of [10, 20, 600]) {
    test(`equal balls meeting head on at ${speed} swap velocities`, () => {
      const world = new World();
      const [striker, target] = [world.add(elastic({ vx: speed })), world.add(elastic({ x: 33 }))];
      steps(world, 120);
      near(striker.vx, 0, 1e-3);
      near(target.vx, speed, 1e-3);
    });
  }

  test('a ball between two static walls keeps its speed for 100 bounces', () => {
    const world = new World();
    for (const x of [-110, 110]) world.add(box({ x, width: 20, height: 200, type: 'static' }));
    const body = world.add(elastic({ vx: 300 }));
    let bounces = 0;
    world.on('begin', () => bounces++);
    steps(world, 3600);
    assert.equal(bounces, 100);
    near(speedOf(body), 300, 1e-3);
  });

  test('with no restitution nothing bounces, wherever in a step it arrives', () => {
    for (const shape of [ball({ radius: 4 }), box({ width: 8, height: 8 })]) {
      for (const y of [60, 60.01, 60.1, 60.5, 61, 61.99]) {
        const world = new World();
        world.add(box({ y: 16, width: 32, height: 32, type: 'static' }));
        const body = world.add({ ...shape, y, vy: -120 });
        steps(world, 60);
        near(body.vy, 0, 0.02, `speed of a ${shape.shape} from ${y}`);
        near(body.y, 36, 0.02, 'y');
      }
    }
  });

  test('a flat face bounces without spinning', () => {
    for (const [width, height] of [
      [40, 20],
      [6, 90],
    ]) {
      const world = new World({ bounds: bounds({ width: 500, height: 500 }) });
      const body = world.add(box({ x: 200, y: 400, width, height, vy: 400, restitution: 1 }));
      steps(world, 30);
      near(body.vy, -400, 0.01);
      near(space.spinOf(body), 0, 1e-3);
    }
  });

  test('squares that meet corner to corner bounce along one axis', () => {
    const world = new World();
    const square = (place, v) =>
      box({ x: place, y: place, vx: v, vy: v, width: 10, height: 10, fixedRotation: true, restitution: 1 });
    const [a, b] = [world.add(square(0, 300)), world.add(square(40, -300))];
    steps(world, 10);
    assert.deepEqual([a.vx * a.vy, b.vx * b.vy, a.vx + b.vx], [-90000, -90000, 0]);
  });

  const FLOORS = {
    'the bounds': () => new World({ gravity: vec(0, 1000), bounds: bounds({ width: 500, height: 500 }) }),
    'a static box'() {
      const world = new World({ gravity: vec(0, 1000) });
      world.add(box({ x: 250, y: 520, width: 500, height: 40, type: 'static' }));
      return world;
    },
  };
  for (const [name, make] of Object.entries(FLOORS)) {
    const peak = (world, body, count) => {
      let highest = 0;
      steps(world, count, () => (highest = Math.max(highest, 490 - body.y)));
      return highest;
    };

    test(`an elastic ball on ${name} still reaches its first height after a minute`, () => {
      const world = make();
      const body = world.add(elastic({ x: 250, y: 90 }));
      steps(world, 3600);
      near(peak(world, body, 120), 400, 4);
    });

    test(`with restitution 0.5 a ball on ${name} rises to a quarter, and then lies still`, () => {
      const world = make();
      world.sleep = false;
      const body = world.add(ball({ x: 250, y: 90, radius: 10, restitution: 0.5 }));
      steps(world, 55);
      near(peak(world, body, 50), 100, 1);
      steps(world, 200);
      const rest = body.y;
      near(rest, 490, 0.05);
      steps(world, 120, () => near(body.y, rest, 1e-3));
    });
  }

  for (const [name, shape] of [
    ['balls', ball({ radius: 10 })],
    ['elastic balls', elastic({})],
    ['boxes', box({ width: 20, height: 20 })],
  ]) {
    test(`fifty ${name} added at one point part calmly and gain no speed`, () => {
      const world = new World();
      const bodies = times(50, () => world.add({ ...shape, x: 100, y: 100 }));
      let last = bodies.map(({ x, y }) => ({ x, y }));
      steps(world, 600, () => {
        below(fastest(bodies), 1e-3, 'speed');
        bodies.forEach(({ x, y }, i) => below(Math.hypot(x - last[i].x, y - last[i].y), 5, 'move'));
        last = bodies.map(({ x, y }) => ({ x, y }));
      });
      below(worstOverlap(space, world), 0.1, 'overlap');
    });
  }

  test('elastic balls thrown from one point keep their energy', () => {
    const random = seeded(3);
    const world = new World();
    times(200, () => world.add(elastic({ vx: random(-200, 200), vy: random(-200, 200) })));
    const energy = world.stats.kineticEnergy;
    steps(world, 120);
    near(world.stats.kineticEnergy / energy, 1, 0.01);
  });

  test('a pile of 500 bouncy balls settles', () => {
    const random = seeded(4);
    const depth = dim === 3 ? { front: -30, depth: 60 } : {};
    const world = new World({ gravity: vec(0, 500), bounds: { width: 500, height: 600, ...depth } });
    const place = (i) => vec(12 + 19 * (i % 25) + random(0, 2), 20 + 20 * Math.floor(i / 25), random(-20, 20));
    const bodies = times(500, (i) => world.add(ball({ ...place(i), radius: 8, restitution: 0.8 })));
    steps(world, 1200);
    below(fastest(bodies), 5, 'speed');
    below(worstOverlap(space, world), 0.8, 'overlap');
  });

  for (const restitution of [0, 1]) {
    test(`a bullet of restitution ${restitution} neither passes through a stack nor blows it up`, () => {
      const world = new World({ gravity: vec(0, 500), bounds: bounds({ width: 2000, height: 500 }) });
      const stack = times(30, (i) =>
        world.add(box({ x: 1000 + 30 * (i % 3), y: 485 - 30 * Math.floor(i / 3), width: 30, height: 30 })),
      );
      steps(world, 120);
      const bullet = world.add(ball({ x: 100, y: 365, radius: 3, vx: 20000, restitution }));
      const energy = world.stats.kineticEnergy;
      steps(world, 4, () => {
        below(bullet.x, stack[12].x, 'bullet');
        below(world.stats.kineticEnergy, energy * 1.01, 'energy');
      });
      assert.ok(stack[14].x > 1060, 'the stack takes the hit');
    });

    test(`a ball of restitution ${restitution} squeezed between a paddle and a wall stays this side of the wall`, () => {
      const world = new World();
      world.add(box({ x: 110, width: 20, height: 200, type: 'static' }));
      world.add(box({ x: 0, width: 20, height: 200, type: 'kinematic', vx: 120 }));
      const body = world.add(ball({ x: 50, radius: 10, restitution }));
      steps(world, 44, () => below(body.x, 100, 'x'));
      steps(world, 60, () => assert.ok(Number.isFinite(body.x + body.vx)));
    });
  }

  test('a bouncy ball bounces off a crate that stands on the floor', () => {
    const world = FLOORS['the bounds']();
    world.add(box({ x: 250, y: 490, width: 20, height: 20 }));
    const body = world.add(ball({ x: 250, y: 70, radius: 10, restitution: 0.8 }));
    steps(world, 60);
    let highest = 0;
    steps(world, 60, () => (highest = Math.max(highest, 470 - body.y)));
    near(highest, 400 * 0.64, 8);
  });
});
