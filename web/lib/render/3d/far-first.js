// Sorts by distance, as plain numbers, which is several times quicker than by a function.
import { withRoom } from '../room.js';

/** A key has 28 bits of a distance's logarithm, which tell one part in a million, and then a place. */
const PLACES = 2 ** 24;

let keys = new Float64Array(0);

/**
 * The places from 0 up to a count, from far to near. The list lasts until the next call.
 * @param {number} count
 * @param {(place: number) => number} distanceOf
 */
export function farFirst(count, distanceOf) {
  keys = withRoom(keys, count);
  for (let i = 0; i < count; i++) {
    const distance = Math.max(distanceOf(i) || 0, 2 ** -127);
    keys[i] = Math.floor((128 - Math.log2(distance)) * 2 ** 20) * PLACES + i;
  }
  const sorted = keys.subarray(0, count).sort();
  for (let i = 0; i < count; i++) sorted[i] -= Math.floor(sorted[i] / PLACES) * PLACES;
  return sorted;
}
