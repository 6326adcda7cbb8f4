// Lists of numbers that are kept from frame to frame.

/**
 * The list itself if it is that long, and else a copy with room to spare.
 * @template {Float64Array | Float32Array | Uint32Array | Int32Array | Uint8Array} T
 * @param {T} list
 * @param {number} length
 * @returns {T}
 */
export function withRoom(list, length) {
  if (length <= list.length) return list;
  const longer = new /** @type {any} */ (list).constructor(2 * length);
  longer.set(list);
  return longer;
}
