// Lets one test of soft bodies run in both dimensions, with y up. In 3D a scene stands about z = 0.
import { describe } from 'node:test';
import * as solid from 'carom/3d/soft';
import * as flat from 'carom/soft';
import { SPACES } from './spaces.js';

/** `unit` is the length of a metre. */
function softSpace(dim, entry) {
  const space = { ...SPACES[dim], World: entry.World };
  const { vec, box } = space;
  return {
    ...space,
    open: (options, unit = 1) => new entry.World({ gravity: vec(0, -10 * unit), ...options }),
    floor: (world, options, unit = 1) =>
      world.add(box({ type: 'static', y: -unit / 2, width: 40 * unit, height: unit, ...options })),
    cube: (side, options) => box({ width: side, height: side, ...options }),
    /** A level cloth: a square in 3D, and in 2D a strip of one cell. */
    sheet: (side, spacing, options) => ({
      shape: 'cloth',
      width: side,
      height: dim === 2 ? spacing : side,
      spacing,
      ...(dim === 3 && { rotation: solid.axisAngle([1, 0, 0], Math.PI / 2) }),
      ...options,
    }),
  };
}

export const SOFT_SPACES = { 2: softSpace(2, flat), 3: softSpace(3, solid) };

export const inBothSoft = (name, suite) =>
  [2, 3].forEach((dim) => describe(`${name}, ${dim}D`, () => suite(SOFT_SPACES[dim])));

export const column = ({ state }, name) => Array.from(state[name]?.subarray(0, state.count) ?? []);
export const lowest = (soft, axis = 'y') => Math.min(...column(soft, axis));
export const highest = (soft, axis = 'y') => Math.max(...column(soft, axis));
export const pointOf = ({ state }, i) => (state.z ? [state.x[i], state.y[i], state.z[i]] : [state.x[i], state.y[i]]);

export const fastestPoint = ({ state }) =>
  Math.max(...Array.from({ length: state.count }, (_, i) => Math.hypot(state.vx[i], state.vy[i], state.vz?.[i] ?? 0)));

/** Pins each point of a level sheet that is at its rim. */
export function pinRim(soft, side) {
  for (let i = 0; i < soft.state.count; i++) {
    const point = pointOf(soft, i);
    if (Math.max(Math.abs(point[0]), Math.abs(point[2] ?? 0)) > 0.499 * side) soft.pin(point);
  }
}

/** Steps until all of these sleep, and says whether they did. */
export function settles(world, things, most) {
  for (let i = 0; i < most && !things.every(({ sleeping }) => sleeping); i++) world.step();
  return things.every(({ sleeping }) => sleeping);
}
