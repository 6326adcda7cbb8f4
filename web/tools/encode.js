// Writes a WebAssembly module as text that gzip packs well. web/lib/core/decode.js reads it back.
//
// Like code differs mostly in its operands, so the module is cut into words, and those are dealt into parts by kind: the
// instructions alone have long repeats, and each kind of operand has its own common values. A word names the part of the next,
// so one that is taken for the wrong kind, as in the data, comes back all the same. The first number past the parts ends
// a function. Each later one stands for a local, by how many others that function has used since it did. After either, an
// instruction comes next.

/** Printable ASCII that is safe in any string literal, also within a script element. */
const ALPHABET = Array.from({ length: 95 }, (_, i) => String.fromCharCode(32 + i)).filter(
  (c) => !'"\'`\\<$'.includes(c),
);

const [CODE, READ, WRITTEN, INTEGER, CALLEE, CALLEE_END, OFFSET, FLOAT_OFFSET, OTHER_OFFSET, FLOAT, VECTOR, PARTS] =
  Array(12).keys();

/** The part of the operand of an instruction that is neither a load nor a store. */
const OPERANDS = { 0x10: CALLEE, 0x20: READ, 0x21: WRITTEN, 0x22: WRITTEN, 0x41: INTEGER, 0x42: INTEGER, 0x43: FLOAT };
/** The same for the commonest loads and stores. */
const OFFSETS = { 0x28: OFFSET, 0x36: OFFSET, 0x2a: FLOAT_OFFSET, 0x38: FLOAT_OFFSET };
const LENGTHS = { [READ]: 0, [WRITTEN]: 0, [FLOAT]: 4, [VECTOR]: 16 };

/** A read of one of this many locals that were used last goes with its instruction. */
const LATEST = 2;

/**
 * The length of the instruction at a place, and the part of the next word. The numbers are the opcodes of
 * https://webassembly.github.io/spec/core/binary/instructions.html.
 * @param {Uint8Array} bytes
 * @param {number} at
 * @returns {[number, number]}
 */
function instructionAt(bytes, at) {
  const isVector = bytes[at] === 0xfd;
  const byte = bytes[isVector ? at + 1 : at];
  const within = (/** @type {number} */ first, /** @type {number} */ last) => byte >= first && byte <= last;
  const isZero = (/** @type {number} */ from, /** @type {number} */ to) =>
    !bytes.subarray(at + from, at + to).some(Boolean);
  if (isVector) {
    if (within(0x00, 0x0b) || within(0x54, 0x5d)) return [3, FLOAT_OFFSET]; // A load or store, with its alignment.
    if (within(0x0c, 0x0d)) return byte === 0x0c && !isZero(2, 18) ? [2, VECTOR] : [18, CODE]; // A constant or a shuffle.
    return [byte > 0x7f || within(0x15, 0x22) ? 3 : 2, CODE]; // The rest of the opcode, or a lane.
  }
  if (byte === 0x43 && isZero(1, 5)) return [5, CODE]; // A float.
  if (byte === 0x44) return [9, CODE]; // A double.
  if (byte === 0xfc) return [bytes[at + 1] === 10 ? 4 : 2, CODE]; // A copy of memory, or a conversion.
  if (within(0x28, 0x3e)) return [2, OFFSETS[/** @type {keyof OFFSETS} */ (byte)] ?? OTHER_OFFSET];
  if (within(0x02, 0x04) || within(0x0c, 0x0d) || within(0x23, 0x24)) return [2, CODE]; // A block, branch or global.
  // The commonest integers, from -1 to 8, go with their instruction.
  if (within(0x41, 0x42) && (bytes[at + 1] <= 8 || bytes[at + 1] === 0x7f)) return [2, CODE];
  return [1, OPERANDS[/** @type {keyof OPERANDS} */ (byte)] ?? CODE];
}

/**
 * The length of a part's word at a place, and the part of the next.
 * @param {number} part
 * @param {Uint8Array} bytes
 * @param {number} at
 * @returns {[number, number]}
 */
function wordAt(part, bytes, at) {
  if (part === CODE) return instructionAt(bytes, at);
  const goesOn = bytes[at] > 0x7f; // In a number of several bytes.
  if (part === CALLEE || part === INTEGER) return [1, goesOn ? (part === CALLEE ? CALLEE_END : part) : CODE];
  return [LENGTHS[part] ?? (goesOn ? 2 : 1), CODE];
}

/**
 * Writes the first numbers as one letter and the rest as two. Unlike base64, this leaves repeats as repeats.
 * @param {number} number
 * @param {number} singles
 */
function spell(number, singles) {
  const rest = number - singles;
  if (rest < 0) return ALPHABET[number];
  const leads = ALPHABET.length - singles;
  return ALPHABET[singles + (rest % leads)] + ALPHABET[Math.floor(rest / leads)];
}

/**
 * A part's text has the number of its different words, then each as its next part, its length and its bytes, and then the
 * rank of each word in turn.
 * @param {string[]} words each as those numbers, joined by commas
 */
function writePart(words) {
  /** @type {Map<string, number>} */
  const uses = new Map();
  for (const word of words) uses.set(word, (uses.get(word) ?? 0) + 1);
  const most = Math.max(uses.size, PARTS + 257);
  const singles = ALPHABET.length - Math.ceil((most - ALPHABET.length + 1) / (ALPHABET.length - 1));
  const ranked = [...uses].sort((a, b) => b[1] - a[1]).map(([word]) => word);
  const numbers = [ranked.length, ...ranked.flatMap((word) => word.split(',').map(Number))];
  const ranks = new Map(ranked.map((word, rank) => [word, rank]));
  for (const word of words) numbers.push(Number(ranks.get(word)));
  return { singles, text: numbers.map((number) => spell(number, singles)).join('') };
}

/**
 * The places at which a module's functions end.
 * @param {Uint8Array} bytes
 */
function endsOfFunctions(bytes) {
  const CODE_SECTION = 10;
  const ends = new Set();
  let at = 8;
  /** @returns {number} */
  const number = () => (bytes[at++] > 0x7f ? (bytes[at - 1] & 0x7f) + 0x80 * number() : bytes[at - 1]);
  const skip = () => (at = number() + at);
  while (at < bytes.length && bytes[at++] !== CODE_SECTION) skip();
  number(); // The section's size.
  for (let left = number(); left > 0 && at < bytes.length; left--) ends.add(skip());
  return ends;
}

/** @param {Uint8Array} bytes */
export function encode(bytes) {
  const ends = endsOfFunctions(bytes);
  const dealt = Array.from({ length: PARTS }, () => /** @type {string[]} */ ([]));
  const locals = [...Array(256).keys()];
  const isLocal = (/** @type {number} */ part) => part === READ || part === WRITTEN;
  for (let at = 0, part = CODE; at < bytes.length;) {
    const [length, next] = wordAt(part, bytes, at);
    const word = bytes.subarray(at, (at += length));
    const rank = isLocal(part) || next === READ ? locals.indexOf(bytes[at]) : -1;
    const endsInLocal = rank >= 0 && (isLocal(part) || rank < LATEST);
    const isLast = ends.has(at) && next === CODE && !endsInLocal;
    dealt[part].push([endsInLocal ? PARTS + 1 + rank : isLast ? PARTS : next, word.length, ...word].join());
    if (isLast) locals.sort((a, b) => a - b);
    part = endsInLocal ? CODE : next;
    if (endsInLocal) locals.copyWithin(1, 0, rank)[0] = bytes[at++];
  }
  const parts = dealt.map(writePart);
  return {
    alphabet: ALPHABET.join(''),
    singles: parts.map(({ singles }) => singles),
    starts: parts.map((_, part) => parts.slice(0, part).reduce((sum, { text }) => sum + text.length, 0)),
    size: bytes.length,
    text: parts.map(({ text }) => text).join(''),
  };
}
