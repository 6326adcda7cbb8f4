// What a map refers to: the tile behind each id, and the template behind an object.
import { isObject } from '../core/check.js';
import { classOf, flaw, integerIn, named, nodesIn, numberIn, toNumber } from './fields.js';
import { opener, resolvePath } from './files.js';
import { propertiesOf } from './properties.js';

/** @typedef {import('./fields.js').Node} Node */
/** @typedef {{where: string, path: string, node: Node, tiles: Map<number, Node>}} Tileset */
/** @typedef {{firstGid: number, isAtHand: boolean, open: () => Promise<Tileset>}} Entry a file is read only once a tile of it is needed */

/**
 * @typedef {object} Tile
 * @property {string} where
 * @property {number} gid with its flips
 * @property {Node} tileset
 * @property {number} width of its image
 * @property {number} height
 * @property {string} className
 * @property {Record<string, any>} properties
 * @property {Instance[]} objects its collision shapes
 */

/**
 * An object, with what its template gives filled in.
 * @typedef {object} Instance
 * @property {string} where
 * @property {Node} node
 * @property {string} className
 * @property {Record<string, any>} properties
 * @property {Entry[]} entries those that its gid counts from
 */

const ID_BITS = 0x0fffffff;
/** How many tiles a tileset is taken to have if it does not say, as one that a program wrote may not. */
const UNCOUNTED = 256;
const SHAPE_MARKERS = ['gid', 'ellipse', 'capsule', 'point', 'polygon', 'polyline', 'text'];

/**
 * @param {string} where
 * @param {Node} tileset
 * @returns {Map<number, Node>} by id
 */
function tilesOf(where, tileset) {
  const { tiles = {}, tileproperties, tilepropertytypes } = tileset;
  if (Array.isArray(tiles) || !isObject(tiles)) {
    return new Map(
      nodesIn(where, tileset, 'tiles').map((tile) => [integerIn(`a tile in ${where}`, tile, 'id', 0), tile]),
    );
  }
  // JSON before Tiled 1.2 keys its tiles by id, and keeps their properties apart.
  const ids = Object.keys({ ...tiles, ...tileproperties });
  return new Map(
    ids.map((id) => [
      Number(id),
      { properties: tileproperties?.[id], propertytypes: tilepropertytypes?.[id], ...tiles[id] },
    ]),
  );
}

/**
 * A collection of images lists each tile, and its ids may have gaps. A tileset of one image counts its tiles.
 * @param {Tileset} tileset
 * @param {number} most
 */
function idsIn({ node, tiles }, most) {
  const isCollection = [...tiles.values()].some((tile) => tile?.image ?? tile?.imagewidth);
  const count = isCollection ? 0 : Math.min(toNumber(node.tilecount) || UNCOUNTED, most);
  return [...new Set([...Array.from({ length: count }, (_, id) => id), ...tiles.keys()])].slice(0, most);
}

export class Library {
  /** @type {Entry[]} the map's own, from the highest first id down */
  entries = [];
  /** @type {Map<Node, Tileset>} */
  #tilesets = new Map();
  #open;

  /** @param {((path: string) => unknown) | undefined} read */
  constructor(read) {
    this.#open = opener(read);
  }

  /** @param {Node} map */
  listTilesets(map) {
    for (const reference of nodesIn('the map', map, 'tilesets')) this.entries.push(this.#entry(reference, ''));
    this.entries.sort((a, b) => b.firstGid - a.firstGid);
  }

  /**
   * @param {Node} reference a tileset, or its `source`
   * @param {string} holder the path of the file that it is in
   * @returns {Entry}
   */
  #entry(reference, holder) {
    const path = reference.source ? resolvePath(holder, reference.source) : holder;
    const where = named('tileset', reference.source ? path : (reference.name ?? ''));
    const open = async () => {
      const node = reference.source ? await this.#open(path, 'tileset') : reference;
      const tileset = this.#tilesets.get(node) ?? { where, path, node, tiles: tilesOf(where, node) };
      this.#tilesets.set(node, tileset);
      entry.isAtHand = true;
      return tileset;
    };
    const entry = { firstGid: integerIn(where, reference, 'firstgid', 1), isAtHand: !reference.source, open };
    return entry;
  }

  /**
   * The ids of all the tiles in the tilesets that lie in the map or have been read, from the lowest up.
   * @param {number} most
   */
  async knownIds(most) {
    const gids = [];
    for (let i = this.entries.length; i--;) {
      const { firstGid, isAtHand, open } = this.entries[i];
      if (!isAtHand) continue;
      const end = this.entries[i - 1]?.firstGid ?? ID_BITS;
      for (const id of idsIn(await open(), most - gids.length)) if (firstGid + id < end) gids.push(firstGid + id);
    }
    return gids;
  }

  /**
   * @param {string} within where the object is
   * @param {Node} object
   * @param {string} [holder] the path of the file that it is in
   * @returns {Promise<Instance>}
   */
  async instance(within, object, holder = '') {
    const where = `${named('object', object.name || Number(object.id ?? 0))} in ${within}`;
    const own = {
      where,
      node: object,
      className: classOf(object),
      properties: propertiesOf(where, object),
      entries: this.entries,
    };
    if (!object.template) return own;
    const path = resolvePath(holder, object.template);
    const template = await this.#open(path, 'template');
    if (!isObject(template.object)) throw flaw(named('template', path), 'has no object. Save it again from Tiled.');
    const base = { ...template.object };
    if (SHAPE_MARKERS.some((marker) => object[marker])) for (const marker of SHAPE_MARKERS) delete base[marker];
    return {
      where,
      node: { ...base, ...object },
      className: own.className || classOf(base),
      properties: { ...propertiesOf(named('template', path), base), ...own.properties },
      entries: base.gid && template.tileset ? [this.#entry(template.tileset, path)] : this.entries,
    };
  }

  /**
   * @param {string} user where the tile is used
   * @param {number} gid
   * @returns {Promise<Tile>}
   */
  async tile(user, gid, entries = this.entries) {
    const entry = entries.find(({ firstGid }) => firstGid <= (gid & ID_BITS));
    if (!entry)
      throw flaw(user, `uses tile ${gid & ID_BITS}, but its tileset is missing from the map. Add it in Tiled.`);
    const tileset = await entry.open();
    const id = (gid & ID_BITS) - entry.firstGid;
    const where = `tile ${id} of ${tileset.where}`;
    const node = tileset.tiles.get(id) ?? {};
    // In a collection of images, each tile has its own size, or that of a part of its image.
    const [width, height] = ['width', 'height'].map(
      (side) =>
        numberIn(where, node, side, 0) ||
        numberIn(where, node, `image${side}`, 0) ||
        integerIn(tileset.where, tileset.node, `tile${side}`, 1),
    );
    const objects = [];
    for (const object of nodesIn(where, node.objectgroup ?? {}, 'objects'))
      objects.push(await this.instance(where, object, tileset.path));
    return {
      where,
      gid,
      tileset: tileset.node,
      width,
      height,
      className: classOf(node),
      properties: { ...propertiesOf(where, node), ...propertiesOf(where, node.objectgroup) },
      objects,
    };
  }
}
