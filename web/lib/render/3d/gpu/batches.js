// Sorts a frame's props into batches, each of which is one mesh drawn many times.
import { withRoom } from '../../room.js';
import { mix } from '../camera.js';
import { farFirst } from '../far-first.js';
import { turned } from '../turns.js';
import { BALL_SIDES } from './meshes.js';
import { PROP_WORDS } from './shaders.js';

/** @import { Lens } from '../camera.js' */
/** @import { Cast, Group } from './cast.js' */
/** @import { Mesh } from './meshes.js' */
/**
 * @typedef {object} Batch
 * @property {Mesh} mesh
 * @property {number} first in `order`
 * @property {number} count
 * @property {number[] | undefined} ball around a chunk, from the eye
 */

/** How far, in pixels, a ball's outline may fall short of a circle. */
const FLATNESS = 0.35;
/** The largest radius, in pixels, that each level of detail can show. */
const LARGEST = BALL_SIDES.map((sides) => FLATNESS / (1 - Math.cos(Math.PI / sides)));

export class Batches {
  /** Places in the cast's table. */
  order = new Uint32Array(0);
  length = 0;
  /** @type {Batch[]} the opaque ones, and then the clear ones from far to near */
  list = [];
  count = 0;
  opaqueCount = 0;
  /** How far the farthest prop goes from the camera's target. */
  extent = 0;
  /** Whether `order` may differ from the last frame's, although the table does not. */
  isNew = true;
  #levels = new Uint8Array(0);
  /** A bit for each level that some prop has. */
  #used = 0;
  #distances = new Float32Array(0);

  /**
   * @param {Cast} cast
   * @param {Lens} lens
   * @param {number} density pixels of the bitmap to one unit of the canvas
   */
  update(cast, lens, density) {
    this.order = withRoom(this.order, cast.count);
    this.length = this.count = this.opaqueCount = 0;
    const before = this.#used;
    this.#measure(cast, lens, density);
    this.isNew = cast.clear.count > 0 || before !== this.#used || (before & (before - 1)) > 0;
    cast.opaque.forEach((group, { meshes }) => {
      if (meshes[0].isSolid) this.#addSolids(meshes, group);
      else for (let i = 0; i < group.count; i++) this.#addChunks(cast, lens, group.ids[i]);
    });
    this.opaqueCount = this.count;
    this.#addClear(cast, lens);
  }

  /**
   * @param {Cast} cast
   * @param {Lens} lens
   * @param {number} density
   */
  #measure({ count, balls, poses, stride }, { eye, axes, distance, focalLength }, density) {
    const levels = (this.#levels = withRoom(this.#levels, count));
    const distances = (this.#distances = withRoom(this.#distances, count));
    // Made numbers here, they are not checked again for each prop.
    const eyeX = +eye[0];
    const eyeY = +eye[1];
    const eyeZ = +eye[2];
    const aheadX = +axes[2][0];
    const aheadY = +axes[2][1];
    const aheadZ = +axes[2][2];
    const scale = focalLength * density;
    let extent = 0;
    let used = 0;
    for (let id = 0; id < count; id++) {
      const body = balls[3 * id] | 0;
      const reach = balls[3 * id + 1];
      const radius = balls[3 * id + 2] * scale;
      const x = poses[body] - eyeX;
      const y = poses[stride + body] - eyeY;
      const z = poses[2 * stride + body] - eyeZ;
      const squared = x * x + y * y + z * z;
      const fromTarget = squared + distance * (distance - 2 * (x * aheadX + y * aheadY + z * aheadZ));
      const room = extent - reach;
      if (room < 0 || fromTarget > room * room) extent = Math.sqrt(Math.abs(fromTarget)) + reach;
      const gap = (distances[id] = Math.sqrt(squared)) - reach;
      let level = 0;
      while (radius > 0 && level < LARGEST.length - 1 && radius > LARGEST[level] * gap) level++;
      levels[id] = level;
      used |= 1 << level;
    }
    this.#used = used;
    this.extent = extent;
  }

  /**
   * Makes a batch of what `order` has gained, or adds that to the last one.
   * @param {Mesh} mesh
   * @param {number} first
   * @param {number[]} [ball]
   */
  #close(mesh, first, ball) {
    const count = this.length - first;
    if (!count || !mesh.indices.length) return;
    const last = this.count > this.opaqueCount ? this.list[this.count - 1] : undefined;
    if (last?.mesh === mesh && !ball) return void (last.count += count);
    const batch = (this.list[this.count++] ??= { mesh, first, count, ball });
    batch.mesh = mesh;
    batch.first = first;
    batch.count = count;
    batch.ball = ball;
  }

  /** @type {(meshes: Mesh[], group: Group) => void} */
  #addSolids(meshes, { ids, count }) {
    const { order } = this;
    const levels = this.#levels;
    for (let level = 0; level < meshes.length; level++) {
      const first = this.length;
      let end = first;
      if (meshes.length === 1 || this.#used === 1 << level) {
        order.set(ids.subarray(0, count), first);
        end += count;
      } else if (this.#used & (1 << level)) {
        for (let i = 0; i < count; i++) if (levels[ids[i]] === level) order[end++] = ids[i];
      }
      this.length = end;
      this.#close(meshes[level], first);
    }
  }

  /** @type {(cast: Cast, lens: Lens, id: number) => void} a surface. One of several chunks is never a part */
  #addChunks({ moulds, words, floats, poses, stride }, { eye }, id) {
    const { meshes, update } = moulds[id];
    update?.();
    const first = this.length++;
    this.order[first] = id;
    if (meshes.length === 1) return this.#close(meshes[0], first);
    const pose = Array.from({ length: 7 }, (_, k) => poses[k * stride + words[PROP_WORDS * id + 3]] - (eye[k] ?? 0));
    const [scale, turn] = [floats[PROP_WORDS * id + 8], pose.slice(3)];
    for (const mesh of meshes) {
      const ball = /** @type {number[]} */ (mesh.ball);
      this.#close(mesh, first, [...mix(turned(turn, ball.slice(0, 3)), scale, pose, 1), ball[3] * scale]);
    }
  }

  /** @type {(cast: Cast, lens: Lens) => void} */
  #addClear(cast, lens) {
    const { ids, count } = cast.clear;
    const sorted = farFirst(count, (i) => this.#distances[ids[i]]);
    // Balls of one fineness make one batch, however they take turns.
    let level = 0;
    for (let i = 0; i < count; i++) level = Math.max(level, this.#levels[ids[i]]);
    for (let i = 0; i < count; i++) {
      const id = ids[sorted[i]];
      const { meshes } = cast.moulds[id];
      if (meshes[0].isSolid) {
        this.order[this.length++] = id;
        this.#close(meshes[level] ?? meshes[0], this.length - 1);
      } else this.#addChunks(cast, lens, id);
    }
  }
}
