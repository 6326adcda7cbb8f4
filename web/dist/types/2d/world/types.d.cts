export type Body = import("./body.cjs").Body;
export type Joint = import("./joint.cjs").Joint;
export type JointOptions = import("./joint.cjs").JointOptions;
export type Vehicle = import("./2d/vehicles.cjs").Vehicle;
export type VehicleOptions = import("./2d/vehicles.cjs").VehicleOptions;
export type RopeOptions = import("./rope.cjs").RopeOptions;
export type Side = import("./2d/columns.cjs").Side;
/**
 * a point and a normal
 */
export type Place = import("../geometry/2d/types.cjs").Vector & import("./2d/columns.cjs").Normal;
export type Material = {
    type: import("./2d/columns.cjs").BodyType;
    density: number;
    mass: number;
    /**
     * from 0 to 1; a pair uses the larger
     */
    restitution: number;
    /**
     * a pair uses the square root of the product
     */
    friction: number;
    /**
     * per second
     */
    damping: number;
    /**
     * per second
     */
    spinDamping: number;
    gravityScale: number;
    /**
     * a pair uses the larger
     */
    rollingFriction: number;
    scale: number;
    enabled: boolean;
    fixedRotation: import("./2d/columns.cjs").FixedRotation;
    fixedPosition: readonly import("./2d/columns.cjs").Axis[];
    /**
     * of a character
     */
    physical: boolean;
    /**
     * of a character
     */
    pushForce: number;
    sensor: boolean;
    /**
     * the speed that it loses each second, for a view from above
     */
    groundFriction: number;
    /**
     * of a character, in radians
     */
    maxSlope: number;
    /**
     * of a character
     */
    stepHeight: number;
    tag: string | undefined;
    /**
     * more, which match wherever its tag does
     */
    tags: readonly string[];
    color: string | undefined;
    data: any;
};
export type BodySettings = Material & import("./2d/columns.cjs").Velocity;
/**
 * as they are given
 */
export type BodyVectors = {
    position: import("../geometry/2d/types.cjs").Point;
    velocity: import("../geometry/2d/types.cjs").Point;
    centerOfMass: import("../geometry/2d/types.cjs").Point | null;
    surfaceVelocity: import("../geometry/2d/types.cjs").Point | null;
    inertia: import("./2d/columns.cjs").Torque | null;
    oneWay: import("../geometry/2d/types.cjs").Point | boolean;
    gravity: import("../geometry/2d/types.cjs").Point | null;
    field: Field | null;
    water: Water | null;
};
export type Field = {
    gravity?: import("../geometry/2d/types.cjs").Point;
    pull?: number;
    falloff?: number;
};
export type Water = {
    density?: number;
    drag?: number;
    flow?: import("../geometry/2d/types.cjs").Point;
};
export type BodyOptions = import("../geometry/2d/types.cjs").Shape & Partial<BodySettings & BodyVectors>;
export type PerBody<T> = T extends unknown ? { [K in keyof T]: K extends "tag" | "color" ? T[K] | readonly string[] : NonNullable<T[K]> extends number ? number | ArrayLike<number> : T[K]; } : never;
export type ManyOptions = PerBody<BodyOptions & Partial<import("./2d/columns.cjs").TurnColumns>>;
export type Edge = "solid" | "wrap" | "open";
export type Bounds = import("./2d/columns.cjs").Extent & {
    edges?: Edge | Partial<Record<Side, Edge>>;
};
export type WorldOptions = {
    gravity?: import("../geometry/2d/types.cjs").Point | undefined;
    bounds?: Bounds | null | undefined;
    /**
     * in seconds; 1/60 by default
     */
    timeStep?: number | undefined;
    /**
     * multiplies the time that `update` is given; 1 by default
     */
    timeScale?: number | undefined;
    sleep?: boolean | undefined;
    /**
     * how many bodies the columns of `state` hold before they are replaced
     */
    capacity?: number | undefined;
};
export type State = {
    buffer: ArrayBuffer;
    count: number;
    alive: Uint8Array;
} & Record<import("./2d/columns.cjs").ColumnName, Float32Array>;
export type Stats = Record<"bodies" | "awake" | "contacts" | "impacts" | "held" | "kineticEnergy" | "bytes", number>;
/**
 * the format of docs/format.md
 */
export type StoredWorld = {
    /**
     * its version
     */
    carom: number;
    dimensions: number;
    gravity: import("../geometry/2d/types.cjs").Vector;
    bounds: Bounds | null;
    timeStep: number;
    timeScale: number;
    sleep: boolean;
    time: number;
    bodies: (Record<string, any> | null)[];
    joints: Record<string, any>[];
    ropes?: object[] | undefined;
    vehicles?: object[] | undefined;
    matter?: Record<string, any>[] | undefined;
    ignored: unknown[][];
    rules?: unknown[][] | undefined;
    resume?: object | undefined;
};
/**
 * a tag, or one body, soft body or liquid
 */
export type Selector = string | Body | import("../matter/matter.cjs").Matter;
export type Impact = Place & Spot & {
    speed: number;
    impulse: number;
    time: number;
    broke?: true;
    partA?: number;
    partB?: number;
};
export type BodyContact = Place & Spot & {
    body: Body;
    force: number;
    part?: number;
};
export type BodyHit = import("../geometry/2d/types.cjs").Hit & {
    body: Body;
    part?: number;
};
export type Filter = {
    tag?: string | readonly string[] | undefined;
    exclude?: Selector | readonly Selector[] | undefined;
    sensors?: boolean | undefined;
    /**
     * finds only what this body could hit
     */
    as?: import("./body.cjs").Body | undefined;
};
export type Rule = {
    friction?: number | undefined;
    restitution?: number | undefined;
    /**
     * false for events with no push; true for an exception to a wider rule or to `ignore`
     */
    solid?: boolean | undefined;
    /**
     * the only one that is pushed
     */
    moves?: "a" | "b" | undefined;
    /**
     * of a blow. If that does not stop them, they pass through each other until they part
     */
    maxImpulse?: number | undefined;
};
export type Listeners = {
    begin: (a: Body, b: Body, impact: Impact) => void;
    hit: (a: Body, b: Body, impact: Impact) => void;
    end: (a: Body, b: Body) => void;
    sleep: (body: Body) => void;
    wake: (body: Body) => void;
    escape: (body: Body) => void;
    add: (body: Body) => void;
    remove: (body: Body) => void;
    break: (joint: Joint) => void;
    step: (seconds: number) => void;
};
import type { Spot } from '../geometry/2d/types.cjs';
