// toJSON and fromJSON.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as flat from 'carom';
import * as solid from 'carom/3d';
import { everything, play } from '../golden/scenes.js';
import { inBoth, near, steps, times } from '../support/spaces.js';

/** These files were written by the first release. They are never to be changed. */
const firstRelease = (dim) => readFileSync(new URL(`../stored/version-1-${dim}d.json`, import.meta.url), 'utf8');

const PROPERTIES =
  `index shape type x y z angle rotation vx vy vz spin spinX spinY spinZ radius width height depth points
  parts loop mass density restitution friction damping spinDamping gravityScale fixedRotation sensor oneWay maxSlope
  stepHeight tag color data`.split(/\s+/);
const describe = (body) => PROPERTIES.map((name) => (body[name] === 0 ? 0 : body[name]));

inBoth('a stored world', (space) => {
  const { World, dim, vec, bounds } = space;
  const reload = (world) => World.fromJSON(JSON.stringify(world));

  test('of version 1 opens, with every value that it holds and the defaults of those that it leaves out', () => {
    const stored = JSON.parse(firstRelease(dim));
    const world = World.fromJSON(firstRelease(dim));
    const defaults = { x: 0, y: 0, vx: 0, restitution: 0, damping: 0, spinDamping: 0, sensor: false };
    assert.equal(world.bodies.length, stored.bodies.length);
    for (const body of stored.bodies) {
      const loaded = world.body(body.index);
      for (const [name, value] of Object.entries({ ...defaults, ...(!body.mass && { density: 1 }), ...body })) {
        if (typeof value === 'number' && name in loaded)
          assert.equal(Math.fround(loaded[name]), Math.fround(value), name);
        else if (name === 'data' || typeof value !== 'object') assert.deepEqual(loaded[name], value, name);
      }
    }
    assert.deepEqual(
      world.joints.map(({ type, a, b }) => [type, a.index, b?.index ?? null]),
      stored.joints.map(({ type, a, b }) => [type, a, b]),
    );
    assert.deepEqual([world.time, world.gravity, world.bounds], [stored.time, stored.gravity, stored.bounds]);
    assert.deepEqual(world.toJSON(), { ...stored, carom: 3, timeScale: 1 });
    steps(world, 120);
    for (const joint of world.joints.filter(({ type }) => ['hinge', 'weld', 'ball'].includes(type))) {
      const { ax, ay, bx, by } = joint.anchors();
      near(Math.hypot(ax - bx, ay - by), 0, 1, `the gap in a ${joint.type}`);
    }
  });

  test('of version 2 opens whole, and runs', (t) => {
    t.mock.method(console, 'warn', () => {});
    const text = readFileSync(new URL(`../stored/version-2-${dim}d.json`, import.meta.url), 'utf8');
    const { resume, ...stored } = JSON.parse(text);
    const world = World.fromJSON(text);
    assert.ok(resume.words.length, 'the part that another build wrote is passed over');
    assert.deepEqual(world.toJSON(), { ...stored, carom: 3 });
    steps(world, 120);
    const [first, second] = world.joints.filter(({ type }) => type === 'hinge').slice(1);
    near(first.speed, -2 * second.speed, 0.01, 'the speed of a gear');
  });

  test('of version 2 has a spring at the edge of a box that bounces at its frequency', () => {
    const world = new World({ gravity: vec(0, 1000), sleep: false });
    const crate = world.add(space.box({ y: 120, width: 40, height: 40 }));
    world.join(crate, null, { type: 'distance', from: vec(0, 100), to: vec(0, 0), frequency: 1, dampingRatio: 1 });
    const stored = { ...world.toJSON(), carom: 2 };
    stored.joints[0].axisB = [1, 0, 0].slice(0, dim); // As that version wrote for any distance joint.
    const loaded = World.fromJSON(stored);
    steps(loaded, 240);
    near(loaded.body(0).y - 120, 1000 / (2 * Math.PI) ** 2, 0.5, 'the sag');
  });

  test('of version 3 opens whole, with its data and its cut ropes', (t) => {
    t.mock.method(console, 'warn', () => {});
    const text = readFileSync(new URL(`../stored/version-3-${dim}d.json`, import.meta.url), 'utf8');
    const { resume: _, ...stored } = JSON.parse(text);
    const world = World.fromJSON(text);
    assert.deepEqual(world.toJSON(), stored);
    const { friend, hinge, scores, seen, samples, best } = world.body(0).data;
    assert.ok(friend === world.body(1) && hinge === world.joints[0] && seen.has(friend));
    assert.deepEqual([scores, samples, best], [new Map([['a', 1]]), Float32Array.of(0.5, -Infinity), Infinity]);
    world.on('begin', 'link', 'link', () => assert.fail('two links collided'));
    steps(world, 30);
  });

  test('brings back the bodies, joints, collections and numbers in data, and drops its functions', () => {
    const world = new World({ bounds: bounds({ width: 100, height: 100 }) });
    const [gone, a, b] = times(3, (i) => world.add({ radius: 5, x: 10 + 42 * i, y: 50, vx: 600 }));
    let wall;
    world.on('begin', b, 'bounds', (_, hit) => (wall = hit));
    world.step();
    const [cut, joint] = times(2, () => world.join(a, b, { type: 'distance', data: { ends: [a, b] } }));
    const plain = () => ({
      dates: [new Date(5), new Map([[new Date(-1e12), 1]])],
      map: new Map([[NaN, new Set([1, 'two', { three: -Infinity }])]]),
      lists: [Float64Array.of(0.1, Infinity), Uint8ClampedArray.of(7), Int16Array.of(-3).buffer],
      lookalike: { $carom: 'Set', value: [1] },
      inherited: JSON.parse('{"__proto__": {"x": 1}}'),
    });
    a.data = { ...plain(), friend: b, joint, wall, byBody: new Map([[a, gone]]), cut, method() {} };
    b.data = Infinity;
    [gone, cut].forEach((one) => one.remove());
    const copy = reload(world);
    const { friend, joint: held, wall: side, byBody, ...rest } = copy.body(1).data;
    assert.deepEqual(rest, { ...plain(), cut: null });
    assert.ok(friend === copy.body(2) && held === copy.joints[0] && held.data.ends[0] === copy.body(1));
    assert.deepEqual([side.data, side.tag, byBody.get(copy.body(1)), friend.data], ['right', 'bounds', null, Infinity]);
    b.data = [new World().add({ radius: 1 })];
    assert.throws(() => world.toJSON(), /body 2's data: a body in it is a body of another world/);
    const old = { carom: 2, dimensions: dim, bodies: [{ radius: 1, data: plain().lookalike }] };
    assert.deepEqual(World.fromJSON(old).body(0).data, plain().lookalike);
  });

  test('keeps a rope that is cut at its end or twice, and two ropes that share a knot', () => {
    const world = new World();
    const knot = world.add({ radius: 20 });
    const ropes = [200, 210].map((x) => world.rope(knot, null, { to: vec(x, 0), links: 6, radius: 5 }));
    [ropes[0].joints[0], ropes[1].joints[2], ropes[1].joints[3]].forEach((joint) => joint.remove());
    const copy = reload(world);
    assert.equal(copy.checksum(), world.checksum());
    copy.on('begin', () => assert.fail('they collided'));
    steps(copy, 5);
  });

  test('loads as it was saved, and two loads run alike', () => {
    const world = everything(space, dim);
    steps(world, 100, (i) => play(world, dim, i));
    const [first, second] = [reload(world), World.fromJSON(world.toJSON())];
    assert.deepEqual(first.bodies.map(describe), world.bodies.map(describe));
    assert.deepEqual(
      first.joints.map((joint) => joint.anchors()),
      world.joints.map((joint) => joint.anchors()),
    );
    assert.equal(JSON.stringify(first), JSON.stringify(world));
    for (const one of [first, second]) steps(one, 200, (i) => play(one, dim, i));
    assert.equal(first.checksum(), second.checksum());
  });

  test('remembers its options, and which of mass and density was given', () => {
    const world = new World({ timeStep: 0.01, sleep: false, bounds: bounds({ width: 9, height: 9, edges: 'wrap' }) });
    world.add({ radius: 1, mass: 1 });
    world.add({ radius: 1, density: 2, restitution: 1, friction: 0.3, sensor: true, gravityScale: 1 });
    const copy = reload(world);
    for (const body of [...copy.bodies, ...world.bodies]) body.radius = 2;
    assert.deepEqual(copy.bodies.map(describe), world.bodies.map(describe));
    assert.deepEqual([copy.timeStep, copy.sleep, copy.bounds], [0.01, false, world.bounds]);
  });

  test('keeps values that are at their limits', () => {
    const world = new World();
    world.add({ radius: 1e-6, x: 1e9, vx: -1e10, mass: 1e-20, friction: 1e6 });
    world.add({ radius: 1e9, mass: 1e30, ...(dim === 2 && { maxSlope: Math.PI / 2 }) });
    assert.equal(reload(world).checksum(), world.checksum());
  });

  test('keeps what is ignored: tags, bodies and walls', () => {
    const world = new World({ bounds: bounds({ width: 100, height: 100 }) });
    const [runner, post] = [10, 30, 50].map((x, i) => world.add({ radius: 4, x, y: 50, tag: 'abc'[i] }));
    const scout = world.add({ radius: 4, x: 95, y: 10, vx: 100 });
    world.on('begin', scout, 'bounds', (_, wall) => world.ignore(runner, wall));
    world.ignore(scout, 'a');
    world.step();
    scout.remove();
    world.ignore(runner, post);
    world.ignore('a', 'c');
    runner.vx = 200;
    const copy = reload(world);
    copy.step(1);
    near(copy.body(0).x, 210, 0.01);
  });

  test('keeps indices across holes, however many', () => {
    const world = new World();
    world.addMany({ radius: 1, x: times(70000, (i) => 3 * i) });
    for (let i = 1; i < 69999; i++) world.body(i).remove();
    const copy = reload(world);
    assert.deepEqual([copy.indices(), copy.body(69999).x], [Uint32Array.of(0, 69999), 3 * 69999]);
    for (const one of [world, copy]) one.destroy();
  });

  test('shares no object with its world, and names data that JSON cannot hold', () => {
    const world = new World({ gravity: vec(0, 1) });
    const body = world.add({ radius: 1, data: { list: [1], method() {} } });
    const json = world.toJSON();
    const copy = World.fromJSON(json);
    json.bodies[0].data.list.push(2);
    json.gravity.y = 5;
    assert.deepEqual([body.data.list, copy.body(0).data, world.gravity.y], [[1], { list: [1] }, 1]);
    body.data.self = body.data;
    assert.throws(() => world.toJSON(), { name: 'TypeError', message: /body 0's data.*toJSON method/s });
  });

  test('loads with a byte order mark and Windows line ends, with keys in any order, and after bodies are filtered out or added by hand', () => {
    const text = firstRelease(dim);
    assert.equal(World.fromJSON(`\ufeff${text.replaceAll('\n', '\r\n')}`).checksum(), World.fromJSON(text).checksum());
    const reversed = (_, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
    assert.equal(World.fromJSON(JSON.parse(text, reversed)).checksum(), World.fromJSON(text).checksum());
    const json = JSON.parse(text);
    json.bodies = [...json.bodies.filter(({ tag }) => tag !== 'pile'), { radius: 3 }];
    assert.equal(World.fromJSON(json).bodies.length, json.bodies.length);
  });

  test('is refused with the place of what is wrong', () => {
    const refusals = [
      [(json) => (json.carom = 4), /carom must be from 1 to 3 \(a newer version/],
      [(json) => delete json.carom, /carom must be from 1/],
      [(json) => (json.dimensions = 5 - dim), /dimensions must be/],
      [(json) => (json.gravty = 1), /"gravty". Did you mean "gravity"/],
      [(json) => (json.gravity.y = null), /gravity.y must be a number/],
      [(json) => (json.time = -1), /time must be/],
      [(json) => delete json.bodies, /bodies must be a list/],
      [(json) => (json.bodies = { length: 1e9 }), /bodies must be a list/],
      [(json) => (json.bodies[2] = 7), /bodies\[2\] must be an object/],
      [(json) => (json.bodies[0].radius = -1), /bodies\[0\].radius must be .*-1/],
      [(json) => (json.bodies[3].parts[1].radius = 'big'), /bodies\[3\].parts\[1\].radius must be/],
      [(json) => (json.bodies[1].widht = 1), /bodies\[1\]: unknown option "widht"/],
      [(json) => (json.bodies[2].index = 1), /bodies\[2\].index must be/],
      [(json) => (json.bodies.at(-1).index = 3999999), /\].index must be/],
      [(json) => (json.joints[1].a = 999), /joints\[1\].a must be/],
      [(json) => (json.joints[0].anchorA = [1]), /joints\[0\].anchorA must be/],
      [(json) => (json.ropes = [{ id: 1, body: 999, link: true }]), /ropes\[0\].body must be/],
      [(json) => (json.ropes = [{ id: 1, rope: 0 }]), /ropes\[0\].rope must be/],
      [
        (json) => ((json.carom = 3), (json.bodies[1].data = { $carom: 'Function', value: [] })),
        /bodies\[1\].data.\$carom/,
      ],
      [
        (json) => ((json.carom = 3), (json.bodies[1].data = { $carom: 'Int8Array', value: 1e9 })),
        /bodies\[1\].data.value/,
      ],
      [(json) => (json.ignored[0][1] = 999), /ignored\[0\]\[1\] must be/],
    ];
    for (const [damage, message] of refusals) {
      const json = JSON.parse(firstRelease(dim));
      damage(json);
      const isRight = (error) => /^(Type|Range)Error: World.fromJSON: /.test(error) && message.test(error.message);
      assert.throws(() => World.fromJSON(json), isRight, String(damage));
    }
    for (const length of [0, 1, 500, -3])
      assert.throws(() => World.fromJSON(firstRelease(dim).slice(0, length)), {
        name: 'TypeError',
        message: /cut off/,
      });
  });
});

test('the files of version 1 hold every shape, body type and joint', () => {
  const kinds = (dim, list, field) =>
    [...new Set(JSON.parse(firstRelease(dim))[list].map((item) => item[field]))].sort().join(' ');
  assert.equal(kinds(2, 'bodies', 'shape'), 'capsule chain circle compound ellipse polygon rect segment tilemap');
  assert.equal(kinds(2, 'bodies', 'type'), 'character crowd dynamic kinematic static');
  assert.equal(kinds(2, 'joints', 'type'), 'distance hinge slider weld wheel');
  assert.equal(kinds(3, 'bodies', 'shape'), 'box capsule compound hull sphere');
  assert.equal(kinds(3, 'bodies', 'type'), 'dynamic kinematic static');
  assert.equal(kinds(3, 'joints', 'type'), 'ball distance hinge slider weld');
});

test("a stored tilemap has its edits, and a stored rope's links still pass through each other", () => {
  const world = new flat.World({ gravity: [0, 500] });
  world.add({ shape: 'tilemap', left: 500, tileSize: 10, rows: [[0, 7]] }).setTile(0, 0, 3);
  world.rope(null, world.add({ radius: 8, x: 100 }), { from: [0, 0], links: 10, radius: 8 });
  const copy = flat.World.fromJSON(world.toJSON());
  assert.deepEqual([copy.body(0).tile(0, 0), copy.body(0).tile(1, 0)], [3, 7]);
  copy.on('begin', () => assert.fail('a link collided'));
  steps(copy, 60);
  assert.throws(() => solid.World.fromJSON(world.toJSON()), /"carom" loads 2/);
});

test('vehicles and wheels in data come back as those of the new world', () => {
  const world = new solid.World();
  const wheels = [-1, 1].map((x) => ({ at: [x, 1, 0], radius: 1 }));
  const [gone, , car] = times(3, (z) => world.vehicle(world.add({ radius: 1, z: 9 * z }), { wheels }));
  gone.remove();
  car.chassis.data = { gone, car, front: car.wheels[1] };
  const copy = solid.World.fromJSON(JSON.stringify(world));
  const { data } = copy.body(2);
  assert.ok(data.gone === null && data.car === copy.vehicles[1] && data.front === data.car.wheels[1]);
  car.chassis.data = data.car;
  assert.throws(() => world.toJSON(), /body 2's data: a vehicle in it is of another world/);
});
