export type Vector = {
    x: number;
    y: number;
    z: number;
};
/**
 * `{x, y, z}` or `[x, y, z]`
 */
export type Point = Readonly<Vector> | readonly number[] | Float32Array | Float64Array;
/**
 * a list of points, or one flat list of numbers
 */
export type Points = readonly Point[] | ArrayLike<number>;
export type Quaternion = {
    x: number;
    y: number;
    z: number;
    w: number;
};
/**
 * `{x, y, z, w}` or `[x, y, z, w]`
 */
export type Turn = Readonly<Quaternion> | readonly number[];
export type Placement = {
    x?: number;
    y?: number;
    z?: number;
    rotation?: Turn;
};
export type Corner = {
    left: number;
    top: number;
    front: number;
};
export type Sizes = {
    width: number;
    height: number;
    depth: number;
};
export type Sphere = Placement & {
    shape?: "sphere";
    radius: number;
};
export type Box = Placement & Sizes & (({
    shape: "box";
} & Partial<Corner>) | ({
    shape?: undefined;
} & Corner));
export type Capsule = Placement & {
    shape: "capsule";
    points: Points;
    radius: number;
};
export type Hull = Placement & {
    shape: "hull";
    points: Points;
};
export type Compound = Placement & {
    shape: "compound";
    parts: readonly Shape[];
};
export type Shape = Sphere | Box | Capsule | Hull | Compound;
export type BodyLike = Readonly<Vector & {
    shape: string;
    index: number;
    removed: boolean;
}>;
/**
 * a shape, a body or a bare point
 */
export type ShapeLike = Shape | BodyLike | (Point & {
    shape?: undefined;
});
/**
 * the normal points from `a` to `b`
 */
export type Contact = Vector & {
    nx: number;
    ny: number;
    nz: number;
    depth: number;
};
export type Closest = {
    ax: number;
    ay: number;
    az: number;
    bx: number;
    by: number;
    bz: number;
    distance: number;
};
/**
 * The normal points out of the surface that was hit.
 */
export type Hit = Vector & {
    nx: number;
    ny: number;
    nz: number;
    distance: number;
    fraction: number;
};
export type BoundingBox = Corner & Sizes & {
    right: number;
    bottom: number;
    back: number;
};
export type BoundingBall = Vector & {
    shape: "sphere";
    radius: number;
};
