// The table of a world's props, which changes only with its looks, and the poses, which are copied a column at a time.
import { imagerOf } from '../../images.js';
import { colorOf, isShown, looksOf } from '../../looks.js';
import { withRoom } from '../../room.js';
import { columnsOf, poseIn } from '../pieces.js';
import { fillOf } from '../shading.js';
import { wheelsOf } from '../wheels.js';
import { propsOf } from './props.js';
import { PROP_WORDS, TABLE_WIDTH } from './shaders.js';

/** @import { World } from '../../paint.js' */
/** @import { Styles } from '../draw.js' */
/** @import { Mould } from './meshes.js' */
/** @typedef {{ids: Uint32Array, count: number}} Group places in the table */

/** @returns {Group} */
const createGroup = () => ({ ids: new Uint32Array(1), count: 0 });

/** @type {(length: number, row: number) => number} */
const inWholeRows = (length, row) => Math.ceil(length / row) * row;

export class Cast {
  count = 0;
  /** For each prop: its position and its body, its turn, and its size and colour. */
  words = new Uint32Array(0);
  floats = new Float32Array(0);
  /** For each prop: its body, how far it goes from that one's origin, and its radius if it is round. */
  balls = new Float32Array(0);
  /** @type {Mould[]} */
  moulds = [];
  /** @type {Map<Mould, Group>} the props that nothing shows through */
  opaque = new Map();
  clear = createGroup();
  /** Seven columns, each of `stride`: the bodies, the wheels, the bodies' images, and then the matter. */
  poses = new Float32Array(0);
  stride = 0;
  /** Counts the times that the table was made. */
  revision = 0;
  /** @type {unknown[]} what it was last made from */
  #sources = [];

  /**
   * @param {World} world
   * @param {Styles | undefined} styles
   * @param {(color: string) => number} palette
   */
  update(world, styles, palette) {
    const { state } = world;
    const looks = looksOf(world);
    const wheels = wheelsOf(world);
    const imager = imagerOf(world);
    /** @type {{index: number, pose: number[]}[]} */
    const images = [];
    for (let index = 0; imager && index < state.count; index++) {
      if (isShown(state, looks, index))
        for (const image of imager(index, styles?.[index])) images.push({ index, pose: poseIn(image, index) });
    }
    const others = [...wheels, ...images];
    const stride = (this.stride = state.count + others.length + (looks.matter?.listProps() ?? 0));
    this.poses = withRoom(this.poses, inWholeRows(7 * stride, TABLE_WIDTH));
    columnsOf(world).forEach((column, k) => {
      this.poses.set(column.subarray(0, state.count), k * stride);
      others.forEach(({ pose }, i) => (this.poses[k * stride + state.count + i] = pose[k]));
    });
    const sources = [looks.revision, state.count, styles, ...wheels.map(({ geometry }) => geometry)];
    for (const { index } of images) sources.push(index);
    sources.unshift(stride, ...(looks.matter?.place(this) ?? []));
    if (!styles && sources.every((source, i) => source === this.#sources[i])) return;
    this.#sources = sources;
    this.revision++;
    this.count = this.clear.count = 0;
    for (const group of this.opaque.values()) group.count = 0;
    for (let place = 0; place < stride; place++) {
      const i = place < state.count ? place : images[place - state.count - wheels.length]?.index;
      if (i === undefined) continue;
      const fill = fillOf(styles?.[i]);
      if (!isShown(state, looks, i) || (fill !== undefined && !fill)) continue;
      const scale = (looks.radii[i] || 1) * (looks.scales[i] ?? 1);
      this.add(
        propsOf(looks.geometries[i]),
        place,
        scale,
        palette(fill ?? colorOf(looks, i)),
        fill ? undefined : palette,
      );
    }
    wheels.forEach(({ geometry }, i) => this.add(propsOf(geometry), state.count + i, 1, 0, palette));
    looks.matter?.enter(this, palette);
    for (const [mould, { count }] of this.opaque) if (!count) this.opaque.delete(mould);
    this.moulds.length = this.count;
  }

  /**
   * @param {import('./props.js').Prop[]} props
   * @param {number} body
   * @param {number} scale
   * @param {number} bodyColor
   * @param {(color: string) => number} [palette] if its parts keep their own colours
   */
  add(props, body, scale, bodyColor, palette) {
    this.#reserve(this.count + props.length);
    const { words, floats, balls } = this;
    for (let i = 0; i < props.length; i++) {
      const { mould, position, turn, size, reach, color } = props[i];
      const word = color && palette ? palette(color) : bodyColor;
      if (!(word >>> 24)) continue;
      const id = this.count++;
      const at = PROP_WORDS * id;
      for (let k = 0; k < 4; k++) floats[at + 4 + k] = turn[k];
      for (let k = 0; k < 3; k++) {
        floats[at + k] = position[k] * scale;
        floats[at + 8 + k] = size[k] * scale;
      }
      words[at + 3] = body;
      words[at + 11] = word;
      balls[3 * id] = body;
      balls[3 * id + 1] = reach * scale;
      balls[3 * id + 2] = size[2] ? 0 : size[0] * scale;
      this.moulds[id] = mould;
      let group = word >>> 24 < 255 ? this.clear : this.opaque.get(mould);
      if (!group) this.opaque.set(mould, (group = createGroup()));
      group.ids = withRoom(group.ids, group.count + 1);
      group.ids[group.count++] = id;
    }
  }

  /** @param {number} count */
  #reserve(count) {
    if (3 * count <= this.balls.length) return;
    this.balls = withRoom(this.balls, 3 * count);
    this.words = withRoom(this.words, inWholeRows((PROP_WORDS * this.balls.length) / 3, 4 * TABLE_WIDTH));
    this.floats = new Float32Array(this.words.buffer);
  }
}
