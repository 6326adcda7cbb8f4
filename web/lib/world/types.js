// The public types of worlds and bodies, in either dimension.

/** @typedef {import('./body.js').Body} Body */
/** @typedef {import('./joint.js').Joint} Joint */
/** @typedef {import('./joint.js').JointOptions} JointOptions */
/** @typedef {import('#dim/world/vehicles.js').Vehicle} Vehicle */
/** @typedef {import('#dim/world/vehicles.js').VehicleOptions} VehicleOptions */
/** @typedef {import('./rope.js').RopeOptions} RopeOptions */
/** @typedef {import('#dim/world/columns.js').Side} Side */
/** @typedef {import('#dim/geometry/types.js').Vector & import('#dim/world/columns.js').Normal} Place a point and a normal */

/**
 * @typedef {object} Material
 * @property {import('#dim/world/columns.js').BodyType} type
 * @property {number} density
 * @property {number} mass
 * @property {number} restitution from 0 to 1; a pair uses the larger
 * @property {number} friction a pair uses the square root of the product
 * @property {number} damping per second
 * @property {number} spinDamping per second
 * @property {number} gravityScale
 * @property {number} rollingFriction a pair uses the larger
 * @property {number} scale
 * @property {boolean} enabled
 * @property {import('#dim/world/columns.js').FixedRotation} fixedRotation
 * @property {readonly import('#dim/world/columns.js').Axis[]} fixedPosition
 * @property {boolean} physical of a character
 * @property {number} pushForce of a character
 * @property {boolean} sensor
 * @property {number} groundFriction the speed that it loses each second, for a view from above
 * @property {number} maxSlope of a character, in radians
 * @property {number} stepHeight of a character
 * @property {string | undefined} tag
 * @property {readonly string[]} tags more, which match wherever its tag does
 * @property {string | undefined} color
 * @property {any} data
 */
/** @typedef {Material & import('#dim/world/columns.js').Velocity} BodySettings */
/**
 * @typedef {object} BodyVectors as they are given
 * @property {import('#dim/geometry/types.js').Point} position
 * @property {import('#dim/geometry/types.js').Point} velocity
 * @property {import('#dim/geometry/types.js').Point | null} centerOfMass
 * @property {import('#dim/geometry/types.js').Point | null} surfaceVelocity
 * @property {import('#dim/world/columns.js').Torque | null} inertia
 * @property {import('#dim/geometry/types.js').Point | boolean} oneWay
 * @property {import('#dim/geometry/types.js').Point | null} gravity
 * @property {Field | null} field
 * @property {Water | null} water
 */
/** @typedef {{gravity?: import('#dim/geometry/types.js').Point, pull?: number, falloff?: number}} Field */
/** @typedef {{density?: number, drag?: number, flow?: import('#dim/geometry/types.js').Point}} Water */
/** @typedef {import('#dim/geometry/types.js').Shape & Partial<BodySettings & BodyVectors>} BodyOptions */
/**
 * @template T
 * @typedef {T extends unknown ? {[K in keyof T]: K extends 'tag' | 'color' ? T[K] | readonly string[] : NonNullable<T[K]> extends number ? number | ArrayLike<number> : T[K]} : never} PerBody
 */
/** @typedef {PerBody<BodyOptions & Partial<import('#dim/world/columns.js').TurnColumns>>} ManyOptions */

/** @typedef {'solid' | 'wrap' | 'open'} Edge */
/** @typedef {import('#dim/world/columns.js').Extent & {edges?: Edge | Partial<Record<Side, Edge>>}} Bounds */
/**
 * @typedef {object} WorldOptions
 * @property {import('#dim/geometry/types.js').Point} [gravity]
 * @property {Bounds | null} [bounds]
 * @property {number} [timeStep] in seconds; 1/60 by default
 * @property {number} [timeScale] multiplies the time that `update` is given; 1 by default
 * @property {boolean} [sleep]
 * @property {number} [capacity] how many bodies the columns of `state` hold before they are replaced
 */

/** @typedef {{buffer: ArrayBuffer, count: number, alive: Uint8Array} & Record<import('#dim/world/columns.js').ColumnName, Float32Array>} State */
/** @typedef {Record<'bodies' | 'awake' | 'contacts' | 'impacts' | 'held' | 'kineticEnergy' | 'bytes', number>} Stats */

/**
 * @typedef {object} StoredWorld the format of docs/format.md
 * @property {number} carom its version
 * @property {number} dimensions
 * @property {import('#dim/geometry/types.js').Vector} gravity
 * @property {Bounds | null} bounds
 * @property {number} timeStep
 * @property {number} timeScale
 * @property {boolean} sleep
 * @property {number} time
 * @property {(Record<string, any> | null)[]} bodies
 * @property {Record<string, any>[]} joints
 * @property {object[]} [ropes]
 * @property {object[]} [vehicles]
 * @property {Record<string, any>[]} [matter]
 * @property {unknown[][]} ignored
 * @property {unknown[][]} [rules]
 * @property {object} [resume]
 */

/** @import { Spot } from '#dim/geometry/types.js' */
/** @typedef {string | Body | import('../matter/matter.js').Matter} Selector a tag, or one body, soft body or liquid */
/** @typedef {Place & Spot & {speed: number, impulse: number, time: number, broke?: true, partA?: number, partB?: number}} Impact */
/** @typedef {Place & Spot & {body: Body, force: number, part?: number}} BodyContact */
/** @typedef {import('#dim/geometry/types.js').Hit & {body: Body, part?: number}} BodyHit */
/**
 * @typedef {object} Filter
 * @property {string | readonly string[]} [tag]
 * @property {Selector | readonly Selector[]} [exclude]
 * @property {boolean} [sensors]
 * @property {Body} [as] finds only what this body could hit
 */
/**
 * @typedef {object} Rule
 * @property {number} [friction]
 * @property {number} [restitution]
 * @property {boolean} [solid] false for events with no push; true for an exception to a wider rule or to `ignore`
 * @property {'a' | 'b'} [moves] the only one that is pushed
 * @property {number} [maxImpulse] of a blow. If that does not stop them, they pass through each other until they part
 */
/**
 * @typedef {object} Listeners
 * @property {(a: Body, b: Body, impact: Impact) => void} begin
 * @property {(a: Body, b: Body, impact: Impact) => void} hit
 * @property {(a: Body, b: Body) => void} end
 * @property {(body: Body) => void} sleep
 * @property {(body: Body) => void} wake
 * @property {(body: Body) => void} escape
 * @property {(body: Body) => void} add
 * @property {(body: Body) => void} remove
 * @property {(joint: Joint) => void} break
 * @property {(seconds: number) => void} step
 */

export {};
