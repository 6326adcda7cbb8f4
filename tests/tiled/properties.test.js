// Custom properties as real games use them, and the files that a load needs.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { World } from 'carom';
import { loadTiled } from 'carom/tiled';
import { load, mapOf, objectLayer, tileLayer, tileset, tmxOf, typed } from '../support/tiled.js';

const box = (fields, properties = {}) => ({
  x: 0,
  y: 0,
  width: 8,
  height: 8,
  ...fields,
  properties: typed(properties),
});
const withTile = (tile, ...objects) => mapOf(objectLayer(objects), { tilesets: [tileset({ tiles: [tile] })] });

test('x and y that move bodies give one warning, and setOptions chooses what may set options', async (t) => {
  const warn = t.mock.method(console, 'warn', () => {});
  const door = (name) => box({ name, x: 100, y: 200 }, { x: 5, y: 13, sensor: true });
  const map = mapOf(objectLayer([door('front'), door('back')]));
  const first = async (options) => {
    const [{ x, y, sensor, data }] = (await load(map, options)).bodies;
    return [x, y, sensor, data.x, data.y];
  };
  assert.deepEqual(await first({ setOptions: [] }), [104, 204, false, 5, 13]);
  assert.deepEqual(await first({ setOptions: ['sensor', 'y'] }), [104, 13, true, 5, 13]);
  assert.equal(warn.mock.callCount(), 0);
  assert.deepEqual(await first(), [5, 13, true, 5, 13]);
  assert.equal(warn.mock.callCount(), 1);
  assert.match(warn.mock.calls[0].arguments[0], /object "front" in layer "Ground" and 1 more.*setOptions/);
  await assert.rejects(load(map, { setOptions: ['sensr'] }), /setOptions "sensr". Did you mean "sensor"/);
  await assert.rejects(load(map, { setOptions: 'x' }), /setOptions must be a list/);
});

test('setOptions also holds for layers, tiles and their shapes', async () => {
  const tile = { id: 0, properties: typed({ sensor: true }), objectgroup: { objects: [box({}, { tag: 'spike' })] } };
  const layer = tileLayer([[1]], { properties: typed({ restitution: 1 }) });
  const [body] = (await load(mapOf(layer, { tilesets: [tileset({ tiles: [tile] })] }), { setOptions: [] })).bodies;
  assert.deepEqual([body.sensor, body.tag, body.restitution], [false, 'Ground', 0]);
});

test("a value that does not fit its option stays data, and leaves the layer's in force", async () => {
  const misfits = { angle: 'NORTH', friction: 'low', restitution: 40, mass: -1, sensor: 'maybe' };
  const layer = objectLayer([box({}, misfits)], { properties: typed({ friction: 0.25 }) });
  const [body] = (await load(mapOf(layer))).bodies;
  assert.deepEqual([body.angle, body.friction, body.restitution, body.sensor], [0, 0.25, 0, false]);
  assert.deepEqual(body.data, { ...misfits, name: '' });
  const [hero] = (await load(mapOf(objectLayer([box({}, { type: 'character', stepHeight: 3 })])))).bodies;
  assert.deepEqual([hero.type, hero.stepHeight], ['character', 3]);
});

test('a tile gives its name, and the properties of its group of shapes, to an object', async () => {
  const objectgroup = { properties: typed({ sensor: true }), objects: [box()] };
  const tile = { id: 0, properties: typed({ name: 'Wizard' }), objectgroup };
  const { bodies } = await load(withTile(tile, box({ gid: 1 }), box({ gid: 1, name: 'Own' })));
  assert.deepEqual(bodies[0].data, { name: 'Wizard', sensor: true });
  assert.deepEqual([bodies[0].sensor, bodies[1].data.name], [true, 'Own']);
});

test("objects finds what a property refers to, and properties are the map's", async () => {
  const { bodies, points, objects, properties } = await load(
    tmxOf(`<properties><property name="gravity" type="float" value="900"/></properties>
      <layer name="Ground" width="1" height="1"><data encoding="csv">1</data></layer>
      <objectgroup name="Ground">
        <object id="7" width="8" height="8"><properties><property name="opens" type="object" value="9"/></properties></object>
        <object id="9" x="20" width="8" height="8"/><object x="40" width="8" height="8"/>
      </objectgroup><objectgroup name="Marks"><object id="3"><point/></object></objectgroup>`),
  );
  assert.equal(objects.get(bodies[1].data.opens), bodies[2]);
  assert.equal(objects.get(3), points[0]);
  assert.deepEqual([objects.size, properties], [3, { gravity: 900 }]);
});

test('lists within classes read the same from XML and JSON', async () => {
  const coins = '<property name="coins" type="list"><item type="int" value="1"/><item value="two"/></property>';
  const inClass = (name, members) =>
    `<property name="${name}" type="class"><properties>${members}</properties></property>`;
  const object = `<object width="8" height="8"><properties>${inClass('loot', coins + inClass('bag', coins))}</properties></object>`;
  const list = [
    { type: 'int', value: 1 },
    { type: 'string', value: 'two' },
  ];
  const properties = [{ name: 'loot', type: 'class', value: { coins: list, bag: { coins: list } } }];
  for (const map of [
    tmxOf(`<objectgroup name="Ground">${object}</objectgroup>`),
    mapOf(objectLayer([{ ...box(), properties }])),
  ]) {
    assert.deepEqual((await load(map)).bodies[0].data.loot, { coins: [1, 'two'], bag: { coins: [1, 'two'] } });
  }
});

test('a tileset that no colliding layer uses is not read', async () => {
  const layers = [tileLayer([[1]]), tileLayer([[50]], { name: 'Art' })];
  const map = mapOf(layers, { tilesets: [tileset(), { firstgid: 50, source: 'art.tsx' }] });
  assert.equal((await load(map)).bodies.length, 1);
  await assert.rejects(load(map, { layers: 'Art' }), /needs tileset "art.tsx"/);
});

test("the manual's loadLevel takes a relative address, and names a file that is missing", async () => {
  const [code] = readFileSync('docs/tiled.md', 'utf8').match(/^async function loadLevel[^]*?^}/m);
  const layers = [tileLayer([[1]]), objectLayer([], { name: 'Crates' })];
  const files = new Map([
    ['/maps/a.tmj', mapOf(layers, { tilesets: [{ firstgid: 1, source: '../sets/rock.tsj' }] })],
    ['/sets/rock.tsj', tileset()],
  ]);
  const fetch = async (url) => {
    const file = files.get(new URL(url, 'file:///index.html').pathname);
    return new Response(JSON.stringify(file ?? 'Not found'), { status: file ? 200 : 404 });
  };
  const loadLevel = new Function('fetch', 'loadTiled', `return ${code}`)(fetch, loadTiled);
  assert.equal((await loadLevel(new World(), 'maps/a.tmj')).bodies.length, 1);
  await assert.rejects(loadLevel(new World(), 'maps/b.tmj'), /maps\/b\.tmj gave 404/);
  files.delete('/sets/rock.tsj');
  await assert.rejects(loadLevel(new World(), 'maps/a.tmj'), /tileset "..\/sets\/rock.tsj" could not be read: .* 404/);
});
