// node tests/tiled/check-samples.js FOLDER
// Loads the real maps in a folder and compares them with the tables of facts in its README.md.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { World } from 'carom';
import { loadTiled } from 'carom/tiled';
import { cellsOf, solidBox } from '../support/tiled.js';

const folder = process.argv[2];
if (!folder) {
  console.error('Usage: node tests/tiled/check-samples.js FOLDER');
  process.exit(2);
}
const readme = readFileSync(join(folder, 'README.md'), 'utf8').split(/\r?\n/);
const files = readdirSync(folder, { recursive: true }).map((file) => `/${file.replaceAll('\\', '/')}`);

/** The rows of the table whose heading starts so, each with the map's path in place of its first cell. */
function table(heading) {
  const start = readme.findIndex((line) => line.startsWith(heading));
  assert.ok(start >= 0, `README.md has no table "${heading}"`);
  return readme.slice(start + 2, readme.indexOf('', start)).map((line) => {
    const [map, ...cells] = line
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.trim());
    const name = map.match(/`(.+?)`/)[1];
    return [
      join(
        folder,
        files.find((file) => file.endsWith(`/${name}`)),
      ),
      ...cells,
    ];
  });
}

async function load(path, options) {
  const world = new World();
  const read = (name) => readFileSync(join(dirname(path), name));
  return { world, ...(await loadTiled(world, readFileSync(path), { read, ...options })) };
}

async function checkMap(path, _version, _data, covers) {
  if (/to be refused/.test(covers)) await assert.rejects(load(path, { layers: [] }), /isometric/);
  else await load(path, { layers: [] });
}

async function checkTiles(path, layer, tiles, flipped, withShapes, bounds) {
  const { world, bodies } = await load(path, { layers: [layer] });
  const cells = bodies.flatMap(cellsOf);
  assert.equal(cells.length, Number(tiles), 'tiles');
  assert.equal(cells.filter(({ gid }) => gid >>> 29).length, Number(flipped), 'flipped');
  const shaped = await load(path, { layers: [layer], plainTiles: 'empty' });
  assert.equal(shaped.bodies.flatMap(cellsOf).length, Number(withShapes), 'with shapes');
  if (bounds === 'none') return;

  const numbers = bounds.match(/-?\d+/g).map(Number);
  const sides = ['left', 'top', 'right', 'bottom'];
  const around = sides.map((side, k) => (k < 2 ? Math.min : Math.max)(...cells.map((cell) => cell[side])));
  assert.deepEqual(around, numbers.slice(0, 4), 'bounds');
  if (Number(withShapes)) return; // Shapes need not fill what is drawn.
  solidBox(world).forEach((side, k) =>
    assert.ok(Math.abs(side - numbers.at(k - 4)) < 0.05, `${sides[k]} is drawn at ${side}`),
  );
}

/** What each kind of object may become. Text becomes nothing. */
const OUTCOMES = {
  rectangle: ['rect'],
  ellipse: ['ellipse', 'circle'],
  capsule: ['capsule'],
  polyline: ['chain', 'segment'],
  'convex polygon': ['polygon'],
  'concave polygon': ['polygon', 'compound'],
  'self-crossing polygon': ['compound'],
  point: ['point'],
  'zero-size rectangle': ['point'],
  tile: ['rect', 'ellipse', 'circle', 'polygon', 'compound'],
};

async function checkObjects(path, layer, _objects, _rotated, kinds) {
  const { bodies, points } = await load(path, { layers: [layer] });
  const own = points.filter((point) => point.layer === layer.split('/').at(-1));
  const left = [...bodies.map(({ shape }) => shape), ...own.map(() => 'point')];
  for (const [kind, outcomes] of Object.entries(OUTCOMES)) {
    for (let count = Number(kinds.match(new RegExp(`(?:^|, )${kind} (\\d+)`))?.[1] ?? 0); count > 0; count--) {
      const at = left.findIndex((shape) => outcomes.includes(shape));
      assert.ok(at >= 0, `too few of: ${kind}`);
      left.splice(at, 1);
    }
  }
  assert.deepEqual(left, [], 'bodies or points that the facts do not list');
}

let [passed, failed] = [0, 0];
for (const [heading, check] of [
  ['| Map (', checkMap],
  ['| Map | Tile layer', checkTiles],
  ['| Map | Object layer', checkObjects],
]) {
  for (const row of table(heading)) {
    try {
      await check(...row);
      passed++;
    } catch (error) {
      failed++;
      console.error(`${row[0]}, ${row[1]}: ${error.message}`);
    }
  }
}
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed ? 1 : 0;
