// The public types of cuts.

/** @typedef {Readonly<{x: number, y: number, z?: number}> | ArrayLike<number>} Point */
/** @typedef {{readonly index: number, readonly removed: boolean}} Cuttable a body of either dimension */
/** @typedef {{readonly bodies: readonly Cuttable[]}} World of either dimension */
/** @typedef {{minSize?: number}} CutOptions pieces thinner than `minSize` are dropped */
/** @typedef {import('../geometry/2d/types.js').Vector} Vector */
/** @typedef {{shape: 'polygon', points: Vector[], holes: Vector[][]}} Outline */

export {};
