// Plans the bodies of an object layer, and gathers its points.
import { integerIn, nodesIn, numberIn, toNumber } from './fields.js';
import { apply, IDENTITY, inTurn, moving } from './matrix.js';
import { displaces, mergeOptions } from './properties.js';
import { shapeOf, united } from './shapes.js';
import { drawing, piecesOf, placing } from './tiles.js';

/** @typedef {import('./library.js').Instance} Instance */
/** @typedef {import('./tiles.js').Load} Load */

/**
 * A tile placed as an object, in that object's frame.
 * @param {Load} load
 * @param {Instance} instance
 */
async function tileObject(load, { where, node, entries }) {
  const tile = await load.library.tile(where, integerIn(where, node, 'gid', 0), entries);
  const width = numberIn(where, node, 'width', 0) || tile.width;
  const height = numberIn(where, node, 'height', 0) || tile.height;
  const { objectalignment } = tile.tileset;
  const anchor = !objectalignment || objectalignment === 'unspecified' ? 'bottomleft' : String(objectalignment);
  const fromLeft = anchor.endsWith('left') ? 0 : anchor.endsWith('right') ? 1 : 0.5;
  const fromBottom = anchor.startsWith('bottom') ? 0 : anchor.startsWith('top') ? 1 : 0.5;
  const pieces = piecesOf(
    load,
    tile,
    inTurn(drawing(tile, width, height), moving(-fromLeft * width, fromBottom * height)),
  );
  if (!pieces.length) return undefined;
  // One body has one set of options, so it takes those that all its shapes agree on.
  const shared = Object.entries(pieces[0].options).filter(([name, value]) =>
    pieces.every(({ options }) => options[name] === value),
  );
  const options = mergeOptions(load.optionsOf(tile.properties), Object.fromEntries(shared));
  return { shape: united(pieces.map(({ shape }) => shape)), tile, options };
}

/**
 * @param {Instance} instance
 */
function isPoint({ where, node }) {
  if (node.gid || node.text) return false;
  const field = node.polygon ? 'polygon' : 'polyline';
  if (node[field])
    return nodesIn(where, node, field).every(({ x, y }) => x === node[field][0].x && y === node[field][0].y);
  return Boolean(node.point) || ['width', 'height'].every((side) => numberIn(where, node, side, 0) === 0);
}

/**
 * @param {Load} load
 * @param {import('./layers.js').Layer} layer
 * @param {boolean} collides if not, only its points count
 */
export async function planObjectLayer(load, layer, collides) {
  /** @type {import('./plans.js').Plan[]} */
  const plans = [];
  /** @type {[id: number, point: import('./index.js').TiledPoint][]} */
  const points = [];
  for (const object of nodesIn(layer.where, layer.node, 'objects')) {
    const instance = await load.library.instance(layer.where, object);
    const { where, node, className, properties } = instance;
    const id = toNumber(object.id);
    const name = String(node.name || (properties.name ?? ''));
    const toWorld = inTurn(placing(instance), moving(layer.x, layer.y));
    if (isPoint(instance)) {
      const place = apply(toWorld, { x: 0, y: 0 });
      const data = { ...properties, name };
      points.push([id, { ...place, name, tag: className || layer.name, layer: layer.name, data }]);
    } else if (collides) {
      const placed = node.gid ? await tileObject(load, instance) : undefined;
      const shape = node.gid ? placed?.shape : shapeOf(where, node, IDENTITY, load.accepts);
      if (!shape) continue;
      const tag = className || placed?.tile.className;
      const set = mergeOptions(layer.options, tag ? { tag } : {}, placed?.options ?? {}, load.optionsOf(properties));
      const options = {
        ...shape,
        ...apply(toWorld, { x: shape.x ?? 0, y: shape.y ?? 0 }),
        angle: (shape.angle ?? 0) + (numberIn(where, node, 'rotation', 0) * Math.PI) / 180,
        type: 'static',
        tag: layer.name,
        ...set,
        data: { ...placed?.tile.properties, ...properties, name: name || String(placed?.tile.properties.name ?? '') },
      };
      plans.push({ where, options, id, isDisplaced: displaces(set) });
    }
  }
  return { plans, points };
}
