// The order of the core's folders.

/** Each uses only those before it. The public headers, at the top of src/, come first. */
export const LAYERS =
  '. base spatial geometry shapes model collision joints solver timeline game matter soft liquid step api'.split(' ');

/**
 * A file's place in that order, or -1.
 * @param {string} file within src/
 */
export const layerOf = (file) => LAYERS.indexOf(file.includes('/') ? file.split('/')[0] : '.');
