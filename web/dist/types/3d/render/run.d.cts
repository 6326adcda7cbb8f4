/**
 * Updates and draws a world on every animation frame. The options are read afresh each frame, so they may be changed.
 * It takes the place of any loop that already runs on the canvas.
 * @param {HTMLCanvasElement | OffscreenCanvas} canvas
 * @param {World} world
 * @param {RunOptions} [options]
 * @returns {Loop}
 */
export function run(canvas: HTMLCanvasElement | OffscreenCanvas, world: World, options?: RunOptions): Loop;
export type Context = import("./paint.cjs").Context;
export type World = import("./paint.cjs").World;
export type Painter = (ctx: CanvasRenderingContext2D, seconds: number) => void;
export type LoopOptions = {
    /**
     * a CSS colour. With none the canvas is cleared, and the page shows through
     */
    background?: string | undefined;
    /**
     * draws under the bodies
     */
    before?: Painter | undefined;
    /**
     * draws over them
     */
    after?: Painter | undefined;
    /**
     * lets a swipe on the canvas, and the keys that the program asks about, scroll the page
     */
    scroll?: boolean | undefined;
};
export type RunOptions = LoopOptions & import("./3d/stage.cjs").StageOptions;
export type Controls = {
    /**
     * the `event.code` of each key that is down, such as 'ArrowLeft' and 'KeyW'
     */
    keys: Set<string>;
    /**
     * the keys whose press began since the last step, and 'Pointer' if a pointer's did
     */
    pressed: Set<string>;
    /**
     * every finger, pen or mouse that is down, in the order they came
     */
    pointers: import("./controls.cjs").Finger[];
    pause: () => void;
    /**
     * goes on from the pause, with no jump in time
     */
    resume: () => void;
    /**
     * ends the loop for good, and leaves the last frame on the canvas
     */
    stop: () => void;
};
export type Loop = Controls & ReturnType<typeof createStage>["handle"];
import { createStage } from './3d/stage.cjs';
