// Small scenes of blows, rolling and waking, each standing for a kind of fault in the step.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { length, minus, spinOf, turned } from '../mixtures/vectors.js';
import { below, inBoth, near, SPACES, speedOf, steps, times } from '../support/spaces.js';
import { cube, energyOf, onFloor, onTable, prism, regular } from '../support/step-cases.js';

inBoth('blows', (space) => {
  const { World, ball, box, vec, dim } = space;

  if (dim === 2) {
    test('a blow does not drive a body through a one-way platform', () => {
      const world = new World({ gravity: vec(0, 1000) });
      world.add(box({ y: 4, width: 400, height: 8, type: 'static', oneWay: true }));
      const circle = world.add(ball({ y: -16, radius: 16, mass: 1, fixedRotation: true }));
      world.add(cube(space, 32, { y: -298, mass: 1 }));
      steps(world, 120);
      near(circle.y, -16, 1, 'height');
    });
  }

  for (const turn of [1.8, 2.4, 3]) {
    test(`a blade that one moveTo turns by ${turn} radians hits all in its arc`, () => {
      const angles = times(20, (i) => 0.2 + ((turn - 0.3) * i) / 19);
      const missed = angles.filter((angle) => {
        const world = new World();
        const parts = [box({ x: 100, width: 60, height: 4, depth: 40 })];
        const blade = world.add({ shape: 'compound', parts, type: 'kinematic' });
        const target = world.add(ball({ x: 110 * Math.cos(angle), y: 110 * Math.sin(angle), radius: 5 }));
        blade.moveTo(vec(0, 0), Object.values(space.turn(turn))[0]);
        world.step();
        return speedOf(target) === 0;
      });
      assert.ok(missed.length === 0, `it misses ${missed.length} of 20`);
    });
  }

  test('an elastic hexagon that spins against the floor keeps its energy', () => {
    const world = onFloor(space);
    const motion = { y: -20.17, vy: 10, ...space.turn(3.666), ...space.spin(58) };
    world.add({ ...prism(space, regular(6, 20), 20), ...motion, restitution: 1 });
    world.step(0);
    const start = energyOf(world);
    steps(world, 60, (i) => near(energyOf(world) / start, 1, 0.01, `after step ${i + 1}, its share of energy`));
  });

  test('an elastic ellipse keeps its energy for a minute', () => {
    const world = onFloor(space, {}, 100000);
    const outline = regular(24, 20).map(([x, y]) => [x, y / 2]);
    const ellipse = dim === 2 ? { shape: 'ellipse', width: 40, height: 20 } : prism(space, outline, 20);
    const body = world.add({ ...ellipse, y: -300, ...space.turn(2.6), restitution: 1 });
    steps(world, 3600);
    near(energyOf(world) / (body.mass * 1000 * 300), 1, 0.02, 'its share of energy');
  });

  for (const speed of [0.1, 0.2, 0.3]) {
    test(`pool balls on a table part after meeting at ${speed} m/s`, () => {
      const world = onTable(space, { friction: 0 });
      const pool = ball({ y: 0.0286, radius: 0.0286, restitution: 0.95, friction: 0 });
      world.add({ ...pool, x: -0.1, vx: speed });
      const struck = world.add(pool);
      steps(world, 60);
      near(struck.vx / speed, 0.975, 0.01, 'its share of the speed');
    });
  }
});

inBoth('rolling and sliding', (space) => {
  const { World, ball, box, vec, dim } = space;

  for (const restitution of [0, 0.3]) {
    test(`a ball of restitution ${restitution} goes round a loop as fast as its velocity says`, () => {
      const world = new World();
      const plank = ([x, y]) => box({ x, y, width: 2, height: 3.2, depth: 100, ...space.turn(Math.atan2(y, x)) });
      const loop =
        dim === 2
          ? { shape: 'chain', points: regular(400, 200), loop: true }
          : { shape: 'compound', parts: regular(400, 201).map(plank), type: 'static' };
      world.add({ ...loop, friction: 0 });
      const body = world.add(ball({ y: 189.5, radius: 10, vx: 1000, friction: 0, restitution }));
      let [went, said, { x, y }] = [0, 0, body];
      steps(world, 120, () => {
        went += Math.hypot(body.x - x, body.y - y);
        said += speedOf(body) / 60;
        ({ x, y } = body);
      });
      near(went, said, 0.02 * said, 'its travel');
      assert.ok(said > 1000, `it slowed to ${speedOf(body)}`);
      below(Math.hypot(x, y), 191, 'its distance from the middle');
    });
  }

  test('a ball with topspin on a slippery floor rolls off at the textbook speed', () => {
    const world = onTable(space, { friction: 0.01 }, 10, 400);
    const body = world.add(ball({ y: 0.5, radius: 0.5, friction: 0.01, ...space.spin(-20) }));
    steps(world, 40 * 60);
    near(body.vx, dim === 2 ? 10 / 3 : 20 / 7, 0.03, 'speed');
  });

  test('a frictionless box slides down the slightest slope', () => {
    const world = new World({ gravity: vec(0, 1000) });
    const slope = { friction: 0, ...space.turn(0.005) };
    world.add(box({ width: 4000, height: 100, type: 'static', ...slope }));
    const body = world.add(cube(space, 100, { x: 100 * Math.sin(0.005), y: -100 * Math.cos(0.005), ...slope }));
    steps(world, 600);
    near(body.x - 0.5, 250, 5, 'its slide');
  });

  test('a sleeping ball follows a platform that drops', () => {
    const world = new World({ gravity: vec(0, 1000) });
    const platform = world.add(box({ y: 30, width: 200, height: 60, type: 'kinematic' }));
    const body = world.add(ball({ y: -30, radius: 30, restitution: 0.5 }));
    steps(world, 120);
    assert.ok(body.sleeping, 'it never slept');
    platform.vy = 200;
    steps(world, 120);
    near(platform.y - body.y, 60, 1, 'its height over the platform');
  });

  test('an orbit made by applyForce keeps its radius', () => {
    const world = new World();
    const rate = (2 * Math.PI) / 5;
    const moon = world.add(ball({ x: 200, radius: 5, vy: 200 * rate, mass: 1 }));
    world.on('step', () => {
      const pull = (-(rate ** 2) * 200 ** 3) / Math.hypot(moon.x, moon.y) ** 3;
      moon.applyForce(vec(pull * moon.x, pull * moon.y));
    });
    steps(world, 1500);
    near(Math.hypot(moon.x, moon.y), 200, 4, 'radius');
  });
});

inBoth('a blow with no restitution', (space) => {
  const { World, box } = space;

  test('stops the corner that it strikes, at whatever moment of a short step it lands', () => {
    const [width, height, angle, speed] = [2, 0.4, 0.7, 8];
    const [arm, drop] = [
      (width * Math.cos(angle) - height * Math.sin(angle)) / 2,
      (width * Math.sin(angle) + height * Math.cos(angle)) / 2,
    ];
    const left = speed * (1 - 1 / (1 + (12 * arm ** 2) / (width ** 2 + height ** 2)));
    for (const delay of times(12, (i) => 5 + i / 12)) {
      const world = new World({ timeStep: 1 / 1200 });
      world.add(box({ y: 1, width: 20, height: 2, type: 'static' }));
      const y = -drop - speed * delay * world.timeStep;
      const plank = world.add(box({ y, width, height, vy: speed, friction: 0, ...space.turn(angle) }));
      steps(world, 10);
      near(plank.vy, left, 0.02 * speed, 'its speed');
    }
  });

  test('rubs at the corner that it strikes, and so keeps the angular momentum about that', () => {
    const [width, height, angle, speed, spin] = [2, 1.6, 0.5, 4, -1];
    const [arm, drop] = [
      (width * Math.cos(angle) - height * Math.sin(angle)) / 2,
      (width * Math.sin(angle) + height * Math.cos(angle)) / 2,
    ];
    const own = (width ** 2 + height ** 2) / 12;
    const stuck = (own * spin - arm * speed) / (own + arm ** 2 + drop ** 2);
    const world = new World({ timeStep: 1 / 1200 });
    world.add(box({ y: 1, width: 20, height: 2, type: 'static', friction: 2 }));
    const pose = { y: -drop - 0.005, ...space.turn(angle), ...space.spin(spin) };
    const crate = world.add(box({ width, height, vy: speed, friction: 2, ...pose }));
    steps(world, 10);
    near(space.spinOf(crate) / stuck, 1, 0.02, 'its spin, over that of a corner that sticks');
  });
});

test('3D: a needle that tumbles fast keeps its angular momentum', () => {
  const [width, thickness] = [1, 0.1];
  const moments = [2 * thickness ** 2, width ** 2 + thickness ** 2, width ** 2 + thickness ** 2];
  const world = new SPACES[3].World();
  const needle = world.add({ shape: 'box', width, height: thickness, depth: thickness, spinX: 15, spinY: 24 });
  const momentum = () =>
    turned(
      needle,
      turned(needle, spinOf(needle), -1).map((part, axis) => part * moments[axis]),
    );
  const start = momentum();
  steps(world, 120, () => below(length(minus(momentum(), start)) / length(start), 0.03, 'the change'));
});
