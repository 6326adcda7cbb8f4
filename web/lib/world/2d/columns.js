// The names that a body's state has in 2D, and the types that differ by dimension.

export const TURN_COLUMNS = ['angle'];
export const SPIN_COLUMNS = ['spin'];
export const SIDES = ['left', 'right', 'top', 'bottom'];
export const TYPES = ['dynamic', 'static', 'kinematic', 'character', 'crowd'];

/** @typedef {'dynamic' | 'static' | 'kinematic' | 'character' | 'crowd'} BodyType */
/** @typedef {'distance' | 'hinge' | 'slider' | 'weld' | 'wheel' | 'gear' | 'pulley'} JointType */
/** @typedef {number} Target */
/** @typedef {'left' | 'right' | 'top' | 'bottom'} Side */
/** @typedef {{left?: number, top?: number, width: number, height: number}} Extent */
/** @typedef {{x: number, y: number, angle: number}} Pose */
/** @typedef {{vx: number, vy: number, spin: number}} Velocity */
/** @typedef {{drawX: number, drawY: number, drawAngle: number}} DrawPose */
/** @typedef {{radius: number, width: number, height: number}} Sizes */
/** @typedef {{nx: number, ny: number}} Normal */
/** @typedef {{}} TurnColumns those that are not options too */
/** @typedef {{}} DrawTurn */
/** @typedef {number} Torque */
/** @typedef {number} Inertia */
/** @typedef {'x' | 'y'} Axis */
/** @typedef {boolean} FixedRotation */
/** @typedef {keyof Pose | keyof Velocity | keyof DrawPose} ColumnName */
