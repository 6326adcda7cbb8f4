import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as flat from 'carom';
import { inBoth, seeded, steps, times } from '../support/spaces.js';

/** What `predict` should give, from real steps. */
function live(world, body, count) {
  const [path, hits] = [[], []];
  const stop = world.on('begin', body, (_, other, impact) => hits.push({ body: other, ...impact }));
  steps(world, count, () => path.push(body.x, body.y, ...(body.z === undefined ? [] : [body.z])));
  stop();
  return { path: Float32Array.from(path), hits };
}

inBoth('predict', ({ World, ball, box, bounds, vec, spin, dim }) => {
  function scene(scale = 1) {
    const world = new World({
      gravity: vec(0, 1000 * scale),
      bounds: bounds({ width: 300 * scale, height: 200 * scale }),
    });
    const random = seeded(2);
    const pile = times(12, (i) =>
      world.add(
        box({
          x: (200 + 22 * (i % 3) + random()) * scale,
          y: (190 - 20 * Math.floor(i / 3)) * scale,
          width: 20 * scale,
          height: 20 * scale,
        }),
      ),
    );
    const shot = world.add(ball({ x: 20 * scale, y: 190 * scale, radius: 8 * scale, restitution: 0.6 }));
    steps(world, 120);
    return { world, shot, pile };
  }

  for (const scale of [1, 0.02, 100]) {
    test(`equals the real steps bit for bit, at scale ${scale}`, () => {
      const { world, shot } = scene(scale);
      const aim = { vx: 700 * scale, vy: -300 * scale, ...spin(5) };
      const predicted = world.predict(shot, { seconds: 2, ...aim });
      Object.assign(shot, aim);
      assert.deepEqual(predicted, live(world, shot, 120));
      assert.ok(predicted.hits.some(({ body }) => body.index >= 0));
    });
  }

  test('sees forces, removals and writes to the state that are waiting for the next step', () => {
    const { world, shot, pile } = scene();
    shot.applyForce(vec(3000 * shot.mass, -9000 * shot.mass));
    pile[0].remove();
    world.state.vx[shot.index] = 500;
    world.state.x[pile[11].index] = 100;
    assert.deepEqual(world.predict(shot), live(world, shot, 60));
  });

  test('leaves no trace', () => {
    const [plain, tried] = [false, true].map((predicts) => {
      const { world, shot, pile } = scene();
      const log = [];
      for (const type of ['begin', 'end', 'step']) world.on(type, (a, b) => log.push([type, a.index, b?.index]));
      shot.vx = 400;
      for (let frame = 0; frame < 40; frame++) {
        shot.applyForce(vec(0, -500 * shot.mass));
        world.state.vx[pile[11].index] = frame;
        if (predicts) world.predict(shot, { seconds: 0.5, vx: 900, vy: -100 });
        log.push(world.stats, world.time, shot.drawX, shot.vx, shot.touching().length, pile[0].sleeping);
        world.update(0.021);
        log.push(world.checksum());
      }
      return log;
    });
    assert.deepEqual(tried, plain);
  });

  test('ends with the step of its last hit', () => {
    const world = new World({ bounds: bounds({ width: 100, height: 100 }) });
    const body = world.add(ball({ x: 52, y: 50, radius: 10, restitution: 1 }));
    const { path, hits } = world.predict(body, { seconds: 10, vx: 300, maxHits: 2 });
    assert.deepEqual(
      hits.map((hit) => [hit.body.data, hit.nx]),
      [
        ['right', 1],
        ['left', -1],
      ],
    );
    assert.equal(path.length, dim * Math.ceil((38 + 80) / 5));
    assert.equal(world.predict(body, { seconds: 0 }).path.length, 0);
  });

  test('refuses bad input, and a call from a listener', () => {
    const { world, shot, pile } = scene();
    assert.throws(() => world.predict(shot, { seconds: 61 }), /world.predict: seconds/);
    assert.throws(() => world.predict(shot, { vx: NaN }), /world.predict: vx/);
    assert.throws(() => world.predict(shot, { maxHits: 0 }), /world.predict: maxHits/);
    assert.throws(() => world.predict(shot, { second: 1 }), /Did you mean "seconds"/);
    assert.throws(() => new World().predict(shot), /another world/);
    pile[0].remove();
    assert.throws(() => world.predict(pile[0]), /removed/);
    world.state.vy[shot.index] = NaN;
    assert.throws(() => world.predict(shot), /world.predict: state.vy/);
    world.on('step', () => world.predict(shot));
    assert.throws(() => world.step(), /world.predict: a listener may not/);
  });
});

test("predict follows a character's jump from a lift, through a crowd and onto tiles", () => {
  const world = new flat.World({ gravity: [0, 1000] });
  world.add({ shape: 'tilemap', top: 64, tileSize: 16, rows: ['#'.repeat(40)] });
  world.add({ type: 'kinematic', left: -30, top: 0, width: 60, height: 8, vx: 40 });
  world.addMany({ type: 'crowd', radius: 6, x: times(20, (i) => 200 + 10 * i), y: 50, vx: -20 });
  const hero = world.add({ type: 'character', shape: 'capsule', width: 12, height: 24, y: -12 });
  steps(world, 5);
  const predicted = world.predict(hero, { seconds: 2, vx: 150, vy: -300 });
  Object.assign(hero, { vx: 150, vy: -300 });
  assert.deepEqual(predicted, live(world, hero, 120));
  assert.ok(predicted.hits.some(({ row }) => row === 0));
});
