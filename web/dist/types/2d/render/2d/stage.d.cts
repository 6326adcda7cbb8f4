/** @import { Surface, World } from '../paint.js' */
/** @typedef {import('./draw.js').DrawOptions & {drag?: boolean, renderer?: import('../frame.js').Renderer}} StageOptions */
/** @typedef {{x: number, y: number, down: boolean}} Pointer */
/**
 * @param {World} world
 * @param {StageOptions} options
 * @param {string[]} more
 */
export function checkRunOptions(world: World, options: StageOptions, more: string[]): void;
/**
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
    locate: (result: Pointer, x: number, y: number) => void;
    point: (x: number, y: number, down: boolean) => unknown;
    release: () => unknown;
    compose(surface: Surface, seconds: number): import("../paint.cjs").Picture;
};
export type StageOptions = import("./draw.cjs").DrawOptions & {
    drag?: boolean;
    renderer?: import("../frame.cjs").Renderer;
};
export type Pointer = {
    x: number;
    y: number;
    down: boolean;
};
import type { World } from '../paint.cjs';
import type { Surface } from '../paint.cjs';
