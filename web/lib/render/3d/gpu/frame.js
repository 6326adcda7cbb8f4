// Draws a world with WebGL 2 on a canvas of its own, and copies that into the program's 2D context.
import { perGeometry } from '../../looks.js';
import { transformOf } from '../../paint.js';
import { Batches } from './batches.js';
import { Cast } from './cast.js';
import { deviceFor, UNITS } from './device.js';
import { Marks } from './marks.js';
import { drawMarks, drawProps, drawShadows, sendProps, values } from './passes.js';
import { SHOT, TABLE_WIDTH } from './shaders.js';
import { placeSun } from './sun.js';

/** @import { Context, Surface, World } from '../../paint.js' */
/** @import { Lens } from '../camera.js' */
/** @typedef {{world: World, lens: Lens, styles?: import('../draw.js').Styles, surface: Surface, shadows: boolean}} Shot */
/** @typedef {{transform: number[], width: number, height: number}} Target a context's transform, and its bitmap's size */

/**
 * A depth buffer of 24 bits tells depths apart by z² / near / 2²⁴. With `near` a thousandth of the camera's distance, that
 * is a pixel's width at about this many times that distance.
 */
const DEEP = 20;
// prettier-ignore
const CAMERA_AXES = [[1, 0, 0], [0, 1, 0], [0, 0, 1]];

/** @type {(world: World) => {cast: Cast, batches: Batches, marks: Marks}} */
const listsOf = perGeometry(() => ({ cast: new Cast(), batches: new Batches(), marks: new Marks() }));

/**
 * Sets the view, from the eye to clip space: the perspective, and then the context's own transform. It has no far plane.
 * @param {Lens} lens
 * @param {number[][]} axes the camera's
 * @param {Target} target
 */
function setView({ focalLength, near }, axes, { transform, width, height }) {
  values.fill(0, 0, 16);
  for (let i = 0; i < 3; i++) {
    const forward = (values[8 + i] = values[12 + i] = axes[2][i]);
    for (let k = 0; k < 2; k++) {
      const across =
        (axes[0][i] * transform[k] + axes[1][i] * transform[2 + k]) * focalLength + forward * transform[4 + k];
      values[4 * k + i] = k ? forward - (2 * across) / height : (2 * across) / width - forward;
    }
  }
  values[11] = -2 * near;
}

/**
 * The canvas only grows, since canvases of many sizes may take turns.
 * @param {WebGL2RenderingContext} gl
 * @param {Target} target
 * @returns {boolean} whether it is large enough
 */
function makeRoom(gl, { width, height }) {
  const { canvas } = gl;
  const before = { width: canvas.width, height: canvas.height };
  if (width <= before.width && height <= before.height) return true;
  Object.assign(canvas, { width: Math.max(width, before.width), height: Math.max(height, before.height) });
  if (gl.drawingBufferWidth === canvas.width && gl.drawingBufferHeight === canvas.height) return true;
  Object.assign(canvas, before);
  return false;
}

/**
 * Draws what is opaque, then the marks, and then what is clear.
 * @param {import('./passes.js').Scene} scene
 * @param {Marks} marks
 * @param {Lens} lens
 * @param {Target} target
 * @returns {boolean} whether the shaders built
 */
function drawPicture(scene, marks, lens, target) {
  const { device, batches } = scene;
  const { gl } = device;
  const isDeep = batches.extent > DEEP * lens.distance;
  const uniforms = device.use('solid', isDeep);
  if (!uniforms) return false;
  gl.viewport(0, 0, target.width, target.height);
  gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
  setView(lens, lens.axes, target);
  drawProps(scene, uniforms);
  if (marks.count) {
    const ofMarks = device.use('mark', isDeep);
    if (!ofMarks) return false;
    device.turn(gl.BLEND, true);
    setView(lens, CAMERA_AXES, target);
    drawMarks(device, marks, ofMarks);
  }
  if (batches.count === batches.opaqueCount) return true;
  device.use('solid', isDeep);
  device.turn(gl.BLEND, true);
  setView(lens, lens.axes, target);
  gl.depthMask(false);
  drawProps(scene, uniforms, true);
  gl.depthMask(true);
  return true;
}

/**
 * @param {import('./device.js').Device} device
 * @param {Shot} shot
 * @param {Target} target
 * @returns {boolean} whether it could
 */
function render(device, shot, target) {
  const { gl, sheets } = device;
  const { world, lens, surface } = shot;
  const { cast, batches, marks } = listsOf(world);
  const { 0: a, 1: b, 2: c, 3: d } = target.transform;
  const density = Math.sqrt(Math.max(a * a + b * b, c * c + d * d));
  sheets.frame++;
  if (shot.styles) gl.activeTexture(gl.TEXTURE0 + UNITS.sheet);
  if (!marks.update(device, shot)) return false;
  cast.update(world, shot.styles, device.palette);
  if (Math.max(7 * cast.stride, 3 * cast.count) > TABLE_WIDTH * sheets.largest) return false;
  batches.update(cast, lens, density);
  const scene = { device, cast, batches };
  const slope = Math.max(surface.width, surface.height) / 2 / lens.focalLength;
  const boxes = placeSun(values, lens, slope, shot.shadows ? batches.extent : 0);
  values.set(lens.eye, SHOT.eye);
  values[SHOT.stride] = cast.stride;
  values[SHOT.pixel] = surface.pixel * density;

  sendProps(scene);
  device.turn(gl.BLEND, false);
  if (boxes) drawShadows(scene, boxes);
  const isMirrored = a * d < b * c;
  if (isMirrored) gl.frontFace(gl.CW);
  const isDrawn = drawPicture(scene, marks, lens, target);
  if (isMirrored) gl.frontFace(gl.CCW);
  return isDrawn && !gl.isContextLost();
}

/**
 * @param {Context} ctx whose origin is where the camera's target shows
 * @param {Shot} shot
 * @param {boolean} [takesAny] whether WebGL in software will do
 * @returns {boolean} false where the frame is left to the painter
 */
export function drawByGpu(ctx, shot, takesAny) {
  const { width, height } = ctx.canvas ?? {};
  // A stand-in for a context, such as one that writes SVG, gets paths.
  const device = width && height && `${ctx}`.endsWith('CanvasRenderingContext2D]') && deviceFor(takesAny);
  if (!device) return false;
  const target = { transform: transformOf(ctx), width, height };
  if (!makeRoom(device.gl, target) || !render(device, shot, target)) return false;
  const { canvas } = device.gl;
  ctx.save();
  ctx.resetTransform();
  ctx.drawImage(canvas, 0, canvas.height - height, width, height, 0, 0, width, height);
  ctx.restore();
  return true;
}
