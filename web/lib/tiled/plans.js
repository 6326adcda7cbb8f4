// Adds planned bodies to a world, all or none.
import { CALL, messageOf } from './fields.js';

/** @typedef {import('../world/world.js').World} World */
/**
 * @typedef {object} Plan
 * @property {any} options for `world.add`
 * @property {string} where the part of the map that they are for
 * @property {number} [id] an object's
 */

/**
 * @param {World} world
 * @param {Plan} plan
 */
function add(world, { where, options }) {
  try {
    return world.add(options);
  } catch (cause) {
    const Kind = cause instanceof TypeError ? TypeError : RangeError;
    throw new Kind(`${CALL}: ${where} cannot be a body: ${messageOf(cause).replace(/^world\.add: /, '')}.`, { cause });
  }
}

/**
 * An empty world of the same engine, on which bodies are tried first. A refusal then leaves no trace in the real one,
 * and the engine alone judges which polygons are simple.
 * @param {World} world
 */
export function rehearsalFor(world) {
  // A game's subclass may need arguments, so go up to the class that it extends.
  let Engine = /** @type {any} */ (world.constructor);
  while (Object.getPrototypeOf(Engine).prototype?.add) Engine = Object.getPrototypeOf(Engine);
  /** @type {World} */
  const stage = new Engine();
  return {
    /** @param {Record<string, any>} shape */
    accepts(shape) {
      try {
        stage.remove(stage.add(/** @type {any} */ ({ ...shape, type: 'static' })));
        return true;
      } catch {
        return false;
      }
    },
    /** @param {Plan} plan */
    check: (plan) => stage.remove(add(stage, plan)),
    end: () => stage.destroy(),
  };
}

/**
 * @param {World} world
 * @param {Plan[]} plans
 */
export function addAll(world, plans) {
  const bodies = [];
  try {
    for (const plan of plans) bodies.push(add(world, plan));
  } catch (error) {
    for (const body of bodies) world.remove(body); // The world is full, or out of memory.
    throw error;
  }
  return bodies;
}
