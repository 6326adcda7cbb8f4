/** @typedef {import('../world/world.js').World} World */
/**
 * @param {string} call
 * @param {World} world
 * @returns {import('../render/looks.js').Looks & {revision: number}}
 */
export function checkWorld(call: string, world: World): import("../render/looks.cjs").Looks & {
    revision: number;
};
export type World = import("../world/world.cjs").World;
