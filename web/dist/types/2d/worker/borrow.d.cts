/**
 * In a worker, waits for the next canvas that the page lends with `lendCanvas`. `run` works on it as in a page.
 * @returns {Promise<OffscreenCanvas>}
 */
export function borrowCanvas(): Promise<OffscreenCanvas>;
