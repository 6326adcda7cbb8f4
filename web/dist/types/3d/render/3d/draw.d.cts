/**
 * @param {World} world
 * @param {StageOptions} options
 * @param {string[]} more
 */
export function checkRunOptions(world: World, options: StageOptions, more: string[]): void;
/**
 * Paints a world from far to near, at its draw pose. It never clears, honours the current transform and restores the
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
/**
 * What `run` shows, and what the pointer does to it. The camera's missing fields are filled in, in place, so that
 * `project` agrees with the picture; a world with nothing to frame yet is framed once it has.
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
            down: boolean;
            from: {
                x: number;
                y: number;
                z: number;
            };
            to: {
                x: number;
                y: number;
                z: number;
            };
            x: number;
            y: number;
            z: number;
        };
        camera: Required<Camera>;
    };
    point: (x: number, y: number, down: boolean) => unknown;
    release: () => unknown;
    /** @param {Surface} surface */
    compose: (surface: Surface) => Picture;
};
export type DrawOptions = CommonDrawOptions & {
    camera?: Camera;
};
/**
 * `orbit: false` keeps the pointer from turning the camera, and `drag: true` lets it pick up bodies.
 */
export type StageOptions = DrawOptions & {
    orbit?: boolean;
    drag?: boolean;
};
import type { World } from '../paint.cjs';
import type { Context } from '../paint.cjs';
import type { Camera } from './camera.cjs';
import type { Surface } from '../paint.cjs';
import type { Picture } from '../paint.cjs';
import type { CommonDrawOptions } from '../paint.cjs';
