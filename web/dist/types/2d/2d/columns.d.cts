export const TURN_COLUMNS: string[];
export const SPIN_COLUMNS: string[];
export const SIDES: string[];
export const TYPES: string[];
export type BodyType = "dynamic" | "static" | "kinematic" | "character" | "crowd";
export type JointType = "distance" | "hinge" | "slider" | "weld" | "wheel";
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
 * the options that 3D does not have
 */
export type OwnOptions = {
    oneWay: boolean;
    maxSlope: number;
    stepHeight: number;
};
export type ColumnName = keyof Pose | keyof Velocity | keyof DrawPose;
