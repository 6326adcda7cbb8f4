// Cars on cast wheels. The core holds all that they are, so snapshots need nothing more; these are handles to it.
import * as C from '#built/constants.js';
import { checkBoolean, checkNumber, checkObject, refusal } from '../../core/check.js';
import { core, heap, sendFloats } from '../../core/instance.js';
import { axisAngle } from '../../geometry/3d/axis-angle.js';
import { turnOf } from '../../geometry/3d/turn.js';
import { rotate } from '../../geometry/questions.js';
import { pointOf } from '../../geometry/shapes.js';
import { cross, dot, product } from '../../geometry/vectors.js';
import { keepSelf, nameKind, unwrap } from '../handle.js';
import { vectorAt } from '../joint-options.js';
import { CONTROLS, readVehicle, unit, WHEEL_FIELDS, wheelAt } from './vehicle-options.js';

/** @typedef {import('../engine.js').Engine} Engine */
/** @typedef {import('../body.js').Body} Body */
/** @typedef {import('../../geometry/3d/types.js').Vector} Vector */
/** @typedef {import('../../geometry/3d/types.js').Quaternion} Quaternion */
/** @typedef {import('./vehicle-options.js').VehicleOptions} VehicleOptions */

/** How many numbers a wheel has in the `memory` of a file of version 2. The first are those that steps write. */
const MEMORY = 16;
const LARGEST_FLOAT = 3.4e38;

/** @type {WeakMap<Body, Map<number, Vehicle>>} by chassis and label; one that is removed may be restored */
const handles = new WeakMap();

/** @type {(engine: Engine, chassis: Body) => Float32Array | undefined} a view, good until the next call to the core */
function numbersOf(engine, chassis) {
  const at = chassis.removed ? 0 : core.carom_vehicle(engine.address, chassis.index) >>> 2;
  return at ? heap.f32.subarray(at, at + wheelAt(heap.f32[at + C.VEHICLE_WHEELS])) : undefined;
}

/** @type {(a: Quaternion, b: Quaternion) => Quaternion} */
const compose = (a, b) => turnOf(product(Object.values(a), Object.values(b)), 0);

/** What a vehicle and its wheels share. */
class Link {
  /**
   * @param {Engine} engine
   * @param {Body} chassis
   * @param {Float32Array} numbers
   */
  constructor(engine, chassis, numbers) {
    this.engine = engine;
    this.chassis = chassis;
    this.last = numbers;
  }

  live() {
    const numbers = numbersOf(this.engine, this.chassis);
    return numbers?.[C.VEHICLE_LABEL] === this.last[C.VEHICLE_LABEL] ? numbers : undefined;
  }

  read() {
    return this.live() ?? this.last;
  }

  /** @type {(place: number, value: number) => void} */
  write(place, value) {
    const numbers = this.live();
    if (!numbers || numbers[place] === Math.fround(value)) return;
    this.last.set(numbers);
    this.last[place] = value;
    core.carom_set_vehicle(this.engine.address, this.chassis.index, sendFloats(this.last));
  }
}

/** @type {(part: object) => [Link, number]} of a vehicle or a wheel, with where its floats start */
let linkOf;

class Part {
  /** @type {[Link, number]} */
  #link;

  static {
    linkOf = (part) => /** @type {Part} */ (unwrap(part)).#link;
  }

  /**
   * @param {unknown} link
   * @param {number} start
   */
  constructor(link, start) {
    this.#link = [/** @type {Link} */ (link), start];
    keepSelf(this);
  }

  get removed() {
    return !linkOf(this)[0].live();
  }
}

/** @type {(part: object, field: number) => number} */
function numberOf(part, field) {
  const [link, start] = linkOf(part);
  return link.read()[start + field];
}

/** @type {(part: object, field: number) => any} */
function vectorOf(part, field) {
  const [link, start] = linkOf(part);
  return pointOf(link.read(), start + field);
}

/** @type {(Class: Function, name: string, fields: Record<string, number[]>) => void} */
function defineFields(Class, name, fields) {
  nameKind(Class, name);
  for (const [field, [place, low, high]] of Object.entries(fields)) {
    const call = `${name.toLowerCase()}.${field}`;
    Object.defineProperty(Class.prototype, field, {
      get() {
        return high ? numberOf(this, place) : !!numberOf(this, place);
      },
      set(value) {
        const [link, start] = linkOf(this);
        link.write(
          start + place,
          high ? checkNumber(call, field, value, low, high) : +checkBoolean(call, field, value),
        );
      },
    });
  }
}

/** @typedef {Required<Omit<import('./vehicle-options.js').WheelOptions, 'at'>> & {readonly removed: boolean}} WheelFields */
/** @typedef {Record<'steer' | 'drive' | 'brake', number> & {readonly removed: boolean}} VehicleFields */

// These carry the tables' properties to the type checker.
const WheelPart = /** @type {new (link: unknown, start: number) => WheelFields} */ (/** @type {unknown} */ (Part));
const VehiclePart = /** @type {new (link: unknown, start: number) => VehicleFields} */ (/** @type {unknown} */ (Part));

export class Wheel extends WheelPart {
  /** @returns {Vector} */
  get at() {
    return vectorOf(this, C.WHEEL_AT);
  }

  get grounded() {
    return !!numberOf(this, C.WHEEL_GROUNDED);
  }

  /** How fast its tyre slides on the ground. */
  get slip() {
    return numberOf(this, C.WHEEL_SLIP);
  }

  /** @returns {Vector} of its centre */
  get drawPosition() {
    const [link, start] = linkOf(this);
    const numbers = link.read();
    const lift = numbers[start + C.WHEEL_LIFT];
    const centre = vectorAt(numbers, start + C.WHEEL_AT).map((part, i) => part + lift * numbers[C.VEHICLE_UP + i]);
    const { drawX, drawY, drawZ, drawRotation } = link.chassis;
    const { x, y, z } = rotate(centre, drawRotation);
    return { x: drawX + x, y: drawY + y, z: drawZ + z };
  }

  /** @returns {Quaternion} of a wheel that is modelled as it stands on a chassis that is not turned */
  get drawRotation() {
    const [link] = linkOf(this);
    const [up, forward] = [C.VEHICLE_UP, C.VEHICLE_FORWARD].map((field) => vectorAt(link.read(), field));
    const steered = compose(link.chassis.drawRotation, axisAngle(up, numberOf(this, C.WHEEL_TURN)));
    return compose(steered, axisAngle(cross(up, forward), numberOf(this, C.WHEEL_ROLL)));
  }
}

export class Vehicle extends VehiclePart {
  /**
   * Vehicles come from `world.vehicle`.
   * @param {any} link
   */
  constructor(link) {
    super(link, 0);
    /** @readonly @type {Body} */
    this.chassis = link.chassis;
    /** @readonly @type {readonly Wheel[]} */
    this.wheels = Object.freeze(
      Array.from({ length: link.last[C.VEHICLE_WHEELS] }, (_, i) => new Wheel(link, wheelAt(i))),
    );
  }

  /** @returns {Vector} */
  get forward() {
    return vectorOf(this, C.VEHICLE_FORWARD);
  }

  /** @returns {Vector} */
  get up() {
    return vectorOf(this, C.VEHICLE_UP);
  }

  /** @returns {Vector} toward the driver's left, in the chassis's frame */
  get axle() {
    return /** @type {any} */ (pointOf(unit(cross(Object.values(this.up), Object.values(this.forward)))));
  }

  /** The chassis's speed along `forward`, which is negative in reverse. */
  get speed() {
    const { vx, vy, vz, rotation } = this.chassis;
    return dot([vx, vy, vz], Object.values(rotate(this.forward, rotation)));
  }

  /** Takes the wheels away, and leaves the chassis. */
  remove() {
    const [link] = linkOf(this);
    const numbers = link.live();
    if (!numbers) return;
    link.last.set(numbers);
    core.carom_remove_vehicle(link.engine.address, link.chassis.index);
  }
}

defineFields(Vehicle, 'Vehicle', CONTROLS);
defineFields(Wheel, 'Wheel', WHEEL_FIELDS);

/**
 * @param {Engine} engine
 * @param {string} call
 * @param {unknown} body
 * @param {unknown} options
 */
export function addVehicle(engine, call, body, options) {
  const address = engine.open(call);
  const chassis = engine.checkBody(call, 'chassis', body);
  if (chassis.removed || chassis.index < 0) throw new TypeError(`${call}: the chassis is not in the world. Add one.`);
  if (numbersOf(engine, chassis)) throw new TypeError(`${call}: this chassis has a vehicle. Remove that first.`);
  const numbers = readVehicle(call, options, Object.values(engine.settings.gravity));
  const known = handles.get(chassis) ?? new Map();
  // A load keeps the handle of a chassis's last vehicle, where it fits.
  const isKept = engine.heirs[chassis.index] && known.get(known.size)?.wheels.length === numbers[C.VEHICLE_WHEELS];
  const label = (numbers[C.VEHICLE_LABEL] = isKept ? known.size : known.size + 1);
  core.carom_set_vehicle(address, chassis.index, sendFloats(numbers));
  if (!isKept) handles.set(chassis, known.set(label, new Vehicle(new Link(engine, chassis, numbers))));
  return /** @type {Vehicle} */ (known.get(label));
}

/** @param {Engine} engine */
export function listVehicles(engine) {
  /** @type {Vehicle[]} */
  const vehicles = [];
  for (let i = 0; engine.address && (i = core.carom_next_vehicle(engine.address, i)) !== C.NO_BODY; i++) {
    const chassis = engine.handle(i);
    vehicles.push(
      /** @type {Vehicle} */ (handles.get(chassis)?.get(numbersOf(engine, chassis)?.[C.VEHICLE_LABEL] ?? 0)),
    );
  }
  return vehicles;
}

/** @type {(part: any, names: string[]) => Record<string, unknown>} */
const pick = (part, names) => Object.fromEntries(names.map((name) => [name, part[name]]));

/**
 * @param {Vehicle} vehicle
 * @returns {object}
 */
export function vehicleToJSON(vehicle) {
  return {
    chassis: vehicle.chassis.index,
    ...pick(vehicle, ['forward', 'up', ...Object.keys(CONTROLS)]),
    wheels: vehicle.wheels.map((wheel) =>
      pick(wheel, ['at', ...Object.keys(WHEEL_FIELDS).filter((name) => name !== 'brake' || wheel.brake)]),
    ),
  };
}

/**
 * @param {Engine} engine
 * @param {string} call
 * @param {Body} chassis
 * @param {unknown} json
 */
export function vehicleFromJSON(engine, call, chassis, json) {
  const { chassis: _, memory, ...options } = checkObject(call, 'vehicle', json);
  const vehicle = addVehicle(engine, call, chassis, options);
  if (memory === undefined) return;
  const count = MEMORY * vehicle.wheels.length;
  if (!Array.isArray(memory) || memory.length !== count) throw refusal(call, 'memory', `a list of ${count}`, memory);
  for (let i = 0; i < count; i++) {
    const value = checkNumber(call, `memory[${i}]`, memory[i], -LARGEST_FLOAT, LARGEST_FLOAT);
    const field = C.WHEEL_LIFT + (i % MEMORY);
    if (field < C.WHEEL_FLOATS) linkOf(vehicle)[0].write(wheelAt(Math.floor(i / MEMORY)) + field, value);
  }
}
