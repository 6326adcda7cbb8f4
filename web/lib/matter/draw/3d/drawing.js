// Shows the matter of a 3D world, to the GPU as props and to the painter as specks. They find this as `looks.matter`.
import { mix } from '../../../render/3d/camera.js';
import { propsOf } from '../../../render/3d/gpu/props.js';
import { withRoom } from '../../../render/room.js';
import { boxOf, LIQUID, listShown, listSpots, shiftsOf, SPOT, spots } from '../places.js';
import { tonesOf } from '../tones.js';
import { skinOf } from './skin.js';
import { Specks } from './specks.js';

/** @import { Cast } from '../../../render/3d/gpu/cast.js' */
/** @import { Shown, Style } from '../places.js' */

/** A drop's radius, in spacings: that at which drops in a cubic lattice hide what is behind them. */
const DROP = Math.SQRT1_2;
const BALL = { shape: 'sphere' };

export class Drawing {
  /** @type {Shown[]} */
  #shown = [];
  #specks = new Specks();
  /** Where its props lie, as spots. */
  #places = new Float32Array(0);
  /** @type {{props: ReturnType<typeof propsOf>, scale: number, fill: string, end: number}[]} runs of those */
  #runs = [];

  /** @param {import('../../matters.js').Matters} matters */
  constructor(matters) {
    this.matters = matters;
  }

  /** The least and the greatest corner of the box around each soft body and liquid. */
  get extents() {
    return [...this.matters.byId.values()]
      .map(boxOf)
      .filter(([, half]) => half[0] >= 0)
      .map(([middle, half]) => [-1, 1].map((way) => mix(middle, 1, half, way)));
  }

  /**
   * Begins a frame.
   * @param {Style} style
   * @returns {boolean} whether a fill needs a 2D context
   */
  begin(style) {
    this.#shown = listShown(this.matters, style).filter(({ fill }) => fill);
    return this.#shown.some(({ fill }) => typeof fill !== 'string');
  }

  /** Lists its props, and gives their count. */
  listProps() {
    let end = 0;
    /** @param {ArrayLike<number>} more */
    const append = (more) => {
      (this.#places = withRoom(this.#places, end + more.length)).set(more, end);
      return (end += more.length) / SPOT;
    };
    this.#runs = this.#shown.map(({ matter, kind, fill }) => {
      if (kind <= LIQUID) {
        const scale = DROP * matter.spacing;
        const length = listSpots(matter, scale);
        return { props: propsOf(BALL), scale, fill, end: append(spots.subarray(0, length)) };
      }
      const { mould, middle, reach } = skinOf(matter);
      // Its reach grows by jumps, so that most frames keep the table.
      const prop = { ...propsOf(BALL)[0], mould, size: [1, 1, 1], reach: 2 ** Math.ceil(Math.log2(reach)) };
      const places = shiftsOf(matter).flatMap((shift) => [...mix(middle, 1, shift, 1), 0]);
      return { props: [prop], scale: 1, fill, end: append(places) };
    });
    return end / SPOT;
  }

  /**
   * Writes the poses of those, which are the last of a cast's.
   * @param {Cast} cast
   * @returns {unknown[]} all that their part of its table is made from
   */
  place({ poses, stride }) {
    const places = this.#places;
    const count = this.#runs.at(-1)?.end ?? 0;
    for (let k = 0; k < 7; k++) {
      const first = (k + 1) * stride - count;
      if (k > 2) poses.fill(+(k === 6), first, first + count);
      else for (let i = 0; i < count; i++) poses[first + i] = places[SPOT * i + k];
    }
    return this.#runs.flatMap(({ props: [{ mould, reach }], scale, fill, end }) => [mould, reach * scale, fill, end]);
  }

  /** @type {(cast: Cast, palette: (color: string) => number) => void} adds them to its table */
  enter(cast, palette) {
    const first = cast.stride - (this.#runs.at(-1)?.end ?? 0);
    let i = 0;
    for (const { props, scale, fill, end } of this.#runs) {
      for (const word = palette(fill); i < end; i++) cast.add(props, first + i, scale, word);
    }
  }

  /**
   * @param {import('../../../render/3d/shading.js').Easel} easel
   * @param {{width: number, height: number}} size of the canvas
   */
  listSpecks(easel, size) {
    const specks = this.#specks;
    specks.begin(easel, size);
    for (const { matter, kind, fill } of this.#shown) {
      const tones = tonesOf(easel.ctx, fill);
      if (kind <= LIQUID) specks.addDrops(matter, DROP * matter.spacing, tones);
      else {
        const { mesh, middle } = skinOf(matter);
        for (const shift of shiftsOf(matter)) specks.addTriangles(mesh, mix(middle, 1, shift, 1), tones);
      }
    }
    return specks.items.slice(0, specks.count);
  }
}
