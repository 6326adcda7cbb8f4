// Shapes as the options of bodies: what is refused, resized and stored.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as Carom from 'carom';
import * as Carom3D from 'carom/3d';
import { KINDS, RandomShapes } from '../support/random-shapes.js';

const { boundingBox, contains, World } = Carom;

test('a body refuses fields that its shape does not take, within parts too', () => {
  const world = new World();
  for (const [options, message] of [
    [{ raduis: 1 }, /unknown option "raduis"\. Did you mean "radius"/],
    [{ shape: 'circle', radius: 1, width: 2 }, /"circle" takes no "width"/],
    [{ shape: 'compound', parts: [{ radius: 1, angel: 2 }] }, /parts\[0\] option "angel"\. Did you mean "angle"/],
    [{ shape: 'rect', x: 0, left: 0, width: 1, height: 1 }, /give x or left, but not both/],
    [{ shape: 'capsule', width: 4, height: 2, radius: 1 }, /but not both/],
    [{ shape: 'segment', points: [1, 1, 1, 1] }, /no length/],
    [{ shape: 'tilemap', tileSize: 1, rows: ['#'], radius: 1 }, /"tilemap" takes no "radius"/],
    [{ radius: 1, z: 1 }, /"z" is 3D only/],
    [{ radius: 0 }, /radius must be from/],
  ]) {
    assert.throws(() => world.add(options), message);
  }
  assert.equal(world.bodies.length, 0);
  assert.throws(() => new Carom3D.World().add({ radius: 1, angle: 1 }), /"angle" is 2D only/);
});

test("a body of the other dimension is refused, though its shape's name is shared", () => {
  const capsule = new Carom3D.World().add({ shape: 'capsule', points: [0, 0, 0, 0, 0, 9], radius: 1 });
  assert.throws(() => Carom.distance(capsule, [0, 0]), /a is a 3D body/);
});

test('a body can be resized by the sizes that its shape has', () => {
  const capsule = new World().add({ shape: 'capsule', width: 10, height: 4 });
  const size = () => [boundingBox(capsule).width, boundingBox(capsule).height, capsule.radius];
  capsule.height = 20;
  assert.deepEqual(size(), [10, 20, 5]);
  capsule.radius = 1;
  assert.deepEqual(size(), [2, 12, 1]);
  assert.throws(() => (new World().add({ radius: 1 }).width = 2), /this circle has no width/);
});

test("a ball's scale counts against a ball or a point", () => {
  for (const [carom, z] of [
    [Carom, {}],
    [Carom3D, { z: 0 }],
  ]) {
    const ball = new carom.World().add({ radius: 1, scale: 3 });
    const at = (x, more) => ({ x, y: 0, ...z, ...more });
    assert.deepEqual([carom.distance(ball, at(10)), carom.distance(at(10, { radius: 2 }), ball)], [7, 5]);
    assert.deepEqual(
      [2.9, 3.1].map((x) => carom.contains(ball, at(x))),
      [true, false],
    );
    assert.deepEqual(
      [3.9, 4.1].map((x) => carom.overlaps(at(x, { radius: 1 }), ball)),
      [true, false],
    );
    assert.equal(carom.contact(ball, at(3.5, { radius: 1 })).depth, 0.5);
    assert.equal(carom.closest(ball, at(10)).ax, 3);
  }
});

test('a tile reads back as it was given, through edits, a restore and a stored copy', () => {
  const world = new World();
  const map = world.add({ shape: 'tilemap', tileSize: 10, rows: ['#P🌲', [7, 0]] });
  const tiles = (body) => [0, 1].flatMap((row) => [0, 1, 2, 3].map((column) => body.tile(column, row)));
  const given = ['#', 'P', '🌲', undefined, 7, 0, 0, undefined];
  assert.deepEqual(tiles(map), given);
  const snapshot = world.snapshot();
  for (let round = 0; round < 2; round++) {
    map.setTile(0, 0, '.');
    map.setTile(1, 1, 42);
    const [copy] = World.fromJSON(JSON.stringify(world)).bodies;
    for (const body of [map, copy]) {
      assert.deepEqual(tiles(body), ['.', 'P', '🌲', undefined, 7, 42, 0, undefined]);
      assert.deepEqual([contains(body, [5, 5]), contains(body, [15, 15])], [false, true]);
    }
    world.restore(snapshot);
    assert.deepEqual(tiles(map), given);
    assert.deepEqual([contains(map, [5, 5]), world.query([5, 5]).length, world.query([15, 15]).length], [true, 1, 0]);
  }
});

for (const [dim, api] of [
  [2, Carom],
  [3, Carom3D],
]) {
  test(`${dim}D: a body, and its stored copy, have the shape that was given`, () => {
    const random = new RandomShapes(dim, 1);
    const world = new api.World();
    const shapes = KINDS[dim].slice(1).map((kind) => random.shape(kind, 10, random.vector(50)));
    for (const shape of shapes) world.add({ ...shape, type: 'static' });
    for (const { bodies } of [world, api.World.fromJSON(JSON.stringify(world))]) {
      shapes.forEach((shape, i) => {
        const point = random.fields(random.vector(80));
        assert.ok(Math.abs(api.distance(bodies[i], point) - api.distance(shape, point)) < 4e-4, shape.shape);
      });
    }
  });
}
