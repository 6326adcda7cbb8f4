// Says where in a file, or in whose data, an error arose.

/** The call that an error in a file names. */
export const LOAD = 'World.fromJSON';

/**
 * Does some work, and names this place in any error that it throws.
 * @template T
 * @param {string} call
 * @param {string} place
 * @param {() => T} work
 * @param {string} [remedy]
 */
export function at(call, place, work, remedy = '') {
  try {
    return work();
  } catch (cause) {
    const [, field, problem] = /** @type {string[]} */ (
      /^(?:[Ww]orld\.\w+: (?=(\S+ must)?))?([^]*)/.exec(/** @type {Error} */ (cause).message)
    );
    const Kind = cause instanceof RangeError ? RangeError : TypeError;
    throw new Kind(`${call}: ${place}${field ? '.' : ': '}${problem}${remedy}`, { cause });
  }
}
