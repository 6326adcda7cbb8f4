// Shortens the names that a core exports, each of which a script would otherwise hold twice.

/** In https://webassembly.github.io/spec/core/binary/modules.html. */
const [HEADER_BYTES, EXPORT_SECTION] = [8, 7];

/**
 * Returns the module with its new names, and those by the old.
 * @param {Buffer} wasm
 */
export function shortenExports(wasm) {
  let [id, start, body, end] = [0, 0, 0, HEADER_BYTES];
  while (id !== EXPORT_SECTION) {
    let size = 0;
    [start, id, body] = [end, wasm[end], end + 1];
    do size += (wasm[body] & 0x7f) * 0x80 ** (body - start - 1);
    while (wasm[body++] & 0x80);
    end = body + size;
  }
  // An entry is the length of its name, the name, and 0 for a function.
  const [entries, named] = [wasm.toString('latin1', body, end), /.(carom_\w+)(?=\0)/gs];
  const sorted = [...entries.matchAll(named)].map(([, name]) => name).sort();
  const names = Object.fromEntries(sorted.map((name, i) => [name, `_${i.toString(36)}`]));
  const section = entries.replace(named, (_, name) => String.fromCharCode(names[name].length) + names[name]);
  const head = Buffer.of(id, (section.length & 0x7f) | 0x80, section.length >> 7);
  return {
    bytes: Buffer.concat([wasm.subarray(0, start), head, Buffer.from(section, 'latin1'), wasm.subarray(end)]),
    names,
  };
}
