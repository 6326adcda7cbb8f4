// What soft bodies and particles have in common, and how they meet the rest of a world.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import * as solid from 'carom/3d/soft';
import * as flat from 'carom/soft';
import { below, inBoth, near, SPACES, steps } from '../support/spaces.js';

const mean = ({ state }, column) => {
  const values = state[column].filter((_, i) => i < state.count && state.alive[i]);
  return values.reduce((sum, value) => sum + value, 0) / values.length;
};

inBoth('a plain engine', ({ World, dim, box }) => {
  const entry = RegExp(`"carom/${dim > 2 ? '3d/' : ''}soft"`);
  const shape = box({ width: 1, height: 1 });

  test('refuses soft bodies and particles, and names the entry that has them', () => {
    assert.throws(() => new World().addSoft(shape), entry);
    assert.throws(() => new World().addParticles({ spacing: 1 }), entry);
  });

  test('refuses a file that holds some, and opens one from that entry which holds none', () => {
    const other = new (dim > 2 ? solid : flat).World();
    other.add(shape);
    const world = World.fromJSON(other.toJSON());
    other.addSoft(shape);
    assert.throws(() => world.load(other.toJSON()), entry);
    assert.equal(world.checksum(), (other.softBodies[0].remove(), other.checksum()));
  });
});

for (const [dim, { World }] of [
  [2, flat],
  [3, solid],
]) {
  const { box, vec, bounds } = SPACES[dim];
  const block = (x, y, width = 1, height = width) => box({ x, y, width, height });
  const KINDS = {
    'a jelly': (world, shape, options) => world.addSoft({ ...shape, spacing: 0.25, ...options }),
    water(world, shape, options) {
      const water = world.addParticles({ spacing: 0.25, ...options });
      water.fill(shape);
      return water;
    },
  };

  test(`a snapshot holds which soft body is being dragged, ${dim}D`, () => {
    const world = new World();
    const jelly = KINDS['a jelly'](world, block(0, 0));
    const dragAt = (x) => (dim > 2 ? world.drag([x, 0.1, -5], [x, 0.1, 5]) : world.drag([x, 0.1]));
    const free = world.snapshot();
    assert.equal(dragAt(0.1), jelly);
    const held = world.snapshot();
    world.restore(free);
    assert.equal(dragAt(9), null);
    world.restore(held);
    assert.equal(dragAt(9), jelly);
  });

  for (const [name, add] of Object.entries(KINDS)) {
    describe(`${name}, ${dim}D`, () => {
      const falling = () => new World({ gravity: vec(0, -10) });
      const room = () => new World({ gravity: vec(0, -10), bounds: bounds({ width: 3, height: 6 }) });
      const all = (world) => [...world.softBodies, ...world.particles];

      test('falls freely, by the gravity of the world and of a field that it does not ignore', () => {
        const world = falling();
        const field = world.add({ radius: 50, type: 'static', field: { gravity: vec(4, 0) } });
        const [pulled, free] = [add(world, block(0, 0)), add(world, block(0, 10))];
        world.ignore(free, field);
        steps(world, 30);
        near(mean(pulled, 'vy'), -5, 0.05);
        near(mean(pulled, 'vx'), 2, 0.02);
        near(mean(free, 'vx'), 0, 0.01);
      });

      test('gains an impulse, all over or within a shape, and flies from a blast', () => {
        const world = new World();
        const matter = add(world, block(0, 0), { density: 2 });
        matter.applyImpulse(vec(6, 0));
        near(mean(matter, 'vx'), 3, 0.01);
        near(world.stats.kineticEnergy, 9, 0.05);
        matter.applyImpulse(vec(0, 1), block(1, 0, 1.5));
        const { x, vy, count } = matter.state;
        for (let i = 0; i < count; i++) assert.equal(vy[i] > 0, x[i] > 0.25, `the point at ${x[i]}`);
        world.explode({ x: 100, radius: 200, speed: 10 });
        near(mean(matter, 'vx'), -2, 0.01);
      });

      test('takes in what is written to its state, and puts a bad number back', () => {
        const world = new World();
        const matter = add(world, block(0, 0));
        const { vx, x } = matter.state;
        vx.fill(6);
        steps(world, 10);
        near(mean(matter, 'x'), 1, 0.01);
        const good = x[2];
        x[2] = NaN;
        assert.throws(() => world.step(), /state\.x\[2\], which has been put back/);
        assert.equal(x[2], good);
      });

      test('is drawn between its steps', () => {
        const world = new World();
        const matter = add(world, block(0, 0));
        matter.state.vx.fill(60);
        world.update(1.25 / 60);
        near(mean(matter, 'drawX'), 0.25, 0.01);
        world.blend(0.5);
        near(mean(matter, 'drawX'), 0.5, 0.01);
      });

      test('begins and ends with a sensor that it falls through, and begins with the floor', () => {
        const world = room();
        world.add({ ...block(1.5, 3, 0.5), type: 'static', sensor: true, tag: 'gate' });
        const matter = add(world, block(1.5, 5), { tags: ['load'] });
        const log = [];
        for (const type of ['begin', 'end']) world.on(type, 'load', 'gate', (a) => log.push([type, a === matter]));
        world.on('begin', 'bounds', matter, (wall, _, { ny, speed }) => log.push([wall.data, ny, speed > 5]));
        steps(world, 60);
        assert.deepEqual(log.slice(0, 3), [
          ['begin', true],
          ['end', true],
          ['top', 1, true],
        ]);
      });

      test('passes through what it ignores, also once it sleeps on it', () => {
        const world = room();
        world.add({ ...box({ x: 1.5, y: 2, width: 4, height: 0.5 }), type: 'static', tag: 'shelf' });
        const matter = add(world, box({ x: 1.5, y: 2.75, width: 2.5, height: 1 }), { tag: 'load' });
        for (let i = 0; i < 1800 && !matter.sleeping; i++) world.step();
        assert.ok(matter.sleeping && mean(matter, 'y') > 2.25);
        world.ignore('load', 'shelf');
        steps(world, 60);
        below(mean(matter, 'y'), 1.5);
      });

      test('wakes when its support is taken away, and ends its touches when it is removed', () => {
        const world = room();
        const shelf = world.add({ ...box({ x: 1.5, y: 2, width: 4, height: 0.5 }), type: 'static' });
        const matter = add(world, box({ x: 1.5, y: 2.75, width: 2.5, height: 1 }));
        let open = 0;
        world.on('begin', matter, () => open++);
        world.on('end', matter, () => open--);
        for (let i = 0; i < 1800 && !matter.sleeping; i++) world.step();
        assert.ok(matter.sleeping && open > 0);
        shelf.remove();
        steps(world, 60);
        below(mean(matter, 'y'), 1.5);
        matter.remove();
        world.step();
        assert.deepEqual([open, matter.removed, all(world)], [0, true, []]);
      });

      test('goes with a shift of the world', () => {
        const [world, twin] = [room(), room()];
        const [matter, other] = [world, twin].map((one) => add(one, block(1.5, 1)));
        world.shift(vec(64, 0));
        for (const one of [world, twin]) steps(one, 30);
        near(mean(matter, 'x') - 64, mean(other, 'x'), 0.02);
        near(mean(matter, 'y'), mean(other, 'y'), 0.02);
      });

      test('comes back with a snapshot, as the same object, and repeats bit for bit', () => {
        const world = room();
        const matter = add(world, block(1.5, 1), { tag: 'old', data: { hits: 0 } });
        world.add({ radius: 0.3, x: 1.4, y: 2.2, density: 0.5 });
        steps(world, 10);
        const moment = world.snapshot({ data: true });
        steps(world, 40);
        const [sum, x] = [world.checksum(), matter.state.x.slice()];
        Object.assign(matter, { tag: 'new', friction: 0.9 }).data.hits++;
        matter.remove();
        const later = add(world, block(1.5, 4));
        world.step();
        world.restore(moment);
        assert.deepEqual([matter.removed, later.removed, matter.tag, matter.data], [false, true, 'old', { hits: 0 }]);
        assert.equal(all(world)[0], matter);
        steps(world, 40);
        assert.deepEqual([world.checksum(), matter.state.x], [sum, x]);
      });

      test('is stored whole, with its rules and the data that names it, and resumes bit for bit', () => {
        const world = room();
        add(world, block(1.5, 4)).remove();
        const matter = add(world, block(1.5, 1), { tag: 'a', tags: ['b'], color: 'teal', friction: 0.25 });
        world.add({ radius: 0.3, x: 1.4, y: 2.2, density: 0.5, data: { matter } });
        world.ignore(world.add({ radius: 0.2, x: 1.8, y: 2 }), matter);
        matter.data = { ball: world.body(0) };
        steps(world, 25);
        const copy = World.fromJSON(JSON.stringify(world.toJSON({ resume: true })));
        const [twin] = all(copy);
        assert.deepEqual([twin.tag, twin.tags, twin.color, twin.friction], ['a', ['b'], 'teal', 0.25]);
        assert.ok(copy.resumed && copy.body(0).data.matter === twin && twin.data.ball === copy.body(0));
        assert.deepEqual(copy.toJSON(), world.toJSON());
        for (const one of [world, copy]) steps(one, 30);
        assert.equal(copy.checksum(), world.checksum());
      });

      test('stays the same object through a load, and through a bad file stays as it was', () => {
        const world = room();
        const matter = add(world, block(1.5, 3));
        const stored = world.toJSON();
        steps(world, 20);
        const [sum, bad] = [world.checksum(), structuredClone(stored)];
        bad.matter[0].state.y[3] = 'high';
        assert.throws(() => world.load(bad), /world\.load: matter\[0\]\.state\.y\[3\] must be a number/);
        assert.equal(world.checksum(), sum);
        world.load(stored);
        assert.equal(all(world)[0], matter);
        near(mean(matter, 'y'), 3, 0.01);
      });

      test('is in the path that predict gives', () => {
        const world = room();
        add(world, box({ x: 1.5, y: 0.5, width: 3, height: 1 }));
        const ball = world.add({ radius: 0.4, x: 1.5, y: 2, density: 0.3 });
        const { path } = world.predict(ball, { seconds: 0.75 });
        steps(world, 45);
        assert.equal(path[44 * dim + 1], ball.y);
      });

      test('still tells what it was, however it goes', () => {
        const told = ({ spacing, density, frequency, volume, indices }) => [
          spacing,
          density,
          frequency,
          volume,
          indices?.length,
        ];
        const expected = told(add(room(), block(1.5, 1)));
        const ways = {
          restore: (world, moment) => world.restore(moment),
          load: (world) => world.load(room().toJSON()),
          destroy: (world) => world.destroy(),
          'a restore and then clear': (world) => (world.restore(world.snapshot()), world.clear()),
        };
        for (const [way, leave] of Object.entries(ways)) {
          const world = room();
          const [moment, matter] = [world.snapshot(), add(world, block(1.5, 1))];
          leave(world, moment);
          assert.ok(matter.removed, way);
          assert.deepEqual(told(matter), expected, way);
        }
      });

      test('still shares its data with a body after a restore', () => {
        const [world, data] = [room(), { hits: 0 }];
        const [matter, body] = [add(world, block(1.5, 1), { data }), world.add({ radius: 0.3, data })];
        world.restore(world.snapshot({ data: true }));
        assert.notEqual(matter.data, data);
        assert.equal(matter.data, body.data);
        matter.data.run = () => {};
        body.data = undefined;
        assert.throws(() => world.snapshot({ data: true }), /the data of a soft body or of particles: /);
      });

      test('gives its memory back, and goes with a world that is cleared or destroyed', () => {
        const world = room();
        const cycle = () => (add(world, block(1.5, 1)), world.step(), world.clear(), world.step(), world.stats.bytes);
        const [, bytes, ...later] = Array.from({ length: 12 }, cycle);
        assert.deepEqual(new Set(later), new Set([bytes]));
        const matter = add(world, block(1.5, 1));
        world.destroy();
        assert.ok(matter.removed);
        matter.applyImpulse(vec(1, 0));
        near(mean(matter, 'vx'), 0, 0);
      });
    });
  }
}
