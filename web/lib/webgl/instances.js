// Turns bodies into the instances that program.js draws.
import { LINE_WIDTH, perGeometry } from '../render/looks.js';
import { ELLIPSE, FRAME_STEPS, ROUND_BOX, ROW, SPRITE, WORDS } from './program.js';

/** @import { Looks, Outline } from '../render/looks.js' */
/** @import { Sheet } from '../render/sheets.js' */

/** A dent that is less than this share of a polygon's thickness is a rounding error in a straight edge. */
const STRAIGHT = 1e-6;

/**
 * Appends a polygon's slices, unless it is concave.
 * @param {number[]} list
 * @param {number[][]} points
 */
function slice(list, points) {
  const corners = points.filter(([x, y], i) => x !== points.at(i - 1)?.[0] || y !== points.at(i - 1)?.[1]);
  const middle = [0, 1].map((axis) => corners.reduce((sum, corner) => sum + corner[axis], 0) / corners.length);
  /** @type {(i: number, point: number[]) => number} how far a point lies to one side of an edge */
  const side = (i, [x, y]) => {
    const [[ax, ay], [bx, by]] = [corners[i], corners[(i + 1) % corners.length]];
    return ((bx - ax) * (y - ay) - (by - ay) * (x - ax)) / Math.hypot(bx - ax, by - ay);
  };
  const winding = Math.sign(side(0, middle));
  const nearest = corners.reduce((least, _, i) => Math.min(least, winding * side(i, middle)), Infinity);
  const isConvex = corners.every((_, i) => winding * side(i, corners[(i + 2) % corners.length]) > -STRAIGHT * nearest);
  if (!isConvex || !(nearest > 0)) return false;
  corners.forEach((corner, i) => list.push(...middle, ...corner, ...corners[(i + 1) % corners.length], -nearest));
  return true;
}

/**
 * Appends a geometry's instances, as seven numbers each, with no colour. A line is a box with no height.
 * @param {number[]} list
 * @param {Outline} geometry
 * @param {number} x
 * @param {number} y
 * @param {number} angle
 * @returns {boolean} false for a shape that is left to Canvas 2D: a tilemap, or a polygon that is not plain and convex
 */
function flatten(list, geometry, x, y, angle) {
  const { shape, width, height, radius = 0, loop, cornerRadius = 0, holes } = geometry;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  /** @type {(point: Outline) => [number, number]} */
  const placed = ({ x: u = 0, y: v = 0 }) => [x + cos * u - sin * v, y + sin * u + cos * v];
  /** @type {[number, number][]} */
  const points = geometry.points?.map(placed);
  if (shape === 'tilemap') return false;
  if (shape === 'polygon') return !cornerRadius && !holes?.length && slice(list, points);
  if (shape === 'compound') {
    return geometry.parts.every((/** @type {Outline} */ part) =>
      flatten(list, part, ...placed(part), angle + (part.angle ?? 0)),
    );
  }
  if (shape === 'circle') list.push(x, y, radius, radius, 0, radius, ROUND_BOX);
  else if (!points) {
    const rounding = Math.min(cornerRadius, width / 2, height / 2);
    list.push(x, y, width / 2, height / 2, angle, rounding, shape === 'rect' ? ROUND_BOX : ELLIPSE);
  } else {
    for (let i = 1; i < points.length + (loop ? 1 : 0); i++) {
      const [[ax, ay], [bx, by]] = [points[i - 1], points[i % points.length]];
      const [half, heading] = [Math.hypot(bx - ax, by - ay) / 2, Math.atan2(by - ay, bx - ax)];
      list.push((ax + bx) / 2, (ay + by) / 2, half + radius, radius, heading, radius, ROUND_BOX);
    }
  }
  return true;
}

/** A geometry's instances in its own frame, or null. */
export const templateOf = perGeometry((geometry) => {
  /** @type {number[]} */
  const list = [];
  return flatten(list, geometry, 0, 0, 0) ? Float64Array.from(list) : null;
});

/** The longest side of an image whose frames fit in 16 bits. */
const MAX_SHEET = 0xffff / FRAME_STEPS;

/**
 * Whether an instance can show a style's image. It can be cut only to its own box, or to the ellipse in that.
 * @param {Outline} geometry
 * @param {Record<string, any>} style
 * @param {Sheet} sheet
 */
export function fitsInstance({ shape, cornerRadius }, { clip, size, frame }, { width, height }) {
  if (clip && (size || cornerRadius || (shape !== 'circle' && shape !== 'ellipse' && shape !== 'rect'))) return false;
  return frame
    ? frame[0] + frame[2] < MAX_SHEET && frame[1] + frame[3] < MAX_SHEET
    : width < MAX_SHEET && height < MAX_SHEET;
}

/** @type {(x: number, y: number) => number} two lengths in an image, as one word */
const packed = (x, y) => (x * FRAME_STEPS + 0.5) | ((y * FRAME_STEPS + 0.5) << 16);

export class Instances {
  floats = new Float32Array(ROW * WORDS);
  integers = new Uint32Array(this.floats.buffer);
  count = 0;
  /** The point at the canvas's centre. Instances are placed relative to it, which keeps precision far from the origin. */
  centreX = 0;
  centreY = 0;
  /** The length of one CSS pixel. */
  pixel = 0;

  /**
   * Adds an instance and returns where it starts.
   * @param {number} kind
   * @param {number} color
   */
  next(kind, color) {
    const at = this.count++ * WORDS;
    if (at === this.floats.length) {
      const floats = new Float32Array(2 * at);
      const integers = new Uint32Array(floats.buffer);
      integers.set(this.integers);
      Object.assign(this, { floats, integers });
    }
    this.floats[at + 6] = kind;
    this.integers[at + 7] = color;
    return at;
  }

  /**
   * @param {{drawX: Float32Array, drawY: Float32Array}} state
   * @param {Looks} looks
   * @param {number} index
   * @param {number} color
   */
  addCircle({ drawX, drawY }, { radii, scales }, index, color) {
    const at = this.next(ROUND_BOX, color);
    const { floats } = this;
    floats[at] = drawX[index] - this.centreX;
    floats[at + 1] = drawY[index] - this.centreY;
    floats[at + 2] = floats[at + 3] = floats[at + 5] = radii[index] * (scales[index] ?? 1);
    floats[at + 4] = 0;
  }

  /**
   * @param {import('../render/frame.js').Grains} grains
   * @param {(color: string) => number} palette
   */
  addGrains({ spots, end, radius, isRound, colors }, palette) {
    colors.map(palette).forEach((color, tone) => {
      for (let from = 0; from < end; from += 3) {
        if ((spots[from + 2] | 0) % colors.length !== tone) continue;
        const at = this.next(ROUND_BOX, color);
        const { floats } = this;
        floats[at] = spots[from] - this.centreX;
        floats[at + 1] = spots[from + 1] - this.centreY;
        floats[at + 2] = floats[at + 3] = radius;
        floats[at + 4] = 0;
        floats[at + 5] = isRound ? radius : 0;
      }
    });
  }

  /**
   * @param {{drawX: Float32Array, drawY: Float32Array, drawAngle: Float32Array}} state
   * @param {Looks} looks
   * @param {number} index
   * @param {Record<string, any>} style
   * @param {Record<string, number> | undefined} box the shape's, unless it is a circle or the style has a size
   * @param {Sheet} sheet
   * @param {number} slot that the sheet is in
   */
  addSprite({ drawX, drawY, drawAngle }, looks, index, { frame, size, flipX, clip }, box, sheet, slot) {
    const isOval = clip && looks.geometries[index].shape !== 'rect';
    const extent = frame ? packed(frame[2], frame[3]) : packed(sheet.width, sheet.height);
    const at = this.next(SPRITE + 4 * slot + (isOval ? 2 : 0) + (flipX ? 1 : 0), extent);
    const { floats } = this;
    const scale = looks.scales[index] ?? 1;
    const angle = drawAngle[index];
    let x = drawX[index] - this.centreX;
    let y = drawY[index] - this.centreY;
    if (box) {
      const u = (box.left + box.width / 2) * scale;
      const v = (box.top + box.height / 2) * scale;
      if (u || v) {
        x += Math.cos(angle) * u - Math.sin(angle) * v;
        y += Math.sin(angle) * u + Math.cos(angle) * v;
      }
    }
    floats[at] = x;
    floats[at + 1] = y;
    floats[at + 2] = scale * (size ? size[0] / 2 : box ? box.width / 2 : looks.radii[index]);
    floats[at + 3] = scale * (size ? size[1] / 2 : box ? box.height / 2 : looks.radii[index]);
    floats[at + 4] = angle;
    this.integers[at + 5] = frame ? packed(frame[0], frame[1]) : 0;
  }

  /**
   * @param {{drawX: Float32Array, drawY: Float32Array, drawAngle: Float32Array}} state
   * @param {Float64Array} template
   * @param {number} index
   * @param {number} color
   * @param {number} [scale]
   */
  addTemplate({ drawX, drawY, drawAngle }, template, index, color, scale = 1) {
    const x = drawX[index] - this.centreX;
    const y = drawY[index] - this.centreY;
    const cos = Math.cos(drawAngle[index]) * scale;
    const sin = Math.sin(drawAngle[index]) * scale;
    for (let from = 0; from < template.length; from += WORDS - 1) {
      const kind = template[from + 6];
      const at = this.next(kind < 0 ? kind * scale : kind, color); // A slice has its thickness there.
      const { floats } = this;
      for (let i = 0; i < (kind < 0 ? 6 : 2); i += 2) {
        floats[at + i] = x + cos * template[from + i] - sin * template[from + i + 1];
        floats[at + i + 1] = y + sin * template[from + i] + cos * template[from + i + 1];
      }
      if (kind < 0) continue;
      const pen = template[from + 3] ? 0 : (LINE_WIDTH * this.pixel) / 2;
      floats[at + 2] = template[from + 2] * scale + pen;
      floats[at + 3] = template[from + 3] * scale + pen;
      floats[at + 4] = template[from + 4] + drawAngle[index];
      floats[at + 5] = template[from + 5] * scale + pen;
    }
  }
}
