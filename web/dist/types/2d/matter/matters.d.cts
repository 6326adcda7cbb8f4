export class Matters {
    /** @param {Engine} engine */
    constructor(engine: Engine);
    /** @type {Map<number, Matter>} by id, in the order that they were added */
    byId: Map<number, Matter>;
    /** @type {Map<number, Matter>} those removed since the last step, whose touches are yet to end */
    leaving: Map<number, Matter>;
    /** @type {Map<number, Matter>} since the world was last emptied for a load: the handles that may go on */
    heirs: Map<number, Matter>;
    /** During a load: the id of the last that was read. */
    lastLoaded: number;
    /** @type {import('./soft.js').SoftBody | undefined} what `world.drag` holds */
    held: import("./soft.cjs").SoftBody | undefined;
    engine: import("../world/engine.cjs").Engine;
    /**
     * @param {number} id
     * @returns {Matter | undefined}
     */
    find(id: number): Matter | undefined;
    /**
     * @param {unknown} body
     * @returns {any} the soft body that a character stands on
     */
    under(body: unknown): any;
    /**
     * @template {Matter} T
     * @param {new (inside: unknown) => T} Class
     */
    list<T extends Matter>(Class: new (inside: unknown) => T): T[];
    /**
     * The handle of what the core has just made.
     * @template {Matter} T
     * @param {new (inside: unknown) => T} Class
     * @param {number} id
     * @param {import('./matter.js').Common} common
     * @returns {T}
     */
    adopt<T extends Matter>(Class: new (inside: unknown) => T, id: number, common: import("./matter.cjs").Common): T;
    /** @param {Matter} matter */
    remove(matter: Matter): void;
    /**
     * Call before the core destroys the world or, given a moment, goes back to that.
     * @param {ReturnType<Matters['save']>} [saved]
     */
    forget(saved?: ReturnType<Matters["save"]>): void;
    /**
     * @param {string} call
     * @param {Matter} matter which must be of this world
     * @param {string} [field]
     */
    idOf(call: string, matter: Matter, field?: string): number;
    /**
     * What stands for a value where a tag or a body is wanted, if it is matter.
     * @param {string} call
     * @param {string} field
     * @param {unknown} value
     * @returns {any}
     */
    selector(call: string, field: string, value: unknown): any;
    /** @param {(points: import('./points.js').Points, inside: Inside) => void} visit */
    each(visit: (points: import("./points.cjs").Points, inside: Inside) => void): void;
    /** @param {string} call */
    takeIn(call: string): void;
    /** @param {number} share */
    blend(share: number): void;
    /** Reads what a step has changed. */
    giveOutChanges(): void;
    /** @param {number} start the world's time when the step began */
    deliver(start: number): void;
    save(): {
        members: Map<any, any>;
        held: import("./soft.cjs").SoftBody | undefined;
    };
    /** @param {ReturnType<Matters['save']>} saved which `forget` has been given */
    restore({ members }: ReturnType<Matters["save"]>): void;
    /**
     * Its fields of a stored world.
     * @param {(owner: string, data: unknown) => Fields} dataOf
     */
    toJSON(dataOf: (owner: string, data: unknown) => Fields): {
        matter: any[];
    } | {
        matter?: undefined;
    };
    /**
     * Adds one from its stored form, but for its data.
     * @param {string} place
     * @param {unknown} stored
     */
    fromJSON(place: string, stored: unknown): Matter;
}
export type Engine = import("../world/engine.cjs").Engine;
export type Fields = Record<string, any>;
export type Kind = new (inside: unknown) => Matter;
/**
 * how one kind is stored, beyond its points and the options that all matter has
 */
export type StoredKind = {
    Class: Kind;
    /**
     * caches what a handle still tells once the core has let it go
     */
    keep: (matter: Matter) => unknown;
    write: (inside: Inside) => Fields;
    /**
     *   checks the fields, and makes it in the core, with those points. Gives its id
     */
    read: (engine: Engine, call: string, fields: Fields, points: Float32Array[], friction: number) => number;
};
import { Matter } from './matter.cjs';
import { Inside } from './matter.cjs';
