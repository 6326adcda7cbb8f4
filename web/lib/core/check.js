// Checks on users' input. Each error names the call, the field, the value and the remedy.
import { DIM, MAX_COORDINATE } from '#built/constants.js';

export const AXES = ['x', 'y', 'z'].slice(0, DIM);

/**
 * A value as an error message shows it.
 * @param {unknown} value
 */
export function show(value) {
  // Not value.length: Node 20's optimiser reads that ahead of the typeof test, and crashes on a number.
  if (typeof value === 'string') return JSON.stringify(value.replace(/^([^]{60})[^]+/, '$1...'));
  if (typeof value === 'function') return 'a function';
  if (typeof value === 'bigint') return `${value}n`;
  if (isList(value)) return `a list of ${value.length}`;
  return isObject(value) ? 'an object' : String(value);
}

/**
 * @param {unknown} value
 * @returns {value is Record<string, any>}
 */
export const isObject = (value) => typeof value === 'object' && value !== null;

/**
 * Whether a value is an array or a typed array.
 * @param {unknown} value
 * @returns {value is ArrayLike<any> & Iterable<any>}
 */
export const isList = (value) => Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);

/**
 * @param {unknown} value
 * @returns {value is number}
 */
export const isCoordinate = (value) => typeof value === 'number' && Math.abs(value) <= MAX_COORDINATE;

/**
 * @param {string} call
 * @param {string} field
 * @param {string} wanted
 * @param {unknown} value
 * @param {new (message: string) => Error} [Kind]
 */
export const refusal = (call, field, wanted, value, Kind = TypeError) =>
  new Kind(`${call}: ${field} must be ${wanted}, not ${show(value)}.`);

/**
 * @param {string} call
 * @param {string} field
 * @param {unknown} value
 * @param {number} [low]
 * @param {number} [high]
 * @returns {number}
 */
export function checkNumber(call, field, value, low = -MAX_COORDINATE, high = MAX_COORDINATE) {
  if (typeof value === 'number' && value >= low && value <= high) return value;
  if (typeof value !== 'number') throw refusal(call, field, 'a number', value);
  const wanted = Number.isFinite(value) ? `from ${brief(low)} to ${brief(high)}` : 'a finite number';
  throw refusal(call, field, wanted, value, RangeError);
}

/** @param {number} limit */
const brief = (limit) => (Math.abs(limit) >= 1e7 && limit % 1e6 === 0 ? limit.toExponential().replace('+', '') : limit);

/**
 * @param {string} call
 * @param {string} field
 * @param {unknown} value
 * @param {number} low
 * @param {number} high
 */
export function checkInteger(call, field, value, low, high) {
  const number = checkNumber(call, field, value, low, high);
  if (!Number.isInteger(number)) throw refusal(call, field, 'a whole number', value, RangeError);
  return number;
}

/**
 * @param {string} call
 * @param {string} field
 * @param {unknown} value
 */
export function checkBoolean(call, field, value) {
  if (typeof value !== 'boolean') throw refusal(call, field, 'true or false', value);
  return value;
}

/**
 * @param {string} call
 * @param {string} field
 * @param {unknown} value
 */
export function checkString(call, field, value) {
  if (typeof value !== 'string') throw refusal(call, field, 'a string', value);
  return value;
}

/**
 * @param {string} call
 * @param {string} field
 * @param {unknown} value
 */
export function checkFunction(call, field, value) {
  if (typeof value !== 'function') throw refusal(call, field, 'a function', value);
  return value;
}

/**
 * @param {string} call
 * @param {string} field
 * @param {unknown} value
 */
export function checkObject(call, field, value) {
  if (!isObject(value) || isList(value)) throw refusal(call, field, 'an object', value);
  return value;
}

/**
 * A point or vector, given as `{x, y}` or `[x, y]`, as a list with one number per axis.
 * @param {string} call
 * @param {string} field
 * @param {any} value
 * @param {number} [limit]
 */
export function checkPoint(call, field, value, limit = MAX_COORDINATE) {
  const listed = isList(value);
  if (!isObject(value) || (listed && value.length !== DIM)) {
    throw refusal(call, field, `a point, {${AXES.join(', ')}} or [${AXES.join(', ')}]`, value);
  }
  return AXES.map((axis, i) => {
    const number = listed ? value[i] : /** @type {any} */ (value)[axis];
    if (typeof number === 'number' && Math.abs(number) <= limit) return number;
    return checkNumber(call, listed ? `${field}[${i}]` : `${field}.${axis}`, number, -limit, limit);
  });
}

/**
 * The number of single-letter edits and swaps between two words.
 * @param {string} a
 * @param {string} b
 */
function editDistance(a, b) {
  const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= a.length; i++) {
    const row = (rows[i] = [i]);
    for (let j = 1; j <= b.length; j++) {
      row[j] = Math.min(row[j - 1] + 1, rows[i - 1][j] + 1, rows[i - 1][j - 1] + Number(a[i - 1] !== b[j - 1]));
      if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1])
        row[j] = Math.min(row[j], rows[i - 2][j - 2] + 1);
    }
  }
  return rows[a.length][b.length];
}

/** @type {Record<string, string>} Carom's words, and what other engines and tutorials call them */
const FOREIGN = {
  "type: 'static'": 'isStatic static immovable',
  "type: 'kinematic'": 'isKinematic kinematic',
  damping: 'frictionAir linearDamping airResistance',
  spinDamping: 'angularDamping',
  restitution: 'bounce bounciness elasticity',
  sensor: 'isSensor isTrigger',
  tag: 'label name',
  data: 'userData',
  vx: 'xv dx velX speedX velocityX',
  vy: 'yv dy velY speedY velocityY',
  vz: 'zv dz',
  velocity: 'linearVelocity vel',
  position: 'pos',
  spin: 'angularVelocity',
  radius: 'r',
  width: 'w',
  height: 'h',
  points: 'vertices',
  rect: 'rectangle',
  begin: 'collisionStart',
  end: 'collisionEnd',
};

/**
 * A sentence that offers the nearest known word, or else all of them.
 * @param {string} word
 * @param {Iterable<string>} known
 */
function suggest(word, known) {
  const words = [...known];
  const ours = Object.keys(FOREIGN).find(
    (own) => words.includes(own.split(':')[0]) && FOREIGN[own].split(' ').includes(word),
  );
  if (ours) return `Did you mean ${ours.includes(':') ? ours : `"${ours}"`}?`;
  const distances = words.map((other) => editDistance(word.slice(0, 40).toLowerCase(), other.toLowerCase()));
  const nearest = Math.min(...distances);
  if (nearest <= Math.max(1, word.length / 3)) return `Did you mean "${words[distances.indexOf(nearest)]}"?`;
  return `Choose from: ${words.join(', ')}.`;
}

/** Names that belong to the other dimension's entry alone. */
const OTHER_DIMENSION = (
  DIM === 2
    ? 'z vz depth front back rotation spinX spinY spinZ sphere box hull ball camera'
    : 'angle spin loop rows tiles tileSize circle rect ellipse segment polygon chain tilemap crowd wheel view'
).split(' ');

/**
 * @param {string} call
 * @param {string} what such as 'option' or 'shape'
 * @param {string} word
 * @param {Iterable<string>} known
 */
export function unknown(call, what, word, known) {
  if (!OTHER_DIMENSION.includes(word))
    return new TypeError(`${call}: unknown ${what} ${show(word)}. ${suggest(word, known)}`);
  const [theirs, entry] = DIM === 2 ? ['3D', 'carom/3d'] : ['2D', 'carom'];
  return new TypeError(
    `${call}: ${what} "${word}" is ${theirs} only, and this is ${DIM}D. Import "${entry}" for ${theirs}. ${suggest(word, known)}`,
  );
}

/**
 * @template {string} T
 * @param {string} call
 * @param {string} field
 * @param {unknown} value
 * @param {readonly T[]} choices
 */
export function checkChoice(call, field, value, choices) {
  const word = /** @type {T} */ (checkString(call, field, value));
  if (!choices.includes(word)) throw unknown(call, field, word, choices);
  return word;
}

/**
 * An object of options, none of which is unknown.
 * @param {string} call
 * @param {string} field
 * @param {unknown} value
 * @param {readonly string[]} known
 */
export function checkOptions(call, field, value, known) {
  const options = checkObject(call, field, value);
  for (const name in options) {
    if (!known.includes(name)) throw unknown(call, field === 'options' ? 'option' : `${field} option`, name, known);
  }
  return options;
}
