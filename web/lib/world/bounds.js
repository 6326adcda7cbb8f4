// Reads a world's bounds, and describes their walls.
import * as C from '#built/constants.js';
import { SIDES } from '#dim/world/columns.js';
import { CORNER, SIZES } from '#dim/geometry/forms.js';
import { TURN_FIELD, readTurn, turnOf } from '#dim/geometry/turn.js';
import { AXES, checkChoice, checkNumber, checkOptions, isObject } from '../core/check.js';
import { VELOCITY_COLUMNS } from './state.js';

/** By CaromEdge, from 1. */
const EDGES = ['solid', 'wrap', 'open'];

/**
 * @param {string} call
 * @param {unknown} given
 */
function readEdges(call, given = 'solid') {
  const sides = isObject(given) && checkOptions(call, 'bounds.edges', given, SIDES);
  const edges = SIDES.map((side) =>
    sides
      ? checkChoice(call, `bounds.edges.${side}`, sides[side] ?? 'solid', EDGES)
      : checkChoice(call, 'bounds.edges', given, EDGES),
  );
  edges.forEach((edge, i) => {
    if (edge !== 'wrap' || edges[i ^ 1] === 'wrap') return;
    throw new RangeError(
      `${call}: bounds.edges.${SIDES[i]} is "wrap", so ${SIDES[i ^ 1]} must be too, not "${edges[i ^ 1]}".`,
    );
  });
  return Object.freeze(Object.fromEntries(SIDES.map((side, i) => [side, edges[i]])));
}

/**
 * The bounds with every field filled in, or null for none.
 * @param {string} call
 * @param {unknown} given
 * @returns {Readonly<Record<string, any>> | null}
 */
export function readBounds(call, given) {
  if (given === undefined || given === null) return null;
  const options = checkOptions(call, 'bounds', given, [...CORNER, ...SIZES, 'edges']);
  const corner = CORNER.map((side) =>
    checkNumber(call, `bounds.${side}`, options[side] === undefined ? 0 : options[side]),
  );
  const sizes = SIZES.map((size, i) =>
    checkNumber(call, `bounds.${size}`, options[size], C.MIN_SIZE, C.MAX_COORDINATE - corner[i]),
  );
  const entries = [...CORNER.map((side, i) => [side, corner[i]]), ...SIZES.map((size, i) => [size, sizes[i]])];
  return Object.freeze({ ...Object.fromEntries(entries), edges: readEdges(call, options.edges) });
}

/**
 * The floats that carom_set_bounds takes.
 * @param {Readonly<Record<string, any>> | null} bounds
 */
export function boundsFloats(bounds) {
  if (!bounds) return new Array(4 * C.DIM).fill(0);
  const low = CORNER.map((side) => bounds[side]);
  return [
    ...low,
    ...SIZES.map((size, i) => low[i] + bounds[size]),
    ...SIDES.map((side) => EDGES.indexOf(bounds.edges[side]) + 1),
  ];
}

/**
 * The size of the bounds along each axis that wraps and 0 along the rest, or nothing where none does.
 * @param {Readonly<Record<string, any>> | null} bounds
 * @returns {number[] | undefined}
 */
export function periodOf(bounds) {
  const period = bounds && SIZES.map((size, i) => (bounds.edges[SIDES[2 * i]] === 'wrap' ? bounds[size] : 0));
  return period?.some(Boolean) ? period : undefined;
}

/**
 * The values of the static body that stands for a wall in events. It is placed at the wall's middle.
 * @param {Readonly<Record<string, any>> | null} bounds
 * @param {number} side
 */
export function wallRecord(bounds, side) {
  const floats = boundsFloats(bounds);
  const place = AXES.map((axis, i) => [
    axis,
    i === side >> 1 ? floats[i + (side & 1) * C.DIM] : (floats[i] + floats[i + C.DIM]) / 2,
  ]);
  return {
    ...Object.fromEntries([...place, ...VELOCITY_COLUMNS.map((name) => [name, 0])]),
    [TURN_FIELD]: turnOf(readTurn('', {}), 0),
    position: Object.freeze(Object.fromEntries(place)),
    enabled: true,
    type: 'static',
    sensor: false,
    sleeping: false,
    tag: 'bounds',
    tags: Object.freeze([]),
    data: SIDES[side],
  };
}
