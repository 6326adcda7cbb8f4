// The core's bytes, from the text that web/tools/encode.js wrote.
import { alphabet, singles, size, starts, text } from '#built/wasm.js';

export function decode() {
  const places = new Uint8Array(128);
  for (let i = 0; i < alphabet.length; i++) places[alphabet.charCodeAt(i)] = i;
  const cursors = Int32Array.from(starts);

  /** @param {number} part */
  function read(part) {
    const first = places[text.charCodeAt(cursors[part]++)];
    if (first < singles[part]) return first;
    return first + (alphabet.length - singles[part]) * places[text.charCodeAt(cursors[part]++)];
  }

  // Every word, as its next part, its length and its bytes; and by part and rank, where each starts.
  /** @type {number[]} */
  const words = [];
  const ranked = starts.map((_, part) =>
    new Int32Array(read(part)).map(() => {
      const start = words.push(read(part), read(part)) - 2;
      for (let left = words[start + 1]; left > 0; left--) words.push(read(part));
      return start;
    }),
  );

  const bytes = new Uint8Array(size);
  const inOrder = Uint8Array.from(Array(256).keys());
  const locals = inOrder.slice(); // The last used first.
  for (let to = 0, part = 0; to < size;) {
    const start = ranked[part][read(part)];
    for (let from = start + 2, end = from + words[start + 1]; from < end;) bytes[to++] = words[from++];
    part = words[start];
    if (part < starts.length) continue;
    let rank = part - starts.length - 1;
    part = 0;
    if (rank < 0) {
      locals.set(inOrder);
      continue;
    }
    bytes[to] = locals[rank];
    for (; rank > 0; rank--) locals[rank] = locals[rank - 1];
    locals[0] = bytes[to++];
  }
  return bytes;
}
