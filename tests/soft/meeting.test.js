// Soft bodies against bodies and each other.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { column, fastestPoint, highest, inBothSoft, lowest, settles } from '../support/soft.js';
import { below, near, steps } from '../support/spaces.js';

inBothSoft('a soft body', ({ dim, open, floor, cube, sheet, box, ball, vec, bounds, turn }) => {
  const jellyAt = (world, options) => world.addSoft(cube(1, { spacing: 0.25, ...options }));
  const thin =
    dim === 2
      ? [
          { shape: 'segment', points: [-9, 0, 9, 0] },
          { shape: 'chain', points: Array.from({ length: 61 }, (_, i) => [0.3 * i - 9, 0]) },
        ]
      : [
          { shape: 'mesh', points: [-9, 0, -9, -9, 0, 9, 9, 0, 9, 9, 0, -9], indices: [0, 1, 2, 0, 2, 3] },
          { shape: 'heightfield', heights: new Array(961).fill(0), columns: 31, cellSize: 0.4 },
        ];

  for (const ground of thin) {
    it(`does not pass through a ${ground.shape} at 40 m/s`, () => {
      const centre = ground.shape === 'heightfield' ? { x: 3, z: 3 } : {};
      for (const options of [
        cube(1, { spacing: 0.34, ...turn(0.4) }),
        sheet(1, 0.25),
        ball({ radius: 0.5, spacing: 0.25, inflation: 1.2 }),
      ]) {
        const world = open();
        world.add({ type: 'static', ...ground });
        const soft = world.addSoft({ ...options, ...centre, y: 1.3, vy: -40 });
        const skin = [...new Set(soft.indices)];
        steps(world, 20, () =>
          assert.ok(
            skin.every((i) => soft.state.y[i] > 0),
            `a ${options.shape} is at ${lowest(soft)}`,
          ),
        );
      }
    });
  }

  it('slides over the seams of a floor', () => {
    const world = open();
    for (let i = -2; i < 12; i++) world.add(box({ type: 'static', x: 0.4 * i, y: -1, width: 0.4, height: 2 }));
    const jelly = jellyAt(world, { y: 0.505, vx: 3, friction: 0, frequency: 2 });
    steps(world, 60);
    near(jelly.position.x, 3, 0.05);
  });

  it('rests by a face on a spike that is between its points', () => {
    const world = open();
    for (const [x, z] of [
      [-0.37, -0.37],
      [0.37, -0.37],
      [0.12, 0.37],
    ])
      world.add(ball({ type: 'static', ...vec(x, 0, z), radius: 0.01 }));
    const jelly = jellyAt(world, { y: 0.6 });
    steps(world, 90);
    near(jelly.position.y, 0.5, 0.05);
  });

  it('stays within the bounds, and goes round those that wrap', () => {
    const world = open({ bounds: bounds({ width: 4, height: 4 }) });
    const jelly = jellyAt(world, { x: 2, y: 2, vx: 9 });
    steps(world, 60, () => assert.ok(lowest(jelly) > 0 && highest(jelly, 'x') < 4));
    const ring = open({ gravity: vec(0, 0), bounds: bounds({ width: 4, height: 4, edges: 'wrap' }) });
    const traveller = jellyAt(ring, { x: 2, y: 2, vx: 8 });
    steps(ring, 30);
    near(traveller.position.x, 2, 0.01);
  });

  it('shares momentum with what strikes it', () => {
    for (const mass of [0.01, 1, 30]) {
      const world = open({ gravity: vec(0, 0) });
      const jelly = jellyAt(world, {});
      const shot = world.add(ball({ x: -1.5, y: 0.1, radius: 0.3, mass, vx: 5 }));
      steps(world, 40);
      const { x } = jelly.position;
      world.step();
      near((jelly.position.x - x) * 60 * jelly.mass + shot.vx * mass, 5 * mass, 0.01 * 5 * mass);
      below(shot.vx, 4.9);
    }
  });

  it('sleeps with a crate on it, and they wake each other', () => {
    const world = open();
    floor(world);
    const jelly = jellyAt(world, { y: 0.5 });
    const crates = [1.3, 1.85].map((y) => world.add(cube(0.5, { y, mass: 0.5 })));
    assert.ok(settles(world, [jelly, ...crates], 600), `it still moves at ${fastestPoint(jelly)}`);
    near(crates[1].y, 1.75, 0.03);
    crates[1].vx = 1;
    steps(world, 2);
    assert.ok(!jelly.sleeping);
    assert.ok(settles(world, [jelly, ...crates], 900));
    jelly.remove();
    steps(world, 60);
    below(crates[0].y, 0.3);
  });

  it('bears a heavy crate on a light plate', () => {
    const world = open();
    floor(world);
    jellyAt(world, { y: 0.5 });
    const plate = world.add(box({ y: 1.06, width: 0.9, height: 0.1, mass: 0.05 }));
    const crate = world.add(cube(0.5, { y: 1.36, mass: 3 }));
    steps(world, 180);
    near(plate.y, 1.04, 0.03);
    near(crate.y, 1.34, 0.03);
    near(crate.vy, 0, 0.02);
  });

  it('stacks on others, corner on corner, and sleeps', () => {
    const world = open();
    floor(world);
    const jellies = [0.5, 1.55, 2.6].map((y) => jellyAt(world, { y, spacing: 0.34, frequency: 8 }));
    assert.ok(settles(world, jellies, 600), `they still move at ${jellies.map(fastestPoint)}`);
    near(jellies[2].position.y, 2.5, 0.06);
  });

  if (dim === 2)
    it('leaves a cloth on the floor when it is squashed flat on it', () => {
      const world = open();
      floor(world);
      const cloth = world.addSoft(sheet(1.2, 0.15, { y: 0.1, mass: 0.5 }));
      const balloon = world.addSoft(
        ball({ y: 0.6, radius: 0.4, spacing: 0.25, inflation: 1, mass: 0.5, frequency: 5 }),
      );
      const weight = world.add(ball({ x: 0.05, y: 1.5, radius: 0.3, mass: 3, vy: -8 }));
      steps(world, 30);
      weight.remove();
      steps(world, 90, () => balloon.applyImpulse(vec(0, (20 * 0.5) / 60))); // Twice its weight.
      below(5, balloon.position.y);
      below(highest(cloth), 0.4, 'the highest of its folds');
    });

  it('as a wheel that is pinned to a hub, drives a car', () => {
    for (const joint of dim === 2
      ? [{ type: 'hinge' }, { type: 'wheel', axis: [0, 1], frequency: 12 }]
      : [{ type: 'hinge', axis: [0, 0, 1] }]) {
      const world = open();
      floor(world, { friction: 1 });
      const chassis = world.add(
        box({ y: 1.3, width: 2, height: 0.2, mass: 3, ...(dim === 3 && { depth: 1 }), fixedRotation: dim === 3 }),
      );
      for (const x of [-0.9, 0.9]) {
        const hub = world.add(ball({ x, y: 0.5, radius: 0.2, mass: 0.1 }));
        world.join(hub, chassis, { ...joint, at: vec(x, 0.5), motorSpeed: -4, motorForce: 30 });
        world
          .addSoft(ball({ x, y: 0.5, radius: 0.5, spacing: 0.17, friction: 1, mass: 0.5 }))
          .pin(ball({ x, y: 0.5, radius: 0.28 }), hub);
      }
      steps(world, 90);
      const { x } = chassis;
      steps(world, 60, () => near(chassis.y, 1.27, 0.08, `the height on a ${joint.type}`));
      near(chassis.x - x, 2, 0.2, `the speed on a ${joint.type}`);
    }
  });

  it('meets another across the seam of bounds that wrap, as it would inland', () => {
    const [inland, across] = [-4, 0].map((shift) => {
      const world = open({ gravity: vec(0, 0), bounds: bounds({ left: 0, width: 10, height: 10, edges: 'wrap' }) });
      jellyAt(world, { x: 8.6 + shift, y: 5, vx: 2 });
      const struck = jellyAt(world, { x: (10.6 + shift) % 10, y: 5 });
      const start = struck.position.x;
      steps(world, 60);
      return struck.position.x - start;
    });
    assert.ok(inland > 0.45);
    near(across, inland, 0.03);
  });

  it('is noticed by a sensor that fits between its points', () => {
    const world = open({ gravity: vec(0, 0) });
    const heard = [];
    world.add(ball({ type: 'static', sensor: true, ...vec(1, 0.2, 0.3), radius: 0.03 }));
    jellyAt(world, { spacing: 0.5, vx: 1, tag: 'jelly' });
    for (const type of ['begin', 'end']) world.on(type, 'jelly', () => heard.push(`${type} ${world.time.toFixed(1)}`));
    steps(world, 150);
    assert.equal(heard[0], 'begin 0.5');
    assert.equal(heard.length, 2);
  });

  it('bears a character, and is pushed by one', () => {
    const world = open();
    floor(world);
    const jelly = jellyAt(world, { y: 0.5 });
    const hero = world.add(box({ type: 'character', y: 1.6, width: 0.4, height: 0.8 }));
    steps(world, 90);
    near(hero.y, 1.4, 0.05);
    Object.assign(hero, { x: -1, y: 0.41, mass: 5 });
    steps(world, 60, () => (hero.vx = 2));
    assert.ok(jelly.position.x > 0.8 && lowest(jelly, 'x') > hero.x);
  });

  it('begins and ends with bodies and sensors, and obeys ignore', () => {
    const world = open();
    const heard = [];
    floor(world, { tag: 'floor' });
    world.add(box({ type: 'static', tag: 'gate', sensor: true, y: 1.8, width: 3, height: 0.1 }));
    world.add(box({ type: 'static', tag: 'shelf', y: 1.3, width: 3, height: 0.1 }));
    world.ignore('jelly', 'shelf');
    const jelly = jellyAt(world, { y: 2.5, tag: 'jelly', frequency: 3, dampingRatio: 1 });
    for (const type of ['begin', 'end']) world.on(type, 'jelly', (_, body) => heard.push(`${type} ${body.tag}`));
    assert.ok(settles(world, [jelly], 400));
    assert.deepEqual(heard.slice(0, 3), ['begin gate', 'end gate', 'begin floor']);
    assert.equal(heard.at(-1), 'begin floor');
  });

  it('rests on tiles and on a compound, and passes up through what is one way', () => {
    const cells =
      dim === 2
        ? { shape: 'tilemap', x: -1, y: -0.5, tileSize: 0.5, rows: ['####'] }
        : {
            shape: 'voxels',
            x: -1,
            y: -0.5,
            z: -1,
            cellSize: 0.5,
            columns: 4,
            rowCount: 1,
            cells: new Array(16).fill(1),
          };
    const parts = [cube(1, { x: -0.5, y: -0.5 }), cube(1, { x: 0.5, y: -0.5 }), cube(1, { y: 0.5, sensor: true })];
    for (const [ground, start] of [
      [cells, { y: 0.8 }],
      [{ shape: 'compound', parts }, { y: 1.6 }],
      [box({ y: -0.05, width: 3, height: 0.1, oneWay: true }), { y: -0.7, vy: 6 }],
    ]) {
      const world = open();
      world.add({ type: 'static', ...ground });
      const jelly = jellyAt(world, start);
      assert.ok(settles(world, [jelly], 400));
      near(lowest(jelly), 0, 0.01, `its base on a ${ground.shape}`);
    }
  });

  it('is carried by a platform and by a belt', () => {
    for (const options of [{ type: 'kinematic', vx: 1 }, { surfaceVelocity: vec(1, 0) }]) {
      const world = open();
      floor(world, options);
      const jelly = jellyAt(world, { y: 0.505 });
      steps(world, 60);
      const { x } = jelly.position;
      steps(world, 60);
      near(jelly.position.x - x, 1, 0.02);
    }
  });

  it('obeys fields, explosions and a shift of the world', () => {
    const world = open({ gravity: vec(0, 0) });
    world.add(ball({ type: 'static', radius: 5, sensor: true, field: { gravity: vec(2, 0) } }));
    const [jelly, far] = [0, 20].map((x) => jellyAt(world, { x }));
    const pinned = jellyAt(world, { y: 20 });
    pinned.pin(vec(0, 20));

    steps(world, 60);
    near(jelly.position.x, 1, 0.01);
    assert.ok(far.sleeping);
    world.explode({ x: 18, y: 0, radius: 4, speed: 2 });
    world.shift(vec(0, 100));
    steps(world, 60);
    near(far.position.x, 21, 0.1);
    near(pinned.position.y, 120, 0.001);
  });

  if (dim === 2) return;

  it('rests on another edge across edge, where no point is near', () => {
    const world = open({ gravity: vec(0, 0) });
    const [c, s] = [Math.cos(Math.PI / 8), Math.sin(Math.PI / 8)];
    const under = jellyAt(world, { spacing: 1, rotation: { x: s, y: 0, z: 0, w: c } });
    const over = jellyAt(world, { spacing: 1, y: 1.5, vy: -1, rotation: { x: 0, y: 0, z: s, w: c } });
    steps(world, 12);
    assert.ok(lowest(over) > highest(under) - 0.02);
    below(Math.max(...column(under, 'vy')), -0.1);
  });
});
