// Where a map's tiles and objects end up, and what their bodies carry.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { boundingBox, World } from 'carom';
import { loadTiled } from 'carom/tiled';
import {
  cellsOf,
  D,
  H,
  HEXAGONAL,
  load,
  mapOf,
  objectLayer,
  outline,
  shaped,
  solidBox,
  tileLayer,
  tileset,
  tmxOf,
  typed,
  V,
} from '../support/tiled.js';

function near(actual, expected, tolerance = 0.01) {
  assert.ok(
    expected.every((value, i) => Math.abs(actual[i] - value) <= tolerance),
    `${actual} is not ${expected}`,
  );
}

function boxOf(body) {
  const { left, top, right, bottom } = boundingBox(body);
  return [left, top, right, bottom];
}

const withSet = (layer, fields) => mapOf(layer, { tilesets: [tileset(fields)] });
const bodyOf = async (object, fields) => (await load(withSet(objectLayer([object]), fields))).bodies[0];

test("a tile layer is one tilemap, with the editor's columns, rows and ids", async () => {
  const { bodies, isSolid, width, height } = await load(
    mapOf(
      tileLayer([
        [0, 0, 0],
        [0, 7, H + 1],
      ]),
    ),
  );
  assert.deepEqual([bodies.length, bodies[0].shape, bodies[0].tag, width, height], [1, 'tilemap', 'Ground', 128, 96]);
  assert.deepEqual([bodies[0].tile(1, 1), bodies[0].tile(2, 1)], [7, H + 1]);
  assert.deepEqual([isSolid(48, 48), isSolid(80, 48), isSolid(16, 48), isSolid(48, 16)], [true, true, false, false]);
  bodies[0].setTile(0, 0, 7);
  assert.ok(isSolid(16, 16));
});

test('a ball lands on a loaded floor', async () => {
  const { world } = await load(
    mapOf(
      tileLayer([
        [0, 0, 0],
        [0, 0, 0],
        [1, 1, 1],
      ]),
    ),
  );
  world.gravity = [0, 500];
  const ball = world.add({ x: 48, y: 10, radius: 8 });
  for (let i = 0; i < 90; i++) world.step();
  near([ball.y], [56], 0.5);
});

test('a slope flipped horizontally faces the other way', async () => {
  const tiles = [shaped(0, { x: 0, y: 0, polygon: outline(0, 32, 32, 32, 32, 0) })];
  const { isSolid } = await load(withSet(tileLayer([[H + 1]]), { tiles }));
  assert.deepEqual([isSolid(4, 16), isSolid(28, 16)], [true, false]);
});

test('flips go diagonal, then horizontal, then vertical, and the hexagonal bit means nothing', async () => {
  const tiles = [shaped(0, { x: 2, y: 4, width: 12, height: 2 })];
  for (const [flags, box] of [
    [0, [2, 4, 14, 6]],
    [H, [18, 4, 30, 6]],
    [V, [2, 26, 14, 28]],
    [H + V, [18, 26, 30, 28]],
    [D, [4, 2, 6, 14]],
    [D + H, [26, 2, 28, 14]],
    [D + V, [4, 18, 6, 30]],
    [D + H + V, [26, 18, 28, 30]],
    [HEXAGONAL + H, [18, 4, 30, 6]],
  ]) {
    near(solidBox((await load(withSet(tileLayer([[flags + 1]]), { tiles }))).world), box);
  }
});

test("an oversized tile grows up and right from its cell's bottom left, with an offset that no flip mirrors", async () => {
  const big = { tilewidth: 96, tileheight: 64, tileoffset: { x: 1, y: 5 } };
  const boxWith = async (gid, tiles) => solidBox((await load(withSet(tileLayer([[gid]]), { ...big, tiles }))).world);
  near(await boxWith(1), [1, -27, 97, 37]);
  near(await boxWith(D + 1), [1, -59, 65, 37]);
  const tiles = [shaped(0, { x: 0, y: 0, width: 10, height: 20 })];
  near(await boxWith(H + 1, tiles), [87, -27, 97, -7]);
  near(await boxWith(D + H + 1, tiles), [45, -59, 65, -49]);
});

test('a tile of a collection has its own size, and may be fitted to the grid', async () => {
  const tiles = [
    { id: 9, imagewidth: 200, imageheight: 200, width: 64, height: 16 },
    { id: 2, imagewidth: 8, imageheight: 48 },
  ];
  const boxWith = async (gid, fields) =>
    solidBox((await load(withSet(tileLayer([[gid]]), { tilewidth: 200, tileheight: 200, tiles, ...fields }))).world);
  near(await boxWith(10), [0, 16, 64, 32]);
  near(await boxWith(3), [0, -16, 8, 32]);
  near(await boxWith(10, { tilerendersize: 'grid' }), [0, 0, 32, 32]);
  near(
    await boxWith(10, { tilerendersize: 'grid', fillmode: 'preserve-aspect-fit', tileoffset: { x: 4, y: 0 } }),
    [2, 12, 34, 20],
  );
});

test("a tile's shapes may be several, concave and overhanging, and plain tiles may be empty", async () => {
  const cup = { x: 0, y: 0, polygon: outline(0, 0, 8, 0, 8, 24, 24, 24, 24, 0, 32, 0, 32, 32, 0, 32) };
  const tiles = [shaped(0, cup, { x: -20, y: -20, width: 10, height: 10, ellipse: true })];
  const { isSolid } = await load(withSet(tileLayer([[1, 2]]), { tiles }), { plainTiles: 'empty' });
  assert.deepEqual([isSolid(4, 4), isSolid(16, 8), isSolid(-15, -15), isSolid(48, 16)], [true, false, true, false]);
});

test('an id belongs to the tileset with the highest first id not above it', async () => {
  const small = tileset({ firstgid: 10, tiles: [shaped(1, { x: 0, y: 0, width: 4, height: 4 })] });
  const { isSolid } = await load(mapOf(tileLayer([[2, 11]]), { tilesets: [small, tileset()] }));
  assert.deepEqual([isSolid(16, 16), isSolid(48, 16), isSolid(34, 2)], [true, false, true]);
});

test('offsets add up through groups; hiding and parallax change nothing', async () => {
  const layer = tileLayer([[1]], { offsetx: 1, offsety: 2, parallaxx: 0.5, visible: false });
  const inner = { type: 'group', name: 'Inner', offsetx: 10, layers: [layer] };
  const map = mapOf({ type: 'group', name: 'Outer', offsetx: 100, offsety: -50, layers: [inner] });
  for (const name of ['Ground', 'Outer/Inner/Ground', 'Inner', 'Outer']) {
    near(solidBox((await load(map, { layers: [name] })).world), [111, -48, 143, -16]);
  }
});

test('chunks lie at their own coordinates, and give an infinite map its box', async () => {
  const chunks = [
    { x: -2, y: -4, width: 2, height: 2, data: [0, 1, 0, 0] },
    { x: 4, y: 0, width: 3, height: 1, data: [0, 0, 1] },
  ];
  const layer = { type: 'tilelayer', name: 'Ground', startx: -2, starty: -4, chunks };
  const { bodies, left, top, width, height } = await load(mapOf(layer, { infinite: true }));
  assert.deepEqual(
    bodies.flatMap(cellsOf).map((cell) => [cell.left, cell.top]),
    [
      [-32, -128],
      [192, 0],
    ],
  );
  assert.deepEqual([bodies.length, left, top, width, height], [1, -32, -128, 256, 160]);
});

test('islands far apart take no memory for the space between them', async () => {
  const places = [
    [0, 0],
    [16, 0],
    [100000, 0],
    [-100000, 100000],
  ];
  const chunks = places.map(([x, y]) => ({ x, y, width: 16, height: 16, data: Array(256).fill(1) }));
  const { world, bodies, isSolid } = await load(
    mapOf({ type: 'tilelayer', name: 'Ground', chunks }, { infinite: true }),
  );
  assert.equal(bodies.length, 3);
  assert.ok(world.stats.bytes < 1e6);
  for (const [x, y] of places) assert.ok(isSolid(32 * x + 16, 32 * y + 16));
});

test("an object turns clockwise about its x and y, after its layer's offset", async () => {
  for (const marker of [{}, { ellipse: true }, { capsule: true }]) {
    const object = { x: 100, y: 50, width: 40, height: 10, rotation: 90, ...marker };
    const { bodies } = await load(mapOf(objectLayer([object], { offsetx: 5 })));
    assert.deepEqual([bodies[0].shape, bodies[0].type], [Object.keys(marker)[0] ?? 'rect', 'static']);
    near(boxOf(bodies[0]), [95, 50, 105, 90], 0.1);
  }
  near(boxOf(await bodyOf({ x: 10, y: 10, rotation: 90, polygon: outline(5, 0, 25, 0, 5, 8) })), [2, 15, 10, 35]);
});

test('a polyline is open, and outlines with no area are lines', async () => {
  const { bodies, isSolid, world } = await load(
    mapOf(
      objectLayer([
        { x: 0, y: 0, polyline: outline(0, 0, 50, 0, 50, 0, 50, 50, 0, 50) },
        { x: 100, y: 0, width: 30, height: 0 },
        { x: 200, y: 0, polygon: outline(0, 0, 10, 10, 20, 20) },
      ]),
    ),
  );
  assert.deepEqual(
    bodies.map(({ shape }) => shape),
    ['chain', 'segment', 'chain'],
  );
  assert.ok(!isSolid(25, 25));
  near([world.raycast([-10, 25], [90, 25]).x], [50]);
});

test('a polygon that crosses itself is filled by the even-odd rule', async () => {
  const star = Array.from({ length: 5 }, (_, i) => ({
    x: 50 * Math.sin(0.8 * Math.PI * i),
    y: -50 * Math.cos(0.8 * Math.PI * i),
  }));
  const bowTie = outline(-40, -20, 40, 20, 40, -20, -40, 20);
  const keyhole = outline(-40, -40, 40, -40, 40, 40, -40, 40, -40, -40, -20, -20, -20, 20, 20, 20, 20, -20, -20, -20);
  for (const polygon of [star, bowTie, keyhole]) {
    const { isSolid } = await load(mapOf(objectLayer([{ x: 0, y: 0, polygon }])));
    for (let x = -50.37; x < 50; x += 4) {
      for (let y = -50.21; y < 50; y += 4) {
        const crossed = polygon.filter((a, i) => {
          const b = polygon.at(i - 1);
          return a.y < y !== b.y < y && x < a.x + ((y - a.y) / (b.y - a.y)) * (b.x - a.x);
        });
        assert.equal(isSolid(x, y), crossed.length % 2 === 1, `at ${x}, ${y}`);
      }
    }
  }
});

test('points and objects of no size come back from every layer, and text is left out', async () => {
  const marks = [
    { name: 'start', type: 'spawn', x: 3, y: 4, point: true, properties: typed({ lives: 3 }) },
    { x: 7, y: 8, width: 0, height: 0 },
    { x: 0, y: 0, width: 9, height: 9 },
  ];
  const label = { x: 0, y: 0, width: 80, height: 20, text: { text: 'Hello' } };
  const { bodies, points } = await load(
    mapOf([objectLayer([label]), objectLayer(marks, { name: 'Marks', offsety: 10 })]),
  );
  assert.deepEqual(bodies, []);
  assert.deepEqual(points, [
    { x: 3, y: 14, name: 'start', tag: 'spawn', layer: 'Marks', data: { name: 'start', lives: 3 } },
    { x: 7, y: 18, name: '', tag: 'Marks', layer: 'Marks', data: { name: '' } },
  ]);
});

test("a tile object stands on its bottom left, or on its tileset's anchor, and turns about it", async () => {
  const object = { gid: 1, x: 100, y: 100, width: 64, height: 16 };
  near(boxOf(await bodyOf({ gid: 1, x: 100, y: 100 })), [100, 68, 132, 100]);
  near(boxOf(await bodyOf({ ...object, rotation: 90 })), [100, 100, 116, 164]);
  near(boxOf(await bodyOf(object, { tileoffset: { x: 2, y: 4 } })), [104, 86, 168, 102]);
  for (const [objectalignment, left, top] of [
    ['topleft', 100, 100],
    ['top', 68, 100],
    ['right', 36, 92],
    ['center', 68, 92],
    ['bottomright', 36, 84],
  ]) {
    near(boxOf(await bodyOf(object, { objectalignment })), [left, top, left + 64, top + 16]);
  }
  near(boxOf(await bodyOf({ ...object, rotation: 90 }, { objectalignment: 'center' })), [92, 68, 108, 132]);
});

test('a turned shape on a stretched and flipped tile object is sheared', async () => {
  const within = {
    rect: (u, v) => Math.max(Math.abs(u) - 10, Math.abs(v) - 4),
    ellipse: (u, v) => 4 * (Math.hypot(u / 10, v / 4) - 1),
    capsule: (u, v) => Math.hypot(Math.max(0, Math.abs(u) - 6), v) - 4,
  };
  const [cos, sin] = [Math.cos(Math.PI / 6), Math.sin(Math.PI / 6)];
  for (const [kind, gap] of Object.entries(within)) {
    const tiles = [shaped(0, { x: 8, y: 6, width: 20, height: 8, rotation: 30, [kind]: true })];
    const { isSolid } = await load(
      withSet(objectLayer([{ gid: H + 1, x: 0, y: 32, width: 96, height: 32 }]), { tiles }),
    );
    for (let x = 0; x < 96; x += 3) {
      for (let y = 0; y < 32; y++) {
        const [dx, dy] = [32 - x / 3 - 8, y - 6];
        const expected = gap(dx * cos + dy * sin - 10, dy * cos - dx * sin - 4);
        if (Math.abs(expected) > 0.1) assert.equal(isSolid(x, y), expected < 0, `${kind} at ${x}, ${y}`);
      }
    }
  }
});

test("a body's tag is its class by either key, or its tile's, or its layer's name", async () => {
  const box = { x: 0, y: 0, width: 8, height: 8 };
  const objects = [{ ...box, type: 'a' }, { ...box, class: 'b' }, { ...box, gid: 1, type: '' }, box];
  const { bodies } = await load(withSet(objectLayer(objects), { tiles: [{ id: 0, class: 'c' }] }));
  assert.deepEqual(
    bodies.map(({ tag }) => tag),
    ['a', 'b', 'c', 'Ground'],
  );
});

test('a template counts ids from its own tileset, found from its own folder, and yields to its instance', async () => {
  const files = {
    'things/coin.tx': `<template><tileset firstgid="1" source="../sets/items.tsj"/>
      <object name="Coin" type="loot" gid="3" width="16" height="16"><properties>
       <property name="worth" type="int" value="5"/><property name="shine" value="gold"/>
      </properties></object></template>`,
    'things/ball.tj': JSON.stringify({ type: 'template', object: { ellipse: true, width: 10, height: 10 } }),
    'sets/items.tsj': JSON.stringify({
      tilewidth: 16,
      tileheight: 16,
      tiles: [
        {
          ...shaped(2, { x: 4, y: 4, width: 8, height: 8 }),
          properties: typed({ worth: 1, shine: 'dull', sound: 'ding' }),
        },
      ],
    }),
  };
  const asked = [];
  const read = async (path) => (asked.push(path), files[path]);
  const objects = [
    { template: 'things/coin.tx', x: 0, y: 16, properties: typed({ worth: 9 }) },
    { template: './things/coin.tx', x: 100, y: 32, width: 32, height: 32, name: 'Big' },
    { template: 'things/ball.tj', x: 0, y: 0 },
  ];
  const tilesets = [tileset(), { firstgid: 50, source: 'sets/items.tsj' }];
  const [coin, big, ball] = (await load(mapOf(objectLayer(objects), { tilesets }), { read })).bodies;
  assert.deepEqual([coin.tag, coin.data], ['loot', { name: 'Coin', worth: 9, shine: 'gold', sound: 'ding' }]);
  near(boxOf(coin), [4, 4, 12, 12]);
  near(boxOf(big), [108, 8, 124, 24]);
  assert.deepEqual([big.data.name, ball.shape, ball.radius], ['Big', 'circle', 5]);
  assert.deepEqual(asked.sort(), Object.keys(files).sort());
});

test('properties in XML keep their types', async () => {
  const { bodies } = await load(
    tmxOf(`<objectgroup name="Ground"><object name="a &amp; b" width="8" height="8"><properties>
    <property name="plain" value="false"/><property name="flag" type="bool" value="false"/>
    <property name="target" type="object" value="3"/><property name="__proto__" value="x"/>
    <property name="story">one\r\ntwo</property>
    <property name="stats" type="class"><properties><property name="hp" type="float" value="2.5"/></properties></property>
    <property name="path" type="list"><item type="int" value="1"/><item type="list"><item value="b"/></item></property>
  </properties></object></objectgroup>`),
  );
  assert.deepEqual(bodies[0].data, {
    name: 'a & b',
    plain: 'false',
    flag: false,
    target: 3,
    ['__proto__']: 'x',
    story: 'one\ntwo',
    stats: { hp: 2.5 },
    path: [1, ['b']],
  });
});

test('JSON from before Tiled 1.2 has its properties and tiles in tables', async () => {
  const old = {
    tiles: { 0: { type: 'crate' } },
    tileproperties: { 0: { hp: '4' } },
    tilepropertytypes: { 0: { hp: 'int' } },
  };
  const body = await bodyOf(
    { gid: 1, x: 0, y: 0, properties: { angry: 'false' }, propertytypes: { angry: 'string' } },
    old,
  );
  assert.deepEqual([body.tag, body.data], ['crate', { name: '', hp: 4, angry: 'false' }]);
});

test('a property named like a body option sets it, from the object or else its layer', async () => {
  const box = { x: 0, y: 0, width: 8, height: 8 };
  const objects = [
    { ...box, properties: typed({ type: 'dynamic', mass: 3, friction: '0.25', sensor: 'false', color: '#80ff0000' }) },
    { ...box, properties: typed({ type: 'goblin' }) },
  ];
  const [crate, goblin] = (await load(mapOf(objectLayer(objects, { properties: typed({ sensor: true, density: 2 }) }))))
    .bodies;
  assert.deepEqual(
    [crate.type, crate.mass, crate.friction, crate.sensor, crate.color],
    ['dynamic', 3, 0.25, false, '#ff000080'],
  );
  assert.deepEqual([goblin.type, goblin.data.type, goblin.sensor], ['static', 'goblin', true]);
});

test('tiles whose properties set other options get a tilemap of their own, and one-way tiles do not need one', async () => {
  const tiles = [
    { id: 1, properties: typed({ friction: 0, tag: 'ice' }) },
    { id: 2, properties: typed({ oneWay: true }) },
  ];
  const { world, bodies } = await load(withSet(tileLayer([[1, 2, 3]]), { tiles }));
  assert.deepEqual(
    bodies.map((body) => [body.tag, cellsOf(body).map(({ gid }) => gid)]),
    [
      ['Ground', [1, 3]],
      ['ice', [2]],
    ],
  );
  assert.equal(bodies[1].friction, 0);
  const [stopped, through] = [16, 80].map((x) => world.add({ x, y: 61, radius: 4, vy: -120 }));
  for (let i = 0; i < 60; i++) world.step();
  near([stopped.y, through.y], [36, -59], 0.5);
});

test("a game's subclass of World can be loaded into", async () => {
  class Game extends World {
    constructor({ fall }) {
      super({ gravity: [0, fall] });
    }
  }
  const { bodies } = await loadTiled(new Game({ fall: 9 }), mapOf(tileLayer([[1]])), { layers: 'Ground' });
  assert.equal(bodies.length, 1);
});
