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
 * @param {Lens} lens
 * @param {Surface} surface
 * @returns {Picture}
 */
export function compose(world: World, { debug, style, gpu, shadows }: DrawOptions, lens: Lens, surface: Surface): Picture;
/**
 * Draws a world at its draw pose. It never clears, honours the current transform and restores the
 * context. The fields that the camera leaves out frame the bounds, or else the bodies.
 * @param {Context} ctx
 * @param {World} world
 * @param {DrawOptions} [options]
 */
export function draw(ctx: Context, world: World, options?: DrawOptions): void;
/**
 * Adds what a camera sees of a shape or a body to the current path, about the origin, as `project` places points.
 * @param {Context} ctx
 * @param {import('../../geometry/3d/types.js').ShapeLike} shape
 * @param {Camera} [camera]
 */
export function trace(ctx: Context, shape: import("../../geometry/3d/types.cjs").ShapeLike, camera?: Camera): void;
export type SolidOptions = {
    camera?: Camera | undefined;
    /**
     * by default WebGL 2 draws where a graphics card does it. `true` takes any, and `false` none
     */
    gpu?: boolean | undefined;
    /**
     * whether WebGL draws them, as it does by default
     */
    shadows?: boolean | undefined;
};
export type DrawOptions = CommonDrawOptions & SolidOptions;
/**
 * by body
 */
export type Styles = (Record<string, any> | undefined)[];
import type { World } from '../paint.cjs';
import { Lens } from './camera.cjs';
import type { Surface } from '../paint.cjs';
import type { Picture } from '../paint.cjs';
import type { Context } from '../paint.cjs';
import type { Camera } from './camera.cjs';
import type { CommonDrawOptions } from '../paint.cjs';
