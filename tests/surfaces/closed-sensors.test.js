// A closed mesh that is a sensor has an inside.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { World } from 'carom/3d';
import { near, steps, times } from '../support/spaces.js';

/** A cube from -2 to 2, whose last face is that at the top. */
const CORNERS = times(8, (i) => [1, 2, 4].map((bit) => (i & bit ? 2 : -2)));
const FACES = ['0132', '4576', '0264', '1375', '0154', '2376'].map(([a, b, c, d]) => [a, b, c, a, c, d].map(Number));

function watch(faces, visitor) {
  const [world, heard] = [new World(), []];
  world.add({ shape: 'mesh', points: CORNERS, indices: faces.flat(), sensor: true });
  const body = world.add({ radius: 0.25, y: 0.3, z: 0.1, vx: 6, ...visitor });
  for (const kind of ['begin', 'end']) world.on(kind, () => heard.push([kind, body.x]));
  steps(world, 80);
  return heard;
}

const kinds = (heard) => heard.map(([kind]) => kind);

for (const type of ['dynamic', 'kinematic', 'character']) {
  test(`a ${type} body that crosses it begins as it enters, and ends as it leaves`, () => {
    const heard = watch(FACES, { x: -4, type });
    assert.deepEqual(kinds(heard), ['begin', 'end']);
    heard.forEach(([, x], i) => near(x, i ? 2.25 : -2.25, 0.11, 'its place'));
  });
}

test('a body that starts inside it begins at once', () => {
  const heard = watch(FACES, { x: 0, vx: 0 });
  assert.deepEqual(kinds(heard), ['begin']);
});

test('a mesh that is open is only its triangles', () => {
  assert.deepEqual(kinds(watch(FACES.slice(0, 5), { x: -4 })), ['begin', 'end', 'begin', 'end']);
});

test('queries for sensors find a closed one around what is within it', () => {
  const world = new World();
  const room = world.add({ shape: 'mesh', points: CORNERS, indices: FACES.flat(), sensor: true });
  world.add({ radius: 0.1 });
  assert.deepEqual(world.query([1, 0, 0], { sensors: true }), [room]);
  assert.deepEqual(world.query([3, 0, 0], { sensors: true }), []);
  for (const within of [0, 0.1]) assert.equal(world.pairs(undefined, undefined, { within }).length, 2);
});
