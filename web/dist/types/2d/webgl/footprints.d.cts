export class Footprints {
    rows: Int32Array<ArrayBuffer>;
    frame: Frame;
    size: {
        width: number;
        height: number;
    };
    /**
     * @param {Frame} frame
     * @param {{width: number, height: number}} size of the bitmap
     */
    begin(frame: Frame, size: {
        width: number;
        height: number;
    }): void;
    /**
     * Whether a body may lie on any of those that were marked.
     * @param {number} index
     * @param {Record<string, any> | undefined} style
     * @param {boolean} marks whether to mark it too
     * @param {any[]} [images] stand-ins for the state, where it is drawn again
     * @param {any} [state]
     * @returns {boolean}
     */
    meet(index: number, style: Record<string, any> | undefined, marks: boolean, images?: any[], state?: any): boolean;
    #private;
}
import type { Frame } from '../render/frame.cjs';
