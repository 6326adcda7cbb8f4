/**
 * A new world of a class, from a stored one.
 * @template {World} T
 * @param {new () => T} Class
 * @param {unknown} stored
 */
export function opened<T extends World>(Class: new () => T, stored: unknown): T;
/** @type {(world: World) => Engine} also of a Proxy of one */
export let engineOf: (world: World) => Engine;
export class World {
    /**
     * A new world, from what `toJSON` gave or from its text.
     * @param {string | object} stored
     */
    static fromJSON(stored: string | object): World;
    /** @param {import('./types.js').WorldOptions} [options] */
    constructor(options?: import("./types.cjs").WorldOptions);
    /** @param {Point} value */
    set gravity(value: Point);
    /** @returns {Readonly<import('#dim/geometry/types.js').Vector>} */
    get gravity(): Readonly<import("../geometry/3d/types.cjs").Vector>;
    /** @param {import('./types.js').Bounds | null} value */
    set bounds(value: import("./types.cjs").Bounds | null);
    /** @returns {Readonly<Required<import('#dim/world/columns.js').Extent> & {edges: Record<import('./types.js').Side, import('./types.js').Edge>}> | null} */
    get bounds(): Readonly<Required<import("./3d/columns.cjs").Extent> & {
        edges: Record<import("./types.cjs").Side, import("./types.cjs").Edge>;
    }> | null;
    set timeStep(value: number);
    /** The length of a fixed step, in seconds. */
    get timeStep(): number;
    set timeScale(value: number);
    /** Multiplies the time that `update` is given. 0 pauses. */
    get timeScale(): number;
    set sleep(value: boolean);
    /** Whether bodies at rest fall asleep. */
    get sleep(): boolean;
    /** All the time that has been stepped, in seconds. */
    get time(): number;
    /** The live columns, by `body.index`. */
    get state(): import("./types.cjs").State;
    /** @returns {import('./types.js').Stats} */
    get stats(): import("./types.cjs").Stats;
    /** A new array of the live bodies. */
    get bodies(): import("./body.cjs").Body[];
    /**
     * The live body with this index, if there is one.
     * @param {number} index
     */
    body(index: number): import("./body.cjs").Body | undefined;
    /**
     * The indices of the live bodies with this tag, or of all.
     * @param {string} [tag]
     */
    indices(tag?: string): Uint32Array<ArrayBuffer>;
    /** @param {import('./types.js').BodyOptions | Body} options or a body to copy */
    add(options: import("./types.cjs").BodyOptions | Body): import("./body.cjs").Body;
    /**
     * Adds a body for each place in the options that are lists, and gives their indices.
     * @param {import('./types.js').ManyOptions} options
     */
    addMany(options: import("./types.cjs").ManyOptions): Uint32Array<any>;
    /** @param {Body} body */
    remove(body: Body): void;
    /** Removes every body. */
    clear(): void;
    /**
     * Advances by exactly this long, and then delivers the events.
     * @param {number} [seconds]
     */
    step(seconds?: number): void;
    /**
     * For animation frames: takes the fixed steps that are due, sets the draw pose, and gives the number of steps.
     * @param {number} seconds since the last frame
     */
    update(seconds: number): number;
    /**
     * For a loop of your own: sets the draw pose between the last two steps.
     * @param {number} fraction of the way, from 0 to 1
     */
    blend(fraction: number): void;
    /** Takes in what has been written to `state` at once, so that queries see it. */
    sync(): void;
    /**
     * Lets two tags or bodies pass through each other, with no events.
     * @param {Selector} a
     * @param {Selector} b
     * @param {boolean} [on]
     */
    ignore(a: Selector, b: Selector, on?: boolean): void;
    /**
     * Says how two tags or bodies meet, in place of what was said of those two before. Null removes the rule.
     * @param {Selector} a
     * @param {Selector} b
     * @param {import('./types.js').Rule | null} options
     */
    rule(a: Selector, b: Selector, options: import("./types.cjs").Rule | null): void;
    /** A new array of the live joints. */
    get joints(): import("./joint.cjs").Joint[];
    /**
     * Joins two bodies, or a body and the world. Anchors are given in world coordinates.
     * @param {Body} a
     * @param {Body | null} b
     * @param {import('./types.js').JointOptions} options
     */
    join(a: Body, b: Body | null, options: import("./types.cjs").JointOptions): import("./joint.cjs").Joint & {
        color: string | null | undefined;
        data: any;
    };
    /**
     * Puts a body on cast wheels, to drive as a car. 3D only.
     * @param {Body} chassis
     * @param {import('./types.js').VehicleOptions} options
     * @returns {import('./types.js').Vehicle}
     */
    vehicle(chassis: Body, options: import("./types.cjs").VehicleOptions): import("./types.cjs").Vehicle;
    /** A new array of the live vehicles. */
    get vehicles(): import("./3d/vehicles.cjs").Vehicle[];
    /**
     * Hangs a rope between two bodies. An end that is null is pinned to the world.
     * @param {Body | null} a
     * @param {Body | null} b
     * @param {import('./types.js').RopeOptions} [options]
     */
    rope(a: Body | null, b: Body | null, options?: import("./types.cjs").RopeOptions): {
        bodies: import("./body.cjs").Body[];
        joints: import("./joint.cjs").Joint[];
    };
    /**
     * Grabs the dynamic body under the point, or pulls the one that is held, and gives it. Null lets go. In 3D it grabs
     * along a ray, and holds the body at that distance along later ones.
     * @param {Point | null} point in 3D, where the ray starts
     * @param {Point} [to] in 3D, where it ends
     */
    drag(point: Point | null, to?: Point): import("./body.cjs").Body | null;
    /**
     * Listens for a type of event, of any bodies or only of those with the tags given. Gives a function that stops it.
     * @template {keyof Listeners} T
     * @param {T} type
     * @param {[Listeners[T]] | [Selector, Listeners[T]] | [Selector, Selector, Listeners[T]]} rest
     */
    on<T extends keyof Listeners>(type: T, ...rest: [Listeners[T]] | [Selector, Listeners[T]] | [Selector, Selector, Listeners[T]]): () => void;
    /**
     * The bodies that overlap a shape or a point.
     * @param {ShapeLike} shape
     * @param {Filter} [filter]
     */
    query(shape: ShapeLike, filter?: Filter): import("./body.cjs").Body[];
    /**
     * @param {ShapeLike} shape
     * @param {Filter} [filter]
     */
    nearest(shape: ShapeLike, filter?: Filter): {
        body: import("./body.cjs").Body;
        distance: number;
    } | null;
    /**
     * @param {Point} from
     * @param {Point} to
     * @param {Filter} [filter]
     * @returns {import('./types.js').BodyHit | null}
     */
    raycast(from: Point, to: Point, filter?: Filter): import("./types.cjs").BodyHit | null;
    /**
     * Each body's first hit, nearest first.
     * @param {Point} from
     * @param {Point} to
     * @param {Filter} [filter]
     */
    raycastAll(from: Point, to: Point, filter?: Filter): import("./types.cjs").BodyHit[];
    /**
     * @param {ShapeLike} shape
     * @param {Point} move
     * @param {Filter} [filter]
     */
    sweep(shape: ShapeLike, move: Point, filter?: Filter): import("./types.cjs").BodyHit | null;
    /**
     * Many rays at once. Both results are -1 for a miss.
     * @param {ArrayLike<number>} rays flat: from, to, from, to
     * @param {Filter} [filter]
     */
    castRays(rays: ArrayLike<number>, filter?: Filter): {
        fraction: Float32Array;
        index: Int32Array;
    };
    /**
     * Every overlapping pair, once, as a flat list of indices in the order of the tags.
     * @param {string} [tagA]
     * @param {string} [tagB]
     * @param {{within?: number}} [options] `within` adds the pairs whose gap is under that
     */
    pairs(tagA?: string, tagB?: string, options?: {
        within?: number;
    }): Uint32Array<ArrayBufferLike>;
    /**
     * Pushes the dynamic bodies within `radius` away from a point, and gives them. One at the point gains `speed`.
     * @param {Partial<import('#dim/geometry/types.js').Vector> & {radius: number, speed: number}} options
     * @param {Filter} [filter]
     */
    explode(options: Partial<import("../geometry/3d/types.cjs").Vector> & {
        radius: number;
        speed: number;
    }, filter?: Filter): import("./body.cjs").Body[];
    /**
     * Where a body will be after each of the next fixed steps, and what it will hit. The world is left as it is.
     * @param {Body} body
     * @param {import('./predict.js').PredictOptions} [options] how far to look, and velocities to try in place of its own
     */
    predict(body: Body, options?: import("./predict.cjs").PredictOptions): {
        path: Float32Array<ArrayBuffer>;
        hits: import("./predict.cjs").PredictedHit[];
    };
    /**
     * Moves everything, with the bounds and the joints to the world. Nothing wakes, and no event fires.
     * @param {Point} vector
     */
    shift(vector: Point): void;
    /** Whether it was loaded with all that it needs to go on bit for bit. */
    get resumed(): boolean;
    /**
     * @param {{data?: boolean}} [options] `data` also keeps a clone of every `data`
     * @returns {import('./snapshot.js').Snapshot} this moment, in memory, for `restore`
     */
    snapshot(options?: {
        data?: boolean;
    }): import("./snapshot.cjs").Snapshot;
    /**
     * Goes back to a snapshot, from which later steps repeat bit for bit.
     * @param {import('./snapshot.js').Snapshot} moment
     */
    restore(moment: import("./snapshot.cjs").Snapshot): void;
    /** 16 hexadecimal digits that are equal for equal simulations, on every machine. */
    checksum(): string;
    /**
     * The world in the stored format, for `JSON.stringify` and `World.fromJSON`.
     * @param {{resume?: boolean}} [options] `resume` adds what a copy needs to go on bit for bit
     */
    toJSON(options?: {
        resume?: boolean;
    }): import("./types.cjs").StoredWorld;
    /**
     * As `World.fromJSON`, but in place. Listeners stay, and so does the body of each index that is in both.
     * @param {string | object} stored
     */
    load(stored: string | object): void;
    /** Frees its memory now, and not at garbage collection. */
    destroy(): void;
    #private;
}
export type Body = import("./body.cjs").Body;
export type Point = import("../geometry/3d/types.cjs").Point;
export type ShapeLike = import("../geometry/3d/types.cjs").ShapeLike;
export type Filter = import("./types.cjs").Filter;
export type Selector = import("./types.cjs").Selector;
export type Listeners = import("./types.cjs").Listeners;
import { Engine } from './engine.cjs';
