// The entry 'carom/three': shapes from three.js's objects, and objects that follow bodies.
// It holds neither three.js nor a core. Its vectors and matrices are clones of those on the objects that it is given.
export { follow } from './follow.js';
export { debugLines } from './lines.js';
export { shapeOf } from './shape.js';

/** @typedef {import('./follow.js').Follower} Follower */
