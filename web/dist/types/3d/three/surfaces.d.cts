/**
 * @param {string} call
 * @param {any} object
 * @param {any} toShape the matrix from the world
 * @returns {Surface[]}
 */
export function surfacesOf(call: string, object: any, toShape: any): Surface[];
/**
 * one mesh, or one instance of a mesh
 */
export type Surface = {
    geometry: any;
    /**
     * flat, in the frame of the shape
     */
    points: Float64Array;
    indices: Uint32Array;
    /**
     * if so, its triangles wind the other way
     */
    isMirrored: boolean;
};
