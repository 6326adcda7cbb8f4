// The WebGL objects: one program that draws a list of instances, and one that lays a canvas over the picture.
import { createTexture, link, SAMPLE, sendImage } from '../render/gl.js';
import { Sheets } from '../render/sheets.js';

/** An instance is this many 32-bit words: six numbers that place it, its kind, and its colour as four bytes. */
export const WORDS = 8;
/** The six numbers: x, y, half width, half height, angle, and the radius of its corners. */
export const ROUND_BOX = 0;
/** Likewise, with no radius. */
export const ELLIPSE = 1;
/**
 * An image. The sixth number is the corner of its frame, and the colour is that frame's size. Added to the kind are 1 if it
 * is mirrored, 2 if it is cut to an ellipse, and 4 times the slot of its sheet.
 */
export const SPRITE = 2;
/** A frame is given in this many steps to a pixel. */
export const FRAME_STEPS = 4;
/** How many sheets one list of instances may show. */
export const SLOTS = 8;
// A kind below 0 is a slice of a convex polygon: the six numbers are the polygon's middle and the ends of one edge, and
// the kind is minus the distance from that middle to the nearest edge.

/**
 * The instances lie in a texture, and what WebGL repeats is a whole row of this many quads. Repeating one quad leaves
 * most of a graphics card idle, and costs a software renderer a draw for each.
 */
export const ROW = 1024;
/** The least height that every WebGL 2 allows a texture. */
const MAX_ROWS = 2048;

const CORNER = 'vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1) * 2. - 1.;';

const INSTANCE_VERTEX = `
uniform highp usampler2D words;
uniform vec3 scale; // From the world to clip space, and the length of one pixel of the bitmap.
out vec2 at;
flat out vec4 color, size;
flat out int sprite;
void main() {
  ${CORNER}
  ivec2 texel = ivec2(gl_VertexID / 4 * 2, gl_InstanceID);
  uvec4 rest = texelFetch(words, texel + ivec2(1, 0), 0);
  vec4 a = uintBitsToFloat(texelFetch(words, texel, 0)), rgba = vec4(rest.wwww >> uvec4(0, 8, 16, 24) & 255u) / 255.;
  vec3 b = uintBitsToFloat(rest.xyz);
  at = corner * (a.zw + .6 * scale.z);
  vec2 point = a.xy + mat2(cos(b.x), sin(b.x), -sin(b.x), cos(b.x)) * at;
  at /= scale.z;
  if (b.z < 0.) {
    // All slices grow alike, to make room for a smooth edge with no crack between them.
    float reach = gl_VertexID % 4 == 0 ? 0. : 1. + .6 * min(1., scale.z / -b.z);
    vec2 from = a.zw - a.xy, to = b.xy - a.xy, along = normalize(to - from);
    point = a.xy + reach * (corner.y > 0. ? to : from);
    at.x = (reach - 1.) * abs(from.x * along.y - from.y * along.x) / scale.z;
  }
  size = vec4(vec3(a.zw, b.y) / scale.z, b.z);
  color = vec4(rgba.rgb, 1.) * rgba.a;
  sprite = int(b.z) - ${SPRITE};
  if (sprite >= 0) {
    color = vec4(rest.yyww >> uvec4(0, 16, 0, 16) & 65535u) / ${FRAME_STEPS}.;
    rgba.a = color.z * color.w;
    size.zw = vec2(0, sprite >> 1 & 1);
    if ((sprite & 1) > 0) at.x = -at.x;
  }
  gl_Position = vec4(rgba.a > 0. ? point * scale.xy : vec2(2.), 0., 1.);
}`;

// `gap` is the signed distance to the edge in pixels; for an ellipse, to first order, which is exact at the edge.
// A shape that is thinner than a pixel covers no more of one than its width.
const instanceFragment = (/** @type {number} */ slots) => `
in vec2 at;
flat in vec4 color, size;
flat in int sprite;
uniform sampler2D sheets[${SLOTS}];
out vec4 result;
${SAMPLE}
void main() {
  vec2 q = abs(at) - size.xy + size.z;
  float gap = length(max(q, 0.)) + min(max(q.x, q.y), 0.) - size.z;
  if (size.w == ${ELLIPSE}.) {
    float k = length(at / size.xy);
    gap = k < .01 ? -min(size.x, size.y) : k * (k - 1.) / length(at / (size.xy * size.xy));
  }
  float cover = clamp(.5 - gap, 0., min(1., 2. * min(size.x, size.y)));
  result = color;
  ${Array.from({ length: slots }, (_, k) => `if (sprite >> 2 == ${k}) result = pick(sheets[${k}], color, at / size.xy * .5 + .5);`).join('')}
  result *= (size.w < 0. ? clamp(.5 - at.x, 0., 1.) : cover);
}`;

const LAYER_VERTEX = `
out vec2 at;
void main() {
  ${CORNER}
  at = vec2(.5, -.5) * corner + .5;
  gl_Position = vec4(corner, 0., 1.);
}`;

const LAYER_FRAGMENT = `
in vec2 at;
uniform sampler2D layer;
out vec4 result;
void main() { result = texture(layer, at); }`;

/**
 * Sets up a context that is new or has been restored. Null where the shaders do not build.
 * @param {WebGL2RenderingContext} gl
 */
export function createPrograms(gl) {
  // By how many sheets they look at: none, one or all.
  const instances = [0, 1, SLOTS].map((slots) => link(gl, INSTANCE_VERTEX, instanceFragment(slots)));
  const layer = link(gl, LAYER_VERTEX, LAYER_FRAGMENT);
  if (!layer || instances.includes(null)) return null;
  const scales = /** @type {WebGLProgram[]} */ (instances).map((program) => {
    gl.useProgram(program);
    gl.uniform1iv(
      gl.getUniformLocation(program, 'sheets'),
      Array.from({ length: SLOTS }, (_, slot) => 1 + slot),
    );
    return gl.getUniformLocation(program, 'scale');
  });

  const quads = Uint16Array.from({ length: 6 * ROW }, (_, i) => 4 * Math.floor(i / 6) + [0, 1, 2, 2, 1, 3][i % 6]);
  gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, quads, gl.STATIC_DRAW);
  const [wordTexture, layerTexture] = [0, 1].map(() => createTexture(gl, gl.NEAREST));
  gl.enable(gl.BLEND);
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);

  return {
    sheets: new Sheets(gl),
    /**
     * @param {Uint32Array} words whole rows of instances, placed relative to the point at the canvas's centre
     * @param {number} count
     * @param {import('../render/sheets.js').Sheet[]} slots
     * @param {number} scaleX pixels of the bitmap to one unit of the world
     * @param {number} scaleY
     */
    drawInstances(words, count, slots, scaleX, scaleY) {
      const { width, height } = gl.canvas;
      const choice = Math.min(slots.length, 2);
      gl.useProgram(instances[choice]);
      gl.uniform3f(scales[choice], (2 * scaleX) / width, (-2 * scaleY) / height, 1 / Math.min(scaleX, scaleY));
      for (let unit = slots.length; unit >= 0; unit--) {
        gl.activeTexture(gl.TEXTURE0 + unit);
        gl.bindTexture(gl.TEXTURE_2D, unit ? slots[unit - 1].texture : wordTexture);
      }
      const [across, allRows] = [Math.min(count, ROW), Math.ceil(count / ROW)];
      words.fill(0, count * WORDS, allRows * across * WORDS);
      for (let row = 0; row < allRows; row += MAX_ROWS) {
        const rows = Math.min(allRows - row, MAX_ROWS);
        const rest = words.subarray(row * ROW * WORDS);
        gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA32UI, 2 * across, rows, 0, gl.RGBA_INTEGER, gl.UNSIGNED_INT, rest);
        gl.drawElementsInstanced(gl.TRIANGLES, 6 * across, gl.UNSIGNED_SHORT, 0, rows);
      }
    },
    /** @param {TexImageSource} canvas */
    drawLayer(canvas) {
      gl.useProgram(layer);
      gl.bindTexture(gl.TEXTURE_2D, layerTexture);
      sendImage(gl, canvas);
      gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
    },
  };
}
