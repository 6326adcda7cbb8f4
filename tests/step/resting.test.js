import assert from 'node:assert/strict';
import { test } from 'node:test';
import { below, fastest, inBoth, near, seeded, steps, times } from '../support/spaces.js';

inBoth('resting', (space) => {
  const { World, ball, box, vec, bounds, dim } = space;
  const cube = (size, options) => box({ width: size, height: size, ...options });

  /** A world whose floor is at y = 0. */
  function grounded(gravity, options = {}, scale = 1) {
    const world = new World({ gravity: vec(0, gravity * scale), ...options });
    world.add(box({ y: 20 * scale, width: 2000 * scale, height: 40 * scale, type: 'static', friction: 0.5 }));
    return world;
  }

  for (const scale of [1, 0.02, 100]) {
    const count = dim === 2 ? 20 : 10;
    test(`a column of ${count} boxes at scale ${scale} stands for a minute and sinks under 3 px`, () => {
      const random = seeded(1);
      const world = grounded(500, { sleep: false }, scale);
      const column = times(count, (i) =>
        world.add(cube(32 * scale, { x: random(-0.5, 0.5) * scale, y: (-16 - 32 * i) * scale })),
      );
      steps(world, 3600);
      const top = column.at(-1);
      near(top.y / scale, 16 - 32 * count, 3, 'height');
      near(top.x / scale, 0, 3, 'drift');
      below(fastest(column) / scale, 0.5, 'speed');
    });
  }

  test('ten boxes under gravity 1000 stay 300 tall', () => {
    const world = grounded(1000);
    const top = times(10, (i) => world.add(cube(30, { y: -15 - 30 * i, friction: 0.5 }))).at(-1);
    steps(world, 600);
    near(top.y, -285, 2);
    near(top.x, 0, 1);
  });

  for (const [ratio, sink] of [
    [100, 1],
    [1000, 3],
  ]) {
    test(`a box carries one ${ratio} times its mass`, () => {
      const world = grounded(500, { sleep: false });
      const [light, heavy] = [world.add(cube(32, { y: -16 })), world.add(cube(32, { y: -48, density: ratio }))];
      steps(world, 600, () => near(heavy.y, -48, sink));
      near(light.x, 0, 1);
      below(fastest([light, heavy]), 1, 'speed');
    });
  }

  /** How far a body moves down a slope in the second of two seconds, and its speed after each. */
  function onSlope(degrees, shape) {
    const angle = (degrees * Math.PI) / 180;
    const world = new World({ gravity: vec(0, 500), sleep: false });
    world.add(box({ width: 4000, height: 40, type: 'static', friction: 0.5, ...space.turn(angle) }));
    const body = world.add({
      ...shape,
      ...space.turn(angle),
      x: 36 * Math.sin(angle),
      y: -36 * Math.cos(angle),
      friction: 0.5,
    });
    const along = (x, y) => x * Math.cos(angle) + y * Math.sin(angle);
    steps(world, 60);
    const speed = along(body.vx, body.vy);
    steps(world, 60);
    return { angle, distance: along(body.x, body.y), acceleration: along(body.vx, body.vy) - speed };
  }

  test('with friction 0.5 a box holds on 25 degrees and slides on 28', () => {
    near(onSlope(25, cube(32)).distance, 0, 0.1);
    assert.ok(onSlope(28, cube(32)).distance > 20);
  });

  test('on 35 degrees a box has the textbook acceleration', () => {
    const { angle, acceleration } = onSlope(35, cube(32));
    near(acceleration / (500 * (Math.sin(angle) - 0.5 * Math.cos(angle))), 1, 0.02);
  });

  test('a ball rolls down a slope as its inertia says', () => {
    const { angle, acceleration } = onSlope(25, ball({ radius: 16 }));
    near(acceleration / (500 * Math.sin(angle) * (dim === 2 ? 2 / 3 : 5 / 7)), 1, 0.02);
  });

  const still = { type: 'static', friction: 0 };
  const FLOORS = {
    'separate boxes': (world) =>
      times(150, (i) => world.add(box({ x: 32 * i, y: 16, width: 32, height: 32, depth: 200, ...still }))),
    'a compound': (world) =>
      world.add({
        shape: 'compound',
        parts: times(150, (i) => box({ x: 32 * i, y: 16, width: 32, height: 32, depth: 200 })),
        ...still,
      }),
    ...(dim === 2 && {
      'a chain': (world) => world.add({ shape: 'chain', points: times(150, (i) => [32 * i - 16, 0]), ...still }),
      'a concave body': (world) =>
        world.add({
          shape: 'polygon',
          points: [[-16, 0], [4800, 0], ...times(150, (i) => [4800 - 32 * i, i % 2 ? 10 : 40])],
          ...still,
        }),
      'a tilemap': (world) =>
        world.add({ shape: 'tilemap', left: -16, top: 0, tileSize: 32, rows: ['#'.repeat(150)], ...still }),
    }),
  };
  const SLIDERS = [cube(20), cube(20, { fixedRotation: true }), ball({ radius: 10 })];
  for (const [name, addFloor] of Object.entries(FLOORS)) {
    test(`nothing snags or hops on the seams of ${name}`, () => {
      for (let trial = 0; trial < 20; trial++) {
        for (const shape of SLIDERS) {
          const world = new World({ gravity: vec(0, 1000) });
          addFloor(world);
          const vx = 30 * 1.25 ** trial;
          const body = world.add({ ...shape, x: 1.7 * trial, y: -10, vx, friction: 0 });
          steps(world, 120, () => {
            near(body.vx, vx, vx * 0.01, `speed of ${JSON.stringify(shape)} at x = ${body.x}`);
            near(body.y, -10, 0.1, 'y');
          });
          world.destroy();
        }
      }
    });
  }

  if (dim === 2) {
    test('a box slides into a shallow valley of a chain with no bump', () => {
      for (const vx of [100, 400, 1500]) {
        const world = new World({ gravity: vec(0, 500) });
        world.add({ shape: 'chain', points: [-50, 0, 100, 0, 200, -5, 300, -15, 3000, -285], friction: 0 });
        const body = world.add(cube(20, { y: -10, vx, friction: 0 }));
        const energy = () => world.stats.kineticEnergy / body.mass - 500 * (body.y + 10);
        steps(world, 90, () => near(energy() / (vx ** 2 / 2), 1, 0.04, `energy at ${vx} px/s`));
      }
    });
  }

  test('a box that falls on the joint of two others rests there', () => {
    const world = new World();
    for (const x of [-50, 50]) world.add(box({ x, y: 110, width: 100, height: 20, type: 'static', friction: 0 }));
    const body = world.add(cube(10, { vy: 900, friction: 0 }));
    steps(world, 60);
    near(body.x, 0, 1e-3);
    near(body.y, 95, 0.01);
  });

  test('a heap of thin sticks never moves much faster than it fell', () => {
    for (let seed = 1; seed <= 4; seed++) {
      const random = seeded(seed);
      const world = new World({ gravity: vec(0, 800) });
      world.add(box({ y: 310, width: 6000, height: 20, type: 'static' }));
      for (let i = 0; i < 120; i++) {
        const place = { x: (i % 8) * 34, y: 270 - Math.floor(i / 8) * 34, ...space.turn(random(0, 6)) };
        world.add(box({ width: 20, height: 2, depth: 8, ...place }));
      }
      steps(world, 100, () => below(fastest(world.bodies), 2 * Math.sqrt(2 * 800 * 506), 'speed'));
    }
  });

  test('a pile of 5000 falls asleep', () => {
    const random = seeded(2);
    const side = dim === 2 ? 100 : 22;
    const world = new World({
      gravity: vec(0, 500),
      bounds: { width: 17 * side, height: 900, ...(dim === 3 && { depth: 17 * side }) },
    });
    for (let i = 0; i < 5000; i++) {
      const layer = Math.floor(i / side ** (dim - 1));
      const place = vec(17 * ((i % side) + 0.5), 891 - 17 * layer, 17 * ((Math.floor(i / side) % side) + 0.5));
      world.add(
        ball({ ...place, radius: random(5, 8), vx: random(-50, 50), ...(dim === 3 && { vz: random(-50, 50) }) }),
      );
    }
    for (let i = 0; i < 60 && (i === 0 || world.stats.awake > 0); i++) steps(world, 30);
    assert.equal(world.stats.awake, 0);
  });

  function sleepingStack(type = 'static') {
    const world = new World({ gravity: vec(0, 1000) });
    const platform = world.add(box({ y: 10, width: 200, height: 20, type }));
    const stack = times(3, (i) => world.add(cube(20, { y: -10 - 20 * i })));
    steps(world, 90);
    assert.ok(stack.every((body) => body.sleeping));
    return { world, platform, stack };
  }

  const DISTURBANCES = {
    'its support is removed': ({ platform }) => platform.remove(),
    'its lowest box is removed': ({ stack }) => stack[0].remove(),
    'its support is moved away': ({ platform }) => (platform.x = 500),
    'its support shrinks': ({ platform }) => (platform.height = 2),
    'its support becomes a sensor': ({ platform }) => (platform.sensor = true),
    'its support is ignored': ({ world, platform, stack }) => world.ignore(platform, stack[0]),
    'its support is written to the state': ({ world, platform }) => (world.state.y[platform.index] = 100),
  };
  for (const [name, disturb] of Object.entries(DISTURBANCES)) {
    test(`a sleeping stack falls when ${name}`, () => {
      const scene = sleepingStack();
      disturb(scene);
      steps(scene.world, 20);
      assert.ok(scene.stack[2].y > -43);
    });
  }

  test('a sleeper wakes when it is hit, pushed or assigned to, and its neighbours with it', () => {
    const pokes = [
      ({ world }) => world.add(ball({ x: -30, y: -50, radius: 5, vx: 600 })),
      ({ world }) => world.add(ball({ x: -30, y: -50, radius: 5, vx: 600, restitution: 1 })),
      ({ world }) => world.add(cube(10, { x: -16, y: -50, type: 'kinematic', vx: 30 })),
      ({ stack }) => stack[2].applyImpulse(vec(100, 0)),
      ({ stack }) => stack[2].applyForce(vec(100, 0)),
      ({ stack }) => (stack[2].vx = 10),
      ({ world }) => (world.gravity = vec(0, 900)),
    ];
    for (const poke of pokes) {
      const scene = sleepingStack();
      poke(scene);
      steps(scene.world, 5);
      assert.ok(
        scene.stack.every((body) => !body.sleeping),
        String(poke),
      );
    }
  });

  for (const type of ['static', 'kinematic']) {
    test(`a sleeping box rises with a ${type} platform whose y is assigned`, () => {
      const { world, platform, stack } = sleepingStack(type);
      stack.splice(1).forEach((body) => body.remove());
      steps(world, 60);
      const before = stack[0].y;
      for (let i = 0; i < 50; i++) {
        platform.y -= 1;
        world.step();
      }
      near(stack[0].y, before - 50, 0.1);
    });
  }

  test('a stack rides a kinematic platform, however slowly it moves', () => {
    const { world, platform, stack } = sleepingStack('kinematic');
    platform.vx = 1;
    steps(world, 600);
    near(stack[2].x, 10, 0.2);
  });

  test('only a supported, damped or motionless body falls asleep', () => {
    const world = new World();
    const bodies = [{}, { vx: 50, damping: 2 }, { vx: 0.01 }, space.spin(0.01)].map((options, i) =>
      world.add(ball({ y: 100 * i, radius: 10, ...options })),
    );
    steps(world, 600);
    assert.deepEqual(
      bodies.map((body) => body.sleeping),
      [true, true, false, false],
    );
    near(bodies[1].x, 25, 0.1);
    const faint = new World({ gravity: vec(0, 0.001), bounds: bounds({ width: 500, height: 500 }) });
    const faller = faint.add(ball({ x: 250, y: 250, radius: 10 }));
    steps(faint, 600);
    assert.equal(faller.sleeping, false);
  });

  if (dim === 3) {
    test('a tumbling box keeps its angular momentum and gains no energy', () => {
      const world = new World();
      const body = world.add({ shape: 'box', width: 10, height: 30, depth: 60, spinX: 0.5, spinY: 6, spinZ: 1 });
      const momentum = () => {
        const { x, y, z, w } = body.rotation;
        const spin = space.rotate([body.spinX, body.spinY, body.spinZ], { x: -x, y: -y, z: -z, w });
        return space.rotate([spin.x * 4500, spin.y * 3700, spin.z * 1000], body.rotation);
      };
      const [before, energy] = [momentum(), world.stats.kineticEnergy];
      steps(world, 600, () => {
        const now = momentum();
        below(
          Math.hypot(now.x - before.x, now.y - before.y, now.z - before.z),
          0.01 * Math.hypot(before.x, before.y, before.z),
        );
        below(world.stats.kineticEnergy, energy * 1.0001, 'energy');
      });
    });
  }
});
