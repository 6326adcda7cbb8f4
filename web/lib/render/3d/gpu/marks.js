// What is not a solid: joints, outlines and images, as triangles in the camera's frame, which solids can hide.
import { dot } from '../../../geometry/vectors.js';
import { isShown, LINE_WIDTH, looksOf } from '../../looks.js';
import { DOT_WIDTH, spansOf, TURN } from '../../paint.js';
import { withRoom } from '../../room.js';
import { facesOf } from '../faces.js';
import { farFirst } from '../far-first.js';
import { carry } from '../joints.js';
import { clip, ends, radiusOf, viewRound } from '../perspective.js';
import { bodyAdder, EYE, piecesOf } from '../pieces.js';
import { card, viewCard } from '../shading.js';

/** @import { Sheet } from '../../sheets.js' */
/** @import { Lens } from '../camera.js' */
/** @import { Piece } from '../pieces.js' */
/** @import { Device } from './device.js' */
/** @import { Shot } from './frame.js' */

/** A vertex: its position, its place in the image, the image's frame and its colour. */
export const MARK_WORDS = 10;
const RING_SIDES = 48;
/** An outline is drawn nearer than it is by this many of its widths, or the face that it lies on would cut it. */
const LIFT = 2;

const [from, to, across, corner] = [0, 0, 0, 0].map(() => new Float64Array(3));
const strip = new Float64Array(12);
/** The polygon in hand, three numbers to a point. */
let polygon = new Float64Array(3 * RING_SIDES);

/**
 * Sets `polygon` to the outline of the ball or capsule at `ends`: each end's half of the circle where rays graze it.
 * @param {number} radius
 */
function traceRing(radius) {
  for (let i = 0; i < RING_SIDES; i++) {
    const cos = Math.cos((TURN * i) / RING_SIDES);
    const sin = Math.sin((TURN * i) / RING_SIDES);
    const x = ends[1][0] / ends[1][2] - ends[0][0] / ends[0][2];
    const end = ends[+(cos * x + sin * (ends[1][1] / ends[1][2] - ends[0][1] / ends[0][2]) > 0)];
    across[0] = cos;
    across[1] = sin;
    across[2] = -(cos * end[0] + sin * end[1]) / end[2];
    const kept = Math.max(1 - (radius * radius) / dot(end, end), 0);
    const out = radius * Math.sqrt(kept / dot(across, across));
    for (let k = 0; k < 3; k++) polygon[3 * i + k] = end[k] * kept + across[k] * out;
  }
  return RING_SIDES;
}

/** @type {(piece: Piece, corners: number[][]) => number} sets `polygon` to a face */
function traceFace(piece, corners) {
  polygon = withRoom(polygon, 3 * corners.length);
  for (let i = 0; i < corners.length; i++) {
    piece.see(corner, corners[i]);
    polygon.set(corner, 3 * i);
  }
  return corners.length;
}

/** Sets `polygon` to the corners of `card`. */
function traceCard() {
  for (let i = 0; i < 4; i++) {
    polygon[3 * i] = card[0] + (i === 1 || i === 2 ? card[3] : -card[3]);
    polygon[3 * i + 1] = card[1] + (i > 1 ? card[4] : -card[4]);
    polygon[3 * i + 2] = card[2];
  }
  return 4;
}

export class Marks {
  floats = new Float32Array(0);
  words = new Uint32Array(0);
  count = 0;
  /** @type {(Sheet | undefined)[]} the image of each run of vertices */
  sheets = [];
  /** @type {number[]} where each run starts */
  starts = [];
  runs = 0;
  /** What the next vertices get. */
  #color = 0;
  #frame = new Float32Array(4);
  #flip = 1;
  /** The width of one CSS pixel, at a depth of 1. */
  #pixel = 0.5;

  /**
   * @param {Device} device
   * @param {Shot} shot
   * @returns {boolean} false if a style needs a 2D context
   */
  update({ palette, sheets }, { world, lens, styles, surface }) {
    this.count = this.runs = 0;
    if (!styles && !world.joints.length) return true;
    const [looks, pieces] = [looksOf(world), piecesOf(world)];
    const addBody = bodyAdder(pieces, world);
    this.#pixel = surface.pixel / lens.focalLength;
    pieces.begin(lens, surface);
    for (let i = 0, { state } = world; styles && i < state.count; i++) {
      const style = styles[i];
      if (!style || !isShown(state, looks, i)) continue;
      if (typeof (style.fill || '') !== 'string' || typeof (style.stroke || '') !== 'string') return false;
      if (style.stroke || style.image) addBody(i, style);
    }
    this.#startRun(undefined);
    for (const span of spansOf(world, carry)) this.#addSpan(lens, span, palette(span.color));
    const order = farFirst(pieces.count, (i) => pieces.items[i].middle[2]);
    for (let i = 0, sheet, lastImage; i < pieces.count; i++) {
      const piece = pieces.items[order[i]];
      const { image, stroke } = /** @type {Record<string, any>} */ (piece.style);
      if (image && image !== lastImage && !(sheet = sheets.of((lastImage = image)))) return false;
      if (image && sheet?.width) this.#addImage(lens, piece, looks.radii, sheet);
      if (!stroke) continue;
      this.#setColor(palette(stroke));
      this.#addShape(lens, piece, looks.radii, false);
    }
    return true;
  }

  /** @param {Sheet | undefined} sheet */
  #startRun(sheet) {
    if (this.runs && this.sheets[this.runs - 1] === sheet) return;
    this.sheets[this.runs] = sheet;
    this.starts[this.runs++] = this.count;
  }

  /** @param {number} color */
  #setColor(color) {
    this.#color = color;
    this.#frame.fill(0);
  }

  /** @type {(lens: Lens, span: import('../../paint.js').Span, color: number) => void} */
  #addSpan(lens, span, color) {
    this.#setColor(color);
    const points = [span.from, span.to].map((point) => lens.see(point));
    for (let i = 0; i < 3; i++) {
      from.set(points[i & 1]);
      to.set(points[i ? i & 1 : 1]);
      this.#addLine(lens, i ? DOT_WIDTH : LINE_WIDTH, 1);
    }
  }

  /** @type {(lens: Lens, piece: Piece, radii: Float32Array, sheet: Sheet) => void} */
  #addImage(lens, piece, radii, sheet) {
    const { frame, flipX, clip } = /** @type {Record<string, any>} */ (piece.style);
    if (!viewCard(lens, piece, radii) || (frame && !(frame[2] && frame[3]))) return;
    this.#startRun(sheet);
    this.#frame.fill(0);
    this.#frame[2] = sheet.width;
    this.#frame[3] = sheet.height;
    if (frame) this.#frame.set(frame);
    this.#flip = flipX ? -1 : 1;
    if (clip) this.#addShape(lens, piece, radii, true);
    // It stands at the front of its piece, clear of its fill and of the ground.
    else this.#addFan(polygon, traceCard(), Math.max(1 - (Math.sqrt(3) * Math.max(card[3], card[4])) / card[2], 0.5));
  }

  /**
   * Fills or strokes what the camera sees of a piece.
   * @type {(lens: Lens, piece: Piece, radii: Float32Array, isFilled: boolean) => void}
   */
  #addShape(lens, piece, radii, isFilled) {
    if (piece.isRound && !viewRound(lens, piece, radii)) return;
    const faces = piece.isRound ? undefined : facesOf(piece.geometry);
    const radius = faces ? 0 : radiusOf(piece, radii);
    const nearer = Math.max(1 - this.#pixel - (1.1 * radius) / piece.middle[2], 0.1);
    for (let f = 0; f < (faces?.length ?? 1); f++) {
      if (faces && !piece.isOutside(faces[f], EYE)) continue;
      const count = faces ? traceFace(piece, faces[f].corners) : traceRing(radius);
      if (isFilled) this.#addFan(polygon, count, nearer);
      for (let i = 0; !isFilled && i < count; i++) {
        for (let k = 0; k < 3; k++) {
          from[k] = polygon[3 * i + k];
          to[k] = polygon[3 * ((i + 1) % count) + k];
        }
        this.#addLine(lens, LINE_WIDTH, nearer * (1 - LIFT * LINE_WIDTH * this.#pixel));
      }
    }
  }

  /**
   * It runs between `from` and `to`, and half its width beyond.
   * @param {Lens} lens
   * @param {number} width in CSS pixels
   * @param {number} nearer
   */
  #addLine(lens, width, nearer) {
    if (!clip(lens, from, to)) return;
    const heading = Math.atan2(to[1] / to[2] - from[1] / from[2], to[0] / to[2] - from[0] / from[2]);
    for (let i = 0; i < 4; i++) {
      const end = i > 1 ? from : to;
      const angle = heading + ((i - 0.5) * TURN) / 4;
      const reach = Math.SQRT1_2 * width * this.#pixel * end[2];
      strip[3 * i] = end[0] + reach * Math.cos(angle);
      strip[3 * i + 1] = end[1] + reach * Math.sin(angle);
      strip[3 * i + 2] = end[2];
    }
    this.#addFan(strip, 4, nearer);
  }

  /**
   * @param {Float64Array} points of a convex polygon
   * @param {number} count
   * @param {number} nearer scales it about the eye, which leaves it where it is on the canvas
   */
  #addFan(points, count, nearer) {
    const added = 3 * (count - 2);
    const floats = withRoom(this.floats, MARK_WORDS * (this.count + added));
    if (floats !== this.floats) Object.assign(this, { floats, words: new Uint32Array(floats.buffer) });
    for (let i = 0; i < added; i++) {
      const point = i % 3 && 3 * (Math.floor(i / 3) + (i % 3));
      const at = MARK_WORDS * this.count++;
      const depth = points[point + 2] * nearer;
      for (let k = 0; k < 3; k++) floats[at + k] = points[point + k] * nearer;
      for (let k = 0; k < 2; k++) {
        const offset = this.#frame[2] && (points[point + k] * nearer * card[2] - card[k] * depth) / card[3 + k];
        floats[at + 3 + k] = (depth + (k ? offset : offset * this.#flip)) / 2;
      }
      floats.set(this.#frame, at + 5);
      this.words[at + 9] = this.#color;
    }
  }
}
