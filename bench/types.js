// The types that the scenes, the engines' adapters and the reports share.

/**
 * A body of a scene: the options of Carom's `world.add`, filled in step by step as the scene is laid out.
 * @typedef {Record<string, any>} Body
 */

/** @typedef {{width: number, height: number, depth?: number}} Bounds */

/**
 * @typedef {object} Scene
 * @property {number} dim
 * @property {number[]} gravity
 * @property {Bounds} [bounds]
 * @property {boolean} sleep
 * @property {Body[]} bodies
 * @property {Float32Array} [rays]
 */

/**
 * All that a scene may ask of an engine.
 * @typedef {object} Simulation
 * @property {(seconds: number) => void} step
 * @property {(poses: Float32Array) => void} read x, y and angle of each body; in 3D, x, y, z and a quaternion
 * @property {(velocities: Float32Array) => void} velocities
 * @property {(xy: Float32Array, pairs: Uint32Array) => number} pairs moves the bodies and counts those that overlap
 * @property {(rays: Float32Array, fractions: Float32Array) => void} castRays
 * @property {(x: number, y: number, speed: number) => void} chase sends every body toward a point
 * @property {() => any} snapshot
 * @property {(snapshot: any) => void} restore
 * @property {() => void} destroy
 */

/**
 * Each file in engines/ exports one as `create`, and gives what its scenes need.
 * @typedef {(scene: Scene) => Promise<Partial<Simulation>>} Create
 */

/**
 * One engine on one scene.
 * @typedef {object} Run
 * @property {string} engine
 * @property {number} bodies
 * @property {number} frames how many were taken
 * @property {boolean} capped whether it was stopped before the scene's end
 * @property {number} stepMs the median on a calm scene, and the mean on a rough one
 * @property {number} slowMs the 95th percentile on a calm scene, and the 99th on a rough one
 * @property {number} [readMs] the median time to copy every pose out
 * @property {number} totalMs of all the frames
 * @property {Record<string, number>} quality
 */

/**
 * Carom against the peers on one scene.
 * @typedef {object} Race
 * @property {string} name
 * @property {'rough' | 'calm' | 'soft'} kind
 * @property {string} [browser] where it ran, if not under Node
 * @property {Run} carom
 * @property {Run} peer the one that the ratio is to
 * @property {Run[]} peers all that ran
 * @property {number[]} ratios how many times faster Carom was in each round
 * @property {number} ratio their median. `carom` and `peer` are the runs of that round
 * @property {number} keep the ratio that no change may go below
 * @property {number} goal
 * @property {string[]} measures the checks of quality that matter on this scene
 * @property {string[]} misses the checks of accuracy that Carom fails
 */

/**
 * Any other measurement, with the target that it is held to.
 * @typedef {object} Figure
 * @property {string} what
 * @property {number} value
 * @property {string} unit
 * @property {string} detail the measurements behind the value
 * @property {string} [target]
 * @property {boolean} [met]
 * @property {boolean} [isSpeed] whether the value is Carom's speed as a multiple of a peer's
 * @property {boolean} [isBehind] whether a peer does better
 */

/** @typedef {{races?: Race[], figures?: Figure[], errors?: string[]}} Outcome */

/**
 * @typedef {object} Results
 * @property {Record<string, string>} setup
 * @property {Record<string, Outcome>} benchmarks
 */

/**
 * @typedef {object} Options
 * @property {number} [n] a size in place of each benchmark's own
 * @property {number} seed
 * @property {number} cap the most seconds for one run
 * @property {string} clock 'wall' or 'cpu'
 * @property {number} [round] of a benchmark that is run in rounds
 * @property {boolean} quick whether to run only the peers that decide
 * @property {boolean} patient whether to let the slowest peers run until the cap
 * @property {string[]} [engines] the peers to run, in place of each scene's own
 */

export {};
