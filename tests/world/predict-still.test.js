// A prediction in which all other bodies stay where they are.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { below, inBoth, near, seeded, steps, times } from '../support/spaces.js';

inBoth('predict with still', ({ World, dim, vec, ball, box, bounds }) => {
  /** Holds it to the real steps of a twin, in which all the other bodies have been made static. */
  function check(world, body, velocity = {}) {
    const twin = World.fromJSON(world.toJSON());
    for (const other of twin.bodies) if (other.index !== body.index) other.type = 'static';
    const sum = world.checksum();
    const { path, hits } = world.predict(body, { still: true, ...velocity });
    const [own, met] = [Object.assign(twin.body(body.index), velocity), []];
    twin.on('begin', own, (_, other) => met.push(other.index));
    steps(twin, 60, (i) => near(Math.hypot(path[dim * i] - own.x, path[dim * i + 1] - own.y), 0, 0.05, `step ${i}`));
    assert.deepEqual(
      hits.map((hit) => hit.body.index),
      met,
    );
    assert.equal(world.checksum(), sum);
    return met;
  }

  test('a shot bounces off walls and moving bodies as if those were static, across a seam too', () => {
    for (let seed = 0; seed < 4; seed++) {
      const [random, edges] = [seeded(seed), seed % 2 ? 'wrap' : 'solid'];
      const world = new World({ gravity: vec(0, 200), bounds: bounds({ width: 400, height: 400, edges }) });
      times(15, (i) =>
        world.add(box({ x: 50 + 100 * (i % 4), y: 50 + 100 * (i >> 2), width: 60, height: 50, vx: 99 })),
      );
      const shot = world.add(ball({ x: 350, y: 350, radius: 5, restitution: 1 }));
      below(2, check(world, shot, { vx: random(600, 900), vy: random(-500, 500) }).length, 'hits');
    }
  });

  test('it obeys rules on tags and on bodies, fields and its joints', () => {
    const world = new World();
    const walls = times(5, (i) => world.add(box({ x: 50 + 50 * i, width: 10, height: 900, tags: [`wall${i}`] })));
    world.add(ball({ x: 200, radius: 80, field: { gravity: vec(0, 90) } }));
    const shot = world.add(ball({ radius: 5, vx: 400, tags: ['shot'] }));
    world.ignore('shot', 'wall0');
    world.ignore(shot, walls[1]);
    world.rule('shot', walls[2], { solid: false });
    world.rule('shot', 'wall3', { restitution: 0.5 });
    const met = check(world, shot);
    assert.ok(!met.includes(0) && met.includes(2) && met.includes(3) && !met.includes(4));
    const bob = world.add(ball({ x: -500, y: 50, radius: 5, vx: 100 }));
    world.join(bob, world.add(ball({ x: -500, radius: 5 })), { type: 'distance' });
    check(world, bob);
  });

  test('what it lies on already is no hit', () => {
    const world = new World({ gravity: vec(0, 500) });
    world.add(box({ type: 'static', y: 10, width: 900, height: 20 }));
    const post = world.add(box({ x: 100, y: -20, width: 20, height: 40 }));
    const puck = world.add(box({ y: -5, width: 10, height: 10, friction: 0 }));
    steps(world, 60);
    const { path, hits } = world.predict(puck, { still: true, vx: 200 });
    assert.ok(hits.length === 1 && hits[0].body === post);
    near(path.at(-dim), 85, 0.1);
    assert.throws(() => world.predict(puck, { still: 1 }), /still/);
  });
});
