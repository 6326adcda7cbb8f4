// Helpers for the lists that hold a value for each body. It imports nothing, so any bundle may hold it.

/**
 * @template {Float64Array | Float32Array | Uint32Array | Int32Array | Uint8Array} T
 * @param {T} array
 * @param {number} length
 * @returns {T}
 */
export function grown(array, length) {
  const longer = new /** @type {any} */ (array).constructor(length);
  longer.set(array);
  return longer;
}

/**
 * Stores a value that most bodies do not have, without filling the list for those.
 * @template T
 * @param {(T | undefined)[]} list
 * @param {number} index
 * @param {T | undefined} value
 */
export function setSparse(list, index, value) {
  if (value === undefined && index >= list.length) return;
  while (list.length < index) list.push(undefined);
  list[index] = value;
}
