// Custom properties as real games use them, and the files that a load needs.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import { World } from 'carom';
import { loadTiled } from 'carom/tiled';
import { H, load, mapOf, objectLayer, outline, shaped, tileLayer, tileset, tmxOf, typed } from '../support/tiled.js';

const box = (fields, properties = {}) => ({
  x: 0,
  y: 0,
  width: 8,
  height: 8,
  ...fields,
  properties: typed(properties),
});
const withTile = (tile, ...objects) => mapOf(objectLayer(objects), { tilesets: [tileset({ tiles: [tile] })] });

test("the editor's pose stands unless setOptions lists x, y or angle", async () => {
  const map = mapOf(objectLayer([box({ x: 100, y: 200 }, { x: 5, y: 13, angle: 90, sensor: true })]));
  const first = async (options) => {
    const [{ x, y, angle, sensor, data }] = (await load(map, options)).bodies;
    assert.deepEqual([data.x, data.y, data.angle], [5, 13, 90]);
    return [x, y, angle, sensor];
  };
  assert.deepEqual(await first(), [104, 204, 0, true]);
  assert.deepEqual(await first({ setOptions: [] }), [104, 204, 0, false]);
  assert.deepEqual(await first({ setOptions: ['sensor', 'y'] }), [104, 13, 0, true]);
  assert.deepEqual(await first({ setOptions: ['x', 'angle'] }), [5, 204, 90, false]);
  const [ground] = (await load(mapOf(tileLayer([[1]], { properties: typed({ x: 5, angle: 90 }) })))).bodies;
  assert.deepEqual([ground.left, ground.angle], [0, 0]);
  await assert.rejects(load(map, { setOptions: ['sensr'] }), /setOptions "sensr". Did you mean "sensor"/);
  await assert.rejects(load(map, { setOptions: 'x' }), /setOptions must be a list/);
});

test('setOptions also holds for layers, tiles and their shapes', async () => {
  const tile = { id: 0, properties: typed({ sensor: true }), objectgroup: { objects: [box({}, { tag: 'spike' })] } };
  const layer = tileLayer([[1]], { properties: typed({ restitution: 1 }) });
  const [body] = (await load(mapOf(layer, { tilesets: [tileset({ tiles: [tile] })] }), { setOptions: [] })).bodies;
  assert.deepEqual([body.sensor, body.tag, body.restitution], [false, 'Ground', 0]);
});

test("a value that does not fit its option stays data, with a warning, and leaves the layer's in force", async (t) => {
  const warn = t.mock.method(console, 'warn', () => {});
  const misfits = { angle: 'NORTH', friction: '0,5', restitution: 1.2, mass: -1, sensor: 'maybe' };
  const layer = objectLayer([box({}, misfits)], { properties: typed({ friction: 0.25 }) });
  const [body] = (await load(mapOf(layer))).bodies;
  assert.deepEqual([body.angle, body.friction, body.restitution, body.sensor], [0, 0.25, 0, false]);
  assert.deepEqual(body.data, { ...misfits, name: '' });
  const [hero] = (await load(mapOf(objectLayer([box({}, { type: 'character', stepHeight: 3 })])))).bodies;
  assert.deepEqual([hero.type, hero.stepHeight], ['character', 3]);
  await load(mapOf([tileLayer([[1]]), objectLayer([box({}, misfits)], { name: 'Art', properties: typed(misfits) })]));
  await load(mapOf(layer), { setOptions: [] });
  assert.equal(warn.mock.callCount(), 1);
  assert.match(
    warn.mock.calls[0].arguments[0],
    /restitution of object 0 in layer "Ground" is 1.2.*\nfriction .* is "0,5"/,
  );
});

test('each shape of a tile object keeps its own settings, unless the object sets them', async () => {
  const shapes = [box({}, { sensor: false, friction: 0 }), box({ x: 16 }, { tag: 'reach' })];
  const tile = { ...shaped(0, ...shapes), properties: typed({ sensor: true, friction: 0.75 }) };
  const at = (x, properties) => box({ gid: 1, x, y: 32, width: 32, height: 32 }, properties);
  const { world, bodies } = await load(withTile(tile, at(0), at(100, { friction: 0.5, sensor: false })));
  const settings = (body) =>
    body.parts.map((part) => ['sensor', 'friction', 'tag'].map((name) => part[name] ?? body[name]));
  assert.deepEqual(bodies.map(settings), [
    [
      [false, 0, 'Ground'],
      [true, 0.75, 'reach'],
    ],
    [
      [false, 0.5, 'Ground'],
      [false, 0.5, 'reach'],
    ],
  ]);
  const balls = [4, 20, 120].map((x) => world.add({ x, y: -10, radius: 2, vy: 60 }));
  world.step(1);
  assert.deepEqual(
    balls.map(({ y }) => y > 8),
    [false, true, false],
  );
});

test('a one-way shape beside a solid one takes a body of its own, and what no part can have gives a warning', async (t) => {
  const warn = t.mock.method(console, 'warn', () => {});
  const tile = shaped(0, box({}, { oneWay: true }), box({ x: 16 }));
  const { bodies, objects } = await load(withTile(tile, box({ id: 1, gid: 1 })));
  assert.deepEqual(
    [bodies.map(({ oneWay }) => oneWay), objects.get(1), warn.mock.callCount()],
    [[false, true], bodies[0], 0],
  );
  await load(withTile(tile, box({ gid: 1 }, { type: 'dynamic' })));
  assert.match(warn.mock.calls[0].arguments[0], /differ in oneWay/);
});

test("in a tile layer, a tile's class is its tag", async () => {
  const tiles = [
    { id: 1, type: 'lava' },
    { id: 2, class: 'lava', properties: typed({ tag: 'magma' }) },
  ];
  const { world } = await load(mapOf(tileLayer([[1, 2, 3]]), { tilesets: [tileset({ tiles })] }));
  assert.deepEqual(
    [16, 48, 80].map((x) => world.query([x, 16])[0].tag),
    ['Ground', 'lava', 'magma'],
  );
});

test('setTile places any tile of the tilesets, flipped or not, also after a save', async (t) => {
  const warn = t.mock.method(console, 'warn', () => {});
  const tiles = [
    shaped(2, { x: 0, y: 0, polygon: outline(0, 0, 32, 32, 0, 32) }),
    { id: 3, properties: typed({ sensor: true }) },
    { id: 4, properties: typed({ friction: 0, restitution: 9 }) },
    shaped(5, { x: 'left' }),
  ];
  const tilesets = [tileset({ tilecount: 6, tiles }), tileset({ firstgid: 20, tilecount: 1 })];
  const { world } = await load(mapOf(tileLayer([[0, 1]]), { tilesets }));
  for (const each of [world, World.fromJSON(world.toJSON())]) {
    const corners = (gid) => {
      each.bodies[0].setTile(0, 0, gid);
      return [2, 30].map((x) => each.query([x, 16]).length).join('');
    };
    assert.deepEqual([2, 3, H + 3, 4, 5, 7, 20].map(corners), ['11', '10', '01', '00', '11', '00', '11']);
  }
  assert.match(
    warn.mock.calls[0].arguments[0],
    /^loadTiled: setTile cannot place tile 6: x of .* must be a number[^\n]*$/,
  );
});

test('a file with an absolute path is refused by name, and never read', async (t) => {
  const read = t.mock.fn();
  const paths = [
    '/sets/a.tsx',
    'C:\\sets\\a.tsx',
    '\\\\host\\a.tsx',
    'file:///a.tsx',
    ' file:a.tsx',
    './/a.tsx',
    'b/../file:/a.tsx',
  ];
  for (const path of paths) {
    const maps = [
      mapOf(tileLayer([[1]]), { tilesets: [{ firstgid: 1, source: path }] }),
      mapOf(objectLayer([{ template: path }])),
    ];
    for (const map of maps) await assert.rejects(load(map, { read }), /a\.tsx" has an absolute path/);
  }
  assert.equal(read.mock.callCount(), 0);
});

test('bytes from another realm load', async () => {
  const bytes = runInNewContext('Uint8Array').from(Buffer.from(JSON.stringify(mapOf(tileLayer([[1]])))));
  for (const map of [bytes, bytes.buffer]) assert.ok((await load(map)).isSolid(16, 16));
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
