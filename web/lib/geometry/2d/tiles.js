// Tilemaps: reading one, and keeping track of the value in each cell.
//
// `cells` holds each cell's kind, for the core and the renderers. A kind cannot tell which value the cell was given:
// every empty value is kind 0, and the default tiles make every other number one kind. So `labels` holds each cell's
// place in `legend.values`. Together they take four bytes a tile. A world keeps them current as follows.
//
// - Adding: after the core has built the shape, copy `geometry.cells` into its cells, which start empty.
// - setTile: check the column and row, then `kind = tileKind(call, geometry, value)`, which throws on a bad value and
//   changes no cell. Give that kind to the core, and call `writeTile(geometry, column, row, value)`. The list of kinds
//   never changes, so the shape is never rebuilt.
// - snapshot and restore: `geometry.journal` takes the labels back, and `cells` with them. Nothing is read from the core.
import { MAX_SIZE, MAX_TILE_KINDS, MAX_TILES, MIN_SIZE } from '#built/constants.js';
import {
  checkBoolean,
  checkChoice,
  checkNumber,
  checkObject,
  checkOptions,
  isList,
  isObject,
  refusal,
  show,
} from '../../core/check.js';
import { Journal } from '../journal.js';

/** @typedef {import('../shapes.js').Geometry} Geometry */
/** @typedef {string | number | null} Value null is empty whatever the tiles are */

const DEFAULT_TILES = { '#': 'solid', '-': 'oneWay', '/': 'slopeUp', '\\': 'slopeDown' };
const NAMES = Object.values(DEFAULT_TILES);
const SURROGATE = /[\ud800-\udfff]/;

/**
 * A string with one character at each index, though an emoji takes two in the string itself.
 * @param {string} text
 */
const characters = (text) => (SURROGATE.test(text) ? [...text] : text);

/**
 * @param {unknown} value
 * @returns {value is string}
 */
const isCharacter = (value) => typeof value === 'string' && value.length < 3 && characters(value).length === 1;

/** The values that a map has held, and the label of each cell. */
class Legend {
  /** @type {Value[]} by label */
  values = [];
  /** @type {number[]} by label */
  kinds = [];
  /** @type {Map<unknown, number>} */
  labelByValue = new Map();
  /** @type {Map<string, number>} by the keys of `tiles` */
  kindByKey = new Map();

  /**
   * @param {number} count of cells
   * @param {boolean} isDefault
   */
  constructor(count, isDefault) {
    this.labels = new Uint16Array(count);
    this.isDefault = isDefault;
  }

  /** @param {Value} value */
  kindOf(value) {
    if (value === null) return 0;
    return this.kindByKey.get(this.isDefault && value && typeof value === 'number' ? '#' : String(value)) ?? 0;
  }

  /**
   * @param {string} call
   * @param {string} field
   * @param {any} value
   */
  label(call, field, value) {
    const known = this.labelByValue.get(value);
    if (known !== undefined) return known;
    if (value !== null && !isCharacter(value) && !Number.isFinite(value)) {
      throw refusal(
        call,
        field,
        'one character or a finite number',
        value,
        typeof value === 'number' ? RangeError : TypeError,
      );
    }
    if (this.values.length > MAX_TILE_KINDS) {
      throw new RangeError(
        `${call}: ${field} is ${show(value)}, but a tilemap holds at most ${MAX_TILE_KINDS} different values. Use fewer.`,
      );
    }
    this.labelByValue.set(value, this.values.length);
    this.kinds.push(this.kindOf(value));
    return this.values.push(value) - 1;
  }
}

/**
 * @param {string} call
 * @param {unknown} tileSize
 */
function readTileSize(call, tileSize) {
  const sizes = isObject(tileSize) && checkOptions(call, 'tileSize', tileSize, ['width', 'height']);
  return ['width', 'height'].map((name) =>
    checkNumber(call, sizes ? `tileSize.${name}` : 'tileSize', sizes ? sizes[name] : tileSize, MIN_SIZE, MAX_SIZE),
  );
}

/**
 * The length of the longest row.
 * @param {string} call
 * @param {unknown} rows
 */
function countColumns(call, rows) {
  if (!Array.isArray(rows)) throw refusal(call, 'rows', 'a list of strings or of lists of numbers', rows);
  let columns = 0;
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i];
    if (typeof row !== 'string' && !isList(row))
      throw refusal(call, `rows[${i}]`, 'a string or a list of numbers', row);
    if (row.length > columns) {
      const mayHoldPairs = typeof row === 'string' && row.length <= 2 * MAX_TILES;
      columns = Math.max(columns, (mayHoldPairs ? characters(row) : row).length);
    }
    if (columns * rows.length > MAX_TILES) {
      throw new RangeError(
        `${call}: rows has ${columns} by ${rows.length} tiles, and the most is ${MAX_TILES}. Split the map.`,
      );
    }
  }
  if (!columns) throw new RangeError(`${call}: rows has no tiles. Give at least one, which may be empty.`);
  return columns;
}

/**
 * The shape that one of the four names stands for.
 * @param {string} name
 * @param {number} width
 * @param {number} height
 */
function namedTile(name, width, height) {
  if (!name.startsWith('slope')) return { left: 0, top: 0, width, height, oneWay: name === 'oneWay' };
  return { shape: 'polygon', points: [0, height, name === 'slopeUp' ? width : 0, 0, width, height] };
}

/**
 * @param {string} call
 * @param {Record<string, any>} options
 * @param {(options: unknown, path: string, extra: string[]) => Geometry} readPart
 * @returns {Geometry}
 */
export function readTilemap(call, { tileSize, rows, tiles }, readPart) {
  const [tileWidth, tileHeight] = readTileSize(call, tileSize);
  const columns = countColumns(call, rows);
  const rowCount = rows.length;
  checkNumber(call, "the map's longer side", Math.max(columns * tileWidth, rowCount * tileHeight), 0, MAX_SIZE);
  const legend = new Legend(columns * rowCount, tiles === undefined);

  const kinds = [];
  const kindByTile = new Map();
  const entries =
    tiles instanceof Map ? tiles : Object.entries(checkObject(call, 'tiles', legend.isDefault ? DEFAULT_TILES : tiles));
  // In the order of their keys, so that the same tiles get the same numbers, and so the same checksum.
  for (const [key, tile] of [...entries].sort(([a], [b]) => (String(a) < String(b) ? -1 : 1))) {
    const field = `tiles[${show(key)}]`;
    if (!isCharacter(key) && !(Number.isFinite(Number(key)) && String(Number(key)) === String(key))) {
      throw refusal(call, 'each key of tiles', 'one character or a number', key);
    }
    if (!kindByTile.has(tile)) {
      checkNumber(call, 'the number of different tiles', kinds.length + 1, 1, MAX_TILE_KINDS);
      const name = isObject(tile) ? undefined : checkChoice(call, field, tile, NAMES);
      const shape = name ? namedTile(name, tileWidth, tileHeight) : tile;
      const part = readPart(shape, `${field}.`, ['oneWay']);
      const oneWay = shape.oneWay !== undefined && checkBoolean(call, `${field}.oneWay`, shape.oneWay);
      kindByTile.set(tile, kinds.push(Object.freeze({ oneWay, part, name, field })));
    }
    legend.kindByKey.set(String(key), kindByTile.get(tile));
  }

  const cells = new Uint16Array(columns * rowCount);
  for (let y = 0, at = 0; y < rowCount; y++) {
    const isText = typeof rows[y] === 'string';
    const row = isText ? characters(rows[y]) : rows[y];
    const blank = isText ? ' ' : 0;
    const padding = legend.kindOf(blank) ? null : blank;
    for (let x = 0; x < columns; x++, at++) {
      const value = x < row.length ? row[x] : padding;
      const label = legend.labelByValue.get(value) ?? legend.label(call, `rows[${y}][${x}]`, value);
      legend.labels[at] = label;
      cells[at] = legend.kinds[label];
    }
  }
  const journal = new Journal(legend.labels, (at, label) => (cells[at] = legend.kinds[label]));
  return {
    shape: 'tilemap',
    columns,
    rowCount,
    tileWidth,
    tileHeight,
    cells,
    kinds: Object.freeze(kinds),
    legend,
    journal,
  };
}

/**
 * @param {Geometry} geometry
 * @param {(part: Geometry) => object} partToJSON
 */
export function tilemapToJSON({ columns, rowCount, tileWidth, tileHeight, kinds, legend }, partToJSON) {
  const rows = Array.from({ length: rowCount }, (_, y) => {
    const row = Array.from(legend.labels.subarray(y * columns, (y + 1) * columns), (label) => legend.values[label]);
    const text = row.every((value) => typeof value === 'string') && row.join('');
    return text && characters(text).length === columns ? text : row;
  });
  const tileSize = tileWidth === tileHeight ? tileWidth : { width: tileWidth, height: tileHeight };
  if (legend.isDefault) return { tileSize, rows };
  const tiles = [...legend.kindByKey].map(([key, kind]) => {
    const { name, part, oneWay } = kinds[kind - 1];
    return [key, name ?? { ...partToJSON(part), ...(oneWay && { oneWay }) }];
  });
  return { tileSize, rows, tiles: Object.fromEntries(tiles) };
}

/**
 * A cell's value as it was given, or undefined outside the map.
 * @param {Geometry} geometry
 * @param {number} column
 * @param {number} row
 * @returns {Value | undefined}
 */
export function tileAt({ columns, rowCount, legend }, column, row) {
  const inside = column >>> 0 === column && row >>> 0 === row && column < columns && row < rowCount;
  return inside ? legend.values[legend.labels[row * columns + column]] : undefined;
}

/**
 * The number that `cells` holds for a value.
 * @param {string} call
 * @param {Geometry} geometry
 * @param {unknown} value
 * @returns {number}
 */
export const tileKind = (call, { legend }, value) => legend.kinds[legend.label(call, 'value', value)];

/**
 * Puts a value that `tileKind` has accepted in a cell within the map.
 * @param {Geometry} geometry
 * @param {number} column
 * @param {number} row
 * @param {unknown} value
 */
export function writeTile({ columns, legend, journal }, column, row, value) {
  journal.write(row * columns + column, legend.labelByValue.get(value));
}
