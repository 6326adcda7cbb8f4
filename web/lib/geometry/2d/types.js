// The public types of shapes and of answers about them, in 2D.

/** @typedef {{x: number, y: number}} Vector */
/** @typedef {Readonly<Vector> | readonly number[] | Float32Array | Float64Array} Point `{x, y}` or `[x, y]` */
/** @typedef {{array: ArrayLike<number>, itemSize: number}} Attribute a three.js `BufferAttribute` */
/** @typedef {readonly Point[] | ArrayLike<number> | Attribute} Points a list of points, or one flat list of numbers */
/** @typedef {number} Turn an angle in radians; a positive one turns +x toward +y */

/** @typedef {{position?: Point, pos?: Point, center?: Point}} Held places a shape that has no `x` or `y` */
/**
 * What a compound's part may have of its own. It takes the rest from the body.
 * @typedef {{density?: number, friction?: number, restitution?: number, sensor?: boolean, tag?: string, color?: string}} PartMaterial
 */
/** @typedef {{x?: number, y?: number, angle?: number} & Held} Placement */
/** @typedef {Placement & {width: number, height: number, left?: number, top?: number}} Boxed */

/** @typedef {Placement & {shape?: 'circle', radius: number}} Circle */
/** @typedef {Boxed & {cornerRadius?: number} & ({shape: 'rect'} | {shape?: undefined, left: number, top: number})} Rect */
/** @typedef {Boxed & {shape: 'ellipse'}} Ellipse */
/** @typedef {{shape: 'capsule'} & (Boxed | (Placement & {points: Points, radius: number}))} Capsule */
/** @typedef {Placement & {shape: 'segment', points: Points}} Segment */
/** @typedef {Placement & {shape: 'polygon', points: Points, holes?: readonly Points[], cornerRadius?: number}} Polygon */
/** @typedef {Placement & {shape: 'chain', points: Points, loop?: boolean}} Chain */
/** @typedef {Placement & {shape: 'compound', parts: readonly (Part & PartMaterial)[]}} Compound */
/** @typedef {Circle | Rect | Ellipse | Capsule | Segment | Polygon | Chain | Compound} Part any shape but a tilemap */

/** @typedef {'solid' | 'oneWay' | 'slopeUp' | 'slopeDown' | (Part & {oneWay?: boolean})} Tile */
/**
 * @typedef {object} Tilemap
 * @property {'tilemap'} shape
 * @property {number} [left]
 * @property {number} [top]
 * @property {number} [x] the same as `left`
 * @property {number} [y] the same as `top`
 * @property {number} [angle] about its top left
 * @property {number | {width: number, height: number}} tileSize
 * @property {readonly (string | ArrayLike<number | string | null>)[]} rows
 * @property {Readonly<Record<string | number, Tile>>} [tiles] a shape here is relative to the tile's top left
 */

/** @typedef {Part | Tilemap} Shape */
/** @typedef {Readonly<Vector & {shape: string, index: number, removed: boolean}>} BodyLike */
/** @typedef {Shape | BodyLike | (Point & {shape?: undefined})} ShapeLike a shape, a body or a bare point */

/** @typedef {Vector & {nx: number, ny: number, depth: number}} Contact the normal points from `a` to `b` */
/** @typedef {{ax: number, ay: number, bx: number, by: number, distance: number}} Closest */
/**
 * The normal points out of the surface that was hit. A hit on a tilemap has a `column` and a `row`.
 * @typedef {Vector & {nx: number, ny: number, distance: number, fraction: number, column?: number, row?: number}} Hit
 */
/** @typedef {{left: number, top: number, right: number, bottom: number, width: number, height: number}} BoundingBox */
/** @typedef {Vector & {shape: 'circle', radius: number}} BoundingBall */
/** @typedef {{column?: number, row?: number}} Spot where on a tilemap something lies */

export {};
