// Lists of numbers that are kept from frame to frame.
import { grown } from '../world/lists.js';

/**
 * The list itself if it is that long, and else a copy with room to spare.
 * @template {Float64Array | Float32Array | Uint32Array | Int32Array | Uint8Array} T
 * @param {T} list
 * @param {number} length
 * @returns {T}
 */
export const withRoom = (list, length) => (length <= list.length ? list : grown(list, 2 * length));
