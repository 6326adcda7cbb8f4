// Turns a compiled core and the public C headers into the modules that the shim imports as '#built/...'.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { encode } from './encode.js';
import { shortenExports } from './short-names.js';

/**
 * The layout of each public struct of plain numbers, in 32-bit words: for CaromHit, `HIT_WORDS`, `HIT_AT_POINT` and so on.
 * @param {string} source
 * @param {number} dim
 */
function readLayouts(source, dim) {
  /** @type {Record<string, number>} */
  const layouts = {};
  for (const [, name, fields] of source.matchAll(
    /struct Carom(\w+) \{((?:\s*(?:u?int32_t|float|double) [^;]+;)+)\s*\}/g,
  )) {
    let [at, widest] = [0, 1];
    for (const [, type, names] of fields.matchAll(/(\w+) ([^;]+);/g)) {
      const words = type === 'double' ? 2 : 1;
      widest = Math.max(widest, words);
      at += at % words;
      for (const [, field, length = '1'] of names.matchAll(/(\w+)(?:\[(\w+)\])?/g)) {
        layouts[`${name}_AT_${field}`.toUpperCase()] = at;
        at += words * (length === 'CAROM_DIM' ? dim : Number(length));
      }
    }
    layouts[`${name.toUpperCase()}_WORDS`] = at + (at % widest);
  }
  return layouts;
}

/**
 * Every numeric `#define CAROM_X` and enum member of the public headers, as `X`, and their layouts.
 * @param {number} dim
 * @returns {Record<string, number>}
 */
function readConstants(dim) {
  const headers = readdirSync('src').filter((name) => name.endsWith('.h'));
  const source = headers.map((name) => readFileSync(`src/${name}`, 'utf8').replace(/\/\/.*/g, '')).join('\n');
  /** @type {Record<string, number>} */
  const constants = readLayouts(source, dim);
  for (const [, name, value] of source.matchAll(/#define CAROM_(\w+) (\d[\d.e-]*)\s*\n/g))
    constants[name] = Number(value);
  for (const [, members] of source.matchAll(/enum\s*\w*\s*\{([^}]*)\}/g)) {
    let next = 0;
    for (const [, name, value] of members.matchAll(/CAROM_(\w+)(?: = (\d+))?/g)) {
      constants[name] = value ? Number(value) : next;
      next = constants[name] + 1;
    }
  }
  return constants;
}

/**
 * Returns the names that its functions now have, by those in C.
 * @param {number} dim
 * @param {string} core its folder in .build
 */
export function embed(dim, core) {
  const write = (/** @type {string} */ name, /** @type {object} */ values) =>
    writeFileSync(
      `.build/${core}/${name}`,
      Object.entries(values)
        .map(
          ([key, value]) =>
            `${typeof value === 'number' ? '/** @type {number} */ ' : ''}export const ${key} = ${JSON.stringify(value)};\n`,
        )
        .join(''),
    );
  const wasm = readFileSync(`.build/${core}/core.wasm`);
  const build = createHash('sha256').update(wasm).digest().readUIntBE(0, 6);
  write('constants.js', { ...readConstants(dim), DIM: dim, BUILD: build });
  const { bytes, names } = shortenExports(wasm);
  write('wasm.js', encode(bytes));
  return names;
}
