// What a piece covers of the canvas, and which of two pieces hides the other.
import { dot } from '../../geometry/vectors.js';
import { TURN } from '../paint.js';
import { facesOf } from './faces.js';
import { addFace, ends, radiusOf, round, viewRound } from './perspective.js';
import { EYE, Piece } from './pieces.js';
import { overlapOf, Polygon, wrap } from './polygons.js';

/** @import { Easel } from './shading.js' */

/** A circle counts as the polygon of this many sides that lies around it. */
const SIDES = 12;
const RIM = Array.from({ length: 2 * SIDES }, (_, i) => {
  return Math[i % 2 ? 'sin' : 'cos']((TURN * (i >> 1)) / SIDES) / Math.cos(TURN / 2 / SIDES);
});
/** Two pieces that share less than this much of a pixel only touch. */
const LEAST_AREA = 0.01;

// Scratch: a point, and the direction of a ray from the eye, at a depth of 1.
const point = new Float64Array(3);
export const ray = Float64Array.of(0, 0, 1);

export class Silhouette extends Polygon {
  piece = new Piece();
  /** The box around it, and the depths between which it shows. */
  left = 0.5;
  right = 0.5;
  top = 0.5;
  bottom = 0.5;
  near = 0.5;
  far = 0.5;
  /** Until its outline is needed, its points are in no order, and those of a round piece are the centres of circles. */
  isWrapped = false;
  radii = [0.5, 0.5];
  /** For order.js: how far it has come, where its search goes on, and what hides it but is painted before it. */
  stage = 0;
  next = 0;
  /** @type {Silhouette[] | undefined} */
  covers;
  /** @type {any} these two are for the specks of matter, which stand in for silhouettes */
  meets;
  /** @type {any} */
  paint;

  /**
   * @param {Easel} easel
   * @param {Piece} piece
   * @returns {boolean} whether any of it lies in front of the camera
   */
  trace(easel, piece) {
    this.piece = piece;
    this.length = this.stage = 0;
    this.isWrapped = false;
    this.covers = undefined;
    this.left = this.top = this.near = Infinity;
    this.right = this.bottom = this.far = -Infinity;
    if (piece.isRound) this.#traceRound(easel);
    else this.#traceFaces(easel);
    const { points, length } = this;
    for (let i = 0; i < length; i += 2) {
      const radius = piece.isRound ? this.radii[i / 2] : 0;
      this.left = Math.min(this.left, points[i] - radius);
      this.right = Math.max(this.right, points[i] + radius);
      this.top = Math.min(this.top, points[i + 1] - radius);
      this.bottom = Math.max(this.bottom, points[i + 1] + radius);
    }
    return length > 0;
  }

  /** @param {Easel} easel */
  #traceRound({ lens, looks }) {
    const { piece } = this;
    if (!viewRound(lens, piece, looks.radii)) return;
    const radius = radiusOf(piece, looks.radii);
    this.near = Math.min(ends[0][2], ends[1][2]) - radius;
    this.far = Math.max(ends[0][2], ends[1][2]) + radius;
    for (let at = piece.geometry.points ? 0 : 3; at < 6; at += 3) {
      this.lineTo(round[at], round[at + 1]);
      this.radii[this.length / 2 - 1] = round[at + 2];
    }
  }

  /** @param {Easel} easel */
  #traceFaces({ lens }) {
    const { piece } = this;
    const faces = facesOf(piece.geometry);
    for (let i = 0; i < faces.length; i++) {
      if (!piece.isOutside(faces[i], EYE)) continue;
      const { corners } = faces[i];
      addFace(/** @type {any} */ (this), lens, piece, corners);
      for (let k = 0; k < corners.length; k++) {
        piece.see(point, corners[k]);
        this.near = Math.min(this.near, point[2]);
        this.far = Math.max(this.far, point[2]);
      }
    }
  }

  get hull() {
    if (this.isWrapped) return this;
    const { points, radii } = this;
    for (let at = 0, end = this.piece.isRound ? this.length : 0; at < end; at += 2) {
      for (let i = 0; i < RIM.length; i += 2) {
        this.lineTo(points[at] + radii[at / 2] * RIM[i], points[at + 1] + radii[at / 2] * RIM[i + 1]);
      }
    }
    wrap(this);
    this.isWrapped = true;
    return this;
  }
}

/**
 * The depth at which `ray` enters a sphere or a capsule, or else comes nearest to it.
 * @param {Easel} easel
 * @param {Piece} piece
 */
function entryOfRound({ lens, looks }, piece) {
  viewRound(lens, piece, looks.radii);
  const from = ends[0];
  const axis = ends[1];
  for (let k = 0; k < 3; k++) axis[k] -= from[k];
  const squared = dot(ray, ray);
  const along = dot(axis, ray);
  const share = ((along * dot(from, ray)) / squared - dot(from, axis)) / (dot(axis, axis) - (along * along) / squared);
  for (let k = 0; k < 3; k++) point[k] = from[k] + axis[k] * Math.max(0, Math.min(share || 0, 1));
  const depth = dot(point, ray) / squared;
  const inside = radiusOf(piece, looks.radii) ** 2 - dot(point, point) + depth * depth * squared;
  return depth - Math.sqrt(Math.max(inside, 0) / squared);
}

/**
 * The depth at which `ray` enters a piece: for a solid with faces, where it has passed all those that the eye sees.
 * @param {Easel} easel
 * @param {Piece} piece
 */
export function entryOf(easel, piece) {
  if (piece.isRound) return entryOfRound(easel, piece);
  const faces = facesOf(piece.geometry);
  let depth = 0;
  for (let i = 0; i < faces.length; i++) {
    const height = piece.heightOf(faces[i], EYE);
    if (height > 0) depth = Math.max(depth, height / (height - piece.heightOf(faces[i], ray)));
  }
  return depth;
}

/**
 * Whether one piece hides any of another. Two convex solids that do not overlap lie in the same order along every ray
 * that meets both, so one ray decides. The middle one is the last to be misled where they sink into each other.
 * @param {Easel} easel
 * @param {Silhouette} front
 * @param {Silhouette} back
 */
export function hides(easel, front, back) {
  if (front.meets) return front.meets(easel, back, true);
  if (back.meets) return back.meets(easel, front, false);
  const one = front.piece;
  const other = back.piece;
  if (one.geometry.shape === 'sphere' && other.geometry.shape === 'sphere') {
    // The nearer of two balls is the one with the shorter tangent from the eye.
    const { radii } = easel.looks;
    const gap = dot(one.middle, one.middle) - dot(other.middle, other.middle);
    return gap < radiusOf(one, radii) ** 2 - radiusOf(other, radii) ** 2;
  }
  if (other.geometry.holders?.includes(one.index)) return true;
  if (one.geometry.holders?.includes(other.index)) return false;
  if (!(overlapOf(ray, front.hull, back.hull) > LEAST_AREA * easel.pixel ** 2)) return false;
  for (let k = 0; k < 2; k++) ray[k] /= easel.lens.focalLength;
  return entryOf(easel, one) < entryOf(easel, other);
}
