/** @typedef {{readonly isObject3D: boolean}} Object3D a three.js object, such as a mesh, a group or a scene */
/**
 * @param {string} call
 * @param {any} object
 * @returns {any}
 */
export function checkObject3D(call: string, object: any): any;
/**
 * Brings an object's world matrix up to date as a renderer would, also where a matrix was written with no notice.
 * @param {any} object
 * @returns {any} that matrix
 */
export function worldMatrixOf(object: any): any;
/**
 * The rigid part of a matrix, by Gram-Schmidt. Turning the matrix turns this alike, so an object that has followed a body
 * gives that body's pose. A mirror is taken to be one in x, as three.js takes it.
 * @param {any} matrix
 * @param {any} sample any three.js object
 */
export function poseOf(matrix: any, sample: any): any;
/**
 * An object's world matrix is `pose` times `stretch` times its own `scale`.
 * @param {any} object
 */
export function takeApart(object: any): {
    pose: any;
    stretch: any;
};
/**
 * A body's draw pose.
 * @param {any} state
 * @param {number} i
 * @param {any} position
 * @param {any} quaternion
 */
export function readPose(state: any, i: number, position: any, quaternion: any): void;
export function placementOf({ x, y, z }: any, quaternion: any): {
    x: any;
    y: any;
    z: any;
    rotation: {
        x: any;
        y: any;
        z: any;
        w: any;
    };
};
/**
 * a three.js object, such as a mesh, a group or a scene
 */
export type Object3D = {
    readonly isObject3D: boolean;
};
