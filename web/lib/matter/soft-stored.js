// A soft body in the stored format, which has its whole mesh, so that it does not depend on how shapes are filled.
import * as C from '#built/constants.js';
import { readTurn } from '#dim/geometry/turn.js';
import {
  AXES,
  checkBoolean,
  checkInteger,
  checkNumber,
  checkOptions,
  checkPoint,
  isList,
  refusal,
} from '../core/check.js';
import { core, sendFloats } from '../core/instance.js';
import { short } from '../world/stored-bodies.js';
import { floatsOf, keep, listOf, NUMBERS, pinNames, readNumbers, SoftBody } from './soft.js';
import { addMesh } from './soft-mesh.js';

const FIELDS = [...Object.keys(NUMBERS), 'cloth', 'size', 'wind', 'rest', 'masses', 'indices', 'cells', 'pins'];

/** @type {import('./matters.js').StoredKind['write']} */
function write(inside) {
  /** @param {number} which */
  const floats = (which) => short(Array.from(floatsOf(inside, which)));
  const options = floats(C.SOFT_OPTIONS);
  const isJelly = !options[C.SOFT_CLOTH] && !options[C.SOFT_INFLATION];
  const [cells, words] = [listOf(inside, C.SOFT_CELLS), listOf(inside, C.SOFT_PINS)];
  const pins = [];
  for (let i = C.DIM; i < words.length; i += C.DIM + 3) {
    const at = short(Array.from(new Float32Array(words.buffer, 4 * (i - C.DIM), C.DIM)));
    pins.push({ point: words[i], body: words[i + 1] === C.NO_BODY ? null : words[i + 1], at });
  }
  const numbers = Object.entries(NUMBERS).map(([name, [place, , least]]) => [name, options[place], least]);
  return {
    ...(options[C.SOFT_CLOTH] && { cloth: true }),
    ...Object.fromEntries(numbers.filter(([, value, least]) => value || !least)),
    size: options[C.SOFT_SIZE],
    ...(options[C.SOFT_AIR] && { wind: options.slice(C.SOFT_WIND) }),
    rest: floats(C.SOFT_REST),
    masses: floats(C.SOFT_MASSES),
    ...(!isJelly && { indices: Array.from(listOf(inside, C.SOFT_FACES)) }),
    ...(cells.length && { cells: Array.from(cells) }),
    ...(pins.length && { pins }),
  };
}

/** @type {import('./matters.js').StoredKind['read']} */
function read(engine, call, fields, columns, friction) {
  const { cloth = false, size, pins = [] } = checkOptions(call, 'options', fields, FIELDS);
  const count = columns[0].length;
  /** @type {(name: string, each: number, isByPoint: boolean, check: (field: string, value: unknown) => number) => number[]} */
  const list = (name, each, isByPoint, check) => {
    const values = fields[name] ?? (isByPoint || []);
    if (!isList(values) || (isByPoint ? values.length !== each * count : values.length % each))
      throw refusal(
        call,
        name,
        `a list of ${isByPoint ? `${each * count} numbers` : `points, in runs of ${each}`}`,
        fields[name],
      );
    return Array.from(values, (value, i) => check(`${name}[${i}]`, value));
  };
  /** @type {(field: string, value: unknown) => number} */
  const point = (field, value) => checkInteger(call, field, value, 0, count - 1);
  const mesh = {
    rest: list('rest', C.DIM, true, (field, value) => checkNumber(call, field, value)),
    masses: list('masses', 1, true, (field, value) => checkNumber(call, field, value, 0, C.MAX_MASS)),
    indices: list('indices', C.DIM, false, point),
    cells: list('cells', C.DIM + 1, false, point),
  };
  const lost = [...mesh.indices, ...mesh.cells].find((i) => Number.isNaN(columns[0][i]));
  if (lost !== undefined) throw refusal(call, `state.x[${lost}]`, 'a number, since the mesh has that point', null);
  const mass = fields.mass ?? mesh.masses.reduce((sum, one) => sum + one, 0);
  const numbers = readNumbers(call, { ...fields, mass }, checkBoolean(call, 'cloth', cloth), friction);
  if (size !== undefined) numbers[C.SOFT_SIZE] = checkNumber(call, 'size', size, C.MIN_SIZE / 2, 4 * C.MAX_SIZE);
  if (!Array.isArray(pins)) throw refusal(call, 'pins', 'a list', pins);
  const id = addMesh(call, engine.address, numbers, mesh, [...AXES.map(() => 0), ...readTurn(call, {})]);
  const state = columns.flatMap((column) => Array.from(column, (value) => value || 0));
  core.carom_matter_set_states(engine.address, id, 0, count, sendFloats(state));
  pins.forEach((pin, i) => {
    const place = `pins[${i}]`;
    const { point: held, body = null, at } = checkOptions(call, place, pin, ['point', 'body', 'at']);
    if (body !== null && !(typeof body === 'number' && engine.state.alive[body]))
      throw refusal(call, `${place}.body`, 'null, or the index of one of the bodies', body);
    const index = point(`${place}.point`, held);
    const anchor = sendFloats(checkPoint(call, `${place}.at`, at, C.MAX_ANCHOR));
    core.carom_soft_pin_at(engine.address, id, index, anchor, body ?? C.NO_BODY, ++pinNames.last);
  });
  return id;
}

/** @type {import('./matters.js').StoredKind} */
export const STORED_SOFT = { Class: SoftBody, keep, write, read };
