// Characters that have weight and can be pushed, and those on belts, lifts and each other.
import assert from 'node:assert/strict';
import { mock, test } from 'node:test';
import { atEveryScale } from '../support/platformer.js';
import { below, inBoth, near, steps } from '../support/spaces.js';
import { cube, onFloor } from '../support/step-cases.js';

inBoth('a physical character', (space) => {
  const { World, ball, box, vec } = space;
  const hero = (world, more) =>
    world.add(box({ type: 'character', y: -16, width: 16, height: 32, depth: 16, mass: 10, physical: true, ...more }));

  for (const physical of [true, false]) {
    test(`${physical ? 'tips' : 'that is not so does not tip'} a see-saw`, () => {
      const world = onFloor(space);
      const plank = world.add(box({ y: -30, width: 300, height: 8, depth: 40, mass: 5 }));
      world.join(plank, null, { type: 'hinge' });
      const body = hero(world, { x: 100, y: -50, physical });
      steps(world, 120);
      near(space.angleOf(plank), physical ? Math.asin(26 / 150) : 0, 0.01, 'tilt');
      assert.equal(body.ground, plank);
      body.x = -100;
      body.y = -100;
      steps(world, 120);
      near(space.angleOf(plank), physical ? -Math.asin(26 / 150) : 0, 0.01, 'tilt');
    });
  }

  test('adds its weight to what bears its ground, which may then sleep', () => {
    const world = onFloor(space);
    const crate = world.add(cube(space, 40, { y: -20, mass: 4 }));
    hero(world, { y: -56 });
    steps(world, 120);
    const borne = crate.contacts().filter(({ body }) => body.type === 'static');
    near(borne.reduce((sum, { force }) => sum + force, 0) / 14000, 1, 0.02, 'the share of both weights');
    assert.ok(crate.sleeping);
  });

  for (const restitution of [0, 1]) {
    test(`shares momentum with a ball of restitution ${restitution} that strikes it`, () => {
      const world = new World();
      const [body, hits] = [hero(world, { y: 0 }), []];
      const shot = world.add(ball({ x: -100, radius: 8, vx: 400, mass: 30, restitution, friction: 0 }));
      world.on('hit', (a, b, { speed }) => hits.push(speed));
      steps(world, 30);
      near(body.vx, 300 * (1 + restitution), 1, 'its speed');
      near(30 * shot.vx + 10 * body.vx, 12000, 10, 'momentum');
      assert.deepEqual(hits, [400]);
    });
  }

  test('takes no speed from a ball that a rule keeps it from moving', () => {
    const world = new World();
    const body = hero(world, { y: 0 });
    const shot = world.add(ball({ x: -100, radius: 8, vx: 200, mass: 10 }));
    world.rule(body, shot, { moves: 'a' });
    steps(world, 60);
    near(shot.vx, 200, 1e-3, "the ball's speed");
    near(body.x, 100 + 16, 0.1, 'its place, ahead of the ball');
  });

  test('is moved by impulses and forces', () => {
    const world = onFloor(space);
    const body = hero(world);
    steps(world, 2);
    body.applyImpulse(vec(0, -3000));
    world.on('step', () => body.applyForce(vec(600, 0)));
    steps(world, 18);
    near(body.y, -16 - 45, 0.1, 'the top of its jump');
    near(body.vx, 18, 0.01);
  });

  test('swings on a rope, whose force is its weight', () => {
    const world = new World({ gravity: vec(0, 1000) });
    const body = hero(world, { x: 120, y: 160 });
    const still = hero(world, { x: 900, y: 200 });
    world.join(body, null, { type: 'distance', to: vec(0, 0), max: 200 });
    const rope = world.join(still, null, { type: 'distance', to: vec(900, 0), max: 200 });
    let farthest = 0;
    steps(world, 600, (i) => {
      below(Math.hypot(body.x, body.y), 200.1, 'length');
      if (i > 400) farthest = Math.max(farthest, body.x);
    });
    near(farthest, 120, 4, 'its swing');
    near(rope.force / 10000, 1, 0.02, 'tension');
    rope.breakForce = 9000;
    steps(world, 2);
    assert.ok(rope.removed);
  });

  test('that is not so takes pushes without moving, and warns once', () => {
    const warn = mock.method(console, 'warn', () => {});
    const world = onFloor(space);
    const body = hero(world, { physical: false });
    body.applyImpulse(vec(500, 0));
    body.applyForce(vec(500, 0));
    world.join(body, null, { type: 'distance', to: vec(100, -16), length: 10 });
    steps(world, 10);
    warn.mock.restore();
    assert.deepEqual([body.x, warn.mock.callCount()], [0, 1]);
    assert.match(warn.mock.calls[0].arguments[0], /physical/);
  });

  test('pushes with no more than its pushForce', () => {
    const [weak, strong] = [0.8, 1.5].map((share) => {
      const world = onFloor(space);
      const crate = world.add(cube(space, 30, { x: 23, y: -15, mass: 20 }));
      const body = hero(world, { pushForce: share * crate.friction * 20000 });
      for (let i = 0; i < 30; i++) ((body.vx = 300), world.step());
      return [crate.x - 23, crate.friction];
    });
    near(weak[0], 0, 0.2, 'the weak push');
    near(strong[0] / ((0.5 * strong[1] * 1000) / 8), 1, 0.15, 'the strong push');
  });

  test('hits the ground once as it lands and a wall once as it reaches it, and never a lift that it rides', () => {
    const world = new World({ gravity: vec(0, 1000) });
    world.add(box({ y: 10, width: 400, height: 20, type: 'kinematic', vy: -60, tag: 'lift' }));
    world.add(box({ x: 100, width: 20, height: 900, type: 'static', tag: 'wall' }));
    const [body, hits] = [hero(world, { y: -100, physical: false }), []];
    world.on('hit', (a, b) => hits.push(a.tag ?? b.tag));
    for (let i = 0; i < 120; i++) ((body.vx = 100), world.step());
    assert.deepEqual(hits, ['lift', 'wall']);
  });
});

atEveryScale(
  'a character',
  (stage, dim) => {
    test('is carried by a belt, and keeps that speed through a jump', () => {
      const { world, block, hero, set, is, px } = stage();
      block(-500, 0, 1000, 20, { surfaceVelocity: [50 / px(1), 30 / px(1), 0].slice(0, dim) });
      const body = hero(0, 0);
      world.step();
      const start = px(body.x);
      steps(world, 60);
      set(body, { vy: -250 });
      steps(world, 60);
      is(body, { x: start + 100, y: -12 }, 1);
    });

    test('rides a lift with another on its head', () => {
      const { world, block, hero, is } = stage();
      block(-100, 0, 200, 20, { type: 'kinematic', vy: -60 });
      const bodies = [-16, -48].map((y) => hero(0, 0, { y, width: 16, height: 32 }));
      steps(world, 120);
      bodies.forEach((body, i) => is(body, { y: -136 - 32 * i }, 0.2));
    });

    test('stays on a one-way platform when it grows, and is crushed with no room to', () => {
      const { world, block, hero, set, is } = stage();
      block(-100, 0, 200, 8, { oneWay: true });
      block(40, -46, 60, 20);
      const [free, roofed] = [0, 70].map((x) => hero(x, 0));
      steps(world, 5);
      set(free, { height: 24.5 });
      set(roofed, { height: 40 });
      steps(world, 30);
      is(free, { y: -12.25 });
      is(roofed, { y: -20 });
      assert.deepEqual([free.grounded, free.crushed, roofed.crushed], [true, false, true]);
    });

    test('climbs a low step onto a slope', () => {
      const { add, block, hero, drive, px } = stage();
      block(-200, 0, 600, 20);
      add({ type: 'static', shape: 'polygon', points: [0, 0, 0, -8, 200, -58, 200, 0] });
      const body = hero(-30, 0, { shape: 'capsule', width: 20, height: 40, y: -20, stepHeight: 12 });
      drive(body, { vx: 60 }, 120);
      near(px(body.x), 90, 3);
    });
  },
  [2, 3],
);
