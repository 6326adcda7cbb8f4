import assert from 'node:assert/strict';
import { test } from 'node:test';
import { below, inBoth, near, seeded, speedOf, steps, times } from '../support/spaces.js';

/** The root of a rising function, between two bounds. */
function solve(error, low, high) {
  for (let i = 0; i < 50; i++)
    [low, high] = error((low + high) / 2) < 0 ? [(low + high) / 2, high] : [low, (low + high) / 2];
  return low;
}

inBoth('water', ({ World, dim, vec, ball, box, turn, angleOf, spin, spinOf, overlaps }) => {
  /** A sea whose surface is at y = 0, under which y is positive. */
  function sea(water = {}, unit = 1) {
    const world = new World({ gravity: vec(0, 10 * unit) });
    world.add(box({ type: 'static', y: 20 * unit, width: 200 * unit, height: 40 * unit, water }));
    return world;
  }

  function settle(world, ...bodies) {
    for (let i = 0; i < 3600 && !bodies.every((body) => body.sleeping); i++) world.step();
    assert.ok(
      bodies.every((body) => body.sleeping),
      'it is still awake',
    );
  }

  test('where waters overlap, only the densest acts, and a current blows through it', () => {
    for (const shape of [box({ width: 2, height: 2 }), ball({ radius: 1 })]) {
      const liftOf = (...waters) => {
        const world = sea({ drag: 0 });
        for (const { density, ...pool } of waters)
          world.add(box({ type: 'static', width: 40, height: 40, ...pool, water: { density, drag: 0 } }));
        const body = world.add({ ...shape, density: 0.5 });
        world.step();
        return 1 - body.vy / (10 * world.timeStep); // Over its weight.
      };
      near(liftOf({ y: 20, density: 1 }), 1, 0.01, 'in the same water twice');
      near(liftOf({ y: 20, density: 1 }, { y: 20, density: 1 }), 1, 0.01, 'thrice');
      near(liftOf({ density: 0.2 }), 1.2, 0.01, 'under oil');
      near(liftOf({ x: 20, density: 1, ...turn(Math.PI / 2) }), 1.5, 0.01, 'in the corner of an L');
      near(liftOf({ density: 0 }), 1, 0.01, 'in a current');
    }
    const world = sea({ drag: 0 });
    world.add(box({ type: 'static', width: 400, height: 400, water: { density: 0, drag: 2, flow: vec(3, 0) } }));
    const fish = world.add(ball({ y: 10, radius: 1 }));
    steps(world, 300);
    near(fish.vx, 3, 0.01, 'its speed');
  });

  for (const [density, unit] of [
    [0.25, 1],
    [0.5, 100],
    [0.8, 1],
    [0.0001, 1],
  ]) {
    test(`a plank of density ${density} rights itself, and sleeps at its draught`, () => {
      const world = sea({}, unit);
      const plank = world.add(box({ y: -unit, width: 3 * unit, height: unit, density, ...turn(0.6) }));
      settle(world, plank);
      near(plank.y / unit + 0.5, density, 0.02 * density, 'the draught');
      near(Math.sin(angleOf(plank)), 0, 0.01, 'its list');
    });

    test(`a ball of density ${density} sleeps at its draught`, () => {
      const world = sea({}, unit);
      const body = world.add(ball({ y: -2 * unit, radius: unit / 2, density }));
      const share = (d) =>
        dim === 3 ? d * d * (3 - 2 * d) : (Math.acos(1 - 2 * d) - 2 * (1 - 2 * d) * Math.sqrt(d - d * d)) / Math.PI;
      const draught = solve((d) => share(d) - density, 0, 1);
      settle(world, body);
      near(body.y / unit + 0.5, draught, 0.02 * draught, 'the draught');
    });
  }

  test('a square log of half the density turns a corner down, where it is stable', () => {
    const world = sea();
    const log = world.add(box({ width: 1, height: 1, depth: 4, density: 0.5, ...turn(0.02) }));
    settle(world, log);
    near(angleOf(log), Math.PI / 4, 0.03);
  });

  test('a concave boat floods, and floats on its own volume', () => {
    const world = sea();
    const hull = box({ width: 4, height: 0.5, depth: 4 });
    const sides = [-1.75, 1.75].map((x) => box({ x, y: -0.75, width: 0.5, height: 1, depth: 4 }));
    const boat = world.add({ shape: 'compound', parts: [hull, ...sides], y: -1, density: 0.3, ...turn(0.2) });
    settle(world, boat);
    near(boat.y + 0.25, (0.3 * 3) / 4, 0.02 * 0.225, 'the draught');
    near(angleOf(boat), 0, 0.01);
  });

  test('a light raft bears a heavy crate, or a hanging weight, at the draught of both', () => {
    for (const hangs of [false, true]) {
      const world = sea({ drag: 40 });
      const raft = world.add(box({ y: -0.25, width: 4, height: 0.5, depth: 1, mass: 0.04 }));
      const crate = world.add(box({ y: hangs ? 2 : -0.75, width: 0.5, height: 0.5, mass: 0.8 }));
      if (hangs) world.join(raft, crate, { type: 'distance' });
      settle(world, raft, crate);
      const draught = (0.84 - (hangs ? 0.5 ** dim : 0)) / 4;
      near(raft.y + 0.25, draught, 0.02 * draught, 'the draught');
    }
  });

  test('any shape is lifted by what is inside any convex water', () => {
    const random = seeded(5);
    const capsule = (size) => ({
      shape: 'capsule',
      points: [vec(-size, -size / 2), vec(size, size / 2)],
      radius: size,
    });
    const shapes = [
      (size) => ball({ radius: 1.5 * size }),
      (size) => box({ width: 3 * size, height: 2 * size }),
      capsule,
      (size) =>
        dim === 2
          ? { shape: 'ellipse', width: 4 * size, height: 2 * size }
          : { shape: 'cone', radius: 2 * size, height: 3 * size },
      (size) =>
        dim === 2
          ? box({ width: 3 * size, height: 2 * size, cornerRadius: size / 2 })
          : { shape: 'cylinder', radius: size, height: 3 * size },
    ];
    for (const [i, pool] of shapes.entries()) {
      for (const [j, shape] of shapes.entries()) {
        if ((i + j) % 2) continue;
        const world = new World({ gravity: vec(0, 60) });
        const water = world.add({ ...pool(2), ...turn(random(0, 6)), type: 'static', water: { drag: 0 } });
        const body = world.add({ ...shape(1), ...turn(random(0, 6)), x: 1.5, y: -1.5 });
        // A Kronecker sequence of points, which fills a box evenly.
        const [count, cell] = [1500, 4.6];
        const place = (n, step) => (((n * step) % 1) - 0.5) * cell;
        const points = times(count, (n) =>
          vec(1.5 + place(n, 0.81917251), place(n, 0.67104361) - 1.5, place(n, 0.54970048)),
        );
        const own = points.filter((point) => overlaps(body, point));
        const share = own.filter((point) => overlaps(water, point)).length / own.length;
        world.step(1e-4);
        near(1 - body.vy / 60e-4, share, 0.04, `the share of shape ${j} in water ${i}`);
      }
    }
  });

  test('drag is as damping, against the flow, which carries a body off and keeps it awake', () => {
    const world = sea({ drag: 3, flow: vec(0.2, 0) });
    const body = world.add(box({ y: 10, width: 1, height: 1, ...spin(2) }));
    steps(world, 30);
    near(body.vx, 0.2 * (1 - Math.exp(-1.5)), 1e-4);
    near(spinOf(body), 2 * Math.exp(-1.5), 1e-3);
    steps(world, 300);
    near(body.vx, 0.2, 1e-4);
  });

  test('a stone sinks at the speed at which drag bears what is left of its weight, and sleeps on the bed', () => {
    const world = sea();
    world.add(box({ type: 'static', y: 30, width: 10, height: 1 }));
    const stone = world.add(box({ y: 1, width: 1, height: 1, density: 2 }));
    steps(world, 300);
    near(stone.vy, 2.5, 1e-3);
    settle(world, stone);
    near(stone.y, 29, 0.01);
  });

  test('with no drag, a body bobs for ever', () => {
    const world = sea({ drag: 0 });
    const plank = world.add(box({ y: 0.2, width: 3, height: 1, density: 0.5 }));
    let deepest = 0;
    steps(world, 1200, (i) => (deepest = i > 1000 ? Math.max(deepest, plank.y) : 0));
    near(deepest, 0.2, 0.002);
  });

  test('a rising tide lifts what sleeps on it, and a round sea bears a ball against a field', () => {
    const world = sea();
    const plank = world.add(box({ width: 3, height: 1, density: 0.5 }));
    settle(world, plank);
    Object.assign(world.body(0), { type: 'kinematic', vy: -0.2 });
    steps(world, 600);
    near(plank.y, -2, 0.02);
    const planet = new World();
    planet.add(ball({ type: 'static', radius: 100, field: { pull: 10 } }));
    planet.add(ball({ type: 'static', radius: 50, water: {} }));
    const buoy = planet.add(ball({ x: 30, y: 41, radius: 0.5, density: 0.5 }));
    settle(planet, buoy);
    near(Math.hypot(buoy.x, buoy.y), 50, 0.01);
    below(speedOf(buoy), 1e-9);
  });

  test('a ball that bounces under water goes as far as drag lets it', () => {
    for (const gap of [21, 25, 29]) {
      const world = new World();
      world.add(box({ type: 'static', width: 1000, height: 1000, depth: 1000, water: { density: 1, drag: 5 } }));
      world.add(box({ type: 'static', x: gap + 10, width: 10, height: 100, depth: 100 }));
      const body = world.add(ball({ radius: 5, vx: 1200, restitution: 1 }));
      steps(world, 3);
      near(2 * gap - body.x, (1200 / 5) * (1 - Math.exp(-5 * world.time)), 0.1, `its way, by a wall at ${gap}`);
    }
  });

  test('concave water and senseless options are refused by name, and change nothing', () => {
    const world = sea();
    const bent = { shape: 'compound', parts: [box({ width: 4, height: 1 }), box({ width: 1, height: 4 })] };
    const [pool, solid] = [world.body(0), world.add(bent)];
    const before = [world.checksum(), JSON.stringify(world), world.state.count];
    assert.throws(() => world.add({ ...bent, water: {} }), /world.add: water must be convex/);
    assert.throws(() => (solid.water = {}), /body.water: water must be convex/);
    assert.throws(() => pool.setShape(bent), /setShape: water must be convex/);
    assert.throws(() => (pool.water = { density: -1 }), /water.density must be from 0/);
    assert.throws(() => (pool.water = { dragg: 1 }), /Did you mean "drag"/);
    assert.throws(() => (pool.sensor = false), /always a sensor/);
    assert.throws(() => (solid.field = { falloff: 2 }), /needs a gravity or a pull/);
    assert.throws(() => (solid.oneWay = vec(0, 0)), /oneWay must be/);
    assert.throws(() => (solid.groundFriction = -1), /groundFriction must be/);
    assert.deepEqual([world.checksum(), JSON.stringify(world), world.state.count], before);
    assert.deepEqual(pool.water, { density: 1, drag: 2, flow: vec(0, 0) });
  });
});
