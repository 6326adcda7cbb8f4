/**
 * @param {World} world
 * @param {StageOptions} options
 * @param {string[]} more
 */
export function checkRunOptions(world: World, options: StageOptions, more: string[]): void;
/**
 * The camera's missing fields are filled in, in place, so that `project` agrees with the picture; a world with nothing
 * to frame yet is framed once it has.
 * @param {World} world
 * @param {StageOptions} options
 * @param {{width: number, height: number}} size of the canvas
 */
export function createStage(world: World, options: StageOptions, size: {
    width: number;
    height: number;
}): {
    handle: {
        pointer: Pointer;
        camera: import("./camera.cjs").FullCamera;
    };
    locate: (result: Pointer, x: number, y: number) => void;
    point: (x: number, y: number, down: boolean) => unknown;
    release(): void;
    /** @type {(surface: Surface, seconds: number) => Picture} */
    compose: (surface: Surface, seconds: number) => Picture;
};
/**
 * `orbit: false` keeps the pointer from turning the camera, and `drag: true` lets it pick up bodies.
 */
export type StageOptions = import("./draw.cjs").DrawOptions & {
    orbit?: boolean;
    drag?: boolean;
};
/**
 * `x, y, z` lies as deep as the camera's target, on the ray `from` the camera `to` far beyond it.
 */
export type Pointer = Vector & {
    down: boolean;
    from: Vector;
    to: Vector;
};
import type { World } from '../paint.cjs';
import type { Surface } from '../paint.cjs';
import type { Picture } from '../paint.cjs';
import type { Vector } from '../../geometry/3d/types.cjs';
