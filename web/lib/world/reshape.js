// Gives the core a body's shape.
import * as C from '#built/constants.js';
import { BALL } from '#dim/geometry/forms.js';
import { checkNumber } from '../core/check.js';
import { core, heap, inbox } from '../core/instance.js';
import { shapeError, writeRecipe } from '../geometry/recipe.js';

/** @typedef {import('./engine.js').Engine} Engine */
/** @typedef {import('../geometry/shapes.js').Geometry} Geometry */

/**
 * Before scaling.
 * @param {Engine} engine
 * @param {number} index
 */
export function geometryOf({ looks }, index) {
  const geometry = looks.geometries[index];
  return geometry.shape === BALL ? { shape: BALL, radius: looks.radii[index] } : geometry;
}

/**
 * Writes a body's recipe into the inbox, and gives the offset of its end.
 * @param {Engine} engine
 * @param {string} call
 * @param {Geometry} geometry
 * @param {number} scale
 * @param {number} at
 * @param {Geometry} [old] what the body has, at this scale
 */
export function writeShape(engine, call, geometry, scale, at, old) {
  if (geometry.shape === BALL && scale !== 1)
    checkNumber(call, 'radius times scale', geometry.radius * scale, C.MIN_SIZE, C.MAX_SIZE);
  return writeRecipe(geometry, at, { scale, old, tagOf: (tag) => engine.tagId(tag) });
}

/**
 * Once the core has taken the recipe.
 * @param {Engine} engine
 * @param {number} index
 * @param {Geometry} geometry
 * @param {number} scale
 */
export function finishShape(engine, index, geometry, scale) {
  if (geometry.cells) heap.u16.set(geometry.cells, core.carom_cells(engine.address, index) >>> 1);
  engine.setGeometry(index, geometry, scale);
}

/**
 * @param {Engine} engine
 * @param {string} call
 * @param {number} index
 * @param {Geometry} geometry
 * @param {number} [scale]
 * @param {number[]} [box] as for carom_reshape_within
 */
export function reshape(engine, call, index, geometry, scale = engine.looks.scales[index] ?? 1, box = []) {
  if (core.carom_get_vector(engine.address, index, C.VECTOR_FLOW, inbox(4 * C.DIM))) checkWater(engine, call, geometry);
  const floats = writeShape(
    engine,
    call,
    geometry,
    scale,
    box.length,
    box.length ? engine.looks.geometries[index] : undefined,
  );
  const address = inbox(0);
  heap.f32.set(box, address >>> 2);
  if (
    !core.carom_reshape_within(
      engine.address,
      index,
      address + 4 * box.length,
      floats - box.length,
      box.length && address,
    )
  )
    throw shapeError(call, geometry, scale);
  finishShape(engine, index, geometry, scale);
}

/**
 * Refuses a shape that water cannot have.
 * @param {import('./engine.js').Engine} engine
 * @param {string} call
 * @param {import('../geometry/shapes.js').Geometry} geometry
 */
export function checkWater(engine, call, geometry) {
  if (geometry.shape === BALL) return;
  const floats = writeShape(engine, call, geometry, 1, 0);
  if (!core.carom_holds_water(inbox(0), floats))
    throw new TypeError(`${call}: water must be convex, and this ${geometry.shape} is not. Use several, side by side.`);
}
