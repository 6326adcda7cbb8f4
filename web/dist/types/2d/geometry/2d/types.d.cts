export type Vector = {
    x: number;
    y: number;
};
/**
 * `{x, y}` or `[x, y]`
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
/**
 * an angle in radians; a positive one turns +x toward +y
 */
export type Turn = number;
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
    angle?: number;
} & Held;
export type Boxed = Placement & {
    width: number;
    height: number;
    left?: number;
    top?: number;
};
export type Circle = Placement & {
    shape?: "circle";
    radius: number;
};
export type Rect = Boxed & {
    cornerRadius?: number;
} & ({
    shape: "rect";
} | {
    shape?: undefined;
    left: number;
    top: number;
});
export type Ellipse = Boxed & {
    shape: "ellipse";
};
export type Capsule = {
    shape: "capsule";
} & (Boxed | (Placement & {
    points: Points;
    radius: number;
}));
export type Segment = Placement & {
    shape: "segment";
    points: Points;
};
export type Polygon = Placement & {
    shape: "polygon";
    points: Points;
    holes?: readonly Points[];
    cornerRadius?: number;
};
export type Chain = Placement & {
    shape: "chain";
    points: Points;
    loop?: boolean;
};
export type Compound = Placement & {
    shape: "compound";
    parts: readonly (Part & PartMaterial)[];
};
/**
 * any shape but a tilemap
 */
export type Part = Circle | Rect | Ellipse | Capsule | Segment | Polygon | Chain | Compound;
export type Tile = "solid" | "oneWay" | "slopeUp" | "slopeDown" | (Part & {
    oneWay?: boolean;
});
export type Tilemap = {
    shape: "tilemap";
    left?: number | undefined;
    top?: number | undefined;
    /**
     * the same as `left`
     */
    x?: number | undefined;
    /**
     * the same as `top`
     */
    y?: number | undefined;
    /**
     * about its top left
     */
    angle?: number | undefined;
    tileSize: number | {
        width: number;
        height: number;
    };
    rows: readonly (string | ArrayLike<number | string | null>)[];
    /**
     * a shape here is relative to the tile's top left
     */
    tiles?: Readonly<Record<string | number, Tile>> | undefined;
};
export type Shape = Part | Tilemap;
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
    depth: number;
};
export type Closest = {
    ax: number;
    ay: number;
    bx: number;
    by: number;
    distance: number;
};
/**
 * The normal points out of the surface that was hit. A hit on a tilemap has a `column` and a `row`.
 */
export type Hit = Vector & {
    nx: number;
    ny: number;
    distance: number;
    fraction: number;
    column?: number;
    row?: number;
};
export type BoundingBox = {
    left: number;
    top: number;
    right: number;
    bottom: number;
    width: number;
    height: number;
};
export type BoundingBall = Vector & {
    shape: "circle";
    radius: number;
};
/**
 * where on a tilemap something lies
 */
export type Spot = {
    column?: number;
    row?: number;
};
