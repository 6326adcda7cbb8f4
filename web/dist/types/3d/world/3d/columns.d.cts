export const TURN_COLUMNS: string[];
export const SPIN_COLUMNS: string[];
export const SIDES: string[];
export const TYPES: string[];
export type BodyType = "dynamic" | "static" | "kinematic" | "character";
export type JointType = "distance" | "ball" | "hinge" | "slider" | "weld" | "gear" | "pulley";
export type Target = number | import("../../geometry/3d/types.cjs").Turn;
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
    rotation: import("../../geometry/3d/types.cjs").Quaternion;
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
 * those that are not options too
 */
export type TurnColumns = Record<"qx" | "qy" | "qz" | "qw", number>;
export type DrawTurn = {
    drawRotation: Readonly<Pose["rotation"]>;
};
export type Torque = import("../../geometry/3d/types.cjs").Point;
export type Inertia = Readonly<import("../../geometry/3d/types.cjs").Vector>;
export type Axis = "x" | "y" | "z";
export type FixedRotation = boolean | readonly Axis[];
export type ColumnName = "x" | "y" | "z" | "qx" | "qy" | "qz" | "qw" | keyof Velocity | keyof DrawPose;
