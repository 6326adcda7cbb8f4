// Draws a world with WebGL 2 on a canvas of its own, and copies that into the program's 2D context.
import { perGeometry } from '../../looks.js';
import { transformOf } from '../../paint.js';
import { mix } from '../camera.js';
import { Batches } from './batches.js';
import { Cast } from './cast.js';
import { deviceFor, UNITS } from './device.js';
import { Marks } from './marks.js';
import { drawMarks, drawProps, drawShadows, sendProps } from './passes.js';
import { TABLE_WIDTH } from './shaders.js';
import { boxesOf, sunOf } from './sun.js';

/** @import { Context, Surface, World } from '../../paint.js' */
/** @import { Lens } from '../camera.js' */
/** @import { Uniforms } from './device.js' */
/** @import { Scene } from './passes.js' */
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
 * From the eye to clip space, by rows: the perspective, and then the context's own transform. It has no far plane.
 * @param {Lens} lens
 * @param {number[][]} axes the camera's
 * @param {Target} target
 */
function viewOf({ focalLength, near }, [right, down, forward], { transform, width, height }) {
  const [x, y] = [2 / width, -2 / height].map((scale, k) => {
    const across = mix(right, transform[k], down, transform[2 + k]);
    return mix(across, focalLength * scale, forward, transform[4 + k] * scale - Math.sign(scale));
  });
  return [...x, 0, ...y, 0, ...forward, -2 * near, ...forward, 0];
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
 * @param {Scene} scene
 * @param {Uniforms} uniforms
 * @param {import('./sun.js').Box[]} boxes
 */
function setLight({ device: { gl }, lens }, uniforms, boxes) {
  gl.uniform3fv(uniforms('sun'), sunOf(lens));
  gl.uniform3fv(uniforms('up'), lens.level[1]);
  gl.uniform3fv(uniforms('ahead'), lens.axes[2]);
  gl.uniform2f(uniforms('texels'), boxes[0]?.texel ?? 0, boxes[1]?.texel ?? 0);
  boxes.forEach(({ matrix }, k) => gl.uniformMatrix4fv(uniforms(k ? 'maps[1]' : 'maps[0]'), true, matrix));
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
  const [a, b, c, d] = target.transform;
  const density = Math.max(Math.hypot(a, b), Math.hypot(c, d));
  sheets.frame++;
  gl.activeTexture(gl.TEXTURE0 + UNITS.sheet);
  if (!marks.update(device, shot)) return false;
  cast.update(world, shot.styles, device.palette);
  if (Math.max(7 * cast.stride, 3 * cast.count) > TABLE_WIDTH * sheets.largest) return false;
  batches.update(cast, lens, density);
  const scene = { device, cast, batches, lens };
  const isDeep = batches.extent > DEEP * lens.distance;
  const slope = Math.max(surface.width, surface.height) / 2 / lens.focalLength;
  const boxes = shot.shadows && batches.opaqueCount ? boxesOf(lens, slope, batches.extent) : [];
  const view = viewOf(lens, lens.axes, target);

  sendProps(scene);
  gl.depthMask(true);
  gl.disable(gl.BLEND);
  if (boxes.length) drawShadows(scene, boxes);
  const uniforms = device.use('solid', isDeep);
  if (!uniforms) return false;
  gl.viewport(0, 0, target.width, target.height);
  gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
  gl.frontFace(a * d > b * c ? gl.CCW : gl.CW);
  setLight(scene, uniforms, boxes);
  gl.uniform1f(uniforms('pixel'), surface.pixel * density);
  drawProps(scene, uniforms, view);
  gl.enable(gl.BLEND);
  if (marks.count) {
    const ofMarks = device.use('mark', isDeep);
    if (!ofMarks) return false;
    drawMarks(device, marks, ofMarks, viewOf(lens, CAMERA_AXES, target));
    device.use('solid', isDeep);
  }
  gl.depthMask(false);
  if (batches.count > batches.opaqueCount) drawProps(scene, uniforms, view, true);
  return !gl.isContextLost();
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
  const device = width && height && /CanvasRenderingContext2D/.test(`${ctx}`) && deviceFor(takesAny);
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
