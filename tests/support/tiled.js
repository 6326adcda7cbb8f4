// Small Tiled maps, and ways to see what they became.
import { World } from 'carom';
import { loadTiled } from 'carom/tiled';

export const [H, V, D, HEXAGONAL] = [0x80000000, 0x40000000, 0x20000000, 0x10000000];

export const tileset = (fields) => ({ firstgid: 1, name: 'set', tilewidth: 32, tileheight: 32, ...fields });
export const shaped = (id, ...objects) => ({ id, objectgroup: { objects } });
export const outline = (...xy) => Array.from({ length: xy.length / 2 }, (_, i) => ({ x: xy[2 * i], y: xy[2 * i + 1] }));
export const typed = (values) => Object.entries(values).map(([name, value]) => ({ name, value }));

export const tileLayer = (rows, fields) => ({
  type: 'tilelayer',
  name: 'Ground',
  width: rows[0].length,
  height: rows.length,
  data: rows.flat(),
  ...fields,
});
export const objectLayer = (objects, fields) => ({ type: 'objectgroup', name: 'Ground', objects, ...fields });

/** A JSON map on a grid of 32. */
export const mapOf = (layers, fields) => ({
  type: 'map',
  orientation: 'orthogonal',
  width: 4,
  height: 3,
  tilewidth: 32,
  tileheight: 32,
  tilesets: [tileset()],
  layers: [layers].flat(),
  ...fields,
});

/** A TMX map on a grid of 32. */
export const tmxOf = (inside, attributes = '') => `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" width="3" height="2" tilewidth="32" tileheight="32" ${attributes}>
 <tileset firstgid="1" name="set" tilewidth="32" tileheight="32"/>
 ${inside}
</map>
`;

/** Loads the layer "Ground" into a new world. */
export async function load(map, options) {
  const world = new World();
  const loaded = await loadTiled(world, map, { layers: ['Ground'], ...options });
  return { world, ...loaded, isSolid: (x, y) => world.query({ x, y }).length > 0 };
}

/** The cells of a tilemap body that hold a tile, with their edges. */
export function cellsOf(body) {
  const { width = body.tileSize, height = body.tileSize } = body.tileSize;
  const cells = [];
  for (let row = 0; body.tile(0, row) !== undefined; row++) {
    for (let column = 0, gid; (gid = body.tile(column, row)) !== undefined; column++) {
      const [left, top] = [body.x + column * width, body.y + row * height];
      if (gid) cells.push({ gid, left, top, right: left + width, bottom: top + height });
    }
  }
  return cells;
}

/** The left, top, right and bottom of all that is solid near the origin, found by closing in a plate from each side. */
export function solidBox(world) {
  const far = 4096;
  return [
    [-1, 0],
    [0, -1],
    [1, 0],
    [0, 1],
  ].map(([x, y]) => {
    const plate = { shape: 'rect', x: x * far, y: y * far, width: x ? 2 : 2 * far, height: y ? 2 : 2 * far };
    const { distance } = world.sweep(plate, [-2 * far * x, -2 * far * y]);
    return (x + y) * (far - 1 - distance);
  });
}
