/** @typedef {{readonly isObject3D: boolean}} Object3D a three.js object, such as a mesh, a group or a scene */
/**
 * @param {string} call
 * @param {any} object
 * @returns {any}
 */
export function checkObject3D(call: string, object: any): any;
export class Frame {
    /** @param {any} sample any three.js object */
    constructor(sample: any);
    mirrored: boolean;
    inverse: any;
    rotation: any;
    spare: any;
    /** @param {any} object or null, for the world's own frame */
    enter(object: any): this;
    /**
     * three.js takes every mirror to be one in x, which reverses turns about the other axes.
     * @param {any} quaternion
     */
    reflect(quaternion: any): any;
    /**
     * Changes both, in place.
     * @param {any} position
     * @param {any} quaternion
     */
    fromWorld(position: any, quaternion: any): void;
    /** @param {any} quaternion */
    rotationInWorld(quaternion: any): any;
}
/**
 * a three.js object, such as a mesh, a group or a scene
 */
export type Object3D = {
    readonly isObject3D: boolean;
};
