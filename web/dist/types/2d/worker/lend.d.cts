/**
 * Hands a canvas to a worker, which takes it with `borrowCanvas`. The canvas must have no context yet.
 * @param {HTMLCanvasElement} canvas
 * @param {Worker} worker
 * @returns {() => void} `stop`, which ends the worker's loop on it, and leaves the last frame
 */
export function lendCanvas(canvas: HTMLCanvasElement, worker: Worker): () => void;
