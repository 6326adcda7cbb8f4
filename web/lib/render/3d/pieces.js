// Lists the convex pieces of bodies, in the camera's frame.
import { dot } from '../../geometry/vectors.js';
import { imagerOf } from '../images.js';
import { colorOfPart, looksOf, perGeometry } from '../looks.js';
import { mix } from './camera.js';
import { isSurface } from './facets.js';
import { sceneryOf } from './scenery.js';

/** @import { Outline } from '../looks.js' */
/** @import { Lens } from './camera.js' */
/** @import { Face } from './faces.js' */

/** A pose is a rotation's three rows, each followed by that axis's translation. */
const createPose = () => new Float64Array(12);

/** A position and a quaternion, for `applyPlacement`. */
export const placement = new Float64Array(7);

/**
 * Sets `pose` to `placement` within `parent`.
 * @param {Float64Array} pose
 * @param {Float64Array} parent
 */
function applyPlacement(pose, parent) {
  const x = placement[3];
  const y = placement[4];
  const z = placement[5];
  const w = placement[6];
  for (let row = 0; row < 12; row += 4) {
    const a = parent[row];
    const b = parent[row + 1];
    const c = parent[row + 2];
    pose[row] = a + 2 * (b * (x * y + z * w) + c * (x * z - y * w) - a * (y * y + z * z));
    pose[row + 1] = b + 2 * (a * (x * y - z * w) + c * (y * z + x * w) - b * (x * x + z * z));
    pose[row + 2] = c + 2 * (a * (x * z + y * w) + b * (y * z - x * w) - c * (x * x + y * y));
    pose[row + 3] = a * placement[0] + b * placement[1] + c * placement[2] + parent[row + 3];
  }
}

export const placementOf = perGeometry(({ x = 0, y = 0, z = 0, rotation: turn = { x: 0, y: 0, z: 0, w: 1 } }) =>
  Float64Array.of(x, y, z, turn.x, turn.y, turn.z, turn.w),
);

/** The mean of a shape's points, or else its origin. */
const middleOf = perGeometry(({ points = [] }) => {
  let sum = [0, 0, 0];
  for (const { x, y, z } of points) sum = mix(sum, 1, [x, y, z], 1 / points.length);
  return sum;
});

export const EYE = new Float64Array(3);

export class Piece {
  pose = createPose();
  scale = 1;
  /** In the camera's frame. */
  middle = new Float64Array(3);
  /** Its body's origin, likewise. */
  origin = new Float64Array(3);
  /** Whether it is its body's first. */
  isFirst = true;
  /** @type {Outline} */
  geometry = {};
  /** Its body's index. */
  index = 0;
  /** @type {Record<string, any> | undefined} */
  style;
  /** @type {string | undefined} that of its part */
  color;

  get isRound() {
    const { shape } = this.geometry;
    return shape === 'sphere' || shape === 'capsule';
  }

  /**
   * Puts a point of its own frame in the camera's.
   * @param {Float64Array} result
   * @param {ArrayLike<number>} point
   */
  see(result, point) {
    const { pose, scale } = this;
    for (let axis = 0, row = 0; axis < 3; axis++, row += 4) {
      result[axis] =
        (pose[row] * point[0] + pose[row + 1] * point[1] + pose[row + 2] * point[2]) * scale + pose[row + 3];
    }
  }

  /**
   * How far a point of the camera's frame lies outside the plane of a face.
   * @param {Face} face
   * @param {Float64Array} point
   */
  heightOf({ normal, offset }, point) {
    const { pose } = this;
    let height = -offset * this.scale;
    for (let axis = 0, row = 0; axis < 3; axis++, row += 4) {
      const along = pose[row] * normal[0] + pose[row + 1] * normal[1] + pose[row + 2] * normal[2];
      height += along * (point[axis] - pose[row + 3]);
    }
    return height;
  }

  /** @type {(face: Face, point: Float64Array) => boolean} */
  isOutside(face, point) {
    return this.heightOf(face, point) > 0;
  }

  /** Its face that the camera sees, if it is one of a surface's. */
  get front() {
    return /** @type {Face[] | undefined} */ (this.geometry.faces)?.find((face) => this.isOutside(face, EYE));
  }
}

export const POSE_COLUMNS = ['drawX', 'drawY', 'drawZ', 'drawQx', 'drawQy', 'drawQz', 'drawQw'];

/** @type {(world: import('../paint.js').World) => Float32Array[]} in the order of `placement` */
export const columnsOf = ({ state }) => POSE_COLUMNS.map((name) => /** @type {any} */ (state)[name]);

/** @type {(image: any, index: number) => number[]} a body's pose in a stand-in for the state */
export const poseIn = (image, index) => POSE_COLUMNS.map((name) => image[name][index]);

/**
 * Gives a function that adds a body to a list, with its images where the bounds wrap.
 * @param {Pieces} pieces
 * @param {import('../paint.js').World} world
 * @returns {(index: number, style: Record<string, any> | undefined) => void}
 */
export function bodyAdder(pieces, world) {
  const [looks, columns, imager] = [looksOf(world), columnsOf(world), imagerOf(world)];
  return (i, style) => {
    for (let k = 0; k < columns.length; k++) placement[k] = columns[k][i];
    pieces.add(looks.geometries[i], i, style, looks.scales[i]);
    if (!imager) return;
    for (const image of imager(i, style)) {
      placement.set(poseIn(image, i));
      pieces.add(looks.geometries[i], i, style, looks.scales[i]);
    }
  };
}

/** A list that is filled anew for each frame, and keeps its pieces for the next. */
export class Pieces {
  /** @type {Piece[]} */
  items = [];
  count = 0;
  /** The frames of the world, and of the compounds that are being opened. */
  frames = [createPose()];
  /** The body in hand. */
  index = 0;
  first = 0;
  scale = 1;
  /** @type {Piece['style']} */
  style;
  distance = 0;
  range = 0;
  /** How far to the side, and up or down, the canvas shows for each unit of depth. */
  slopes = [Infinity, Infinity];

  /**
   * @param {Lens} lens
   * @param {{width: number, height: number}} [size] of the canvas
   */
  begin({ axes, eye, distance, range, focalLength }, size) {
    this.count = 0;
    this.frames[0].set(axes.flatMap((axis) => [...axis, -dot(axis, eye)]));
    this.distance = distance;
    this.range = range;
    this.slopes = [size?.width, size?.height].map((side) => (side || Infinity) / 2 / focalLength);
  }

  /**
   * Adds a body that lies at `placement`.
   * @param {Outline} geometry
   * @param {number} index
   * @param {Piece['style']} style
   * @param {number} [scale]
   */
  add(geometry, index, style, scale = 1) {
    this.index = index;
    this.first = this.count;
    this.style = style;
    this.scale = scale;
    this.#open(geometry, 0, undefined);
  }

  /**
   * @param {Outline} geometry
   * @param {number} level how many compounds hold it
   * @param {string | undefined} color
   */
  #open(geometry, level, color) {
    const { parts } = geometry;
    const pose = (this.frames[level + 1] ??= createPose());
    applyPlacement(pose, this.frames[level]);
    if (isSurface(geometry)) return this.#openSurface(geometry, pose, color);
    if (!parts) return void this.#push(geometry, pose, middleOf(geometry), color);
    for (let i = 0; i < parts.length; i++) {
      placement.set(placementOf(parts[i]));
      for (let axis = 0; axis < 3; axis++) placement[axis] *= this.scale;
      this.#open(parts[i], level + 1, colorOfPart(parts[i]) ?? color);
    }
  }

  /**
   * @param {Outline} geometry
   * @param {Float64Array} pose
   * @param {string | undefined} color
   */
  #openSurface(geometry, pose, color) {
    const { distance, scale, slopes } = this;
    const offset = [-pose[3], -pose[7], distance - pose[11]];
    const target = [0, 1, 2].map((axis) => dot([pose[axis], pose[axis + 4], pose[axis + 8]], offset) / scale);
    for (const facet of sceneryOf(geometry, target, this.range / scale)) {
      const piece = this.#push(facet, pose, facet.middle, color);
      const size = facet.size * scale;
      const far = piece.middle[2] + size;
      const shows =
        Math.abs(piece.middle[0]) - size < far * slopes[0] && Math.abs(piece.middle[1]) - size < far * slopes[1];
      if (!shows || !piece.front) this.count--;
    }
  }

  /**
   * @param {Outline} geometry
   * @param {Float64Array} pose
   * @param {number[]} middle
   * @param {string | undefined} color
   */
  #push(geometry, pose, middle, color) {
    const piece = (this.items[this.count++] ??= new Piece());
    piece.pose.set(pose);
    piece.scale = this.scale;
    piece.see(piece.middle, middle);
    for (let axis = 0; axis < 3; axis++) piece.origin[axis] = this.frames[1][4 * axis + 3];
    piece.isFirst = this.count === this.first + 1;
    piece.geometry = geometry;
    piece.index = this.index;
    piece.style = this.style;
    piece.color = color;
    return piece;
  }
}

/** A world's own list. */
export const piecesOf = perGeometry(() => new Pieces());
