/** @param {number[]} vector */
export function unit(vector: number[]): number[];
/**
 * Where a point shows, relative to the canvas's centre, and how long one unit looks there. Null behind the camera.
 * @param {Point} point
 * @param {Camera} [camera] by default it looks at the origin, from where the scale there is 1
 * @returns {{x: number, y: number, scale: number} | null}
 */
export function project(point: Point, camera?: Camera): {
    x: number;
    y: number;
    scale: number;
} | null;
/**
 * The camera with every field given. Those that were left out frame the world from any side, with up against gravity.
 * @param {World} world
 * @param {Camera} camera
 * @param {{width: number, height: number}} size of the canvas
 * @returns {FullCamera}
 */
export function frameWorld(world: World, camera: Camera, { width, height }: {
    width: number;
    height: number;
}): FullCamera;
/** @type {(a: number[], s: number, b: number[], t: number) => number[]} */
export const mix: (a: number[], s: number, b: number[], t: number) => number[];
/** @type {WeakMap<Camera, number>} the share of its distance at which `run` last showed a camera */
export const leashes: WeakMap<Camera, number>;
/** A checked camera. In its own frame x is to the right, y is down, and z is the depth. */
export class Lens {
    /**
     * @param {string} call
     * @param {Camera} camera
     * @param {number} [leash] the most of its distance that a camera which follows a body may have
     */
    constructor(call: string, camera?: Camera, leash?: number);
    focalLength: number;
    /** The distance that was asked for. */
    range: number;
    /** The axes that it would have with no yaw or pitch, but for up in place of down. */
    level: number[][];
    /** Its axes in the world. */
    axes: number[][];
    distance: number;
    near: number;
    eye: number[];
    /**
     * A point of the world in the camera's frame.
     * @param {number[]} point
     */
    see(point: number[]): number[];
    /**
     * The point of the world, at a depth, that shows at `x, y` from the canvas's centre.
     * @param {number} x
     * @param {number} y
     * @param {number} depth
     */
    unproject(x: number, y: number, depth: number): {
        x: number;
        y: number;
        z: number;
    };
}
export function endsOf({ left, top, front, width, height, depth }: any): any[][];
/**
 * With no yaw or pitch, and -y up, the camera looks along +z, with +x to its right.
 */
export type Camera = {
    /**
     * the point at the canvas's centre
     */
    target?: Point | undefined;
    /**
     * from the target
     */
    distance?: number | undefined;
    /**
     * moves the camera to its right, around the target
     */
    yaw?: number | undefined;
    /**
     * moves it up, to look down on the target
     */
    pitch?: number | undefined;
    /**
     * the distance at which one unit of the world shows as one of the canvas
     */
    focalLength?: number | undefined;
    up?: Point | undefined;
    /**
     * is kept as the target, and in sight of the camera
     */
    follow?: import("../../world/body.cjs").Body | null | undefined;
};
export type FullCamera = Required<Omit<Camera, "follow">> & Pick<Camera, "follow">;
import type { Point } from '../../geometry/3d/types.cjs';
import type { World } from '../paint.cjs';
