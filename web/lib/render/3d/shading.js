// Paints one piece. Light and shade are white and black laid over its fill, which may so be any colour or pattern.
import { colorOf, LINE_WIDTH, usable } from '../looks.js';
import { paintSprite } from '../style.js';
import { addFace, addRound, radiusOf, round, viewRound } from './perspective.js';
import { facesOf, sizeOf } from './faces.js';
import { EYE } from './pieces.js';

/** @import { Context } from '../paint.js' */
/** @import { Looks } from '../looks.js' */
/** @import { Lens } from './camera.js' */
/** @import { Piece } from './pieces.js' */
/** @typedef {{ctx: Context, lens: Lens, looks: Looks, pixel: number, alpha: number}} Easel */

/** Toward the light, in the camera's frame: from above, the left and behind the viewer. */
export const LIGHT = [-0.3, -0.7, -0.65];
/** The opacity of the shade for each unit that a face's light falls short of one that faces the camera. */
const CONTRAST = 0.5;
/** A ball of a smaller radius, in CSS pixels, is left flat. */
const MIN_SHADED = 3;

/** @type {(style: Piece['style']) => any} a style's fill: null for none, and undefined for the body's colours */
export const fillOf = (style) => (style?.fill === undefined && style?.image ? null : style?.fill);

/**
 * Adds the outline of a ball or a capsule, or the faces of a solid that the camera sees.
 * @param {Context} ctx
 * @param {Lens} lens
 * @param {Piece} piece
 * @param {Float32Array} [radii]
 */
export function addPiece(ctx, lens, piece, radii) {
  if (piece.isRound) {
    const shows = viewRound(lens, piece, radii);
    if (shows) addRound(ctx);
    return shows;
  }
  const faces = facesOf(piece.geometry);
  for (let i = 0; i < faces.length; i++) {
    if (piece.isOutside(faces[i], EYE)) addFace(ctx, lens, piece, faces[i].corners);
  }
  return true;
}

/**
 * A crescent of shade and a highlight. The middle keeps the exact colour.
 * @param {Easel} easel
 */
function shadeRound({ ctx, pixel }) {
  if (round[2] < MIN_SHADED * pixel) return;
  for (let band = 0; band < 2; band++) {
    ctx.beginPath();
    addRound(ctx);
    if (band) addRound(ctx, 0.74, 0.17);
    else addRound(ctx, 0.9, 0.06);
    ctx.fillStyle = '#00000021';
    ctx.fill('evenodd');
  }
  ctx.beginPath();
  addRound(ctx, 0.17, 0.38);
  ctx.fillStyle = '#ffffff70';
  ctx.fill();
}

/**
 * @param {Easel} easel
 * @param {Piece} piece
 */
function shadeFaces({ ctx, lens, alpha }, piece) {
  const { pose } = piece;
  const faces = facesOf(piece.geometry);
  for (let i = 0; i < faces.length; i++) {
    if (!piece.isOutside(faces[i], EYE)) continue;
    const { normal, corners } = faces[i];
    let light = LIGHT[2];
    for (let axis = 0, row = 0; axis < 3; axis++, row += 4) {
      light += LIGHT[axis] * (pose[row] * normal[0] + pose[row + 1] * normal[1] + pose[row + 2] * normal[2]);
    }
    ctx.beginPath();
    addFace(ctx, lens, piece, corners);
    ctx.fillStyle = light > 0 ? '#fff' : '#000';
    ctx.globalAlpha = alpha * CONTRAST * Math.abs(light);
    ctx.fill();
  }
  ctx.globalAlpha = alpha;
}

/** The last image that `viewCard` placed: its middle in the camera's frame, and half its width and height. */
export const card = new Float64Array(5);

/**
 * Sets `card`. An image faces the camera, and is as wide as the piece is long. One with a size is the whole body's.
 * @param {Lens} lens
 * @param {Piece} piece
 * @param {Float32Array} radii
 * @returns {boolean} whether it shows
 */
export function viewCard(lens, piece, radii) {
  const { geometry, scale } = piece;
  const { size, clip } = /** @type {Record<string, any>} */ (piece.style);
  card.set(size ? piece.origin : piece.middle);
  const half = size ? 0 : geometry.shape === 'sphere' ? radiusOf(piece, radii) : sizeOf(geometry) * scale;
  card[3] = size ? (size[0] * scale) / 2 : half;
  card[4] = size ? (size[1] * scale) / 2 : half;
  return card[2] >= lens.near && (!size || clip || piece.isFirst);
}

/**
 * @param {Easel} easel
 * @param {Piece} piece
 * @param {Record<string, any>} style
 */
function paintImage({ ctx, lens, looks }, piece, style) {
  if (!viewCard(lens, piece, looks.radii)) return;
  const scale = lens.focalLength / card[2];
  ctx.save();
  try {
    if (style.clip) {
      ctx.beginPath();
      addPiece(ctx, lens, piece, looks.radii);
      ctx.clip();
    }
    paintSprite(ctx, style, card[0] * scale, card[1] * scale, 2 * card[3] * scale, 2 * card[4] * scale);
  } finally {
    ctx.restore();
  }
}

/**
 * @param {Easel} easel
 * @param {Piece} piece
 */
export function paintPiece(easel, piece) {
  const { ctx, lens, looks, pixel } = easel;
  const { style } = piece;
  const own = fillOf(style);
  const fill = own === undefined ? (piece.color ?? colorOf(looks, piece.index)) : own;
  ctx.beginPath();
  if (!addPiece(ctx, lens, piece, looks.radii)) return;
  if (fill) {
    ctx.fillStyle = usable(ctx, fill);
    ctx.fill();
    if (piece.isRound) shadeRound(easel);
    else {
      // A faint edge parts faces that lie in the same light. A surface's would show the page through their seams.
      ctx.strokeStyle = piece.geometry.faces ? ctx.fillStyle : '#00000030';
      ctx.lineWidth = pixel;
      ctx.stroke();
      shadeFaces(easel, piece);
    }
  }
  if (style?.image) paintImage(easel, piece, style);
  if (!style?.stroke) return;
  ctx.beginPath();
  addPiece(ctx, lens, piece, looks.radii);
  ctx.strokeStyle = usable(ctx, style.stroke);
  ctx.lineWidth = LINE_WIDTH * pixel;
  ctx.stroke();
}
