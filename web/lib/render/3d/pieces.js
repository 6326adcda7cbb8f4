// Lists the convex pieces of bodies in the camera's frame, and orders them from far to near.
import { core, heap, inbox } from '../../core/instance.js';
import { boundingBox } from '../../geometry/questions.js';
import { perGeometry } from '../looks.js';
import { shapeError, writeRecipe } from '../../geometry/recipe.js';
import { dot, mix } from './camera.js';

/** @import { Outline } from '../looks.js' */
/** @import { Lens } from './camera.js' */
/** @typedef {{normal: number[], offset: number, corners: number[][]}} Face */

/** How many of the largest fixed solids divide the order. Each takes a digit in base 3 of a rank that has 10 bits. */
const MAX_DIVIDERS = 6;

/**
 * @param {Outline} geometry a box or a hull
 * @returns {Face[]}
 */
function readFaces(geometry) {
  const floats = writeRecipe(geometry, 0);
  let at = core.carom_faces(inbox(0), floats) >>> 2;
  if (!at) throw shapeError('trace', geometry);
  const next = () => heap.f32[at++];
  const vector = () => [next(), next(), next()];
  return Array.from({ length: next() }, () => {
    const [normal, corners] = [vector(), Array.from({ length: next() }, vector)];
    return { normal, offset: dot(normal, corners[0]), corners };
  });
}

export const facesOf = perGeometry(readFaces);

/** Half the longest side of a piece's box. */
export const sizeOf = perGeometry((geometry) => {
  const { width, height, depth } = boundingBox(/** @type {any} */ (geometry));
  return Math.max(width, height, depth) / 2;
});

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

const placementOf = perGeometry(({ x = 0, y = 0, z = 0, rotation: turn = { x: 0, y: 0, z: 0, w: 1 } }) =>
  Float64Array.of(x, y, z, turn.x, turn.y, turn.z, turn.w),
);

/** The mean of a shape's points, or else its origin. */
const middleOf = perGeometry(({ points = [] }) => {
  let sum = [0, 0, 0];
  for (const { x, y, z } of points) sum = mix(sum, 1, [x, y, z], 1 / points.length);
  return sum;
});

export class Piece {
  pose = createPose();
  /** In the camera's frame. */
  middle = new Float64Array(3);
  /** @type {Outline} */
  geometry = {};
  /** Its body's index. */
  index = 0;
  /** @type {Record<string, any> | undefined} */
  style;

  /**
   * Whether a point of the camera's frame lies outside the plane of a face.
   * @param {Face} face
   * @param {Float64Array} point
   */
  isOutside({ normal, offset }, point) {
    const { pose } = this;
    let height = -offset;
    for (let axis = 0, row = 0; axis < 3; axis++, row += 4) {
      const along = pose[row] * normal[0] + pose[row + 1] * normal[1] + pose[row + 2] * normal[2];
      height += along * (point[axis] - pose[row + 3]);
    }
    return height > 0;
  }
}

export const EYE = new Float64Array(3);

/** A list that is filled anew for each frame, and keeps its pieces for the next. */
export class Pieces {
  /** @type {Piece[]} */
  items = [];
  count = 0;
  /** The frames of the world, and of the compounds that are being opened. */
  frames = [createPose()];
  keys = new BigUint64Array(0);

  /** @param {Lens} lens */
  begin({ axes, eye }) {
    this.count = 0;
    this.frames[0].set(axes.flatMap((axis) => [...axis, -dot(axis, eye)]));
  }

  /**
   * Adds a shape that lies at `placement`.
   * @param {Outline} geometry
   * @param {number} index
   * @param {Piece['style']} style
   * @param {number} level how many compounds hold it
   */
  add(geometry, index, style, level = 0) {
    const { parts } = geometry;
    if (parts) {
      applyPlacement((this.frames[level + 1] ??= createPose()), this.frames[level]);
      for (let i = 0; i < parts.length; i++) {
        placement.set(placementOf(parts[i]));
        this.add(parts[i], index, style, level + 1);
      }
      return;
    }
    const piece = (this.items[this.count++] ??= new Piece());
    const { pose, middle } = piece;
    applyPlacement(pose, this.frames[level]);
    const local = middleOf(geometry);
    for (let axis = 0, row = 0; axis < 3; axis++, row += 4) {
      middle[axis] = pose[row] * local[0] + pose[row + 1] * local[1] + pose[row + 2] * local[2] + pose[row + 3];
    }
    piece.geometry = geometry;
    piece.index = index;
    piece.style = style;
  }

  /**
   * The largest boxes and hulls of the bodies that are not dynamic, largest first. Among pieces of one size, depth is
   * the better guide.
   * @param {import('../looks.js').Looks} looks
   */
  dividers({ types, radii }) {
    let smallest = Infinity;
    for (let i = 0; i < this.count; i++) {
      const { geometry, index } = this.items[i];
      smallest = Math.min(smallest, geometry.shape === 'sphere' && !geometry.radius ? radii[index] : sizeOf(geometry));
    }
    /** @type {Piece[]} */
    const largest = [];
    for (let i = 0; i < this.count; i++) {
      const piece = this.items[i];
      const { shape } = piece.geometry;
      if (!types[piece.index] || (shape !== 'box' && shape !== 'hull')) continue;
      if (sizeOf(piece.geometry) < 2 * smallest) continue;
      let at = largest.length;
      while (at && sizeOf(largest[at - 1].geometry) < sizeOf(piece.geometry)) at--;
      if (at < MAX_DIVIDERS) largest.splice(at, 0, piece);
      if (largest.length > MAX_DIVIDERS) largest.pop();
    }
    return largest;
  }

  /**
   * The pieces' places in `items`, from far to near, as the even entries of a list.
   *
   * Depth alone would paint a floor over what rests on its far half. A ray from the eye crosses each face that it can
   * see only inward, so what lies outside one of those faces' planes comes after the solid, and the rest before it.
   * @param {import('../looks.js').Looks} looks
   */
  order(looks) {
    const { count, items } = this;
    if (this.keys.length < count) this.keys = new BigUint64Array(2 * count);
    const words = new Uint32Array(this.keys.buffer);
    const floats = new Float32Array(this.keys.buffer);
    const dividers = this.dividers(looks);
    const seen = dividers.map((piece) => facesOf(piece.geometry).filter((face) => piece.isOutside(face, EYE)));
    for (let i = 0; i < count; i++) {
      const { middle } = items[i];
      let rank = 0;
      for (let k = 0; k < dividers.length; k++) {
        let side = dividers[k] === items[i] ? 1 : 0;
        for (let f = 0; !side && f < seen[k].length; f++) if (dividers[k].isOutside(seen[k][f], middle)) side = 2;
        rank = 3 * rank + side;
      }
      // The bits of a positive float rise with it. Its top 22 follow the rank.
      floats[2 * i] = Math.max(middle[2], 0);
      const nearness = 0x7fffffff - words[2 * i];
      words[2 * i + 1] = (rank << 22) | (nearness >> 9);
      words[2 * i] = i;
    }
    this.keys.subarray(0, count).sort();
    return words;
  }
}
