// What a character does to the bodies under and before it, and how it gets past awkward places.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { below, inBoth, near, steps, times } from '../support/spaces.js';

const G = 10;

inBoth("a character's footing", (space) => {
  const { World, ball, box, vec, dim } = space;
  function level(floor) {
    const world = new World({ gravity: vec(0, -G) });
    world.add(box({ type: 'static', y: -0.5, width: 100, height: 1, ...floor }));
    return world;
  }
  const capsule = { shape: 'capsule', height: 1.8, ...(dim === 2 ? { width: 0.6 } : { radius: 0.3 }) };
  const addHero = (world, more) => world.add({ type: 'character', physical: true, y: 0.9, ...capsule, ...more });
  const pressure = (body, on) =>
    body.contacts().reduce((sum, contact) => sum + (contact.body === on ? contact.force : 0), 0);

  test('lets no pebble make it faster than its fall', () => {
    for (const mass of [undefined, 80]) {
      for (const x of times(10, (i) => 0.02 + 0.04 * i)) {
        const world = level();
        world.add(ball({ y: 0.13, radius: 0.13 }));
        const hero = addHero(world, { x, y: 0.9 + 0.26 + 1.4, mass });
        const fall = Math.sqrt(2 * G * (0.26 + 1.4));
        let before = hero.x;
        steps(world, 90, () => {
          below(Math.abs(hero.x - before) * 60, fall, `its speed from ${x}`);
          before = hero.x;
        });
      }
    }
  });

  test('lands on a crate of a thousandth of its mass without a bounce, and walks off at its own pace', () => {
    const world = level();
    const crate = world.add(box({ y: 0.25, width: 1, height: 0.5, mass: 0.08 }));
    const hero = addHero(world, { y: 3, mass: 80 });
    steps(world, 36);
    steps(world, 60, () => assert.equal(hero.ground, crate));
    near(hero.y, 1.4, 0.02);
    steps(world, 60, () => (hero.vx = 3));
    near(hero.x, 3, 0.2);
  });

  for (const [kind, options] of Object.entries({ static: { type: 'static' }, light: { mass: 1 } })) {
    test(`presses on a ${kind} plate with its weight`, () => {
      const world = level();
      const plate = world.add(box({ y: 0.1, width: 2, height: 0.2, ...options }));
      const hero = addHero(world, { y: 1.2, mass: 80 });
      steps(world, 120);
      near(pressure(plate, hero), 80 * G, 8);
      near(pressure(hero, plate), 80 * G, 8);
      if (kind === 'light') near(pressure(plate, world.bodies[0]), 81 * G, 8);
    });
  }

  test('keeps the momentum of itself and a raft, as it lands and as it walks', () => {
    const world = level({ friction: 0 });
    const raft = world.add(box({ y: 0.1, width: 30, height: 0.2, mass: 40, vx: 3 }));
    const hero = addHero(world, { y: 1.5, mass: 80 });
    steps(world, 60);
    near(raft.vx, 1, 0.02, 'the shared speed');
    steps(world, 90, () => (hero.vx = 1.5));
    near(40 * raft.vx + 80 * (raft.vx + hero.vx), 120, 2, 'momentum');
  });

  test('does not move a ground that a rule makes firm to it', () => {
    const world = level({ friction: 0 });
    const raft = world.add(box({ y: 0.1, width: 30, height: 0.2, mass: 40 }));
    const hero = addHero(world, { y: 1.5, mass: 80 });
    world.rule(hero, raft, { moves: 'a' });
    steps(world, 90, () => (hero.vx = 1.5));
    assert.equal(hero.ground, raft);
    near(raft.x, 0, 1e-3);
  });

  test('balances its own mass across a light see-saw, and is thrown by a heavier one', () => {
    const world = level({ y: -1 });
    const plank = world.add(box({ width: 6, height: 0.1, mass: 1 }));
    world.join(plank, null, { type: 'hinge' });
    const weight = world.add(box({ x: -2, y: 0.3, width: 0.5, height: 0.5, mass: 80 }));
    const hero = addHero(world, { x: 2, y: 0.95, mass: 80 });
    steps(world, 60);
    near(space.angleOf(plank), 0, 0.03);
    Object.assign(weight, { mass: 2000, vy: -6 });
    let top = 0;
    steps(world, 60, () => (top = Math.max(top, hero.y)));
    assert.ok(top > 3, `the plank's end rises by 0.3 at over 6 m/s, and the hero to ${top}`);
  });

  test('slides down a steep slope at the pace of gravity, while the game holds vx at 0', () => {
    const [world, slope] = [level(), Math.PI / 3];
    const [sine, cosine] = [Math.sin(slope), Math.cos(slope)];
    world.add(box({ type: 'static', x: sine / 2, y: -cosine / 2, width: 20, height: 1, ...space.turn(slope) }));
    const hero = addHero(world, { x: 3 / Math.tan(slope) - 0.3 * Math.tan(slope / 2), y: 3.9, physical: false });
    while (!hero.grounded && world.time < 5) {
      hero.vx = 0;
      world.step();
    }
    near(world.time, Math.sqrt(6 / (G * sine ** 2)), 0.03);
  });

  test('gets up stairs with a ball on a tread', () => {
    for (const shape of [capsule, box({ width: 0.6, height: 1.8 })]) {
      for (const [radius, x] of [0.05, 0.08, 0.1].flatMap((r) => [1.62, 1.68, 1.75].map((x) => [r, x]))) {
        const world = level();
        times(6, (i) =>
          world.add(box({ type: 'static', x: 11 + 0.3 * i, y: 0.09 + 0.18 * i, width: 20, height: 0.18 })),
        );
        world.add(ball({ radius, x, y: 0.54 + radius }));
        const hero = world.add({ type: 'character', y: 0.9, stepHeight: 0.3, ...shape });
        steps(world, 150, () => (hero.vx = 2));
        assert.ok(hero.x > 4, `a ${shape.shape} is at ${hero.x}, for a ball of ${radius} at ${x}`);
      }
    }
  });

  test('stops where three crates touch a wall, though the first is 50 times as heavy', () => {
    for (const speed of [60, 300]) {
      const world = new World();
      world.add(box({ type: 'static', x: 250, width: 100, height: 300 }));
      times(3, (i) => world.add(box({ x: 40 + 40 * i, width: 30, height: 30, density: i ? 1 : 50 })));
      const hero = world.add(box({ type: 'character', width: 20, height: 20, maxSlope: 0 }));
      steps(world, 240, () => {
        hero.vx = speed;
        below(hero.x, 102);
      });
      near(hero.x, 100, 2);
    }
  });

  if (dim === 2) return;
  test('slides all along the foot of a steep mesh of strips', () => {
    for (const angle of [10, 30].map((degrees) => (degrees * Math.PI) / 180)) {
      const world = level();
      const points = times(21, (i) => [0, 0, i - 5, 1.5, 2.6, i - 5]).flat();
      const indices = times(20, (i) => [0, 2, 1, 1, 2, 3].map((corner) => 2 * i + corner)).flat();
      world.add({ shape: 'mesh', points, indices });
      const hero = world.add(box({ type: 'character', x: -1, y: 0.9, width: 0.6, height: 1.8, depth: 0.6 }));
      steps(world, 300, () => Object.assign(hero, { vx: 3 * Math.cos(angle), vz: 3 * Math.sin(angle) }));
      near(hero.z, 15 * Math.sin(angle), 0.06);
    }
  });
});
