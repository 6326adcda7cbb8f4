// Where the bounds wrap, what lies across an edge is drawn again at the opposite one.
import { DIM } from '#built/constants.js';
import { CORNER, SIZES } from '#dim/geometry/forms.js';
import { boundingBox } from '../geometry/questions.js';
import { periodOf } from '../world/bounds.js';
import { DRAW_COLUMNS } from '../world/state.js';
import { looksOf, perGeometry } from './looks.js';

/** @import { Outline } from './looks.js' */
/** @import { World } from './paint.js' */
/** @typedef {(middle: number[], half: number[]) => number[][]} Shifter gives the shifts of a box's other images */
/**
 * Gives a stand-in for `world.state` for each further place at which a body shows. It holds that body's draw pose alone.
 * @typedef {(index: number, style?: Record<string, any>) => any[]} Imager
 */

/** The share of the bounds by which a box may pass them through rounding, and still lie within. */
const ROUNDING = 1e-5;
/** @type {never[]} */
const NONE = [];

const localBox = perGeometry((geometry) => boundingBox(/** @type {any} */ (geometry)));

/**
 * @param {World} world
 * @returns {Shifter | undefined} nothing where it does not wrap
 */
export function shifterOf({ bounds }) {
  const period = periodOf(bounds);
  if (!period) return;
  const centre = CORNER.map((side, i) => /** @type {any} */ (bounds)[side] + period[i] / 2);
  return (middle, half) => {
    /** @type {number[][]} */
    let shifts = NONE;
    for (let axis = 0; axis < DIM; axis++) {
      const size = period[axis];
      const [away, reach] = [(centre[axis] - middle[axis]) / size, half[axis] / size + 0.5 - ROUNDING];
      // It lies within the bounds, or covers them.
      if (!size || Math.abs(away) + reach <= 1 || reach - Math.abs(away) >= 1) continue;
      const laps = [-1, 0, 1].map((lap) => lap + Math.round(away)).filter((lap) => Math.abs(lap - away) < reach);
      shifts = (shifts === NONE ? [period.map(() => 0)] : shifts).flatMap((shift) =>
        laps.map((lap) => shift.map((part, i) => (i === axis ? lap * size : part))),
      );
    }
    return shifts.length ? shifts.filter((shift) => shift.some(Boolean)) : NONE;
  };
}

/**
 * Sets the columns of a body's turn, as a matrix.
 * @param {number[]} matrix
 * @param {Float32Array[]} columns of the draw pose
 * @param {number} i
 */
function setTurn(matrix, columns, i) {
  if (DIM === 2) {
    matrix[0] = matrix[3] = Math.cos(columns[2][i]);
    matrix[2] = -(matrix[1] = Math.sin(columns[2][i]));
    return;
  }
  for (let k = 0; k < 3; k++) {
    const [next, last] = [(k + 1) % 3, (k + 2) % 3];
    const [x, y, z, w] = [columns[3 + k][i], columns[3 + next][i], columns[3 + last][i], columns[6][i]];
    matrix[4 * k] = 1 - 2 * (y * y + z * z);
    matrix[3 * k + next] = 2 * (x * y + z * w);
    matrix[3 * k + last] = 2 * (x * z - y * w);
  }
}

/**
 * @param {World} world
 * @param {(geometry: Outline) => Record<string, any>} [boxOf]
 * @returns {Imager | undefined} nothing where it does not wrap
 */
export function imagerOf(world, boxOf = localBox) {
  const shifter = shifterOf(world);
  if (!shifter) return;
  const looks = looksOf(world);
  const columns = DRAW_COLUMNS.map((name) => /** @type {any} */ (world.state)[name]);
  const [middle, half, matrix] = /** @type {number[][]} */ ([[], [], []]);
  return (index, style) => {
    const [scale, radius] = [looks.scales[index] ?? 1, looks.radii[index]];
    const box = radius ? undefined : boxOf(looks.geometries[index]);
    const sprite = style?.size ? Math.hypot(style.size[0], style.size[1]) / 2 : 0;
    if (box) setTurn(matrix, columns, index);
    for (let axis = 0; axis < DIM; axis++) {
      let [offset, reach] = [0, radius];
      for (let k = 0; box && k < DIM; k++) {
        offset += matrix[DIM * k + axis] * (box[CORNER[k]] + box[SIZES[k]] / 2);
        reach += (Math.abs(matrix[DIM * k + axis]) * box[SIZES[k]]) / 2;
      }
      middle[axis] = columns[axis][index] + offset * scale;
      half[axis] = Math.max(reach, sprite && sprite + Math.abs(offset)) * scale;
    }
    const shifts = shifter(middle, half);
    return shifts.length ? shifts.map((shift) => standIn(columns, index, shift)) : NONE;
  };
}

/** @type {(columns: Float32Array[], index: number, shift: number[]) => object} */
const standIn = (columns, index, shift) =>
  Object.fromEntries(DRAW_COLUMNS.map((name, k) => [name, { [index]: columns[k][index] + (shift[k] ?? 0) }]));
