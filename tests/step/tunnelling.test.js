import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as flat from 'carom';
import { below, inBoth, near, seeded, steps } from '../support/spaces.js';

inBoth('nothing tunnels', (space) => {
  const { World, ball, box, vec, dim } = space;

  const projectile = (random) => ({
    ...(random() < 0.5
      ? ball({ radius: random(1, 6) })
      : box({ width: random(2, 8), height: random(2, 8), ...space.turn(random(0, 6)) })),
    restitution: [0, 0.5, 1][Math.floor(random(0, 3))],
  });
  /** Starts so that the meeting falls at any moment of the second step. */
  const runUp = (random, speed) => 20 + (speed / 60) * random(1, 2);

  function shootAt(obstacle) {
    return (world, random, speed) => {
      const wall = world.add(obstacle);
      const body = world.add({ ...projectile(random), x: -runUp(random, speed), y: random(-20, 20), vx: speed });
      let met = false;
      world.on('begin', () => (met = true));
      steps(world, 8, () => wall.type === 'dynamic' || below(body.x, 0, 'x'));
      assert.ok(met);
      if (wall.type === 'dynamic') below(body.x, wall.x, 'x');
    };
  }

  const TRIALS = {
    'a 2 px wall': shootAt(box({ width: 2, height: 40000, type: 'static' })),
    'a dynamic plank': shootAt(box({ width: 2, height: 4000, density: 5 })),
    ...(dim === 2 && {
      'a segment': shootAt({ shape: 'segment', points: [0, -20000, 0, 20000] }),
      'a chain': shootAt({ shape: 'chain', points: [0, -20000, 0, -10, 0, 0, 0, 7, 0, 20000] }),
    }),
    'a ball head on'(world, random, speed) {
      const [left, right] = [-1, 1].map((side) =>
        world.add(
          ball({
            radius: random(1, 6),
            x: side * runUp(random, speed),
            vx: -side * speed,
            restitution: Math.round(random()),
          }),
        ),
      );
      steps(world, 8, () => below(left.x, right.x, 'x'));
    },
    'a ball that crosses its path'(world, random, speed) {
      const distance = runUp(random, speed);
      const a = world.add(ball({ radius: 4, x: -distance, vx: speed, restitution: 1 }));
      world.add(ball({ radius: 4, y: -distance + random(-4, 4), vy: speed, restitution: 1 }));
      steps(world, 8);
      assert.ok(a.vy > speed / 10);
    },
    'a kinematic paddle'(world, random, speed) {
      const paddle = world.add(
        box({ width: 4, height: 40000, type: 'kinematic', x: -runUp(random, speed), vx: speed }),
      );
      const body = world.add({ ...projectile(random), y: random(-20, 20) });
      steps(world, 8, () => below(paddle.x, body.x, 'paddle'));
    },
    'a bar that spins at 60 rad/s'(world, random, speed) {
      const bar = world.add(
        box({ width: 400, height: 4, depth: 100, type: 'kinematic', ...space.spin(60), ...space.turn(random(0, 6)) }),
      );
      // Aimed at the hub, which is always in the way.
      const body = world.add(
        ball({ radius: 4, x: -200 - runUp(random, speed), vx: speed, restitution: Math.round(random()) }),
      );
      let met = false;
      world.on('begin', () => (met = true));
      steps(world, 30, () => below(-space.distance(bar, body), 2, 'depth'));
      assert.ok(met);
    },
  };

  for (const [name, trial] of Object.entries(TRIALS)) {
    test(`through ${name}`, () => {
      for (const speed of [600, 6000, 60000]) {
        for (let seed = 0; seed < 200; seed++) {
          const world = new World();
          try {
            trial(world, seeded(seed * 7919 + speed), speed);
          } catch (error) {
            assert.fail(`at ${speed} px/s, seed ${seed}: ${error.message}`);
          }
          world.destroy();
        }
      }
    });
  }

  test('a spinning bar sweeps away a ball at rest within its reach', () => {
    for (let seed = 0; seed < 200; seed++) {
      const random = seeded(seed);
      const world = new World();
      world.add(box({ width: 400, height: 2, depth: 100, type: 'kinematic', ...space.spin(60) }));
      const [angle, distance] = [random(0.3, 2.8), random(30, 190)];
      const body = world.add(ball({ radius: 3, ...vec(distance * Math.cos(angle), distance * Math.sin(angle)) }));
      steps(world, 3);
      assert.ok(Math.hypot(body.vx, body.vy) > 50 * distance, `seed ${seed}`);
    }
  });

  test('a spinning drum with thin walls keeps a heap of bouncy boxes', () => {
    const world = new World({ gravity: vec(0, 700) });
    const sides = [0, 1, 2]
      .slice(0, dim)
      .flatMap((axis) =>
        [-100, 100].map((place) =>
          box({ width: 204, height: 204, depth: 204, ['xyz'[axis]]: place, [['width', 'height', 'depth'][axis]]: 4 }),
        ),
      );
    world.add({ shape: 'compound', type: 'kinematic', parts: sides, ...space.spin(10) });
    for (let i = 0; i < 60; i++)
      world.add(box({ width: 8, height: 8, restitution: 0.4, x: (i % 10) * 12 - 54, y: Math.floor(i / 10) * 12 }));
    steps(world, 90);
    for (const body of world.bodies) below(Math.hypot(body.x, body.y), 100 * Math.SQRT2, 'distance from the axis');
  });

  test('a circle at 6000 px/s stops where it touches a thin rect', () => {
    const world = new World();
    world.add(box({ x: 150, width: 2, height: 200, type: 'static' }));
    const body = world.add(ball({ radius: 2, vx: 6000 }));
    steps(world, 20, () => below(body.x, 147.0001));
    near(body.x, 147, 1e-3);
  });

  test('a body that passes close by is not touched', () => {
    for (const shape of [ball({ radius: 10 }), box({ width: 20, height: 20 })]) {
      for (const vx of [60, 300, 900]) {
        const world = new World();
        world.add({ ...shape, x: 100, y: 20.2, type: 'static' });
        const body = world.add({ ...shape, x: 0.37, vx });
        world.on('begin', () => assert.fail('they never meet'));
        steps(world, 150);
        assert.deepEqual([body.vx, body.vy], [vx, 0]);
      }
    }
  });
});

test('a dynamic segment comes to rest on a chain or a segment', () => {
  for (const shape of ['chain', 'segment']) {
    for (let angle = 0; angle < 1.5; angle += 0.2) {
      const world = new flat.World({ gravity: [0, 800] });
      world.add({ shape, points: [-3000, 300, 3000, 300] });
      const rod = world.add({ shape: 'segment', type: 'dynamic', points: [-10, 0, 10, 0], mass: 50, y: 200, angle });
      steps(world, 240);
      near(rod.y, 300 - 20 / 80, 0.1);
    }
  }
});
