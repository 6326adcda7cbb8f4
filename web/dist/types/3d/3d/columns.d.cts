export const TURN_COLUMNS: string[];
export const SPIN_COLUMNS: string[];
export const SIDES: string[];
export const TYPES: string[];
export type BodyType = "dynamic" | "static" | "kinematic";
export type JointType = "distance" | "ball" | "hinge" | "slider" | "weld";
export type Side = "left" | "right" | "top" | "bottom" | "front" | "back";
export type Extent = {
    left?: number;
    top?: number;
    front?: number;
    width: number;
    height: number;
    depth: number;
};
export type Pose = {
    x: number;
    y: number;
    z: number;
    rotation: import("./types.cjs").Quaternion;
};
export type Velocity = {
    vx: number;
    vy: number;
    vz: number;
    spinX: number;
    spinY: number;
    spinZ: number;
};
export type DrawPose = Record<"drawX" | "drawY" | "drawZ" | "drawQx" | "drawQy" | "drawQz" | "drawQw", number>;
export type Sizes = {
    radius: number;
    width: number;
    height: number;
    depth: number;
};
export type Normal = {
    nx: number;
    ny: number;
    nz: number;
};
/**
 * the options that 2D does not have
 */
export type OwnOptions = {};
export type ColumnName = "x" | "y" | "z" | "qx" | "qy" | "qz" | "qw" | keyof Velocity | keyof DrawPose;
