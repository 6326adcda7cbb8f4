// The camera: its axes, perspective, and how it frames a world.
import { checkNumber, checkOptions, checkPoint, refusal } from '../../core/check.js';
import { boundingBox } from '../../geometry/questions.js';
import { cross, dot } from '../../geometry/vectors.js';
import { looksOf } from '../looks.js';
import { checkFollowed, freeShare } from './follow.js';

/** @import { Point } from '../../geometry/3d/types.js' */
/** @import { Surface, World } from '../paint.js' */
/**
 * With no yaw or pitch, and -y up, the camera looks along +z, with +x to its right.
 * @typedef {object} Camera
 * @property {Point} [target] the point at the canvas's centre
 * @property {number} [distance] from the target
 * @property {number} [yaw] moves the camera to its right, around the target
 * @property {number} [pitch] moves it up, to look down on the target
 * @property {number} [focalLength] the distance at which one unit of the world shows as one of the canvas
 * @property {Point} [up]
 * @property {import('../../world/body.js').Body | null} [follow] is kept as the target, and in sight of the camera
 */
/** @typedef {Required<Omit<Camera, 'follow'>> & Pick<Camera, 'follow'>} FullCamera */

const FIELDS = ['target', 'distance', 'yaw', 'pitch', 'focalLength', 'up', 'follow'];
/** A field of view of 35 degrees on a canvas 500 high, and 68 on one of 1080. */
const FOCAL_LENGTH = 800;
/** What is nearer than this share of the target's distance is cut away. */
const NEAR = 1e-3;
/** By default a camera that follows a body shows this many times its size. */
const SURROUNDINGS = 5;
const MIN_LENGTH = 1e-9;
const MAX_LENGTH = 1e12;

/** @type {(a: number[], s: number, b: number[], t: number) => number[]} */
export const mix = (a, s, b, t) => a.map((value, i) => value * s + b[i] * t);
/** @param {number[]} vector */
export function unit(vector) {
  const length = Math.hypot(...vector);
  return vector.map((value) => value / length);
}
/** @param {number[]} list */
const toPoint = ([x, y, z]) => ({ x, y, z });

/** @type {WeakMap<Camera, number>} the share of its distance at which `run` last showed a camera */
export const leashes = new WeakMap();

/** A checked camera. In its own frame x is to the right, y is down, and z is the depth. */
export class Lens {
  /**
   * @param {string} call
   * @param {Camera} camera
   * @param {number} [leash] the most of its distance that a camera which follows a body may have
   */
  constructor(call, camera = {}, leash = leashes.get(camera) ?? 1) {
    checkOptions(call, 'camera', camera, FIELDS);
    const { target = [0, 0, 0], focalLength = FOCAL_LENGTH, distance = focalLength, yaw = 0, pitch = 0 } = camera;
    this.focalLength = checkNumber(call, 'camera.focalLength', focalLength, MIN_LENGTH, MAX_LENGTH);
    /** The distance that was asked for. */
    this.range = checkNumber(call, 'camera.distance', distance, MIN_LENGTH, MAX_LENGTH);
    checkNumber(call, 'camera.yaw', yaw);
    checkNumber(call, 'camera.pitch', pitch);
    const up = unit(checkPoint(call, 'camera.up', camera.up ?? [0, -1, 0]));
    if (!Number.isFinite(up[0])) throw refusal(call, "camera.up's length", 'above 0', 0, RangeError);
    const across = Math.abs(up[0]) < 0.99 ? [1, 0, 0] : [0, up[0], 0];
    const side = unit(mix(across, 1, up, -dot(across, up)));
    const ahead = cross(up, side);
    const right = mix(side, Math.cos(yaw), ahead, Math.sin(yaw));
    const forward = mix(cross(up, right), Math.cos(pitch), up, -Math.sin(pitch));
    /** The axes that it would have with no yaw or pitch, but for up in place of down. */
    this.level = [side, up, ahead];
    /** Its axes in the world. */
    this.axes = [right, cross(forward, right), forward];
    const body = checkFollowed(call, camera.follow);
    const middle = checkPoint(call, 'camera.target', body?.drawPosition ?? target);
    const share = body ? Math.min(leash, freeShare(body, middle, mix(middle, 1, forward, -distance))) : 1;
    this.distance = share * distance;
    this.near = NEAR * this.distance;
    this.eye = mix(middle, 1, forward, -this.distance);
  }

  /**
   * A point of the world in the camera's frame.
   * @param {number[]} point
   */
  see(point) {
    const offset = mix(point, 1, this.eye, -1);
    return this.axes.map((axis) => dot(axis, offset));
  }

  /**
   * The point of the world, at a depth, that shows at `x, y` from the canvas's centre.
   * @param {number} x
   * @param {number} y
   * @param {number} depth
   */
  unproject(x, y, depth) {
    const [right, down, forward] = this.axes;
    return toPoint(mix(this.eye, 1, mix(mix(right, x, down, y), 1 / this.focalLength, forward, 1), depth));
  }
}

/**
 * Where a point shows, relative to the canvas's centre, and how long one unit looks there. Null behind the camera.
 * @param {Point} point
 * @param {Camera} [camera] by default it looks at the origin, from where the scale there is 1
 * @returns {{x: number, y: number, scale: number} | null}
 */
export function project(point, camera) {
  const lens = new Lens('project', camera);
  const [x, y, depth] = lens.see(checkPoint('project', 'point', point));
  const scale = lens.focalLength / depth;
  return depth > 0 ? { x: x * scale + 0, y: y * scale + 0, scale } : null;
}

/**
 * The least and the greatest corner of a box.
 * @param {any} box
 */
export const endsOf = ({ left, top, front, width, height, depth }) => [
  [left, top, front],
  [left + width, top + height, front + depth],
];

/**
 * The ends of the box around the bounds, or else around the bodies and the matter.
 * @param {World} world
 */
function extentOf(world) {
  const boxes = world.bounds ? [world.bounds] : world.bodies.map((body) => boundingBox(body));
  /** @type {number[][][]} */
  const ends = boxes.map(endsOf).concat((!world.bounds && looksOf(world).matter?.extents) || []);
  if (!ends.length) return null;
  return ends.reduce((a, b) =>
    [Math.min, Math.max].map((pick, end) => a[end].map((value, i) => pick(value, b[end][i]))),
  );
}

/**
 * The camera with every field given. Those that were left out frame the world from any side, with up against gravity.
 * @param {World} world
 * @param {Camera} camera
 * @param {{width: number, height: number}} size of the canvas
 * @returns {FullCamera}
 */
export function frameWorld(world, camera, { width, height }) {
  const { x, y, z } = /** @type {any} */ (world.gravity);
  const { yaw = 0, pitch = 0, focalLength = FOCAL_LENGTH } = camera;
  const up = camera.up ?? toPoint(x || y || z ? unit([0 - x, 0 - y, 0 - z]) : [0, -1, 0]);
  let { target, distance } = camera;
  const { follow } = camera;
  if (follow) target = follow.drawPosition;
  const extent = target && distance ? null : follow ? endsOf(boundingBox(follow)) : extentOf(world);
  if (extent) {
    const radius = Math.hypot(...mix(extent[0], 0.5, extent[1], -0.5)) * (follow ? SURROUNDINGS : 1);
    target ??= toPoint(mix(extent[0], 0.5, extent[1], 0.5));
    distance ??= radius * Math.hypot(1, (2 * focalLength) / (Math.min(width, height) || focalLength));
  }
  return { target: target ?? toPoint([0, 0, 0]), distance: distance ?? focalLength, yaw, pitch, focalLength, up };
}
