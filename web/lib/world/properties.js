// The one table of a body's properties: how each is read, checked and written.
import * as C from '#built/constants.js';
import { SIZES } from '#dim/geometry/forms.js';
import { checkTurn, TURN_FIELD, TURN_FLOATS, turnOf } from '#dim/geometry/turn.js';
import { checkNumber, checkPoint } from '../core/check.js';
import { core } from '../core/instance.js';
import { fitted, GEOMETRY, pointOf, resize } from '../geometry/shapes.js';
import { DISABLED, edit, isMassGiven, optionOf } from './extras.js';
import { setSparse } from './lists.js';
import { checkFit, checkLabel, OPTIONS } from './options.js';
import { geometryOf, reshape } from './reshape.js';
import { COLUMNS, DRAW_COLUMNS, limitOf, POSE_COLUMNS, VECTORS } from './state.js';
import { EXTRAS } from './surroundings.js';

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
 * @param {number} first the first column
 * @param {number[]} numbers
 */
function write({ state, address }, index, first, numbers) {
  let isSame = true;
  state.mirrorBody(index);
  for (let i = 0; i < numbers.length; i++) {
    const column = state.columns[first + i];
    isSame &&= column[index] === Math.fround(numbers[i]);
    column[index] = numbers[i];
  }
  if (isSame) core.carom_wake(address, index);
  if (state.takeInBody(index) && first >= POSE_COLUMNS.length) state.giveOutVelocity(index);
  if (!isSame && first < POSE_COLUMNS.length) state.snapBody(index);
}

/** The key under which a body lists those of its options that were given, and could have been derived or left out. */
export const GIVEN = Symbol();

/** @type {Property['get']} */
const givenOf = (engine, index) => [
  isMassGiven(engine, index) ? 'mass' : 'density',
  ...Object.keys(EXTRAS).filter((name) => EXTRAS[name].isSet(engine, index)),
];

/** @type {Record<string | symbol, Property>} */
export const PROPERTIES = { [GEOMETRY]: { get: geometryOf }, [GIVEN]: { get: givenOf }, ...EXTRAS };

[...COLUMNS, ...DRAW_COLUMNS].forEach((name, column) => {
  /** @type {Property} */
  const property = (PROPERTIES[name] = { get: ({ state }, index) => state.mirrorBody(index).columns[column][index] });
  if (column >= COLUMNS.length || name[0] === 'q') return;
  property.check = (call, value) => checkNumber(call, name, value, -limitOf(column), limitOf(column));
  property.set = (engine, index, value) => write(engine, index, column, [value]);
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
    state.mirrorBody(index);
    for (let i = 0; i < count; i++) numbers.push(state.columns[first + i][index]);
    return read(numbers);
  },
  check,
  set: (engine, index, numbers) => write(engine, index, first, numbers),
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
      if (id === C.OPTION_SENSOR && !value && (EXTRAS.field.isSet(engine, index) || EXTRAS.water.isSet(engine, index)))
        throw new TypeError(`${call}: a field or water is always a sensor.`);
      const hasMass = id === C.OPTION_MASS || (id !== C.OPTION_DENSITY && isMassGiven(engine, index));
      const old = engine.looks.geometries[index];
      checkFit(call, old, type, hasMass);
      // Triangles cannot be dynamic, so a solid leaves them before its type changes, and takes them after.
      const geometry = fitted(old, type);
      if (C.DIM > 2 && geometry !== old && old.isExact) reshape(engine, call, index, geometry);
      edit(engine, index, core.carom_set_option, () => [id, value]);
      if (C.DIM > 2 && geometry !== old && !old.isExact) reshape(engine, call, index, geometry);
      engine.setKind(index, type + (engine.looks.types[index] & DISABLED), optionOf(engine, index, C.OPTION_SENSOR));
    },
  };
}

for (const name of ['shape', 'points', 'parts', 'loop', ...(C.DIM === 2 ? ['holes'] : [])]) {
  PROPERTIES[name] = { get: (engine, index) => engine.looks.geometries[index][name] };
}
if (C.DIM > 2) {
  PROPERTIES.points.get = ({ looks }, index) =>
    looks.geometries[index].points ?? looks.geometries[index].vertices?.slice();
}

for (const name of ['radius', ...SIZES, ...(C.DIM === 2 ? ['cornerRadius'] : [])]) {
  PROPERTIES[name] = {
    get: ({ looks }, index) => (name === 'radius' && looks.radii[index]) || looks.geometries[index][name],
    check: (call, value) => checkNumber(call, name, value, name === 'cornerRadius' ? 0 : C.MIN_SIZE, C.MAX_SIZE),
    set(engine, index, value, call) {
      const geometry = geometryOf(engine, index);
      if (Math.fround(geometry[name]) === Math.fround(value)) core.carom_wake(engine.address, index);
      else reshape(engine, call, index, resize(call, geometry, name, value));
    },
  };
}

Object.assign(
  PROPERTIES,
  /** @type {Record<string, Property>} */ ({
    sleeping: { get: (engine, index) => core.carom_fact(engine.address, index, C.FACT_SLEEPING) > 0 },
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
