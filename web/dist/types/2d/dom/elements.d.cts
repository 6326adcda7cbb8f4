/**
 * Makes a body of each element, and on every animation frame updates the world and moves the elements by CSS
 * transforms. The world's bounds follow the container. It takes the place of any such loop on that container.
 * @param {HTMLElement} container
 * @param {World} world
 * @param {Iterable<Element>} elements
 * @param {ElementOptions} [options]
 * @returns {ElementLoop}
 */
export function runElements(container: HTMLElement, world: World, elements: Iterable<Element>, options?: ElementOptions): ElementLoop;
/**
 * a shape here is relative to the element's centre
 */
export type ElementBody = Partial<BodySettings> | BodyOptions;
export type ElementOptions = {
    /**
     * true by default
     */
    drag?: boolean | undefined;
    /**
     * options for
     * the bodies. A function is asked again, for its shape, when its element changes size
     */
    body?: ElementBody | ((element: any, index: number) => ElementBody | null | undefined | false) | undefined;
};
export type ElementLoop = {
    /**
     * in the order of the elements. Each has its element as `data`
     */
    bodies: ReturnType<World["add"]>[];
    /**
     * removes the bodies, and puts the elements and the bounds back as they were
     */
    stop: () => void;
};
import type { World } from '../world/world.cjs';
import type { BodySettings } from '../world/types.cjs';
import type { BodyOptions } from '../world/types.cjs';
