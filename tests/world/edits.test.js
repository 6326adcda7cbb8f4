// Edits between steps, each standing for a kind of fault.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { below, inBoth, near, steps, times } from '../support/spaces.js';
import { cube, onFloor } from '../support/step-cases.js';

inBoth('edits', (space) => {
  const { World, ball, box, bounds, vec } = space;

  test('bounds that are assigned inward bring in what was inside', () => {
    const world = new World({ gravity: vec(0, 1000), bounds: bounds({ width: 800, height: 600 }) });
    const body = world.add(box({ x: 730, y: 580, width: 120, height: 40 }));
    steps(world, 90);
    world.bounds = bounds({ width: 600, height: 400 });
    steps(world, 90);
    near(body.x, 540, 0.5);
    near(body.y, 380, 0.5);
  });

  for (const rate of [30, 50, 144]) {
    test(`a platform that is given moveTo at ${rate} frames a second carries a crate`, () => {
      const world = new World({ gravity: vec(0, -9.81) });
      const platform = world.add(box({ y: -0.5, width: 4, height: 1, type: 'kinematic', friction: 1 }));
      const crate = world.add(cube(space, 1, { y: 0.5, vx: 1, friction: 1 }));
      for (let frame = 1; frame <= 2 * rate; frame++) {
        platform.moveTo(vec(frame / rate, -0.5));
        world.update(1 / rate);
      }
      near(crate.x, platform.x, 0.01, 'its place');
    });
  }

  test('a belt that is put back in each step carries a box alike by its property and by the state', () => {
    const [first, second] = [(belt) => (belt.x = 0), (belt, { state }) => (state.x[belt.index] = 0)].map((reset) => {
      const world = new World({ gravity: vec(0, 1000) });
      const belt = world.add(box({ y: 10, width: 900, height: 20, type: 'kinematic', vx: 100 }));
      const body = world.add(cube(space, 20, { y: -10 }));
      steps(world, 120, () => reset(belt, world));
      return body.x;
    });
    assert.equal(first, second);
    near(first, 200 - 100 ** 2 / 2000 / 0.5, 8);
  });

  test('a property that is assigned the value that it has changes nothing', () => {
    const [plain, assigned] = [[], ['tag', 'friction', 'width', 'height', 'x', 'type', 'sensor']].map((names) => {
      const world = new World({ gravity: vec(0, 1000) });
      world.add(box({ y: 10, width: 900, height: 20, type: 'kinematic', vx: 200 }));
      const hero = world.add(box({ y: -16, width: 16, height: 32, type: 'character', tag: 'hero' }));
      steps(world, 5);
      hero.vy = -330;
      steps(world, 40, () => names.forEach((name) => Object.assign(hero, { [name]: hero[name] })));
      return hero.x;
    });
    assert.equal(assigned, plain);
    below(140, plain);
  });

  test('a box slides from the next step when its slope loses its friction', () => {
    for (const wait of [20, 23, 100]) {
      const world = new World({ gravity: vec(100, 1000) });
      const slope = world.add(box({ y: 10, width: 900, height: 20, type: 'static' }));
      const body = world.add(cube(space, 20, { y: -10 }));
      steps(world, wait);
      slope.friction = 0;
      world.step();
      near(body.vx, 100 / 60, 0.05);
    }
  });

  test('a body still passes through a wall that it ignores once the bounds have been put back', () => {
    const room = bounds({ width: 200, height: 200 });
    const world = new World({ bounds: room });
    const body = world.add(ball({ x: 150, y: 100, radius: 10, vx: 300 }));
    world.on('begin', (a, b) => world.ignore(a, b));
    steps(world, 20);
    world.bounds = null;
    world.bounds = room;
    Object.assign(body, { x: 150, vx: 300 });
    steps(world, 30);
    near(body.x, 300, 0.1);
    assert.equal(world.toJSON().ignored.length, 1);
  });

  test('rules that are replaced in each step take no more memory at a round number than just under it', () => {
    const [under, round] = [16000, 16384].map((count) => {
      const world = new World();
      const bodies = times(300, (i) => world.add(ball({ x: 50 * i, radius: 5 })));
      const rule = (i, on) => world.ignore(bodies[i % 150], bodies[150 + (Math.floor(i / 150) % 150)], on);
      times(count, (i) => rule(i, true));
      steps(world, 50, (step) => times(100, (i) => (rule(100 * step + i, false), rule(count + 100 * step + i, true))));
      assert.equal(world.toJSON().ignored.length, count);
      return world.stats.bytes;
    });
    below(round / under, 2.1);
  });

  test('a listener that is added while a pair touches gets no end without a begin', () => {
    const world = onFloor(space);
    const body = world.add(cube(space, 20, { y: -10 }));
    steps(world, 10);
    const log = [];
    for (const name of ['begin', 'end']) world.on(name, () => log.push(name));
    body.vy = -200;
    steps(world, 60);
    assert.deepEqual(log, ['begin']);
  });
});
