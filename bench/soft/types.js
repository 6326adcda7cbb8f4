// The types that the soft scenes, their measures and their engines' adapters share.

/** @typedef {Record<string, any>} Scene see scenes.js */
/** @typedef {{type: string, x: number, y: number, width: number, height: number} & Record<string, any>} Box */
/** @typedef {{x: number, y: number, angle: number}} Pose */

/**
 * @typedef {object} Simulation
 * @property {(time: number) => void} step the one that starts then
 * @property {() => Float32Array} positions of all the points, interleaved
 * @property {() => Pose[]} poses of a liquid's boxes
 * @property {() => {points: ArrayLike<number>, cells: ArrayLike<number>}[]} meshes of a heap's bodies
 */

/** @typedef {(scene: Scene) => Promise<Partial<Simulation>>} Create */

/**
 * @typedef {object} Measure
 * @property {(sim: Simulation, step: number) => unknown} [watch] is called after every step
 * @property {(sim: Simulation) => Record<string, number | number[]>} result
 */

export {};
