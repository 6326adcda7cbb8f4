// Asks a program how to paint a body, and paints the image that it names.
import { checkBoolean, checkNumber, checkOptions, isList, refusal } from '../core/check.js';

/** @import { CommonDrawOptions, Context } from './paint.js' */

const FIELDS = ['fill', 'stroke', 'image', 'clip', 'frame', 'size', 'flipX'];

/**
 * @param {string} name
 * @param {any} list
 * @param {number} length
 * @param {string} form
 */
function checkLengths(name, list, length, form) {
  if (!isList(list) || list.length !== length) throw refusal('draw', `style(body).${name}`, form, list);
  for (let i = 0; i < length; i++) {
    const value = list[i];
    if (typeof value !== 'number' || !(value >= 0 && value < Infinity)) {
      checkNumber('draw', `style(body).${name}[${i}]`, value, 0);
    }
  }
}

/**
 * This runs for each body in each frame, where a search of `FIELDS` would cost as much as the drawing.
 * @param {object} style
 */
function hasOtherField(style) {
  for (const name in style) {
    const isOfImage = name === 'image' || name === 'frame' || name === 'size' || name === 'flipX' || name === 'clip';
    if (!isOfImage && name !== 'fill' && name !== 'stroke') return true;
  }
}

/**
 * @param {any} body or a soft body, or particles
 * @param {NonNullable<CommonDrawOptions['style']>} style
 * @returns {Record<string, any> | undefined}
 */
export function styleOf(body, style) {
  const result = style(body);
  if (!result) return;
  if (result.constructor !== Object || hasOtherField(result)) checkOptions('draw', 'style(body)', result, FIELDS);
  const { clip, flipX, frame, size } = result;
  if (clip != null) checkBoolean('draw', 'style(body).clip', clip);
  if (flipX != null) checkBoolean('draw', 'style(body).flipX', flipX);
  if (frame != null) checkLengths('frame', frame, 4, '[x, y, width, height]');
  if (size != null) checkLengths('size', size, 2, '[width, height]');
  return result;
}

/** @type {(copy: number[] | undefined, list: ArrayLike<number> | undefined) => number[] | undefined} */
function copyList(copy, list) {
  if (!list) return;
  copy ??= [];
  for (let i = 0; i < list.length; i++) copy[i] = list[i];
  return copy;
}

/**
 * @param {Record<string, any>} copy
 * @param {Record<string, any>} [style]
 */
export function copyStyle(copy, style) {
  copy.fill = style?.fill;
  copy.stroke = style?.stroke;
  copy.image = style?.image;
  copy.clip = style?.clip;
  copy.flipX = style?.flipX;
  copy.frame = copyList(copy.frame, style?.frame);
  copy.size = copyList(copy.size, style?.size);
  return copy;
}

/**
 * Paints a style's image about a point. It may leave the context mirrored.
 * @param {Context} ctx
 * @param {Record<string, any>} style
 * @param {number} x
 * @param {number} y
 * @param {number} width
 * @param {number} height
 */
export function paintSprite(ctx, { image, frame, flipX }, x, y, width, height) {
  if (flipX) ctx.scale(-1, 1);
  const left = (flipX ? -x : x) - width / 2;
  if (frame) ctx.drawImage(image, frame[0], frame[1], frame[2], frame[3], left, y - height / 2, width, height);
  else ctx.drawImage(image, left, y - height / 2, width, height);
}
