// Writes a WebAssembly module as text that gzip packs well. web/lib/core/instance.js reads it back.
//
// Like code differs mostly in its operands, so the bytes are dealt into parts by kind: the instructions alone have long repeats,
// and each kind of operand has its own common values. A table of states tells the kind of each byte from those before it.
// The reader follows the same table, so a byte that is taken for the wrong kind, as in the data, comes back all the same.

/** Printable ASCII that is safe in any string literal, also within a script element. */
const ALPHABET = Array.from({ length: 95 }, (_, i) => String.fromCharCode(32 + i)).filter(
  (c) => !'"\'`\\<$'.includes(c),
);
/** The last few letters each start a two-letter code. */
const SINGLES = ALPHABET.length - 2;

/** The states. The first five each have a part to themselves, and `FLOAT + n` has n more bytes of a constant to come. */
const [CODE, LOCAL, INTEGER, CALLEE, OFFSET, FLOAT] = [0, 1, 2, 3, 4, 5];
const [SIMD, ALIGNMENT, SIMD_END, STATES] = [0, 1, 2, 3].map((n) => FLOAT + 16 + n);
const PARTS = Array.from({ length: STATES }, (_, state) => (state < SIMD ? Math.min(state, FLOAT) : CODE));

/**
 * The state after a byte. The numbers are the opcodes of https://webassembly.github.io/spec/core/binary/instructions.html.
 * @param {number} state
 * @param {number} byte
 */
function after(state, byte) {
  const within = (/** @type {number} */ first, /** @type {number} */ last) => byte >= first && byte <= last;
  const goesOn = byte > 0x7f; // In a number of several bytes.
  switch (state) {
    case CODE:
      if (within(0x20, 0x22)) return LOCAL;
      if (within(0x28, 0x3e)) return ALIGNMENT; // Loads and stores.
      return { 0x10: CALLEE, 0x41: INTEGER, 0x43: FLOAT + 3, 0xfd: SIMD }[byte] ?? CODE;
    case SIMD:
      if (within(0x00, 0x0b) || within(0x54, 0x5d)) return ALIGNMENT;
      if (within(0x0c, 0x0d)) return FLOAT + 15; // A vector or a shuffle.
      return goesOn || within(0x15, 0x22) ? SIMD_END : CODE; // The rest of the opcode, or a lane.
    case ALIGNMENT:
      return OFFSET;
    case INTEGER:
    case CALLEE:
    case OFFSET:
      return goesOn ? state : CODE;
    default:
      return state > FLOAT && state < SIMD ? state - 1 : CODE;
  }
}

/**
 * Writes the commonest bytes as one letter and the rest as two. Unlike base64, this leaves repeats in the bytes as
 * repeats in the text.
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
 * The text opens with the table of states, a letter to an entry. The parts follow, at `starts`.
 * @param {Uint8Array} bytes
 */
export function encode(bytes) {
  const table = Array.from({ length: 256 * STATES }, (_, i) => after(i >> 8, i & 255));
  const dealt = Array.from({ length: FLOAT + 1 }, () => /** @type {number[]} */ ([]));
  let state = CODE;
  for (const byte of bytes) {
    dealt[PARTS[state]].push(byte);
    state = table[256 * state + byte];
  }
  const spelt = dealt.map(spell);
  const starts = [];
  let text = table.map((next) => ALPHABET[next]).join('');
  for (const part of spelt) {
    starts.push(text.length);
    text += part.text;
  }
  const byRank = spelt.flatMap((part) => part.byRank);
  return { alphabet: ALPHABET.join(''), singles: SINGLES, parts: PARTS, starts, byRank, size: bytes.length, text };
}
