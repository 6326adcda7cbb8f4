/**
 * Every body's edges at its draw pose, and every joint and wheel: x, y and z for each end of each line.
 * @param {import('./world.js').World} world
 */
export function debugLines(world: import("./world.cjs").World): Float32Array<ArrayBuffer>;
