// Moves a whole world.
import * as C from '#built/constants.js';
import { CORNER } from '#dim/geometry/forms.js';
import { checkPoint } from '../core/check.js';
import { core, sendDoubles } from '../core/instance.js';
import { boundsFloats, readBounds } from './bounds.js';
import { sync } from './stepping.js';

/**
 * @param {import('./engine.js').Engine} engine
 * @param {unknown} given
 */
export function shift(engine, given) {
  const call = 'world.shift';
  const vector = checkPoint(call, 'vector', given, 2 * C.MAX_COORDINATE);
  const old = engine.settings.bounds;
  const bounds = readBounds(
    call,
    old && { ...old, ...Object.fromEntries(CORNER.map((side, i) => [side, old[side] + vector[i]])) },
  );
  const state = sync(engine, call);
  if (!core.carom_shift(engine.address, ...sendDoubles(vector, boundsFloats(bounds), 'f32')))
    throw new RangeError(`${call}: this would take a body or an anchor past ${C.MAX_COORDINATE}. Shift by less.`);
  state.shift(vector);
  engine.placeWalls((engine.settings.bounds = bounds));
  engine.looks.revision++;
}
