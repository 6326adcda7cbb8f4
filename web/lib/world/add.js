// Adds bodies, one at a time or from columns.
import * as C from '#built/constants.js';
import { BALL, CORNER, SIZES } from '#dim/geometry/forms.js';
import { checkTurn, TURN_FIELD } from '#dim/geometry/turn.js';
import { TURN_COLUMNS } from '#dim/world/columns.js';
import { checkNumber, checkObject, checkPoint, isList, refusal } from '../core/check.js';
import { core, heap, inbox } from '../core/instance.js';
import { shapeError } from '../geometry/recipe.js';
import { fitted, readShape } from '../geometry/shapes.js';
import { setSparse } from './lists.js';
import { checkFit, checkLabel, DEFAULTS, LINES, OPTIONS, OPTIONS_WORDS, usualStep } from './options.js';
import { checkWater, finishShape, writeShape } from './reshape.js';
import { COLUMNS, limitOf, POSE_COLUMNS, VELOCITY_COLUMNS } from './state.js';
import { EXTRAS } from './surroundings.js';

/** @typedef {import('./engine.js').Engine} Engine */
/**
 * @typedef {object} Plan a checked body
 * @property {import('../geometry/shapes.js').Geometry} geometry
 * @property {number[]} numbers its state, and then its CaromOptions
 * @property {string | undefined} tag
 * @property {string | undefined} color
 * @property {unknown} data
 * @property {Record<string, any> | undefined} extras
 */

const WIDTH = COLUMNS.length;
const RECIPE_AT = WIDTH + OPTIONS_WORDS;
const BODY_FIELDS = [
  ...VELOCITY_COLUMNS,
  'velocity',
  ...Object.keys(EXTRAS),
  ...Object.keys(OPTIONS),
  'tag',
  'color',
  'data',
];
const INITIAL = [...VELOCITY_COLUMNS.map(() => 0), ...DEFAULTS];
/** @type {Map<string, number>} where each number that a user may give goes in a plan */
const PLACES = new Map(COLUMNS.map((name, column) => [name, column]));
for (const [name, { id }] of Object.entries(OPTIONS)) PLACES.set(name, WIDTH + id);

/**
 * @param {string} call
 * @param {any} options
 */
function readVelocity(call, options) {
  const rival = VELOCITY_COLUMNS.slice(0, C.DIM).find((name) => options[name] !== undefined);
  if (rival) throw new TypeError(`${call}: give ${rival} or velocity, but not both.`);
  return checkPoint(call, 'velocity', options.velocity, C.MAX_SPEED);
}

/**
 * @param {string} call
 * @param {any} options
 * @returns {Plan}
 */
export function planBody(call, options) {
  const { geometry, pose } = readShape(call, options, BODY_FIELDS, 'options');
  const numbers = pose.concat(INITIAL);
  if (LINES.includes(geometry.shape)) numbers[WIDTH + C.OPTION_TYPE] = C.TYPE_STATIC;
  if (options.restitution === 1) numbers[WIDTH + C.OPTION_FRICTION] = 0;
  if (C.DIM > 2 && options.type === 'character') numbers[WIDTH + C.OPTION_STEP_HEIGHT] = usualStep(geometry);
  const isZone = options.field || options.water;
  if (isZone && options.sensor === false) throw new TypeError(`${call}: a field or water is always a sensor.`);
  if (options.sensor || isZone) numbers[WIDTH + C.OPTION_GRAVITY_SCALE] = 0;
  /** @type {Plan['extras']} */
  let extras;
  for (const name in options) {
    const place = PLACES.get(name) ?? 0;
    const value = options[name];
    if (value === undefined) continue;
    if (name === 'velocity') numbers.splice(POSE_COLUMNS.length, C.DIM, ...readVelocity(call, options));
    if (!place && Object.hasOwn(EXTRAS, name)) (extras ??= {})[name] = EXTRAS[name].check(call, value);
    if (place < POSE_COLUMNS.length) continue;
    numbers[place] =
      place < WIDTH
        ? checkNumber(call, name, value, -limitOf(place), limitOf(place))
        : OPTIONS[name].encode(call, name, value);
  }
  checkFit(call, geometry, numbers[WIDTH + C.OPTION_TYPE], numbers[WIDTH + C.OPTION_MASS] > 0);
  const [tag, color] = [checkLabel(call, 'tag', options.tag), checkLabel(call, 'color', options.color)];
  return {
    geometry: fitted(geometry, numbers[WIDTH + C.OPTION_TYPE]),
    numbers,
    tag,
    color,
    data: options.data,
    extras,
  };
}

/**
 * Room for the body must have been reserved.
 * @param {Engine} engine
 * @param {string} call
 * @param {Plan} plan
 * @returns {number} its index
 */
function addPlanned(engine, call, plan) {
  const { geometry, numbers, tag, extras } = plan;
  const scale = extras?.scale ?? 1;
  numbers[WIDTH + C.OPTION_TAG] = engine.tagId(tag);
  if (extras?.water?.[0]) checkWater(engine, call, geometry);
  const isBall = geometry.shape === BALL && scale === 1;
  const end = isBall ? RECIPE_AT + 2 : writeShape(engine, call, geometry, scale, RECIPE_AT);
  const address = inbox(4 * end);
  const { f32 } = heap;
  const at = address >>> 2;
  for (let i = 0; i < RECIPE_AT; i++) f32[at + i] = numbers[i];
  if (isBall) {
    f32[at + RECIPE_AT] = C.SHAPE_BALL;
    f32[at + RECIPE_AT + 1] = geometry.radius;
  }
  const index = core.carom_add(engine.address, address, address + 4 * WIDTH, address + 4 * RECIPE_AT, end - RECIPE_AT);
  if (index === C.NO_BODY) throw shapeError(call, geometry, scale);
  adopt(engine, index, plan, scale);
  if (extras) for (const name in extras) EXTRAS[name].set(engine, index, extras[name], call);
  return index;
}

/**
 * @param {Engine} engine
 * @param {string} call
 * @param {unknown} options
 * @returns {number} its index
 */
export function addBody(engine, call, options) {
  const plan = planBody(call, options);
  engine.open(call);
  engine.reserve(1);
  return addPlanned(engine, call, plan);
}

/**
 * Takes in a body that the core has just made from this plan, and gives its index.
 * @param {Engine} engine
 * @param {number} index
 * @param {Plan} plan
 * @param {number} scale
 */
export function adopt(engine, index, { geometry, numbers, tag, color, data }, scale) {
  const { state } = engine;
  if (index >= state.count) state.public.count = state.count = index + 1;
  state.mirrorBody(index).alive[index] = 1;
  for (let i = 0; i < WIDTH; i++) state.columns[i][index] = heap.f32[state.origin(i) + index];
  state.snapBody(index);
  engine.handles[index] = undefined;
  finishShape(engine, index, geometry, scale);
  engine.setKind(index, numbers[WIDTH + C.OPTION_TYPE], numbers[WIDTH + C.OPTION_SENSOR]);
  setSparse(engine.tags, index, tag);
  setSparse(engine.looks.colors, index, color);
  setSparse(engine.data, index, data);
  return index;
}

const PER_BODY = [
  ...COLUMNS,
  'radius',
  ...SIZES,
  ...CORNER,
  'tag',
  'color',
  'scale',
  'rollingFriction',
  'groundFriction',
  'pushForce',
].concat(
  C.DIM === 2 ? ['inertia', 'cornerRadius'] : [],
  Object.keys(OPTIONS).filter((name) => OPTIONS[name].decode === Number),
);

/**
 * The places of the least and greatest number in a list. All that is asked of an option is a range, so if those two
 * pass then all do.
 * @param {string} call
 * @param {string} name
 * @param {ArrayLike<any>} list
 */
function extremes(call, name, list) {
  let [least, greatest] = [0, 0];
  for (let i = 0; i < list.length; i++) {
    const value = list[i];
    if (name === 'tag' || name === 'color') {
      if (typeof value !== 'string') checkLabel(call, `${name}[${i}]`, value);
    } else if (!Number.isFinite(value)) checkNumber(call, `${name}[${i}]`, value);
    else if (value < list[least]) least = i;
    else if (value > list[greatest]) greatest = i;
  }
  return [least, greatest];
}

/**
 * Takes the columns of a quaternion out of the options, and gives each body's rotation.
 * @param {string} call
 * @param {Record<string, any>} options
 * @param {number} count
 */
function takeRotations(call, options, count) {
  if (options[TURN_FIELD] !== undefined)
    throw new TypeError(`${call}: give ${TURN_FIELD} or its columns, but not both.`);
  const columns = TURN_COLUMNS.map((name) => options[name] ?? +(name === 'qw'));
  for (const name of TURN_COLUMNS) delete options[name];
  return Array.from({ length: count }, (_, i) =>
    checkTurn(
      `${call}, body ${i}`,
      TURN_FIELD,
      columns.map((column) => (isList(column) ? column[i] : column)),
    ),
  );
}

/**
 * @param {Engine} engine
 * @param {unknown} given
 */
export function addMany(engine, given) {
  const call = 'world.addMany';
  const options = { ...checkObject(call, 'options', given) };
  let lists = Object.entries(options).filter(([name, value]) => PER_BODY.includes(name) && isList(value));
  if (!lists.length)
    throw new TypeError(`${call}: no option is a list. Give one, such as x, with a value for each body.`);
  const [[firstName, { length: count }]] = lists;
  for (const [name, list] of lists) {
    if (list.length !== count) throw refusal(call, name, `a list of ${count}, as ${firstName} is`, list, RangeError);
  }
  checkNumber(call, 'the number of bodies', count, 0, C.MAX_BODIES);
  if (C.DIM > 2 && TURN_COLUMNS.some((name) => name in options)) {
    const rotations = takeRotations(call, options, count);
    lists = [...lists.filter(([name]) => name in options), [TURN_FIELD, rotations]];
  }
  /** @param {number} i */
  const planOf = (i) => {
    for (const [name, list] of lists) options[name] = list[i];
    return planBody(`${call}, body ${i}`, options);
  };
  if (!count) return new Uint32Array(0);
  const plan = planOf(0);
  for (const [name, list] of lists)
    if (name !== 'rotation' && name !== 'pushForce') extremes(call, name, list).forEach(planOf);
  // Where each list is just one of a plan's numbers, one plan serves for all.
  // In 3D a character's step follows from its radius.
  const isBall = plan.geometry.shape === BALL && (C.DIM === 2 || options.type !== 'character');
  // Cells can be edited, so each body needs its own.
  const isDirect =
    !plan.geometry.journal &&
    lists.every(([name]) => PLACES.has(name) || name === 'tag' || name === 'color' || (isBall && name === 'radius'));
  const plans = isDirect ? [] : Array.from({ length: count }, (_, i) => planOf(i));
  const fill = isDirect ? filler(plan, lists, options.friction === undefined) : (/** @type {number} */ i) => plans[i];
  engine.open(call);
  engine.reserve(count);
  const indices = new Uint32Array(count);
  let added = 0;
  try {
    for (; added < count; added++) indices[added] = addPlanned(engine, call, fill(added));
  } finally {
    if (added < count) indices.subarray(0, added).forEach((index) => engine.remove(index)); // Memory ran out.
  }
  return indices;
}

/**
 * A function that rewrites one plan for each body.
 * @param {Plan} plan
 * @param {[string, any][]} lists
 * @param {boolean} defaultFriction
 */
function filler(plan, lists, defaultFriction) {
  const { radius, tag, color } = Object.fromEntries(lists);
  const numeric = lists.filter(([name]) => PLACES.has(name));
  const places = numeric.map(([name]) => /** @type {number} */ (PLACES.get(name)));
  const values = numeric.map(([, list]) => Float64Array.from(list));
  const { numbers } = plan;
  if (radius) plan.geometry = { ...plan.geometry };
  return (/** @type {number} */ i) => {
    for (let k = 0; k < places.length; k++) numbers[places[k]] = values[k][i];
    if (defaultFriction) {
      numbers[WIDTH + C.OPTION_FRICTION] =
        numbers[WIDTH + C.OPTION_RESTITUTION] === 1 ? 0 : DEFAULTS[C.OPTION_FRICTION];
    }
    if (radius) plan.geometry.radius = radius[i];
    if (tag) plan.tag = tag[i] ?? undefined;
    if (color) plan.color = color[i] ?? undefined;
    return plan;
  };
}
