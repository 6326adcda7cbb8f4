// What a 3D body has for games: a character's footing, and the cells of a height field or of voxels.
import { checkInteger } from '../../core/check.js';
import { core } from '../../core/instance.js';
import { checkHeight, MAX_VOXEL } from '../../geometry/3d/surfaces.js';
import { GEOMETRY } from '../../geometry/shapes.js';
import { ask, CharacterBody } from '../character.js';

const ANY = Number.MAX_VALUE;

/** @type {(body: any) => Record<string, any>} */
const geometryOf = (body) => body[GEOMETRY] ?? {};

/**
 * A cell's place in its geometry's list, or -1 outside it.
 * @param {any} body
 * @param {string} call
 * @param {Record<string, unknown>} cell by the names of the arguments
 * @param {boolean} [mustBeInside]
 */
function placeOf(body, call, cell, mustBeInside) {
  const { shape, columns, rowCount, layers } = geometryOf(body);
  const wanted = 'k' in cell ? 'voxels' : 'heightfield';
  if (shape !== wanted) throw new TypeError(`${call}: this body's shape is '${shape}'. Call it on shape '${wanted}'.`);
  const sides = [columns, rowCount, layers];
  const numbers = Object.entries(cell).map(([name, value], axis) =>
    checkInteger(call, name, value, mustBeInside ? 0 : -ANY, mustBeInside ? sides[axis] - 1 : ANY),
  );
  if (numbers.some((number, axis) => number < 0 || number >= sides[axis])) return -1;
  return numbers.reduceRight((place, number, axis) => number + sides[axis] * place);
}

export class GameBody extends CharacterBody {
  /** @returns {number | undefined} how many heights or voxels lie along x */
  get columns() {
    return geometryOf(this).columns;
  }

  /** @returns {number | undefined} how many heights lie along z, or voxels along y */
  get rowCount() {
    return geometryOf(this).rowCount;
  }

  /** @returns {number | undefined} */
  get cellSize() {
    return geometryOf(this).cellSize;
  }

  /** @returns {Uint32Array | undefined} a copy of a mesh's */
  get indices() {
    return geometryOf(this).indices?.slice();
  }

  /** @returns {Float32Array | undefined} a copy of a height field's, as they are now */
  get heights() {
    return geometryOf(this).heights?.slice();
  }

  /** @returns {Uint16Array | undefined} a copy of the voxels, as they are now */
  get cells() {
    return geometryOf(this).cells?.slice();
  }

  /**
   * NaN at a hole, and undefined outside the field.
   * @param {number} column
   * @param {number} row
   * @returns {number | undefined}
   */
  heightAt(column, row) {
    const place = placeOf(this, 'body.heightAt', { column, row });
    return geometryOf(this).heights[place];
  }

  /**
   * Changes a height at once, and wakes the bodies there.
   * @param {number} column
   * @param {number} row
   * @param {number | null} y `NaN` or `null` makes a hole
   */
  setHeight(column, row, y) {
    const place = placeOf(this, 'body.setHeight', { column, row }, true);
    const height = checkHeight('body.setHeight', 'y', y);
    if (/** @type {any} */ (this).removed) return;
    ask(this, core.carom_set_height, column, row, height);
    geometryOf(this).journal.write(place, height);
  }

  /**
   * Undefined outside the grid.
   * @param {number} i
   * @param {number} j
   * @param {number} k
   * @returns {number | undefined}
   */
  voxel(i, j, k) {
    const place = placeOf(this, 'body.voxel', { i, j, k });
    return geometryOf(this).cells[place];
  }

  /**
   * Changes a voxel at once, and wakes the bodies there.
   * @param {number} i
   * @param {number} j
   * @param {number} k
   * @param {number} value 0 is empty
   */
  setVoxel(i, j, k, value) {
    const place = placeOf(this, 'body.setVoxel', { i, j, k }, true);
    checkInteger('body.setVoxel', 'value', value, 0, MAX_VOXEL);
    if (/** @type {any} */ (this).removed) return;
    ask(this, core.carom_set_voxel, i, j, k, value);
    geometryOf(this).journal.write(place, value);
  }
}
