/**
 * @param {World} world
 * @returns {Shifter | undefined} nothing where it does not wrap
 */
export function shifterOf({ bounds }: World): Shifter | undefined;
/**
 * @param {World} world
 * @param {(geometry: Outline) => Record<string, any>} [boxOf]
 * @returns {Imager | undefined} nothing where it does not wrap
 */
export function imagerOf(world: World, boxOf?: (geometry: Outline) => Record<string, any>): Imager | undefined;
/**
 * gives the shifts of a box's other images
 */
export type Shifter = (middle: number[], half: number[]) => number[][];
/**
 * Gives a stand-in for `world.state` for each further place at which a body shows. It holds that body's draw pose alone.
 */
export type Imager = (index: number, style?: Record<string, any>) => any[];
import type { World } from './paint.cjs';
import type { Outline } from './looks.cjs';
