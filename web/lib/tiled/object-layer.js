// Plans the bodies of an object layer, and gathers its points.
import { integerIn, nodesIn, numberIn, toNumber } from './fields.js';
import { optionsIn } from './layers.js';
import { apply, IDENTITY, inTurn, moving } from './matrix.js';
import { mergeOptions } from './properties.js';
import { shapeOf, united } from './shapes.js';
import { drawing, optionsOfTile, piecesOf, placing } from './tiles.js';

/** @typedef {import('./library.js').Instance} Instance */
/** @typedef {import('./tiles.js').Load} Load */
/** @typedef {import('./tiles.js').Piece} Piece */

/** What a compound's part may have of its own. */
const PART_OPTIONS = ['density', 'friction', 'restitution', 'sensor', 'tag', 'color'];

/**
 * The shapes of a tile that is placed as an object, in that object's frame.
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
  return { tile, pieces };
}

/**
 * One body of some shapes. It takes the options that they all agree on, and each part keeps the rest.
 * @param {Load} load
 * @param {string} where
 * @param {Piece[]} pieces
 * @param {Record<string, any>} usual the options that a shape has unless it sets its own
 * @returns {Piece}
 */
function bodyOf(load, where, pieces, usual) {
  const differs = (/** @type {string} */ name) =>
    pieces.some(({ options }) => options[name] !== pieces[0].options[name]);
  const differing = [...new Set(pieces.flatMap(({ options }) => Object.keys(options)))].filter(differs);
  const shared = Object.entries(pieces[0].options).filter(([name]) => !differing.includes(name));
  const options = mergeOptions(usual, Object.fromEntries(shared));
  if (differing.includes('sensor')) delete options.sensor; // No part of a sensor is solid.
  for (const name of differing.filter((name) => !PART_OPTIONS.includes(name))) {
    load.warn(
      `the shapes of ${where} differ in ${name}, which a body has only one of, so it is only data. Set it on the tile.`,
    );
  }
  const parts = pieces.flatMap(({ shape, options: own }) => {
    const kept = PART_OPTIONS.filter((name) => differing.includes(name) && name in own).map((name) => [
      name,
      own[name],
    ]);
    return (shape.parts ?? [shape]).map((/** @type {object} */ part) => ({ ...part, ...Object.fromEntries(kept) }));
  });
  return { shape: pieces.length > 1 ? united(parts) : pieces[0].shape, options };
}

/**
 * A body is one-way or not as a whole, so what is static and has shapes of both kinds takes two.
 * @param {Piece[]} pieces
 */
function byBody(pieces) {
  if (pieces.some(({ options }) => options.type !== 'static')) return [pieces];
  return [false, true]
    .map((oneWay) => pieces.filter(({ options }) => options.oneWay === oneWay))
    .filter(({ length }) => length);
}

/**
 * @param {Load} load
 * @param {Instance} instance
 * @param {Record<string, any>} inherited the options of its layer
 * @returns {Promise<Piece[]>} one for each body, in the object's frame
 */
async function bodiesOf(load, instance, inherited) {
  const { where, node, className, properties } = instance;
  const outline = !node.gid && shapeOf(where, node, IDENTITY, load.accepts);
  const { tile, pieces } = node.gid
    ? await tileObject(load, instance)
    : { tile: undefined, pieces: outline ? [{ shape: outline, options: {} }] : [] };
  if (!pieces.length) return [];
  const own = { ...(className && { tag: className }), ...load.optionsOf(properties, where) };
  const usual = mergeOptions(inherited, tile ? optionsOfTile(load, tile) : {}, own);
  const resolved = pieces.map(({ shape, options }) => ({ shape, options: mergeOptions(inherited, options, own) }));
  const name = String(node.name || (properties.name ?? '')) || String(tile?.properties.name ?? '');
  return byBody(resolved).map((group) => {
    const { shape, options } = bodyOf(load, where, group, usual);
    return { shape, options: { ...options, data: { ...tile?.properties, ...properties, name } } };
  });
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
  const inherited = collides && { type: 'static', oneWay: false, tag: layer.name, ...optionsIn(layer, load.optionsOf) };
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
    } else if (inherited) {
      (await bodiesOf(load, instance, inherited)).forEach(({ shape, options }, i) => {
        const place = apply(toWorld, { x: shape.x ?? 0, y: shape.y ?? 0 });
        const angle = (shape.angle ?? 0) + (numberIn(where, node, 'rotation', 0) * Math.PI) / 180;
        plans.push({ where, options: { ...shape, ...place, angle, ...options }, id: i ? NaN : id });
      });
    }
  }
  return { plans, points };
}
