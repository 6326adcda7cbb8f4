/**
 * @param {string} call
 * @param {World} world
 * @param {DrawOptions} options
 * @param {string[]} [more] further known options
 */
export function check(call: string, world: World, options: DrawOptions, more?: string[]): void;
/**
 * @param {World} world
 * @param {DrawOptions} options
 * @param {Surface} surface
 * @returns {Picture}
 */
export function compose(world: World, { view, debug, style }: DrawOptions, { width, height, pixel }: Surface): Picture;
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
import type { World } from '../paint.cjs';
import type { Surface } from '../paint.cjs';
import type { Picture } from '../paint.cjs';
import type { Context } from '../paint.cjs';
import type { CommonDrawOptions } from '../paint.cjs';
