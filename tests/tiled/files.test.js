// The ways that a map can be written, and the ways that it can be wrong.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deflateSync, gzipSync } from 'node:zlib';
import { World } from 'carom';
import { World as World3D } from 'carom/3d';
import { loadTiled } from 'carom/tiled';
import { cellsOf, H, load, mapOf, objectLayer, tileLayer, tmxOf, typed } from '../support/tiled.js';

const ROWS = [
  [1, 0, H + 1],
  [0, 1, 1],
];
const CELLS = [
  [1, 0, 0],
  [H + 1, 64, 0],
  [1, 32, 32],
  [1, 64, 32],
];
const BYTES = Buffer.from(Uint32Array.from(ROWS.flat()).buffer);
const zstd = (text) => Buffer.from(text, 'base64');
/** BYTES as the zstd program packs a file, and a stream with a window of 1 GB; and a megabyte of zeros. */
const ZSTD = {
  file: zstd('KLUv/SQYwQAAAQAAAAAAAAABAACAAAAAAAEAAAABAAAAsL54jg=='),
  stream: zstd('KLUv/QCgwQAAAQAAAAAAAAABAACAAAAAAAEAAAABAAAA'),
  zeros: zstd('KLUv/QRYVAAAEAAAAQD7/znAAgIAEAACABAAAgAQAAIAEAACABAAAgAQAAMAEADxPhbh'),
};
const PACKED = [
  ['', BYTES],
  ['zlib', deflateSync(BYTES)],
  ['gzip', gzipSync(BYTES)],
  ['zstd', ZSTD.file],
  ['zstd', ZSTD.stream],
];

const tmxWith = (attributes, data) =>
  tmxOf(`<layer name="Ground" width="3" height="2"><data ${attributes}>${data}</data></layer>`);
const jsonWith = (compression, bytes) =>
  mapOf(tileLayer(ROWS, { encoding: 'base64', compression, data: bytes.toString('base64') }));
const CSV = tmxWith('encoding="csv"', `\n${ROWS.join(',\n')}\n`);

async function loadsRight(map, options) {
  const { bodies } = await load(map, options);
  assert.deepEqual(
    bodies.flatMap(cellsOf).map(({ gid, left, top }) => [gid, left, top]),
    CELLS,
  );
}

/** The load must fail with such a message, and leave no trace. */
async function refuses(map, message, options) {
  const world = new World();
  const before = world.checksum();
  await assert.rejects(loadTiled(world, map, { layers: ['Ground'], ...options }), (error) => {
    assert.ok(error instanceof TypeError || error instanceof RangeError);
    assert.match(error.message, /^loadTiled: /);
    assert.match(error.message, message);
    return true;
  });
  assert.equal(world.checksum(), before);
  assert.equal(world.add({ radius: 1 }).index, 0);
}

test('every encoding and compression gives the same tiles', async () => {
  await loadsRight(CSV);
  await loadsRight(
    tmxWith(
      '',
      ROWS.flat()
        .map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>'))
        .join(''),
    ),
  );
  await loadsRight(mapOf(tileLayer(ROWS, { encoding: 'csv', compression: '' })));
  for (const [compression, bytes] of PACKED) {
    await loadsRight(jsonWith(compression, bytes));
    await loadsRight(tmxWith(`encoding="base64" compression="${compression}"`, `\n   ${bytes.toString('base64')}\n  `));
  }
});

test('compressed data longer than one slice loads whole', async () => {
  const gids = Uint32Array.from({ length: 200 * 200 }, (_, i) => 1 + (Math.imul(i * i, 2654435761) >>> 24));
  for (const [compression, pack] of [
    ['zlib', deflateSync],
    ['gzip', gzipSync],
  ]) {
    const data = pack(Buffer.from(gids.buffer)).toString('base64');
    const { bodies } = await load(
      mapOf(tileLayer(ROWS, { width: 200, height: 200, encoding: 'base64', compression, data })),
    );
    assert.deepEqual(
      cellsOf(bodies[0]).map(({ gid }) => gid),
      [...gids],
    );
  }
});

test('chunks in XML load, and an infinite layer may have none', async () => {
  const layer = (inside) =>
    tmxOf(`<layer name="Ground" width="9" height="9"><data encoding="csv">${inside}</data></layer>`, 'infinite="1"');
  await loadsRight(layer(`<chunk x="0" y="0" width="3" height="2">${ROWS}</chunk>`));
  assert.deepEqual((await load(layer('\n'))).bodies, []);
});

test('a byte order mark, line ends, spacing and the encoding of the text change nothing', async () => {
  for (const source of [CSV, JSON.stringify(mapOf(tileLayer(ROWS)), null, '\t')]) {
    const text = source.replace('Ground', 'Forêt');
    const wide = Buffer.from(`\ufeff${text}`, 'utf16le');
    const texts = [
      `\ufeff${text}`,
      text.replaceAll('\n', '\r\n'),
      text.replaceAll('\n', '\r'),
      `\n ${text.replaceAll(',', ' , ')}\n\n`,
      text.normalize('NFD'),
    ];
    const bytes = [
      Buffer.from(`\ufeff${text}`),
      new TextEncoder().encode(text).buffer,
      wide,
      Buffer.from(wide).swap16(),
      Buffer.from(text, 'latin1'),
    ];
    for (const map of [...texts, ...bytes]) await loadsRight(map, { layers: ['Forêt'] });
  }
});

test('a parsed map is left as it was', async () => {
  const map = mapOf(tileLayer([[0x10000001]]));
  const copy = structuredClone(map);
  await load(map);
  assert.deepEqual(map, copy);
});

test("with no layers, or a wrong one, the error lists the map's", async () => {
  const map = mapOf([tileLayer(ROWS), { type: 'group', name: 'Top', layers: [objectLayer([], { name: 'Coins' })] }]);
  await refuses(map, /give the option layers.*"Ground", "Top\/Coins"/, { layers: undefined });
  await refuses(map, /named "Grund".*"Ground", "Top\/Coins"/, { layers: ['Ground', 'Grund'] });
  await assert.rejects(loadTiled(new World(), map), /"Ground"/);
});

test('other orientations are refused by name', async () => {
  for (const orientation of ['isometric', 'staggered', 'hexagonal', 'oblique']) {
    await refuses(mapOf(tileLayer(ROWS), { orientation }), new RegExp(orientation));
  }
});

test('a missing tileset or template is named', async () => {
  const map = mapOf(tileLayer(ROWS), { tilesets: [{ firstgid: 1, source: '../sets/a.tsx' }] });
  await refuses(map, /needs tileset "..\/sets\/a.tsx".*option read/);
  await refuses(map, /a.tsx" is missing/, { read: () => undefined });
  await refuses(map, /a.tsx" could not be read: gone/, { read: () => Promise.reject(new Error('gone')) });
  await refuses(map, /a.tsx" is not a Tiled tileset: it is a "html"/, { read: () => '<html>Not found</html>' });
  await refuses(mapOf(tileLayer(ROWS), { tilesets: [] }), /uses tile 1, but its tileset is missing/);
  await refuses(mapOf(objectLayer([{ template: 'coin.tx' }])), /needs template "coin.tx"/);
});

test('cut-off files and data are refused', async () => {
  await refuses(CSV.slice(0, -20), /not valid XML, or is cut off/);
  await refuses(JSON.stringify(mapOf(tileLayer(ROWS))).slice(0, -20), /not valid JSON, or is cut off/);
  await refuses(tmxWith('encoding="csv"', '1,0,1,0'), /layer "Ground" has data that is cut off: 4 tiles for 3 by 2/);
  for (const [compression, bytes] of PACKED) {
    for (let length = 0; length < bytes.length; length++)
      await refuses(jsonWith(compression, bytes.subarray(0, length)), /cut off/);
  }
});

test('a changed byte within zlib or gzip data is noticed', async () => {
  for (const [compression, pack] of [
    ['zlib', deflateSync],
    ['gzip', gzipSync],
  ]) {
    const bytes = pack(BYTES, { level: 0 });
    bytes[bytes.indexOf(BYTES)] = 2;
    await refuses(jsonWith(compression, bytes), /checksum is wrong/);
  }
});

test('an unknown compression, encoding or tile id is named', async () => {
  await refuses(mapOf(objectLayer([{ x: null }])), /x of object 0 .* not null/);
  await refuses(jsonWith('lzma', BYTES), /unknown compression "lzma"/);
  await refuses(tmxWith('encoding="hex"', '00'), /unknown encoding "hex"/);
  await refuses(tmxWith('encoding="csv"', '1,0,x,0,1,1'), /"x" as tile 2/);
  await refuses(tmxWith('encoding="base64"', '!!!!'), /base64 data/);
  await refuses(
    tmxOf('<objectgroup name="Ground"><object id="4" x="1,5"/></objectgroup>'),
    /x of object 4 in layer "Ground" must be a number, not "1,5"/,
  );
});

test('data may not unpack to more than its layer, nor a layer claim more than the limit', async () => {
  const zeros = Buffer.alloc(1 << 20);
  for (const [compression, bytes] of [
    ['zlib', deflateSync(zeros)],
    ['gzip', gzipSync(zeros)],
    ['zstd', ZSTD.zeros],
  ]) {
    await refuses(jsonWith(compression, bytes), /more than the 24 bytes/);
  }
  await refuses(mapOf(tileLayer(ROWS, { width: 1e6, height: 1e6 })), /the most is 33554432/);
});

test('deep nesting is refused by name', async () => {
  for (const depth of [200, 50000]) {
    await refuses(tmxOf('<group>'.repeat(depth) + '</group>'.repeat(depth)), /nested more than 100 deep/);
  }
  const ring = { type: 'group', name: 'Ring', layers: [] };
  ring.layers.push(ring);
  await refuses(mapOf(ring), /nested more than 100 deep/);
});

test("a file's own entities are not expanded, though a document type is allowed", async () => {
  await loadsRight(CSV.replace('<map', '<!DOCTYPE map SYSTEM "map.dtd">\n<map'));
  await refuses(
    CSV.replace('<map', '<!DOCTYPE map [<!ENTITY n "Ground">]>\n<map').replace('"Ground" width', '"&n;" width'),
    /entity/,
  );
});

test('a bad option on the last object is named, and no earlier one is added', async () => {
  const box = { x: 0, y: 0, width: 8, height: 8 };
  const objects = [box, box, { ...box, name: 'Mob', properties: typed({ type: 'crowd' }) }];
  await refuses(mapOf(objectLayer(objects)), /object "Mob" in layer "Ground" cannot be a body: .*crowd/);
});

test('an empty file, a heading above the map and a property with no name are each called that', async () => {
  await refuses(' \n', /the map is empty. Save it again/);
  await refuses(`// exported\n${CSV}`, /must begin with { or </);
  for (const property of [{ value: 1 }, { name: null, value: 1 }]) {
    await refuses(mapOf(tileLayer(ROWS, { properties: [property] })), /name of a property of layer "Ground" must be/);
  }
});

test('wrong arguments say what to give', async () => {
  await refuses('level1.tmx', /contents, not its name/);
  await refuses(Promise.resolve(CSV), /Await its text/);
  await refuses(null, /text, bytes or a parsed object/);
  await refuses(CSV, /Did you mean "layers"/, { layer: [] });
  await refuses(CSV, /plainTiles "none"/, { plainTiles: 'none' });
  await assert.rejects(loadTiled(CSV, { layers: [] }), /world must be a World/);
  await assert.rejects(loadTiled(new World3D(), CSV, { layers: [] }), /2D only/);
});
