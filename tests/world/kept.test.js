// What a program holds on to stays true, and what it lets go of is freed: columns, listeners, indices and handles.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { inBoth, near, SPACES, steps, times } from '../support/spaces.js';

setFlagsFromString('--expose-gc');

/** A weak reference holds until the task that made it has ended. */
async function collect() {
  await setTimeout();
  runInNewContext('gc')();
}

inBoth('a kept column', ({ World }) => {
  test('takes writes and stays fresh, however often the capacity is outgrown', () => {
    const world = new World();
    const [first, second] = [0, 1].map((i) => world.add({ radius: 1, y: -10 - 10 * i }));
    const kept = [1025, 3000].map((count, row) => {
      const { x, vx, drawX, alive } = world.state;
      times(count, (i) => world.add({ radius: 1, x: 3 * i, y: 10 * row }));
      assert.notEqual(world.state.vx, vx);
      return { x, vx, drawX, alive };
    });
    const moment = world.snapshot();
    kept[0].vx[0] = 60;
    assert.equal(first.vx, 60);
    kept[1].vx[1] = 5;
    second.vx = 120;
    world.step(0.5);
    for (const { x, vx, drawX } of kept) {
      assert.deepEqual([x[0], x[1], vx[0], vx[1], drawX[1]], [first.x, second.x, 60, 120, second.x]);
    }
    near(first.x, 30, 1e-3);
    world.update(0.025);
    second.remove();
    assert.deepEqual([kept[0].drawX[0], kept[0].alive[1]], [first.drawX, 0]);
    kept[0].vx[0] = NaN;
    assert.throws(() => world.step(), /state.vx\[0\], which has been put back/);
    assert.equal(kept[0].vx[0], 60);
    kept[0].vx[0] = 7;
    world.restore(moment);
    assert.deepEqual([kept[0].vx[0], first.vx, kept[1].alive[1]], [0, 0, 1]);
  });

  test('is freed once the program lets go of it', async () => {
    const world = new World({ capacity: 1 });
    const buffer = new WeakRef(world.state.buffer);
    times(2, (x) => world.add({ radius: 0.1, x }));
    await collect();
    world.step();
    assert.equal(buffer.deref(), undefined);
  });
});

inBoth('listeners', ({ World }) => {
  test('get the end of a touch by the tags that it began with', () => {
    const world = new World();
    world.add({ radius: 10, sensor: true, tag: 'zone' });
    const [walker, convert] = [-5, 5].map((y) => world.add({ radius: 1, y, vx: 60, tag: 'hero' }));
    world.on('begin', convert, () => (convert.tag = 'saint'));
    const open = { hero: [], saint: [] };
    for (const tag in open)
      for (const type of ['begin', 'end']) world.on(type, tag, 'zone', () => open[tag].push(type));
    world.step();
    walker.tag = 'saint';
    steps(world, 30);
    assert.deepEqual(open, { hero: ['begin', 'begin', 'end', 'end'], saint: [] });
  });

  test('that name a body go with it, whichever selector it is', async () => {
    const world = new World();
    const enemy = world.add({ radius: 5, tag: 'enemy', sensor: true });
    const heard = [];
    function shoot(selectorsOf) {
      const bullet = world.add({ radius: 1, tag: 'bullet' });
      const listener = (a, b) => heard.push([a.tag, b.tag, bullet.removed].join());
      world.on('begin', ...selectorsOf(bullet), listener);
      world.step();
      bullet.remove();
      world.step();
      return new WeakRef(listener);
    }
    const orders = [(one) => ['enemy', one], (one) => [enemy, one], (one) => [one, enemy], (one) => [one, 'enemy']];
    const listeners = orders.map(shoot);
    world.add({ radius: 1 });
    await collect();
    assert.deepEqual(heard, ['enemy,bullet,false', 'enemy,bullet,false', 'bullet,enemy,false', 'bullet,enemy,false']);
    assert.deepEqual(
      listeners.filter((listener) => listener.deref()),
      [],
    );
  });
});

inBoth('a world that is only edited', ({ World, vec }) => {
  test('uses again the index of a body that never took a step, and passes on nothing that it had', () => {
    const world = new World();
    const post = world.add({ radius: 1, x: 3, type: 'static' });
    for (let i = 0; i < 1000; i++) {
      const body = world.add({ radius: 1, type: i % 2 ? 'dynamic' : 'kinematic' });
      world.ignore(body, post);
      if (i % 2) body.applyForce(vec(0, 1000));
      else body.moveTo(vec(0, 50));
      body.remove();
    }
    const heir = world.add({ radius: 1, vx: 60 });
    assert.equal(world.state.count, 2);
    steps(world, 5);
    assert.deepEqual([heir.y, heir.touching()], [0, [post]]);
    heir.remove();
    assert.equal(world.add({ radius: 1 }).index, 2, 'the end of its touch is yet to come');
  });

  test('finds the bodies of each tag that it is told to ignore, among adds and changes of tag', () => {
    const world = new World();
    const floor = world.add({ radius: 1000, sensor: true, tag: 'floor' });
    const bodies = times(300, (i) => {
      const body = world.add({ radius: 1, x: 3 * i, tag: `early ${i}` });
      if (i % 2) body.tag = `late ${i}`;
      world.ignore('floor', `${i % 3 ? 'late' : 'early'} ${i}`);
      return body;
    });
    world.step();
    assert.deepEqual(
      floor.touching(),
      bodies.filter((_, i) => !(i % 2) !== !(i % 3)),
    );
  });
});

test('tilemaps that are added together are edited apart', () => {
  const world = new SPACES[2].World();
  world.addMany({ shape: 'tilemap', tileSize: 10, rows: ['##'], x: [0, 50] });
  world.body(0).setTile(0, 0, ' ');
  assert.deepEqual(
    world.bodies.map(({ rows }) => rows),
    [[' #'], ['##']],
  );
});

inBoth('handles', ({ World, dim, vec, box, turn }) => {
  test('world.add copies a body, also one that is removed or of another world', () => {
    const [world, other] = times(2, () => new World());
    const options = { x: 5, vy: 2, ...turn(1), mass: 3, scale: 2, centerOfMass: vec(1, 0), tag: 'crate', data: {} };
    const body = world.add(box({ width: 4, height: 2, ...options }));
    const copies = [world.add(body), other.add(body)];
    const [stored] = world.toJSON().bodies;
    body.remove();
    copies.push(other.add(body));
    assert.ok(copies.every(({ data }) => data === options.data));
    for (const copy of [...world.toJSON().bodies, ...other.toJSON().bodies])
      assert.deepEqual({ ...copy, index: 0 }, stored);
  });

  test('a joint works inside a Proxy that wraps all that it gives, and has a kind that Vue leaves alone', () => {
    const wrap = (value) =>
      Object(value) === value && typeof value !== 'function'
        ? new Proxy(value, {
            get: (target, name, self) =>
              ['a', 'b'].includes(name) ? target[name] : wrap(Reflect.get(target, name, self)),
          })
        : value;
    const world = new World();
    const raw = world.join(world.add({ radius: 1 }), null, { type: 'distance', to: vec(10, 0) });
    const joint = Object.assign(wrap(raw), { length: 5, color: 'red' });
    steps(world, 60);
    near(joint.position, 5, 0.01);
    assert.deepEqual([joint.length, joint.color, joint.anchors().bx, joint.removed], [5, 'red', 10, false]);
    joint.remove();
    assert.deepEqual([raw.removed, Object.prototype.toString.call(raw)], [true, '[object Joint]']);
  });

  test('a string takes a new length, and a joint that only min and max hold refuses one', () => {
    const world = new World({ gravity: vec(0, 1000) });
    const bob = world.add({ radius: 5, y: 60 });
    const string = world.join(bob, null, { type: 'distance', to: vec(0, 0), max: 100 });
    string.length -= 20;
    steps(world, 60);
    near(bob.y, 80, 0.1);
    assert.deepEqual([string.length, string.max], [80, 80]);
    string.min = 10;
    assert.throws(() => (string.length = 50), /joint.length: only min and max/);
    Object.assign(string, { frequency: 2, length: 50 });
    assert.deepEqual([string.length, string.max], [50, 80]);
  });

  test('a scale of 1e9 on a hinged body is refused, or leaves every number finite', () => {
    for (const size of [0.5, 1, 2]) {
      for (const shape of [{ radius: size / 2 }, box({ width: size, height: size })]) {
        const world = new World({ gravity: vec(0, -10) });
        const [body, other] = [0, 2].map((x) => world.add({ ...shape, x }));
        const joints = [other, null].map((to, i) => world.join(body, to, { type: 'hinge', at: vec(0.5 - i, 0.2) }));
        steps(world, 5);
        try {
          body.scale = 1e9;
        } catch (error) {
          assert.match(error.message, /^body.scale: /);
        }
        steps(world, 30);
        const numbers = [body, other].flatMap((one) => [
          one.x,
          one.vy,
          one.mass,
          dim === 2 ? one.angle : one.rotation.w,
        ]);
        assert.ok(
          [...numbers, ...joints.flatMap(({ force, angle }) => [force, angle])].every(Number.isFinite),
          `${numbers}`,
        );
        assert.equal(World.fromJSON(world.toJSON({ resume: true })).checksum(), world.checksum());
      }
    }
  });
});
