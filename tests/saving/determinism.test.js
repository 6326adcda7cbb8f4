// The same bits everywhere, and after a restore.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as flat from 'carom';
import * as solid from 'carom/3d';
import * as softSolid from 'carom/3d/soft';
import * as softFlat from 'carom/soft';
import { checksumsIn, GOLDEN } from '../golden/page.js';
import { bin, checksums, everything, play } from '../golden/scenes.js';
import { browserTest } from '../support/browser.js';
import { inBoth, steps, times } from '../support/spaces.js';

test('Node gets the golden checksums (after a change to the physics, `npm run golden` renews them)', () => {
  assert.deepEqual(checksums([flat, solid], [softFlat, softSolid]), GOLDEN);
});

test('the soft entries step bodies as the plain ones do', () => {
  assert.deepEqual([bin(softFlat, 2).checksum(), bin(softSolid, 3).checksum()], [GOLDEN['bin 2D'], GOLDEN['bin 3D']]);
});

browserTest('Chromium gets the golden checksums', async (page) => {
  assert.deepEqual(await checksumsIn((address) => page.goto(address, { waitUntil: 'commit' })), GOLDEN);
});

inBoth('a checksum', (space) => {
  const { World, dim, vec, box, bounds, spin, turn } = space;

  test('changes with anything that the simulation reads', () => {
    const values = { x: 1e-6, vy: 1, ...spin(1), ...turn(0.1), width: 3, mass: 9, friction: 1, restitution: 1 };
    Object.assign(values, { damping: 1, spinDamping: 1, gravityScale: 2, sensor: true, type: 'static' });
    const changes = [
      ...Object.entries(values).map(
        ([name, value]) =>
          (_, body) =>
            (body[name] = value),
      ),
      () => {},
      (world) => (world.state.y[0] = 2),
      (world) => (world.gravity = vec(0, 1)),
      (world) => (world.bounds = bounds({ width: 9, height: 9 })),
      (world) => world.ignore('a', 'b'),
      (world) => world.step(),
      (world, body) => world.join(body, null, { type: 'weld' }),
      (world, body) => world.join(body, null, { type: 'weld', breakForce: 5 }),
      (_, body) => body.applyForce(vec(1, 0)),
      (_, body) => body.remove(),
    ];
    const sums = changes.map((change) => {
      const world = new World();
      change(world, world.add(box({ width: 2, height: 2 })));
      return world.checksum();
    });
    assert.equal(new Set(sums).size, changes.length);
    for (const sum of sums) assert.match(sum, /^[0-9a-f]{16}$/);
  });

  test('is untouched by listeners, questions, colours, refused calls and other worlds', () => {
    const [plain, busy] = times(2, () => everything(space, dim));
    for (const type of ['begin', 'end', 'escape', 'break', 'step']) busy.on(type, () => busy.query(vec(100, 550)));
    for (let i = 0; i < 200; i++) {
      const body = busy.body(i % 24);
      busy.raycast(vec(0, 3 * i), vec(1000, 500), { tag: `unheard ${i}` });
      busy.nearest(body);
      busy.pairs();
      body.contacts();
      if (i % 20 === 0) busy.predict(body, { seconds: 0.1 });
      if (i % 20 === 10) busy.restore(busy.snapshot());
      if (i % 20 === 15) busy.toJSON();
      body.color = 'red';
      const points = times(4, (k) => vec(k, k));
      assert.throws(() => busy.add({ shape: dim === 2 ? 'polygon' : 'hull', points, tag: `refused ${i}` }));
      for (const world of [plain, busy]) (play(world, dim, i), world.step());
      assert.equal(busy.checksum(), plain.checksum(), `step ${i}`);
    }
  });
});

inBoth('a snapshot', (space) => {
  const { World, dim, vec, box } = space;

  test('repeats 1,000 steps bit for bit, with their events, through edits of every kind', () => {
    const world = everything(space, dim);
    let log = [];
    for (const type of ['begin', 'end']) world.on(type, (a, b, hit) => log.push([type, a.index, b.index, hit?.time]));
    const run = (from, to) => {
      log = [];
      for (let i = from; i < to; i++) {
        play(world, dim, i);
        world.step();
      }
      const { count, x, vy } = world.state;
      return { log, sum: world.checksum(), x: x.slice(0, count), vy: vy.slice(0, count), json: world.toJSON() };
    };
    const { sum, json } = run(0, 130);
    assert.ok(world.bodies.some((body) => body.sleeping));
    const snapshot = world.snapshot();
    const first = run(130, 1130);
    world.restore(snapshot);
    assert.deepEqual([world.checksum(), world.toJSON()], [sum, json]);
    run(400, 430);
    world.clear();
    world.restore(snapshot);
    assert.deepEqual(run(130, 1130), first);
  });

  test('brings back the bodies and joints of its time, in either direction, and leaves data and colour alone', () => {
    const world = new World();
    const [kept, old] = [0, 50].map((x) => world.add({ radius: 10, x, tag: 'old', data: x }));
    const joint = world.join(kept, old, { type: 'distance' });
    const early = world.snapshot();
    Object.assign(kept, { radius: 3, tag: 'new', color: 'red', data: 'later' });
    old.remove();
    world.step();
    const heir = world.add(box({ x: 200, width: 4, height: 4, data: 'heir' }));
    const late = world.snapshot();
    for (let round = 0; round < 2; round++) {
      world.restore(early);
      assert.deepEqual([old.removed, joint.removed, heir.removed, heir.x, world.time], [false, false, true, 200, 0]);
      assert.deepEqual([kept.radius, kept.tag, kept.color, kept.data, old.data], [10, 'old', 'red', 'later', 50]);
      assert.equal(world.raycast(vec(100, 0), vec(0, 0)).body, old);
      assert.equal(world.joints[0], joint);
      world.restore(late);
      assert.deepEqual([old.removed, joint.removed, heir.removed, heir.data], [true, true, false, 'heir']);
      assert.equal(world.body(old.index), heir);
    }
    assert.throws(() => new World().restore(early), /another world/);
    assert.throws(() => world.restore({}), /what world.snapshot\(\) returned/);
  });

  test('with data brings that back, as often as asked, and the bodies and joints in it stay themselves', () => {
    const world = new World();
    const team = { score: 1, at: new Date(5), marks: Uint8Array.of(1) };
    const [a, b, bare] = [0, 50, 100].map((x) => world.add({ radius: 10, x }));
    const joint = world.join(a, b, { type: 'distance', data: { wear: 0 } });
    a.data = { team, seen: new Set([b]), held: new Map([[joint, [a]]]) };
    b.data = { team };
    a.data.self = a.data;
    const moment = world.snapshot({ data: true });
    for (let round = 0; round < 2; round++) {
      a.data.team.score = a.data.team.marks[0] = joint.data.wear = bare.data = 9;
      b.remove();
      world.restore(moment);
      assert.deepEqual(
        [b.data.team, joint.data, bare.data],
        [{ score: 1, at: new Date(5), marks: Uint8Array.of(1) }, { wear: 0 }, undefined],
      );
      assert.ok(a.data.team === b.data.team && a.data.self === a.data);
      assert.ok(a.data.seen.has(b) && a.data.held.get(joint)[0] === a);
    }
    b.data = { method() {} };
    assert.throws(() => world.snapshot({ data: true }), /^TypeError: world.snapshot: body 1's data: /);
    assert.throws(() => world.snapshot({ date: true }), /Did you mean "data"/);
  });

  test('with data counts a blow once, however often it is played again', () => {
    const world = new World({ gravity: vec(0, 1000), bounds: space.bounds({ width: 600, height: 600 }) });
    const crate = world.add(box({ width: 40, height: 40, x: 300, y: 100, data: { blows: 0 } }));
    world.on('hit', crate, () => crate.data.blows++);
    const moment = world.snapshot({ data: true });
    for (let round = 0; round < 2; round++) {
      world.restore(moment);
      steps(world, 90);
      assert.equal(crate.data.blows, 1);
    }
  });

  test('rewinds which pairs are touching, and fires no events', () => {
    const world = new World();
    const zone = world.add({ radius: 10, sensor: true });
    const body = world.add({ radius: 1, vx: 60 });
    const log = [];
    for (const type of ['begin', 'end']) world.on(type, () => log.push(type));
    world.step();
    const snapshot = world.snapshot();
    steps(world, 30);
    world.restore(snapshot);
    assert.deepEqual([log, zone.touching().length, body.x], [['begin', 'end'], 1, 1]);
    steps(world, 30);
    assert.deepEqual(log, ['begin', 'end', 'end']);
  });
});
