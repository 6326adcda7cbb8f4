// Writes a WebAssembly module as text that gzip packs well. web/lib/core/decode.js reads it back.
//
// Like code differs mostly in its operands, so the module is cut into words, and those are dealt into parts by kind: the
// instructions alone have long repeats, and each kind of operand has its own common values. A word names the part of the next,
// so one that is taken for the wrong kind, as in the data, comes back all the same.

/** Printable ASCII that is safe in any string literal, also within a script element. */
const ALPHABET = Array.from({ length: 95 }, (_, i) => String.fromCharCode(32 + i)).filter(
  (c) => !'"\'`\\<$'.includes(c),
);

const [CODE, LOCAL, INTEGER, CALLEE, OFFSET, FLOAT, VECTOR, PARTS] = [0, 1, 2, 3, 4, 5, 6, 7];

/**
 * The length of a part's word at a place, and the part of the next. The numbers are the opcodes of
 * https://webassembly.github.io/spec/core/binary/instructions.html.
 * @param {number} part
 * @param {Uint8Array} bytes
 * @param {number} at
 * @returns {[number, number]}
 */
function wordAt(part, bytes, at) {
  const isVector = part === CODE && bytes[at] === 0xfd;
  const byte = bytes[isVector ? at + 1 : at];
  const within = (/** @type {number} */ first, /** @type {number} */ last) => byte >= first && byte <= last;
  const goesOn = byte > 0x7f; // In a number of several bytes.
  if (part === FLOAT || part === VECTOR) return [part === FLOAT ? 4 : 16, CODE];
  if (part === OFFSET) return [goesOn ? 2 : 1, CODE];
  if (part !== CODE) return [1, goesOn ? part : CODE];
  if (isVector) {
    if (within(0x00, 0x0b) || within(0x54, 0x5d)) return [3, OFFSET]; // A load or store, with its alignment.
    if (within(0x0c, 0x0d)) return [2, VECTOR]; // A constant or a shuffle.
    return [goesOn || within(0x15, 0x22) ? 3 : 2, CODE]; // The rest of the opcode, or a lane.
  }
  if (within(0x20, 0x22)) return [1, LOCAL];
  if (within(0x28, 0x3e)) return [2, OFFSET];
  if (byte === 0x41 && bytes[at + 1] <= 16) return [2, CODE]; // The commonest integers go with their instruction.
  return [1, { 0x10: CALLEE, 0x41: INTEGER, 0x43: FLOAT }[byte] ?? CODE];
}

/**
 * Writes the first numbers as one letter and the rest as two. Unlike base64, this leaves repeats as repeats.
 * @param {number} number
 * @param {number} singles
 */
function spell(number, singles) {
  const rest = number - singles;
  if (rest < 0) return ALPHABET[number];
  return ALPHABET[singles + Math.floor(rest / ALPHABET.length)] + ALPHABET[rest % ALPHABET.length];
}

/**
 * A part's text has the number of its different words, then each as its next part, its length and its bytes, and then the
 * rank of each word in turn.
 * @param {string[]} words each as those numbers, joined by commas
 * @param {boolean} recent whether a word moves to the first rank as it is used, which suits locals
 */
function writePart(words, recent) {
  /** @type {Map<string, number>} */
  const uses = new Map();
  for (const word of words) uses.set(word, (uses.get(word) ?? 0) + 1);
  const singles = ALPHABET.length - Math.ceil((Math.max(uses.size, 256) - ALPHABET.length + 1) / (ALPHABET.length - 1));
  const byUse = [...uses].sort((a, b) => b[1] - a[1]).map(([word]) => word);
  const ranked = [...byUse.slice(0, singles), ...byUse.slice(singles).sort()];
  const numbers = [ranked.length, ...ranked.flatMap((word) => word.split(',').map(Number))];
  const ranks = new Map(ranked.map((word, rank) => [word, rank]));
  for (const word of words) {
    const rank = recent ? ranked.indexOf(word) : Number(ranks.get(word));
    if (recent) ranked.unshift(...ranked.splice(rank, 1));
    numbers.push(rank);
  }
  return { singles, text: numbers.map((number) => spell(number, singles)).join('') };
}

/** @param {Uint8Array} bytes */
export function encode(bytes) {
  const dealt = Array.from({ length: PARTS }, () => /** @type {string[]} */ ([]));
  for (let at = 0, part = CODE; at < bytes.length;) {
    const [length, next] = wordAt(part, bytes, at);
    const word = bytes.subarray(at, (at += length));
    dealt[part].push([next, word.length, ...word].join());
    part = next;
  }
  const parts = dealt.map((words, part) => writePart(words, part === LOCAL));
  return {
    alphabet: ALPHABET.join(''),
    recentPart: LOCAL,
    singles: parts.map(({ singles }) => singles),
    starts: parts.map((_, part) => parts.slice(0, part).reduce((sum, { text }) => sum + text.length, 0)),
    size: bytes.length,
    text: parts.map(({ text }) => text).join(''),
  };
}
