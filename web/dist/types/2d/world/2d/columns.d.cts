export const TURN_COLUMNS: string[];
export const SPIN_COLUMNS: string[];
export const SIDES: string[];
export const TYPES: string[];
export type BodyType = "dynamic" | "static" | "kinematic" | "character" | "crowd";
export type JointType = "distance" | "hinge" | "slider" | "weld" | "wheel" | "gear" | "pulley";
export type Target = number;
export type Side = "left" | "right" | "top" | "bottom";
export type Extent = {
    left?: number;
    top?: number;
    width: number;
    height: number;
};
export type Pose = {
    x: number;
    y: number;
    angle: number;
};
export type Velocity = {
    vx: number;
    vy: number;
    spin: number;
};
export type DrawPose = {
    drawX: number;
    drawY: number;
    drawAngle: number;
};
export type Sizes = {
    radius: number;
    width: number;
    height: number;
};
export type Normal = {
    nx: number;
    ny: number;
};
/**
 * those that are not options too
 */
export type TurnColumns = {};
export type DrawTurn = {};
export type Torque = number;
export type Inertia = number;
export type Axis = "x" | "y";
export type FixedRotation = boolean;
export type ColumnName = keyof Pose | keyof Velocity | keyof DrawPose;
