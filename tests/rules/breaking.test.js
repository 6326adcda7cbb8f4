import assert from 'node:assert/strict';
import { test } from 'node:test';
import { below, inBoth, near, seeded, speedOf, steps } from '../support/spaces.js';

inBoth('a limit on blows', ({ World, vec, ball, box, spinOf }) => {
  /** A pane whose face is at x = 2, and the impacts on it. */
  function windowed(maxImpulse, options, pane = {}) {
    const world = new World(options);
    const glass = world.add(box({ type: 'static', x: 2.05, width: 0.1, height: 40, tag: 'glass', ...pane }));
    world.rule('shot', 'glass', { maxImpulse });
    const impacts = [];
    world.on('begin', 'shot', 'glass', (_, __, impact) => impacts.push(impact));
    return { world, glass, impacts, breaks: () => impacts.filter(({ broke }) => broke) };
  }
  const SHAPES = { ball: ball({ radius: 0.25 }), box: box({ width: 0.5, height: 0.5 }) };

  for (const [name, shape] of Object.entries(SHAPES)) {
    test(`a ${name} loses just the limit, and goes on in the same step with no spin`, () => {
      for (const [speed, vy, restitution] of [
        [0.5, 0, 0],
        [10, 0, 0],
        [10, 4, 0.5],
        [400, 50, 1],
      ]) {
        const { world, breaks } = windowed(0.6 * speed);
        const shot = world.add({ ...shape, x: 1.52, vx: speed, vy, mass: 2, restitution, friction: 1, tag: 'shot' });
        steps(world, 180);
        const time = 0.23 / speed;
        near(shot.vx, 0.7 * speed, 1e-4 * speed, `the speed from ${speed}`);
        near(shot.x, 1.75 + 0.7 * speed * (3 - time), 0.003 + 1e-5 * speed, 'the place');
        near(shot.vy, vy, 1e-4);
        below(Math.abs(spinOf(shot)), 1e-3 * speed, 'the spin');
        assert.equal(breaks().length, 1);
        near(breaks()[0].impulse, 0.6 * speed, 1e-4 * speed);
      }
    });
  }

  test('a lesser blow is stopped, and its bounce is what the limit leaves', () => {
    for (const [limit, after] of [
      [30, -10],
      [14, -4],
      [10.1, -0.1],
    ]) {
      const { world, impacts } = windowed(limit);
      const shot = world.add({ ...SHAPES.ball, vx: 10, mass: 1, restitution: 1, tag: 'shot' });
      steps(world, 30);
      near(shot.vx, after, 1e-4);
      assert.deepEqual(
        impacts.map(({ broke }) => broke),
        [undefined],
      );
    }
  });

  test('a free pane takes the momentum, and is solid again once they have parted', () => {
    const { world, glass, breaks } = windowed(3, {}, { type: 'dynamic', mass: 10 });
    const shot = world.add({ ...SHAPES.ball, vx: 10, mass: 1, tag: 'shot' });
    steps(world, 30);
    near(glass.vx, 0.3, 1e-5);
    shot.vx = -2;
    steps(world, 90);
    near(shot.vx, 1 / 11, 1e-3);
    assert.equal(breaks().length, 1);
  });

  test('a ball that rolls into it on a floor, and a row that slides, lose just the limit', () => {
    for (const count of [1, 3]) {
      const { world, breaks } = windowed(2, { gravity: vec(0, 10) });
      world.add(box({ type: 'static', y: 0.75, width: 100, height: 1, friction: 0 }));
      const row = [0, 1, 2]
        .slice(0, count)
        .map((i) =>
          world.add({ ...(count > 1 ? SHAPES.box : SHAPES.ball), x: -i / 2, vx: 3, mass: 1, tag: i ? 'rest' : 'shot' }),
        );
      world.ignore('rest', 'glass');
      steps(world, 90);
      near(
        row.reduce((sum, { vx }) => sum + vx, 0),
        3 * count - 2,
        0.01,
        `the momentum of ${count}`,
      );
      assert.equal(breaks().length, 1);
    }
  });

  test('a light head breaks it with the mass that a joint puts behind it, or is stopped', () => {
    for (const x of [1, 1.03, 1.06]) {
      for (const [limit, after] of [
        [20, 3],
        [60, 0],
      ]) {
        const { world, breaks } = windowed(limit);
        const head = world.add({ ...SHAPES.box, x, vx: 5, mass: 1, tag: 'shot' });
        const haft = world.add({ ...SHAPES.box, x: x - 1, vx: 5, mass: 9 });
        world.join(head, haft, { type: 'weld' });
        world.ignore(haft, 'glass');
        steps(world, 60);
        const speed = (head.vx + 9 * haft.vx) / 10;
        near(speed, after, 0.02, `the speed past a limit of ${limit}`);
        assert.equal(breaks().length, Math.sign(after));
      }
    }
  });

  test('a bouncy head breaks it too, or bounces by what the limit leaves', () => {
    for (const [limit, after] of [
      [20, 3],
      [70, -2],
      [200, -5],
    ]) {
      const { world, breaks } = windowed(limit);
      const head = world.add({ ...SHAPES.ball, x: 1.02, vx: 5, mass: 1, restitution: 1, tag: 'shot' });
      const haft = world.add({ ...SHAPES.box, x: 0, vx: 5, mass: 9 });
      world.join(head, haft, { type: 'weld' });
      world.ignore(haft, 'glass');
      steps(world, 60);
      near((head.vx + 9 * haft.vx) / 10, after, 0.1, `the speed past a limit of ${limit}`);
      assert.equal(breaks().length, +(after > 0));
    }
  });

  test('parts that land together share the limit by what each takes', () => {
    // Nearly all of the blow of 50 falls on the part that is in line with the mass.
    for (const restitution of [0, 0.5]) {
      for (const share of [0.8, 1.25]) {
        const limit = 50 * share;
        const { world, breaks } = windowed(limit);
        const parts = [0, 1, -1].map((y) => ({ ...SHAPES.ball, y, x: y && -0.01 }));
        const head = world.add({ shape: 'compound', parts, x: 1.02, vx: 5, mass: 1, restitution, tag: 'shot' });
        const haft = world.add({ ...SHAPES.box, vx: 5, mass: 9 });
        world.join(head, haft, { type: 'weld' });
        world.ignore(haft, 'glass');
        steps(world, 30);
        const after = Math.max(5 - limit / 10, -5 * restitution);
        near((head.vx + 9 * haft.vx) / 10, after, 0.1, `the speed past a limit of ${limit}`);
        assert.equal(breaks().length, +(share < 1));
      }
    }
  });

  test('a light body that is squeezed against a bouncy wall gains no more than the blow had', () => {
    const random = seeded(3);
    for (let trial = 0; trial < 200; trial++) {
      const world = new World();
      world.add(box({ type: 'static', x: 2.5, width: 1, height: 40, restitution: random(0.5, 1) }));
      const chip = world.add({ ...SHAPES.ball, x: 1.75, mass: 0.01, tag: 'glass' });
      const shot = world.add({ ...SHAPES.ball, y: random(-0.2, 0.2), vx: 10, mass: 1, tag: 'shot' });
      world.rule('shot', 'glass', { maxImpulse: random(0.5, 10) });
      const energy = () => speedOf(shot) ** 2 + 0.01 * speedOf(chip) ** 2;
      steps(world, 15, () => below(energy(), 100.1, `twice the energy in trial ${trial}`));
    }
  });

  test('a weight that is set down is borne, and one that is dropped goes through', () => {
    for (const [height, broke] of [
      [0, false],
      [1, true],
    ]) {
      const world = new World({ gravity: vec(0, 10), sleep: false });
      world.add(box({ type: 'static', y: 0.3, width: 10, height: 0.1, tag: 'glass' }));
      const weight = world.add({ ...SHAPES.box, y: -height, mass: 100, tag: 'shot' });
      world.rule('shot', 'glass', { maxImpulse: 5 });
      steps(world, 90);
      assert.equal(weight.y > 0.05, broke);
    }
  });

  test('a world that is saved half way through a pane goes on bit for bit', () => {
    const { world } = windowed(1);
    const shot = world.add({ ...SHAPES.ball, x: 1.5, vx: 2, mass: 1, tag: 'shot' });
    steps(world, 15);
    const copy = World.fromJSON(JSON.stringify(world.toJSON({ resume: true })));
    for (const one of [world, copy]) steps(one, 60);
    near(shot.vx, 1, 1e-5);
    assert.equal(copy.checksum(), world.checksum());
  });
});
