// What a body has as a character.
import * as C from '#built/constants.js';
import { core, receiveFloats } from '../core/instance.js';
import { pointOf } from '../geometry/shapes.js';
import { bodyAccess } from '../world/body.js';

/** @typedef {import('../world/body.js').Body} Body */

/**
 * Calls the core about a body that is still in its world.
 * @param {any} body
 * @param {(...numbers: number[]) => number} action
 * @param {number[]} numbers
 */
export const ask = (body, action, ...numbers) =>
  body.removed ? undefined : action(bodyAccess.engineOf(body).address, body.index, ...numbers);

export class CharacterBody {
  /** @returns {Body | null} what a character stood on at the end of the last step, which may be a soft body */
  get ground() {
    const index = ask(this, core.carom_ground) ?? C.NO_BODY;
    const engine = bodyAccess.engineOf(/** @type {any} */ (this));
    return index === C.NO_BODY ? (engine.matter?.under(this) ?? null) : engine.handle(index);
  }

  get grounded() {
    return this.ground !== null;
  }

  /** @returns {import('#dim/geometry/types.js').Vector} against the gravity at this body: the way to jump */
  get up() {
    const { address } = bodyAccess.engineOf(/** @type {any} */ (this));
    const { index, removed } = /** @type {any} */ (this);
    const read = (/** @type {number} */ at) => core.carom_up(address, removed ? C.NO_BODY : index, at);
    return /** @type {any} */ (pointOf(address ? receiveFloats(C.DIM, read) : [0, -1, 0]));
  }

  /** Whether the last step left a character no room between solid bodies. */
  get crushed() {
    return !!ask(this, core.carom_crushed);
  }

  /** Lets a character fall through the one-way platform that it stands on. Gives whether it stands on one. */
  dropThrough() {
    const { type } = /** @type {any} */ (this);
    if (type !== 'character') throw new TypeError(`body.dropThrough: this body is ${type}. Call it on a character.`);
    return !!ask(this, core.carom_drop_through);
  }
}
