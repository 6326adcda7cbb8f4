// Turns a compiled core and the public C headers into the modules that the shim imports as '#built/...'.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';

/** Printable ASCII that is safe in any string literal, also within a script element. */
const ALPHABET = Array.from({ length: 95 }, (_, i) => String.fromCharCode(32 + i)).filter(
  (c) => !'"\'`\\<$'.includes(c),
);
/** The last few letters each start a two-letter code. web/lib/core/instance.js reads this back. */
const SINGLES = ALPHABET.length - 2;

/**
 * Writes the commonest bytes as one letter and the rest as two. Unlike base64, this leaves repeats in the module as
 * repeats in the text, so gzip packs it a fifth smaller.
 * @param {number[]} bytes
 */
function spell(bytes) {
  const uses = new Array(256).fill(0);
  for (const byte of bytes) uses[byte]++;
  const byRank = Array.from(uses.keys()).sort((a, b) => uses[b] - uses[a] || a - b);
  const codes = new Map(
    byRank.map((byte, rank) => {
      const rest = rank - SINGLES;
      const code =
        rest < 0
          ? ALPHABET[rank]
          : ALPHABET[SINGLES + Math.floor(rest / ALPHABET.length)] + ALPHABET[rest % ALPHABET.length];
      return [byte, code];
    }),
  );
  return { byRank, text: bytes.map((byte) => codes.get(byte)).join('') };
}

/**
 * Spells a module in two parts: the byte after each local.get, local.set and local.tee (0x20 to 0x22) goes in the second.
 * Like code differs mostly in which locals it uses, so the first part has far longer repeats, and gzip packs the whole an
 * eighth smaller. Nothing is parsed: an operand that looks like one of the three is split, and joined again, all the same.
 * @param {Uint8Array} bytes
 */
function encode(bytes) {
  /** @type {number[][]} */
  const parts = [[], []];
  let isLocal = false;
  for (const byte of bytes) {
    parts[Number(isLocal)].push(byte);
    isLocal = !isLocal && byte >= 0x20 && byte <= 0x22;
  }
  const [code, locals] = parts.map(spell);
  return {
    alphabet: ALPHABET.join(''),
    singles: SINGLES,
    size: bytes.length,
    byRank: [...code.byRank, ...locals.byRank],
    localsStart: code.text.length,
    text: code.text + locals.text,
  };
}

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
 * @param {number} dim
 * @param {string} [core] its folder in .build
 */
export function embed(dim, core = `${dim}d`) {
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
  write('wasm.js', encode(wasm));
}
