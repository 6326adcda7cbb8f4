// The types that the rough scenes and their adapters share.

/** @typedef {import('../types.js').Body} Body */

/**
 * A hinge, or in 3D a ball joint, between bodies given by their places in the scene. A `b` of null is the world.
 * @typedef {{a: number, b: number | null, at: number[]} & Record<string, any>} Joint
 */

/**
 * @typedef {object} Scene
 * @property {Body[]} bodies Carom's options, and `asleep`, which only a peer that can start so reads
 * @property {number} steps
 * @property {number} dim
 * @property {number} gravity
 * @property {boolean} sleep
 * @property {Joint[]} hinges
 * @property {Joint[]} balls
 * @property {string[]} apart tags that do not collide with themselves
 * @property {(step: number) => number[]} [drive] the velocity of the last body
 * @property {(x: number, y: number, z: number) => boolean} [inside] where bodies belong
 */

/** @typedef {Pick<Scene, 'bodies' | 'steps'> & Partial<Scene>} Plan */

/**
 * @typedef {object} Simulation
 * @property {() => void} step
 * @property {(velocity: number[]) => void} drive
 * @property {(body: number, local: number[]) => number[]} point where a point of a body is now
 * @property {() => number} [held] how many bodies the last step held
 */

/**
 * Each file in engines/ exports one as `create`. It builds a scene on the engine's defaults.
 * @typedef {(scene: Scene) => Promise<Simulation>} Create
 */

export {};
