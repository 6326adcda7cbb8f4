// The calls to WebGL that make one frame.
import { dot } from '../camera.js';
import { UNITS } from './device.js';
import { MARK_WORDS } from './marks.js';
import { PROP_WORDS, SHADOW_SIDE, TABLE_WIDTH } from './shaders.js';

/** @import { Lens } from '../camera.js' */
/** @import { Batches } from './batches.js' */
/** @import { Cast } from './cast.js' */
/** @import { Device, Uniforms } from './device.js' */
/** @import { Marks } from './marks.js' */
/** @typedef {{device: Device, cast: Cast, batches: Batches, lens: Lens}} Scene */

const NO_GRID = [0, 0, 0];

/**
 * Sends the poses and the order, and the table if it has changed.
 * @param {Scene} scene
 */
export function sendProps({ device, cast, batches }) {
  const { gl } = device;
  if (device.table[0] !== cast || device.table[1] !== cast.revision) {
    device.table = [cast, cast.revision];
    const rows = Math.ceil((PROP_WORDS * cast.count) / 4 / TABLE_WIDTH);
    gl.activeTexture(gl.TEXTURE0 + UNITS.table);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA32UI, TABLE_WIDTH, rows, 0, gl.RGBA_INTEGER, gl.UNSIGNED_INT, cast.words);
  }
  const rows = Math.ceil((7 * cast.stride) / TABLE_WIDTH);
  gl.activeTexture(gl.TEXTURE0 + UNITS.poses);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.R32F, TABLE_WIDTH, rows, 0, gl.RED, gl.FLOAT, cast.poses);
  gl.bindBuffer(gl.ARRAY_BUFFER, device.order);
  gl.bufferData(gl.ARRAY_BUFFER, batches.order.subarray(0, batches.length), gl.STREAM_DRAW);
}

/**
 * Whether a ball reaches between the four sides of a view.
 * @param {number[]} view by rows
 * @param {number[]} ball
 */
function shows(view, ball) {
  for (let side = 0; side < 4; side++) {
    const plane = [0, 1, 2, 3].map((k) => view[12 + k] + (side & 1 ? 1 : -1) * view[4 * (side >> 1) + k]);
    if (dot(plane, ball) + plane[3] < -ball[3] * Math.sqrt(dot(plane, plane))) return false;
  }
  return true;
}

/**
 * @param {Scene} scene
 * @param {Uniforms} uniforms of the program in use
 * @param {number[]} view
 * @param {boolean} [isClear] whether to draw the props that others show through, or the rest
 */
export function drawProps({ device, cast, batches, lens }, uniforms, view, isClear) {
  const { gl } = device;
  gl.uniformMatrix4fv(uniforms('view'), true, view);
  gl.uniform3fv(uniforms('eye'), lens.eye);
  gl.uniform1i(uniforms('stride'), cast.stride);
  gl.bindBuffer(gl.ARRAY_BUFFER, device.order);
  const [start, end] = isClear ? [batches.opaqueCount, batches.count] : [0, batches.opaqueCount];
  for (let i = start, culls, grid; i < end; i++) {
    const { mesh, first, count, ball } = batches.list[i];
    if (ball && !shows(view, ball)) continue;
    if (culls !== !mesh.hasBack) gl[mesh.hasBack ? 'disable' : 'enable'](gl.CULL_FACE);
    culls = !mesh.hasBack;
    if (grid !== (mesh.grid ?? NO_GRID)) gl.uniform3fv(uniforms('grid'), (grid = mesh.grid ?? NO_GRID));
    device.bind(mesh);
    gl.vertexAttribIPointer(2, 1, gl.UNSIGNED_INT, 0, 4 * first);
    const type = mesh.indices.BYTES_PER_ELEMENT === 2 ? gl.UNSIGNED_SHORT : gl.UNSIGNED_INT;
    gl.drawElementsInstanced(gl.TRIANGLES, mesh.indices.length, type, 0, count);
  }
}

/**
 * @param {Scene} scene
 * @param {import('./sun.js').Box[]} boxes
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
  gl.frontFace(gl.CW); // The boxes' axes are left-handed.
  boxes.forEach(({ matrix }, k) => {
    gl.viewport(k * SHADOW_SIDE, 0, SHADOW_SIDE, SHADOW_SIDE);
    if (uniforms) drawProps(scene, uniforms, matrix);
  });
  gl.bindFramebuffer(gl.FRAMEBUFFER, null);
}

/**
 * @param {Device} device
 * @param {Marks} marks
 * @param {Uniforms} uniforms of the program in use
 * @param {number[]} view from the camera's frame
 */
export function drawMarks({ gl, marks: { array, buffer } }, { floats, count, runs, starts, sheets }, uniforms, view) {
  gl.uniformMatrix4fv(uniforms('view'), true, view);
  gl.disable(gl.CULL_FACE);
  gl.bindVertexArray(array);
  gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
  gl.bufferData(gl.ARRAY_BUFFER, floats.subarray(0, MARK_WORDS * count), gl.STREAM_DRAW);
  [0, 3, 5, 9].forEach((word, i) => {
    gl.enableVertexAttribArray(i);
    gl.vertexAttribPointer(i, [3, 2, 4, 4][i], i < 3 ? gl.FLOAT : gl.UNSIGNED_BYTE, i === 3, 4 * MARK_WORDS, 4 * word);
  });
  gl.activeTexture(gl.TEXTURE0 + UNITS.sheet);
  for (let run = 0; run < runs; run++) {
    const sheet = sheets[run];
    if (sheet) gl.bindTexture(gl.TEXTURE_2D, sheet.texture);
    gl.drawArrays(gl.TRIANGLES, starts[run], (run + 1 < runs ? starts[run + 1] : count) - starts[run]);
  }
}
