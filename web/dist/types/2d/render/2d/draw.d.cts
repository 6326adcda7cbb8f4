/**
 * @param {World} world
 * @param {StageOptions} options
 * @param {string[]} more
 */
export function checkRunOptions(world: World, options: StageOptions, more: string[]): void;
/**
 * Paints a world, at its draw pose. It never clears, honours the current transform and restores the context.
 * @param {Context} ctx
 * @param {World} world
 * @param {DrawOptions} [options]
 */
export function draw(ctx: Context, world: World, options?: DrawOptions): void;
/**
 * Adds a shape, or a body at its draw pose, to the current path. It neither begins the path nor paints it.
 * @param {Context} ctx
 * @param {import('../../geometry/2d/types.js').ShapeLike} shape
 */
export function trace(ctx: Context, shape: import("../../geometry/2d/types.cjs").ShapeLike): void;
/**
 * What `run` shows, and what the pointer does to it.
 * @param {World} world
 * @param {StageOptions} options
 * @param {{width: number, height: number}} size of the canvas
 */
export function createStage(world: World, options: StageOptions, size: {
    width: number;
    height: number;
}): {
    handle: {
        pointer: {
            x: number;
            y: number;
            down: boolean;
        };
    };
    point: (x: number, y: number, down: boolean) => unknown;
    release: () => unknown;
    /** @param {Surface} surface */
    compose(surface: Surface): Picture;
};
/**
 * `x, y` is the point of the world that shows at the canvas's centre.
 */
export type View = {
    x?: number;
    y?: number;
    zoom?: number;
};
export type DrawOptions = CommonDrawOptions & {
    view?: View;
};
export type StageOptions = DrawOptions & {
    drag?: boolean;
    renderer?: import("../frame.cjs").Renderer;
};
import type { World } from '../paint.cjs';
import type { Context } from '../paint.cjs';
import type { Surface } from '../paint.cjs';
import type { Picture } from '../paint.cjs';
import type { CommonDrawOptions } from '../paint.cjs';
