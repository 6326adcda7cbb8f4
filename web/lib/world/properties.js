// The one table of a body's properties: how each is read, checked and written.
import * as C from '#built/constants.js';
import { BALL, SIZES } from '#dim/geometry/forms.js';
import { checkTurn, TURN_FIELD, TURN_FLOATS, turnOf } from '#dim/geometry/turn.js';
import { checkNumber, checkPoint } from '../core/check.js';
import { core, inbox } from '../core/instance.js';
import { shapeError, writeRecipe } from '../geometry/recipe.js';
import { GEOMETRY, pointOf, resize } from '../geometry/shapes.js';
import { setSparse } from './lists.js';
import { checkFit, checkLabel, OPTIONS } from './options.js';
import { COLUMNS, DRAW_COLUMNS, limitOf, POSE_COLUMNS, VECTORS } from './state.js';

/** @typedef {import('./engine.js').Engine} Engine */
/**
 * @typedef {object} Property how one property of a live body is read and written
 * @property {(engine: Engine, index: number) => any} get
 * @property {(call: string, value: unknown) => any} [check] gives what `set` takes; a property with none is read-only
 * @property {(engine: Engine, index: number, value: any, call: string) => void} [set]
 */

/**
 * @param {Engine} engine
 * @param {number} index
 * @param {number} id
 */
const optionOf = (engine, index, id) => core.carom_get_option(engine.address, index, id);

/**
 * @param {Engine} engine
 * @param {number} index
 */
function geometryOf({ looks }, index) {
  const geometry = looks.geometries[index];
  return geometry.shape === BALL ? { shape: BALL, radius: looks.radii[index] } : geometry;
}

/**
 * @param {Engine} engine
 * @param {number} index
 * @param {number} column the first that has been written
 */
function takeIn({ state }, index, column) {
  if (state.takeInBody(index) && column >= POSE_COLUMNS.length + C.DIM) state.giveOutVelocity(index);
  if (column < POSE_COLUMNS.length) state.snapBody(index);
}

/** @type {Record<string | symbol, Property>} */
export const PROPERTIES = { [GEOMETRY]: { get: geometryOf } };

[...COLUMNS, ...DRAW_COLUMNS].forEach((name, column) => {
  /** @type {Property} */
  const property = (PROPERTIES[name] = { get: (engine, index) => engine.state.columns[column][index] });
  if (column >= COLUMNS.length || name[0] === 'q') return;
  property.check = (call, value) => checkNumber(call, name, value, -limitOf(column), limitOf(column));
  property.set = (engine, index, value) => {
    engine.state.columns[column][index] = value;
    takeIn(engine, index, column);
  };
});

/**
 * A property that stands for several columns.
 * @param {number} first
 * @param {number} count
 * @param {(numbers: number[]) => unknown} read
 * @param {Property['check']} [check]
 * @returns {Property}
 */
const ofColumns = (first, count, read, check) => ({
  get({ state }, index) {
    const numbers = [];
    for (let i = 0; i < count; i++) numbers.push(state.columns[first + i][index]);
    return read(numbers);
  },
  check,
  set(engine, index, /** @type {number[]} */ numbers) {
    numbers.forEach((number, i) => (engine.state.columns[first + i][index] = number));
    takeIn(engine, index, first);
  },
});

/** @param {ArrayLike<number>} numbers */
const frozenPoint = (numbers) => Object.freeze(pointOf(numbers));

for (const [name, first] of Object.entries(VECTORS)) {
  PROPERTIES[name] = ofColumns(first, C.DIM, frozenPoint, (call, value) =>
    checkPoint(call, name, value, limitOf(first)),
  );
}
PROPERTIES.drawPosition = ofColumns(COLUMNS.length, C.DIM, frozenPoint);

if (TURN_FLOATS > 1) {
  PROPERTIES[TURN_FIELD] = ofColumns(
    C.DIM,
    TURN_FLOATS,
    (turn) => turnOf(turn, 0),
    (call, value) => checkTurn(call, TURN_FIELD, value),
  );
  PROPERTIES.drawRotation = ofColumns(COLUMNS.length + C.DIM, TURN_FLOATS, (turn) => Object.freeze(turnOf(turn, 0)));
}

for (const [name, { id, encode, decode }] of Object.entries(OPTIONS)) {
  PROPERTIES[name] = {
    get: (engine, index) => decode(optionOf(engine, index, id)),
    check: (call, value) => encode(call, name, value),
    set(engine, index, value, call) {
      const type = id === C.OPTION_TYPE ? value : optionOf(engine, index, C.OPTION_TYPE);
      const hasMass =
        id === C.OPTION_MASS || (id !== C.OPTION_DENSITY && optionOf(engine, index, C.OPTION_MASS_GIVEN) > 0);
      checkFit(call, engine.looks.geometries[index], type, hasMass);
      const taken = engine.state.takeInBody(index);
      core.carom_set_option(engine.address, index, id, value);
      if (taken) engine.state.giveOutVelocity(index);
      engine.setKind(index, type, optionOf(engine, index, C.OPTION_SENSOR));
    },
  };
}

for (const name of ['shape', 'points', 'parts', 'loop', ...(C.DIM === 2 ? ['holes'] : [])]) {
  PROPERTIES[name] = { get: (engine, index) => engine.looks.geometries[index][name] };
}

for (const name of ['radius', ...SIZES, ...(C.DIM === 2 ? ['cornerRadius'] : [])]) {
  PROPERTIES[name] = {
    get: ({ looks }, index) => (name === 'radius' && looks.radii[index]) || looks.geometries[index][name],
    check: (call, value) => checkNumber(call, name, value, name === 'cornerRadius' ? 0 : C.MIN_SIZE, C.MAX_SIZE),
    set(engine, index, value, call) {
      const geometry = resize(call, geometryOf(engine, index), name, value);
      const floats = writeRecipe(geometry, 0);
      if (!core.carom_reshape(engine.address, index, inbox(0), floats)) throw shapeError(call, geometry);
      engine.setGeometry(index, geometry);
    },
  };
}

Object.assign(
  PROPERTIES,
  /** @type {Record<string, Property>} */ ({
    sleeping: { get: (engine, index) => optionOf(engine, index, C.OPTION_SLEEPING) > 0 },
    tag: {
      get: (engine, index) => engine.tags[index],
      check: (call, value) => checkLabel(call, 'tag', value),
      set(engine, index, tag) {
        core.carom_set_option(engine.address, index, C.OPTION_TAG, engine.tagId(tag));
        setSparse(engine.tags, index, tag);
      },
    },
    color: {
      get: (engine, index) => engine.looks.colors[index],
      check: (call, value) => checkLabel(call, 'color', value),
      set({ looks }, index, color) {
        setSparse(looks.colors, index, color);
        looks.revision++;
      },
    },
    data: {
      get: (engine, index) => engine.data[index],
      check: (_, value) => value,
      set: (engine, index, value) => setSparse(engine.data, index, value),
    },
  }),
);
