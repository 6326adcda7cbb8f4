// What a 2D body has for games: a character's footing, and a tilemap's tiles.
import { checkInteger } from '../../core/check.js';
import { core } from '../../core/instance.js';
import { GEOMETRY, shapeToJSON } from '../../geometry/shapes.js';
import { bodyAccess } from '../../world/body.js';
import { tileAt, tileKind, writeTile } from '../../geometry/2d/tiles.js';
import { ask, CharacterBody } from '../character.js';

/** @typedef {string | number | null} TileValue */

const ANY = Number.MAX_VALUE;

/**
 * @param {any} body
 * @param {string} [call] one that only a tilemap may make
 */
function tilemapOf(body, call) {
  if (body.shape === 'tilemap') return body[GEOMETRY];
  if (call) throw new TypeError(`${call}: this body is a ${body.shape}. Call it on a tilemap.`);
}

/** @param {any} body */
const fieldsOf = (body) => /** @type {Record<string, any>} */ (tilemapOf(body) ? shapeToJSON(body[GEOMETRY]) : {});

export class GameBody extends CharacterBody {
  /** @returns {number | undefined} a tilemap's, which is its `x` */
  get left() {
    return tilemapOf(this) && /** @type {any} */ (this).x;
  }

  /** @returns {number | undefined} a tilemap's, which is its `y` */
  get top() {
    return tilemapOf(this) && /** @type {any} */ (this).y;
  }

  /** @returns {number | undefined} how many tiles wide a tilemap is */
  get columns() {
    return tilemapOf(this)?.columns;
  }

  /** @returns {number | undefined} how many tiles high a tilemap is */
  get rowCount() {
    return tilemapOf(this)?.rowCount;
  }

  /** @returns {number | {width: number, height: number} | undefined} */
  get tileSize() {
    const { tileWidth: width, tileHeight: height } = tilemapOf(this) ?? {};
    return width === height ? width : { width, height };
  }

  /** @returns {(string | TileValue[])[] | undefined} a copy of a tilemap's rows as they are now */
  get rows() {
    return fieldsOf(this).rows;
  }

  /** @returns {Record<string, string | import('../../geometry/2d/types.js').Shape> | undefined} a copy of the `tiles` that it was given */
  get tiles() {
    return fieldsOf(this).tiles;
  }

  /**
   * A tile's value as it was given, or undefined outside the map.
   * @param {number} column
   * @param {number} row
   * @returns {TileValue | undefined}
   */
  tile(column, row) {
    const call = 'body.tile';
    const [x, y] = [checkInteger(call, 'column', column, -ANY, ANY), checkInteger(call, 'row', row, -ANY, ANY)];
    return tileAt(tilemapOf(this, call), x, y);
  }

  /**
   * Changes a tile at once, and wakes the bodies there.
   * @param {number} column
   * @param {number} row
   * @param {TileValue} value null is empty in any map
   */
  setTile(column, row, value) {
    const call = 'body.setTile';
    const map = tilemapOf(this, call);
    checkInteger(call, 'column', column, 0, map.columns - 1);
    checkInteger(call, 'row', row, 0, map.rowCount - 1);
    const kind = tileKind(call, map, value);
    if (/** @type {any} */ (this).removed) return;
    ask(this, core.carom_set_tile, column, row, kind);
    writeTile(map, column, row, value);
    bodyAccess.engineOf(/** @type {any} */ (this)).looks.revision++;
  }
}
