export class GameBody extends CharacterBody {
    /** @returns {number | undefined} how many heights or voxels lie along x */
    get columns(): number | undefined;
    /** @returns {number | undefined} how many heights lie along z, or voxels along y */
    get rowCount(): number | undefined;
    /** @returns {number | undefined} */
    get cellSize(): number | undefined;
    /** @returns {Uint32Array | undefined} a copy of a mesh's */
    get indices(): Uint32Array | undefined;
    /** @returns {Float32Array | undefined} a copy of a height field's, as they are now */
    get heights(): Float32Array | undefined;
    /** @returns {Uint16Array | undefined} a copy of the voxels, as they are now */
    get cells(): Uint16Array | undefined;
    /**
     * NaN at a hole, and undefined outside the field.
     * @param {number} column
     * @param {number} row
     * @returns {number | undefined}
     */
    heightAt(column: number, row: number): number | undefined;
    /**
     * Changes a height at once, and wakes the bodies there.
     * @param {number} column
     * @param {number} row
     * @param {number | null} y `NaN` or `null` makes a hole
     */
    setHeight(column: number, row: number, y: number | null): void;
    /**
     * Undefined outside the grid.
     * @param {number} i
     * @param {number} j
     * @param {number} k
     * @returns {number | undefined}
     */
    voxel(i: number, j: number, k: number): number | undefined;
    /**
     * Changes a voxel at once, and wakes the bodies there.
     * @param {number} i
     * @param {number} j
     * @param {number} k
     * @param {number} value 0 is empty
     */
    setVoxel(i: number, j: number, k: number, value: number): void;
}
import { CharacterBody } from '../character.cjs';
