// The names that a body's state has in 3D, and the types that differ by dimension.

export const TURN_COLUMNS = ['qx', 'qy', 'qz', 'qw'];
export const SPIN_COLUMNS = ['spinX', 'spinY', 'spinZ'];
export const SIDES = ['left', 'right', 'top', 'bottom', 'front', 'back'];
export const TYPES = ['dynamic', 'static', 'kinematic', 'character'];

/** @typedef {'dynamic' | 'static' | 'kinematic' | 'character'} BodyType */
/** @typedef {'distance' | 'ball' | 'hinge' | 'slider' | 'weld' | 'gear' | 'pulley'} JointType */
/** @typedef {number | import('../../geometry/3d/types.js').Turn} Target */
/** @typedef {'left' | 'right' | 'top' | 'bottom' | 'front' | 'back'} Side */
/** @typedef {{left?: number, top?: number, front?: number, width: number, height: number, depth: number}} Extent */
/** @typedef {{x: number, y: number, z: number, rotation: import('../../geometry/3d/types.js').Quaternion}} Pose */
/** @typedef {{vx: number, vy: number, vz: number, spinX: number, spinY: number, spinZ: number}} Velocity */
/** @typedef {Record<'drawX' | 'drawY' | 'drawZ' | 'drawQx' | 'drawQy' | 'drawQz' | 'drawQw', number>} DrawPose */
/** @typedef {{radius: number, width: number, height: number, depth: number}} Sizes */
/** @typedef {{nx: number, ny: number, nz: number}} Normal */
/** @typedef {Record<'qx' | 'qy' | 'qz' | 'qw', number>} TurnColumns those that are not options too */
/** @typedef {{drawRotation: Readonly<Pose['rotation']>}} DrawTurn */
/** @typedef {import('../../geometry/3d/types.js').Point} Torque */
/** @typedef {Readonly<import('../../geometry/3d/types.js').Vector>} Inertia */
/** @typedef {'x' | 'y' | 'z'} Axis */
/** @typedef {boolean | readonly Axis[]} FixedRotation */
/** @typedef {'x' | 'y' | 'z' | 'qx' | 'qy' | 'qz' | 'qw' | keyof Velocity | keyof DrawPose} ColumnName */
