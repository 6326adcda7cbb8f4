// Keeps the images that styles name in textures.
import { createLayer } from './palette.js';
import { createTexture, sendImage } from './gl.js';

/**
 * @typedef {object} Sheet
 * @property {WebGLTexture} texture
 * @property {number} width 0 while the image is loading
 * @property {number} height
 * @property {unknown} version of the image that the texture holds
 * @property {boolean} isRefused whether WebGL cannot take that: it is too large, from another origin, or no image
 */

export class Sheets {
  /** @type {WeakMap<object, Sheet>} */
  known = new WeakMap();
  /** Counts frames, since a canvas or a video may have changed in each. */
  frame = 0;

  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.gl = gl;
    this.largest = gl.getParameter(gl.MAX_TEXTURE_SIZE);
  }

  /**
   * It may bind a texture to the active unit.
   * @param {any} image
   * @returns {Sheet | undefined} none for an image that only a 2D context can draw, or refuse
   */
  of(image) {
    if (typeof image !== 'object') return;
    const { gl } = this;
    let sheet = this.known.get(image);
    if (!sheet) {
      sheet = { texture: createTexture(gl, gl.LINEAR), width: 0, height: 0, version: null, isRefused: false };
      this.known.set(image, sheet);
    }
    const isBitmap = image instanceof ImageBitmap;
    const version = isBitmap || (image.complete ? image.src + image.currentSrc : this.frame);
    if (sheet.version !== version) {
      sheet.version = version;
      sheet.width =
        image.complete === false ? 0 : (image.naturalWidth ?? image.videoWidth ?? image.displayWidth ?? image.width);
      sheet.height = image.naturalHeight ?? image.videoHeight ?? image.displayHeight ?? image.height;
      sheet.isRefused = !(Math.max(sheet.width, sheet.height) <= this.largest);
      if (!sheet.isRefused && sheet.width && sheet.height) this.#send(sheet, image);
    }
    return sheet.isRefused ? undefined : sheet;
  }

  /**
   * @param {Sheet} sheet
   * @param {any} image
   */
  #send(sheet, image) {
    const { gl } = this;
    gl.bindTexture(gl.TEXTURE_2D, sheet.texture);
    try {
      // WebGL would take a bitmap's alpha as it is stored, and a drawing at the size of its element.
      if (image instanceof ImageBitmap || image.naturalWidth) {
        const ctx = createLayer(sheet.width, sheet.height);
        ctx.drawImage(image, 0, 0, sheet.width, sheet.height);
        image = ctx.canvas;
      }
      sendImage(gl, image);
    } catch {
      sheet.isRefused = true;
    }
  }
}
