/**
 * The gap between two surfaces: 0 when they touch, and minus the depth when they overlap.
 * @param {ShapeLike} a
 * @param {ShapeLike} b
 * @returns {number}
 */
export function distance(a: ShapeLike, b: ShapeLike): number;
/**
 * Where and how deeply two shapes overlap, or null. Moving `b` by `depth` along the normal parts them.
 * @param {ShapeLike} a
 * @param {ShapeLike} b
 * @returns {Contact | null}
 */
export function contact(a: ShapeLike, b: ShapeLike): Contact | null;
/**
 * The point of each surface that is nearest to the other, and their `distance`.
 * @param {ShapeLike} a
 * @param {ShapeLike} b
 * @returns {Closest}
 */
export function closest(a: ShapeLike, b: ShapeLike): Closest;
/**
 * Where a ray first enters a shape, or null. A ray that starts inside leaves with no hit.
 * @param {ShapeLike} shape
 * @param {Point} from
 * @param {Point} to
 * @returns {Hit | null}
 */
export function raycast(shape: ShapeLike, from: Point, to: Point): Hit | null;
/**
 * Where `a`, moved by `move`, first meets `b`, or null. From touching or overlapping, only a move inward hits.
 * @param {ShapeLike} a
 * @param {Point} move
 * @param {ShapeLike} b
 * @returns {Hit | null}
 */
export function sweep(a: ShapeLike, move: Point, b: ShapeLike): Hit | null;
/**
 * The tight box around a shape, with its sides along the axes.
 * @param {ShapeLike} shape
 * @returns {BoundingBox}
 */
export function boundingBox(shape: ShapeLike): BoundingBox;
/**
 * The smallest circle (in 3D, sphere) that holds a shape.
 * @param {ShapeLike} shape
 * @returns {BoundingBall}
 */
export function boundingBall(shape: ShapeLike): BoundingBall;
/**
 * A point turned about `centre`, or else about the origin.
 * @param {Point} point
 * @param {Turn} turn an angle in 2D, and a quaternion in 3D
 * @param {Point} [centre]
 * @returns {Vector}
 */
export function rotate(point: Point, turn: Turn, centre?: Point): Vector;
export function overlaps(a: ShapeLike, b: ShapeLike): boolean;
export function contains(shape: ShapeLike, point: Point): boolean;
import type { ShapeLike } from './2d/types.cjs';
import type { Contact } from './2d/types.cjs';
import type { Closest } from './2d/types.cjs';
import type { Point } from './2d/types.cjs';
import type { Hit } from './2d/types.cjs';
import type { BoundingBox } from './2d/types.cjs';
import type { BoundingBall } from './2d/types.cjs';
import type { Turn } from './2d/types.cjs';
import type { Vector } from './2d/types.cjs';
