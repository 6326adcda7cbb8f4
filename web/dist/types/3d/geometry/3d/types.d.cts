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
 * a three.js `BufferAttribute`
 */
export type Attribute = {
    array: ArrayLike<number>;
    itemSize: number;
};
/**
 * a list of points, or one flat list of numbers
 */
export type Points = readonly Point[] | ArrayLike<number> | Attribute;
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
/**
 * places a shape that has no `x` or `y`
 */
export type Held = {
    position?: Point;
    pos?: Point;
    center?: Point;
};
/**
 * What a compound's part may have of its own. It takes the rest from the body.
 */
export type PartMaterial = {
    density?: number;
    friction?: number;
    restitution?: number;
    sensor?: boolean;
    tag?: string;
    color?: string;
};
export type Placement = {
    x?: number;
    y?: number;
    z?: number;
    rotation?: Turn;
} & Held;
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
    radius: number;
} & ({
    points: Points;
} | {
    height: number;
});
export type Hull = Placement & {
    shape: "hull";
    points: Points;
};
export type Compound = Placement & {
    shape: "compound";
    parts: readonly (Shape & PartMaterial)[];
};
/**
 * along y
 */
export type Cylinder = Placement & {
    shape: "cylinder" | "cone";
    radius: number;
    height: number;
};
export type Mesh = Placement & {
    shape: "mesh" | "solid";
    points: Points;
    indices?: ArrayLike<number> | Attribute | null;
};
export type Heightfield = Placement & {
    shape: "heightfield";
    heights: ArrayLike<number | null>;
    columns: number;
    cellSize: number;
};
export type Voxels = Placement & {
    shape: "voxels";
    cells: ArrayLike<number>;
    columns: number;
    rowCount: number;
    cellSize: number;
};
export type Shape = Sphere | Box | Capsule | Hull | Compound | Cylinder | Mesh | Heightfield | Voxels;
/**
 * where on a mesh, a height field or voxels something lies
 */
export type Spot = {
    triangle?: number;
    cell?: Vector;
};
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
} & Spot;
export type BoundingBox = Corner & Sizes & {
    right: number;
    bottom: number;
    back: number;
};
export type BoundingBall = Vector & {
    shape: "sphere";
    radius: number;
};
