/** The passes of one frame, each of which is a list of instances or a layer. */
export class Passes {
    instances: Instances;
    palette: (color: string) => number;
    layer: Context;
    layerIsPainted: boolean;
    layerCount: number;
    footprints: Footprints;
    /** @type {Sheet[]} those that the instances so far show */
    slots: Sheet[];
    /**
     * @param {WebGL2RenderingContext} gl
     * @param {Frame} frame
     */
    begin(gl: WebGL2RenderingContext, { background, transform, pixel }: Frame): void;
    /**
     * The layer, cleared if this is its first use in a pass.
     * @param {{width: number, height: number}} size
     */
    openLayer({ width, height }: {
        width: number;
        height: number;
    }): Context;
    /**
     * @param {Programs} programs
     * @param {Frame} frame
     */
    drawInstances(programs: Programs, { transform }: Frame): void;
    /**
     * Draws the instances so far, and then the layer.
     * @param {Programs} programs
     * @param {Frame} frame
     */
    flush(programs: Programs, frame: Frame): void;
    /**
     * Grains are instances, and liquids and soft bodies are painted on the layer, over those.
     * @param {WebGL2RenderingContext} gl
     * @param {Programs} programs
     * @param {Frame} frame
     */
    addMatter({ canvas }: WebGL2RenderingContext, programs: Programs, frame: Frame): void;
    /**
     * @param {WebGL2RenderingContext} gl
     * @param {Programs} programs
     * @param {Frame} frame
     */
    addBodies({ canvas }: WebGL2RenderingContext, programs: Programs, frame: Frame): void;
    /**
     * @param {any} state
     * @param {import('../render/looks.js').Coat[]} coats
     * @param {number} index
     * @param {string} color
     * @param {number} [scale]
     */
    addCoats(state: any, coats: import("../render/looks.cjs").Coat[], index: number, color: string, scale?: number): void;
}
export type Programs = NonNullable<ReturnType<typeof import("./program.cjs").createPrograms>>;
import { Instances } from './instances.cjs';
import type { Context } from '../render/frame.cjs';
import { Footprints } from './footprints.cjs';
import type { Sheet } from '../render/sheets.cjs';
import type { Frame } from '../render/frame.cjs';
