import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { World } from 'carom';
import { atEveryScale } from '../support/platformer.js';
import { below, near, seeded, steps, times } from '../support/spaces.js';

const DEGREE = Math.PI / 180;
const NO_GRAVITY = { gravity: [0, 0] };
/** Rises to the right from (x, 0). */
const ramp = (x, degrees, run = 200) => ({
  type: 'static',
  shape: 'polygon',
  points: [x, 0, x + run, -run * Math.tan(degrees * DEGREE), x + run, 0],
});

for (const shape of ['rect', 'capsule', 'cylinder']) {
  const suite = (stage, dim) => {
    test('crosses the seams of tiles and of separate rects at full speed', () => {
      const { add, block, hero, drive, is } = stage();
      add({ shape: 'tilemap', tileSize: 16, rows: ['#'.repeat(20)] });
      times(20, (i) => block(320 + 16 * i, 0, 16, 16));
      const body = hero(10, 0, { shape });
      drive(body, { vx: 120 }, 300, () => assert.ok(body.grounded));
      is(body, { x: 610, y: -12, vx: 120, vy: 0 });
    });

    test('slides down a wall of rects that it presses on', () => {
      const { block, hero, drive, is } = stage(NO_GRAVITY);
      times(20, (i) => block(6, 16 * i, 16, 16));
      const body = hero(0, 24, { shape });
      drive(body, { vx: 60, vy: 180 }, 80);
      is(body, { x: 0, y: 252, vx: 0, vy: 180 });
    });

    test('stands still on a slope', () => {
      const { world, add, hero, is, px } = stage();
      add(ramp(0, 40));
      const body = hero(100, -100, { shape });
      steps(world, 60);
      const y = px(body.y);
      steps(world, 600, () => assert.ok(body.grounded));
      is(body, { x: 100, y }, 0.001);
    });

    for (const speed of [100, 900]) {
      test(`keeps its ground and a level speed of ${speed} over a hill of tiles`, () => {
        const { add, hero, drive, is } = stage();
        const rows = ['     /#\\', '    /###\\', '   /#####\\ /\\', '#'.repeat(24)];
        add({ shape: 'tilemap', tileSize: 16, top: -48, rows });
        const body = hero(10, 0, { shape });
        for (const sign of [1, -1]) {
          drive(body, { vx: sign * speed }, 18000 / speed, () => assert.ok(body.grounded));
          is(body, { x: 160 + 150 * sign, y: -12 }, 0.1);
        }
      });
    }

    for (const gravity of [0, 1000]) {
      test(`climbs a gentle ramp and stops at a steep one, under gravity ${gravity}`, () => {
        for (const degrees of [30, 45, 60]) {
          const { add, block, hero, drive, is, px } = stage({ gravity: [0, gravity] });
          block(-100, 0, 400, 20);
          add(ramp(50, degrees));
          const body = hero(0, 0, { shape, maxSlope: 45 * DEGREE });
          drive(body, { vx: 100 }, 120);
          if (degrees > 45) is(body, { x: 50 - 6 * (shape === 'capsule' ? Math.tan(30 * DEGREE) : 1), y: -12, vx: 0 });
          else is(body, { x: 200 }, 0.1);
          assert.ok(body.grounded && (degrees > 45 || px(body.y) < -90));
        }
      });
    }

    test('slides down a steep slope, even while it runs at it', () => {
      const { add, block, hero, drive, is } = stage();
      block(-100, 0, 400, 20);
      add(ramp(0, 60));
      const body = hero(20, -60, { shape });
      drive(body, { vx: 200 }, 180);
      is(body, { y: -12 });
    });

    test('climbs a step of stepHeight and no higher, at any speed', () => {
      for (const vx of [20, 100, 600]) {
        for (const height of [3, 8, 8.5]) {
          const { block, hero, drive, is, px } = stage();
          block(-100, 0, 900, 20);
          block(10, -height, 800, height);
          const body = hero(0, 0, { shape, stepHeight: 8 });
          drive(body, { vx }, 60, () => assert.ok(body.grounded));
          is(body, height > 8 ? { x: 4, y: -12 } : { y: -12 - height });
          if (height <= 8) near(px(body.x), vx, 0.5);
        }
      }
    });

    test('walks down stairs without leaving the ground, and falls off a cliff', () => {
      const { block, hero, drive, is } = stage();
      times(5, (i) => block(20 * i, 6 * i, 20, 50));
      block(0, 100, 400, 10);
      const body = hero(10, 0, { shape, stepHeight: 6 });
      drive(body, { vx: 80 }, 60, () => assert.ok(body.grounded));
      is(body, { x: 90, y: 12 });
      drive(body, { vx: 80 }, 16);
      assert.equal(body.ground, null);
    });

    test('jumps a parabola, and stops rising at a ceiling', () => {
      const { world, set, block, hero, is } = stage();
      block(-100, 0, 200, 20);
      const body = hero(0, 0, { shape, vy: -300 });
      steps(world, 18);
      is(body, { y: -57, vy: 0 });
      steps(world, 30);
      block(-100, -50, 200, 20);
      set(body, { vy: -600 });
      world.step();
      is(body, { y: -18, vy: 0 });
      assert.ok(!body.grounded);
    });

    test('jumps up through a one-way platform, lands on it and drops through it', () => {
      for (const kind of ['rect', 'segment', 'tile'].slice(0, dim === 2 ? 3 : 2)) {
        const { world, add, block, hero, is } = stage();
        const floor = block(-100, 0, 200, 20);
        const ledge = add(
          {
            rect: { type: 'static', left: -32, top: -50, width: 64, height: 8, oneWay: true },
            segment: { shape: 'segment', points: [-32, -50, 32, -50], oneWay: true },
            tile: { shape: 'tilemap', left: -32, top: -50, tileSize: 16, rows: ['----'] },
          }[kind],
        );
        const body = hero(0, 0, { shape, vy: -400 });
        steps(world, 60);
        is(body, { y: -62 });
        assert.equal(body.ground, ledge);
        assert.equal(body.dropThrough(), true);
        steps(world, 60);
        assert.equal(body.dropThrough(), false);
        world.step();
        is(body, { x: 0, y: -12 });
        assert.equal(body.ground, floor);
      }
    });

    test('never passes a thin wall or floor', () => {
      for (const speed of [6000, 600000]) {
        const { add, hero, drive, is } = stage();
        add({ shape: 'chain', points: [-100, 500, 430, 500, 430, -100] });
        const body = hero(0, 0, { shape });
        drive(body, { vx: speed, vy: speed }, 10);
        is(body, { x: 424, y: 488 });
      }
    });

    for (const way of ['velocity', 'moveTo', 'assignment']) {
      test(`rides a platform that is moved by ${way}, in any direction`, () => {
        for (const [dx, dy, oneWay] of [
          [0, 1],
          [1, 0],
          [2, -3, true],
          [-5, 5],
        ]) {
          const { world, set, block, hero, is, px } = stage();
          const lift = block(-30, 0, 60, 10, { type: 'kinematic', oneWay });
          const body = hero(0, 0, { shape });
          for (let i = 0; i < 240; i++) {
            const sign = Math.floor(i / 40) % 2 ? -1 : 1;
            const next = { x: px(lift.x) + sign * dx, y: px(lift.y) + sign * dy };
            if (way === 'velocity') set(lift, { vx: 60 * sign * dx, vy: 60 * sign * dy });
            else if (way === 'moveTo') lift.moveTo(set({ z: 0 }, next));
            else if (i) set(lift, next);
            world.step();
            assert.equal(body.ground, lift);
            is(body, { x: px(lift.x), y: px(lift.y) - 17, vx: 0, vy: 0 });
            assert.ok(!body.crushed);
          }
        }
      });
    }

    test('lands where it jumped from on a moving platform', () => {
      const { world, block, hero, drive, is, px } = stage();
      const lift = block(-30, 0, 60, 10, { type: 'kinematic', vx: 200, vy: -400 });
      const body = hero(0, 0, { shape });
      world.step();
      drive(body, { vy: -300 }, 1);
      drive(body, { vx: 0 }, 17);
      is(body, { x: px(lift.x), y: px(lift.y) - 17 - 45 }, 0.1);
      drive(body, { vx: 0 }, 30);
      is(body, { x: px(lift.x), y: px(lift.y) - 17 }, 3.4);
    });

    test('stays on a platform that tilts', () => {
      const { world, block, hero } = stage();
      const plank = block(-100, 0, 200, 10, { type: 'kinematic', spin: 0.5 });
      const bodies = [hero(60, 0, { shape }), hero(-60, 0, { shape })];
      steps(world, 60, () => bodies.forEach((body) => assert.ok(body.ground === plank && !body.crushed)));
    });

    test('pushes crates up to a wall and no farther', () => {
      const { world, add, block, hero, drive, is, px, distance } = stage();
      block(-100, 0, 600, 20);
      add({ shape: 'segment', points: [200, 0, 200, -100] });
      const crates = [40, 80].map((left) => add({ left, top: -30, width: 30, height: 30 }));
      const body = hero(0, 0, { shape });
      steps(world, 60);
      drive(body, { vx: 120 }, 21, () => below(-px(distance(body, crates[0])), 0.3));
      is(body, { x: 42, vx: 120 }, 0.3);
      assert.ok(body.touching().includes(crates[0]));
      drive(body, { vx: 120 }, 200, () => below(px(crates[1].x), 185.5));
      is(body, { x: 134, y: -12, vx: 0 }, 0.6);
      is(crates[1], { x: 185, y: -15 }, 0.4);
      assert.ok(!body.crushed);
    });

    test('rides a crate on a lift', () => {
      const { world, set, add, block, hero, is, px } = stage();
      const lift = block(-100, 0, 200, 10, { type: 'kinematic' });
      const crate = add({ left: -15, top: -30, width: 30, height: 30 });
      const body = hero(0, -30, { shape });
      for (let i = 0; i < 240; i++) {
        set(lift, { vx: 40 * Math.sin(i / 20), vy: 80 * Math.sin(i / 15) });
        world.step();
        assert.equal(body.ground, crate);
        is(body, { x: px(crate.x), y: px(crate.y) - 27 }, 0.2);
        is(crate, { y: px(lift.y) - 20 }, 0.5);
      }
    });

    test('carries a crate on its head and pushes another, on a moving lift', () => {
      const { add, block, hero, drive, is, px } = stage();
      const lift = block(-100, 0, 400, 10, { type: 'kinematic', vx: 90, vy: -60 });
      const hat = add({ left: -4, top: -32, width: 8, height: 8, vx: 90, vy: -60, fixedRotation: true });
      const crate = add({ left: 6, top: -20, width: 20, height: 20, vx: 90, vy: -60, friction: 0 });
      const body = hero(0, 0, { shape });
      drive(body, {}, 20, () => assert.ok(!body.crushed));
      is(body, { x: 30, y: -32 });
      is(hat, { y: -48 }, 0.2);
      hat.remove();
      drive(body, { vx: 120 }, 30);
      is(body, { x: px(lift.x) - 40 }, 0.5);
      is(crate, { x: px(body.x) + 16 }, 0.2);
    });

    test('is pushed by a piston, and crushed without passing through the wall', () => {
      for (const speed of [60, 3000]) {
        const { world, add, block, hero, is, px } = stage();
        block(-400, 0, 800, 20);
        add({ shape: 'segment', points: [56, 0, 56, -100] });
        const piston = block(-306, -60, 300, 60, { type: 'kinematic', vx: speed });
        const body = hero(0, 0, { shape });
        steps(world, 3000 / speed, () => assert.ok(!body.crushed));
        is(body, { x: 50 });
        piston.vx *= 60 / speed;
        steps(world, 8, () => assert.ok(body.crushed && px(body.x) < 50.05));
        piston.vx *= -1;
        steps(world, 10);
        assert.ok(!body.crushed);
        is(body, { x: 50, y: -12 });
      }
    });

    test('is crushed between a lift and a ceiling', () => {
      const { world, block, hero, is } = stage();
      block(-50, 0, 100, 40, { type: 'kinematic', vy: -60 });
      block(-50, -36, 100, 2);
      const body = hero(0, 0, { shape });
      steps(world, 9, () => assert.ok(!body.crushed));
      steps(world, 5);
      assert.ok(body.crushed);
      is(body, { x: 0, y: -22 });
    });

    test('fits a shaft and a tunnel of its own size', () => {
      const { add, hero, drive, is } = stage();
      add({ shape: 'tilemap', tileSize: 12, rows: ['# ####', '# ####', '#     ', '#     ', '######'] });
      const body = hero(18, 0, { shape });
      drive(body, {}, 40);
      drive(body, { vx: 60 }, 40);
      is(body, { x: 58, y: 36 });
      assert.ok(!body.crushed);
    });

    test('comes out on top when it is put into a floor of tiles', () => {
      for (const depth of [2, 12, 20]) {
        const { world, add, hero, is } = stage();
        add({ shape: 'tilemap', left: -48, tileSize: 16, rows: ['######', '######'] });
        const body = hero(1, depth, { shape });
        steps(world, 2);
        is(body, { y: -12 });
        assert.ok(body.grounded && !body.crushed);
      }
    });

    test('has ground to jump from in a steep pit', () => {
      const { world, add, hero } = stage();
      add({ shape: 'chain', points: [-50, -150, 0, 0, 50, -150] });
      const body = hero(5, -100, { shape });
      steps(world, 90);
      steps(world, 10, () => assert.ok(body.grounded));
    });

    test('blocks another character, and bears one', () => {
      const { world, block, hero, drive, is } = stage();
      block(-100, 0, 300, 20);
      const [rider, walker, other] = [hero(0, -24, { shape }), hero(0, 0, { shape }), hero(50, 0, { shape })];
      world.step();
      drive(walker, { vx: 100 }, 60);
      is(walker, { x: 38, y: -12 });
      is(other, { x: 50 });
      is(rider, { x: 38, y: -36 }, 0.1);
      assert.equal(rider.ground, walker);
    });
  };
  atEveryScale(`a ${shape} character`, suite, shape === 'cylinder' ? [3] : [2, 3]);
}

atEveryScale('a character', (stage) => {
  test('is not moved by what bounces off it or rests on it', () => {
    const { world, add, block, hero, is } = stage();
    block(-100, 0, 200, 20);
    const body = hero(0, 0);
    const ball = add({ x: -50, y: -12, radius: 4, vx: 600, restitution: 1, gravityScale: 0, mass: 1e9 });
    const box = add({ left: -4, top: -40, width: 8, height: 8 });
    steps(world, 60);
    is(ball, { vx: -600 });
    is(box, { x: 0, y: -28 }, 0.1);
    is(body, { x: 0, y: -12 });
  });

  test('seen from above, pushes a crate and slides along a slanted wall alike in every direction', () => {
    for (const [dx, dy] of [
      [1, 0],
      [0, 1],
      [-1, 0],
      [0, -1],
    ]) {
      const { add, drive, is } = stage(NO_GRAVITY);
      const turned = (along, across) => ({ x: along * dx - across * dy, y: along * dy + across * dx });
      const body = add({ type: 'character', radius: 8, maxSlope: 0 });
      const crate = add({ shape: 'rect', width: 20, height: 20, ...turned(30, 0) });
      drive(body, { vx: 100 * dx, vy: 100 * dy }, 60);
      is(body, turned(100, 0));
      is(crate, turned(118, 0));
      crate.remove();
      add({
        type: 'static',
        shape: 'rect',
        width: 400,
        height: 4,
        angle: Math.atan2(dy, dx) + 45 * DEGREE,
        ...turned(100 + 10 * Math.SQRT2, 0),
      });
      drive(body, { vx: 100 * dx, vy: 100 * dy }, 60);
      is(body, turned(150, 50));
    }
  });

  test('does not ride a shot that starts inside it', () => {
    const { world, add, hero, is } = stage();
    const body = hero(0, 0);
    add({ radius: 3, y: -3, vx: 200, vy: 100 });
    steps(world, 30, () => assert.ok(!body.grounded));
    is(body, { x: 0 }, 1); // The two do rub; a ride would take it 100 along.
  });

  test('keeps its ground and speed over the corners of a chain, near the origin and far from it', () => {
    for (const x of [0, 50000]) {
      const { add, hero, drive, is } = stage();
      add({ shape: 'chain', x, points: times(200, (i) => [5 * i, 20 * Math.cos(i / 6) - 20]).flat() });
      const bodies = [hero(x + 10, -10), hero(x + 50, -40, { shape: 'capsule' })];
      drive(bodies[0], {}, 30);
      drive(bodies[1], { vx: 240 }, 1);
      drive(bodies[0], { vx: 240 }, 200, () => assert.ok(bodies.every((body) => body.grounded)));
      is(bodies[0], { x: x + 810 }, 1);
      is(bodies[1], { x: x + 854 }, 1);
    }
  });

  test('climbs a column of one-way tiles, and drops through one at a time', () => {
    const { world, add, set, hero, is } = stage({ timeStep: 1 / 240 });
    add({ shape: 'tilemap', tileSize: 16, rows: ['--', '--', '--', '##'] });
    const body = hero(16, 48);
    for (const feet of [32, 16, 0, 16, 32, 48]) {
      if (!(world.time > 1.4 && body.dropThrough())) set(body, { vy: -200 });
      steps(world, 120);
      is(body, { y: feet - 12 });
    }
  });

  test('stands on the bounds, wraps, and escapes once', () => {
    const edges = { left: 'wrap', right: 'wrap' };
    const { world, hero, drive, is } = stage({ bounds: { width: 100, height: 100, edges } });
    const body = hero(50, 50);
    drive(body, { vx: 120 }, 60);
    is(body, { x: 70, y: 88 });
    assert.equal(body.ground.data, 'bottom');
    let escapes = 0;
    world.on('escape', () => escapes++);
    world.bounds = { ...world.bounds, edges: { bottom: 'open' } };
    drive(body, { vx: 600 }, 60);
    is(body, { x: 94 });
    assert.equal(escapes, 1);
  });

  test('falls by gravity of any direction and scale, through what it ignores', () => {
    const { world, block, hero, is } = stage({ gravity: [1000, 0] });
    const [ghost, right, left] = [50, 100, -110].map((x) => block(x, -100, 10, 200));
    const [body, balloon] = [hero(0, 0), hero(0, 50, { gravityScale: -0.5 })];
    world.ignore(body, ghost);
    steps(world, 12);
    is(balloon, { x: -10 });
    steps(world, 60);
    is(body, { x: 94, vx: 0 });
    assert.deepEqual([body.ground.index, balloon.ground.index], [right.index, left.index]);
  });

  test('begins and ends touches with tiles, once each', () => {
    const { world, set, add, hero, drive, px } = stage();
    const map = add({ shape: 'tilemap', tileSize: 16, rows: ['  #', '', '', '', '########'] });
    const body = hero(8, 59);
    const log = [];
    world.on('begin', body, map, (a, b, { column, row, ny, speed }) => log.push([column, row, ny, px(speed) > 90]));
    world.on('end', body, map, () => log.push('end'));
    drive(body, {}, 20);
    drive(body, { vx: 64 }, 30);
    assert.deepEqual(body.touching(), [map]);
    assert.deepEqual(
      body.contacts().map(({ column, row, ny }) => [column, row, ny]),
      [[2, 4, -1]],
    );
    set(body, { vx: 0, vy: -400 });
    steps(world, 60);
    assert.deepEqual(log, [[0, 4, 1, true], 'end', [2, 0, -1, true], 'end', [2, 4, 1, true]]);
  });

  test('is seen by a coin that it crosses within one step, and not by one behind a wall', () => {
    const { world, add, block, hero, drive } = stage();
    block(-100, 0, 400, 20);
    block(70, -50, 2, 50);
    for (const x of [40, 85]) add({ x, y: -12, radius: 3, type: 'static', sensor: true, tag: 'coin', data: x });
    const body = hero(0, 0);
    const log = [];
    for (const type of ['begin', 'end']) world.on(type, 'coin', body, (coin) => log.push(`${type} ${coin.data}`));
    drive(body, { vx: 6000 }, 3);
    assert.deepEqual(log, ['begin 40', 'end 40']);
  });

  test('never ends a step inside the map, however it is played', () => {
    const random = seeded(5);
    for (const shape of ['rect', 'capsule']) {
      const { world, set, add, hero, px, distance } = stage({ bounds: { width: 480, height: 320 } });
      const tile = (row) => (row > 2 && random() < 0.25 ? '##/\\'[Math.floor(random(0, 4))] : ' ');
      const map = add({
        shape: 'tilemap',
        tileSize: 16,
        rows: times(20, (row) => times(30, () => tile(row)).join('')),
      });
      const body = hero(240, 30, { shape, stepHeight: 5 });
      for (let i = 0; i < 2000; i++) {
        if (i % 100 === 0) set(body, { x: random(20, 460), y: 20 });
        if (i % 10 === 0) set(body, { vx: random(-1, 1) ** 3 * 3000, vy: random(-600, 600) });
        world.step();
        below(-px(distance(body, map)), 0.03, `the depth at step ${i}`);
        assert.ok(!body.crushed);
      }
    }
  });
});

describe('a character', () => {
  test('loses its ground when that is removed, and has it again after a restore', () => {
    const world = new World({ gravity: [0, 1000] });
    const lift = world.add({ type: 'kinematic', left: -50, top: 0, width: 100, height: 10, vx: 30, vy: 20 });
    const body = world.add({ type: 'character', radius: 8, y: -8 });
    steps(world, 10);
    const moment = world.snapshot();
    steps(world, 10);
    const { x, y } = body;
    lift.remove();
    assert.equal(body.ground, null);
    steps(world, 10);
    world.restore(moment);
    assert.equal(body.ground, lift);
    steps(world, 10);
    assert.deepEqual([body.x, body.y], [x, y]);
  });

  test('has options that read back and refuse bad values', () => {
    const world = new World();
    const body = world.add({ type: 'character', radius: 8 });
    near(body.maxSlope, 50 * DEGREE, 1e-6);
    body.stepHeight = 4;
    assert.equal(body.stepHeight, 4);
    assert.throws(() => (body.maxSlope = 45), /body.maxSlope.*45/);
    assert.throws(() => (body.stepHeight = -1), RangeError);
    assert.throws(() => world.add({ radius: 1 }).dropThrough(), /body.dropThrough: this body is dynamic/);
  });
});
