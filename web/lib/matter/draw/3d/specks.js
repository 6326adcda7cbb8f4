// The triangles and drops that the painter orders among the pieces of bodies. They are small, so each counts as lying at
// one depth.
import { dot } from '../../../geometry/vectors.js';
import { LIGHT } from '../../../render/3d/shading.js';
import { entryOf, ray } from '../../../render/3d/silhouette.js';
import { TURN } from '../../../render/paint.js';
import { withRoom } from '../../../render/room.js';
import { listSpots, SPOT, spots } from '../places.js';
import { FULL } from '../tones.js';
import { dropHidden } from './hidden.js';
import { area, measure } from './skin.js';

/** @import { Easel } from '../../../render/3d/shading.js' */
/** @import { Silhouette } from '../../../render/3d/silhouette.js' */
/** @typedef {(tone: number) => any} Tones */

/** A drop of a smaller radius, in CSS pixels, is left flat. */
const MIN_SHADED = 2;
/** No piece is painted around a speck, as none is around a joint's line. */
const PIECE = { geometry: { span: true } };

/** Points in the camera's frame. */
let seen = new Float32Array(0);

/** It has what order.js reads of a Silhouette. */
class Speck {
  piece = PIECE;
  left = 0.5;
  right = 0.5;
  top = 0.5;
  bottom = 0.5;
  near = 0.5;
  far = 0.5;
  stage = 0;
  next = 0;
  /** @type {Silhouette[] | undefined} */
  covers;
  /** Its middle on the canvas, and how far it goes from there. */
  x = 0.5;
  y = 0.5;
  radius = 0.5;
  /** On the canvas: x and y of each, of which a drop has none. */
  corners = [0.5];
  length = 0;
  /** @type {any} */
  color;
  /** @type {any} a drop's highlight */
  shine;

  /**
   * Whether it hides another, which is one of its kind or a piece; or whether that piece hides it.
   * @param {Easel} easel
   * @param {Silhouette | Speck} other
   * @param {boolean} isFront which of the two is asked
   */
  meets(easel, other, isFront) {
    if (other instanceof Speck) return this.far < other.far;
    const { points, length } = other.hull;
    for (let a = length - 2, b = 0; b < length; a = b, b += 2) {
      const x = points[b] - points[a];
      const y = points[b + 1] - points[a + 1];
      const outside = y * (this.x - points[a]) - x * (this.y - points[a + 1]);
      if (outside > this.radius * Math.sqrt(x * x + y * y)) return false;
    }
    ray[0] = this.x / easel.lens.focalLength;
    ray[1] = this.y / easel.lens.focalLength;
    return this.far < entryOf(easel, other.piece) === isFront;
  }

  /** @param {Easel} easel */
  paint({ ctx, pixel }) {
    const { x, y, radius, corners, length } = this;
    ctx.beginPath();
    for (let i = 0; i < length; i += 2) ctx[i ? 'lineTo' : 'moveTo'](corners[i], corners[i + 1]);
    if (!length) ctx.arc(x, y, radius, 0, TURN);
    ctx.fillStyle = this.color;
    ctx.fill();
    if (length) {
      // The page would show through the seams.
      ctx.closePath();
      ctx.strokeStyle = this.color;
      ctx.lineWidth = pixel;
      ctx.stroke();
    } else if (radius > MIN_SHADED * pixel) {
      ctx.beginPath();
      ctx.arc(x - 0.17 * radius, y - 0.2 * radius, 0.7 * radius, 0, TURN);
      ctx.fillStyle = this.shine;
      ctx.fill();
    }
  }
}

/** A list that is filled anew for each frame, and keeps its specks for the next. */
export class Specks {
  /** @type {Speck[]} */
  items = [];
  count = 0;
  lens = /** @type {Easel['lens']} */ ({});
  /** Half the canvas's width and height. */
  halves = [0, 0];
  pixel = 1;

  /**
   * @param {Easel} easel
   * @param {{width: number, height: number}} size of the canvas
   */
  begin({ lens, pixel }, { width, height }) {
    this.count = 0;
    this.lens = lens;
    this.pixel = pixel;
    this.halves = [width / 2 || Infinity, height / 2 || Infinity];
  }

  /**
   * Fills `seen`.
   * @param {Float32Array} points
   * @param {number} end
   * @param {number} stride
   * @param {number[]} origin of those
   */
  #see(points, end, stride, origin) {
    const offset = this.lens.see(origin);
    seen = withRoom(seen, end);
    this.lens.axes.forEach(([x, y, z], k) => {
      for (let at = 0; at < end; at += stride) {
        seen[at + k] = offset[k] + x * points[at] + y * points[at + 1] + z * points[at + 2];
      }
    });
  }

  /** @param {Speck} speck is kept if it shows */
  #keep(speck) {
    const width = this.halves[0];
    const height = this.halves[1];
    speck.near = speck.far;
    speck.stage = 0;
    speck.covers = undefined;
    if (speck.left < width && speck.right > -width && speck.top < height && speck.bottom > -height) this.count++;
  }

  /** @type {(particles: any, radius: number, tones: Tones) => void} */
  addDrops(particles, radius, tones) {
    const { near, focalLength } = this.lens;
    const [first, end] = [this.count, listSpots(particles, radius)];
    this.#see(spots, end, SPOT, [0, 0, 0]);
    for (let at = 0; at < end; at += SPOT) {
      const speck = (this.items[this.count] ??= new Speck());
      const scale = focalLength / (speck.far = seen[at + 2]);
      const x = (speck.x = seen[at] * scale);
      const y = (speck.y = seen[at + 1] * scale);
      const size = (speck.radius = radius * scale);
      speck.left = x - size;
      speck.right = x + size;
      speck.top = y - size;
      speck.bottom = y + size;
      speck.length = 0;
      speck.color = tones(FULL - 11);
      speck.shine = tones(FULL + 3);
      if (speck.far > near) this.#keep(speck);
    }
    const isOpaque = `${tones(FULL)}`.endsWith(',1)');
    if (isOpaque) this.count = dropHidden(this.items, first, this.count, this.halves, this.pixel);
  }

  /** @type {(mesh: import('../../../render/3d/gpu/meshes.js').Mesh, origin: number[], tones: Tones) => void} */
  addTriangles({ vertices, indices, hasBack }, origin, tones) {
    this.#see(vertices, vertices.length, 7, origin);
    for (let at = 0; at < indices.length; at += 3) {
      const first = 7 * indices[at];
      measure(seen, first, 7 * indices[at + 1], 7 * indices[at + 2]);
      const away = area[0] * seen[first] + area[1] * seen[first + 1] + area[2] * seen[first + 2];
      if (!(away < 0 || (hasBack && away > 0))) continue;
      const speck = (this.items[this.count] ??= new Speck());
      const light = (-Math.sign(away) * dot(area, LIGHT)) / Math.sqrt(dot(area, area)) + LIGHT[2];
      speck.color = tones(Math.round(FULL * (1 + light / 2)));
      this.#trace(speck, indices, at);
      if (speck.length) this.#keep(speck);
    }
  }

  /** @type {(speck: Speck, indices: ArrayLike<number>, at: number) => void} cuts a triangle at the near plane */
  #trace(speck, indices, at) {
    const { near, focalLength } = this.lens;
    const { corners } = speck;
    let length = 0;
    speck.far = 0;
    for (let i = 0, a = 7 * indices[at + 2], b; i < 3; i++, a = b) {
      b = 7 * indices[at + i];
      const share = (near - seen[a + 2]) / (seen[b + 2] - seen[a + 2]);
      for (let k = 0; k < 2 && share > 0 && share < 1; k++) {
        corners[length++] = ((seen[a + k] + (seen[b + k] - seen[a + k]) * share) * focalLength) / near;
      }
      for (let k = 0; k < 2 && seen[b + 2] >= near; k++) corners[length++] = (seen[b + k] * focalLength) / seen[b + 2];
      speck.far += Math.max(seen[b + 2], near) / 3;
    }
    speck.length = length;
    speck.left = speck.top = Infinity;
    speck.right = speck.bottom = -Infinity;
    speck.x = speck.y = 0;
    for (let i = 0; i < length; i += 2) {
      speck.left = Math.min(speck.left, corners[i]);
      speck.right = Math.max(speck.right, corners[i]);
      speck.top = Math.min(speck.top, corners[i + 1]);
      speck.bottom = Math.max(speck.bottom, corners[i + 1]);
      speck.x += (2 * corners[i]) / length;
      speck.y += (2 * corners[i + 1]) / length;
    }
    speck.radius = Math.max(speck.right - speck.left, speck.bottom - speck.top);
  }
}
