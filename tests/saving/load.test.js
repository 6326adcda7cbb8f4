// A stored world that is loaded into one in use.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inBoth, near, steps, times } from '../support/spaces.js';

inBoth('load', ({ World, dim, vec, ball, box, bounds }) => {
  /** With tags that are numbered in the order given. */
  function scene(tags = ['red', 'blue']) {
    const world = new World({ gravity: vec(0, 500), bounds: bounds({ width: 300, height: 200 }) });
    const bodies = times(6, (i) =>
      world.add({
        ...(i % 2 ? ball({ radius: 12 }) : box({ width: 30, height: 20 })),
        x: 90 + 9 * i,
        y: 180 - 30 * i,
        tag: tags[i % 2],
      }),
    );
    const joint = world.join(bodies[4], bodies[5], { type: 'distance' });
    world.ignore(tags[1], tags[1]);
    return { world, bodies, joint };
  }

  test('goes on bit for bit as the original, whatever the world held before', () => {
    const { world: server, bodies } = scene();
    steps(server, 40);
    bodies[1].remove();
    const { world: client } = scene(['green', 'red']);
    client.rope(null, null, { from: vec(10, 10), to: vec(90, 10), links: 5 });
    Object.assign(client, { bounds: null, timeStep: 0.01 });
    steps(client, 7);
    client.load(JSON.stringify(server.toJSON({ resume: true })));
    assert.ok(client.resumed);
    assert.deepEqual(client.toJSON(), server.toJSON());
    for (const world of [server, client]) {
      world.add(ball({ radius: 9, x: 100, y: 20, tag: 'blue' }));
      steps(world, 60);
    }
    assert.equal(client.checksum(), server.checksum());
    client.load(server.toJSON());
    assert.ok(!client.resumed);
    assert.equal(client.checksum(), World.fromJSON(server.toJSON()).checksum());
  });

  test('keeps the listeners, the state, and the bodies and joints that are in both', () => {
    const { world, bodies, joint } = scene();
    bodies[0].data = { friend: bodies[2] };
    bodies[3].remove();
    const [file, { x }, heard] = [world.toJSON(), world.state, []];
    steps(world, 5);
    const [later] = [3, 6].map((i) => world.add(ball({ radius: 1, x: 20 * i, y: 9 })));
    const pin = world.join(bodies[0], null, { type: 'weld' });
    bodies[2].x = 250;
    world.on('begin', bodies[0], 'bounds', (body) => heard.push(body));
    world.load(file);
    assert.ok(world.bodies.every((body) => body === bodies[body.index]) && world.bodies.length === 5);
    assert.ok(bodies[0].data.friend === bodies[2] && world.joints[0] === joint);
    assert.deepEqual([bodies[2].x, bodies[2].drawX, x[2]], [108, 108, 108]);
    assert.deepEqual([later.removed, later.x, pin.removed, joint.removed], [true, 60, true, false]);
    steps(world, 20);
    assert.ok(heard.length && heard[0] === bodies[0]);
  });

  test('a bad file changes nothing', () => {
    const { world, bodies, joint } = scene();
    steps(world, 10);
    const [file, sum] = [world.toJSON({ resume: true }), world.checksum()];
    world.on('remove', () => assert.fail('a body went'));
    const cut = { ...file.resume, words: file.resume.words.slice(0, -3) };
    for (const bad of ['{', { ...file, joints: [{ type: 'glue' }] }, { ...file, resume: cut }, null])
      assert.throws(() => world.load(bad), /^\w+: world\.load/);
    assert.ok(world.checksum() === sum && !joint.removed && bodies.every((body) => !body.removed));
    world.on('step', () => world.load(file));
    assert.throws(() => world.step(), /listener may not/);
  });

  test("warns once of another build's resume", (t) => {
    const { world } = scene();
    const file = world.toJSON({ resume: true });
    const warn = t.mock.method(console, 'warn', () => {});
    world.load({ ...file, resume: { ...file.resume, build: 'other' } });
    assert.deepEqual([warn.mock.callCount(), world.resumed], [1, false]);
  });

  test('a snapshot from before it still works, with its tags', () => {
    const { world, bodies } = scene();
    const moment = world.snapshot();
    steps(world, 30);
    const sum = world.checksum();
    const other = new World();
    other.add(ball({ radius: 1, tag: 'blue' }));
    world.load(other.toJSON({ resume: true }));
    world.restore(moment);
    steps(world, 30);
    assert.equal(world.checksum(), sum);
    const found = world.query(ball({ radius: 999 }), { tag: 'blue' });
    assert.ok(found.length === 3 && found.every((body, i) => body === bodies[2 * i + 1]));
  });

  if (dim === 3) {
    test('keeps a vehicle', () => {
      const world = new World({ gravity: [0, -10, 0] });
      const wheels = [-1, 1].map((z) => ({ at: [0, -0.4, z], radius: 0.3 }));
      const car = world.vehicle(world.add(box({ width: 2, height: 1 })), { wheels });
      car.steer = 0.25;
      const file = world.toJSON();
      car.steer = 0;
      world.load(file);
      assert.ok(world.vehicles[0] === car);
      near(car.steer, 0.25, 0);
    });
  }
});
