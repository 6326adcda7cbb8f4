// The public types of shapes and of answers about them, in 3D.

/** @typedef {{x: number, y: number, z: number}} Vector */
/** @typedef {Readonly<Vector> | readonly number[] | Float32Array | Float64Array} Point `{x, y, z}` or `[x, y, z]` */
/** @typedef {{array: ArrayLike<number>, itemSize: number}} Attribute a three.js `BufferAttribute` */
/** @typedef {readonly Point[] | ArrayLike<number> | Attribute} Points a list of points, or one flat list of numbers */
/** @typedef {{x: number, y: number, z: number, w: number}} Quaternion */
/** @typedef {Readonly<Quaternion> | readonly number[]} Turn `{x, y, z, w}` or `[x, y, z, w]` */

/** @typedef {{position?: Point, pos?: Point, center?: Point}} Held places a shape that has no `x` or `y` */
/**
 * What a compound's part may have of its own. It takes the rest from the body.
 * @typedef {{density?: number, friction?: number, restitution?: number, sensor?: boolean, tag?: string, color?: string}} PartMaterial
 */
/** @typedef {{x?: number, y?: number, z?: number, rotation?: Turn} & Held} Placement */
/** @typedef {{left: number, top: number, front: number}} Corner */
/** @typedef {{width: number, height: number, depth: number}} Sizes */

/** @typedef {Placement & {shape?: 'sphere', radius: number}} Sphere */
/** @typedef {Placement & Sizes & (({shape: 'box'} & Partial<Corner>) | ({shape?: undefined} & Corner))} Box */
/** @typedef {Placement & {shape: 'capsule', radius: number} & ({points: Points} | {height: number})} Capsule */
/** @typedef {Placement & {shape: 'hull', points: Points}} Hull */
/** @typedef {Placement & {shape: 'compound', parts: readonly (Shape & PartMaterial)[]}} Compound */
/** @typedef {Placement & {shape: 'cylinder' | 'cone', radius: number, height: number}} Cylinder along y */
/** @typedef {Placement & {shape: 'mesh' | 'solid', points: Points, indices?: ArrayLike<number> | Attribute | null}} Mesh */
/** @typedef {Placement & {shape: 'heightfield', heights: ArrayLike<number | null>, columns: number, cellSize: number}} Heightfield */
/** @typedef {Placement & {shape: 'voxels', cells: ArrayLike<number>, columns: number, rowCount: number, cellSize: number}} Voxels */

/** @typedef {Sphere | Box | Capsule | Hull | Compound | Cylinder | Mesh | Heightfield | Voxels} Shape */
/** @typedef {{triangle?: number, cell?: Vector}} Spot where on a mesh, a height field or voxels something lies */
/** @typedef {Readonly<Vector & {shape: string, index: number, removed: boolean}>} BodyLike */
/** @typedef {Shape | BodyLike | (Point & {shape?: undefined})} ShapeLike a shape, a body or a bare point */

/** @typedef {Vector & {nx: number, ny: number, nz: number, depth: number}} Contact the normal points from `a` to `b` */
/** @typedef {{ax: number, ay: number, az: number, bx: number, by: number, bz: number, distance: number}} Closest */
/**
 * The normal points out of the surface that was hit.
 * @typedef {Vector & {nx: number, ny: number, nz: number, distance: number, fraction: number} & Spot} Hit
 */
/** @typedef {Corner & Sizes & {right: number, bottom: number, back: number}} BoundingBox */
/** @typedef {Vector & {shape: 'sphere', radius: number}} BoundingBall */

export {};
