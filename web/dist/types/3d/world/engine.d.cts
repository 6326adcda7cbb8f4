/** @type {{Matters?: new (engine: Engine) => import('../matter/matters.js').Matters}} the soft entries fill this in */
export const optional: {
    Matters?: new (engine: Engine) => import("../matter/matters.cjs").Matters;
};
/** @type {(call: string) => never} */
export const refuseMatter: (call: string) => never;
export class Engine {
    /** @param {number} capacity */
    constructor(capacity: number);
    /** @type {(Body | undefined)[]} by index; made when first asked for, and kept until the index is reused */
    handles: (Body | undefined)[];
    /** @type {(string | undefined)[]} */
    tags: (string | undefined)[];
    /** @type {unknown[]} */
    data: unknown[];
    /** What renderers need beyond the state. */
    looks: {
        /** @type {Geometry[]} */
        geometries: Geometry[];
        /** @type {(string | undefined)[]} */
        colors: (string | undefined)[];
        /** @type {(number | undefined)[]} of those that are scaled. Geometries and radii are not */
        scales: (number | undefined)[];
        radii: Float32Array<ArrayBuffer>;
        types: Uint8Array<ArrayBuffer>;
        revision: number;
        destroyed: boolean;
    };
    /** @type {Body[]} by side */
    walls: Body[];
    /** @type {Map<string, number>} */
    tagIds: Map<string, number>;
    /** @type {(string | undefined)[]} by their numbers */
    tagNames: (string | undefined)[];
    lastLabel: number;
    /** @type {Map<string, any[]>} the user's rules; see ignore.js */
    ignored: Map<string, any[]>;
    /** The size at which the rules of removed bodies are next dropped from those. */
    ignoredLimit: number;
    events: Events;
    joints: Joints;
    matter: import("../matter/matters.cjs").Matters | undefined;
    /** What the user has set, as it reads back. The values are frozen. */
    settings: {
        gravity: Readonly<import("../geometry/shapes.cjs").Geometry>;
        /** @type {Readonly<Record<string, any>> | null} */
        bounds: Readonly<Record<string, any>> | null;
        timeStep: number;
        timeScale: number;
        sleep: boolean;
    };
    /** The time that `update` has been given and has not yet stepped. */
    owed: number;
    /** Whether it was loaded with all that it needs to go on bit for bit. */
    resumed: boolean;
    /** Whether a step's listeners are running. */
    busy: boolean;
    /** @type {(Body | undefined)[]} during a load: the handles that go on, by index */
    heirs: (Body | undefined)[];
    /** The world in the core, or 0 once it is destroyed. */
    address: number;
    state: StateBuffer;
    /**
     * The address, for a call that needs the world to exist.
     * @param {string} call
     */
    open(call: string): number;
    /**
     * The same, for a call that a listener may not make.
     * @param {string} call
     */
    openIdle(call: string): number;
    destroy(): void;
    /** Makes it a new world, but for its listeners and what users may hold. Its bodies and joints must have been retired. */
    empty(): void;
    /**
     * A load numbers the tags anew, and a snapshot from before it has the old numbers.
     * @param {Pick<Engine, 'tagIds' | 'tagNames'>} other
     */
    takeLabels({ tagIds, tagNames }: Pick<Engine, "tagIds" | "tagNames">): void;
    /**
     * The bodies that are about to go, with their last values, as far as anyone could come to see them.
     * @param {(index: number) => unknown} stays
     */
    leaving(stays: (index: number) => unknown): {
        body: Body;
        record: import("./body.cjs").BodyRecord;
    }[];
    /** @param {number} capacity */
    grow(capacity: number): void;
    /**
     * Makes room for more bodies, in the core and here.
     * @param {number} count
     */
    reserve(count: number): void;
    /** A number for a new tag or group. */
    newLabel(): number;
    /** @param {string | undefined} tag */
    tagId(tag: string | undefined): number;
    /**
     * Puts the numbers of some tags in the inbox, and gives their address.
     * @param {readonly string[]} tags
     */
    sendTags(tags: readonly string[]): number;
    /**
     * The number of a tag, for a question: a tag that is new matches nothing.
     * @param {string} tag
     */
    knownTagId(tag: string): number;
    /**
     * A live body's `tags`.
     * @param {number} index
     */
    moreTags(index: number): string[];
    /**
     * A function that gives a live body's tag, or a list of all its tags where it has more.
     * @returns {(index: number) => import('./channel.js').Named}
     */
    tagReader(): (index: number) => import("./channel.cjs").Named;
    /**
     * The body that has this index or last had it, or a wall.
     * @param {number} index
     */
    handle(index: number): Body;
    /**
     * The image of a point that is on a body's side of the seam, where the bounds wrap.
     * @param {Body} body
     * @param {number[]} point
     */
    beside({ index, removed }: Body, point: number[]): number[];
    /** @param {Readonly<Record<string, any>> | null} bounds */
    placeWalls(bounds: Readonly<Record<string, any>> | null): void;
    /**
     * One of this world's bodies, which may have been removed.
     * @param {string} call
     * @param {string} field
     * @param {unknown} value
     * @param {string} [wanted]
     */
    checkBody(call: string, field: string, value: unknown, wanted?: string): Body;
    /**
     * One of its bodies that is still in it.
     * @param {string} call
     * @param {string} field
     * @param {unknown} value
     */
    checkLive(call: string, field: string, value: unknown): Body;
    /**
     * @param {string} call
     * @param {string} field
     * @param {unknown} value
     * @returns {string | Body}
     */
    checkSelector(call: string, field: string, value: unknown): string | Body;
    /**
     * @param {number} index
     * @param {Geometry} geometry
     * @param {number} scale
     */
    setGeometry(index: number, geometry: Geometry, scale: number): void;
    /**
     * @param {number} index
     * @param {number} type
     * @param {number} sensor
     */
    setKind(index: number, type: number, sensor: number): void;
    /**
     * Removes bodies, and then tells the listeners.
     * @param {Iterable<number>} indices
     */
    removeAll(indices: Iterable<number>): void;
    /** @param {number} index */
    remove(index: number): void;
}
export type Geometry = import("../geometry/shapes.cjs").Geometry;
import { Body } from './body.cjs';
import { Events } from './events.cjs';
import { Joints } from './joints.cjs';
import { StateBuffer } from './state.cjs';
