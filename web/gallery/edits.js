// Keeps the reader's edits in the browser's storage, which a browser may refuse or have no room in.

/** @param {string} id */
const keyOf = (id) => `carom-lesson:${id}`;

/** @param {string} id of a lesson */
export function keptEdit(id) {
  try {
    return localStorage.getItem(keyOf(id));
  } catch {
    return null;
  }
}

/**
 * @param {string} id
 * @param {string | null} text null forgets the edit
 * @returns {boolean} whether the browser took it
 */
export function keepEdit(id, text) {
  try {
    if (text === null) localStorage.removeItem(keyOf(id));
    else localStorage.setItem(keyOf(id), text);
    return true;
  } catch {
    return false;
  }
}
