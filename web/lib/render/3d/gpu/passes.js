// The calls to WebGL that make one frame.
import { dot } from '../../../geometry/vectors.js';
import { UNITS } from './device.js';
import { MARK_WORDS } from './marks.js';
import { PROP_WORDS, SHADOW_SIDE, SHOT, TABLE_WIDTH } from './shaders.js';

/** @import { Batches } from './batches.js' */
/** @import { Cast } from './cast.js' */
/** @import { Device, Uniforms } from './device.js' */
/** @import { Marks } from './marks.js' */
/** @typedef {{device: Device, cast: Cast, batches: Batches}} Scene */

const NO_GRID = [0, 0, 0];

/** The values of the frame in hand, as `SHOT` lays them out. */
export const values = new Float32Array(SHOT.length);

/**
 * Sends the poses, and the table and the order if they have changed.
 * @param {Scene} scene
 */
export function sendProps({ device, cast, batches }) {
  const { gl } = device;
  const isNew = device.table[0] !== cast || device.table[1] !== cast.revision;
  if (isNew) {
    device.table = [cast, cast.revision];
    const rows = Math.ceil((PROP_WORDS * cast.count) / 4 / TABLE_WIDTH);
    gl.activeTexture(gl.TEXTURE0 + UNITS.table);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA32UI, TABLE_WIDTH, rows, 0, gl.RGBA_INTEGER, gl.UNSIGNED_INT, cast.words);
  }
  const rows = Math.ceil((7 * cast.stride) / TABLE_WIDTH);
  gl.activeTexture(gl.TEXTURE0 + UNITS.poses);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.R32F, TABLE_WIDTH, rows, 0, gl.RED, gl.FLOAT, cast.poses);
  if (isNew || batches.isNew) gl.bufferData(gl.ARRAY_BUFFER, batches.order.subarray(0, batches.length), gl.STREAM_DRAW);
}

/**
 * Whether a ball reaches between the four sides of the view.
 * @param {number[]} ball
 */
function shows(ball) {
  for (let side = 0; side < 4; side++) {
    const plane = [0, 1, 2, 3].map((k) => values[12 + k] + (side & 1 ? 1 : -1) * values[4 * (side >> 1) + k]);
    if (dot(plane, ball) + plane[3] < -ball[3] * Math.sqrt(dot(plane, plane))) return false;
  }
  return true;
}

/**
 * @param {Scene} scene
 * @param {Uniforms} uniforms of the program in use
 * @param {boolean} [isClear] whether to draw the props that others show through, or the rest
 */
export function drawProps({ device, batches }, uniforms, isClear) {
  const { gl } = device;
  gl.uniform4fv(uniforms('shot'), values);
  const end = isClear ? batches.count : batches.opaqueCount;
  let grid = NO_GRID;
  for (let i = isClear ? batches.opaqueCount : 0; i < end; i++) {
    const { mesh, first, count, ball } = batches.list[i];
    if (ball && !shows(ball)) continue;
    device.turn(gl.CULL_FACE, !mesh.hasBack);
    if (grid !== (mesh.grid ?? NO_GRID)) gl.uniform3fv(uniforms('grid'), (grid = mesh.grid ?? NO_GRID));
    device.bind(mesh, first);
    const type = mesh.indices.BYTES_PER_ELEMENT === 2 ? gl.UNSIGNED_SHORT : gl.UNSIGNED_INT;
    gl.drawElementsInstanced(gl.TRIANGLES, mesh.indices.length, type, 0, count);
  }
  if (grid !== NO_GRID) gl.uniform3fv(uniforms('grid'), NO_GRID);
}

/**
 * @param {Scene} scene
 * @param {number} boxes how many
 */
export function drawShadows(scene, boxes) {
  const { device } = scene;
  const { gl } = device;
  const uniforms = device.use('shadow');
  if (!device.shadowTarget) {
    device.sizeShadows(2 * SHADOW_SIDE, SHADOW_SIDE);
    gl.bindFramebuffer(gl.FRAMEBUFFER, (device.shadowTarget = gl.createFramebuffer()));
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.DEPTH_ATTACHMENT, gl.TEXTURE_2D, device.textures[UNITS.shadows], 0);
  }
  gl.bindFramebuffer(gl.FRAMEBUFFER, device.shadowTarget);
  gl.clear(gl.DEPTH_BUFFER_BIT);
  for (let k = 0; uniforms && k < boxes; k++) {
    gl.viewport(k * SHADOW_SIDE, 0, SHADOW_SIDE, SHADOW_SIDE);
    values.copyWithin(SHOT.view, SHOT.maps + 16 * k, SHOT.maps + 16 * (k + 1));
    drawProps(scene, uniforms);
  }
  gl.bindFramebuffer(gl.FRAMEBUFFER, null);
}

/**
 * @param {Device} device
 * @param {Marks} marks
 * @param {Uniforms} uniforms of the program in use
 */
export function drawMarks(device, { floats, count, runs, starts, sheets }, uniforms) {
  const { gl } = device;
  const { array, buffer } = device.marks;
  gl.uniform4fv(uniforms('shot'), values);
  device.turn(gl.CULL_FACE, false);
  device.bindArray(array);
  gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
  gl.bufferData(gl.ARRAY_BUFFER, floats.subarray(0, MARK_WORDS * count), gl.STREAM_DRAW);
  [0, 3, 5, 9].forEach((word, i) => {
    gl.enableVertexAttribArray(i);
    gl.vertexAttribPointer(i, [3, 2, 4, 4][i], i < 3 ? gl.FLOAT : gl.UNSIGNED_BYTE, i === 3, 4 * MARK_WORDS, 4 * word);
  });
  gl.bindBuffer(gl.ARRAY_BUFFER, device.order);
  gl.activeTexture(gl.TEXTURE0 + UNITS.sheet);
  for (let run = 0; run < runs; run++) {
    const sheet = sheets[run];
    if (sheet) gl.bindTexture(gl.TEXTURE_2D, sheet.texture);
    gl.drawArrays(gl.TRIANGLES, starts[run], (run + 1 < runs ? starts[run + 1] : count) - starts[run]);
  }
}
